"""Clauses that say which cells see which."""

from dataclasses import replace

from logic_aic.read.english.slots import Slots
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.word import Clause
from logic_aic.sudoku.cells import Cell

_PICKS = {
    "first": 0,
    "former": 0,
    "second": 1,
    "other": -1,
    "latter": -1,
}  # of the cells that were just listed


def sight(slots: Slots) -> Statement:
    clause, focus = slots.clause, slots.focus
    left, right = Clause(clause.words[: clause.index("SEES")]), Clause(clause.words[clause.index("SEES") :])
    if not clause.cells and right.words[0].text.startswith("weak"):  # `each weak link`
        return slots.idle()
    if not left.cells and (left.has("ANY", "COUNTED") or (focus.is_generic and not left.has("IT"))):
        return _of_any_cell(slots, right.cells)
    if right.cells and left.has("DIGIT") and not left.has("CELL", "THERE", "IT") and not slots.denials:
        return slots.remarking("sees", cells=right.cells, digits=left.digits[:1], number=1, is_aside=True)
    cells = left.cells or _subject(slots, left)
    if not cells and right.cells and left.has("ROLE", "THEM", "BOTH"):  # `both ends see r8c2`
        cells, left, right = right.cells, right, left
    if slots.denials or not cells:
        return slots.idle("unread" if slots.denials else "described" if clause.is_descriptive else "mention")
    return _seeing(slots, cells, left, right)


def _of_any_cell(slots: Slots, seen: tuple[Cell, ...]) -> Statement:
    """`any cell that sees both`."""
    slots.focus.is_generic, slots.focus.last = True, seen
    if slots.denials and slots.digits():
        return slots.remarking("clears", digits=slots.digits(), others=seen)
    return slots.said("mention")


def _seeing(slots: Slots, cells: tuple[Cell, ...], left: Clause, right: Clause) -> Statement:
    clause = slots.clause
    others, number = _seen(slots, cells, right)
    houses = clause.houses or ("c",) * right.says("above", "below")
    digits = () if right.cells else right.digits[:1]
    said = slots.remarking("sees", cells=cells, digits=digits, houses=houses, others=others, number=number)
    if not right.cells and others != cells:
        said.remarks = [replace(said.remarks[0], is_optional=others != slots.focus.ends)]
        said.is_guessed |= not right.has("BOTH", "DIGIT", "COLOUR", "ROLE")
    for own, side in ((cells, left), (right.cells, right)):
        said.remarks += [slots.remark("has", cells=own, digits=side.digits)] if own and side.digits else []
    return said


def _subject(slots: Slots, left: Clause) -> tuple[Cell, ...]:
    focus = slots.focus
    if left.has("ROLE"):
        return focus.roles.get(left.having("ROLE")[0].value, ())
    if picked := [_PICKS[word.text] for word in left.words if word.text in _PICKS]:
        return focus.listed[picked[0] :][:1]
    if left.has("THEM", "BOTH"):
        last_two = (*focus.recent[-1:], *focus.last) if focus.is_denied else focus.recent
        return focus.listed or (last_two if focus.facts else ())
    return focus.last if slots.clause.is_led("WHICH") else focus.subject


def _seen(slots: Slots, cells: tuple[Cell, ...], right: Clause) -> tuple[tuple[Cell, ...], int]:
    """The cells that may be meant, and how many of them must be seen."""
    if right.cells:
        return right.cells, 1 if right.has("OR") else len(right.cells)
    if cells[1:] and not right.has("BOTH", "DIGIT", "ROLE", "COLOUR", "NAME", "THEM", "IT", "EITHER"):
        return cells, len(cells) - 1  # each other
    is_all = right.says("every cell", "all cells") or (
        (right.has("ANY") or right.says("all")) and right.has("DIGIT")
    )
    if is_all and not slots.focus.facts:
        return (), 0  # `every 7 in both sets`
    is_both = (right.has("BOTH", "THEM") or slots.count == 2) and not right.has("HOUSE", "EITHER")
    is_both = is_both and slots.count != 1  # `one seeing each of them`
    if is_both and slots.focus.ends and not right.has("ROLE", "DIGIT", "COLOUR", "NAME"):
        return slots.focus.ends, 2
    return tuple(slots.focus.pool), 2 if is_both else 1
