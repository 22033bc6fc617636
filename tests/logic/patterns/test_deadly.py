from logic_aic.logic.deadly import fillings, graves, is_deadly, swaps
from logic_aic.sudoku.cells import cell_at, mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import variant_named
from tests.logic.patterns.sketches import RECTANGLE


def block(rows, columns):
    return [cell_at(row, column) for row in rows for column in columns]


def test_an_extended_rectangle_is_plain_patterns_that_leave_no_filling():
    cells, grid = block((1, 2), (1, 4, 7)), Grid()
    patterns = swaps(cells, (1, 2, 3), grid, grid)
    assert len(patterns) == 6
    assert all(is_deadly(pattern, grid.variant) for pattern in patterns)
    for filling in fillings(cells, mask_of(cells, (1, 2, 3)), grid.variant):
        assert any(not filling & ~pattern for pattern in patterns)


def test_cells_that_cannot_be_swapped_are_not_deadly():
    grid, diagonal = Grid(), Grid(variant=variant_named("x"))
    assert swaps(block((1, 4), (1, 4)), (1, 2), grid, grid) is None
    assert swaps(block((1, 2), (1, 4, 7)), (1, 2, 3, 4), grid, grid) is None
    assert swaps(block((1, 2), (1, 4)), (1, 2), grid, grid)
    assert swaps(block((1, 2), (1, 4)), (1, 2), diagonal, diagonal) is None


def test_a_grid_with_odd_counts_is_no_grave():
    assert not list(graves(RECTANGLE))
