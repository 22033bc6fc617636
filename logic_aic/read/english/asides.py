"""What is said in passing, and is no part of an argument: `both ends are in the top band`, `row 5 is full`.

It becomes a remark if it has a form that can be checked, and is else unread.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from logic_aic.model.remarks import Remark, Says
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.topics import names_digit, places_in, relates, tells_contents, topical
from logic_aic.read.english.word import VERBS, Clause, Word
from logic_aic.sudoku.cells import Cell

_OBSCURE = ("UNSURE", "GONE", "OTHER", "WOULD", "MAY", "EITHER", "OR", "EMPTY", "STRONG")


class Parts(NamedTuple):
    """The cells of the step that is spoken of."""

    whole: tuple[Cell, ...] = ()
    ends: tuple[Cell, ...] = ()
    victims: tuple[Cell, ...] = ()


def with_asides(said: Iterable[Statement], parts: Parts | None = None) -> Iterator[Statement]:
    """The statements, with those of which nothing was made read again. With no `parts`, they are the step."""
    is_idle = _is_idle_beside if parts else _is_idle_within
    for _, group in groupby(said, lambda statement: statement.sentence):
        sentence = list(group)
        for statement, clause in zip(sentence, topical([one.clause for one in sentence]), strict=True):
            yield (
                _reread(statement, clause, parts or Parts())
                if clause and is_idle(statement, clause)
                else statement
            )


def _reread(statement: Statement, clause: Clause, parts: Parts) -> Statement:
    remark = None if statement.is_led("IF") else _Aside(clause, parts).remark()
    if remark is None:
        return replace(statement, unknown=[statement.clause.span])
    read = replace(statement, kind="remark", node=None, remarks=[remark], unknown=[])
    return replace(read, is_guessed=False, is_aside=True)


def _is_idle_beside(statement: Statement, clause: Clause) -> bool:
    """What is made of `it uses only 5s` as a fact, or of `both victims lie in box 2`, is beside the point."""
    if clause.has("ONLY") and names_digit(clause) and not clause.has("CELL", "HOUSE", "THERE"):
        return True
    is_of_step = clause.means("victim", "step") or (clause.has("BOTH") and clause.says("cell", "cells"))
    is_of_step = is_of_step and not clause.has("DIGIT", "CELL", "SEES")
    is_counted = any(one.says == "count" and one.houses for one in statement.remarks)
    is_of_house = is_counted and not clause.has("DIGIT", "COUNTED", "STRONG", "IT")  # its digit is a guess
    return statement.kind not in ("fact", "finish") and (is_of_step or is_of_house or not _is_told(statement))


def _is_told(statement: Statement) -> bool:
    """Where r5c9 lies is not all of `r5c9 is the only unsolved cell in box 6`."""
    says = {remark.says for remark in statement.remarks}
    is_of_contents = tells_contents(statement.clause) or statement.clause.says("candidates")
    return bool(says - {"within"} if is_of_contents else says)


def _is_idle_within(statement: Statement, clause: Clause) -> bool:
    """A mention of cells and houses may describe a pattern, unless it says more of them."""
    if (
        statement.remarks
        or clause.has("NAME")
        or (statement.kind == "described" and clause.has("CELL", "DIGIT"))
    ):
        return False
    if statement.kind in ("mention", "described"):
        return relates(clause) or tells_contents(clause) or any(word.area for word in clause.words)
    return statement.kind == "chatter" or (statement.kind == "unread" and clause.has("SEES"))


class _Aside:
    def __init__(self, clause: Clause, parts: Parts) -> None:
        self.clause, self.parts, self.places = clause, parts, places_in(clause)
        self.denials = len(clause.having("NOT")) + clause.means("avoiding", "apart")
        named = [word.cells for word in clause.having("CELL")]
        self.groups = named or [cells for cells in map(self._meant, clause.words) if cells is not None]
        self.cells = tuple(dict.fromkeys(cell for group in self.groups for cell in group))

    def _meant(self, word: Word) -> tuple[Cell, ...] | None:
        """None if the word stands for no cells; empty if it does, but there is no telling which."""
        if word.value == "victim":
            return self.parts.victims
        if word.value == "end" and word.text.endswith("s"):
            return self.parts.ends
        is_cell = word.kind == "THERE" and word.text != "there"
        return () if is_cell or word.kind in ("ROLE", "THEM") else None

    def _says(self, says: Says, **fields: Any) -> Remark:
        return Remark(self.clause.span, says, is_aside=True, **fields)

    def remark(self) -> Remark | None:
        clause = self.clause
        if self._is_obscure():
            return None
        if clause.means("alike") and not (clause.has("DIGIT") or self.places or self.denials):
            return self._says("alike", cells=self.cells) if self.cells[1:] else None
        if clause.has("DIGIT") or (clause.means("candidate") and not clause.has("BIVALUE")):
            return self._digits()
        if tells_contents(clause):
            return None if self.denials else self._contents()
        return self._location(self.places[0]) if self.places else self._relation()

    def _is_obscure(self) -> bool:
        clause, size = self.clause, len(self.cells or self.parts.whole)
        is_unknown = any(not word.value for word in clause.having("UNKNOWN"))
        counts = [word for before, word in pairwise(clause.words[:1] + clause.words) if before.text != "this"]
        is_of_some = any(word.kind == "COUNT" and int(word.value) != size for word in counts)
        is_twofold = self.denials > 1 or len(self.places) > 1
        is_vague = clause.has(*_OBSCURE) or clause.means("position", "open") or not all(self.groups)
        return (
            is_unknown or is_of_some or is_twofold or is_vague or any("" in one.area for one in self.places)
        )

    def _digits(self) -> Remark | None:
        """`mine uses only 2s and 8s`."""
        clause = self.clause
        is_of_grid = self.cells or self.places or clause.has("HOUSE") or clause.says("left", "remaining")
        is_read = clause.has("ONLY") and names_digit(clause) and not (is_of_grid or self.denials)
        return self._says("uses", digits=clause.digits) if is_read else None

    def _contents(self) -> Remark | None:
        if self.clause.has("BIVALUE") and not (self.cells and self.clause.has("ONLY")):
            cells = self.cells or self.parts.whole * self.clause.has("ANY", "BOTH", "ONLY")
            return self._says("count", cells=cells, number=2) if cells and not self.places else None
        place = self.places[0] if self.places and not self.cells else None
        return place and self._says("filled", houses=place.area or place.houses)

    def _location(self, place: Word) -> Remark | None:
        """With no such word as `all` or `never`, it is enough that the step or a target is in the place."""
        clause, cells, houses = self.clause, self.cells or self.parts.whole, place.area or place.houses
        is_leaving = clause.means("leaving") or clause.has("OUT") or clause.says("leave", "leaves", "left")
        if not cells or (is_leaving and not self.denials) or not self._locates(place):
            return None
        if self.denials and not is_leaving:
            return self._says("avoids", cells=cells, houses=houses)
        if self.cells or is_leaving or clause.means("whole") or clause.has("ONLY", "BOTH", "ANY"):
            return self._says("within", cells=cells, houses=houses, is_optional=bool(place.area))
        return self._says(
            "meets", cells=cells + self.parts.victims, houses=houses, is_optional=bool(place.area)
        )

    def _locates(self, place: Word) -> bool:
        """`row 3 needs a lot` does not, nor does `row 3` alone."""
        clause = self.clause
        is_subject = clause.words.index(place) < clause.index(*VERBS) < len(clause.words)
        is_of_contents = is_subject and (self.denials or clause.has("HAS", "MUST", "MAKE"))
        is_of_contents = is_of_contents or clause.words[0].kind == "DITTO"  # `and so is row 3`
        return bool(clause.words[1:]) and not is_of_contents and not relates(clause)

    def _relation(self) -> Remark | None:
        """`the ends share a row`; `r1c2 does not see r5c5`; `the target sees the ends`."""
        clause, (first, *others) = self.clause, self.groups or [()]
        if not self.cells[1:] or not relates(clause):
            return None
        is_mutual = not others or (
            clause.has("CELL") and not Clause(clause.words[clause.index("SEES") :]).cells
        )
        cells, seen = (self.cells, self.cells) if is_mutual else (first, sum(others, ()))
        says: Says = "apart" if self.denials else "sees"
        return self._says(says, cells=cells, houses=clause.houses, others=seen, number=len(seen) - is_mutual)
