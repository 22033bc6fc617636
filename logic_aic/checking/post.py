"""A whole post: which grid each step is judged on, and the verdict of them all."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from logic_aic.checking.claims import outcome
from logic_aic.checking.options import Options
from logic_aic.checking.step import check_step
from logic_aic.errors import InputError, refuse_if_too_long
from logic_aic.logic.conclusions import applied
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.results import BEST_TO_WORST, PostResult, Problem, StepResult, Verdict, worst
from logic_aic.model.steps import Step
from logic_aic.model.walk import LETTER_SCHEMES, in_scheme
from logic_aic.notation.post import Entry, Example, read_post
from logic_aic.read.grids import PostedGrid, read_grid
from logic_aic.read.text import Page, clean
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import variant_named

_SCHEME_NOTES = {
    "letter-rows": "the letter of a cell is read as its row",
    "letter-columns": "the letter of a cell is read as its column",
    "chess": "the letter of a cell is read as its column, with row 1 at the bottom",
}
_MOST_FIXED = 5


def check_post(text: str, grid_text: str | None = None, options: Options = Options()) -> PostResult:  # noqa: B008
    """Check every step of a post. Bad input is a verdict, not an exception."""
    variant = variant_named(options.variant)
    given, problems = None, []
    try:
        if grid_text is not None and grid_text.strip():
            refuse_if_too_long(grid_text, "grid")
            given = read_grid(grid_text, variant)
            _refuse_if_unsolvable(given)
            problems = [_placed(note, Page(grid_text), in_grid=True) for note in given.notes]
    except InputError as error:
        page = Page(clean(grid_text or "") if error.code != "limit" else "")
        return PostResult("unreadable", (), (_placed(_refusal(error), page, in_grid=True),), "", page.text)
    page = Page("")
    try:
        refuse_if_too_long(text, "post")
        page = Page(clean(text))
        post = read_post(page, variant, None if options.notation in LETTER_SCHEMES else options.notation)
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
    run = _Run(text, page, options)
    steps = tuple(step for example in examples for step in run.example(example))
    remarks = [*(note for one in posted for note in one.notes), *post.remarks, *run.remarks]
    problems += [_placed(remark, page) for remark in remarks]
    problems += [problem for step in steps for problem in step.problems]
    verdict: Verdict = worst(step.verdict for step in steps)
    first = next((example.grid.grid for example in examples if example.grid), None)
    return PostResult(
        verdict,
        steps,
        tuple(problems),
        page.text,
        clean(grid_text) if grid_text and given and given.notes else "",
        first,
    )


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

    def __init__(self, text: str, page: Page, options: Options) -> None:
        self.text, self.page, self.options = text, page, options
        self.remarks: list[Problem] = []
        self.origin: Grid | None = None
        self.state: Grid | None = None
        self.fixes_left = _MOST_FIXED if options.fixes else 0

    def example(self, example: Example) -> Iterator[StepResult]:
        posted = example.grid
        if posted:
            self._take_up(posted)
        start = self.state
        is_first = True
        for entry in example.entries:
            if entry.is_alternative:
                self.state, is_first = start, True
            result = self._entry(entry, posted, may_advance=bool(posted and posted.bare) or not is_first)
            if result.grid:
                self.state = applied(
                    result.grid, outcome(result.claims, result.results, self.options)
                ).settled()
            is_first = False
            problems = tuple(_placed(problem, self.page) for problem in result.problems)
            yield replace(result, text=self.page[result.span], problems=problems)

    def _take_up(self, posted: PostedGrid) -> None:
        """A later grid of the same puzzle keeps the first as its origin, if the steps so far lead to it."""
        grid, origin = posted.grid, self.origin
        is_same = origin is not None and grid.variant is origin.variant and not grid.live & ~origin.live
        if not (is_same and self.state and not after_basics(self.state).live & ~grid.live):
            self.origin = grid
            if is_same:
                message = "the steps above and basics do not lead to this grid; it is taken as it stands"
                self.remarks.append(Problem("unexplained-grid", "warning", message, posted.span))
        self.state = grid

    def _entry(self, entry: Entry, posted: PostedGrid | None, *, may_advance: bool) -> StepResult:
        def judged(step: Step, options: Options = self.options) -> StepResult:
            as_read = partial(
                check_step, grid=self.state, options=options, origin=self.origin, may_advance=may_advance
            )
            return self._lettered(step, posted, as_read) if step.lettered else as_read(step)

        try:
            if isinstance(entry.step, InputError):
                raise entry.step
            result = judged(entry.step)
        except InputError as error:
            problem = replace(_refusal(error), span=error.span if error.span.end else entry.span)
            result = StepResult("", "unreadable", problems=(problem,), span=entry.span)
        is_valid = result.verdict == "valid"
        if self.state is None or not (self.options.shorter if is_valid else self.fixes_left):
            return result
        from logic_aic.repair.fixes import Fixer

        self.fixes_left -= not is_valid
        mender = Fixer(
            result, self.text, self.page, partial(judged, options=replace(self.options, leeway=False))
        )
        return mender.with_shorter_chain() if is_valid else mender.with_fixes()

    def _lettered(
        self, step: Step, posted: PostedGrid | None, judged: Callable[[Step], StepResult]
    ) -> StepResult:
        """Let the grid decide what a letter and a number mean, unless the user or the grid's headings say."""
        chosen = (
            self.options.notation if self.options.notation in LETTER_SCHEMES else posted and posted.scheme
        )
        if chosen:
            return judged(in_scheme(step, chosen))
        if self.state is None or self.options.strict:
            advice = f"say which with --from {', '.join(LETTER_SCHEMES)}"
            raise InputError(
                "ambiguous-cells", "the letter of a cell could be its row or its column", step.span, advice
            )
        results = {scheme: judged(in_scheme(step, scheme)) for scheme in LETTER_SCHEMES}

        def badness(scheme: str) -> tuple[int, int]:
            result = results[scheme]
            return BEST_TO_WORST.index(result.verdict), sum(not link.holds for link in result.links)

        best = min(results, key=badness)
        note = Problem("letter-cells", "note", _SCHEME_NOTES[best], step.span)
        return replace(results[best], problems=(*results[best].problems, note))
