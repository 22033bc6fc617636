"""One attempt at a step: one reading on one state, as far as what it proves."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from logic_aic.checking.judge_link import JudgedLink, LinkJudge
from logic_aic.checking.judge_links import LinkWalk, Unstated
from logic_aic.checking.readings import Reading
from logic_aic.logic.conclusions import (
    Consequences,
    Premises,
    applied,
    conclude,
    exclude_each_other,
    follow_up,
)
from logic_aic.logic.meaning import LEFT, RIGHT, is_branch, meaning, named_cells
from logic_aic.logic.solutions import statement
from logic_aic.model.argument import Lemma
from logic_aic.model.problems import AssumedClaim, Fault, has_error
from logic_aic.model.propositions import Clause, Some, negate
from logic_aic.model.steps import Body, Chain, Claim, Kraken, Net, Parallel, is_settled
from logic_aic.model.walk import terms_of
from logic_aic.sudoku.cells import Mask, mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth


@dataclass(eq=False, slots=True)
class Attempt:
    reading: Reading
    links: list[JudgedLink]
    premises: Premises
    consequences: Consequences
    unproved: list[Claim]  # of the claims that are not already true
    faults: list[Fault] = field(default_factory=list)  # other than those of its links and claims
    on_trust: bool = False  # it gives no argument that can be checked, so a true claim is only conditional
    technique: str | None = None  # if the text's own name is to be kept
    links_hold: bool = field(init=False)

    def __post_init__(self) -> None:
        self.links_hold = all(judged.holds for judged in self.links)

    @property
    def is_sound(self) -> bool:
        """Its argument has no fault, whatever it claims."""
        return self.links_hold and not has_error(self.faults)

    @property
    def holds(self) -> bool:
        return self.is_sound and not self.unproved

    @property
    def assumes_uniqueness(self) -> bool:
        lemmas = [lemma for argument in self.consequences.arguments for lemma in argument.lemmas]
        return any(map(attrgetter("deadly"), (*self.links, *lemmas)))

    @property
    def is_clean(self) -> bool:
        return self.holds and not [
            one for one in self.links if one.foregone is not None or one.answer.is_compressed
        ]


def open_claims(judge: LinkJudge) -> list[Claim]:
    return [claim for claim in judge.step.claims if not is_settled(claim, judge.grid)]


def attempt(judge: LinkJudge, reading: Reading, unstated: Unstated, *, strict: bool) -> Attempt:
    """Judge the links of a chain, kraken or net."""
    walk = LinkWalk(judge, reading.body, unstated, strict=strict)
    premises = _premises(judge, walk.body, walk.links, tuple(walk.lemmas))
    return concluded(judge, reading._replace(body=walk.body), walk.links, premises)


def concluded(judge: LinkJudge, reading: Reading, links: list[JudgedLink], premises: Premises) -> Attempt:
    """What follows from the premises, and the follow-ups of that."""
    grid, claims = judge.grid, open_claims(judge)
    found = conclude(premises, claims, grid)
    faults = [] if judge.has_grid else _assumed(reading.body, claims, found, premises, grid)
    follow_up(found, claims, grid)
    if judge.has_grid and not premises.lists_all and not premises.ends and found.lacks(claims):
        # A net or a pattern lists only what it claims, but a follow-up may rest on anything that it proves.
        wider = conclude(premises._replace(lists_all=True), claims, grid)
        follow_up(wider, claims, grid)
        found = found if wider.lacks(claims) else wider
    unproved = [claim for claim in claims if claim not in found.reasons]
    if claims and not unproved:
        links = [judged for judged in links if judged.holds or not judged.is_optional]
    tried = Attempt(reading, links, premises, found, unproved, faults)
    if not tried.links_hold:
        found.results = [Claim(claim.digit, claim.cells, claim.placed) for claim in found.reasons]
    return tried


def _premises(judge: LinkJudge, body: Body, links: list[JudgedLink], lemmas: tuple[Lemma, ...]) -> Premises:
    grid = judge.grid
    if isinstance(body, Chain) and body.links:
        ends = _ends(body, grid)
        if (body.is_loop or _closes(body, ends, grid)) and _is_whole(links):
            if _is_broken(body):
                return Premises(lemmas, ends, lists_all=True)
            return Premises(lemmas, ends, _loop_truths(links, grid), "loop", lists_all=True)
        is_nested = len(links) > len(body.links)
        return Premises(lemmas, ends, reason="net" if is_nested else "sub-chain", lists_all=is_nested)
    is_blossom = isinstance(body, Kraken) and judge.step.called_loop
    if (is_blossom or (isinstance(body, Parallel) and _is_ring(body))) and _is_whole(links):
        return Premises(lemmas, truths=_loop_truths(links, grid), reason="loop", lists_all=True)
    return Premises(lemmas, reason="net", lists_all=not (isinstance(body, Net) and open_claims(judge)))


def _is_whole(links: list[JudgedLink]) -> bool:
    return all(judged.lemma for judged in links)


def _ends(chain: Chain, grid: Grid) -> Clause:
    """The link between a chain's two ends, if it alternates."""
    first, last = meaning(chain.nodes[0], grid.variant, RIGHT), meaning(chain.nodes[-1], grid.variant, LEFT)
    opening, closing = chain.links[0].kind, chain.links[len(chain.nodes) - 2].kind
    return first if opening == "strong" else negate(first), negate(last) if closing == "weak" else last


def _closes(chain: Chain, ends: Clause, grid: Grid) -> bool:
    return chain.links[0].kind == chain.links[-1].kind == "strong" and exclude_each_other(
        ends[0], ends[1], grid
    )


def _is_broken(loop: Chain) -> bool:
    """A node between two weak links carries nothing round, so the loop locks nothing."""
    kinds = [link.kind for link in loop.links] + ["weak"] * (not loop.is_loop)
    return any(kinds[at - 1] == kinds[at] == "weak" and not is_branch(n) for at, n in enumerate(loop.nodes))


def _is_ring(body: Parallel) -> bool:
    ends = [{getattr(chain.nodes[end], "cells", None) for end in (0, -1)} for chain in body.chains]
    digits = [{term.digits for term in terms_of(chain)} for chain in body.chains]
    return len(ends) == 2 and ends[0] == ends[1] and any(len(used) > 1 for used in digits)


def _loop_truths(links: Sequence[JudgedLink], grid: Grid) -> tuple[Truth, ...]:
    """The truths within each strong link's cells. Cells strewn over several houses would buy too many."""
    truths: list[Truth] = []
    for judged in links:
        if judged.kind == "cases":
            truths += judged.answer.truths
        elif judged.kind == "strong" and not judged.answer.facts:
            truths += judged.answer.truths
            areas = [
                judged.question.cells,
                *(mask_of(named_cells(node, grid.variant)) for node in judged.nodes),
            ]
            for area in dict.fromkeys(areas):
                if grid.variant.house_holding(area):
                    truths += grid.truths_within(area)
    return tuple({truth.name: truth for truth in truths}.values())


def _within_reach(body: Body, claim: Claim, premises: Premises, grid: Grid) -> bool:
    """With no grid, a group or a set may have its digit only in those of its cells that see the target."""
    seen = grid.variant.conflicts[claim.mask.bit_length() - 1]
    groups = [term for term in terms_of(body) if len(term.cells) > 1]
    masks = [mask_of(term.cells, (claim.digit,)) for term in groups]
    masks += [mask_of(term.cells, term.digits) for term in groups if len(term.digits) == 1]
    near = [mask for mask in masks if mask & seen and not mask & claim.mask]
    granted = tuple(Lemma((negate(Some(mask)), statement(claim))) for mask in near)
    widened = premises._replace(lemmas=premises.lemmas + granted)
    return bool(near) and (premises.reason == "loop" or bool(conclude(widened, [claim], grid).reasons))


def _assumed(
    body: Body, claims: Sequence[Claim], found: Consequences, premises: Premises, grid: Grid
) -> list[Fault]:
    """With no grid, grant the claims that some grid would let the step prove."""
    faults: list[Fault] = []
    for claim in [claim for claim in claims if claim not in found.reasons and not claim.placed][:50]:
        if _within_reach(body, claim, premises, grid):
            faults.append(AssumedClaim(claim.span, claim, is_follow_up=False))
            found.add(claim, premises.reason)
    gone = grid.live & ~applied(grid, found.results).live
    for claim in claims if gone else ():
        if claim not in found.reasons and _may_follow_up(claim, gone, grid):
            faults.append(AssumedClaim(claim.span, claim, is_follow_up=True))
            found.add(claim, "follow-up")
    return faults


def _may_follow_up(claim: Claim, gone: Mask, grid: Grid) -> bool:
    """A single beside a proved removal; or, after a further arrow, anything that it does not rule out."""
    if not claim.placed:
        return claim.stage > 0
    is_beside = grid.variant.conflicts[claim.mask.bit_length() - 1] & gone
    return len(claim.cells) == 1 and not claim.mask & gone and bool(is_beside or claim.stage)
