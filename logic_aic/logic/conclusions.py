"""What follows from the links that hold: from their clauses and the exclusions, and from nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from logic_aic.logic.oracle import Oracle
from logic_aic.logic.solutions import statement
from logic_aic.model.argument import Argument, Lemma
from logic_aic.model.propositions import Clause, Proposition, Some, any_of, negate
from logic_aic.model.steps import Claim, claim_on
from logic_aic.sudoku.basics import BasicStep, after_singles, find_basics
from logic_aic.sudoku.cells import Mask, members
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth


class Premises(NamedTuple):
    lemmas: tuple[Lemma, ...]
    ends: Clause = ()  # the link between the two ends, if the lemmas give it
    truths: tuple[Truth, ...] = ()  # a loop's or a pattern's
    reason: str = "sub-chain"  # what to call a claim that needs more than the ends
    lists_all: bool = False  # list all that follows, and not only what follows from the ends

    @property
    def clauses(self) -> list[Clause]:
        return [lemma.clause for lemma in self.lemmas] + [(Some(truth.mask),) for truth in self.truths]


@dataclass(eq=False, slots=True)
class Consequences:
    reasons: dict[Claim, str] = field(default_factory=dict)  # the claims that are proved
    results: list[Claim] = field(default_factory=list)  # claimed or not
    arguments: list[Argument] = field(default_factory=list)
    links_ends: bool = False

    def lacks(self, claims: Sequence[Claim]) -> bool:
        return any(claim not in self.reasons for claim in claims)

    def add(self, claim: Claim, reason: str, argument: Argument | None = None) -> None:
        self.reasons[claim] = reason
        if (result := Claim(claim.digit, claim.cells, claim.placed)) not in self.results:
            self.results.append(result)
        if argument:
            self.arguments.append(argument)


def claims_of(mask: Mask, *, placed: bool = False) -> list[Claim]:
    return [claim_on(member, placed) for member in members(mask)]


def applied(grid: Grid, claims: Sequence[Claim]) -> Grid:
    """The grid after the claims. A digit placed in a group changes nothing."""
    live = grid.live
    for claim in claims:
        if not claim.placed:
            live &= ~claim.mask
        elif len(claim.cells) == 1:
            live &= grid.variant.spared[claim.mask.bit_length() - 1]
    return grid if live == grid.live else Grid(live, grid.variant, grid.givens)


def exclude_each_other(first: Proposition, second: Proposition, grid: Grid) -> bool:
    if isinstance(first, Some) and isinstance(second, Some):
        return not second.mask & grid.live & ~grid.variant.excluded_by_each(first.mask & grid.live)
    with Oracle(grid, [(first,), (second,)]) as oracle:
        return oracle.refutes()


def entails(premises: Premises, clause: Clause, grid: Grid) -> bool:
    with Oracle(grid, [*premises.clauses, *((negate(part),) for part in clause)]) as oracle:
        return oracle.refutes()


def conclude(premises: Premises, claims: Sequence[Claim], grid: Grid) -> Consequences:
    """Which of the claims follow, why, and what else does."""
    found = _by_ends_alone(premises, claims, grid) or _by_oracle(premises, claims, grid)
    if found.results or premises.lemmas:
        names = tuple(truth.name for truth in premises.truths)
        found.arguments.append(Argument(tuple(found.results), premises.lemmas, names))
    return found


def _by_ends_alone(premises: Premises, claims: Sequence[Claim], grid: Grid) -> Consequences | None:
    """The usual case, without the oracle: links that alternate, and claims that both ends give."""
    clauses = [lemma.clause for lemma in premises.lemmas]
    if premises.lists_all or set(map(len, clauses)) != {2}:
        return None
    ends = (clauses[0][0], clauses[-1][1])
    if ends != premises.ends or [a[1] for a in clauses[:-1]] != [negate(b[0]) for b in clauses[1:]]:
        return None
    either = any_of(ends)
    if not isinstance(either, Some) or not (live := either.mask & grid.live):
        return None
    placed = live & ~grid.solved() if live.bit_count() == 1 else 0
    removed = grid.variant.excluded_by_each(live) & grid.live
    if any(claim.mask & ~(placed if claim.placed else removed) for claim in claims):
        return None
    results = claims_of(placed, placed=True) + claims_of(removed)
    return Consequences(dict.fromkeys(claims, "ends"), results, links_ends=True)


def _by_oracle(premises: Premises, claims: Sequence[Claim], grid: Grid) -> Consequences:
    found = Consequences()
    with Oracle(grid) as oracle:
        everything = oracle.switch(*premises.clauses)
        if oracle.refutes([everything]):
            return found  # Links that were only assumed contradict each other, and so show nothing.
        ways = [(everything, premises.reason)]
        denials = [oracle.literal(negate(end)) for end in premises.ends]
        if denials and oracle.refutes([everything, *denials]):
            ways.insert(0, (oracle.switch(premises.ends), "ends"))
            found.links_ends = True
        if premises.lists_all or found.links_ends:
            false, true = oracle.forced([everything if premises.lists_all else ways[0][0]])
            found.results = claims_of(true & ~grid.solved(), placed=True) + claims_of(false)
        for claim in claims:
            denial = oracle.literal(negate(statement(claim)))
            if reason := next((reason for switch, reason in ways if oracle.refutes([switch, denial])), None):
                found.add(claim, reason)
    return found


def follow_up(found: Consequences, claims: Sequence[Claim], grid: Grid) -> None:
    """Add the singles that the proved removals leave; after a further arrow, a basic step or any singles."""
    for stage in sorted({claim.stage for claim in claims if claim not in found.reasons}):
        after = applied(grid, found.results)
        gone = grid.live & ~after.live
        if not gone:
            return
        steps = list(find_basics(after)) if stage else []
        reached = after_singles(after).solved() if stage else 0
        waiting = [claim for claim in claims if claim.stage == stage and claim not in found.reasons]
        by_singles = []
        for claim in waiting:
            truths = _single(claim, after, gone) if claim.placed else _removal(claim, steps, gone)
            if truths is not None and (claim.placed or stage):
                found.add(claim, "follow-up", Argument((claim,), truths=tuple(t.name for t in truths)))
            elif claim.placed and claim.mask & reached:
                by_singles.append(claim)
        for claim in by_singles:
            found.add(claim, "follow-up", Argument((claim,), by_basics=True))


def _single(claim: Claim, after: Grid, gone: Mask) -> tuple[Truth] | None:
    """A truth that has lost a candidate, and has only the claim left."""
    truths = after.variant.truths_of[claim.mask.bit_length() - 1] if len(claim.cells) == 1 else ()
    return next(((t,) for t in truths if t.mask & after.live == claim.mask and t.mask & gone), None)


def _removal(claim: Claim, steps: Sequence[BasicStep], gone: Mask) -> tuple[Truth, ...] | None:
    return () if claim.mask & gone else next((s.truths for s in steps if s.removed & claim.mask), None)
