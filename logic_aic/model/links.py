"""A link as it was judged."""

from dataclasses import field
from typing import Literal, NamedTuple, TypeAlias

from logic_aic.errors import NOWHERE, Span
from logic_aic.model.propositions import Clause, Proposition, mentioned
from logic_aic.model.steps import Link, Node, Term
from logic_aic.model.value import large_value
from logic_aic.sudoku.cells import Cell, Mask, cell_name, digits_in, mask_of
from logic_aic.sudoku.variants import Truth

Kind: TypeAlias = Literal["strong", "weak", "implies", "cases", "contradiction"]


class ReadNode(NamedTuple):
    """A node under the reading that was used."""

    proposition: Proposition
    places: tuple[Cell, ...]
    span: Span
    written: Node

    @property
    def area(self) -> Mask:
        """All the candidates of its cells."""
        return mask_of(self.places)

    @property
    def cells(self) -> tuple[str, ...]:
        return tuple(map(cell_name, self.places))

    @property
    def digits(self) -> tuple[int, ...]:
        return digits_in(mentioned(self.proposition))


class Evidence(NamedTuple):
    """What a link's reason, or its counterexample, is told from."""

    link: Link
    nodes: tuple[ReadNode, ...]  # in the order of the clause
    clause: Clause
    named: tuple[str, ...]  # the truths that the text names outright
    truths: tuple[Truth, ...]  # those that it used
    facts: tuple[Proposition, ...]  # what it needed of its context
    ruled_out: Mask  # by its context
    uses_earlier: bool
    counterexample: Mask
    missing: Term | None  # a node none of whose candidates is on the grid
    pattern: Mask  # the deadly pattern that carries it
    guardians: Mask


@large_value
class LinkResult:
    """`cases` is the link between the heads of a kraken; it and `contradiction` join any number of nodes."""

    kind: Kind
    holds: bool | None  # None: only a grid can tell
    truths: tuple[str, ...]
    nodes: tuple[ReadNode, ...] = field(repr=False)  # in the order written
    evidence: Evidence = field(repr=False, compare=False)
    span: Span = field(default=NOWHERE, repr=False)
    implied: bool = False
    remembers: tuple[Span, ...] = field(default=(), repr=False)  # the nodes of a memory that lacks its star
    # These two are filled in by `report.worded`.
    reason: str = ""
    witness: Mask = field(default=0, repr=False)  # the candidates that break it
