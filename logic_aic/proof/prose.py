"""A proof as numbered statements that a player can follow, and as plain text."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from logic_aic.proof.model import (
    Count,
    Definition,
    Exclusion,
    Fact,
    Line,
    Proof,
    ProofStep,
    candidates_of,
)
from logic_aic.proof.wording import Wording, hypotheses, listed, place, removals
from logic_aic.sudoku.cells import cells_in, digit_mask, digits_in
from logic_aic.write.grids import pencil_marks

_WIDTH = 100


class Item(NamedTuple):
    number: int
    statement: str
    reasons: list[str]


class Section(NamedTuple):
    heading: str
    quoted: str  # the step as it was written: the only text here that is not ours
    items: list[Item]


def theorem_of(proof: Proof) -> str:
    claims = [
        str(claim) if len(claim.cells) == 1 else f"{claim.digit} in {place(claim.mask)}"
        for claim in proof.claims
    ]
    if not claims:
        return "The statements below hold in every solution of this grid. They remove and place nothing."
    return f"Every solution of this grid has {listed(claims)}."


def sections_of(proof: Proof) -> list[Section]:
    narrator = _Narrator(Wording(proof.nodes))
    return [narrator.section(index, step) for index, step in enumerate(proof.steps, 1)]


def text_of(proof: Proof) -> str:
    lines = [*_wrapped(f"Theorem. {theorem_of(proof)}", "", ""), *hypotheses(proof), ""]
    lines += pencil_marks(proof.grid).splitlines()
    for section in sections_of(proof):
        lines += ["", f"{section.heading}:", *(f"  | {row}" for row in section.quoted.splitlines()), ""]
        for item in section.items:
            lines += _wrapped(item.statement, f"{item.number:>4}. ", " " * 8)
            for reason in item.reasons:
                lines += _wrapped(reason, " " * 8, " " * 10)
    return "\n".join(lines) + "\n"


def _wrapped(text: str, first: str, later: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=first, subsequent_indent=later, break_long_words=False)


def _sentence(text: str) -> str:
    return (text if re.match(r"r\d", text) else text[0].upper() + text[1:]) + "."


class _Narrator:
    def __init__(self, wording: Wording) -> None:
        self.wording = wording
        self.numbers: dict[Fact, int] = {}

    def section(self, index: int, step: ProofStep) -> Section:
        items = []
        for line in step.lines:
            number = self.numbers[line] = len(self.numbers) + 1
            items.append(Item(number, _sentence(self.wording.clause(line.clause)), self.reasons(line)))
        return Section(f"Step {index}" + (", on the way" if step.is_bridge else ""), step.text, items)

    def cite(self, fact: Fact) -> str:
        if isinstance(fact, Exclusion):
            unit = fact.unit
            return (
                f"{unit.house.title} has room for one {unit.digit}"
                if unit.house
                else f"{unit.name} holds one digit"
            )
        return f"by {self.numbers[fact]}" if isinstance(fact, Line) else self.wording.axiom(fact)

    def reasons(self, line: Line) -> list[str]:
        told = [
            (literal, fact) for literal, fact in _strand_by_strand(line) if not isinstance(fact, Definition)
        ]
        facts = [fact for _, fact in told]
        if not isinstance(line.end, Count | Definition):
            facts.append(line.end)
        if len(set(map(self.cite, facts))) == 1 and not isinstance(line.end, Count):
            return [_sentence(self.cite(facts[0]))]
        supposed = listed(self.wording.literal(-literal) for literal in line.clause)
        return [f"Suppose {supposed}.", *self.inferences(told), self.contradiction(line)]

    def inferences(self, told: Iterable[tuple[int, Fact]]) -> Iterator[str]:
        """What one true candidate excludes is told at once."""
        for cause, run in groupby(told, lambda step: _excluder(*step)):
            if cause:
                gone = removals(candidates_of(literal for literal, _ in run))
                yield f"Then {listed(gone)}, as {self.wording.literal(cause)}."
            else:
                yield from (
                    f"So {self.wording.literal(literal)} ({self.cite(fact)})." for literal, fact in run
                )

    def contradiction(self, line: Line) -> str:
        end = line.end
        if isinstance(end, Count):
            return _overflow(end)
        if isinstance(end, Line):
            return f"That contradicts {self.numbers[end]}."
        if isinstance(end, Definition):
            return f"That contradicts: {self.wording.literal(-end.clause[0])}."
        if isinstance(end, Exclusion):
            return f"But {listed(self.wording.literal(-x) for x in end.clause)} clash: {self.cite(end)}."
        return f"But {self.cite(end)}."


def _overflow(count: Count) -> str:
    in_cells = [left for left in count.left if len(cells_in(left)) == 1]
    needs = [f"one in {'each of ' * (len(in_cells) > 1)}{place(sum(in_cells))}"] if in_cells else []
    for left in count.left:
        if left not in in_cells:
            needs.append(" or ".join(f"{d} in {place(left & digit_mask(d))}" for d in digits_in(left)))
    by_house: dict[str, list[int]] = {}
    for cover in count.covers:
        if cover.house:
            by_house.setdefault(cover.house.title, []).append(cover.digit)
    room = [f"{listed(digits)} in {title}" for title, digits in by_house.items()]
    if cells := sum(cover.mask for cover in count.covers if not cover.house):
        room.append(place(cells))
    return (
        f"That leaves {len(count.left)} digits to place ({'; '.join(needs)}) "
        f"and room for only {len(count.covers)} ({'; '.join(room)})."
    )


def _excluder(literal: int, fact: Fact) -> int:
    return -next(other for other in fact.clause if other != literal) if isinstance(fact, Exclusion) else 0


def _strand_by_strand(line: Line) -> Iterator[tuple[int, Fact]]:
    """The trail, with each inference as near as can be to those that it rests on."""
    reasons = dict(line.trail)
    last = line.end.bases if isinstance(line.end, Count) else (line.end,)
    stack = [(-literal, False) for fact in reversed(last) for literal in reversed(fact.clause)]
    while stack:
        literal, ready = stack.pop()
        if literal in reasons and ready:
            yield literal, reasons.pop(literal)
        elif literal in reasons:
            stack.append((literal, True))
            stack += [(-cause, False) for cause in reversed(reasons[literal].clause) if cause != literal]
