"""The status of a step's claims and of its finish, and the problems that they raise."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise

from logic_aic.checking.attempts import Attempt, is_settled
from logic_aic.checking.judge_link import LinkJudge
from logic_aic.checking.options import Options
from logic_aic.errors import Span
from logic_aic.logic.conclusions import applied, conclude, entails
from logic_aic.logic.meaning import meaning
from logic_aic.logic.solutions import solutions_of, statement
from logic_aic.model.problems import (
    AbsentClaim,
    FalseClaim,
    Fault,
    IdleClaim,
    Internal,
    NoElimination,
    SkippedText,
    TakenOnTrust,
    UnprovedClaim,
    WrongFallout,
    WrongFinish,
)
from logic_aic.model.results import ClaimResult, FinishResult, Status
from logic_aic.model.steps import Claim, Pattern, Step
from logic_aic.sudoku.basics import after_basics, after_singles
from logic_aic.sudoku.cells import column_of, row_of
from logic_aic.sudoku.grid import Grid


def is_false(claim: Claim, judge: LinkJudge, options: Options) -> bool:
    if claim.placed and not claim.mask & judge.grid.live:
        return True
    return (
        options.veto and judge.has_grid and solutions_of(judge.origin).against(statement(claim)) is not None
    )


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
    is_sound = all(judged.holds for judged in tried.links) and all(f.weight != "error" for f in tried.faults)
    instead = tuple(found.results) if is_sound else ()
    for span, wrong in _by_span(claims, "false").items():
        solutions = solutions_of(judge.origin)
        solution = solutions.against(statement(wrong[0])) if options.spoil else 0
        yield FalseClaim(span, tuple(wrong), solutions.is_unique, instead, solution or 0)
    if options.veto and not any(judged.deadly and judged.deadly.missing for judged in tried.links):
        bad = (claim for claim in found.results if is_false(claim, judge, options))
        yield from (Internal(step.span, claim) for claim in islice(bad, 1))
    if is_sound:
        yield from _unproved(judge, tried, claims, options)
    yield from _already_true(judge, tried, claims, is_sound=is_sound)
    if is_sound and not (claims or found.results or step.restated):
        yield NoElimination(step.span)


def _unproved(
    judge: LinkJudge, tried: Attempt, claims: Sequence[ClaimResult], options: Options
) -> Iterator[Fault]:
    step, found, ends = judge.step, tried.consequences, tried.premises.ends
    kinds = [judged.kind for judged in tried.links] if ends else []
    repeated = next((kind for kind in ("weak", "strong") if (kind, kind) in pairwise(kinds)), "")
    shortfall = partial(UnprovedClaim, ends=ends if found.links_ends else (), repeated=repeated)
    for span, unproved in _by_span(claims, "unproved").items():
        if tried.on_trust and not options.strict:
            yield TakenOnTrust(span, tuple(unproved))
        else:
            is_pattern = isinstance(step.body, Pattern)
            yield shortfall(span, tuple(unproved), instead=tuple(found.results), is_pattern=is_pattern)
    for nodes in step.restated:
        clause = tuple(meaning(node, judge.grid.variant) for node in nodes)
        if not entails(tried.premises, clause, judge.grid):
            yield shortfall(nodes[0].span, (), clause)


def _already_true(
    judge: LinkJudge, tried: Attempt, claims: Sequence[ClaimResult], *, is_sound: bool
) -> Iterator[Fault]:
    settled = [
        replace(result, status="absent") for result in claims if is_settled(result.written, judge.grid)
    ]
    is_idle = is_sound and len(settled) == len(claims) > 0 and not _would_prove_some(judge, tried)
    found = tried.consequences
    for span, gone in _by_span(settled, "absent").items():
        near = [r for r in found.results if r not in found.reasons and any(_is_near(r, c) for c in gone)]
        if is_idle or not gone[0].placed:
            yield (IdleClaim if is_idle else AbsentClaim)(span, tuple(gone), tuple(near[:3]))


def _would_prove_some(judge: LinkJudge, tried: Attempt) -> bool:
    """Whether the step would prove one of its claims if the grid did not show them all."""
    step, grid = judge.step, judge.grid
    if isinstance(step.body, Pattern) and (tried.on_trust or any(claim.placed for claim in step.claims)):
        return True
    restored = replace(grid, live=grid.live | judge.targets)
    return bool(conclude(tried.premises, step.claims, restored).reasons)


def _is_near(first: Claim, second: Claim) -> bool:
    """Whether one slip of the finger, or rows for columns, turns one into the other."""
    a, b = ((claim.digit, row_of(claim.cells[0]), column_of(claim.cells[0])) for claim in (first, second))
    is_close = sum(x != y for x, y in zip(a, b, strict=True)) == 1 or a == (b[0], b[2], b[1])
    return is_close and first.placed == second.placed


def outcome(claims: Sequence[ClaimResult], results: Sequence[Claim], options: Options) -> list[Claim]:
    """What a step does to the grid: its claims, except false ones; or, if it makes none, what it proves."""
    kept = ("proved", "unproved") if options.veto else ("proved",)
    return [result.written for result in claims if result.status in kept] if claims else list(results)


def _is_shown(claim: Claim, grid: Grid) -> bool:
    """The grid shows it, or some house has the digit only in the claim's group of cells."""
    places = claim.mask & grid.live if claim.placed else 0
    truths = grid.variant.truths_of[places.bit_length() - 1] if places else ()
    return is_settled(claim, grid) or any(not truth.mask & grid.live & ~places for truth in truths)


def aftermath(
    judge: LinkJudge, claims: Sequence[ClaimResult], results: Sequence[Claim], options: Options
) -> tuple[FinishResult | None, list[Fault]]:
    """Check what the text says happens next: its fallout and its finish."""
    step: Step = judge.step
    problems: list[Fault] = [SkippedText(span) for span in step.skipped]
    if not judge.has_grid or not (step.finish or step.fallout):
        return step.finish and FinishResult(step.finish, None), problems
    after = applied(judge.grid, outcome(claims, results, options))
    by_singles = after_singles(after)
    by_basics = by_singles if by_singles.is_finished() else after_basics(by_singles)
    for claim in step.fallout:
        if not _is_shown(claim, by_basics) and not any(str(claim) == str(result) for result in results):
            problems.append(WrongFallout(claim.span, claim, is_false(claim, judge, options)))
    if step.finish is None:
        return None, problems
    end = by_singles if step.finish == "singles" else by_basics
    if not end.is_finished():
        left = 81 - end.solved().bit_count()
        problems.append(WrongFinish(step.finish_span, step.finish, left, by_basics.is_finished()))
    return FinishResult(step.finish, end.is_finished()), problems
