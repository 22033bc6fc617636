import pytest

from logic_aic.search.links import a_solution
from logic_aic.search.quick_basics import QuickBasics
from logic_aic.sudoku.basics import after_basics, after_singles
from logic_aic.sudoku.cells import members
from tests.search.positions import OTHER_HOUSES, PUZZLES, positions


@pytest.mark.parametrize("puzzle", [*PUZZLES[-4:], *OTHER_HOUSES])
def test_it_agrees_with_the_steps_of_basics(puzzle):
    grid = positions(*puzzle)[0]
    basics = QuickBasics(grid.variant, a_solution(grid))
    for member in list(members(grid.live & ~a_solution(grid)))[::3]:
        less = grid.without(1 << member)
        assert basics.after_basics(grid.live, 1 << member) == after_basics(less).live
        assert basics.after_singles(grid.live, 1 << member) == after_singles(less).live
