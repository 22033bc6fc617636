from logic_aic.search.links import basics_pending
from logic_aic.search.solution import solution_of
from logic_aic.sudoku.basics import find_basics
from tests.search.positions import PUZZLES
from tests.support import grid_of


def test_the_quick_test_for_basics_agrees_with_finding_them():
    grids = [stage.before for puzzle in PUZZLES for stage in solution_of(grid_of(*puzzle), "grouped")]
    first = [next(find_basics(grid), None) for grid in grids]
    assert {basic and basic.name.split()[1] for basic in first} >= {None, "Single", "Candidates", "Pair"}
    assert [basics_pending(grid) for grid in grids] == [basic is not None for basic in first]
