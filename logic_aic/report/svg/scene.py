"""What a picture shows of a step, as candidates and cells. Nothing here knows a colour."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from logic_aic.sudoku.cells import Candidate, Cell, Mask
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import House

MOST_OUTLINES = 40


class Stroke(NamedTuple):
    """How one link is drawn. It has no strand if it leads to a contradiction."""

    strands: list[tuple[Candidate, Candidate]]
    is_strong: bool
    fails: bool
    has_arrow: bool


@dataclass
class Scene:
    grid: Grid
    has_grid: bool = True
    on: Mask = 0
    off: Mask = 0
    locked: Mask = 0  # the digits of a set through which no link runs
    missing: Mask = 0  # named by a node, but not on the grid
    witness: Mask = 0
    removed: Mask = 0
    placed: Mask = 0
    doubted: Mask = 0  # claimed, but not proved
    groups: dict[Mask, bool] = field(default_factory=dict)  # with whether each is on
    sets: list[frozenset[Cell]] = field(default_factory=list)
    strokes: list[Stroke] = field(default_factory=list)  # one for each link of the step
    truths: list[Mask] = field(default_factory=list)  # of a pattern
    covers: list[tuple[Candidate, Candidate]] = field(default_factory=list)  # as strands
    fins: Mask = 0
    guardians: Mask = 0
    houses: list[House] = field(default_factory=list)  # the scattered ones that are shown

    @cached_property
    def large(self) -> Mask:
        """The digits that fill their cells. One that its peers still show is yet to be played."""
        return self.grid.entered() if self.has_grid else 0

    @property
    def small(self) -> Mask:
        marked = self.on | self.off | self.locked | self.removed | self.placed | self.doubted | self.witness
        return (self.grid.live & ~self.large if self.has_grid else marked) | self.missing
