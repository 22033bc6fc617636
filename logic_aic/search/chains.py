"""Shortest chains: the next one, one for each elimination, or one for each set of eliminations."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeAlias

from logic_aic.search.graph import Ends, Graph
from logic_aic.search.moves import Move, move_along
from logic_aic.sudoku.cells import EVERYTHING, Mask

Order: TypeAlias = Callable[[Move], tuple[int, int, int]]
_Pairs: TypeAlias = list[tuple[int, int]]
_TRIES = 3  # how many pairs of ends, and chains between each, are compared for the plainest


def rank(move: Move) -> tuple[int, int, int]:
    """Most eliminations first, then shortest, then plainest."""
    return -move.removed.bit_count(), move.length, move.weight


def brevity(move: Move) -> tuple[int, int, int]:
    """Shortest first, then most eliminations, then plainest."""
    return move.length, -move.removed.bit_count(), move.weight


def smallness(move: Move) -> tuple[int, int, int]:
    """Fewest truths first, then most eliminations, then plainest."""
    return move.size, -move.removed.bit_count(), move.weight


def _by_effect(ends: Ends, length: int, targets: Mask) -> list[tuple[tuple[bool, Mask], _Pairs]]:
    """Pairs of ends, by whether they close a loop and by what they remove; the most promising first."""
    kills, nodes = ends.graph.kills, ends.graph.nodes
    found: dict[tuple[bool, Mask], _Pairs] = {}
    for first, last in ends.joined(length, targets):
        effect = nodes[first] & kills[last] == nodes[first], kills[first] & kills[last]
        found.setdefault(effect, []).append((first, last))
    return sorted(found.items(), key=lambda item: (not item[0][0], -item[0][1].bit_count()))


def _plainest(ends: Ends, length: int, pairs: _Pairs) -> Move:
    paths = (
        path
        for first, last in pairs[:_TRIES]
        for path in islice(ends.paths(1 << first, last, length), _TRIES)
    )
    moves = []
    for path in paths:
        moves.append(move := move_along(ends.graph, path))
        if ends.graph.is_plain and not move.loop and len({*path}) + (path[0] == path[-1]) == len(path):
            return move  # the others remove the same, and are no plainer
    return min(moves, key=lambda move: (move.doubles_back, rank(move))) if len(moves) > 1 else moves[0]


def shortest_move(graph: Graph, targets: Mask) -> Move | None:
    """Of the shortest chains that remove a target, the one that removes most."""
    ends = Ends(graph)
    for length in ends.lengths():
        if effects := _by_effect(ends, length, targets):
            # Only a loop can remove more than its ends do.
            loops = sum(closes for (closes, _), _ in effects)
            return min((_plainest(ends, length, pairs) for _, pairs in effects[: loops + 1]), key=brevity)
    return None


def covering_moves(graph: Graph, targets: Mask = EVERYTHING, by_size: bool = False) -> list[Move]:
    """A shortest chain, or a smallest, for each target that a chain can remove."""
    ends, moves = Ends(graph, by_size), []
    for length in ends.lengths():
        for (_, removed), pairs in _by_effect(ends, length, targets):
            if removed & targets:
                moves.append(_plainest(ends, length, pairs))
                targets &= ~moves[-1].removed
        if not targets:
            break
    return moves


def distinct_moves(graph: Graph, targets: Mask = EVERYTHING) -> Iterator[Move]:
    """A shortest chain for each set of eliminations that holds a target, shorter ones first."""
    ends = Ends(graph)
    seen: set[tuple[bool, Mask]] = set()
    for length in ends.lengths():
        fresh = [(effect, pairs) for effect, pairs in _by_effect(ends, length, targets) if effect not in seen]
        seen.update(effect for effect, _ in fresh)
        yield from sorted((_plainest(ends, length, pairs) for _, pairs in fresh), key=brevity)


def smallest_moves(graph: Graph, targets: Mask, will_do: Callable[[Mask], bool] = bool) -> Iterator[Move]:
    """A smallest chain for each set of eliminations that holds a target and will do, smaller ones first."""
    ends = Ends(graph, by_size=True)
    seen: set[tuple[bool, Mask]] = set()
    for size in ends.lengths():
        moves = []
        for effect, pairs in _by_effect(ends, size, targets):
            closes, removed = effect
            # A loop removes more than its ends do, and a chain from a node to itself may be one.
            if closes or (effect not in seen and (will_do(removed) or any(a == b for a, b in pairs))):
                moves.append(_plainest(ends, size, pairs))
            seen.add(effect)
        yield from sorted((move for move in moves if will_do(move.removed)), key=smallness)


def needed(moves: Iterable[Move], covered: Mask = 0, order: Order = brevity) -> list[Move]:
    """Those that remove something that none before them in that order does."""
    kept = []
    for move in sorted(moves, key=order):
        if move.removed & ~covered:
            kept.append(move)
            covered |= move.removed
    return kept


def unbeaten(moves: Iterable[Move], by_size: bool = False) -> Iterator[Move]:
    """The moves, less each one whose eliminations an earlier one makes with no more links, or truths."""
    kept: list[tuple[Mask, int]] = []
    for move in moves:
        removed, length = move.removed, move.size if by_size else move.length
        if not any(removed & other == removed and links <= length for other, links in kept):
            kept.append((removed, length))
            yield move
