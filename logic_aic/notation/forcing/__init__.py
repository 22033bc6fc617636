"""Implication lines: forum arrows, HoDoKu's forcing chains and nets, and Sudoku Explainer's sentences."""

from logic_aic.write.forcing import write

__all__ = ["write"]
