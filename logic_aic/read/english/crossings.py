"""Clauses that name houses and no cell: `row 4's 3 is in column 5`, `the only place left in the box`."""

from collections.abc import Iterator, Sequence

from logic_aic.read.english.facts import cells_of_houses, crossing, is_off, terms_in
from logic_aic.read.english.slots import Slots
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.terms import facts
from logic_aic.read.english.word import VERBS, Clause
from logic_aic.sudoku.cells import Cell


def about_houses(slots: Slots) -> Iterator[Statement]:
    clause, has, digits = slots.clause, slots.has, slots.digits()
    owners, others = _owners(slots)
    if clause.in_order("HOUSE", "NOT", "BOTH") and len(cells := _named_in(slots)) == 2:
        yield from facts(slots, [cells], digits, "")  # `the two in row 3 cannot both be true`
    elif said := None if others else _of_named_cells(slots):
        yield said
    elif slots.denials and (has("OTHER", "ANY") or not others):
        yield from _rest_of_house(slots)
    elif others and digits and (has("DIGIT", "IT", "ONLY") or clause.is_led("IF", "OR")):
        for owner in owners:
            yield from facts(slots, [run for run in crossing(owner, others) if run], digits, owner)
    elif digits and (has("ONLY", "STRONG") or (slots.count and has("DIGIT"))):
        yield from _counted(slots, is_only=False)
    else:
        yield _location(slots)


def _of_named_cells(slots: Slots) -> Statement | None:
    """`so they cannot go anywhere else in the box`, `those are the only 4s in row 8`."""
    clause, digits, cells = slots.clause, slots.digits(), _named_in(slots)
    if clause.means("else") and clause.is_led("SO"):
        return slots.remarking("clears", digits=digits, houses=clause.houses)
    if clause.has("THEM") and clause.has("ONLY") and slots.focus.facts and cells[1:]:
        return slots.remarking("only", cells=cells, digits=digits, houses=slots.houses)
    return None


def _location(slots: Slots) -> Statement:
    """`row 6 already has a 5`, `their 9s are in column 5`, `both are in box 4`."""
    clause, listed = slots.clause, slots.focus.listed
    if _has_it_already(clause):
        return slots.remarking("filled", digits=slots.digits(), houses=clause.houses, is_aside=True)
    if slots.houses and clause.says("their") and clause.means("plural"):
        return slots.remarking("within", digits=slots.digits(), houses=slots.houses, is_aside=True)
    if slots.houses and listed and clause.has("BOTH", "THEM") and not clause.has("DIGIT", "PLAIN", "COUNTED"):
        return slots.remarking("within", cells=listed, houses=slots.houses)
    return slots.idle()


def _named_in(slots: Slots) -> tuple[Cell, ...]:
    return tuple(cell for cell in cells_of_houses(slots.houses) if cell in slots.focus.pool)


def _has_it_already(clause: Clause) -> bool:
    """`since row 6 has a 5`, as against `row 6 must have a 5`."""
    is_given = clause.says("already", "now") or clause.is_led("BECAUSE")
    return is_given and clause.has("DIGIT", "IT") and clause.has("HAS") and not clause.has("MUST")


def crossed_house(slots: Slots) -> str:
    """The house in which `it` is being looked for, if the clause names another that crosses it."""
    focus, clause = slots.focus, slots.clause
    case = focus.case if slots.is_supposed else None
    house, digits = (focus.case_house, case.digits) if case else (focus.house, focus.digits)
    if not house or not slots.houses or any(other[0] == house[0] for other in slots.houses):
        return ""
    is_subject = clause.index("HOUSE") < clause.index(*VERBS) < len(clause.words)
    is_open = case or not focus.facts or not clause.digits or (focus.last[1:] and not is_off(focus.facts[-1]))
    is_same = clause.digits in ((), digits) and not clause.has("ONLY", "OTHER", "THEM")
    return house if is_same and is_open and not is_subject else ""


def _owners(slots: Slots) -> tuple[Sequence[str], Sequence[str]]:
    """The houses whose digit it speaks of, and the houses that it puts the digit in."""
    first = [house for house in slots.houses if house[0] == slots.houses[0][0]]
    second = [house for house in slots.houses if house not in first]
    if earlier := _earlier_owners(slots, is_crossing=bool(second)):
        return earlier, slots.houses
    if second and slots.clause.in_order("HOUSE", "OR") and not slots.houses[2:]:
        return slots.houses, ()
    # `Column 3 is the only place for 5 in box 4` names the owner last.
    is_turned = second and slots.clause.in_order("HOUSE", "IS", "ONLY", "DIGIT")
    return (second, first) if is_turned else (first, second)


def _earlier_owners(slots: Slots, *, is_crossing: bool) -> Sequence[str]:
    """`in rows 5 and 9, where 5 is only in columns 3 and 8`; `its 6s all sit in row 7 or column 9`."""
    clause, focus, axes = slots.clause, slots.focus, {house[0] for house in slots.houses}
    is_related = clause.has("THEM", "THERE", "BOTH") or clause.opens("where") or clause.is_led("WHICH")
    is_across = len(axes) == 1 and all(house[0] not in axes for house in focus.houses)
    if is_related and is_across and focus.houses[1:] and clause.has("ONLY"):
        return focus.houses
    if crossed := crossed_house(slots):
        return [crossed]
    is_in_box = is_crossing and "b" not in axes and focus.house.startswith("b") and clause.has("OR", "BOTH")
    return [focus.house] if is_in_box else ()


def _rest_of_house(slots: Slots) -> Iterator[Statement]:
    """`no other place in the row` is a reason; `no other cell in the row can be 5` is a result."""
    clause, has = slots.clause, slots.has
    is_reason = clause.is_led("BECAUSE") or clause.is_bracketed
    is_reason = is_reason or not (has("OFF", "OUT", "MAY", "ANY") or clause.in_order("HOUSE", "IS", "DIGIT"))
    if not slots.digits():
        yield slots.idle("unread")
    elif (
        has("NOT")
        and has("OTHER")
        and (is_reason or _antecedent(slots)[1])
        and not clause.says("can't", "cannot", "cant")
    ):
        slots.denials = 0
        yield from _counted(slots, is_only=True)
    elif has("OTHER", "ANY", "OFF", "OUT"):
        yield slots.remarking("clears", digits=slots.digits(), houses=clause.houses)
    else:
        yield slots.idle("unread")


def _antecedent(slots: Slots) -> tuple[tuple[Cell, ...], bool]:
    """The cells that `the only place in the row` speaks of, and whether they just lost the digit."""
    clause, focus = slots.clause, slots.focus
    heads = tuple(dict.fromkeys(cell for term in focus.tried for cell in term.cells))
    cells = focus.listed or heads if clause.has("THEM") else focus.last
    last = next(
        (term for node in focus.facts[-1:] for term in terms_in(node)[-1:] if term.cells == cells), None
    )
    if (
        clause.has("STRONG")
        or (slots.count and not clause.has("THEM"))
        or (last and last.digits != slots.digits())
    ):
        return (), False
    is_inside = not slots.houses or set(cells) <= set(cells_of_houses(slots.houses))
    is_reason = last is not None and not last.negated and _is_apposed(clause)
    is_reason = is_reason or clause.in_order("THEM", "IS", "ONLY")
    return cells if is_inside or is_reason else (), is_off(last)


def _is_apposed(clause: Clause) -> bool:
    is_attached = clause.is_bracketed or clause.is_led("WHICH") or clause.has("IT") or not clause.has_verb
    return is_attached and not clause.has("HAS")


def _counted(slots: Slots, *, is_only: bool) -> Iterator[Statement]:
    has, houses, digits = slots.has, slots.clause.houses, slots.digits()
    cells, is_denied = _antecedent(slots)
    if cells and not is_denied:
        yield from facts(slots, [cells], digits, houses[0], is_only=True)
    elif cells and is_only and slots.focus.reasoned not in ((), cells):
        yield slots.remarking("only", cells=slots.focus.reasoned, digits=digits, houses=houses)
    elif cells and is_only:
        yield slots.no_place()
    elif cells and not has("OTHER"):
        yield slots.remarking("only", cells=cells, digits=digits, houses=houses)
    elif slots.count == 1 and (has("MAY") or not slots.houses) and not has("OTHER", "COUNTED"):
        yield slots.idle()  # `a row can have only one 5` is a rule
    else:
        number = 2 if has("STRONG") or (has("OTHER") and slots.count == 1) else slots.count or 1
        is_loose = has("OTHER") or not (slots.count or has("STRONG"))
        yield slots.remarking("count", digits=digits, houses=houses, number=number, is_aside=is_loose)
