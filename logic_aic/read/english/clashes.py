"""Clauses that state a contradiction: a digit twice in a house, an empty cell, a house without a digit."""

from collections.abc import Sequence

from logic_aic.model.steps import Node
from logic_aic.read.english.crossings import crossed_house
from logic_aic.read.english.facts import area, removed_by, restates
from logic_aic.read.english.slots import Slots
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.word import ENTITIES, PRONOUNS, Clause
from logic_aic.sudoku.cells import cell_name, digits_in, union


def clash(slots: Slots) -> Statement | None:
    clause, has = slots.clause, slots.has
    if slots.focus.emptied and has("CELL") and not has("DIGIT") and _echoes(clause):
        return _empty_cell(slots)
    if _is_twice(slots):
        twice = slots.remark("twice", cells=clause.cells, digits=slots.digits()[:1], houses=clause.houses)
        return slots.said("clash", remarks=[twice]) if slots.focus.facts else slots.idle()
    if has("CLASH") and not has("EMPTY"):
        return _with_its_other_side(slots)
    if has("FILLED") and has("HOUSE") and has("DIGIT") and clause.means("place") and not has("CELL"):
        return slots.no_place()  # `both of the row's places for a 3 are used up`
    return _emptiness(slots) if has("EMPTY") or _is_left_with_nothing(slots) else None


def _emptiness(slots: Slots) -> Statement:
    has = slots.has
    if slots.focus.asked and not has(*ENTITIES):  # `Where does the 8 go in row 5? Nowhere.`
        slots.houses = (slots.focus.asked,)
        return slots.no_place()
    is_of_house = has("HOUSE") or (has("DIGIT") and not has("THERE", "IT"))
    return slots.no_place() if is_of_house and not has("CELL") else _empty_cell(slots)


def _echoes(clause: Clause) -> bool:
    """`and so is r4c7`, `and neither does r4c7`."""
    return clause.has("DITTO") or clause.opens("neither") or clause.is_led("NOR")


def _counts_digit(clause: Clause) -> bool:
    """`two 5s`, but not `the two 5s`."""
    at = clause.index("COUNT")
    return (
        clause.has("DIGIT")
        and at + 1 == clause.index("DIGIT")
        and not (at and clause.words[at - 1].text == "the")
    )


def _is_twice(slots: Slots) -> bool:
    has = slots.has
    if has("TWICE"):
        return has(*ENTITIES)
    if slots.denials and not has("CELL") and slots.clause.in_order("HOUSE", "BOTH", "DIGIT"):
        return len(slots.digits()) == 1  # `row 3 cannot take both 5s`
    if slots.count == 2 and _counts_digit(slots.clause) and not has("ONLY", "COUNTED", "STRONG"):
        return not has("CELL") if slots.denials else bool(slots.focus.facts)  # `row 3 cannot have two 5s`
    is_another = has("OTHER") and has("DIGIT") and has("HOUSE") and not has("ONLY", "CELL")
    return is_another and not slots.denials and bool(slots.focus.facts)


def _with_its_other_side(slots: Slots) -> Statement:
    """`That clashes with the 7 in r6c8` says that r6c8 is 7."""
    clause, facts, said = slots.clause, slots.focus.facts, slots.said("clash")
    if clause.cells and not facts:  # with nothing supposed, it denies what it names
        return slots.said("unread")
    if not clause.cells and not clause.houses and facts and not set(clause.digits) <= _clashing(facts):
        return slots.said("unread")
    if clause.cells and len(clause.digits) == 1:
        other = slots.term(clause.digits, clause.cells)
        if not restates(other, facts):
            said.remarks.append(slots.remark("filled", cells=other.cells, digits=other.digits, is_aside=True))
    elif len(clause.cells) == 1 and not clause.digits and clause.cells != slots.focus.last:
        others = tuple(slots.focus.last)
        said.remarks.append(slots.remark("sees", cells=clause.cells, others=others, number=1, is_aside=True))
    return said


def _clashing(facts: Sequence[Node]) -> set[int]:
    """The digits of the last fact, and of those that it contradicts."""
    last = facts[-1]
    return {*digits_in(area(last)), *digits_in(union([area(one) & removed_by(last) for one in facts]))}


def _empty_cell(slots: Slots) -> Statement:
    clause, has = slots.clause, slots.has
    cells = clause.cells or slots.subject()
    if not cells or not slots.focus.facts or (has("PLAIN") and not has("CELL", "THERE", "IT")):
        return slots.idle()
    is_of_a_digit = clause.means("place") or clause.says("place", "nowhere", "no room", "cell", "cells")
    if (is_of_a_digit or cells[1:]) and has("NOT") and not has("CELL", "THERE"):  # `no place is left for it`
        return slots.said("clash")
    remarks = [slots.remark("empty", cells=cells), *slots.within(cells)]
    return slots.said("clash", remarks=remarks, truths=tuple(map(cell_name, cells)))


def _is_left_with_nothing(slots: Slots) -> bool:
    """`row 3 has no 5`, `there is nowhere for the 5`, `r1c2 has no candidates`."""
    clause, has = slots.clause, slots.has
    if not slots.denials or has("OTHER", "ONLY", "BOTH") or slots.count > 1 or not slots.focus.facts:
        return False
    is_none = clause.means("nothing") or clause.in_order("NOT", "COUNTED")
    if has("CELL"):
        return not has("DIGIT") and (is_none or clause.says("last"))
    if not has("HOUSE"):
        return is_none and not (has("DIGIT") and has(*PRONOUNS))
    is_whole = len({house[0] for house in slots.houses}) < 2 and not crossed_house(slots) and not has("THERE")
    return (is_whole and (clause.means("place") or not has("ANY"))) or (is_none and not slots.houses[1:])
