"""One step on one grid, from its readings to its verdict."""

from collections.abc import Iterator
from dataclasses import replace

from logic_aic.checking.attempts import Attempt, attempt
from logic_aic.checking.claims import aftermath, claim_problems, claim_results, is_false
from logic_aic.checking.judge_link import JudgedLink, LinkJudge
from logic_aic.checking.judge_links import HopelessError, Unstated
from logic_aic.checking.link_problems import link_problems
from logic_aic.checking.options import Options
from logic_aic.checking.readings import Reading, first_reading, other_readings
from logic_aic.checking.witnesses import Cause, cause_of
from logic_aic.logic.meaning import meaning, named_cells
from logic_aic.logic.phrases import spell
from logic_aic.logic.techniques import technique_of, title_fits
from logic_aic.model.propositions import Not, is_true
from logic_aic.model.results import BEST_TO_WORST, LinkResult, Problem, ReadNode, State, StepResult, Verdict
from logic_aic.model.steps import Chain, Claim, Pattern, Step
from logic_aic.model.walk import chains_of, reverse, terms_of
from logic_aic.sudoku.basics import after_basics, after_singles
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import variant_named


def check_step(
    step: Step,
    grid: Grid | None,
    options: Options = Options(),  # noqa: B008
    *,
    origin: Grid | None = None,
    may_advance: bool = False,
) -> StepResult:
    """Judge a step. With `may_advance` it is also tried after singles and after basics.

    `origin` is the posted grid that earlier steps have turned into `grid`.
    """
    blank = Grid(variant=variant_named(options.variant))
    results: list[StepResult] = []
    for state, name in _states(grid, may_advance=may_advance and not options.strict):
        bench = LinkJudge(_without_idle_claims(step, state), state, origin or grid, blank)
        result = _result(bench, _best_attempt(bench, options), name, options)
        # A state that solves one of the nodes proves nothing, but it may still show a mistake best.
        if not results or result.verdict == "invalid" or not _has_solved_node(step, bench.grid):
            results.append(result)
        if results[-1].verdict == "valid":
            break
    return min(results, key=_badness)


def _without_idle_claims(step: Step, grid: Grid | None) -> Step:
    """`r4c7=58` claims the removal of just those other digits that the cell is known to hold."""
    live = grid.live if grid else 0
    claims = tuple(claim for claim in step.claims if not claim.implied or claim.mask & live)
    unchecked = dict.fromkeys(claim.span for claim in step.claims if claim.implied and not grid)
    return replace(step, claims=claims, skipped=(*step.skipped, *unchecked))


def _badness(result: StepResult) -> tuple[int, int, int]:
    """Among states with as many failed links, the latest is likeliest to be the one that the writer had."""
    failed = sum(link.holds is False for link in result.links)
    return BEST_TO_WORST.index(result.verdict), failed, result.grid.live if failed and result.grid else 0


def _states(grid: Grid | None, *, may_advance: bool) -> Iterator[tuple[Grid | None, State]]:
    yield grid, "as-given" if grid else "no-grid"
    if grid and may_advance:
        if (singles := after_singles(grid)) != grid:
            yield singles, "after-singles"
        if (basics := after_basics(singles)) != singles:
            yield basics, "after-basics"


def _has_solved_node(step: Step, grid: Grid) -> bool:
    said = (meaning(replace(term, negated=False), grid.variant) for term in terms_of(step.body))
    solved = grid.solved()
    return any(is_true(statement, solved) for statement in said)


def _best_attempt(bench: LinkJudge, options: Options) -> Attempt:
    """The step as written; else under another reading, or with leeway, but only if all of it then holds."""
    body, strict = bench.step.body, options.strict
    first = first_reading(body)
    best = usual = attempt(bench, first, Unstated(), strict=strict)
    if usual.is_clean or isinstance(body, Pattern):
        return usual
    has_stars = any(term.starred for term in terms_of(body))
    backward = [Reading(reverse(body))] if isinstance(body, Chain) and not body.is_loop else []
    others = [*(backward if has_stars else ()), *(() if strict else other_readings(first.body, bench))]
    for reading in others:
        other = attempt(bench, reading, Unstated(), strict=strict)
        if not bench.step.claims and not other.consequences.results:
            continue  # any chain can be read so weakly that it says nothing
        if other.is_clean:
            return other
        if other.holds and not best.holds and all(finding.lemma for finding in other.findings):
            best = other
    is_broken = not all(finding.holds for finding in usual.findings)
    if (
        best.holds
        or strict
        or not options.leeway
        or not bench.has_grid
        or not is_broken
        or any(f.missing for f in usual.findings)
    ):
        return best
    for leeway, readings in (
        (Unstated(uniqueness=True), [first, *others[:2]]),
        (Unstated(memory=True), [first, *backward]),
    ):
        for reading in readings:
            try:
                other = attempt(bench, reading, leeway, strict=strict)
            except HopelessError:
                continue
            if other.is_clean and (bench.step.claims or other.consequences.results):
                return other
    return best


def _verdict(problems: list[Problem]) -> Verdict:
    severities = {problem.severity for problem in problems}
    return "invalid" if "error" in severities else "conditional" if "condition" in severities else "valid"


def _result(bench: LinkJudge, tried: Attempt, state: State, options: Options) -> StepResult:
    step, grid, found = bench.step, bench.grid, tried.consequences
    findings = tried.findings
    if any(link.kind != "implies" for chain in chains_of(step.body) for link in chain.links):
        findings = sorted(findings, key=lambda finding: (finding.kind != "cases", finding.span.start))
    causes = [cause_of(finding, grid) for finding in findings]
    claims = claim_results(bench, tried, options)
    problems = [*link_problems(bench, findings, causes), *claim_problems(bench, tried, claims, options)]
    if not bench.has_grid and _verdict(problems) == "valid":
        problems.append(
            Problem("no-grid", "condition", "there is no grid, so its candidates are not confirmed")
        )
    problems += [
        Problem("other-reading", "note", note, span) for span, note in dict.fromkeys(tried.reading.notes)
    ]
    is_wrong = _verdict(problems) == "invalid"
    results = tuple(claim for claim in found.results if not (is_wrong and is_false(claim, bench, options)))
    finish, later = aftermath(bench, claims, results, options)
    problems += [problem for problem in later if not (is_wrong and problem.code == "wrong-finish")]
    technique = None
    if isinstance(step.body, Pattern):
        technique = step.body.name or None
    elif not is_wrong:
        technique = technique_of(replace(step, body=tried.reading.body), grid)
        if technique and step.title and bench.has_grid and not title_fits(step.title, technique):
            problems.append(
                Problem("title-mismatch", "note", f"by its shape this is: {technique}", step.span)
            )
    return StepResult(
        text="",
        verdict=_verdict(problems),
        technique=technique,
        state=state,
        links=tuple(
            _link_result(finding, cause, grid) for finding, cause in zip(findings, causes, strict=True)
        ),
        claims=claims,
        derived=tuple(_derived(tried, results)),
        finish=finish,
        assumes=("uniqueness",) if any(finding.deadly for finding in findings) else (),
        problems=tuple(problems),
        results=results,
        span=step.span,
        written=step,
        grid=grid if bench.has_grid else None,
        origin=bench.origin if bench.has_grid else None,
        arguments=tuple(found.arguments),
    )


def _link_result(finding: JudgedLink, cause: Cause, grid: Grid) -> LinkResult:
    nodes = tuple(
        ReadNode(said, named_cells(node, grid.variant), node.span)
        for node, said in zip(finding.nodes, finding.statements, strict=True)
    )
    if finding.kind in ("strong", "weak") and nodes[0].span > nodes[1].span > finding.span:
        nodes = nodes[::-1]
    truths = finding.answer.lemma.truths if finding.answer.lemma and finding.holds else ()
    holds = None if finding.is_assumed else finding.holds
    return LinkResult(
        finding.kind,
        holds,
        truths,
        cause.text,
        nodes,
        finding.span,
        finding.link.implied,
        cause.witness,
        finding.unmarked,
    )


def _derived(tried: Attempt, results: tuple[Claim, ...]) -> Iterator[str]:
    """What a list of candidates cannot spell: the link between the ends, and digits placed in groups."""
    if tried.consequences.links_ends:
        first, last = tried.premises.ends
        if first == last:
            yield spell(first)
        elif isinstance(first, Not):
            yield (
                f"{spell(first.part)} - {spell(last.part)}"
                if isinstance(last, Not)
                else f"{spell(first.part)} -> {spell(last)}"
            )
        else:
            yield (
                f"{spell(last.part)} -> {spell(first)}"
                if isinstance(last, Not)
                else f"{spell(first)} = {spell(last)}"
            )
    yield from (str(claim) for claim in results if len(claim.cells) > 1)
