"""Grids as people post them and programs save them."""

from logic_aic.read.grids.finder import find_grids, read_grid
from logic_aic.read.grids.posted import PostedGrid
from logic_aic.read.grids.raw_grid import DamagedGrid, Marked

__all__ = ["DamagedGrid", "Marked", "PostedGrid", "find_grids", "read_grid"]
