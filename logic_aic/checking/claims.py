"""The status of a step's claims, and their faults."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise
from typing import Any

from logic_aic.checking.attempts import Attempt, attempt
from logic_aic.checking.judge_link import LinkJudge
from logic_aic.checking.judge_links import Unstated
from logic_aic.checking.options import Options
from logic_aic.checking.readings import Reading
from logic_aic.errors import Span
from logic_aic.logic.conclusions import conclude, entails
from logic_aic.logic.meaning import is_branch, meaning
from logic_aic.logic.solutions import statement
from logic_aic.model import problems
from logic_aic.model.problems import FalseClaim, Fault
from logic_aic.model.results import ClaimResult, Status
from logic_aic.model.steps import Body, Chain, Claim, Kraken, Pattern, is_settled
from logic_aic.sudoku.cells import column_of, row_of

_MOST_SUSPECTS = 6


def is_false(claim: Claim, judge: LinkJudge, options: Options) -> bool:
    if claim.placed and not claim.mask & judge.grid.live:
        return True
    return options.veto and judge.has_grid and judge.solutions.contradict(claim)


def false_claim(
    judge: LinkJudge, claims: Sequence[Claim], options: Options, instead: tuple[Claim, ...] = ()
) -> FalseClaim:
    solutions = judge.solutions
    solution = solutions.against(statement(claims[0])) if options.spoil else None
    return FalseClaim(claims[0].span, tuple(claims), solutions.is_unique, instead, solution or 0)


def claim_results(judge: LinkJudge, tried: Attempt, options: Options) -> tuple[ClaimResult, ...]:
    results = []
    for claim in judge.step.claims:
        reason = tried.consequences.reasons.get(claim, "")
        status: Status = "proved" if reason else "unproved"
        if is_settled(claim, judge.grid):
            status, reason = ("proved", "follow-up") if claim.placed else ("absent", "")
        elif is_false(claim, judge, options):
            status, reason = "false", ""
        results.append(ClaimResult(str(claim), status, reason, claim))
    return tuple(results)


def _by_span(claims: Sequence[ClaimResult], status: Status) -> dict[Span, list[Claim]]:
    grouped: dict[Span, list[Claim]] = {}
    for result in claims:
        if result.status == status:
            grouped.setdefault(result.written.span, []).append(result.written)
    return grouped


def claim_faults(
    judge: LinkJudge, tried: Attempt, claims: Sequence[ClaimResult], options: Options
) -> Iterator[Fault]:
    step, found = judge.step, tried.consequences
    is_sound = tried.is_sound
    instead = tuple(found.results) if is_sound else ()
    for wrong in _by_span(claims, "false").values():
        yield false_claim(judge, wrong, options, instead)
    bad = [claim for claim in found.results if options.veto and is_false(claim, judge, options)]
    if bad and not any(judged.deadly and judged.deadly.missing for judged in tried.links):
        yield problems.Internal(step.span, bad[0])
    if is_sound and (tried.unproved or step.restated):
        yield from _unproved(judge, tried, claims, options)
    yield from _already_true(judge, tried, claims, is_sound=is_sound)
    if is_sound and not (claims or found.results or step.restated):
        yield _fruitless(judge, tried)


def _fruitless(judge: LinkJudge, tried: Attempt) -> Fault:
    step = judge.step
    if not tried.links and not isinstance(step.body, Pattern):
        return problems.UnreadText(step.span)  # a lone node states something, and argues nothing
    typo = _weak_for_strong(judge, tried)
    return problems.IdleWeakLink(typo) if typo else problems.NoElimination(step.span)


def _unproved(
    judge: LinkJudge, tried: Attempt, claims: Sequence[ClaimResult], options: Options
) -> Iterator[Fault]:
    step, found, ends = judge.step, tried.consequences, tried.premises.ends
    kinds = [judged.kind for judged in tried.links] if ends else []
    repeated = next((kind for kind in ("weak", "strong") if (kind, kind) in pairwise(kinds)), "")
    shortfall = partial(problems.UnprovedClaim, ends=ends if found.links_ends else (), repeated=repeated)
    groups = _by_span(claims, "unproved")
    if groups and (typo := _weak_for_strong(judge, tried)):
        yield problems.WeakForStrong(typo, tuple(tried.unproved))
        return
    for span, unproved in groups.items():
        if tried.on_trust and not options.strict:
            yield problems.TakenOnTrust(span, tuple(unproved))
        else:
            is_pattern = isinstance(step.body, Pattern)
            yield shortfall(span, tuple(unproved), instead=tuple(found.results), is_pattern=is_pattern)
    for nodes in step.restated:
        clause = tuple(meaning(node, judge.grid.variant) for node in nodes)
        if not entails(tried.premises, clause, judge.grid):
            yield shortfall(nodes[0].span, (), clause)


def weak_links_in_a_row(judge: LinkJudge, tried: Attempt, chain: Chain) -> Iterator[Fault]:
    """The first place where they stand, in a chain that proves something all the same."""
    for node, before, after in zip(chain.nodes[1:], chain.links, chain.links[1:], strict=False):
        if before.kind == after.kind == "weak" and not is_branch(node):
            typo = _weak_for_strong(judge, tried)
            yield problems.NotAlternating(typo or node.span, is_strong=typo is not None)
            return


def _weak_for_strong(judge: LinkJudge, tried: Attempt) -> Span | None:
    """A link between weak ones that is written as weak too, where a strong one would make the step work."""
    suspects = _with_one_link_strong(tried.reading.body) if judge.has_grid else ()
    for span, body in islice(suspects, _MOST_SUSPECTS):
        other = attempt(judge, Reading(body), Unstated(), strict=False)
        if other.is_clean and other.consequences.results:
            return span
    return None


def _with_one_link_strong(body: Body) -> Iterator[tuple[Span, Body]]:
    if isinstance(body, Kraken):
        for at, branch in enumerate(body.branches):
            for span, other in _with_one_link_strong(branch):
                yield span, replace(body, branches=_replaced(body.branches, at, other))
    elif isinstance(body, Chain):
        # A loop's first and last links are tried as those of an open chain, which it may be meant as.
        kinds = ["weak", *(link.kind for link in body.links), "weak"]
        for at, link in enumerate(body.links):
            if "strong" not in kinds[at : at + 3]:
                yield link.span, Chain(body.nodes, _replaced(body.links, at, replace(link, kind="strong")))


def _replaced(items: tuple[Any, ...], at: int, item: object) -> tuple[Any, ...]:
    return (*items[:at], item, *items[at + 1 :])


def _already_true(
    judge: LinkJudge, tried: Attempt, claims: Sequence[ClaimResult], *, is_sound: bool
) -> Iterator[Fault]:
    settled = [
        replace(result, status="absent") for result in claims if is_settled(result.written, judge.grid)
    ]
    if not settled:
        return
    is_idle = is_sound and len(settled) == len(claims) and not _would_prove_some(judge, tried)
    found = tried.consequences
    for span, gone in _by_span(settled, "absent").items():
        near = [r for r in found.results if r not in found.reasons and any(is_near(r, c) for c in gone)]
        if is_idle or not gone[0].placed:
            yield (problems.IdleClaim if is_idle else problems.AbsentClaim)(
                span, tuple(gone), tuple(near[:3])
            )


def _would_prove_some(judge: LinkJudge, tried: Attempt) -> bool:
    """Whether the step would prove one of its claims if the grid did not show them all."""
    step, grid = judge.step, judge.grid
    if isinstance(step.body, Pattern) and (tried.on_trust or any(claim.placed for claim in step.claims)):
        return True
    restored = replace(grid, live=grid.live | judge.targets)
    return bool(conclude(tried.premises, step.claims, restored).reasons)


def is_near(first: Claim, second: Claim) -> bool:
    """Whether one slip of the finger, or rows for columns, turns one into the other."""
    a, b = ((claim.digit, row_of(claim.cells[0]), column_of(claim.cells[0])) for claim in (first, second))
    is_close = sum(x != y for x, y in zip(a, b, strict=True)) == 1 or a == (b[0], b[2], b[1])
    return is_close and first.placed == second.placed


def outcome(claims: Sequence[ClaimResult], results: Sequence[Claim], options: Options) -> list[Claim]:
    """What a step does to the grid: its claims, except false ones; or, if it makes none, what it proves."""
    kept = ("proved", "unproved") if options.veto else ("proved",)
    return [result.written for result in claims if result.status in kept] if claims else list(results)
