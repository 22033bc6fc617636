"""The chains that mend a step: one that fills a gap, and a smaller one for the same claims."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from logic_aic.logic.meaning import ruled_out
from logic_aic.model.propositions import Proposition
from logic_aic.model.steps import Claim, LinkKind, Node, Step
from logic_aic.search.chains import smallest_moves
from logic_aic.search.claims import proves, removed_by, targets_of
from logic_aic.search.graph import Graph, Sweep
from logic_aic.search.links import LEVELS, Level, sound_links
from logic_aic.search.moves import Move, chain_of, links_on
from logic_aic.sudoku.cells import Mask
from logic_aic.sudoku.grid import Grid


@lru_cache(maxsize=6)
def graph_of(grid: Grid, level: Level) -> Graph:
    return Graph(grid, sound_links(grid, level))


def bridge(grid: Grid, left: Proposition, right: Proposition, kind: LinkKind) -> tuple[Node, ...] | None:
    """The inner nodes of a shortest sub-chain between two nodes that have no link of that kind.

    There is an even number of them, and the links alternate: `left = a - b = right` for a strong link,
    `left - a = b - right` for a weak one.
    """
    if kind == "implies":
        return None
    firsts, lasts = (ruled_out(end, grid, true=kind == "weak") for end in (left, right))
    found = [move for level in LEVELS for move in _bridges(grid, level, firsts, lasts, kind)]
    if not found:
        return None
    links = min(found, key=lambda move: (move.length, move.weight)).chains[0]
    return chain_of(links).nodes[1:-1] if kind == "strong" else chain_of(links, mirror=False).nodes


def _bridges(grid: Grid, level: Level, left: Mask, right: Mask, kind: LinkKind) -> Iterator[Move]:
    """The shortest chains from a node within `left` to a node within `right`."""
    graph = graph_of(grid, level)
    sweep = Sweep(graph, [int(not node & ~left) for node in graph.nodes])
    lasts = [number for number, node in enumerate(graph.nodes) if not node & ~right]
    for length in sweep.lengths():
        if length == 1 and kind == "strong":
            continue
        paths = (next(sweep.paths(1, last, length), None) for last in lasts)
        moves = [Move(0, (links_on(graph, path),)) for path in paths if path]
        if moves := [move for move in moves if not move.doubles_back]:
            yield from moves
            return


def chain_for(grid: Grid, claims: Sequence[Claim], level: Level) -> Move | None:
    """A smallest chain of that level that proves all the claims."""
    removed = removed_by(claims) & grid.live
    targets = removed & -removed or targets_of(claims[:1], grid)
    moves = smallest_moves(graph_of(grid, level), targets, lambda mask: mask & removed == removed)
    return next((move for move in moves if all(proves(move, claim, grid) for claim in claims)), None)


def smallest_for(grid: Grid, claims: Sequence[Claim]) -> Step | None:
    """A chain with fewest truths for just these claims, at the plainest such level."""
    best = None
    for level in LEVELS if any(claim.mask & grid.live for claim in claims) else ():
        if best and best.size <= (3 if level == "als" else 2):  # no chain of this level is smaller
            break
        if (move := chain_for(grid, claims, level)) and (best is None or move.size < best.size):
            best = move
    return best and replace(best.step(), claims=tuple(claims))
