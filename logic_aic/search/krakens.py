"""Krakens: every candidate of a cell, or every place of a digit in a house, leads to one elimination."""

from collections.abc import Iterator, Sequence
from itertools import islice

from logic_aic.search.chains import brevity
from logic_aic.search.graph import Graph, Sweep
from logic_aic.search.links import Strong, basics_pending, digit_in, openness, seen_by
from logic_aic.search.moves import Move, Stem, links_on
from logic_aic.sudoku.cells import EVERYTHING, Candidate, Mask, members
from logic_aic.sudoku.grid import Grid

_COMPARED = 60  # how many krakens with equally long branches are compared for the shortest


def stems_of(grid: Grid, fewest: int = 3, *, cells_only: bool = False) -> list[Stem]:
    """The truths with at least so many candidates, those with fewest first."""
    names: dict[Mask, str] = {}
    for truth in grid.variant.truths[: 81 if cells_only else None]:
        names.setdefault(truth.mask & grid.live, truth.name)
    stems = [
        Stem(tuple(members(left)), (name,)) for left, name in names.items() if left.bit_count() >= fewest
    ]
    return sorted(stems, key=lambda stem: len(stem.heads))


def sound_stems(grid: Grid, fewest: int = 3, *, cells_only: bool = False) -> list[Stem]:
    """The stems that a kraken may use on this very grid, even if basics are still pending."""
    stems = stems_of(grid, fewest, cells_only=cells_only)
    if not basics_pending(grid):
        return stems
    is_open = openness(grid)
    return [stem for stem in stems if all(is_open(1 << head, None) for head in stem.heads)]


def _from_heads(graph: Graph, *, by_size: bool = False, blossoms: bool = False) -> Sweep:
    """Supposes each candidate true. A Death Blossom's branch is one set or bivalue cell."""
    petals = None
    if blossoms:
        digits = list(map(digit_in, graph.nodes))
        petals = [
            {b: via for b, via in partners.items() if (via.kind == "set" if via else digits[a] != digits[b])}
            for a, partners in enumerate(graph.strong)
        ]
    return Sweep(graph, graph.kills, by_size=by_size, petals=petals)


def shortest_kraken(graph: Graph, targets: Mask = EVERYTHING) -> Move | None:
    """A kraken whose longest branch is as short as can be."""
    sweep, stems = _from_heads(graph), sound_stems(graph.grid)
    for length in sweep.lengths():
        if moves := list(islice(_krakens(sweep, stems, length, targets), _COMPARED)):
            return min(moves, key=brevity)
    return None


def death_blossoms(graph: Graph, targets: Mask = EVERYTHING, petals: int = 3) -> Iterator[Move]:
    """Krakens on a cell with at least so many candidates, each branch one almost locked set."""
    sweep = _from_heads(graph, blossoms=True)
    sweep.reach(1)
    return _krakens(sweep, sound_stems(graph.grid, petals, cells_only=True), 1, targets)


def smallest_krakens(
    graph: Graph, stems: Sequence[Stem], aims: Sequence[Mask], *, blossoms: bool = False
) -> Iterator[Move]:
    """For each aim, if there is one, a kraken with fewest truths that removes all of it."""
    sweep = _from_heads(graph, by_size=True, blossoms=blossoms)
    sizes = list(sweep.lengths()) if aims and stems else []
    masks = [sum(1 << head for head in stem.heads) for stem in stems]
    for aim in aims:
        lasts, direct = _removing(graph, aim), seen_by(aim, graph.grid.variant) & graph.grid.live
        reached, cost = direct, dict.fromkeys(members(direct), 0)
        for size in sizes:
            before = reached
            for last in lasts:
                reached |= sweep.on[size][last]
            cost.update(dict.fromkeys(members(reached ^ before), size))
        missed = ~reached | aim
        usable = [
            stem for stem, mask in zip(stems, masks, strict=True) if not mask & missed and mask & ~direct
        ]
        if usable:
            yield _kraken(sweep, min(usable, key=lambda stem: sum(map(cost.__getitem__, stem.heads))), aim)


def _krakens(sweep: Sweep, stems: list[Stem], length: int, targets: Mask) -> Iterator[Move]:
    grid, on = sweep.graph.grid, sweep.on[length]
    falls = list(grid.variant.conflicts)  # by candidate, what is false if it is true
    for member, killers in sweep.graph.killers.items():
        for node in killers:
            falls[member] |= on[node]
    for stem in stems:
        common = grid.live & targets
        for head in stem.heads:
            common &= falls[head] & ~(1 << head)
        while common:
            move = _kraken(sweep, stem, 1 << common.bit_length() - 1)
            common &= ~move.removed
            if any(move.chains):
                yield move


def _kraken(sweep: Sweep, stem: Stem, aim: Mask) -> Move:
    grid = sweep.graph.grid
    chains, removed = tuple(_branch(sweep, head, aim) for head in stem.heads), grid.live
    for head, chain in zip(stem.heads, chains, strict=True):
        removed &= seen_by(chain[-1][1] if chain else 1 << head, grid.variant)
    return Move(removed, chains, stem=stem)


def _removing(graph: Graph, aim: Mask) -> list[int]:
    """The nodes that see all of the aim."""
    return [node for node in graph.killers.get(aim.bit_length() - 1, ()) if graph.kills[node] & aim == aim]


def _branch(sweep: Sweep, head: Candidate, aim: Mask) -> tuple[Strong, ...]:
    """A shortest chain by which the head removes the aim, given that the sweep has found one."""
    graph = sweep.graph
    if graph.grid.variant.conflicts[head] & aim == aim:
        return ()
    lasts = _removing(graph, aim)
    length = next(k for k, on in enumerate(sweep.on) if any(on[last] >> head & 1 for last in lasts))
    lasts = [last for last in lasts if sweep.on[length][last] >> head & 1]
    chains = (links_on(graph, next(sweep.paths(1 << head, last, length))) for last in lasts)
    return min(chains, key=lambda chain: Move(0, (chain,)).weight)
