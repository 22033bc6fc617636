"""Filling cells by singles and guesses, which settles most questions sooner than the oracle can be loaded.

It looks at all cells and houses at once, by shifting the grid's one integer onto itself.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from logic_aic.sudoku.cells import BELOW_NINE, BITS, CELL_MASKS, NINES, ONES, Mask, mask_of, members, ones_of
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import CLASSIC, Variant

_MOST_GUESSES = 20_000
_FEW_GUESSES = 5  # until then, looking for hidden singles costs more than it saves


class TooManyGuessesError(Exception):
    """The question is one for the oracle."""


def is_possible(grid: Grid) -> bool:
    """Whether every truth has a candidate left."""
    live, variant = grid.live, grid.variant
    if ones_of(live) != ONES or _hidden_singles(live, variant) is None:
        return False
    other_houses = variant.truths[81 + 9 * (18 if variant.regions else 27) :]
    return all(truth.mask & live for truth in other_houses)


def has_one_solution(grid: Grid) -> bool:
    """For the readers, which lie below the oracle. False too if that is not known after many guesses."""
    with suppress(TooManyGuessesError):
        return len(guessed_solutions(grid, 2, _MOST_GUESSES)) == 1
    return False


def guessed_solutions(grid: Grid, most: int, guesses: int) -> list[Mask]:
    has_empty_cell = ones_of(grid.live) != ONES
    return [] if has_empty_cell else list(islice(fillings(grid.live, grid.variant, guesses), most))


def fillings(live: Mask, variant: Variant, guesses: int) -> Iterator[Mask]:
    """Each way to leave one candidate, with no conflict, in every cell that has some in `live`."""
    cells = ones_of(live)
    open_cases = [(live, 0)]
    for count in range(guesses):
        is_hard = count >= _FEW_GUESSES and cells == ONES
        live, placed = _after_singles(*open_cases.pop(), cells, variant, is_hard)
        if live != placed:
            open_cases += [(live & variant.spared[pick], placed) for pick in _picks(live ^ placed)]
        elif live:
            yield live
        if not open_cases:
            return
    raise TooManyGuessesError


def _picks(unsolved: Mask) -> Iterator[int]:
    """The candidates of one cell, which has just two if any has."""
    cells = ones_of(unsolved)
    others = unsolved & (unsolved - cells)  # each cell without its lowest candidate
    bivalue = cells ^ ones_of(others & (others - cells))
    return members(unsolved & CELL_MASKS[(bivalue or cells).bit_length() // 9])


def _after_singles(
    live: Mask, placed: Mask, cells: Mask, variant: Variant, with_hidden: bool
) -> tuple[Mask, Mask]:
    """The candidates that are left, and those of them that are placed. Nothing, after a contradiction."""
    spared, nines = variant.spared, cells << 8
    while ((live & BELOW_NINE) + BELOW_NINE | live) & NINES == nines:  # `ones_of`, spelled out for speed
        others = live & (live - cells)
        unsolved = ((others & BELOW_NINE) + BELOW_NINE | others) & NINES
        singles = live ^ placed ^ (live & (unsolved >> 8) * 0x1FF)
        if not singles and with_hidden:
            if (hidden := _hidden_singles(live, variant)) is None:
                break
            singles = hidden & ~placed
        if not singles:
            return live, placed
        placed |= singles
        while singles:
            single = singles.bit_length() - 1
            singles ^= BITS[single]
            live &= spared[single]
    return 0, 0


def _kind_of_house(at: int, near: int, far: int) -> tuple[int, int, Mask, Mask]:
    """Its cells are three threes, `near` cells apart within a three and `far` between them.

    It gives those as shifts, the first cell of each such house, and a factor that spreads that over the rest.
    """
    houses = CLASSIC.houses[at : at + 9]
    return 9 * near, 9 * far, mask_of(house.cells[0] for house in houses), houses[0].mask & ONES


_LINES = (_kind_of_house(0, 1, 3), _kind_of_house(9, 9, 27))
_LINES_AND_BOXES = (*_LINES, _kind_of_house(18, 1, 9))


def _hidden_singles(live: Mask, variant: Variant) -> Mask | None:
    """Those of the lines and the usual boxes, as they only save guesses. None if one lacks a digit."""
    alone = 0
    for near, far, first_cells, spread in _LINES if variant.regions else _LINES_AND_BOXES:
        once, twice = live, 0
        for shift in (near, far):
            second, third = once >> shift, once >> 2 * shift
            twice |= twice >> shift | twice >> 2 * shift | once & second | (once | second) & third
            once |= second | third
        if first_cells & ~once:
            return None
        alone |= (first_cells & ~twice) * spread
    return alone & live
