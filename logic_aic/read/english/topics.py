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
    """What is said of no particular cell, place or digit explains a technique, and does not count."""
    has_cells, has_place = _has_cells(clause), bool(places_in(clause))
    is_related = has_cells or has_place or (clause.has("HOUSE") and clause.has("IT", "THEM", "BOTH"))
    if (has_cells and _tells_of_cells(clause)) or (
        is_related and relates(clause) and not clause.in_order("ANY", "SEES")
    ):
        return True
    if tells_contents(clause):
        return is_related or names_digit(clause)
    return _tells_of_digits(clause) or (has_place and (has_cells or _tells_where(clause)))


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


def _has_cells(clause: Clause) -> bool:
    """`the ends`, `every cell` and `my four cells` are this step's; `a cell` and `bivalue cells` are any."""
    parts = [word for word in clause.words if _is_part(word)]
    is_definite = clause.says("the", "my", "mine") and (
        clause.has("COUNT") or any(one.value for one in parts)
    )
    is_own = (
        is_definite
        or clause.means("step")
        or clause.has("ANY", "BOTH", "THEM", "THERE", "ONLY")
        or bool(places_in(clause))
    )
    return clause.has("CELL") or (bool(parts) and is_own and not clause.opens("a", "an"))


def _tells_of_cells(clause: Clause) -> bool:
    is_of_marks = clause.means("candidate") and (clause.has("HAS") or clause.says("candidates"))
    is_echo = clause.has("DITTO") and clause.has("CELL") and not clause.has("PLAIN")
    return (clause.has("HOUSE") or clause.means("alike") or is_of_marks or is_echo) and not clause.has(
        "ANY", "LOOK"
    )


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
