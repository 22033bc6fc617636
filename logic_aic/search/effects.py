"""All that one step can do to a position, without finding the steps themselves.

A search for a short solution asks this of hundreds of positions, and needs the chains of only a few. So
here a set of nodes is one integer, and what each node leads to comes from one pass over the graph.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from logic_aic.search.graph import listed
from logic_aic.search.krakens import stems_of
from logic_aic.search.links import Almost, Reach, Strong, digit_in, seen_by, sets_of, strong_links
from logic_aic.search.loops import loops_in
from logic_aic.search.moves import Move, loop_removals
from logic_aic.sudoku.cells import Mask, members
from logic_aic.sudoku.grid import Grid

# The numbers of some nodes, any two of which are strongly linked, and the set that links them.
_Joint: TypeAlias = tuple[list[int], Almost | None]


class Effects(NamedTuple):
    """Every step of the level removes no more than one of these does."""

    removals: list[Mask]  # each made by an open chain or a kraken
    loops: list[Move]
    tangles: list[Mask]  # each made by several loops that cross, and perhaps by no one of them


def effects_of(grid: Grid, reach: Reach, solution: Mask) -> Effects:
    """Basics must have run out. At level `any`, krakens count and nets do not."""
    web = _Web(grid, reach)
    found = _greatest(web.by_chains(solution))
    if reach in ("als", "any"):
        found = _greatest([*found, *web.by_krakens(solution, found, blossoms=reach == "als")])
    loops, tangles = list[Move](), list[Mask]()
    for links in web.tangles():
        removed = loop_removals(grid, links)
        if removed and removed not in tangles and not _is_within(removed, found):
            tangles.append(removed)
            loops += loops_in(grid, links)
    return Effects(found, loops, tangles)


def loops_of(grid: Grid, reach: Reach) -> list[Move]:
    """A smallest loop through each link that lies on one, if it removes anything."""
    tangles = {loop_removals(grid, links): links for links in _Web(grid, reach).tangles()}
    loops = (loop for removed, links in tangles.items() if removed for loop in loops_in(grid, links))
    return [loop for loop in loops if loop.removed]


def _is_within(mask: Mask, others: Iterable[Mask]) -> bool:
    return any(mask & other == mask for other in others)


def _greatest(masks: Iterable[Mask]) -> list[Mask]:
    """Those that are not empty and lie within no other, largest first."""
    kept: list[Mask] = []
    for mask in sorted(set(masks), key=int.bit_count, reverse=True):
        if mask and not _is_within(mask, kept):
            kept.append(mask)
    return kept


class _Web:
    """All chains at once. What follows from a node is one integer: the candidates that go, and above
    them the true nodes."""

    def __init__(self, grid: Grid, reach: Reach) -> None:
        self.grid = grid
        self.joints = self._joints(reach)
        self.kills = [seen_by(node, grid.variant) & grid.live for node in self.nodes]
        self.killers = [0] * 729  # by candidate, the nodes that it conflicts with
        for number, killed in enumerate(self.kills):
            bit = 1 << number
            for member in listed(killed):
                self.killers[member] |= bit
        self.weak = [self._conflicting(node) for node in self.nodes]
        self._if_true = [1 << 729 + number | killed for number, killed in enumerate(self.kills)]
        self.onward = _across(self.weak, self.joints)  # by false node, the next false ones
        self.groups = list(_components(self.onward))
        self.follows = self._closed(_across(self._if_true, self.joints))  # by false node

    def _joints(self, reach: Reach) -> list[_Joint]:
        pairs = strong_links(self.grid, "plain" if reach == "plain" else "grouped")
        joints: list[tuple[Almost | None, list[Mask]]] = [(None, [a, b]) for a, b, _ in pairs]
        if reach in ("als", "any"):
            joints += [joint for joint in sets_of(self.grid) if len(joint[1]) > 1]
        self.nodes = list(dict.fromkeys([node for _, nodes in joints for node in nodes]))
        number = {node: index for index, node in enumerate(self.nodes)}
        return [([number[node] for node in nodes], via) for via, nodes in joints]

    def _conflicting(self, node: Mask) -> int:
        common = -1
        for member in listed(node):
            common &= self.killers[member]
        return common

    def _closed(self, follows: list[int]) -> list[int]:
        """Add to what follows from each false node at once all that follows further on."""
        reached = [0] * len(follows)
        for group, nodes in self.groups:
            total = ahead = 0
            for node in nodes:
                total |= follows[node]
                ahead |= self.onward[node]
            seen = group
            while ahead := ahead & ~seen:
                node = ahead.bit_length() - 1
                total |= follows[node]
                seen |= reached[node]
            for node in nodes:
                follows[node], reached[node] = total, seen
        return follows

    def _shared(self, targets: Mask, true_nodes: int) -> Iterator[Mask]:
        """The parts of the targets that one of the nodes sees; not all, but all the greatest."""
        killers, left = self.killers, targets
        while True:
            useful = 0
            for member in listed(left):
                useful |= killers[member]
            if not (true_nodes := true_nodes & useful):
                return
            yield (part := targets & self.kills[true_nodes.bit_length() - 1])
            left = targets ^ part

    def by_chains(self, solution: Mask) -> Iterator[Mask]:
        """One end of any chain is true in the solution."""
        for node, killed, follows in zip(self.nodes, self.kills, self.follows, strict=True):
            if node & solution and (targets := killed & follows):
                yield from self._shared(targets, follows >> 729)

    def by_krakens(self, solution: Mask, known: list[Mask], *, blossoms: bool) -> Iterator[Mask]:
        follows = self.follows
        if blossoms:
            digits = list(map(digit_in, self.nodes))
            petals = [(nodes, via) for nodes, via in self.joints if digits[nodes[0]] != digits[nodes[1]]]
            follows = _across(self._if_true, petals)
        conflicts = self.grid.variant.conflicts
        from_head = list(conflicts)
        for killed, onward in zip(self.kills, follows, strict=True):
            for head in listed(killed):
                from_head[head] |= onward
        for stem in stems_of(self.grid, cells_only=blossoms):
            common = self.grid.live & ~solution
            for head in stem.heads:
                common &= from_head[head] & ~(1 << head)
            parts = [common]
            for head in sorted(stem.heads, key=lambda head: not solution >> head & 1):
                parts = [part for part in parts if part and not _is_within(part, known)]
                by_branch = [one for part in parts for one in self._shared(part, from_head[head] >> 729)]
                parts = _greatest([*by_branch, *(part & conflicts[head] for part in parts)])
            known = known + parts
            yield from parts

    def tangles(self) -> list[tuple[Strong, ...]]:
        """The links of each group of nodes that loops join."""
        group_of = {node: group for group, nodes in self.groups if len(nodes) > 1 for node in nodes}
        links: dict[int, list[Strong]] = {}
        for nodes, via in self.joints:
            for first in nodes:
                if group := group_of.get(first):
                    for second in nodes:
                        if self.weak[second] & group and second != first:
                            links.setdefault(group, []).append((self.nodes[first], self.nodes[second], via))
        return list(map(tuple, links.values()))


def _across(values: list[int], joints: list[_Joint]) -> list[int]:
    """By node, the union of the values of the nodes that it is strongly linked to."""
    unions = [0] * len(values)
    for nodes, _ in joints:
        before = after = 0
        for node in nodes:
            unions[node] |= before
            before |= values[node]
        for node in reversed(nodes):
            unions[node] |= after
            after |= values[node]
    return unions


def _components(onward: list[int]) -> Iterator[tuple[int, list[int]]]:
    """The strongly connected components, each after all that it leads to, by Gabow's path-based search."""
    unseen, unfinished = (1 << len(onward)) - 1, 0
    path: list[int] = []
    groups: list[tuple[int, int]] = []  # those along the path: the first node of each, and all its nodes
    while unseen or path:
        if ahead := unseen & onward[path[-1]] if path else unseen:
            root = node = ahead.bit_length() - 1
            group = 1 << node
            unseen, unfinished = unseen ^ group, unfinished | group
            while onward[node] & unfinished & ~group:
                root, earlier = groups.pop()
                group |= earlier
            groups.append((root, group))
            path.append(node)
        elif (node := path.pop()) == groups[-1][0]:
            group = groups.pop()[1]
            unfinished ^= group
            yield group, [node] if group == 1 << node else list(members(group))
