"""A step as it is written, in any notation, before a grid gives it meaning.

Spans are offsets into the text that was read. They and other matters of spelling take no part in
equality, so the same chain in two notations is one value.
"""

from dataclasses import field
from typing import Literal, NamedTuple, TypeAlias

from logic_aic.errors import NOWHERE, Span
from logic_aic.model.details import Detail
from logic_aic.model.patterns import Pattern as Pattern
from logic_aic.model.value import large_value, value
from logic_aic.sudoku.cells import BITS, Candidate, Cell, Mask, cell_of, cells_name, digit_of, mask_of
from logic_aic.sudoku.grid import Grid

LinkKind: TypeAlias = Literal["strong", "weak", "implies"]
Join: TypeAlias = Literal["", "|", "&", "/"]
Finish: TypeAlias = Literal["singles", "basics"]


@value
class Term:
    """Digits in cells: a candidate, a group, or one side of an almost locked or hidden set.

    `(5=24)r12c9` is two terms over the same cells. With no join, several digits mean "each of them
    is in one of the cells", or "one of them is" if they outnumber the cells.
    """

    digits: tuple[int, ...]
    cells: tuple[Cell, ...]  # in the order written
    join: Join = ""  # between the digits: either, all, or one chain for each
    every_cell: bool = False  # the cells are joined by "&"
    negated: bool = False
    starred: bool = False  # marks the source or the use of a memory
    span: Span = field(default=NOWHERE, compare=False)
    # Each written run of cells (`r12c89`, `r3c8`) with its place, for pointing at one cell.
    cell_spans: tuple[tuple[tuple[Cell, ...], Span], ...] = field(default=(), compare=False)
    # Set if the node has no digit of its own: the digits of the node that it took one from.
    carried: tuple[int, ...] = field(default=(), compare=False)
    # Its digits are written once for several nodes, as in `(47)(r8c1 = r8c79)`: the cells of them all.
    factored: tuple[Cell, ...] = field(default=(), compare=False)


@value
class Fish:
    """In each base house the digit lies in the cover houses. Houses go by name: `r1`, `c7`, `b1`."""

    digit: int
    bases: tuple[str, ...]
    covers: tuple[str, ...]
    span: Span = field(default=NOWHERE, compare=False)


@value
class Compound:
    """Nodes of which one is true, or all are."""

    join: Literal["|", "&"]
    parts: tuple["Node", ...]
    span: Span = field(default=NOWHERE, compare=False)


@value
class Bracket:
    """An embedded chain."""

    chain: "Chain"
    span: Span = field(default=NOWHERE, compare=False)


@value
class Contradiction:
    """The node that is never true: `[!]`, the dot that ends a whip, an emptied house."""

    span: Span = field(default=NOWHERE, compare=False)


Node: TypeAlias = Term | Fish | Compound | Bracket | Contradiction


@value
class Label:
    """A pattern that the text names as a reason, with as much of it as the text gives."""

    kind: Literal["deadly", "oddagon", "other"]
    name: str = field(default="", compare=False)  # as written: "UR", "BUG+2", "IP"
    cells: tuple[Cell, ...] = ()
    digits: tuple[int, ...] = ()
    span: Span = field(default=NOWHERE, compare=False)


class Name(NamedTuple):
    """What the text calls a node or a link: `HP`, `X-Wing`, `[hidden pair]`."""

    text: str
    span: Span
    reach: Span  # it speaks of the nodes that this overlaps, or else of those on either side


@value
class Link:
    """What stands between two nodes."""

    kind: LinkKind
    label: Label | None = None
    # In an implication line, how many nodes back the link starts: more than 1 after a side branch.
    back: int = 1
    truths: tuple[str, ...] = field(default=(), compare=False)  # named outright: "9r2", "r7c9"
    span: Span = field(default=NOWHERE, compare=False)
    implied: bool = field(default=False, compare=False)  # the notation leaves it unwritten
    abridged: bool = field(default=False, compare=False)  # written "==" or "--"


@value
class Chain:
    """Link i leads to node i + 1. A loop has one link more, from its last node back to its first."""

    nodes: tuple[Node, ...]
    links: tuple[Link, ...]

    @property
    def is_loop(self) -> bool:
        return len(self.links) == len(self.nodes)

    def ends_of(self, index: int) -> tuple[int, int]:
        """The positions of the two nodes that a link joins."""
        return index + 1 - self.links[index].back, (index + 1) % len(self.nodes)


@value
class Kraken:
    """Chains of strong and weak links, one of whose heads is true.

    A branch's head is its first node, or its last if it is written back to the stem.
    """

    branches: tuple[Chain, ...]
    truths: tuple[str, ...] = field(default=(), compare=False)  # the stem, if the text names it


@value
class Net:
    """Implication lines: forcing chains and nets, whips, braids.

    Every link is "implies", and a node that is off is a negated term. A line's first node is its
    assumption; each link may use that and all that lines with the same assumption have derived.
    Different assumptions must cover every case. A line that ends in a `Contradiction` refutes its
    assumption, and later lines may use that. An assumption may join statements with "&"; it then also
    inherits from the lines that assume some of them, which is how cases nest.
    """

    lines: tuple[Chain, ...]
    # Named outright, for the cases or for the contradiction between the lines' ends.
    truths: tuple[str, ...] = field(default=(), compare=False)


@value
class Parallel:
    """Several chains that argue together: one for each digit, or two halves of a ring."""

    chains: tuple[Chain, ...]


Body: TypeAlias = Chain | Kraken | Net | Parallel | Pattern


@value
class Claim:
    """The removal or placement of one candidate, or a digit placed somewhere in a group."""

    digit: int
    cells: tuple[Cell, ...]
    placed: bool = False
    stage: int = 0  # how many further arrows stand before it
    span: Span = field(default=NOWHERE, compare=False)
    implied: bool = field(default=False, compare=False)  # as the removal of 1 is by `r4c7=58`

    @property
    def mask(self) -> Mask:
        cells = self.cells
        return BITS[cells[0] * 9 + self.digit - 1] if len(cells) == 1 else mask_of(cells, (self.digit,))

    def __str__(self) -> str:
        return f"{cells_name(self.cells)}{'=' if self.placed else '<>'}{self.digit}"


def claim_on(member: Candidate, placed: bool = False) -> Claim:
    return Claim(digit_of(member), (cell_of(member),), placed)


def is_settled(claim: Claim, grid: Grid) -> bool:
    """Whether the grid already shows it: the candidate is gone, or the cell is solved."""
    return bool(claim.mask & grid.solved()) if claim.placed else not claim.mask & grid.live


@large_value
class Step:
    """An argument, its claims, and all else that the text says of it."""

    body: Body
    claims: tuple[Claim, ...] = ()
    finish: Finish | None = None
    labels: tuple[Label, ...] = ()  # patterns named in the title or the prose nearby
    premises: tuple[Claim, ...] = field(default=(), compare=False)  # said to hold before: "After r6c8=8:"
    fallout: tuple[Claim, ...] = field(default=(), compare=False)  # later results, not the step's claims
    details: tuple[Detail, ...] = field(default=(), compare=False)  # what else the text states of the step
    names: tuple[Name, ...] = field(default=(), compare=False)
    skipped: tuple[Span, ...] = field(default=(), compare=False)  # unread parts of its conclusion or reason
    # Where the text calls it a continuous loop or a ring, other than by the link that closes it.
    called_loop: Span | None = field(default=None, compare=False)
    # Strong links that the conclusion says the chain gives: `=> 5r9c1 == 2r6c1`.
    restated: tuple[tuple[Term, ...], ...] = field(default=(), compare=False)
    title: str = field(default="", compare=False)
    notation: str = field(default="eureka", compare=False)
    span: Span = field(default=NOWHERE, compare=False)
    finish_span: Span = field(default=NOWHERE, compare=False)
    # Its cells are a letter and a number, read with the letter as the row, but other schemes exist.
    lettered: bool = field(default=False, compare=False)
    # Clauses that could be read in another way, so that a fault in them may be the reader's.
    ambiguous: tuple[Span, ...] = field(default=(), compare=False)
