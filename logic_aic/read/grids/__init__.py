"""Grids as people post them and programs save them."""

from logic_aic.read.grids.finder import find_grids, read_grid
from logic_aic.read.grids.posted import PostedGrid

__all__ = ["PostedGrid", "find_grids", "read_grid"]
