"""Inputs that several commands take."""

from logic_aic.errors import InputError
from logic_aic.logic.solutions import solutions_of
from logic_aic.read.grids import PostedGrid, read_grid
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import given_variant


def load_posted_grid(text: str, variant: str | None = None) -> PostedGrid:
    """The one grid of a text, in any format, with its notes. One with no solution is refused."""
    posted = read_grid(text, given_variant(variant))
    if solutions_of(posted.grid).first is None:
        help = "look for a mistyped digit, or a candidate that was removed by mistake"
        raise InputError("no-solution", "the grid has no solution", posted.span, help)
    return posted


def load_grid(text: str, variant: str | None = None) -> Grid:
    return load_posted_grid(text, variant).grid
