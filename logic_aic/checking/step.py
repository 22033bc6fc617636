"""One step on one grid, from its readings to its verdict."""

from collections.abc import Iterator
from dataclasses import replace

from logic_aic.checking.attempts import Attempt, attempt
from logic_aic.checking.claims import aftermath, claim_faults, claim_results, is_false, outcome
from logic_aic.checking.details import detail_faults
from logic_aic.checking.judge_link import LinkJudge
from logic_aic.checking.judge_links import HopelessError, Unstated
from logic_aic.checking.link_faults import link_faults
from logic_aic.checking.options import Options
from logic_aic.checking.patterns import attempt_pattern
from logic_aic.checking.readings import Reading, first_reading, other_readings
from logic_aic.errors import NOWHERE, InputError
from logic_aic.logic.conclusions import applied
from logic_aic.logic.meaning import meaning
from logic_aic.logic.techniques import technique_of, title_fits
from logic_aic.model.problems import LetterCells, NoGrid, TitleMismatch
from logic_aic.model.propositions import is_true
from logic_aic.model.results import BEST_TO_WORST, Problem, ResolvedStep, Setting, State, Verdict
from logic_aic.model.steps import Chain, Pattern, Step
from logic_aic.model.walk import LETTER_SCHEMES, chains_of, in_scheme, reverse, terms_of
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
) -> ResolvedStep:
    """Judge a step. With `may_advance` it is also tried after singles and after basics.

    `origin` is the posted grid that earlier steps have turned into `grid`.
    """
    blank = Grid(variant=variant_named(options.variant))
    results: list[ResolvedStep] = []
    for state, name in _states(grid, may_advance=may_advance and not options.strict):
        judge = LinkJudge(_without_idle_claims(step, state), state, origin or grid, blank)
        result = _result(judge, _best_attempt(judge, options), name, options)
        # A state that solves one of the nodes proves nothing, but it may still show a mistake best.
        if not results or result.verdict == "invalid" or not _has_solved_node(step, judge.grid):
            results.append(result)
        if results[-1].verdict == "valid":
            break
    return min(results, key=_badness)


def check_in(setting: Setting, step: Step, options: Options) -> ResolvedStep:
    """Judge a step of a post, or another in its place."""

    def as_read(read: Step) -> ResolvedStep:
        return check_step(read, setting.grid, options, origin=setting.origin, may_advance=setting.may_advance)

    if not step.lettered:
        return as_read(step)
    # The grid decides what a letter and a number mean, unless the user or the grid's headings say.
    if chosen := options.notation if options.notation in LETTER_SCHEMES else setting.scheme:
        return as_read(in_scheme(step, chosen))
    if setting.grid is None or options.strict:
        message = "the letter of a cell could be its row or its column"
        raise InputError(
            "ambiguous-cells", message, step.span, f"say which with --from {', '.join(LETTER_SCHEMES)}"
        )
    results = {scheme: as_read(in_scheme(step, scheme)) for scheme in LETTER_SCHEMES}
    best = min(results, key=lambda scheme: _badness(results[scheme])[:2])
    return replace(results[best], problems=(*results[best].problems, LetterCells(step.span, best).problem()))


def _without_idle_claims(step: Step, grid: Grid | None) -> Step:
    """`r4c7=58` claims the removal of just those other digits that the cell is known to hold."""
    live = grid.live if grid else 0
    claims = tuple(claim for claim in step.claims if not claim.implied or claim.mask & live)
    unchecked = dict.fromkeys(claim.span for claim in step.claims if claim.implied and not grid)
    return replace(step, claims=claims, skipped=(*step.skipped, *unchecked))


def _badness(result: ResolvedStep) -> tuple[int, int, int]:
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


def _best_attempt(judge: LinkJudge, options: Options) -> Attempt:
    """The step as written; else under another reading, or with unstated, but only if all of it then holds."""
    body, strict = judge.step.body, options.strict
    if isinstance(body, Pattern):
        return attempt_pattern(judge, body, strict=strict)
    first = first_reading(body)
    best = usual = attempt(judge, first, Unstated(), strict=strict)
    if usual.is_clean:
        return usual
    has_stars = any(term.starred for term in terms_of(body))
    backward = [Reading(reverse(body))] if isinstance(body, Chain) and not body.is_loop else []
    others = [*(backward if has_stars else ()), *(() if strict else other_readings(first.body, judge))]
    for reading in others:
        other = attempt(judge, reading, Unstated(), strict=strict)
        if not judge.step.claims and not other.consequences.results:
            continue  # any chain can be read so weakly that it says nothing
        if other.is_clean:
            return other
        if other.holds and not best.holds and all(judged.lemma for judged in other.links):
            best = other
    is_broken = not all(judged.holds for judged in usual.links)
    if (
        best.holds
        or strict
        or not options.unstated
        or not judge.has_grid
        or not is_broken
        or any(f.missing for f in usual.links)
    ):
        return best
    for unstated, readings in (
        (Unstated(uniqueness=True), [first, *others[:2]]),
        (Unstated(memory=True), [first, *backward]),
    ):
        for reading in readings:
            try:
                other = attempt(judge, reading, unstated, strict=strict)
            except HopelessError:
                continue
            if other.is_clean and (judge.step.claims or other.consequences.results):
                return other
    return best


def _verdict(problems: list[Problem]) -> Verdict:
    severities = {problem.severity for problem in problems}
    return "invalid" if "error" in severities else "conditional" if "condition" in severities else "valid"


def _result(judge: LinkJudge, tried: Attempt, state: State, options: Options) -> ResolvedStep:
    step, grid, found = judge.step, judge.grid, tried.consequences
    judged = tried.links
    if any(link.kind != "implies" for chain in chains_of(step.body) for link in chain.links):
        judged = sorted(judged, key=lambda link: (link.kind != "cases", link.span.start))
    links = {link: link.result(grid.variant) for link in judged}
    claims = claim_results(judge, tried, options)
    faults = [*link_faults(judge, links), *tried.faults, *claim_faults(judge, tried, claims, options)]
    faults += detail_faults(judge, tried)
    if not judge.has_grid and all(fault.weight not in ("error", "condition") for fault in faults):
        faults.append(NoGrid(NOWHERE))
    faults += {note.span: note for note in tried.reading.notes}.values()
    is_wrong = any(fault.weight == "error" for fault in faults)
    results = tuple(claim for claim in found.results if not (is_wrong and is_false(claim, judge, options)))
    finish, later = aftermath(judge, claims, results, options)
    faults += [fault for fault in later if not (is_wrong and fault.code == "wrong-finish")]
    resolved = replace(step, body=tried.reading.body)
    technique = tried.technique
    if not is_wrong and not isinstance(step.body, Pattern):
        technique = technique_of(resolved, grid)
        if technique and step.title and judge.has_grid and not title_fits(step.title, technique):
            faults.append(TitleMismatch(step.span, technique))
    problems = [fault.problem(strict=options.strict) for fault in faults]
    return ResolvedStep(
        text="",
        verdict=_verdict(problems),
        technique=technique,
        state=state,
        links=tuple(links.values()),
        claims=claims,
        finish=finish,
        assumes=("uniqueness",)
        if any(link.deadly for link in judged)
        or any(lemma.deadly for argument in found.arguments for lemma in argument.lemmas)
        else (),
        problems=tuple(problems),
        results=results,
        span=step.span,
        written=step,
        resolved=resolved,
        ends=tried.premises.ends if found.links_ends else (),
        grid=grid if judge.has_grid else None,
        grid_after=applied(grid, outcome(claims, results, options)).settled() if judge.has_grid else None,
        origin=judge.origin if judge.has_grid else None,
        arguments=tuple(found.arguments),
    )
