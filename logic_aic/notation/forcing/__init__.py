"""Sudoku Explainer's hints."""
