"""The steps of a post in turn: which grid each is judged on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from logic_aic.checking.knock_on import excused, is_in_doubt, meant
from logic_aic.checking.options import Options
from logic_aic.checking.step import check_in
from logic_aic.errors import NOWHERE, InputError
from logic_aic.logic.conclusions import applied
from logic_aic.logic.solutions import solutions_of
from logic_aic.model import problems
from logic_aic.model.copying import changed
from logic_aic.model.problems import Problem, refusal
from logic_aic.model.results import BEST_TO_WORST, ResolvedStep, Setting
from logic_aic.model.steps import Step
from logic_aic.model.walk import terms_of
from logic_aic.read.entries import Entry
from logic_aic.read.grids import PostedGrid
from logic_aic.read.grids.raw_grid import DamagedGrid
from logic_aic.read.post import Example
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.cells import mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import CLASSIC, VARIANTS, variant_named

_MOST_VARIANT_TRIES = 3


def grid_error(posted: PostedGrid | DamagedGrid) -> InputError | None:
    if isinstance(posted, DamagedGrid):
        return posted.error
    if solutions_of(posted.grid).first is not None:
        return None
    advice = "a candidate may have been removed by mistake, or a digit mistyped"
    return InputError("no-solution", "the grid has no solution", posted.span, advice)


class Run:
    """Carries the grid from step to step."""

    def __init__(self, options: Options, may_stray: Callable[[PostedGrid], bool]) -> None:
        """`may_stray` says whether a step under that grid may be meant for another."""
        self.options, self.may_stray = options, may_stray
        self.remarks: list[Problem] = []
        self.posted: PostedGrid | None = None
        self.origin: Grid | None = None
        self.state: Grid | None = None
        self.branch: Grid | None = None  # what the last step left, if it was found to be an alternative
        self.doubt: Grid | None = None  # the state before a step whose intended effect is unknown
        self.is_first = self.is_under_grid = True
        self.variant_tries = _MOST_VARIANT_TRIES

    def steps(self, examples: Sequence[Example]) -> Iterator[ResolvedStep]:
        for example, following in zip_longest(examples, examples[1:]):
            if error := example.grid and grid_error(example.grid):
                yield from self._under_bad_grid(error, example.entries)
                continue
            if isinstance(example.grid, PostedGrid):
                self._note_other_solution(example.grid)
                self._take_up(example.grid)
            below = following.grid if following and isinstance(following.grid, PostedGrid) else None
            for entry in example.entries:
                try:
                    yield self._entry(entry, below)
                except InputError as error:
                    yield replace(_refused(error, entry), setting=self._setting(entry.is_alternative))
                    self.doubt = self.doubt or self.state
                    self.is_first = self.is_under_grid = False

    def _under_bad_grid(self, error: InputError, entries: Sequence[Entry]) -> Iterator[ResolvedStep]:
        self.posted = self.origin = self.state = None
        if not entries:
            self.remarks.append(replace(refusal(error), severity="condition"))
        for entry in entries:
            yield _refused(error, entry)
            error = InputError(error.code, "the grid above this step cannot be used")

    def _note_other_solution(self, posted: PostedGrid) -> None:
        """A filled grid is given as the solution, so it must be one."""
        grid = posted.grid
        if self.origin and grid.live == grid.solved() and grid.live & ~self.origin.live:
            self.remarks.append(problems.OtherSolution(posted.span).problem())

    def _take_up(self, posted: PostedGrid) -> None:
        """A later grid of the same puzzle keeps the first as its origin, if the steps so far lead to it."""
        grid, origin = posted.grid, self.origin
        is_same = origin is not None and grid.variant == origin.variant and not grid.live & ~origin.live
        if not (is_same and self.state and not after_basics(self.state).live & ~grid.live):
            self.origin = grid
            if is_same and not self.doubt:
                self.remarks.append(problems.UnexplainedGrid(posted.span).problem())
        self.posted, self.is_under_grid = posted, True
        self._start_again()

    def _start_again(self) -> None:
        self.state = self.posted.grid if self.posted else None
        self.branch, self.doubt, self.is_first = None, None, True

    def _entry(self, entry: Entry, below: PostedGrid | None) -> ResolvedStep:
        if entry.is_alternative:
            self._start_again()
        if isinstance(step := entry.step, InputError):
            raise step
        if not (self.posted and self.may_stray(self.posted) and _is_misfit(step, self.posted.grid)):
            return self._in_turn(step, is_alternative=entry.is_alternative)
        if below is None or _is_misfit(step, below.grid) or grid_error(below):
            return check_in(Setting(None), step, self.options).noting(
                problems.OtherGrid(step.span, is_below=False)
            )
        self.origin = None
        self._take_up(below)
        return self._in_turn(step, is_alternative=False).noting(problems.OtherGrid(step.span, is_below=True))

    def _setting(self, is_alternative: bool) -> Setting:
        is_bare, scheme = (self.posted.bare, self.posted.scheme) if self.posted else (False, None)
        may_advance = is_bare or not self.is_first
        return Setting(self.state, self.origin, may_advance, scheme, is_alternative, self.is_under_grid)

    def _in_turn(self, step: Step, *, is_alternative: bool) -> ResolvedStep:
        result = self._judged(step, self._setting(is_alternative))
        other = self._as_alternative(step, result)
        self.is_first = self.is_under_grid = False
        if other and other.grid_after and self.state:
            # Later steps may go on from either line.
            self.state, self.branch = self.state.without(~other.grid_after.live), other.grid_after
            return other
        if self.doubt:
            result = excused(result, self.doubt)
        if result.verdict == "valid":
            self.state = result.grid_after or self.state
            return result
        if result.grid_after:
            self.state = applied(result.grid_after, meant(result))
            self.doubt = self.doubt or (result.grid if is_in_doubt(result) else None)
        return self._with_variant(step, result)

    def _judged(self, step: Step, setting: Setting) -> ResolvedStep:
        return changed(check_in(setting, step, self.options), setting=setting)

    def _as_alternative(self, step: Step, result: ResolvedStep) -> ResolvedStep | None:
        """The step on the posted grid, if it holds there and fails or does nothing after the steps above."""
        if self.is_first or self.options.strict or not self.posted:
            return None
        if result.verdict == "valid" and {claim.status for claim in result.claims} != {"absent"}:
            return None
        afresh = result.setting._replace(
            grid=self.posted.grid, may_advance=self.posted.bare, is_alternative=True
        )
        for setting in [result.setting._replace(grid=self.branch), afresh] if self.branch else [afresh]:
            other = self._judged(step, setting)
            is_better = BEST_TO_WORST.index(other.verdict) < BEST_TO_WORST.index(result.verdict)
            if is_better or other.verdict == "valid":
                return other.noting(problems.Alternative(step.span)) if setting is afresh else other
        return None

    def _with_variant(self, step: Step, result: ResolvedStep) -> ResolvedStep:
        """Note a variant that the grid could be, and in which a step that fails as classic holds."""
        grid, origin = result.setting.grid, result.setting.origin
        if not (grid and origin and self.variant_tries) or grid.variant != CLASSIC:
            return result
        self.variant_tries -= 1
        solutions = solutions_of(origin)
        for variant in map(variant_named, (*VARIANTS[1:], "x,windoku")):
            if solutions.is_unique and not all(t.mask & (solutions.first or 0) for t in variant.truths):
                continue
            start, first = (replace(one, variant=variant).settled() for one in (grid, origin))
            setting = result.setting._replace(grid=start, origin=first)
            if solutions_of(start).first and check_in(setting, step, self.options).verdict == "valid":
                self.variant_tries = 0
                return result.noting(problems.OtherVariant(NOWHERE, variant.name))
        return result


def _refused(error: InputError, entry: Entry) -> ResolvedStep:
    problem = refusal(error) if error.span.end else replace(refusal(error), span=entry.span)
    return ResolvedStep("", "unreadable", problems=(problem,), span=entry.span)


def _is_misfit(step: Step, grid: Grid) -> bool:
    """Whether most of its nodes are missing or solved."""
    unsolved = grid.live & ~grid.solved()
    there = [bool(mask_of(term.cells, term.digits) & unsolved) for term in terms_of(step.body)]
    return not step.lettered and 2 * sum(there) < len(there)
