"""Pictures of results, for `--svg` and for notebooks."""

from collections.abc import Sequence
from dataclasses import replace

from logic_aic.api.found import FoundStep
from logic_aic.checking.options import Options
from logic_aic.checking.step import check_step
from logic_aic.model.results import StepResult
from logic_aic.report.svg import sheet

_MOST_IN_NOTEBOOK = 10


def judged(step: StepResult | FoundStep) -> StepResult:
    """A picture shows what the checker makes of a step, even of one that the search has found."""
    if isinstance(step, StepResult):
        return step
    result = check_step(step._step, step._grid, Options(step._grid.variant.name, fixes=False))
    return replace(result, text=step.text)


def notebook_picture(steps: Sequence[StepResult | FoundStep]) -> str | None:
    """None makes a notebook fall back on the result's text."""
    shown = [judged(step) for step in steps[:_MOST_IN_NOTEBOOK]]
    return sheet(shown, len(steps) - len(shown)) if shown else None
