"""A proof as a player would write it: the links in their order, and then what follows from them."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from logic_aic.model.propositions import Not, Proposition, Some
from logic_aic.model.steps import Claim
from logic_aic.proof.model import (
    Count,
    Definition,
    Exclusion,
    Fact,
    Guardians,
    Line,
    Link,
    Node,
    Proof,
    ProofStep,
    TruthFact,
    candidates_of,
    grounds_of,
    in_order,
)
from logic_aic.proof.outline import Either, Locked, outline
from logic_aic.report.pattern_text import units_named
from logic_aic.report.phrases import listed, say, truths_reason, where
from logic_aic.report.proofs.words import Words, hypotheses
from logic_aic.sudoku.cells import Mask, cells_in, digit_mask, digits_in
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth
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
        str(claim) if len(claim.cells) == 1 else f"{claim.digit} in {where(claim.mask)}"
        for claim in proof.claims
    ]
    if not claims:
        return "The statements below hold in every solution of this grid. They remove and place nothing."
    return f"Every solution of this grid has {listed(claims)}."


def sections_of(proof: Proof) -> Iterator[Section]:
    for index, step in enumerate(proof.steps, 1):
        heading = f"Step {index}" + (", on the way" if step.is_bridge else "")
        yield Section(heading, step.text, _Narrator(step, proof.nodes).told())


def text_of(proof: Proof) -> str:
    lines = [*_wrapped(f"Theorem. {theorem_of(proof)}", "", ""), *hypotheses(proof), ""]
    lines += pencil_marks(proof.grid).splitlines()
    for section in sections_of(proof):
        lines += ["", f"{section.heading}:", *(f"  | {row}" for row in section.quoted.splitlines()), ""]
        for item in section.items:
            lines += _wrapped(item.statement, f"{item.number:>4}. ", " " * 6)
            lines += _wrapped(" ".join(item.reasons), " " * 8, " " * 8)
    return "\n".join(lines) + "\n"


def _wrapped(text: str, first: str, later: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=first, subsequent_indent=later, break_long_words=False)


def _sentence(text: str) -> str:
    return (text if text[1].isdigit() else text[0].upper() + text[1:]) + "."


class _Narrator(Words):
    """One step's numbered statements."""

    def __init__(self, step: ProofStep, nodes: dict[int, Node]) -> None:
        super().__init__(nodes, step.grid)
        self.step = step
        self.items: list[Item] = []
        self.sets: dict[tuple[Truth, ...], int] = {}

    def add(self, statement: str, reasons: Iterable[str] = ()) -> int:
        self.items.append(Item(len(self.items) + 1, _sentence(statement), list(map(_sentence, reasons))))
        return len(self.items)

    def told(self) -> list[Item]:
        reasons = outline(self.step)
        rest = reasons.pop(None, [])
        needed = {link for reason in reasons if isinstance(reason, Either) for link in reason.links}
        lines = {link.line for link in self.step.links}
        is_nested = any(fact in lines for line in in_order(lines) for fact in line.cited)
        for link in self.step.links:
            if link in needed or rest or is_nested or not self.step.results:
                self.link(link)
        for reason, claims in reasons.items():
            if isinstance(reason, Either):
                self.either(reason, claims)
            elif reason:
                self.locked(reason, claims)
        self.by_contradiction(rest)
        return self.items

    def link(self, link: Link) -> None:
        grounds = grounds_of(link.line, self.numbers)
        truths = [fact.truth for fact in grounds if isinstance(fact, TruthFact)]
        patterns = [fact for fact in grounds if isinstance(fact, Guardians)]
        reasons = [self.cite(fact) if truths else f"or else {self.deadly(fact)}" for fact in patterns]
        if truths:
            reasons.append(truths_reason(truths, self.grid.live))
        if earlier := [self.numbers[fact] for fact in grounds if isinstance(fact, Line)]:
            since = _numbered(range(min(earlier), len(self.items) + 1))
            reasons.append(f"or else {since} would lead to a contradiction")
        reasons = reasons or [self.cite(fact) for fact in grounds if isinstance(fact, Exclusion)]
        because = "; ".join(dict.fromkeys(reasons)) or "there is no other way"
        self.numbers[link.line] = self.add(f"{self.clause(link.clause)} ({because})")

    def either(self, reason: Either, claims: Sequence[Claim]) -> None:
        lines, result = sorted(self.numbers[link.line] for link in reason.links), _claimed(claims)
        ends = [say(end, self.grid) for end in reason.ends]
        opening = "so" if len(lines) == len(self.numbers) else f"by {_numbered(lines)},"
        if len(ends) > 1 and any(isinstance(end, Not) for end in reason.ends):
            denial = _claimed(claims, true=False)
            self.add(f"{opening} supposing that {denial} leads to a contradiction. Hence {result}")
        elif len(ends) > 1:
            way = "Either way" if len(ends) == 2 else "In each case"
            self.add(f"{opening} {', or '.join(ends)}. {way}, {result}")
        elif ends != [result]:
            self.add(f"{opening} {result}" if len(lines) == 1 else f"{opening} {ends[0]}. Hence {result}")
        elif len(lines) > 1:
            self.add(f"{opening} {result}")

    def locked(self, reason: Locked, claims: Sequence[Claim]) -> None:
        if reason.truths not in self.sets:
            self.sets[reason.truths] = self.add(truths_reason(reason.truths, self.grid.live))
        size, covers = len(reason.truths), "; ".join(units_named(reason.covers))
        fills = f"the {size} digits that go there use up" if size > 1 else "that uses up"
        number = self.sets[reason.truths]
        opening = "" if number == len(self.items) else f"by {number} again, "
        self.add(f"{opening}{fills} {covers}. So {_claimed(claims)}")

    def by_contradiction(self, claims: Sequence[Claim]) -> None:
        """Removals that fall in the same way are told together."""
        results = [self.step.results[claim] for claim in claims]
        for line in in_order(results, self.numbers):
            if line not in results:
                clause = tuple(map(self.proposition, line.clause))
                supposed = listed(say(part, self.grid, true=False) for part in clause)
                self.numbers[line] = self.add(self.clause(clause), [f"suppose {supposed}", *self.walk(line)])
        alike: dict[tuple[Mask, tuple[str, ...]], list[Claim]] = {}
        for claim in claims:
            line = self.step.results[claim]
            if claim.placed and not line.trail and not isinstance(line.end, Count):
                self.add(f"{_claimed([claim])} ({self.cite(line.end)})")
            elif line not in self.numbers:
                alike.setdefault((claim.mask * claim.placed, tuple(self.walk(line))), []).append(claim)
        for (_, walk), group in alike.items():
            self.add(_claimed(group), [f"suppose {_claimed(group, true=False)}", *walk])

    def walk(self, line: Line) -> Iterator[str]:
        """From supposing the line false to a contradiction. What one digit excludes is told at once."""
        supposed = -line.clause[0] if len(line.clause) == 1 else 0
        told = [entry for entry in _strand_by_strand(line) if not isinstance(entry[1], Definition)]
        told.sort(key=lambda entry: not supposed or _excluder(*entry) != supposed)
        latest = supposed
        for cause, run in groupby(told, lambda entry: _excluder(*entry)):
            if cause:
                gone = say(Some(candidates_of(literal for literal, _ in run)), Grid(), true=False)
                yield f"then {gone}" if cause == latest else f"as {self.literal(cause)}, {gone}"
                continue
            for latest, fact in run:
                yield f"so {self.literal(latest)} ({self.cite(fact)})"
        yield self.contradiction(line.end)

    def contradiction(self, end: Fact | Count) -> str:
        if isinstance(end, Count):
            room = f"room for only {len(end.covers)} ({'; '.join(units_named(end.covers))})"
            return f"that leaves {len(end.left)} digits to place ({_needs(end)}), and {room}"
        if isinstance(end, Line):
            return f"that contradicts {self.numbers[end]}"
        if isinstance(end, Definition):
            return f"but {self.literal(-end.clause[0])}"
        return f"but {self.cite(end)}"


def _numbered(numbers: Iterable[int]) -> str:
    """`1, 2 and 5 to 9`."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return listed(part for run in runs for part in ([f"{run[0]} to {run[-1]}"] if run[2:] else run))


def _claimed(claims: Sequence[Claim], *, true: bool = True) -> str:
    """That all of the claims hold, or that one of them fails."""
    said: list[Proposition] = [Some(claim.mask) for claim in claims if claim.placed]
    if removed := sum({claim.mask for claim in claims if not claim.placed}):
        said.append(Not(Some(removed)))
    return listed((say(part, Grid(), true=true) for part in said), "and" if true else "or")


def _needs(count: Count) -> str:
    in_cells = [left for left in count.left if len(cells_in(left)) == 1]
    needs = [f"one in {'each of ' * (len(in_cells) > 1)}{where(sum(in_cells))}"] if in_cells else []
    for left in count.left:
        if left not in in_cells:
            needs.append(" or ".join(f"{d} in {where(left & digit_mask(d))}" for d in digits_in(left)))
    return "; ".join(needs)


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
