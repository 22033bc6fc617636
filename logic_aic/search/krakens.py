"""Krakens: every candidate of a cell, or every place of a digit in a house, leads to one elimination."""

from collections.abc import Iterator, Sequence
from itertools import islice

from logic_aic.search.chains import brevity
from logic_aic.search.graph import Graph, Sweep
from logic_aic.search.links import Strong, basics_pending, digit_in, openness, seen_by
from logic_aic.search.moves import Move, links_on
from logic_aic.sudoku.cells import EVERYTHING, Candidate, Mask, members
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth

_COMPARED = 60  # how many krakens with equally long branches are compared for the shortest


def shortest_kraken(graph: Graph, targets: Mask = EVERYTHING) -> Move | None:
    """A kraken whose longest branch is as short as can be."""
    sweep = Sweep(graph, graph.kills)
    stems = _stems(graph.grid, graph.grid.variant.truths, 3)
    for length in sweep.lengths():
        if moves := list(islice(_krakens(sweep, stems, length, targets), _COMPARED)):
            return min(moves, key=brevity)
    return None


def death_blossoms(graph: Graph, targets: Mask = EVERYTHING, petals: int = 3) -> Iterator[Move]:
    """Krakens on a cell with at least so many candidates, each branch one almost locked set."""
    digits = [digit_in(node) for node in graph.nodes]
    in_sets = [[b for b in partners if digits[b] != digits[a]] for a, partners in enumerate(graph.strong)]
    sweep = Sweep(graph, graph.kills, in_sets)
    sweep.reaches(1)
    return _krakens(sweep, _stems(graph.grid, graph.grid.variant.truths[:81], petals), 1, targets)


def _stems(grid: Grid, truths: Sequence[Truth], fewest: int) -> list[tuple[str, tuple[Candidate, ...]]]:
    """Each truth's name and heads, those with fewest heads first."""
    names: dict[Mask, str] = {}
    for truth in truths:
        names.setdefault(truth.mask & grid.live, truth.name)
    stems = [(name, tuple(members(left))) for left, name in names.items() if left.bit_count() >= fewest]
    if basics_pending(grid):
        is_open = openness(grid)
        stems = [(name, heads) for name, heads in stems if all(is_open(1 << head, 0) for head in heads)]
    return sorted(stems, key=lambda stem: len(stem[1]))


def _krakens(
    sweep: Sweep, stems: list[tuple[str, tuple[Candidate, ...]]], length: int, targets: Mask
) -> Iterator[Move]:
    grid, on = sweep.graph.grid, sweep.on[length]
    falls = list(grid.variant.conflicts)  # by candidate, what is false if it is true
    for member, killers in sweep.graph.killers.items():
        for node in killers:
            falls[member] |= on[node]
    for name, heads in stems:
        common = grid.live & targets
        for head in heads:
            common &= falls[head] & ~(1 << head)
        while common:
            chains = tuple(_branch(sweep, head, common.bit_length() - 1) for head in heads)
            removed = grid.live
            for head, chain in zip(heads, chains, strict=True):
                removed &= seen_by(chain[-1][1] if chain else 1 << head, grid.variant)
            common &= ~removed
            if any(chains):
                yield Move(removed, chains, stem=name, heads=heads)


def _branch(sweep: Sweep, head: Candidate, target: Candidate) -> tuple[Strong, ...]:
    """A shortest chain by which the head removes the target, given that the sweep has found one."""
    graph = sweep.graph
    if graph.grid.variant.conflicts[head] >> target & 1:
        return ()
    length = next(k for k, on in enumerate(sweep.on) if any(on[n] >> head & 1 for n in graph.killers[target]))
    lasts = [node for node in graph.killers[target] if sweep.on[length][node] >> head & 1]
    chains = (links_on(graph, next(sweep.paths(1 << head, last, length))) for last in lasts)
    return min(chains, key=lambda chain: Move(0, (chain,)).weight)
