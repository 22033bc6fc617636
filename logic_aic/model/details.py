"""What a text states about a step besides its links and claims. Each is checked against the grid.

These are the details that a title gives. A plain Eureka chain does not load those in `notation_details`.
"""

from dataclasses import dataclass

from logic_aic.errors import Span
from logic_aic.sudoku.cells import Cell


@dataclass(frozen=True, slots=True)
class Detail:
    span: Span


@dataclass(frozen=True, slots=True)
class Stem(Detail):
    """A kraken's header: the cell, or the digit in a house, whose candidates head its branches."""

    cells: tuple[Cell, ...] = ()
    house: str = ""
    digits: tuple[int, ...] = ()  # as many as the header gives


@dataclass(frozen=True, slots=True)
class ChainDigits(Detail):
    """The digits that a title gives, as in `Skyscraper on 7`: the step must use or remove each."""

    digits: tuple[int, ...]
    are_removed: bool = False  # `Z=2`: using them is not enough


@dataclass(frozen=True, slots=True)
class Commons(Detail):
    """The restricted commons that a title gives, as in `X=4`: each must be the digit of a weak link."""

    digits: tuple[int, ...]
