"""A chain in another notation."""

from collections.abc import Iterator
from typing import Literal, TypeAlias, get_args

from logic_aic.api.request import Json, Request
from logic_aic.api.rewrite import Layout, Notation, Rewritten, rewrite
from logic_aic.checking.options import Options
from logic_aic.checking.post import check_post
from logic_aic.errors import InputError
from logic_aic.model.results import PostResult, Problem, StepResult
from logic_aic.model.steps import Net, Pattern, Step
from logic_aic.model.walk import LETTER_SCHEMES, terms_of
from logic_aic.notation.post import read_post
from logic_aic.notation.readers import NOTATIONS
from logic_aic.read.text import Page
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import variant_named
from logic_aic.write.grids import pencil_marks
from logic_aic.write.spelling import CELL_STYLES, CellStyle

Target: TypeAlias = Notation | Literal["english", "formula", "latex"]
TARGETS: tuple[Target, ...] = (*get_args(Notation), "english", "formula", "latex")
SOURCES = (*NOTATIONS, "eureka-full", *LETTER_SCHEMES)
_TOLD = ("letter-cells", "skipped-text")  # what the reader decided, as opposed to what the checker found


def convert(
    chain: str,
    to: Target = "eureka",
    *,
    grid: str | None = None,
    source: str | None = None,
    reverse: bool = False,
    start: int | None = None,
    cells: CellStyle = "compact",
    table: bool = False,
    variant: str | None = None,
) -> str:
    """Each step of the text in the notation `to`. A wrong chain converts too, and stays wrong.

    `source` names the notation of the text, or what its letter cells mean. `start` is the link, from 1,
    that a loop is to start with, and `table` adds a truth table to a formula. Raises `InputError` if the
    text cannot be read, or if the notation cannot express it.
    """
    return converted(chain, to, grid, source, Layout(reverse, start, cells, variant or "classic"), table)[0]


def converted(
    text: str, to: Target, grid: str | None, source: str | None, layout: Layout, table: bool
) -> tuple[str, list[Problem]]:
    """The new text, and what its reader should be told."""
    for what, value, choices in (
        ("notation to write", to, TARGETS),
        ("notation to read", source or "eureka", SOURCES),
        ("cell style", layout.cells, CELL_STYLES),
    ):
        if value not in choices:
            raise InputError("bad-option", f"there is no {what} {value!r}; choose from {', '.join(choices)}")
    if table and to != "formula":
        raise InputError("bad-option", "only a formula has a truth table", help="use --to formula")
    source = source and source.removesuffix("-full")
    post = check_post(text, grid, Options(layout.variant, fixes=False, notation=source))
    if post.verdict == "unreadable":
        unread = [problem for step in post.steps if step.verdict == "unreadable" for problem in step.problems]
        raise _refusal(next(problem for problem in (*unread, *post.problems) if problem.severity == "error"))
    texts = [_written(step, to, layout, table, alone=len(post.steps) == 1) for step in post.steps]
    if len(texts) > 1:
        texts = list(_in_place(texts, post, source, layout.variant))
    between = "\n\n" if to == "latex" or any("\n" in text for text in texts) else "\n"
    notes = [problem for problem in post.problems if problem.code in _TOLD]
    return between.join(texts), notes + _left_out(post) + _unconfirmed(post, to)


def _left_out(post: PostResult) -> list[Problem]:
    """No notation is written with a conclusion that is itself a link, such as `=> 5r9c1 == 2r6c1`."""
    spans = [ends[0].span for step in post.steps if step.written for ends in step.written.restated]
    return [
        Problem(
            "left-out", "note", f"the link `{post.text[slice(*span)][:60]}` of the conclusion is left out"
        )
        for span in spans
    ]


def _unconfirmed(post: PostResult, to: Target) -> list[Problem]:
    """Where the new form may prove more than the old, and no grid shows whether it does."""
    bodies = [step.written.body for step in post.steps if step.written and not step.grid]
    if to == "forcing" and any(not isinstance(body, Net | Pattern) for body in bodies):
        change = "an implication line may use all that it has derived, which a chain may not"
    elif to in ("nice-loop", "sudokuwiki") and any(
        term.digits[1:] for body in bodies for term in terms_of(body)
    ):
        change = "the spare digits of a set are left out"
    else:
        return []
    return [Problem("unconfirmed", "note", f"{change}; give the grid to confirm that the verdict is kept")]


def _refusal(problem: Problem) -> InputError:
    place = f"line {problem.line}, column {problem.column}{' of the grid' * problem.in_grid}: "
    return InputError(
        problem.code, place * bool(problem.line) + problem.message, problem.span, " ".join(problem.help)
    )


def _written(result: StepResult, to: Target, layout: Layout, table: bool, *, alone: bool) -> str:
    if to not in ("english", "formula", "latex"):
        return _or_as_it_is(result, to, layout, alone).text
    from logic_aic.report.step_text import english, latex

    try:
        text, step = _or_as_it_is(
            result, "eureka", layout._replace(cells="compact"), alone and to == "formula"
        )
    except InputError as error:
        if error.code != "cannot-express":
            raise
        text, step = rewrite(result, "json", layout)
    if to == "english":
        return english(step, Grid(variant=variant_named(layout.variant)))
    if to == "latex":
        from logic_aic.write.eureka import write

        return latex(write(step, cells="rc" if layout.cells == "rc" else "compact"))
    from logic_aic.proof.formula import formula

    return text if isinstance(step.body, Pattern) else formula(step, table)


def _or_as_it_is(result: StepResult, to: Notation, layout: Layout, alone: bool) -> Rewritten:
    """Among other steps, a pattern that is no chain stays as it was, since the later steps may need it."""
    try:
        return rewrite(result, to, layout)
    except InputError as error:
        if alone or error.code not in ("not-a-chain", "needs-grid") or not isinstance(result.written, Step):
            raise
        return Rewritten(result.text, result.written)


def _in_place(texts: list[str], post: PostResult, source: str | None, variant: str) -> Iterator[str]:
    """The steps, with what says which grid each starts from: `or`, and the grids if there are several."""
    notation = source if source in NOTATIONS else None
    examples = read_post(Page(post.text), variant_named(variant), notation).examples
    steps = iter(zip(texts, post.steps, strict=True))
    for example in examples:
        if example.grid and len(examples) > 1:
            yield pencil_marks(example.grid.grid)
        is_finished = True
        for entry, (text, result) in zip(example.entries, steps, strict=False):
            yield f"or\n{text}" if entry.is_alternative and not is_finished else text
            is_finished = result.finish is not None


def answer(request: Request) -> Json:
    cells, variant = request.choice("cells", CELL_STYLES) or "compact", request.text("variant") or "classic"
    text, problems = converted(
        request.text("chain") or request.text("post") or request.required("chain"),
        request.choice("to", TARGETS) or "eureka",
        request.text("grid"),
        request.choice("from", SOURCES),
        Layout(request.flag("reverse"), request.count("start"), cells, variant),
        request.flag("table"),
    )
    notes = [{"code": note.code, "severity": note.severity, "message": note.message} for note in problems]
    return {"text": text, "problems": notes}
