"""The loops in a tangle: a group of links, any two of which lie on one closed way round."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from logic_aic.search.graph import Graph, Sweep
from logic_aic.search.links import Strong, seen_by
from logic_aic.search.moves import Move, links_on, loop_move, loop_removals
from logic_aic.sudoku.cells import Mask, members
from logic_aic.sudoku.grid import Grid

_MOST_PAIRED = 60  # links of a tangle, the smallest


def loops_in(grid: Grid, links: Sequence[Strong]) -> Iterator[Move]:
    """A smallest loop through each link, and through two for whatever else two links remove together."""
    ways = _Ways(grid, links)
    for index, link in enumerate(links):
        if rest := ways.between(index, index):
            yield loop_move(grid, (link, *rest))
    sides = [
        (seen_by(a, grid.variant) & grid.live, seen_by(b, grid.variant), loop_removals(grid, ((a, b, via),)))
        for a, b, via in links[:_MOST_PAIRED]
    ]
    pairs: dict[Mask, tuple[int, int, int]] = {}
    for (i, (first, second, own)), (j, (third, fourth, other)) in combinations(enumerate(sides), 2):
        if (removed := first & fourth | third & second | own | other) not in (own, other):
            option = ways.size(i, j) + ways.size(j, i), i, j
            pairs[removed] = min(option, pairs.get(removed, option))
    for _, i, j in pairs.values():
        loop = loop_move(grid, (links[i], *ways.between(i, j), links[j], *ways.between(j, i)))
        if not loop.doubles_back:
            yield loop


class _Ways:
    """The smallest chains that lead on from one link to another. Links go by their numbers."""

    def __init__(self, grid: Grid, links: Sequence[Strong]) -> None:
        self.links, self.graph = links, Graph(grid, links)
        number = {node: index for index, node in enumerate(self.graph.nodes)}
        self.firsts = [number[first] for first, _, _ in links]
        seeds = [0] * len(number)
        for index, (_, second, _) in enumerate(links):
            for node in self.graph.weak[number[second]]:
                seeds[node] |= 1 << index
        self.sweep = Sweep(self.graph, seeds, by_size=True)
        self.gaps: dict[tuple[int, int], int] = {}  # by a link and a later first node, the truths between
        deepest, before = max(self.sweep.lengths(), default=0), [0] * len(number)
        self.sweep.reach(deepest + 1)
        for size, off in enumerate(self.sweep.off[: deepest + 1]):
            for node in set(self.firsts):
                self.gaps.update(((index, node), size) for index in members(off[node] ^ before[node]))
            before = off

    def size(self, start: int, end: int) -> int:
        """The truths of the first link, and of those between."""
        via = self.links[start][2]
        return (via.size if via else 1) + self.gaps[start, self.firsts[end]]

    def between(self, start: int, end: int) -> tuple[Strong, ...]:
        first = self.firsts[end]
        if (size := self.gaps[start, first]) == 0:
            return ()
        paths = (path for last in self.graph.weak[first] for path in self.sweep.paths(1 << start, last, size))
        return links_on(self.graph, next(paths))
