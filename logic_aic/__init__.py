"""The proof checker for Sudoku chains."""

__version__ = "0.1.0"
