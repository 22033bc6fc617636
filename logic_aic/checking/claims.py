"""The status of a step's claims and of its finish, and the problems that they raise."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from logic_aic.checking.attempts import Attempt, is_settled
from logic_aic.checking.judge_link import LinkJudge
from logic_aic.checking.options import Options
from logic_aic.errors import Span
from logic_aic.logic.conclusions import applied, conclude, entails
from logic_aic.logic.meaning import meaning
from logic_aic.logic.phrases import listed, say, spell
from logic_aic.logic.solutions import solutions_of, statement
from logic_aic.model.results import ClaimResult, FinishResult, Problem, Status
from logic_aic.model.steps import Claim, Pattern, Step
from logic_aic.sudoku.basics import after_basics, after_singles
from logic_aic.sudoku.cells import cells_name, column_of, digits_in, mask_of, row_of
from logic_aic.sudoku.grid import Grid


def is_false(claim: Claim, bench: LinkJudge, options: Options) -> bool:
    if claim.placed and not claim.mask & bench.grid.live:
        return True
    return (
        options.veto and bench.has_grid and solutions_of(bench.origin).against(statement(claim)) is not None
    )


def claim_results(bench: LinkJudge, tried: Attempt, options: Options) -> tuple[ClaimResult, ...]:
    results = []
    for claim in bench.step.claims:
        reason = tried.consequences.reasons.get(claim, "")
        status: Status = "proved" if reason else "unproved"
        if is_settled(claim, bench.grid):
            status, reason = ("proved", "follow-up") if claim.placed else ("absent", "")
        elif is_false(claim, bench, options):
            status, reason = "false", ""
        results.append(ClaimResult(str(claim), status, reason, claim))
    return tuple(results)


def _by_span(claims: Sequence[ClaimResult], status: Status) -> dict[Span, list[Claim]]:
    grouped: dict[Span, list[Claim]] = {}
    for result in claims:
        if result.status == status:
            grouped.setdefault(result.written.span, []).append(result.written)
    return grouped


def claim_problems(
    bench: LinkJudge, tried: Attempt, claims: Sequence[ClaimResult], options: Options
) -> Iterator[Problem]:
    step, found = bench.step, tried.consequences
    links_hold = all(finding.holds for finding in tried.findings)
    instead = f"it does prove {listed(found.results[:6])}" if found.results else ""
    for span, wrong in _by_span(claims, "false").items():
        yield _false_claim(bench, span, wrong, options, "" if not links_hold else instead)
    rests_on_doubt = any(finding.deadly and finding.deadly.missing for finding in tried.findings)
    if (
        options.veto
        and not rests_on_doubt
        and (bad := [c for c in found.results if is_false(c, bench, options)])
    ):
        message = f"the links prove {bad[0]}, yet a solution contradicts it; this is a bug in logic-aic"
        yield Problem("internal", "error", message, step.span)
    is_on_trust = isinstance(step.body, Pattern) and (not step.body.checkable or not bench.has_grid)
    for span, unproved in _by_span(claims, "unproved").items() if links_hold else ():
        if is_on_trust and not options.strict:
            message = f"this step names no argument for {listed(unproved)} that can be checked"
            yield Problem("taken-on-trust", "condition", message, span, ("write the step as a chain",))
        else:
            kind = "pattern" if isinstance(step.body, Pattern) else "chain"
            helps = tuple(filter(None, (_shortfall(tried, bench.grid), instead)))
            yield Problem(
                "claim-unproved", "error", f"this {kind} does not prove {listed(unproved)}", span, helps
            )
    for ends in step.restated if links_hold else ():
        clause = tuple(meaning(end, bench.grid.variant) for end in ends)
        if not entails(tried.premises, clause, bench.grid):
            message = f"this step does not prove the link {' = '.join(map(spell, clause))}"
            helps = tuple(filter(None, [_shortfall(tried, bench.grid)]))
            yield Problem("claim-unproved", "error", message, ends[0].span, helps)
    for claim, condition in tried.assumed.items():
        yield Problem("no-grid", "condition", f"{claim} follows only if {condition}", claim.span)
    yield from _already_true(bench, tried, claims, links_hold=links_hold)
    if links_hold and not (claims or found.results or step.restated):
        yield Problem(
            "no-elimination", "warning", "every link holds, but nothing is removed or placed", step.span
        )


def _false_claim(bench: LinkJudge, span: Span, wrong: list[Claim], options: Options, instead: str) -> Problem:
    first, solutions = wrong[0], solutions_of(bench.origin)
    helps = [instead] if instead else []
    if first.placed and not first.mask & bench.grid.live:
        cause = f"{cells_name(first.cells)} has no {first.digit}"
    else:
        them = "it" if len(wrong) == 1 else "them" if solutions.is_unique else "each"
        cause = f"{'the' if solutions.is_unique else 'a'} solution contradicts {them}"
        if options.spoil and (solution := solutions.against(statement(first))):
            helps.append(
                f"it has {listed(digits_in(solution & mask_of(first.cells)))} in {cells_name(first.cells)}"
            )
    return Problem(
        "claim-false",
        "error",
        f"{listed(wrong)} {'is' if len(wrong) == 1 else 'are'} false: {cause}",
        span,
        tuple(helps),
    )


def _shortfall(tried: Attempt, grid: Grid) -> str:
    """What the chain does show, or why it shows nothing."""
    if tried.consequences.links_ends:
        ends = dict.fromkeys(say(end, grid) for end in tried.premises.ends)
        return f"its ends show only that {' or '.join(ends)}"
    kinds = [finding.kind for finding in tried.findings]
    for kind in ("weak", "strong") if tried.premises.ends else ():
        if (kind, kind) in pairwise(kinds):
            return f"it has two {kind} links in a row, and nothing carries across them"
    return ""


def _already_true(
    bench: LinkJudge, tried: Attempt, claims: Sequence[ClaimResult], *, links_hold: bool
) -> Iterator[Problem]:
    grid, body = bench.grid, bench.step.body
    settled = [result.written for result in claims if is_settled(result.written, grid)]
    is_beside_the_point = False
    if (
        links_hold
        and settled
        and len(settled) == len(claims)
        and (not isinstance(body, Pattern) or body.checkable)
    ):
        removals = [claim for claim in settled if not claim.placed]
        restored = replace(grid, live=grid.live | sum({claim.mask for claim in removals}))
        is_beside_the_point = not conclude(tried.premises, settled, restored).reasons and not (
            isinstance(body, Pattern) and len(removals) < len(settled)
        )
    unclaimed = [claim for claim in tried.consequences.results if claim not in tried.consequences.reasons]
    for span, gone in _by_span(
        [replace(c, status="absent") for c in claims if c.written in settled], "absent"
    ).items():
        if gone[0].placed and not is_beside_the_point:
            continue
        message = f"{listed(gone)}: the grid already shows that"
        helps = tuple(
            f"did you mean {near}?" for near in unclaimed if any(_is_near(near, claim) for claim in gone)
        )
        if is_beside_the_point:
            yield Problem(
                "claim-absent", "error", f"{message}, and this step would not prove it", span, helps[:3]
            )
        else:
            yield Problem("claim-absent", "warning", message, span, helps[:3])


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
    bench: LinkJudge, claims: Sequence[ClaimResult], results: Sequence[Claim], options: Options
) -> tuple[FinishResult | None, list[Problem]]:
    """Check what the text says happens next: its fallout and its finish."""
    step: Step = bench.step
    problems = [
        Problem("skipped-text", "warning", "this remark is not checked", span) for span in step.skipped
    ]
    if not bench.has_grid or not (step.finish or step.fallout):
        return step.finish and FinishResult(step.finish, None), problems
    after = applied(bench.grid, outcome(claims, results, options))
    by_singles = after_singles(after)
    by_basics = by_singles if by_singles.is_finished() else after_basics(by_singles)
    for claim in step.fallout:
        if not _is_shown(claim, by_basics) and not any(str(claim) == str(result) for result in results):
            fault = "is false" if is_false(claim, bench, options) else "does not follow by basics"
            problems.append(Problem("wrong-fallout", "warning", f"{claim} {fault}", claim.span))
    if step.finish is None:
        return None, problems
    end = by_singles if step.finish == "singles" else by_basics
    if not end.is_finished():
        left = 81 - end.solved().bit_count()
        helps = ("basics do finish it: write `lclste`",) if by_basics.is_finished() else ()
        message = f"{step.finish} do not finish the puzzle: {left} cells stay unsolved"
        problems.append(Problem("wrong-finish", "warning", message, step.finish_span, helps))
    return FinishResult(step.finish, end.is_finished()), problems
