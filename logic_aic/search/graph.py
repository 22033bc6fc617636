"""The graph of strong and weak links, and a breadth-first search of it from many starts at once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from operator import or_, xor
from typing import TypeAlias

from logic_aic.search.links import Almost, Strong, seen_by
from logic_aic.sudoku.cells import Candidate, Mask, members
from logic_aic.sudoku.grid import Grid

# Node numbers. The first two are strongly linked, the second and third weakly, and so on.
Path: TypeAlias = tuple[int, ...]
# By node, each node that it is strongly linked to, with the pattern that joins them.
Partners: TypeAlias = list[dict[int, Almost | None]]


@lru_cache(maxsize=1 << 13)  # from one level or step to the next, most nodes see what they saw
def listed(mask: Mask) -> tuple[Candidate, ...]:
    return tuple(members(mask))


class Graph:
    """Nodes are numbered as the links bring them in, so the simplest come first."""

    def __init__(self, grid: Grid, links: Iterable[Strong]) -> None:
        self.grid = grid
        numbers: dict[Mask, int] = {}
        strong: Partners = []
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
        self.strong = strong
        self.kills = [seen_by(node, grid.variant) & grid.live for node in numbers]
        killers: defaultdict[Candidate, list[int]] = defaultdict(list)
        for number, killed in enumerate(self.kills):
            for member in listed(killed):
                killers[member].append(number)
        self.killers = dict(killers)  # by candidate, the nodes that it conflicts with
        self.weak = [self._conflicting(node) for node in numbers]

    def _conflicting(self, node: Mask) -> list[int]:
        with_one = self.killers.get(node.bit_length() - 1, [])
        if node.bit_count() == 1:
            return with_one
        kills = self.kills
        return [other for other in with_one if kills[other] & node == node]


class Sweep:
    """Follows many suppositions together, one bit each.

    `seeds[n]` holds the suppositions under which node n is false at once. `on[k][n]` holds those that
    make it true, and `off[k][n]` those that make it false, by a chain of length k or less. The length
    counts strong links or, `by_size`, truths. With `petals`, a chain is just one of those links.
    """

    def __init__(
        self, graph: Graph, seeds: list[int], *, by_size: bool = False, petals: Partners | None = None
    ) -> None:
        self.graph, self.by_size = graph, by_size
        self.strong = graph.strong if petals is None else petals
        self.weak = graph.weak if petals is None else [[]] * len(seeds)
        self.on = [[0] * len(seeds)]
        self.off = [seeds]
        self.fresh: list[list[tuple[int, int]]] = [[]]  # by length, what `on` gains: nodes and their bits
        self._due: defaultdict[int, list[int]] = defaultdict(self.on[0].copy)  # by length, what is on its way
        self._send(enumerate(seeds))

    def _send(self, falsified: Iterable[tuple[int, int]]) -> None:
        now, due, by_size = len(self.off) - 1, self._due, self.by_size
        nearest = None
        for node, bits in falsified:
            if bits:
                nearest = nearest or due[now + 1]
                for other, pattern in self.strong[node].items():
                    (due[now + pattern.size] if pattern and by_size else nearest)[other] |= bits

    def _grow(self) -> None:
        if len(self.off) < len(self.on):
            off = self.off[-1].copy()
            for node, bits in self.fresh[-1]:
                for other in self.weak[node]:
                    off[other] |= bits
            self.off.append(off)
            self._send(enumerate(map(xor, off, self.off[-2])))
        before = self.on[-1]
        on = list(map(or_, before, self._due.pop(len(self.on), before)))
        self.fresh.append([(node, bits) for node, bits in enumerate(map(xor, on, before)) if bits])
        self.on.append(on)

    def reach(self, length: int) -> None:
        """Work out `on[length]`."""
        while len(self.on) <= length:
            self._grow()

    def lengths(self) -> Iterator[int]:
        """Each length at which chains reach something that shorter ones do not."""
        for length in count(1):
            self.reach(length)
            if self.fresh[length]:
                yield length
            elif not self._due and length == len(self.on) - 1:
                return

    def paths(self, bit: int, last: int, length: int) -> Iterator[Path]:
        """The chains of just that length by which a supposition makes `last` true, simplest first."""
        for node, pattern in self.strong[last].items():
            rest = length - (pattern.size if pattern and self.by_size else 1)
            if rest < 0 or not self.off[rest][node] & bit:
                continue
            if rest == 0:
                yield node, last
                continue
            on = self.on[rest]
            for before in self.weak[node]:
                if on[before] & bit:
                    for path in self.paths(bit, before, rest):
                        yield (*path, node, last)


class Ends(Sweep):
    """Supposes each node false in turn, and so finds every two nodes that a chain joins."""

    def __init__(self, graph: Graph, by_size: bool = False) -> None:
        super().__init__(graph, [1 << number for number in range(len(graph.nodes))], by_size=by_size)
        self._targets: Mask | None = None
        self._partners: list[int] = []  # by node, those up to itself that see a target that it sees

    def joined(self, length: int, targets: Mask) -> Iterator[tuple[int, int]]:
        """The ends that both see a target, and whose shortest chain has that length."""
        if targets != self._targets:
            self._aim_at(targets)
        partners = self._partners
        for last, firsts in self.fresh[length]:
            if firsts := firsts & partners[last]:
                for first in members(firsts):
                    yield first, last

    def _aim_at(self, targets: Mask) -> None:
        bits, partners = self.off[0], [0] * len(self.off[0])
        for member, killers in self.graph.killers.items():
            if targets >> member & 1:
                so_far = 0
                for node in killers:
                    so_far |= bits[node]
                    partners[node] |= so_far
        self._targets, self._partners = targets, partners
