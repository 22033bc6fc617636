"""The details that the notations of solvers state about a step."""

from dataclasses import dataclass
from typing import Literal

from logic_aic.model.details import Detail
from logic_aic.model.patterns import Pattern
from logic_aic.model.propositions import Proposition
from logic_aic.sudoku.cells import Cell, Mask


@dataclass(frozen=True, slots=True)
class ChainCells(Detail):
    """Cells that the text says the chain runs through."""

    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Summary(Detail):
    """The digits that HoDoKu lists before a chain: it must remove each, unless they are a remote pair."""

    digits: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Stub(Detail):
    """A digit that only repeats one that the chain has already, as most stubs of a Nice Loop do."""

    digits: tuple[int, ...]
    repeated: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Held(Detail):
    """The digits in braces after a set: all the candidates of its cells."""

    cells: tuple[Cell, ...]
    digits: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class InHouse(Detail):
    """Cells that the text puts in a house, as `b4n7{r6c3 r5c2}` does."""

    cells: tuple[Cell, ...]
    house: str


@dataclass(frozen=True, slots=True)
class Number(Detail):
    """A number in a name, as in `whip[5]`, `length 8` and `Kraken Fish Type 2`."""

    stated: str
    right: int
    what: Literal["terms", "nodes", "kraken type"]


@dataclass(frozen=True, slots=True)
class WhipName(Detail):
    """The name of a net in which, unlike in a braid, each term hangs on the one before it."""

    kind: str  # "whip"; "z-chain", which remembers only its target; "t-whip", which does not remember that


@dataclass(frozen=True, slots=True)
class Emptied(Detail):
    """The place of a contradiction: a cell (`r1c2`), a digit in a house (`5r1`), or a house (`r1`)."""

    place: str


@dataclass(frozen=True, slots=True)
class Implied(Detail):
    """A result that the lines with this assumption derive. With no assumption, any line may."""

    assumption: Proposition | None
    result: Proposition


@dataclass(frozen=True, slots=True)
class Reason(Detail):
    """The cell, or the digit in a house, by which a result follows from what is known.

    A result that is on is the last candidate there. One that is off shares the place with one that is on.
    """

    result: Proposition
    truth: str
    known: tuple[Proposition, ...]


@dataclass(frozen=True, slots=True)
class CitedLink(Detail):
    """Two nodes that a result line says are linked in the chain."""

    ends: tuple[Mask, ...]


@dataclass(frozen=True, slots=True)
class DescribedFish(Detail):
    """A fish inside a chain. It is judged as any pattern is, except that it claims nothing."""

    pattern: Pattern
