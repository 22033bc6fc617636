"""Clauses that say what cells hold and name no digit: `r1c2 is bivalue`, `green is false`."""

from dataclasses import replace
from itertools import pairwise

from logic_aic.model.remarks import Remark
from logic_aic.read.english.slots import Slots
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.word import PRONOUNS, Clause
from logic_aic.sudoku.cells import Cell

_JOINTLY = ("between", "among", "together", "total", "jointly", "altogether", "share")


def about_a_colour(slots: Slots) -> Statement | None:
    colours, digits = slots.clause.having("COLOUR"), slots.digits()
    if len(colours) != 1 or len(digits) != 1 or not slots.has("GONE") or slots.has("CELL", "HOUSE", "SEES"):
        return None
    cells = slots.focus.roles.get(f"colour {colours[0].text.rstrip('s')}", ())
    if not cells:
        return slots.said("unread")
    return slots.remarking("follows", node=slots.term(digits, cells, negated=True), is_aside=True)


def about_a_cell(slots: Slots) -> Statement | None:
    """That it is filled, or has so many candidates."""
    clause, has = slots.clause, slots.has
    is_referred = has(*PRONOUNS) or (has("BOTH") and not slots.houses) or clause.is_led("WHICH")
    cells = clause.cells or (slots.subject() if is_referred else ())
    if not cells or has("DIGIT") or slots.denials:
        return None
    tried = tuple(digit for term in slots.focus.tried if term.cells == cells for digit in term.digits)
    if tried[1:] and has("THEM") and has("ONLY"):  # `those are the only options for r1c2`
        counted = [slots.remark("count", cells=cells, number=slots.count)] if slots.count else []
        return slots.said("remark", remarks=[slots.remark("holds", cells=cells, digits=tried), *counted])
    remark = _contents(slots, cells)
    return _with_comparison(slots, remark) if remark else None


def _with_comparison(slots: Slots, remark: Remark) -> Statement:
    clause, is_count = slots.clause, remark.says == "count"
    if is_count and clause.has("CELL") and _singles_out(clause):
        return slots.said("unread")
    is_alike = is_count and bool(remark.cells[1:]) and clause.says("same", "identical")
    alike = [replace(remark, says="alike")] if is_alike else []
    return slots.said("remark", remarks=[remark, *alike, *slots.within(remark.cells)])


def _singles_out(clause: Clause) -> bool:
    """`r4c1 is the only cell with three candidates` also speaks of all the others."""
    return any(
        word.kind == "ONLY"
        and (after.kind in ("CELL", "BIVALUE") or after.text in ("cell", "cells"))
        and after.text != "two candidates"
        for word, after in pairwise(clause.words)
    )


def _contents(slots: Slots, cells: tuple[Cell, ...]) -> Remark | None:
    clause, has, is_joint = slots.clause, slots.has, slots.clause.says(*_JOINTLY)
    if has("BIVALUE"):
        return slots.remark("count", cells=cells, number=2)
    if slots.count > 1 and has("COUNTED"):
        if clause.in_order("COUNT", "COUNTED", "CELL") and not cells[1:]:  # `two options for r1c2`
            return slots.remark("count", cells=cells, number=slots.count, is_aside=True)
        if has("HAS", "ONLY") and (is_joint or not has("HOUSE")) and not clause.in_order("COUNT", "CELL"):
            return slots.remark("share" if is_joint else "count", cells=cells, number=slots.count)
    return slots.remark("filled", cells=cells, is_aside=has("MAKE")) if has("FILLED") else None
