import random

import pytest

from logic_aic.errors import InputError
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.steps import Chain, Claim, Compound, Kraken, Net, Pattern, claim_on
from logic_aic.search import nets
from logic_aic.search.prove import prove
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.cells import members
from tests.search.positions import CLASSIC, INKALA, PUZZLES, assert_valid, positions
from tests.support import grid_of


def true_claims(grid, count):
    solution = solutions_of(grid).first
    open_candidates = random.Random(6).sample(list(members(grid.live & ~grid.solved())), count)
    return [claim_on(member, bool(solution >> member & 1)) for member in open_candidates]


def test_any_true_claim_gets_a_valid_step_of_its_own():
    kinds = set()
    for grid in (grid for puzzle in PUZZLES[-3:] for grid in (grid_of(*puzzle), positions(*puzzle)[0])):
        for claim in true_claims(grid, 8):
            step = prove(grid, claim)
            assert step.claims == (claim,)
            assert_valid(step, grid if isinstance(step.body, Pattern) else after_basics(grid))
            kinds.add(type(step.body))
    assert kinds == {Pattern, Chain, Kraken, Net}


def test_cases_nest_where_one_supposition_is_not_enough():
    grid = grid_of(INKALA)
    steps = [prove(grid, claim) for claim in true_claims(grid, 3)]
    assert any(isinstance(line.nodes[0], Compound) for step in steps for line in step.body.lines)
    for step in steps:
        assert_valid(step, grid)


def test_a_digit_is_placed_in_a_group():
    grid = positions(CLASSIC[4])[0]
    member = next(members(solutions_of(grid).first & ~grid.solved()))
    other = next(m for m in members(grid.variant.conflicts[member] & grid.live) if m % 9 == member % 9)
    claim = Claim(member % 9 + 1, tuple(sorted((member // 9, other // 9))), placed=True)
    assert_valid(prove(grid, claim), grid)


@pytest.mark.parametrize("placed", [False, True])
def test_a_false_claim_is_refused(placed):
    grid = positions(CLASSIC[4])[0]
    claim = next(claim for claim in true_claims(grid, 20) if claim.placed != placed)
    with pytest.raises(InputError, match="false in some solution"):
        prove(grid, Claim(claim.digit, claim.cells, placed))


def test_a_net_gives_up_at_its_limit(monkeypatch):
    monkeypatch.setattr(nets, "MAX_CASES", 1)
    grid = grid_of(INKALA)
    with pytest.raises(InputError, match="limit of 1 cases"):
        nets.net_for(grid, next(claim for claim in true_claims(grid, 9) if claim.placed))
