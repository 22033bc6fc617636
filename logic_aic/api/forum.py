"""A checked post as text that is ready to post again."""

from dataclasses import replace
from string import ascii_letters

from logic_aic.api.rewrite import Layout, rewrite
from logic_aic.errors import InputError
from logic_aic.logic.conclusions import applied
from logic_aic.model.results import PostResult, ResolvedStep
from logic_aic.model.steps import Pattern, Step
from logic_aic.model.walk import terms_of
from logic_aic.sudoku.basics import after_singles
from logic_aic.sudoku.cells import Cell, union
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import CLASSIC
from logic_aic.write.chains import plainest
from logic_aic.write.eureka import write
from logic_aic.write.grids import pencil_marks, rules_line
from logic_aic.write.spelling import style_for


def forum_text(result: PostResult) -> str:
    """Each step under its grid, whose cells are lettered in the order of the chain and show the targets.

    A wrong step stays wrong, and one that could not be read stays as it was.
    """
    parts: list[str] = []
    shown: Grid | None = None
    for step in result.steps:
        if step.written is None:
            parts.append(step.text)
            continue
        text, tidy = _tidied(replace(step, written=_concluded(step, step.written)))
        goes_on = shown and step.grid and not step.grid.live & ~shown.live and isinstance(tidy.body, Pattern)
        if step.grid and not goes_on:
            parts.append(lettered_grid(tidy, step.grid))
        shown = None if tidy.finish else step.grid
        parts.append(text)
    return "\n\n".join(parts)


def lettered_grid(step: Step, grid: Grid) -> str:
    """A code block with the step's cells lettered and its targets marked, under the name of a variant."""
    targets = union(claim.mask for claim in step.claims if not claim.placed) & grid.live
    return f"{rules_line(grid.variant)}[code]\n{pencil_marks(grid, _letters(step), targets)}\n[/code]"


def _concluded(result: ResolvedStep, step: Step) -> Step:
    """The step with a conclusion if it had none, and with `stte` just where that is true."""
    if result.grid is None or result.verdict == "invalid":
        return step
    claims = step.claims or plainest(result.results, result.grid)
    if claims and after_singles(applied(result.grid, claims).settled()).is_finished():
        return replace(step, claims=claims, finish="singles")
    return replace(step, claims=claims, finish=step.finish if result.finish and result.finish.holds else None)


def _tidied(result: ResolvedStep) -> tuple[str, Step]:
    step = result.written
    assert step is not None
    if isinstance(step.body, Pattern):
        return result.text, step
    variant = result.grid.variant if result.grid else CLASSIC
    try:
        text, step = rewrite(result, "eureka", Layout(variant=variant.name))
    except InputError:
        text = write(step, cells=style_for(variant))
    if result.technique and not step.labels and "\n" not in text:
        text = f"{result.technique}: {text}"
    return text, step


def _letters(step: Step) -> dict[Cell, str]:
    """The cells of one node share a letter. Those of a pattern have no order, and get a star."""
    if isinstance(step.body, Pattern):
        return {cell: "*" for group in step.body.groups for cell in group}
    labels: dict[Cell, str] = {}
    letters = iter(ascii_letters)
    for term in terms_of(step.body):
        if new := [cell for cell in term.cells if cell not in labels]:
            labels.update(dict.fromkeys(new, next(letters, "*")))
    return labels
