"""A whole post, from its text to the verdict of all its steps."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from logic_aic.checking.options import USUAL, Options
from logic_aic.checking.sequence import Run, grid_error
from logic_aic.errors import NOWHERE, InputError, Span, refuse_if_too_long
from logic_aic.model.copying import changed
from logic_aic.model.problems import Problem, UnreadText, refusal
from logic_aic.model.results import PostResult, verdict_of, worst
from logic_aic.model.walk import LETTER_SCHEMES
from logic_aic.read.grids import PostedGrid, read_grid
from logic_aic.read.post import Example, Post, read_post
from logic_aic.read.text import Page, clean
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import CLASSIC, Variant, given_variant

_PROSE_WORDS = 4


def check_post(
    text: str, grid: str | Grid | PostedGrid | None = None, options: Options = USUAL
) -> PostResult:
    """Check every step of a post. Bad input is a verdict, not an exception."""
    variant = given_variant(options.variant)
    try:
        given = _given_grid(grid, variant)
    except InputError as error:
        page = Page(clean(grid) if isinstance(grid, str) and error.code != "limit" else "")
        return PostResult("unreadable", (), _placed([refusal(error)], page, in_grid=True), "", page.text)
    cleaned = ""
    try:
        refuse_if_too_long(text, "post")
        page = Page(cleaned := clean(text))
        notation = None if options.notation in LETTER_SCHEMES else options.notation
        post = read_post(page, given.grid.variant if given else variant, notation)
    except InputError as error:
        return PostResult("unreadable", (), _placed([refusal(error)], Page(cleaned)), cleaned)
    result = _judged(post, page, given, options, Grid(variant=variant or CLASSIC))
    if not (given and given.notes):
        return result
    grid_page = Page(clean(grid) if isinstance(grid, str) else "")
    notes = _placed(given.notes, grid_page, in_grid=True)
    problems = notes + result.problems if result.steps else result.problems + notes
    return changed(result, problems=problems, grid_text=grid_page.text)


def _judged(post: Post, page: Page, given: PostedGrid | None, options: Options, blank: Grid) -> PostResult:
    examples = _under(given, post.examples)
    posted = [example.grid for example in post.examples if isinstance(example.grid, PostedGrid)]
    is_loose = bool(posted) and not options.strict and _has_prose(page, post.examples)
    run = Run(options, may_stray=lambda grid: is_loose and grid is not given)
    steps = [
        changed(step, text=page[step.span], problems=_placed(step.problems, page))
        for step in run.steps(examples)
    ]
    unread = sorted((*post.unread, *post.mentions) if options.strict else post.unread)
    remarks = [*run.remarks, *(UnreadText(span).problem() for span in unread)]
    remarks = remarks if steps else [refusal(_why_empty(examples, post.unread))]
    own = _placed([*remarks, *_notes(posted)], page)
    verdict = worst([verdict_of(own), *(step.verdict for step in steps)]) if steps else "unreadable"
    first = next((one.grid for one in (given, *posted) if one), None)
    problems = (*own, *[problem for step in steps for problem in step.problems])
    return PostResult(verdict, tuple(steps), problems, page.text, "", first, blank, run.state)


def _notes(posted: list[PostedGrid]) -> list[Problem]:
    """Grids that all state the same rules need only one note of it."""
    notes: dict[object, Problem] = {}
    for note in (note for one in posted for note in one.notes):
        notes.setdefault(note.message if note.code == "declared-variant" else note, note)
    return list(notes.values())


def _under(given: PostedGrid | None, examples: Sequence[Example]) -> Sequence[Example]:
    if given and examples and examples[0].grid is None:
        return [Example(given, examples[0].entries), *examples[1:]]
    return [Example(given, ()), *examples] if given else examples


def _given_grid(grid: str | Grid | PostedGrid | None, variant: Variant | None) -> PostedGrid | None:
    """The grid that comes apart from the text. A value is taken just as it stands."""
    if isinstance(grid, Grid | PostedGrid):
        given = PostedGrid(grid, NOWHERE) if isinstance(grid, Grid) else grid
    elif grid and grid.strip():
        refuse_if_too_long(grid, "grid")
        given = read_grid(grid, variant)
    else:
        return None
    if error := grid_error(given):
        raise error
    return given


def _why_empty(examples: Sequence[Example], unread: Sequence[Span]) -> InputError:
    errors = (grid_error(example.grid) for example in examples if example.grid)
    advice = "write one like `(4)r1c2 = r1c5 - (4=7)r3c5 => r3c2<>4`"
    no_chain = InputError("no-chain", "there is no chain here", unread[0] if unread else NOWHERE, advice)
    return next(filter(None, errors), no_chain)


def _has_prose(page: Page, examples: Sequence[Example]) -> bool:
    """Whether several words stand outside the grids and the steps."""
    spans = [example.grid.span for example in examples if example.grid]
    spans += [entry.span for example in examples for entry in example.entries]
    words = "".join(c if c.isalpha() else " " for c in _outside(page.text, spans)).split()
    return sum(len(word) > 1 for word in words) >= _PROSE_WORDS


def _outside(text: str, spans: list[Span]) -> str:
    edges = [Span(0, 0), *sorted(spans), Span(len(text), len(text))]
    return " ".join(text[before.end : after.start] for before, after in pairwise(edges))


def _placed(problems: Iterable[Problem], page: Page, *, in_grid: bool = False) -> tuple[Problem, ...]:
    placed = []
    for problem in problems:
        line, column = page.place(problem.span.start) if problem.span.end else (0, 0)
        placed.append(replace(problem, line=line, column=column, in_grid=in_grid))
    return tuple(placed)
