"""A path through the graph as a move: what it removes, and the step that says so."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from logic_aic.model.steps import Chain, Claim, Fish, Kraken, Label, Link, Node, Pattern, Step, Term, claim_on
from logic_aic.search.graph import Graph, Path
from logic_aic.search.links import Almost, Strong, digit_in, seen_by
from logic_aic.sudoku.cells import Candidate, Mask, cell_of, cells_in, digit_of, digits_in, members, union
from logic_aic.sudoku.grid import Grid

STRONG, WEAK = Link("strong"), Link("weak")


class Stem(NamedTuple):
    """Candidates of which one is true: those of a truth, or the guardians of a deadly pattern."""

    heads: tuple[Candidate, ...]
    truths: tuple[str, ...] = ()
    label: Label | None = None


class Memory(NamedTuple):
    """What the links of a chain remember."""

    sources: tuple[Mask, ...]  # true nodes
    target: Mask = 0  # the chain starts by supposing this true, and remembers that too


class NamedPattern(NamedTuple):
    """A pattern that is written as one line, with no links."""

    name: str
    details: str
    size: int
    inside: Mask
    is_deadly: bool


class Move(NamedTuple):
    """One chain; a kraken, with a chain (perhaps empty) for each head of its stem; or a pattern."""

    removed: Mask
    chains: tuple[tuple[Strong, ...], ...]
    loop: bool = False
    stem: Stem | None = None
    memory: Memory | None = None
    pattern: NamedPattern | None = None

    @property
    def length(self) -> int:
        """The number of strong links; a stem counts as one less than its heads."""
        if self.pattern:
            return self.pattern.size
        return sum(map(len, self.chains)) + (len(self.stem.heads) - 1 if self.stem else 0)

    @property
    def size(self) -> int:
        """The number of truths, each as often as it is used."""
        if self.pattern:
            return self.pattern.size
        return sum(via.size if via else 1 for chain in self.chains for _, _, via in chain) + bool(self.stem)

    @property
    def weight(self) -> int:
        """How much there is to look at: the candidates in its nodes and sets, and a stem's twice."""
        weight = 2 * len(self.stem.heads) if self.stem else 0
        for chain in self.chains:
            for first, second, via in chain:
                weight += (via.mask if via else first | second).bit_count()
        return weight

    @property
    def candidates(self) -> Mask:
        """All those of its links."""
        return union(via.mask if via else a | b for chain in self.chains for a, b, via in chain)

    @property
    def doubles_back(self) -> bool:
        """It passes a node twice, so a part of it is a chain in its own right."""
        nodes = [node for chain in self.chains[:1] for a, b, _ in chain for node in (a, b)]
        return len(set(nodes)) < len(nodes) - (nodes[:1] == nodes[-1:]) and not self.stem

    @property
    def ends(self) -> Mask:
        """Candidates of which an open chain shows that one is true; else 0."""
        if self.loop or self.stem or self.pattern or (self.memory and self.memory.target):
            return 0
        return self.chains[0][0][0] | self.chains[0][-1][1]

    @property
    def is_deadly(self) -> bool:
        """It assumes that the puzzle has one solution."""
        in_link = any(via and via.label for chain in self.chains for _, _, via in chain)
        return bool(in_link or (self.stem and self.stem.label) or (self.pattern and self.pattern.is_deadly))

    def step(self) -> Step:
        """Of a pattern, the step has just the name and the claims."""
        claims = removals(self.removed)
        if self.pattern:
            return Step(Pattern(self.pattern.name), claims)
        if self.memory:
            return Step(_remembering(self.chains[0], self.memory), claims)
        if not self.stem:
            return Step(chain_of(self.chains[0], self.loop), claims)
        heads, truths, label = self.stem
        rests = (chain_of(chain, mirror=False) for chain in self.chains)
        branches = tuple(
            Chain((term(1 << head), *rest.nodes), (WEAK, *rest.links) if rest.nodes else ())
            for head, rest in zip(heads, rests, strict=True)
        )
        return Step(Kraken(branches, truths), claims, labels=(label,) if label else ())


def links_on(graph: Graph, path: Path) -> tuple[Strong, ...]:
    nodes, strong = graph.nodes, graph.strong
    return tuple([(nodes[a], nodes[b], strong[a][b]) for a, b in zip(path[::2], path[1::2], strict=True)])


def open_move(graph: Graph, path: Path) -> Move:
    return Move(graph.kills[path[0]] & graph.kills[path[-1]], (links_on(graph, path),))


def move_along(graph: Graph, path: Path) -> Move:
    """The chain, closed into a loop if its ends see each other."""
    move, first, last = open_move(graph, path), path[0], path[-1]
    links = move.chains[0]
    if len(links) > 1 and graph.nodes[first] & ~graph.kills[last] == 0:
        return loop_move(graph.grid, links)
    (_, leaves, als), (returns, _, again) = links[0], links[-1]
    if first == last and len(links) > 2 and als and als.kind == "set" and als == again and leaves != returns:
        # Out of a set by one digit and back by another: a loop, which locks its spare digits.
        return loop_move(graph.grid, ((returns, leaves, als), *links[1:-1]))
    return move


def loop_move(grid: Grid, links: tuple[Strong, ...]) -> Move:
    return Move(loop_removals(grid, links), (links,), loop=True)


def loop_removals(grid: Grid, links: tuple[Strong, ...]) -> Mask:
    """Either every other node is true or all the rest are; and so are the spare parts of each pattern."""
    by_firsts = by_seconds = by_spares = 0
    for first, second, via in links:
        by_firsts |= seen_by(first, grid.variant)
        by_seconds |= seen_by(second, grid.variant)
        for part in via.parts if via else ():
            if part not in (first, second):
                by_spares |= seen_by(part, grid.variant)
    return (by_firsts & by_seconds | by_spares) & grid.live


@lru_cache(maxsize=4096)
def term(node: Mask) -> Term:
    if node.bit_count() == 1:
        return Term((digit_in(node),), (cell_of(node.bit_length() - 1),))
    digits = digits_in(node)
    return Term(digits, cells_in(node), "|" if len(digits) > 1 else "")


def chain_of(links: tuple[Strong, ...], loop: bool = False, mirror: bool = True) -> Chain:
    """A set's spare digits stand on its far side, but with `mirror` on the near side of the last link."""
    nodes: list[Node] = []
    signs: list[Link] = []
    for index, (first, second, via) in enumerate(links, 1):
        if via is None:
            nodes += term(first), term(second)
        elif mirror and not loop and index == len(links) > 1:
            nodes += _sides(second, first, via, is_mirrored=True)[::-1]
        else:
            nodes += _sides(first, second, via)
        signs += Link("strong", via.label) if via and via.label else STRONG, WEAK
    return Chain(tuple(nodes), tuple(signs if loop else signs[:-1]))


def _sides(bare: Mask, full: Mask, via: Almost, is_mirrored: bool = False) -> tuple[Node, Node]:
    """The two nodes of a link through a pattern, whose other parts go with the second."""
    if via.kind == "set":
        cells, spare = cells_in(via.mask), digits_in(via.mask & ~bare & ~full)
        digits = (digit_in(full), *spare) if is_mirrored else (*spare, digit_in(full))
        return Term((digit_in(bare),), cells), Term(digits, cells)
    if via.kind == "hidden":
        return term(bare), Term(digits_in(via.mask), cells_in(via.mask & ~bare))
    if via.kind == "fish":
        fish = Fish(digit_in(bare), via.houses[: via.size], via.houses[via.size :])
        return (term(bare), fish) if bare == via.parts[0] else (fish, term(full))
    return term(bare), term(full)


def _remembering(links: tuple[Strong, ...], memory: Memory) -> Chain:
    """A chain of plain links, with a star on each node that a later link remembers."""
    nodes = [
        node
        for first, second, _ in links
        for node in (term(first), replace(term(second), starred=second in memory.sources))
    ]
    signs = ((STRONG, WEAK) * len(links))[:-1]
    if not memory.target:
        return Chain(tuple(nodes), signs)
    target = term(memory.target)
    return Chain((replace(target, starred=True), *nodes, target), (WEAK, *signs, WEAK))


@lru_cache(maxsize=2 * 729)
def removals(removed: Mask) -> tuple[Claim, ...]:
    """Digit by digit."""
    return tuple(map(claim_on, sorted(members(removed), key=digit_of)))
