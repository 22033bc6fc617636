"""Forcing nets: suppose the opposite, follow singles to a contradiction, and keep what was needed.

Where singles do not reach one, further suppositions are refuted under the first, as deep as it takes.
Basics must have run out on the grid.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import prod
from typing import NamedTuple

from logic_aic.errors import InputError
from logic_aic.model.steps import Chain, Claim, Compound, Contradiction, Link, Net, Node, Step, Term, claim_on
from logic_aic.search.moves import term
from logic_aic.sudoku.cells import Candidate, Mask, members, union
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth

MAX_CASES = 5_000  # suppositions tried in depth for one net
_IMPLIES = Link("implies")


@dataclass(eq=False, slots=True)
class _Fact:
    """A statement that is supposed, or else forced by a truth or by the refutation of its opposite."""

    node: Mask
    holds: bool
    removed: Mask  # what it removes that was still there
    truth: Truth | None = None
    because: "_Refutation | None" = None


class _Refutation(NamedTuple):
    supposed: _Fact
    facts: list[_Fact]  # those that it derives and needs, in order
    emptied: Truth
    rests_on: Mask  # the removals made before the supposition that it needs
    size: int


@dataclass(slots=True)
class _Trial:
    """A supposition, and what follows from it by singles."""

    grid: Grid  # before any supposition
    live: Mask
    placed: Mask
    facts: list[_Fact] = field(default_factory=list)
    emptied: Truth | None = None

    def supposing(self, node: Mask, holds: bool = True) -> "_Trial":
        trial = _Trial(self.grid, self.live, self.placed)
        trial.learn(node, holds)
        return trial

    def learn(self, node: Mask, holds: bool, because: _Refutation | None = None) -> None:
        """Take in a statement and follow it, breadth first, so that contradictions come early."""
        conflicts, truths_of = self.grid.variant.conflicts, self.grid.variant.truths_of
        live, placed, facts = self.live, self.placed | (node if holds else 0), self.facts
        removed = live & (conflicts[node.bit_length() - 1] if holds else node)
        facts.append(_Fact(node, holds, removed, because=because))
        live ^= removed
        queue = [removed]
        for gone in queue:
            for member in members(gone):
                for truth in truths_of[member]:
                    left = truth.mask & live
                    if not left:
                        self.emptied = truth
                        return
                    if left.bit_count() == 1 and not left & placed:
                        removed = live & conflicts[left.bit_length() - 1]
                        live, placed = live ^ removed, placed | left
                        facts.append(_Fact(left, True, removed, truth))
                        queue.append(removed)
        self.live, self.placed = live, placed

    def refutation(self) -> _Refutation:
        """The facts that the contradiction needs."""
        assert self.emptied is not None
        start = self.grid.live
        wanted, kept, size = self.emptied.mask & start, [], 2
        for fact in reversed(self.facts[1:]):
            if fact.removed & wanted:
                kept.append(fact)
                wanted &= ~fact.removed
                if fact.because:
                    wanted, size = wanted | fact.because.rests_on, size + fact.because.size
                elif fact.truth:
                    wanted |= fact.truth.mask & start & ~fact.node
        supposed = self.facts[0]
        return _Refutation(supposed, kept[::-1], self.emptied, wanted & ~supposed.removed, size + len(kept))

    def narrowest(self) -> list[Mask]:
        """The open truths with fewest candidates."""
        open_truths = {t.mask & self.live for t in self.grid.variant.truths if not t.mask & self.placed}
        fewest = min((left.bit_count() for left in open_truths), default=0)
        return sorted(left for left in open_truths if left.bit_count() == fewest)


class _Search:
    def __init__(self, grid: Grid) -> None:
        self.cases = 0
        self.start = _Trial(grid, grid.live, grid.solved())

    def deepen(self, trial: _Trial) -> _Refutation | None:
        """Refute a trial by refuting cases within it. None if it leads to a solution."""
        while trial.emptied is None:
            self.cases += 1
            if self.cases > MAX_CASES:
                raise InputError("limit", f"the search for a net gave up at its limit of {MAX_CASES:,} cases")
            if not (choices := trial.narrowest()):
                return None
            case = _best_case(trial, choices)
            if (refuted := self.deepen(case)) is None:
                return None
            trial.learn(refuted.supposed.node, False, refuted)
        return trial.refutation()


def _best_case(trial: _Trial, choices: list[Mask]) -> _Trial:
    """A case of a narrow truth: one that fails at once if there is any, else of the truth whose
    cases all get furthest."""
    heads = dict.fromkeys(member for left in choices for member in members(left))
    tried = {member: trial.supposing(1 << member) for member in heads}

    def promise(left: Mask) -> tuple[int, int]:
        cases = [tried[member] for member in members(left)]
        failing = [case.refutation().size for case in cases if case.emptied]
        product = prod((trial.live ^ case.live).bit_count() for case in cases if not case.emptied)
        return len(failing), product // sum(failing, 1) if len(failing) < len(cases) else -sum(failing)

    cases = [tried[member] for member in members(max(choices, key=promise))]
    return min(cases, key=lambda case: (case.emptied is None, case.live.bit_count()))


def net_for(grid: Grid, claim: Claim) -> Step | None:
    """A net that refutes the opposite of the claim. None if a solution has the opposite."""
    search = _Search(grid)
    refuted = search.deepen(search.start.supposing(claim.mask, not claim.placed))
    return refuted and _step(refuted, claim)


def smallest_net(grid: Grid, false: Mask) -> tuple[Candidate, Step]:
    """A small net against one of some candidates, all of which are known to be false."""
    search = _Search(grid)
    trials = [search.start.supposing(1 << member) for member in members(false)]
    found = [trial.refutation() for trial in trials if trial.emptied]
    if not found:
        # Nested cases are dear, so spend them where a removal forces something.
        narrow = union(search.start.narrowest())
        trials.sort(key=lambda trial: (not trial.facts[0].node & narrow, trial.live.bit_count()))
        found = [refuted for trial in trials[:3] if (refuted := _Search(grid).deepen(trial))]
    best = min(found, key=lambda refuted: refuted.size)
    member = best.supposed.node.bit_length() - 1
    return member, _step(best, claim_on(member))


def _step(refuted: _Refutation, claim: Claim) -> Step:
    return Step(Net(tuple(_lines(refuted, ()))), (claim,), notation="forcing")


def _statement(fact: _Fact) -> Term:
    return term(fact.node) if fact.holds else replace(term(fact.node), negated=True)


def _lines(refuted: _Refutation, outer: tuple[Term, ...]) -> Iterator[Chain]:
    """The lines of a refutation. A line stops where a nested case begins, and goes on after it."""
    supposed = (*outer, _statement(refuted.supposed))
    head: Node = Compound("&", supposed) if outer else supposed[0]
    nodes = [head]
    for fact in refuted.facts:
        if fact.because:
            if len(nodes) > 1:
                yield Chain(tuple(nodes), (_IMPLIES,) * (len(nodes) - 1))
            yield from _lines(fact.because, supposed)
            nodes = [head]
        nodes.append(_statement(fact))
    links = (*(_IMPLIES,) * (len(nodes) - 1), Link("implies", truths=(refuted.emptied.name,)))
    yield Chain((*nodes, Contradiction()), links)
