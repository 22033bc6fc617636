"""Deriving a clause from facts, in lines that the kernel can follow without search.

Unit propagation does for a chain, and counting for a set or a fish. What is left is split into cases,
and each case that fails becomes a line of its own.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from logic_aic.errors import InputError
from logic_aic.proof.counting import find_mixed, find_regular
from logic_aic.proof.model import (
    LAST_CANDIDATE,
    Count,
    Definition,
    Exclusion,
    Fact,
    Line,
    Literals,
    candidates_of,
    exclusion,
    literals_of,
)
from logic_aic.sudoku.cells import Mask, members
from logic_aic.sudoku.variants import Variant

MAX_CASES = 100_000
_FEW_BASES = 24  # with more, a count is rare and dear to look for, so it is tried only now and then


class DoesNotFollow(Exception):
    """The facts allow the clause to be false."""


class Facts:
    """Facts, indexed by literal."""

    def __init__(self, facts: Iterable[Fact] = ()) -> None:
        self.all: list[Fact] = []
        self.short: list[Fact] = []  # those that force something outright
        self.holding: defaultdict[int, list[Fact]] = defaultdict(list)
        self.candidates: Mask = 0
        for fact in facts:
            self.add(fact)

    def add(self, fact: Fact) -> None:
        self.all.append(fact)
        if len(fact.clause) < 2:
            self.short.append(fact)
        for literal in fact.clause:
            self.holding[literal].append(fact)
        self.candidates |= candidates_of(fact.clause)


def derive(clause: Literals, sources: Sequence[Facts], variant: Variant) -> Line:
    """The line that shows a clause, which must not hold a literal and its negation."""
    return _Refuter(clause, sources, variant).run()


class _Refuter:
    def __init__(self, clause: Literals, sources: Sequence[Facts], variant: Variant) -> None:
        self.goal, self.variant = clause, variant
        self.learned = Facts()
        self.sources = [*sources, self.learned]
        self.candidates = candidates_of(clause)
        for source in sources:
            self.candidates |= source.candidates
        self.trail: list[int] = []  # the true literals, oldest first
        self.done = 0  # how many of them have had their consequences drawn
        # By true literal: what forced it, or the rival candidate that excluded it, or None if supposed.
        self.reason: dict[int, Fact | int | None] = {}
        self.depth: dict[int, int] = {}
        self.cases: list[int] = []  # where in the trail each open case starts
        self.blame: defaultdict[int, float] = defaultdict(float)  # by variable; recent failures weigh most
        self.weight = 1.0

    def run(self) -> Line:
        for literal in self.goal:
            self.affirm(-literal, None)
        while len(self.learned.all) < MAX_CASES:
            broken: Fact | Count | None = self.propagate()
            if broken is None:
                choices = list(self.choices())
                broken = self.count(choices)
                if broken is None:
                    self.open_case(choices)
                    continue
            line = self.explain(broken)
            if line.clause is self.goal:
                return line
            self.learn(line)
        raise InputError("limit", f"the proof needs more than the limit of {MAX_CASES:,} cases")

    def affirm(self, literal: int, reason: Fact | int | None) -> None:
        self.reason[literal] = reason
        self.depth[literal] = len(self.cases)
        self.trail.append(literal)

    def propagate(self) -> Fact | None:
        """Draw every consequence; the fact that breaks, if one does."""
        true = self.reason
        while self.done < len(self.trail):
            literal = self.trail[self.done]
            self.done += 1
            if 0 < literal <= LAST_CANDIDATE:
                for rival in literals_of(self.variant.conflicts[literal - 1] & self.candidates):
                    if rival in true:
                        return exclusion(literal, rival, self.variant)
                    if -rival not in true:
                        self.affirm(-rival, literal)
            for source in self.sources:
                if broken := self.apply(source.holding.get(-literal, ())):
                    return broken
        if self.cases:
            return None
        broken = self.apply(fact for source in self.sources for fact in source.short)
        return broken or (self.propagate() if self.done < len(self.trail) else None)

    def apply(self, facts: Iterable[Fact]) -> Fact | None:
        true = self.reason
        for fact in facts:
            last = 0
            for literal in fact.clause:
                if -literal not in true:
                    if last or literal in true:
                        break
                    last = literal
            else:
                if not last:
                    return fact
                self.affirm(last, fact)
        return None

    def choices(self) -> Iterator[tuple[Fact, list[int]]]:
        """The facts that would fail if no further candidate were true, each with its open literals."""
        true = self.reason
        for source in self.sources[:-1]:
            for fact in source.all:
                if isinstance(fact, Definition) and -fact.clause[0] not in true:
                    continue
                left = [literal for literal in fact.clause if -literal not in true]
                if not any(literal in true or -LAST_CANDIDATE <= literal < 0 for literal in left):
                    yield fact, left

    def count(self, choices: list[tuple[Fact, list[int]]]) -> Count | None:
        if len(choices) > _FEW_BASES and self.cases and len(self.learned.all) < 2_000:
            return None
        bases = {
            candidates_of(left): fact
            for fact, left in choices
            if all(0 < literal <= LAST_CANDIDATE for literal in left)
        }
        found = find_regular(list(bases), self.variant)
        if not found and not self.cases and len(bases) <= _FEW_BASES:
            found = find_mixed(list(bases), self.variant)
        if not found:
            return None
        facts, covers = tuple(bases[mask] for mask in found[0]), found[1]
        # A false candidate that the covers hold anyway may stay, and then the line need not mention it.
        spare = sum({1 << member for cover in covers for member in members(cover.mask)}) & ~sum(found[0])
        left = []
        for fact, mask in zip(facts, found[0], strict=True):
            left.append(mask | candidates_of(literal for literal in fact.clause if literal > 0) & spare)
            spare &= ~left[-1]
        return Count(facts, tuple(left), tuple(covers))

    def open_case(self, choices: list[tuple[Fact, list[int]]]) -> None:
        def urgency(choice: tuple[Fact, list[int]]) -> tuple[bool, float]:
            fact, left = choice
            spells_node = isinstance(fact, Definition) and any(abs(part) > LAST_CANDIDATE for part in left)
            blame = self.weight / 20 + sum(self.blame[abs(part)] for part in left)
            return spells_node, blame / len(left) ** 2

        if not choices:
            raise DoesNotFollow
        literal = max(max(choices, key=urgency)[1], key=lambda part: self.blame[abs(part)])
        self.cases.append(len(self.trail))
        self.affirm(literal, None)

    def explain(self, broken: Fact | Count) -> Line:
        """The line for a contradiction: the goal if it needs no case, else one that rules a case out."""
        needed = {-literal for literal in _false_literals(broken)}
        depth = max((self.depth[literal] for literal in needed), default=0)
        pending = sum(self.depth[literal] == depth for literal in needed)
        clause, trail = [], []
        for literal in reversed(self.trail):
            if literal not in needed:
                continue
            self.blame[abs(literal)] += self.weight
            reason = self.reason[literal]
            if isinstance(reason, int):
                reason = exclusion(reason, -literal, self.variant)
            latest = self.depth[literal] == depth
            # Go back to the last point that all of this case's contradiction passes through.
            goes_back = not depth or isinstance(reason, Exclusion) or (latest and pending > 1)
            pending -= latest
            if reason is None or not goes_back:
                clause.append(-literal)
                continue
            trail.append((literal, reason))
            for cause in reason.clause:
                if cause != literal and -cause not in needed:
                    needed.add(-cause)
                    pending += self.depth[-cause] == depth
        return Line(tuple(clause) if depth else self.goal, tuple(reversed(trail)), broken)

    def learn(self, line: Line) -> None:
        """Close cases until the line forces its first literal."""
        depth = max((self.depth[-literal] for literal in line.clause[1:]), default=0)
        self.done = self.cases[depth]
        for literal in self.trail[self.done :]:
            del self.reason[literal]
        del self.trail[self.done :], self.cases[depth:]
        self.learned.add(line)
        self.affirm(line.clause[0], line)
        self.weight *= 1.05
        if self.weight > 1e50:
            self.blame = defaultdict(float, {key: value / self.weight for key, value in self.blame.items()})
            self.weight = 1.0


def _false_literals(broken: Fact | Count) -> Iterator[int]:
    if not isinstance(broken, Count):
        yield from broken.clause
        return
    for base, left in zip(broken.bases, broken.left, strict=True):
        yield from (literal for literal in base.clause if literal < 0 or not left >> literal - 1 & 1)
