"""A step that describes a pattern instead of writing its links, and the pattern as the grid has it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from logic_aic.errors import NOWHERE, Span
from logic_aic.model.propositions import Proposition
from logic_aic.sudoku.cells import EVERYTHING, Cell, Mask

if TYPE_CHECKING:
    from logic_aic.model.pattern_names import Kind

Role: TypeAlias = Literal[
    "",  # it belongs to the pattern, and the text says no more
    "base",  # truths: a fish's base houses, the house to which a digit is locked; a Skyscraper's floor
    "cover",
    "fin",
    "pivot",  # a wing's hinge, a blossom's stem
    "end",  # pincers, the two cells of a W-Wing, a roof, a kite's tails
    "link",  # what connects the ends; a conjugate pair
    "path",  # cells in the order in which strong and weak links join them
    "set",  # an almost locked set, a petal: one part for each
    "hidden set",  # digits, and the cells to which a house confines them
    "common",  # X, a restricted common; before a petal, the stem's digit that leads to it
    "target",  # Z, the digit that goes
    "colour",  # one part for each colour, and opposite colours next to each other
    "guardian",  # the extra candidates of a deadly or impossible pattern
    "subset",  # the subset or wing that the guardians help to form
    "deadly",  # digits in cells; several such parts in a row make one deadly pattern
    "rank",  # a number
    "freedom",  # a number: by how many a stem's digits outnumber its cells
    "results",  # a number: how many candidates the step says that it removes
]


@dataclass(frozen=True, slots=True)
class Part:
    """Something that a description says. All of it is checked, and what it leaves out is looked for."""

    role: Role = ""
    digits: tuple[int, ...] = ()
    cells: tuple[Cell, ...] = ()
    houses: tuple[str, ...] = ()  # `r4`, `b2`; a bare `r`, `c` or `b` is "a row", "a column", "a box"
    holds: tuple[int, ...] = ()  # all the candidates of its cells, as in `r1c12 {358}`
    number: int | None = None  # how many of its role there are: `16 Links`
    span: Span = field(default=NOWHERE, compare=False)
    is_strong: bool = field(default=False, compare=False)  # a link that is called strong, or conjugate


@dataclass(frozen=True, slots=True)
class Pattern:
    """A step that gives no links. With no name and no parts it is a bare claim."""

    name: str  # as written: "Finned X-Wing", "UR type 4"
    parts: tuple[Part, ...] = ()
    name_span: Span = field(default=NOWHERE, compare=False)
    shape: "Shape | None" = field(default=None, compare=False, repr=False)  # once it is found on a grid
    code: str = field(default="", compare=False)  # after the name, in Explainer's `WXYZ-Wing 126`

    @classmethod
    def from_lists(cls, name: str, digits: Sequence[int], groups: Sequence[Sequence[Cell]]) -> "Pattern":
        return cls(name, (Part(digits=tuple(digits)), *(Part(cells=tuple(group)) for group in groups)))

    @property
    def groups(self) -> tuple[tuple[Cell, ...], ...]:
        """The cells that it names, list by list."""
        return tuple(part.cells for part in self.parts if part.cells)

    @property
    def kind(self) -> "Kind":
        from logic_aic.model.pattern_names import kind_of  # a plain chain needs no table of names

        return kind_of(self.name)


class Flaw(NamedTuple):
    """Why a pattern, or a detail of a chain, is not as described. report/ has a sentence for each `why`."""

    why: str
    digits: tuple[int, ...] = ()
    cells: tuple[Cell, ...] = ()
    houses: tuple[str, ...] = ()
    others: tuple[Cell, ...] = ()  # the cells that spoil it
    numbers: tuple[int | str, ...] = ()
    candidates: Mask = 0
    facts: tuple[Proposition, ...] = ()
    role: Role = ""
    span: Span = NOWHERE


@dataclass(frozen=True, slots=True)
class Shape:
    """A pattern as it stands on the grid. Its claims follow from its truths and deadly patterns alone."""

    truths: tuple[str, ...]
    parts: tuple[Part, ...] = ()  # its usual description
    aliases: tuple[Part, ...] = ()  # all else that can truly be said of it
    covers: tuple[str, ...] = ()  # where its family fixes them; `logic.patterns.covers` finds any others
    fins: Mask = 0
    guardians: Mask = 0  # one of them is true, or else the pattern is deadly or impossible
    deadly: tuple[Mask, ...] = ()  # each has two digits in a cell, and every house has a digit twice or never
    scope: Mask = EVERYTHING  # what a line that states no result removes or places lies in here
    right_name: str = ""  # if the name that it was given does not fit
    omission: Flaw | None = None  # it holds, but the line should have said this
