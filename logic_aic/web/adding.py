"""The post with new steps at its end."""

from collections.abc import Sequence

from logic_aic.model.results import ResolvedStep
from logic_aic.sudoku.grid import Grid
from logic_aic.web.focus import Focus, checked
from logic_aic.write.grids import pencil_marks


def added(focus: Focus, grid: Grid, text: str, verdicts: Sequence[str]) -> str:
    """The steps of `text` were made on `grid`, where they have `verdicts`. They get the shortest lead-in
    under which the post judges them so too: none, "or", or their grid."""
    post, old = focus.post.rstrip(), focus.result.steps
    is_one_line = bool(old) and old[-1].span.end >= len(post) and "\n" not in old[-1].text + text
    leads = ["\n"] * is_one_line + ["\n\n", "\n\nor\n", f"\n\n{pencil_marks(focus.grid or grid)}\n\n"]
    for lead in leads:
        longer = f"{post}{lead}{text}\n"
        steps = checked(longer, focus.variant, focus.spoil).steps
        if [step.verdict for step in steps] == [*(step.verdict for step in old), *verdicts] and (
            _is_on(steps[len(old)], grid)
        ):
            break
    return longer


def _is_on(step: ResolvedStep, grid: Grid) -> bool:
    return step.grid is not None and step.grid.live == grid.live
