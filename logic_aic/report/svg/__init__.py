"""Pictures of a step: the grid with its candidates, and the chain drawn over it."""

from logic_aic.report.svg.picture import picture, sheet

__all__ = ["picture", "sheet"]
