"""The facts of a clause whose cells and digits are known: which of them are on, off, or a choice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from logic_aic.model.remarks import Remark
from logic_aic.model.steps import Compound, Term
from logic_aic.read.english.facts import share_a_house
from logic_aic.read.english.slots import Slots
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.word import Clause
from logic_aic.sudoku.cells import Cell

Cells: TypeAlias = tuple[Cell, ...]
Digits: TypeAlias = tuple[int, ...]


def facts(
    slots: Slots, runs: Sequence[Cells], digits: Digits, house: str, *, is_only: bool = False
) -> Iterator[Statement]:
    """`runs` are the cells as they were listed, and `house` is the one whose digit they are said to be."""
    cells = tuple(dict.fromkeys(cell for run in runs for cell in run))
    remarks = slots.within(cells) if slots.has("CELL") or is_only else []
    if said := _unaffirmed(slots, cells, digits):
        said.remarks += remarks
        yield said
        return
    if slots.clause.says("exactly one of") and cells[1:]:
        remarks.append(slots.remark("sees", cells=cells, others=cells, number=len(cells) - 1, is_aside=True))
    for term in _affirmed(slots, runs, cells, digits):
        is_place = bool(term.cells[1:]) or len(term.digits) == 1
        if is_place and house and (is_only or _confines(slots.clause)):
            remarks.append(_only(slots, cells, term.digits, house))
        elif len(cells) == 1 and not house and _lists_all(slots):
            remarks.append(slots.remark("holds", cells=cells, digits=term.digits))
        yield slots.said(
            "fact",
            node=term,
            options=_options(term, runs),
            truths=tuple(f"{digit}{house}" for digit in term.digits if is_place and house[1:]),
            remarks=remarks,
            is_possible=_is_possible(slots.clause),
        )
        remarks = []


def _unaffirmed(slots: Slots, cells: Cells, digits: Digits) -> Statement | None:
    """What a clause says if it puts no digit in a cell."""
    if not cells:
        return slots.said("unread")
    if slots.denials:
        return _denied(slots, cells, digits)
    if _is_set(slots, cells, digits):
        return slots.said("remark", remarks=[_held_by_set(slots, cells, digits)])
    return None


def _is_set(slots: Slots, cells: Cells, digits: Digits) -> bool:
    """`r9c1 and r9c5 with 1, 3, 8` lists what the cells have between them."""
    clause = slots.clause
    if slots.focus.facts or clause.is_led("IF", "SO", "THEN", "EITHER_WAY") or clause.says("each"):
        return False
    if 2 < len(cells) == len(digits) and clause.in_order("CELL", "DIGIT") and share_a_house(cells):
        return not clause.has("RESPECTIVELY")
    if clause.says("all"):
        return False
    is_of_each = clause.has("BOTH", "OR", "EITHER") or (clause.has("MAY") and not clause.has("ONLY"))
    is_listed = 1 < len(cells) < len(digits) and clause.in_order("CELL", "DIGIT")
    return is_listed and not is_of_each and share_a_house(cells)


def _held_by_set(slots: Slots, cells: Cells, digits: Digits) -> Remark:
    """`r9c1 and r9c5 have 1, 3, 8` may not list all that they have."""
    is_loose = slots.clause.has_verb and _is_possible(slots.clause)
    return slots.remark("holds", cells=cells, digits=digits, is_aside=is_loose)


def _options(term: Term, runs: Sequence[Cells]) -> tuple[Term, ...]:
    if term.cells[1:]:
        return tuple(replace(term, cells=run) for run in runs)
    return tuple(replace(term, digits=(digit,), join="") for digit in term.digits)


def _confines(clause: Clause) -> bool:
    """`r1c2 in row 1 can only be 5` speaks of the cell, whatever house it names."""
    is_of_the_cell = clause.has("BIVALUE") or clause.in_order("CELL", "HOUSE", "ONLY", "DIGIT")
    return clause.has("ONLY", "STRONG") and not is_of_the_cell


def _lists_all(slots: Slots) -> bool:
    """Inside a line, `r1c2 only had 6 and 8` says more than that it is one of them."""
    clause = slots.clause
    if clause.in_order("DIGIT", "BOTH", "CELL", "HAS"):  # `2 and 6 are all that r2c2 has`
        return True
    is_of_candidates = clause.means("candidate", "naked") or clause.has("HAS") or clause.says("had")
    return bool(slots.focus.facts) and clause.has("ONLY") and is_of_candidates and not clause.has("OTHER")


def _only(slots: Slots, cells: Cells, digits: Digits, house: str) -> Remark:
    houses = tuple(other for other in slots.clause.houses if other[0] == house[0] and slots.has("CELL"))
    others = int(slots.has("OTHER") and slots.has("ONLY"))
    return slots.remark("only", cells=cells, digits=digits, houses=houses or (house,), number=others)


def _is_possible(clause: Clause) -> bool:
    """Whether it may only name a candidate: `r1c2 has a 5`, `r1c2 can be 5`, `the 5 in r1c2`."""
    if clause.has("ONLY", "MUST", "OR", "EITHER", "STRONG", "MAKE", "ON", "WOULD"):
        return clause.has("LOOK")
    is_had = clause.index("HAS") < clause.index("HOUSE")
    is_named = clause.has("CELL") and not clause.has_verb and not clause.has("HOUSE")
    is_named = is_named and not clause.is_led("SO", "ARROW", "THEN", "CAUSE")
    is_named = is_named or (
        clause.means("plural") and not clause.has("HOUSE")
    )  # `the 8s are in r1c2 and r5c5`
    return clause.has("MAY", "LOOK") or clause.means("candidate") or is_had or is_named


def _denied(slots: Slots, cells: Cells, digits: Digits) -> Statement:
    clause, has = slots.clause, slots.has
    if clause.in_order("NOT", "BOTH") and has("IS") and not clause.says("each"):
        if not digits[1:] and not cells[1:]:  # `r9c1=5 and r6c1=5 cannot both be true`
            return slots.said("unread")
        if digits[1:]:
            return slots.said(
                "fact", node=slots.term(digits, cells, join="&" if digits[1:] else "", negated=True)
            )
        if not share_a_house(cells) and not slots.focus.facts:
            denied = tuple(slots.term(digits, (cell,), negated=True) for cell in cells)
            return slots.remarking("follows", node=Compound("|", denied, clause.span))
        said = slots.remarking("sees", cells=cells, others=cells, number=len(cells) - 1)
        said.remarks.append(slots.remark("has", cells=cells, digits=digits))
        return said
    if has("OTHER", "ANY") and not has("DIGIT", "IT"):  # `the other candidates go from r1c2`
        return slots.remarking("clears", cells=cells)
    is_every_digit = has("BOTH") and clause.means("candidate") and not has("DIGIT")
    if is_every_digit or (has("RESPECTIVELY") and digits[1:]) or clause.says("outside"):
        return slots.said("unread")
    return slots.said("fact", node=slots.term(digits, cells, join="|" if digits[1:] else "", negated=True))


def _affirmed(slots: Slots, runs: Sequence[Cells], cells: Cells, digits: Digits) -> list[Term]:
    clause = slots.clause
    if len(cells) == 1:
        return [slots.term(digits, cells, join="|" if digits[1:] else "")]
    if len(digits) == 1:
        is_group = len(runs) == 1 or _is_group(clause, cells)
        return [slots.term(digits, run) for run in ([cells] if is_group else runs)]
    is_in_them = _names_digits_first(clause)
    if clause.has("RESPECTIVELY") or (not is_in_them and _is_paired(clause, runs, cells)):
        if len(digits) == len(runs):
            return [slots.term((digit,), run) for digit, run in zip(digits, runs, strict=True)]
    elif is_in_them and len(digits) <= len(cells) and _is_placed(clause):
        is_any = clause.in_order("OR", "CELL") and not clause.has("BOTH")
        return [slots.term(digits, cells, join="|" if is_any else "")]
    return [slots.term(digits, (cell,), join="|") for cell in cells]


def _names_digits_first(clause: Clause) -> bool:
    is_by_houses = clause.has("HOUSE") and not clause.has("CELL")
    return is_by_houses or clause.in_order("DIGIT", "CELL") or clause.in_order("DIGIT", "THEM")


def _is_group(clause: Clause, cells: Cells) -> bool:
    """Whether the digit is in one of the cells, and not in each."""
    if clause.has("OR", "EITHER", "STRONG", "JOIN", "DASH") or not clause.has("CELL", "THEM", "BOTH", "ROLE"):
        return True
    if clause.in_order("COUNT", "ROLE") and clause.means("1"):
        return True
    if clause.has("BOTH"):
        return clause.has("HOUSE") and (not clause.has("CELL") or clause.means("plural"))
    return clause.has("ONLY") or (share_a_house(cells) and not _is_possible(clause))


def _is_paired(clause: Clause, runs: Sequence[Cells], cells: Cells) -> bool:
    """`r1c2 and r5c5 are 3 and 4` gives each its own. In one house they may be a naked pair."""
    is_matched = len(clause.digits) == len(runs) == len(clause.having("DIGIT"))
    is_plain = clause.has("CELL") and not clause.has("BOTH", "OR", "ONLY", "HAS", "JOIN")
    return is_matched and is_plain and (clause.is_led("SO") or not share_a_house(cells))


def _is_placed(clause: Clause) -> bool:
    """`3 and 4 go in r1c2 and r1c3`, as against `the 34 cells r1c2 and r5c5`."""
    return not clause.has("BIVALUE") and (clause.has("HOUSE") or not clause.has("COUNTED"))
