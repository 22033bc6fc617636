"""A text in another notation."""

from collections.abc import Iterator

from logic_aic.api.arguments import typed
from logic_aic.api.inputs import SOURCES as SOURCES
from logic_aic.api.inputs import read_steps, refuse_unless_among
from logic_aic.api.request import Json, Request
from logic_aic.api.rewrite import TARGETS as TARGETS
from logic_aic.api.rewrite import Layout, Target, written
from logic_aic.api.values import Chain
from logic_aic.errors import InputError
from logic_aic.model.premises import BareChain
from logic_aic.model.problems import Problem
from logic_aic.model.results import PostResult, ResolvedStep
from logic_aic.model.steps import Body, Bracket, Fish, Net, Pattern
from logic_aic.model.walk import chains_of, nodes_of, terms_of
from logic_aic.read.premises import read_premises
from logic_aic.report import premises
from logic_aic.sudoku.grid import Grid
from logic_aic.write.grids import GridFormat, rules_line, write_grid
from logic_aic.write.spelling import CELL_STYLES, CellStyle

# What the reader decided or passed over, as opposed to what the checker found.
_TOLD = ("letter-cells", "unread-text")


@typed
def convert(
    chain: str | Chain,
    to: Target = "eureka",
    *,
    grid: str | Grid | None = None,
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
    return converted(str(chain), to, grid, source, Layout(reverse, start, cells, variant, table))[0]


def converted(
    text: str, to: Target, grid: str | Grid | None, source: str | None, layout: Layout
) -> tuple[str, list[Problem]]:
    """The new text, and what its reader should be told."""
    if bare := read_premises(text):
        return _premises(bare, to, layout), []
    post = read_steps(text, grid, source, layout.variant)
    texts = list(_in_place(post, to, layout)) if post.steps[1:] else [written(post.steps[0], to, layout)]
    between = "\n\n" if to == "latex" or any("\n" in text for text in texts) else "\n"
    notes = [problem for problem in post.problems if problem.code in _TOLD]
    return between.join(texts), [*notes, *_left_out(post, to), *_unconfirmed(post, to)]


def _premises(chain: BareChain, to: Target, layout: Layout) -> str:
    refuse_unless_among(TARGETS, to, "notation to write")
    if layout.is_turned or (layout.table and to != "formula"):
        message = "a chain of bare premises cannot be turned, and only its formula has a table"
        raise InputError("bad-option", message)
    if to == "formula":
        return premises.formula(chain) + (f"\n\n{premises.truth_table(chain)}" if layout.table else "")
    if to in ("english", "latex"):
        return premises.english(chain) if to == "english" else premises.latex(chain)
    advice = "use --to formula, english or latex"
    raise InputError("cannot-express", f"the {to} notation cannot express bare premises", chain.span, advice)


def _in_place(post: PostResult, to: Target, layout: Layout) -> Iterator[str]:
    """Several steps, with what says which grid each starts from: `or`, and the grids if there are several."""
    has_grids = any(step.setting.is_under_grid for step in post.steps[1:])
    is_finished = True
    for number, step in enumerate(post.steps, 1):
        setting = step.setting
        if has_grids and setting.is_under_grid and setting.grid:
            form: GridFormat = "line" if setting.may_advance else "pm"
            yield rules_line(setting.grid.variant) + write_grid(setting.grid, form)
        heading = f"Step {number}.\n" if to == "english" else ""  # paragraphs part the cases of one step too
        text = heading + _among_others(step, to, layout)
        yield f"or\n{text}" if setting.is_alternative and not (is_finished or setting.is_under_grid) else text
        is_finished = step.finish is not None


def _among_others(step: ResolvedStep, to: Target, layout: Layout) -> str:
    """A pattern that the notation has no form for stays as it was, since the later steps may need it."""
    try:
        return written(step, to, layout)
    except InputError as error:
        if error.code == "bad-option" or not (step.written and isinstance(step.written.body, Pattern)):
            raise
        return step.text


def _left_out(post: PostResult, to: Target) -> Iterator[Problem]:
    """A conclusion that is itself a link, such as `=> 5r9c1 == 2r6c1`; and later results, except in JSON."""
    for step in (result.written for result in post.steps if result.written):
        spans = [ends[0].span for ends in step.restated] + [c.span for c in step.fallout if to != "json"]
        for span in dict.fromkeys(spans):
            part = post.text[slice(*span)][:60]
            yield Problem("left-out", "note", f"`{part}` of the conclusion is left out")


def _unconfirmed(post: PostResult, to: Target) -> Iterator[Problem]:
    changes = (_change(step.written.body, to) for step in post.steps if step.written and not step.grid)
    for change in dict.fromkeys(filter(None, changes)):
        yield Problem("unconfirmed", "note", f"{change}; give the grid to confirm that the verdict is kept")


def _change(body: Body, to: Target) -> str | None:
    """Why the new form may get another verdict."""
    if to == "forcing" and not isinstance(body, Net | Pattern):
        return "an implication line may use all that it has derived, which a chain may not"
    if to in ("nice-loop", "sudokuwiki") and any(term.digits[1:] for term in terms_of(body)):
        return "the spare digits of a set are left out"
    if to == "english" and any(isinstance(node, Bracket | Fish) for node in nodes_of(body)):
        return "the sentences for an embedded chain or a fish may not hold one by one"
    names_several = any(link.truths[1:] for chain in chains_of(body) for link in chain.links)
    return "the houses that a link names are left out" if names_several and to != "json" else None


def answer(request: Request) -> Json:
    cells, variant = request.choice("cells", CELL_STYLES) or "compact", request.text("variant")
    text, problems = converted(
        request.text("chain") or request.text("post") or request.required("chain"),
        request.choice("to", TARGETS) or "eureka",
        request.text("grid"),
        request.choice("from", SOURCES),
        Layout(request.flag("reverse"), request.count("start"), cells, variant, request.flag("table")),
    )
    notes = [{"code": note.code, "severity": note.severity, "message": note.message} for note in problems]
    return {"text": text, "problems": notes}
