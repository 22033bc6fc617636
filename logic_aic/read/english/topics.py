"""Whether a clause says something of the grid. Its verbs are too many to list, so this goes by its nouns."""

from collections.abc import Iterator, Sequence

from logic_aic.read.english.word import VERBS, Clause, Word

_CELLS = ("cell", "cells", "square", "squares")


def with_subjects(clauses: Sequence[Clause]) -> Iterator[Clause]:
    """`The ends, r3c3 and r2c7, | are in one row`; `r4c6 | and its three candidates`."""
    subject: list[Word] = []
    for clause in clauses:
        own = clause.having("CELL") or [word for word in clause.words if _is_part(word)]
        is_carried = clause.words[0].kind in (*VERBS, "THEM", "BOTH", "DITTO") or clause.opens("its", "their")
        lent = subject if is_carried and clause.leads - {"STOP"} and not own else []
        yield Clause([*lent, *clause.words], clause.leads)
        subject = own or subject


def states(clause: Clause) -> bool:
    has_cells = clause.has("CELL") or any(map(_is_part, clause.words))
    is_placed = has_cells or clause.has("HOUSE")
    if (has_cells and _tells_of_cells(clause)) or (is_placed and relates(clause) and not clause.has("ANY")):
        return True
    if tells_contents(clause):
        return is_placed or bool(places_in(clause)) or clause.has("BIVALUE") or names_digit(clause)
    return _tells_of_digits(clause) or (bool(places_in(clause)) and (has_cells or _tells_where(clause)))


def places_in(clause: Clause) -> list[Word]:
    return [word for word in clause.words if word.area or any(house[1:] for house in word.houses)]


def relates(clause: Clause) -> bool:
    """`I did not see r1c2` does not."""
    is_personal = Clause(clause.words[: clause.index("SEES")]).says("i", "you", "we", "to")
    return (clause.has("SEES") and not is_personal) or clause.means("apart", "together", "position")


def tells_contents(clause: Clause) -> bool:
    is_counted = clause.has("COUNT") or clause.says("more", "fewer", "less", "most")
    return (
        clause.has("BIVALUE", "FILLED", "EMPTY")
        or clause.means("full", "open")
        or clause.says("filled in")
        or (is_counted and clause.means("candidate") and not clause.means("1"))
    )


def names_digit(clause: Clause) -> bool:
    """`the 7s` and `digit 7` do, but not `only 7 minutes`."""
    is_named = clause.says("digit", "digits", "every", "a single")
    return any(word.value == "plural" or is_named for word in clause.having("DIGIT"))


def _is_part(word: Word) -> bool:
    return word.value in ("end", "pivot", "fin", "victim") or word.text.endswith(_CELLS)


def _tells_of_cells(clause: Clause) -> bool:
    is_of_marks = clause.means("candidate") and (clause.has("HAS") or clause.says("candidates"))
    is_echo = clause.has("DITTO") and clause.has("CELL") and not clause.has("PLAIN")
    return (clause.has("HOUSE") or is_of_marks or is_echo) and not clause.has("ANY", "LOOK")


def _tells_of_digits(clause: Clause) -> bool:
    if clause.has("DIGIT") and (places_in(clause) or clause.says(*_CELLS)):
        return True
    is_sweeping = clause.has("ONLY", "NOT", "ANY", "BOTH") or clause.says("placed", "digits")
    return is_sweeping and names_digit(clause)


def _tells_where(clause: Clause) -> bool:
    """`I got stuck in box 3` and `A is the top row` say nothing of the step."""
    kinds = [word.kind for word in clause.words if word.kind != "SMALL"]
    if clause.has("LOOK", "SEES") or (kinds == ["IS", "HOUSE"] and not clause.says("in", "on")):
        return False
    is_personal = clause.says("i", "i'm", "we", "stuck") and not clause.means("step", "whole", "leaving")
    return (
        not is_personal or clause.has("ONLY", "NOT", "UNSURE") or clause.says("through", "via", "way", "used")
    )
