import pytest

from logic_aic.logic.oracle import Oracle
from logic_aic.model.propositions import Some
from logic_aic.sudoku.basics import after_basics, basic_steps
from tests.puzzles import PUZZLES
from tests.support import grid_of, shared_lines, shared_text


@pytest.mark.parametrize("puzzle", PUZZLES[:6])
def test_each_step_follows_from_the_truths_that_it_names(puzzle):
    grid, steps = grid_of(puzzle), 0
    for step in basic_steps(grid):
        with Oracle(grid, [(Some(truth.mask),) for truth in step.truths]) as oracle:
            assert oracle.refutes([oracle.literal(Some(step.removed))])
        grid, steps = grid.without(step.removed), steps + 1
    assert steps > 3


def test_basics_stop_where_hodokus_do():
    puzzles, states = shared_text("data/puzzles.txt").split(), shared_lines("data/states.jsonl")
    for puzzle, state in list(zip(puzzles, states, strict=False))[::2]:
        assert after_basics(grid_of(puzzle)).words() == state["grid"]


def test_solved_digits_leave_their_peers_in_one_pass_only():
    grid = grid_of(" ".join(["1", "12", "23", *["3456789"] * 6, *["123456789"] * 72]))
    assert (grid.digits(1), grid.digits(2)) == ((2,), (2, 3))
