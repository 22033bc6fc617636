"""The short reasons that a player gives for a step's results: a choice of ends, or a count."""

from collections import defaultdict, deque
from collections.abc import Sequence
from typing import NamedTuple

from logic_aic.logic.meaning import is_out_of_reach, ruled_out
from logic_aic.model.propositions import Not, Proposition, negate
from logic_aic.model.steps import Claim
from logic_aic.proof.counting import find_mixed, find_regular
from logic_aic.proof.model import Link, ProofStep, TruthFact, candidates_of
from logic_aic.sudoku.cells import Mask
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth


class Either(NamedTuple):
    """These links make one of the ends true."""

    ends: tuple[Proposition, ...]
    links: frozenset[Link]

    def shows(self, claim: Claim, grid: Grid) -> bool:
        return all(settles(end, claim, grid) for end in self.ends)


class Locked(NamedTuple):
    """Truths that share no candidate fill as many covers, which then have room for nothing else."""

    truths: tuple[Truth, ...]
    covers: tuple[Truth, ...]

    def shows(self, claim: Claim, grid: Grid) -> bool:
        is_covered = any(not claim.mask & ~cover.mask for cover in self.covers)
        return is_covered and not claim.placed and not any(claim.mask & truth.mask for truth in self.truths)


def outline(step: ProofStep) -> dict[Either | Locked | None, list[Claim]]:
    """The results by their reason. Those under None have no short one."""
    reasons: dict[Either | Locked | None, list[Claim]] = {}
    links = _Links(step.links, step.grid)
    for claim in step.results:
        known = (reason for reason in reasons if reason and reason.shows(claim, step.grid))
        reasons.setdefault(next(known, None) or links.either(claim) or _locked(claim, step), []).append(claim)
    return reasons


def settles(said: Proposition, claim: Claim, grid: Grid) -> bool:
    """Whether the claim follows at sight from what is said."""
    if claim.placed:
        return is_out_of_reach(said, grid.live & ~claim.mask)
    return not claim.mask & ~ruled_out(said, grid)


def _plainness(link: Link) -> tuple[bool, int]:
    """What is shown outright comes first, and then a kraken's cases, which offer most."""
    return len(link.clause) > 1, -sum(not isinstance(part, Not) for part in link.clause)


class _Links:
    def __init__(self, links: Sequence[Link], grid: Grid) -> None:
        self.grid = grid
        self.splits = sorted(links, key=_plainness)
        self.waiting_for: defaultdict[Proposition, list[Link]] = defaultdict(list)
        for link in links:
            for part in link.clause:
                self.waiting_for[negate(part)].append(link)

    def either(self, claim: Claim) -> Either | None:
        """A link each of whose sides leads, along the others, to an end that settles the claim."""
        for split in self.splits:
            ways = []
            for case in split.clause:
                if (way := self.way(case, claim)) is None:
                    break
                ways.append(way)
            else:
                ends = dict.fromkeys(end for end, _ in ways)
                return Either(tuple(ends), frozenset([split]).union(*(links for _, links in ways)))
        return None

    def way(self, start: Proposition, claim: Claim) -> tuple[Proposition, frozenset[Link]] | None:
        """The nearest such end, and the links that lead to it."""
        reached: dict[Proposition, frozenset[Link]] = {start: frozenset()}
        queue = deque([start])
        while queue:
            said = queue.popleft()
            if settles(said, claim, self.grid):
                return said, reached[said]
            for link in self.waiting_for[said]:
                left = [part for part in link.clause if negate(part) not in reached]
                if len(left) == 1 and left[0] not in reached:
                    causes = (reached[negate(part)] for part in link.clause if part != left[0])
                    reached[left[0]] = frozenset([link]).union(*causes)
                    queue.append(left[0])
        return None


def _locked(claim: Claim, step: ProofStep) -> Locked | None:
    """With the target as one base more, the claim's truths would overfill their covers."""
    facts = [fact for fact in step.results[claim].cited if isinstance(fact, TruthFact)]
    truths: dict[Mask, Truth] = {candidates_of(fact.clause): fact.truth for fact in facts}
    bases, variant = [*truths, claim.mask], step.grid.variant
    if claim.placed or claim.mask in truths:
        return None
    found = find_regular(bases, variant) or find_mixed(bases, variant)
    if found is None or claim.mask not in found[0]:
        return None
    return Locked(tuple(sorted(truths[mask] for mask in found[0] if mask in truths)), tuple(found[1]))
