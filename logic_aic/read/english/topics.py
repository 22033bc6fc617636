"""Whether a clause says something of the grid. Its verbs are too many to list, so this goes by its nouns."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from logic_aic.read.english.word import VERBS, Clause, Word

_CELLS = ("cell", "square", "cells", "squares")


def topical(sentence: Sequence[Clause]) -> Iterator[Clause | None]:
    """Each clause with its subject, or None if it says nothing of this grid.

    A sentence about `an M-Wing` explains a technique, and counts only where it names a cell or a place.
    """
    pairs = (pair for clause in sentence for pair in pairwise(clause.words))
    is_general = any(article.text in ("a", "an") and word.kind == "NAME" for article, word in pairs)
    for clause in _with_subjects(sentence):
        is_particular = not is_general or clause.has("CELL") or places_in(clause)
        yield clause if is_particular and _states(clause) else None


def _with_subjects(clauses: Sequence[Clause]) -> Iterator[Clause]:
    """`The ends, r3c3 and r2c7, | are in one row`; `r4c6 | and its three candidates`."""
    subject: list[Word] = []
    for clause in clauses:
        own = clause.having("CELL") or _parts_in(clause)
        is_carried = clause.words[0].kind in (*VERBS, "THEM", "BOTH", "DITTO") or clause.opens("its", "their")
        lent = subject if is_carried and not own else []
        yield Clause([*lent, *clause.words], clause.leads)
        subject = own or subject


def _states(clause: Clause) -> bool:
    has_cells, has_place = clause.has("CELL") or bool(_parts_in(clause)), bool(places_in(clause))
    is_of_step = clause.has("IT", "THEM", "BOTH") or clause.means("step", "end")
    is_placed = has_cells or has_place or (clause.has("HOUSE") and is_of_step)
    is_related = is_placed and relates(clause) and not clause.in_order("ANY", "SEES")
    if is_related or (has_cells and _tells_of_cells(clause)):
        return True
    if tells_contents(clause):
        return is_placed or names_digit(clause)
    return _tells_of_digits(clause, has_cells) or (has_place and (has_cells or _tells_where(clause)))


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


def _parts_in(clause: Clause) -> list[Word]:
    """The words for cells of this step: `the ends`, `every cell`, `my four cells`; but not `two cells`."""
    parts, lead = [], list[Word]()
    for word in clause.words:
        is_role = word.value in ("end", "pivot", "fin", "victim")
        if is_role or word.text.endswith(_CELLS):
            before = Clause([*lead, word])
            is_the = before.says("the") and (is_role or before.has("COUNT") or word.text in _CELLS[:2])
            is_own = is_the or before.has("ANY", "BOTH", "THEM", "THERE", "NOT") or before.says("my", "its")
            parts += [word] if is_own or places_in(clause) else []
        is_attribute = word.kind in ("COUNT", "BIVALUE", "PLAIN", "DIGIT", "ONLY") or word.text in (
            "the",
            "of",
        )
        lead = [*lead, word] if is_attribute else [word]
    return parts


def _tells_of_cells(clause: Clause) -> bool:
    is_of_marks = clause.means("candidate") and (clause.has("HAS") or clause.says("candidates"))
    is_echo = clause.has("DITTO") and clause.has("CELL") and not clause.has("PLAIN")
    return (clause.has("HOUSE") or clause.means("alike") or is_of_marks or is_echo) and not clause.has(
        "ANY", "LOOK"
    )


def _tells_of_digits(clause: Clause, has_cells: bool) -> bool:
    if clause.has("DIGIT") and (places_in(clause) or (has_cells and not clause.has("CELL"))):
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
