"""Pictures of results, for `--svg` and for notebooks."""

from collections.abc import Sequence
from dataclasses import replace

from logic_aic.api.found import FoundStep
from logic_aic.checking.options import Options
from logic_aic.checking.step import check_step
from logic_aic.model.results import ResolvedStep
from logic_aic.report.svg import sheet
from logic_aic.report.worded import worded_step

_MOST_IN_NOTEBOOK = 10


def judged(step: ResolvedStep | FoundStep) -> ResolvedStep:
    """A picture shows what the checker makes of a step, even of one that the search has found."""
    if isinstance(step, ResolvedStep):
        return step
    result = check_step(step._step, step._grid, Options(step._grid.variant.name, fixes=False))
    return replace(worded_step(result), text=step.text)


def notebook_picture(steps: Sequence[ResolvedStep | FoundStep]) -> str | None:
    """None makes a notebook fall back on the result's text."""
    shown = [judged(step) for step in steps[:_MOST_IN_NOTEBOOK]]
    return sheet(shown, len(steps) - len(shown)) if shown else None
