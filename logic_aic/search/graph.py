"""The graph of strong and weak links, and a breadth-first search of it from many starts at once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias

from logic_aic.search.links import Strong, seen_by
from logic_aic.sudoku.cells import Candidate, Mask, members
from logic_aic.sudoku.grid import Grid

# Node numbers. The first two are strongly linked, the second and third weakly, and so on.
Path: TypeAlias = tuple[int, ...]


@lru_cache(maxsize=1 << 13)  # from one level or step to the next, most nodes see what they saw
def _listed(mask: Mask) -> tuple[Candidate, ...]:
    return tuple(members(mask))


class Graph:
    """Nodes are numbered as the links bring them in, so the simplest come first."""

    def __init__(self, grid: Grid, links: Iterable[Strong]) -> None:
        self.grid = grid
        numbers: dict[Mask, int] = {}
        strong: list[dict[int, Mask]] = []
        for first, second, als in links:
            if (a := numbers.get(first)) is None:
                a = numbers[first] = len(strong)
                strong.append({})
            if (b := numbers.get(second)) is None:
                b = numbers[second] = len(strong)
                strong.append({})
            if b not in strong[a]:
                strong[a][b] = strong[b][a] = als
        self.nodes = list(numbers)
        self.strong = strong  # by node: each partner, with the almost locked set that joins them, or 0
        self.kills = [seen_by(node, grid.variant) & grid.live for node in numbers]
        killers: defaultdict[Candidate, list[int]] = defaultdict(list)
        for number, killed in enumerate(self.kills):
            for member in _listed(killed):
                killers[member].append(number)
        self.killers = dict(killers)  # by candidate, the nodes that it conflicts with
        self.weak = [self._conflicting(node) for node in numbers]

    def _conflicting(self, node: Mask) -> list[int]:
        with_one = self.killers.get(node.bit_length() - 1, [])
        if node.bit_count() == 1:
            return with_one
        kills = self.kills
        return [other for other in with_one if kills[other] & node == node]


def _gather(values: list[int], neighbours: Sequence[Iterable[int]], bases: list[int]) -> list[int]:
    gathered = []
    for total, others in zip(bases, neighbours, strict=True):
        for other in others:
            total |= values[other]
        gathered.append(total)
    return gathered


class Sweep:
    """Follows many suppositions together, one bit each.

    `seeds[n]` holds the suppositions under which node n is false at once. `on[k][n]` holds those that
    make it true, and `off[k][n]` those that make it false, by a chain of at most k strong links.
    """

    def __init__(self, graph: Graph, seeds: list[int], strong: Sequence[Iterable[int]] | None = None) -> None:
        self.graph = graph
        self.strong = graph.strong if strong is None else strong
        self.on = [[0] * len(seeds)]
        self.off = [seeds]

    def reaches(self, length: int) -> bool:
        """Work out `on[length]`. False if chains of that length reach nothing that shorter ones do not."""
        while len(self.on) <= length:
            if len(self.off) < len(self.on):
                self.off.append(_gather(self.on[-1], self.graph.weak, self.off[0]))
            self.on.append(_gather(self.off[-1], self.strong, self.on[0]))
        return self.on[length] != self.on[length - 1]

    def lengths(self) -> Iterator[int]:
        length = 1
        while self.reaches(length):
            yield length
            length += 1

    def paths(self, bit: int, last: int, length: int) -> Iterator[Path]:
        """The chains of just that length by which a supposition makes `last` true, simplest first."""
        off, on = self.off[length - 1], self.on[length - 1]
        for node in self.strong[last]:
            if off[node] & bit:
                if length == 1:
                    yield node, last
                    continue
                for before in self.graph.weak[node]:
                    if on[before] & bit:
                        for path in self.paths(bit, before, length - 1):
                            yield (*path, node, last)


class Ends(Sweep):
    """Supposes each node false in turn, and so finds every two nodes that a chain joins."""

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph, [1 << number for number in range(len(graph.nodes))])
        self._targets: Mask | None = None
        self._partners: list[int] = []  # by node, those up to itself that see a target that it sees

    def joined(self, length: int, targets: Mask) -> Iterator[tuple[int, int]]:
        """The ends that both see a target, and whose shortest chain has that many strong links."""
        if targets != self._targets:
            self._aim_at(targets)
        layers = zip(self.on[length], self.on[length - 1], self._partners, strict=True)
        for last, (now, before, partners) in enumerate(layers):
            if fresh := (now ^ before) & partners:
                yield from ((first, last) for first in members(fresh))

    def _aim_at(self, targets: Mask) -> None:
        bits, partners = self.off[0], [0] * len(self.off[0])
        for member, killers in self.graph.killers.items():
            if targets >> member & 1:
                so_far = 0
                for node in killers:
                    so_far |= bits[node]
                    partners[node] |= so_far
        self._targets, self._partners = targets, partners
