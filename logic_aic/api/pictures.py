"""Pictures of results, for `--svg` and for notebooks."""

from collections.abc import Sequence

from logic_aic.api.check import check
from logic_aic.api.found import FoundStep
from logic_aic.model.results import ResolvedStep
from logic_aic.report.svg import sheet

_MOST_IN_NOTEBOOK = 10


def judged(step: ResolvedStep | FoundStep) -> ResolvedStep:
    """A picture shows what the checker makes of a step, even of one that the search has found."""
    if isinstance(step, ResolvedStep):
        return step
    return check(step.text, step._grid, fixes=False).steps[0]


def notebook_picture(steps: Sequence[ResolvedStep | FoundStep]) -> str | None:
    """None makes a notebook fall back on the result's text."""
    shown = [judged(step) for step in steps[:_MOST_IN_NOTEBOOK]]
    return sheet(shown, len(steps) - len(shown)) if shown else None
