"""Counting solutions by trial, for the readers, which lie below the SAT solver. It never judges a claim."""

from logic_aic.sudoku.cells import members
from logic_aic.sudoku.grid import Grid

_MOST_GUESSES = 20_000


def has_one_solution(grid: Grid) -> bool:
    """False too if that is not known after `_MOST_GUESSES` placements."""
    conflicts, solutions = grid.variant.conflicts, 0
    stack = [(grid.live, [truth.mask for truth in grid.variant.truths])]
    for _ in range(_MOST_GUESSES):
        if not stack or solutions > 1:
            return solutions == 1
        live, unmet = stack.pop()
        solutions += not unmet
        for member in members(min((truth & live for truth in unmet), key=int.bit_count, default=0)):
            stack.append((live & ~conflicts[member], [truth for truth in unmet if not truth >> member & 1]))
    return False
