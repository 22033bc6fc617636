from dataclasses import replace

import pytest

from logic_aic.logic.solutions import solutions_of
from logic_aic.model.propositions import Some
from logic_aic.model.steps import Chain, claim_on
from logic_aic.search.gaps import bridge, smallest_for
from logic_aic.search.moves import STRONG, WEAK
from logic_aic.search.query import Query
from logic_aic.sudoku.cells import mask_of, members
from tests.search.positions import CLASSIC, assert_valid, find_steps, positions, some_positions


def long_chains():
    steps = [(step, grid) for grid in some_positions(9) for step in find_steps(grid, Query("grouped"))]
    return [
        (step, grid) for step, grid in steps if 8 <= len(step.body.nodes) <= 10 and not step.body.is_loop
    ][:12]


@pytest.mark.parametrize(("kind", "start", "end"), [("strong", 0, 5), ("strong", 2, 7), ("weak", 1, 6)])
def test_a_stretch_that_is_cut_out_is_filled_again(kind, start, end):
    assert long_chains()
    for step, grid in long_chains():
        nodes = step.body.nodes
        left, right = (Some(mask_of(node.cells, node.digits)) for node in (nodes[start], nodes[end]))
        inner = bridge(grid, left, right, kind)
        assert 0 < len(inner) <= end - start - 1
        nodes = (*nodes[: start + 1], *inner, *nodes[end:])
        assert_valid(replace(step, body=Chain(nodes, ((STRONG, WEAK) * 9)[: len(nodes) - 1])), grid)


def test_nothing_bridges_a_link_that_is_false():
    grid = positions(CLASSIC[0])[0]
    solution = solutions_of(grid).first
    true, false = (
        [Some(1 << m) for m in members(mask)] for mask in (solution & ~grid.solved(), grid.live & ~solution)
    )
    assert bridge(grid, false[0], false[-1], "strong") is None
    assert bridge(grid, true[0], true[-1], "weak") is None


def test_the_smallest_chain_for_some_claims():
    for step, grid in long_chains():
        shorter = smallest_for(grid, step.claims)
        assert shorter.claims == step.claims
        assert len(shorter.body.nodes) <= len(step.body.nodes)
        assert_valid(shorter, grid)


def test_no_chain_is_offered_for_a_false_claim():
    grid = positions(CLASSIC[0])[0]
    assert smallest_for(grid, [claim_on(next(members(solutions_of(grid).first & ~grid.solved())))]) is None
