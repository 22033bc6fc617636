"""A grid and a chain as values for programs. Writers and pictures, slow to load, wait for their use."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from logic_aic.api.arguments import typed
from logic_aic.api.inputs import Claims, Puzzle, applied_claims, claims_of, load_grid, read_steps
from logic_aic.errors import InputError
from logic_aic.logic.meaning import named_cells
from logic_aic.model import steps
from logic_aic.model.outline import outline
from logic_aic.model.results import ResolvedStep
from logic_aic.model.walk import chains_of, descend
from logic_aic.sudoku import grid as sudoku
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.cells import DIGITS, Cell, cell_at, cell_name
from logic_aic.sudoku.variants import CLASSIC

Place: TypeAlias = str | tuple[int, int]  # "r1c2", or its row and column
_CELLS: dict[Any, Cell] = {
    **{cell_name(cell): cell for cell in range(81)},
    **{(row, column): cell_at(row, column) for row in DIGITS for column in DIGITS},
}
_KINDS: dict[str, steps.LinkKind] = {"=": "strong", "-": "weak", "strong": "strong", "weak": "weak"}


class Grid(Puzzle):
    """The candidates of a position. Two grids are equal if they have the same candidates and variant."""

    __slots__ = ()

    @staticmethod
    @typed
    def read(text: str, variant: str | None = None) -> "Grid":
        """From any format. Raises `InputError` if it cannot be read, or has no solution."""
        return Grid.of(load_grid(text, variant))

    @staticmethod
    def of(inner: sudoku.Grid) -> "Grid":
        return Grid(inner.live, inner.variant, inner.givens)

    def __getitem__(self, place: Place) -> tuple[int, ...]:
        """The digits of a cell: `grid["r1c2"]` or `grid[1, 2]`."""
        if (cell := _cell(place)) is None:
            raise KeyError(f"{place!r} is no cell; write 'r1c2' or (1, 2)")
        return self.digits(cell)

    def __iter__(self) -> Iterator[str]:
        return map(cell_name, range(81))

    @typed
    def apply(self, claims: Claims) -> "Grid":
        """The grid after removals and placements, which need no proof but must leave a solution."""
        return Grid.of(applied_claims(load_grid(self), claims_of(claims, "claims")))

    def basics(self) -> "Grid":
        """The grid after singles, locked candidates and subsets."""
        return Grid.of(after_basics(load_grid(self)))

    @typed
    def write(self, to: str = "pm") -> str:
        from logic_aic.write.grids import write_grid

        return write_grid(self, to)  # type: ignore[arg-type]

    def _repr_svg_(self) -> str:
        from logic_aic.report.svg import picture

        return picture(None, load_grid(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and (self.live, self.variant) == (other.live, other.variant)

    def __hash__(self) -> int:
        return hash((self.live, self.variant))

    def __str__(self) -> str:
        return self.write()

    def __repr__(self) -> str:
        solved = self.solved().bit_count()
        return f"<Grid: {self.variant.title}, {solved} solved, {self.live.bit_count() - solved} candidates>"


@dataclass(frozen=True, slots=True)
class Node:
    """A node of a chain. As text it is in Eureka."""

    _node: steps.Node

    @property
    def digits(self) -> tuple[int, ...]:
        parts = list(descend(self._node))
        digits = [digit for part in parts if isinstance(part, steps.Term) for digit in part.digits]
        return tuple(dict.fromkeys(digits + [part.digit for part in parts if isinstance(part, steps.Fish)]))

    @property
    def cells(self) -> tuple[str, ...]:
        return tuple(map(cell_name, named_cells(self._node, CLASSIC)))

    def __repr__(self) -> str:
        from logic_aic.write.eureka import write_node

        return write_node(self._node, True, "rc")


class Link(NamedTuple):
    kind: steps.LinkKind
    nodes: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class Chain:
    """One step, not yet judged. Two chains are equal if they say the same, whatever their notation."""

    _outline: object
    _text: str = field(compare=False)
    _result: ResolvedStep = field(compare=False)  # as it is understood with no grid

    @staticmethod
    @typed
    def read(text: str, source: str | None = None) -> "Chain":
        """From any notation. `source` names it, or says what letter cells mean."""
        post = read_steps(text, None, source, None)
        if len(post.steps) != 1 or post.grid:
            message = "a Chain is one step, with no grid"
            raise InputError("not-a-chain", message, help="`check` and `convert` take a whole post")
        step = post.steps[0].resolved
        assert step is not None
        chain = Chain(outline(step), text, post.steps[0])
        return Chain.read(chain.write(cells="rc")) if source else chain

    @staticmethod
    @typed
    def from_nodes(
        nodes: Iterable[Any], claims: Claims = (), *, links: Iterable[str] | None = None, loop: bool = False
    ) -> "Chain":
        """From nodes such as `(5, "r1c2")`, `(5, (1, 2))` or `([2, 4], ["r1c2", "r1c3"])`.

        The links are strong and weak in turn, unless `links` gives them: `"=-="`, or a list of kinds.
        """
        from logic_aic.write.eureka import write

        parts = tuple(map(_node, nodes))
        count = len(parts) - (not loop)
        kinds = list(("=-" * count)[:count] if links is None else links)
        if len(parts) < 2:
            raise InputError("not-a-chain", "`nodes` must hold two nodes or more")
        if len(kinds) != count or not all(str(kind) in _KINDS for kind in kinds):
            raise InputError("not-a-chain", f"`links` must be {count} of '=', '-', 'strong' and 'weak'")
        body = steps.Chain(parts, tuple(steps.Link(_KINDS[kind]) for kind in kinds))
        return Chain.read(write(steps.Step(body, claims_of(claims, "claims")), cells="rc"))

    @property
    def _step(self) -> steps.Step:
        assert self._result.written is not None
        return self._result.written

    @property
    def nodes(self) -> tuple[Node, ...]:
        """Those of a kraken or a net go branch by branch. A pattern has none."""
        return tuple(Node(node) for chain in chains_of(self._step.body) for node in chain.nodes)

    @property
    def links(self) -> tuple[Link, ...]:
        return tuple(
            Link(link.kind, tuple(Node(chain.nodes[end]) for end in chain.ends_of(index)))
            for chain in chains_of(self._step.body)
            for index, link in enumerate(chain.links)
        )

    @property
    def claims(self) -> tuple[str, ...]:
        return tuple(map(str, self._step.claims))

    def reversed(self) -> "Chain":
        return Chain.read(self.write(cells="rc", reverse=True))

    @typed
    def write(self, to: str = "eureka", *, cells: str = "compact", reverse: bool = False) -> str:
        """As `convert` writes it with no grid."""
        from logic_aic.api.rewrite import Layout, written

        return written(self._result, to, Layout(reverse, cells=cells))  # type: ignore[arg-type]

    def _repr_svg_(self) -> str:
        from logic_aic.report.svg import picture

        return picture(self._result)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Chain.read({self._text!r})"


def _cell(place: object) -> Cell | None:
    if isinstance(place, str):
        return _CELLS.get(place.lower())
    is_pair = isinstance(place, tuple | list) and all(hasattr(part, "__index__") for part in place)
    return _CELLS.get(tuple(place)) if is_pair else None  # type: ignore[arg-type]


def _node(node: Any) -> steps.Node:
    match node:
        case Node():
            return node._node
        case (digits, places):
            digits = list(digits) if isinstance(digits, Iterable) else [digits]
            is_one = _cell(places) is not None or not isinstance(places, Iterable)
            cells = [_cell(place) for place in ([places] if is_one else places)]
            known = tuple(cell for cell in cells if cell is not None)
            if digits and known and len(known) == len(cells) and all(digit in DIGITS for digit in digits):
                return steps.Term(tuple(map(int, dict.fromkeys(digits))), tuple(dict.fromkeys(known)))
    raise InputError("bad-cell", f"`nodes` holds {node!r:.60}, which is not like (5, 'r1c2') or (5, (1, 2))")
