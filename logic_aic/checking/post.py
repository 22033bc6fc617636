"""A whole post: which grid each step is judged on, and the verdict of them all."""

from collections.abc import Iterator
from dataclasses import replace

from logic_aic.checking.options import Options
from logic_aic.checking.step import check_in
from logic_aic.errors import NOWHERE, InputError, refuse_if_too_long
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.problems import OtherVariant, UnexplainedGrid
from logic_aic.model.results import PostResult, Problem, ResolvedStep, Setting, worst
from logic_aic.model.walk import LETTER_SCHEMES
from logic_aic.notation.post import Entry, Example, read_post
from logic_aic.read.grids import PostedGrid, read_grid
from logic_aic.read.text import Page, clean
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import CLASSIC, VARIANTS, Variant, given_variant, variant_named


def check_post(text: str, grid: str | Grid | None = None, options: Options = Options()) -> PostResult:  # noqa: B008
    """Check every step of a post. Bad input is a verdict, not an exception."""
    variant = given_variant(options.variant)
    try:
        given = _given_grid(grid, variant)
    except InputError as error:
        page = Page(clean(grid) if isinstance(grid, str) and error.code != "limit" else "")
        return PostResult("unreadable", (), (_placed(_refusal(error), page, in_grid=True),), "", page.text)
    page = Page("")
    try:
        refuse_if_too_long(text, "post")
        page = Page(clean(text))
        notation = None if options.notation in LETTER_SCHEMES else options.notation
        post = read_post(page, given.grid.variant if given else variant, notation)
        posted = [example.grid for example in post.examples if example.grid]
        for one in posted:
            _refuse_if_unsolvable(one)
    except InputError as error:
        return PostResult("unreadable", (), (_placed(_refusal(error), page),), page.text)
    examples = list(post.examples)
    if given and examples[0].grid is None:
        examples[0] = examples[0]._replace(grid=given)
    elif given:
        examples.insert(0, Example(given, ()))
    run = _Run(page, options)
    steps = tuple(step for example in examples for step in run.example(example))
    grid_page = Page(clean(grid) if isinstance(grid, str) and given and given.notes else "")
    problems = [_placed(note, grid_page, in_grid=True) for note in (given.notes if given else ())]
    remarks = [*(note for one in posted for note in one.notes), *post.remarks, *run.remarks]
    problems += [_placed(remark, page) for remark in remarks]
    problems += [problem for step in steps for problem in step.problems]
    verdict = worst(step.verdict for step in steps)
    first = next((example.grid.grid for example in examples if example.grid), None)
    blank = Grid(variant=variant or CLASSIC)
    return PostResult(verdict, steps, tuple(problems), page.text, grid_page.text, first, blank, run.state)


def _given_grid(grid: str | Grid | None, variant: Variant | None) -> PostedGrid | None:
    """The grid that comes apart from the text. A value is taken just as it stands."""
    if isinstance(grid, Grid):
        given = PostedGrid(grid, NOWHERE)
    elif grid and grid.strip():
        refuse_if_too_long(grid, "grid")
        given = read_grid(grid, variant)
    else:
        return None
    _refuse_if_unsolvable(given)
    return given


def _refuse_if_unsolvable(posted: PostedGrid) -> None:
    if solutions_of(posted.grid).first is None:
        advice = "a candidate may have been removed by mistake, or a digit mistyped"
        raise InputError("no-solution", "this grid has no solution", posted.span, advice)


def _refusal(error: InputError) -> Problem:
    return Problem(error.code, "error", error.message, error.span, (error.help,) if error.help else ())


def _placed(problem: Problem, page: Page, *, in_grid: bool = False) -> Problem:
    line, column = page.place(problem.span.start) if problem.span.end else (0, 0)
    return replace(problem, line=line, column=column, in_grid=in_grid)


class _Run:
    """Carries the grid from step to step."""

    def __init__(self, page: Page, options: Options) -> None:
        self.page, self.options = page, options
        self.remarks: list[Problem] = []
        self.origin: Grid | None = None
        self.state: Grid | None = None

    def example(self, example: Example) -> Iterator[ResolvedStep]:
        posted = example.grid
        if posted:
            self._take_up(posted)
        start = self.state
        is_first, is_under_grid = True, posted is not None
        for entry in example.entries:
            if entry.is_alternative:
                self.state, is_first = start, True
            may_advance = bool(posted and posted.bare) or not is_first
            scheme = posted.scheme if posted else None
            setting = Setting(
                self.state, self.origin, may_advance, scheme, entry.is_alternative, is_under_grid
            )
            result = self._entry(entry, setting)
            self.state = result.grid_after or self.state
            is_first = is_under_grid = False
            problems = tuple(_placed(problem, self.page) for problem in result.problems)
            yield replace(result, text=self.page[result.span], problems=problems, setting=setting)

    def _take_up(self, posted: PostedGrid) -> None:
        """A later grid of the same puzzle keeps the first as its origin, if the steps so far lead to it."""
        grid, origin = posted.grid, self.origin
        is_same = origin is not None and grid.variant == origin.variant and not grid.live & ~origin.live
        if not (is_same and self.state and not after_basics(self.state).live & ~grid.live):
            self.origin = grid
            if is_same:
                self.remarks.append(UnexplainedGrid(posted.span).problem())
        self.state = grid

    def _entry(self, entry: Entry, setting: Setting) -> ResolvedStep:
        try:
            if isinstance(entry.step, InputError):
                raise entry.step
            result = check_in(setting, entry.step, self.options)
        except InputError as error:
            problem = replace(_refusal(error), span=error.span if error.span.end else entry.span)
            return ResolvedStep("", "unreadable", problems=(problem,), span=entry.span)
        if result.verdict == "invalid" and (variant := _fitting_variant(result, setting, self.options)):
            result = replace(result, problems=(*result.problems, OtherVariant(NOWHERE, variant).problem()))
        return result


def _fitting_variant(result: ResolvedStep, setting: Setting, options: Options) -> str | None:
    """A variant that the grid could be, and in which a step that fails as classic holds."""
    grid, origin = setting.grid, setting.origin
    if not (grid and origin and result.written) or grid.variant != CLASSIC:
        return None
    solutions = solutions_of(origin)
    for variant in map(variant_named, VARIANTS[1:]):
        if solutions.is_unique and not all(truth.mask & (solutions.first or 0) for truth in variant.truths):
            continue
        start, first = (replace(one, variant=variant).settled() for one in (grid, origin))
        if solutions_of(start).first:
            again = check_in(replace(setting, grid=start, origin=first), result.written, options)
            if again.verdict == "valid":
                return variant.name
    return None
