"""The graph of strong and weak links, and a breadth-first search of it from many starts at once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import compress, count
from operator import or_, xor
from typing import TypeAlias

from logic_aic.search.links import Almost, Strong, seen_by
from logic_aic.sudoku.cells import BITS, Candidate, Mask
from logic_aic.sudoku.grid import Grid

# Node numbers. The first two are strongly linked, the second and third weakly, and so on.
Path: TypeAlias = tuple[int, ...]
# By node, each node that it is strongly linked to, with the pattern that joins them.
Partners: TypeAlias = list[dict[int, Almost | None]]


@lru_cache(maxsize=1 << 13)  # from one level or step to the next, most nodes see what they saw
def listed(mask: Mask) -> tuple[Candidate, ...]:
    """The members, lowest first, in half the time that `members` takes."""
    found = []
    while mask:
        found.append(top := mask.bit_length() - 1)
        mask ^= BITS[top]
    return tuple(found[::-1])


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
        self.is_plain = sum(map(int.bit_count, numbers)) == len(numbers)  # each node is one candidate
        live, variant, tops = grid.live, grid.variant, [node.bit_length() - 1 for node in numbers]
        if self.is_plain:
            self.kills = [variant.conflicts[top] & live for top in tops]
        else:
            self.kills = [seen_by(node, variant) & live for node in numbers]
        killers: defaultdict[Candidate, list[int]] = defaultdict(list)
        for number, killed in enumerate(self.kills):
            for member in listed(killed):
                killers[member].append(number)
        self.killers = dict(killers)  # by candidate, the nodes that it conflicts with
        self.weak = [killers[top] for top in tops]
        if not self.is_plain:
            self.weak = list(map(self._conflicting, numbers, self.weak))

    def _conflicting(self, node: Mask, with_one: list[int]) -> list[int]:
        """Of the nodes that conflict with one of its candidates, those that do with all."""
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
        self._send(seeds)

    def _send(self, falsified: list[int]) -> None:
        """Send along the strong links the suppositions that have just made each node false."""
        if not any(falsified):
            return
        now, due = len(self.off) - 1, self._due
        nearest, senders = due[now + 1], compress(zip(self.strong, falsified, strict=True), falsified)
        if self.by_size:
            for partners, bits in senders:
                for other, pattern in partners.items():
                    (due[now + pattern.size] if pattern else nearest)[other] |= bits
        else:
            for partners, bits in senders:
                for other in partners:
                    nearest[other] |= bits

    def _grow(self) -> None:
        if len(self.off) < len(self.on):
            off, weak = self.off[-1].copy(), self.weak
            for node, bits in self.fresh[-1]:
                for other in weak[node]:
                    off[other] |= bits
            self.off.append(off)
            self._send(list(map(xor, off, self.off[-2])))
        before = self.on[-1]
        on = list(map(or_, before, self._due.pop(len(self.on), before)))
        gained = list(map(xor, on, before))
        self.fresh.append(list(compress(enumerate(gained), gained)))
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
        self._targets: Mask = 0
        self._partners = self.on[0]  # by node, those up to itself that see a target that it sees

    def joined(self, length: int, targets: Mask) -> Iterator[tuple[int, int]]:
        """The ends that both see a target, and whose shortest chain has that length."""
        # In a small graph it is quicker to pass over pairs than to aim anew at fewer targets.
        if targets & ~self._targets or (targets != self._targets and not self.graph.is_plain):
            self._aim_at(targets)
        partners, kills = self._partners, self.graph.kills
        for last, firsts in self.fresh[length]:
            if (firsts := firsts & partners[last]) and (seen := kills[last] & targets):
                while firsts:
                    if kills[first := (firsts & -firsts).bit_length() - 1] & seen:
                        yield first, last
                    firsts &= firsts - 1

    def _aim_at(self, targets: Mask) -> None:
        bits, partners = self.off[0], [0] * len(self.off[0])
        killers = self.graph.killers
        for member in listed(targets & self.graph.grid.live):
            so_far = 0
            for node in killers.get(member, ()):
                so_far |= bits[node]
                partners[node] |= so_far
        self._targets, self._partners = targets, partners
