"""The bit-set search against a slow one that follows one candidate at a time."""

from itertools import combinations

import pytest

from logic_aic.search.links import LEVELS
from logic_aic.search.query import Query
from logic_aic.sudoku.cells import members
from tests.search.positions import PUZZLES, assert_valid, find_steps, positions, some_positions
from tests.support import grid_of


def slow_links(grid, level):
    links = set()
    for truth in grid.variant.truths:
        left = frozenset(members(truth.mask & grid.live))
        if len(left) == 2 or (level != "plain" and truth.house and len(left) < 8):
            for size in range(1, len(left)):
                links |= {(frozenset(part), left - set(part)) for part in combinations(left, size)}
    return links | slow_set_links(grid) if level == "als" else links


def slow_set_links(grid):
    links = set()
    for house in grid.variant.houses:
        unsolved = [cell for cell in house.cells if len(grid.digits(cell)) > 1]
        for cells in (cells for size in range(2, 9) for cells in combinations(unsolved, size)):
            digits = {digit for cell in cells for digit in grid.digits(cell)}
            if len(digits) == len(cells) + 1:
                nodes = [frozenset(c * 9 + d - 1 for c in cells if d in grid.digits(c)) for d in digits]
                links |= {(a, b) for a in nodes for b in nodes if a != b}
    return links


def slow_lengths(grid, level):
    """For each candidate that a chain removes, the fewest strong links."""
    sees = {m: set(members(grid.variant.conflicts[m] & grid.live)) for m in members(grid.live)}
    partners = {}
    for off, on in slow_links(grid, level):
        partners.setdefault(off, set()).add(on)
    nodes = {*partners, *(frozenset([member]) for member in sees)}
    kills = {node: set.intersection(*(sees[member] for member in node)) for node in nodes}
    forces = {node: {on for off in partners if off <= kills[node] for on in partners[off]} for node in nodes}
    lengths = {}
    for target in sees:
        reached, front, length = set(), {frozenset([target])}, 0
        while front and target not in lengths:
            front = set().union(*(forces[node] for node in front)) - reached
            reached, length = reached | front, length + 1
            if any(target in kills[node] for node in front):
                lengths[target] = length
    return lengths


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("puzzle", [PUZZLES[0], PUZZLES[1], *PUZZLES[-2:]])
def test_every_elimination_has_a_shortest_chain(puzzle, level):
    grid = positions(*puzzle)[-2]
    found = {}
    for step in find_steps(grid, Query(level)):
        if links := getattr(step.body, "links", None):
            for claim in step.claims:
                length, member = sum(link.kind == "strong" for link in links), claim.mask.bit_length() - 1
                found[member] = min(length, found.get(member, length))
    expected = slow_lengths(grid, level)
    assert found.keys() == expected.keys()
    # A loop through a set locks its spare digits with one link fewer than an open chain needs.
    assert all(0 <= expected[member] - found[member] <= (level == "als") for member in found)


@pytest.mark.parametrize("level", LEVELS)
def test_all_that_is_found_is_valid(level):
    steps = [(step, grid) for grid in some_positions(7) for step in find_steps(grid, Query(level))]
    assert len(steps) > 40
    for step, grid in steps:
        assert_valid(step, grid)


@pytest.mark.parametrize("puzzle", PUZZLES[-3:])
def test_no_link_is_degenerate_while_basics_are_pending(puzzle):
    grid = grid_of(*puzzle)
    steps = find_steps(grid, Query("als"))
    assert steps
    for step in steps:
        assert_valid(step, grid)


def test_the_best_are_ranked_by_eliminations_and_beat_all_others():
    for grid in some_positions(9):
        counts = [len(step.claims) for step in find_steps(grid, Query("grouped", best=30))]
        assert counts == sorted(counts, reverse=True)
        assert counts[:1] >= [len(step.claims) for step in find_steps(grid, Query("grouped"))][:1]


def test_ends_that_see_each_other_close_a_loop():
    loops = 0
    for grid in some_positions(3):
        for step in find_steps(grid, Query("plain")):
            first, last = (
                node.cells[0] * 9 + node.digits[0] - 1
                for node in step.body.nodes[:: len(step.body.nodes) - 1]
            )
            assert step.body.is_loop == bool(grid.variant.conflicts[first] >> last & 1)
            loops += step.body.is_loop
    assert loops
