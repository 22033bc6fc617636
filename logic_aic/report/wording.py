"""The table from a fault to its words, which each module of messages adds to."""

from collections.abc import Iterator
from functools import singledispatch

from logic_aic.model.problems import Fault
from logic_aic.sudoku.grid import Grid


@singledispatch
def describe(fault: Fault, grid: Grid) -> Iterator[str]:
    """The message, and then each line of help. The grid is full if the step has none."""
    raise NotImplementedError(f"{type(fault).__name__} has no wording")


def always(kind: type[Fault], *lines: str) -> None:
    """Word a fault by templates over its fields, as in `{technique}`."""
    describe.register(kind, lambda fault, grid: (line.format_map(vars(fault)) for line in lines))
