"""One step on one grid: the states and readings on which it is tried."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from logic_aic.checking.attempts import Attempt, attempt, open_claims
from logic_aic.checking.judge_link import LinkJudge
from logic_aic.checking.judge_links import HopelessError, Unstated
from logic_aic.checking.options import USUAL, Options
from logic_aic.checking.patterns import attempt_pattern
from logic_aic.checking.readings import Reading, first_reading, other_readings
from logic_aic.checking.resolve import resolved
from logic_aic.checking.side_claims import after_premises
from logic_aic.errors import InputError
from logic_aic.logic.meaning import meaning
from logic_aic.model.problems import LetterCells
from logic_aic.model.propositions import is_true
from logic_aic.model.results import BEST_TO_WORST, ResolvedStep, Setting, State
from logic_aic.model.steps import Chain, Net, Pattern, Step
from logic_aic.model.walk import LETTER_SCHEMES, in_scheme, reverse, terms_of
from logic_aic.sudoku.basics import after_basics, find_singles
from logic_aic.sudoku.cells import union
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import variant_named

_SOFTENED = ("partly-read", "taken-on-trust")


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
        advice = f"say which with --from {', '.join(LETTER_SCHEMES)}"
        raise InputError("ambiguous-cells", message, step.span, advice)
    results = {scheme: as_read(in_scheme(step, scheme)) for scheme in LETTER_SCHEMES}
    best = min(results, key=lambda scheme: _misfit(results[scheme]))
    return results[best].noting(LetterCells(step.span, best))


def check_step(
    step: Step,
    grid: Grid | None,
    options: Options = USUAL,
    *,
    origin: Grid | None = None,
    may_advance: bool = False,
) -> ResolvedStep:
    """Judge a step. With `may_advance` it is also tried after each round of singles and after basics.

    `origin` is the posted grid that earlier steps have turned into `grid`.
    """
    origin = origin or grid
    blank = grid or Grid(variant=variant_named(options.variant))
    if grid is None:
        judge = LinkJudge(_without_idle_claims(step, None), None, None, blank)
        return resolved(judge, _best_attempt(judge, options), "no-grid", options, [])
    grid, faults = after_premises(step, grid, origin or grid, options)
    judge = LinkJudge(_without_idle_claims(step, grid), grid, origin, blank)
    results = [resolved(judge, _best_attempt(judge, options), "as-given", options, faults)]
    if results[0].verdict == "valid" or options.strict or not (may_advance or step.premises):
        return results[0]
    for state, name, is_midway in _later_states(grid):
        judge = LinkJudge(_without_idle_claims(step, state), state, origin, blank)
        # A state that has gone past the step proves nothing, but the last ones may still show a mistake best.
        is_past = _is_past(judge)
        if is_past and is_midway:
            continue
        tried = _best_attempt(judge, replace(options, unstated=False) if is_midway else options)
        if is_midway and not tried.holds:
            continue
        result = resolved(judge, tried, name, options, faults)
        is_past |= _is_idle_pattern(result)
        if result.verdict == "valid" and not is_past:
            return result
        if result.verdict == "invalid" or not is_past:
            results.append(result)
    return min(results, key=_badness)


def _without_idle_claims(step: Step, grid: Grid | None) -> Step:
    """`r4c7=58` claims the removal of just those other digits that the cell is known to hold."""
    live = grid.live if grid else 0
    claims = tuple(claim for claim in step.claims if not claim.implied or claim.mask & live)
    if len(claims) == len(step.claims):
        return step
    unchecked = dict.fromkeys(claim.span for claim in step.claims if claim.implied and not grid)
    return replace(step, claims=claims, skipped=(*step.skipped, *unchecked))


def _misfit(result: ResolvedStep) -> tuple[bool, int, int, int]:
    """How ill a scheme of letters fits. A fault counts even where unread words or trust have softened it."""
    faults = sum(one.severity == "error" or one.code in _SOFTENED for one in result.problems)
    return result.verdict != "valid", faults, *_badness(result)[:2]


def _badness(result: ResolvedStep) -> tuple[int, int, int]:
    """Among states with as many failed links, the latest is likeliest to be the one that the writer had."""
    failed = sum(link.holds is False for link in result.links)
    return BEST_TO_WORST.index(result.verdict), failed, result.grid.live if failed and result.grid else 0


def _later_states(grid: Grid) -> Iterator[tuple[Grid, State, bool]]:
    """The grid after each round of singles and after basics, and whether more singles follow."""
    while (later := _after_round(grid)) != grid:
        grid = later
        yield grid, "after-singles", _after_round(grid) != grid
    if (basics := _after_basics(grid)) != grid:
        yield basics, "after-basics", False


# Fixes and alternatives ask for the same states again and again.
_after_basics = lru_cache(maxsize=16)(after_basics)


@lru_cache(maxsize=128)
def _after_round(grid: Grid) -> Grid:
    return grid.without(union(single.removed for single in find_singles(grid)))


def _is_idle_pattern(result: ResolvedStep) -> bool:
    """Once its cells are solved, any pattern that claims nothing would hold."""
    is_pattern = result.written is not None and isinstance(result.written.body, Pattern)
    return is_pattern and not (result.claims or result.results)


def _is_past(judge: LinkJudge) -> bool:
    """Whether the grid solves one of the step's nodes, or shows all that a pattern claims."""
    step, grid = judge.step, judge.grid
    if isinstance(step.body, Pattern):
        return bool(step.claims) and not open_claims(judge)
    solved = grid.solved()
    said = (meaning(replace(term, negated=False), grid.variant) for term in terms_of(step.body))
    return any(is_true(statement, solved) for statement in said)


def _best_attempt(judge: LinkJudge, options: Options) -> Attempt:
    body = judge.step.body
    if isinstance(body, Pattern):
        return attempt_pattern(judge, body, strict=options.strict)
    if judge.step.notation == "english" and isinstance(body, Net):
        from logic_aic.checking.words import attempt_words  # only an argument in words needs it

        return attempt_words(judge, body)
    return _best_reading(judge, options)


def _best_reading(judge: LinkJudge, options: Options) -> Attempt:
    """The step as written; else in another reading, or with what it leaves unstated, if it then holds."""
    body, strict = judge.step.body, options.strict
    first = first_reading(body)
    best = usual = attempt(judge, first, Unstated(), strict=strict)
    if usual.is_clean:
        return usual
    backward = [Reading(reverse(body))] if isinstance(body, Chain) and not body.is_loop else []
    others = list(backward) if any(term.starred for term in terms_of(body)) else []
    others += () if strict else other_readings(first.body, judge)
    for other in _fruitful(judge, others, Unstated(), strict=strict):
        if other.is_clean:
            return other
        if other.holds and not best.holds and all(judged.lemma for judged in other.links):
            best = other
    if best.holds or strict or not options.unstated:
        return best
    return _with_unstated(judge, usual, [first, *others[:2]], [first, *backward]) or best


def _with_unstated(
    judge: LinkJudge, usual: Attempt, for_uniqueness: list[Reading], for_memory: list[Reading]
) -> Attempt | None:
    failed = [judged for judged in usual.links if not judged.holds]
    if not judge.has_grid or not failed or any(judged.missing for judged in failed):
        return None
    tries = ((for_uniqueness, Unstated(uniqueness=True)), (for_memory, Unstated(memory=True)))
    attempts = (tried for readings, allowed in tries for tried in _fruitful(judge, readings, allowed))
    return next((tried for tried in attempts if tried.is_clean), None)


def _fruitful(
    judge: LinkJudge, readings: list[Reading], allowed: Unstated, *, strict: bool = False
) -> Iterator[Attempt]:
    """Any chain can be read so weakly that it says nothing, so only attempts with a result count."""
    for reading in readings:
        try:
            tried = attempt(judge, reading, allowed, strict=strict)
        except HopelessError:
            continue
        if judge.step.claims or tried.consequences.results:
            yield tried
