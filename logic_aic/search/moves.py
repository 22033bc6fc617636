"""A path through the graph as a move: what it removes, and the step that says so."""

from functools import lru_cache
from typing import NamedTuple

from logic_aic.model.steps import Chain, Claim, Kraken, Link, Step, Term
from logic_aic.search.graph import Graph, Path
from logic_aic.search.links import Strong, by_digit, digit_in, seen_by
from logic_aic.sudoku.cells import Candidate, Mask, cell_of, cells_in, digit_of, digits_in, members
from logic_aic.sudoku.grid import Grid

STRONG, WEAK = Link("strong"), Link("weak")


class Move(NamedTuple):
    """One chain; or, if it has a stem, a kraken with a chain (perhaps empty) for each of its heads."""

    removed: Mask
    chains: tuple[tuple[Strong, ...], ...]
    loop: bool = False
    stem: str = ""
    heads: tuple[Candidate, ...] = ()

    @property
    def length(self) -> int:
        """The number of strong links; a stem counts as one less than its heads."""
        return sum(map(len, self.chains)) + max(len(self.heads) - 1, 0)

    @property
    def weight(self) -> int:
        """How much there is to look at: the candidates in its nodes and sets."""
        return sum((als or a | b).bit_count() for chain in self.chains for a, b, als in chain)

    @property
    def doubles_back(self) -> bool:
        """It passes a node twice, so a part of it is a chain in its own right."""
        nodes = [node for a, b, _ in self.chains[0] for node in (a, b)]
        return len(set(nodes)) < len(nodes) - (nodes[:1] == nodes[-1:]) and not self.stem

    def step(self) -> Step:
        if not self.stem:
            return Step(
                _chain(terms(self.chains[0], self.loop), STRONG, WEAK, self.loop), removals(self.removed)
            )
        branches = (
            _chain([term(1 << head), *terms(chain, mirror=False)], WEAK, STRONG)
            for head, chain in zip(self.heads, self.chains, strict=True)
        )
        return Step(Kraken(tuple(branches), (self.stem,)), removals(self.removed))


def links_on(graph: Graph, path: Path) -> tuple[Strong, ...]:
    nodes, strong = graph.nodes, graph.strong
    return tuple((nodes[a], nodes[b], strong[a][b]) for a, b in zip(path[::2], path[1::2], strict=True))


def open_move(graph: Graph, path: Path) -> Move:
    return Move(graph.kills[path[0]] & graph.kills[path[-1]], (links_on(graph, path),))


def move_along(graph: Graph, path: Path) -> Move:
    """The chain, closed into a loop if its ends see each other."""
    move, first, last = open_move(graph, path), path[0], path[-1]
    links = move.chains[0]
    if len(links) > 1 and graph.nodes[first] & ~graph.kills[last] == 0:
        return _loop(graph.grid, links)
    (_, leaves, als), (returns, _, again) = links[0], links[-1]
    if first == last and len(links) > 2 and als == again != 0 and leaves != returns:
        # Out of a set by one digit and back by another: a loop, which locks its spare digits.
        return _loop(graph.grid, ((returns, leaves, als), *links[1:-1]))
    return move


def _loop(grid: Grid, links: tuple[Strong, ...]) -> Move:
    """Either every other node is true or all the rest are; and each set holds its spare digits."""
    by_firsts = by_seconds = by_spares = 0
    for first, second, als in links:
        by_firsts |= seen_by(first, grid.variant)
        by_seconds |= seen_by(second, grid.variant)
        for spare in by_digit(als & ~first & ~second) if als else ():
            by_spares |= seen_by(spare, grid.variant)
    removed = by_firsts & by_seconds | by_spares
    return Move(removed & grid.live, (links,), loop=True)


@lru_cache(maxsize=4096)
def term(node: Mask) -> Term:
    return Term((digit_in(node),), cells_in(node))


def terms(links: tuple[Strong, ...], loop: bool = False, mirror: bool = True) -> list[Term]:
    """Two for each link. A set's spare digits stand on its far side, but on the near side of the last."""
    written: list[Term] = []
    for index, (first, second, als) in enumerate(links, 1):
        if not als:
            written += term(first), term(second)
            continue
        cells, spare = cells_in(als), digits_in(als & ~first & ~second)
        near, far = (digit_in(first),), (digit_in(second),)
        if mirror and not loop and index == len(links) > 1:
            written += Term((*near, *spare), cells), Term(far, cells)
        else:
            written += Term(near, cells), Term((*spare, *far), cells)
    return written


def _chain(nodes: list[Term], odd: Link, even: Link, loop: bool = False) -> Chain:
    return Chain(tuple(nodes), ((odd, even) * len(nodes))[: len(nodes) - 1 + loop])


@lru_cache(maxsize=2 * 729)
def claim_on(member: Candidate, placed: bool = False) -> Claim:
    return Claim(digit_of(member), (cell_of(member),), placed)


def removals(removed: Mask) -> tuple[Claim, ...]:
    """Digit by digit."""
    return tuple(map(claim_on, sorted(members(removed), key=digit_of)))
