"""Strong links that no level has: through almost hidden sets and almost fish."""

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from logic_aic.search.links import Almost, Strong, seen_by
from logic_aic.sudoku.cells import CELL_MASKS, DIGITS, Mask, cells_in, digit_mask
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import House

_MOST_HIDDEN = 4  # digits; beside a larger hidden set, the house has a smaller almost locked one
_LARGEST_FISH = 3


class FinnedFish(NamedTuple):
    """A digit's candidates in some base lines, and as many cover lines across them."""

    digit: int
    bases: tuple[House, ...]
    covers: tuple[House, ...]
    body: Mask
    fins: Mask  # what the covers leave out; some candidate sees all of it


def hidden_set_links(grid: Grid) -> Iterator[Strong]:
    """Some digits have one cell more in a house, so at most one of those cells holds none of them."""
    unsolved, seen = grid.live & ~grid.solved(), set()
    for house in grid.variant.houses:
        places = [mask for digit in DIGITS if (mask := unsolved & house.mask & digit_mask(digit))]
        for size in range(2, min(_MOST_HIDDEN, len(places) - 2) + 1):
            for mask in map(sum, combinations(places, size)):
                if len(cells := cells_in(mask)) == size + 1 and mask not in seen:
                    seen.add(mask)
                    hidden = Almost("hidden", mask, tuple(mask & CELL_MASKS[cell] for cell in cells), size)
                    yield from ((a, b, hidden) for a, b in combinations(hidden.parts, 2))


def fish_links(grid: Grid) -> Iterator[Strong]:
    """A fin is true, or else the fish is, and each of its covers has the digit in a base."""
    for size in range(2, _LARGEST_FISH + 1):
        for _, bases, covers, body, fins in fish_of(grid, size):
            if grid.variant.house_holding(fins):  # so at most one fin is true, and at most one cover empty
                parts = [body & cover.mask for cover in covers]
                names = tuple(house.name for house in (*bases, *covers))
                fish = Almost("fish", body | fins, (fins, *parts), size, names)
                yield from ((fins, part, fish) for part in parts)


def fish_of(grid: Grid, size: int) -> Iterator[FinnedFish]:
    """The fish of rows and columns, with fins or without, whose body could be true."""
    rows, columns = grid.variant.houses[:9], grid.variant.houses[9:18]
    unsolved = grid.live & ~grid.solved()
    for digit in DIGITS:
        layer = unsolved & digit_mask(digit)
        for lines, across in ((rows, columns), (columns, rows)):
            lines = tuple(line for line in lines if (line.mask & layer).bit_count() > 1)
            for bases in combinations(lines, size) if len(lines) > size else ():
                inside = layer & sum(base.mask for base in bases)
                for covers in combinations([line for line in across if line.mask & inside], size):
                    body = inside & sum(cover.mask for cover in covers)
                    fins = inside ^ body
                    if seen_by(fins, grid.variant) & layer & ~inside and _can_hold(body, bases, covers):
                        yield FinnedFish(digit, bases, covers, body, fins)


def _can_hold(body: Mask, bases: tuple[House, ...], covers: tuple[House, ...]) -> bool:
    return any(
        all(body & base.mask & cover.mask for base, cover in zip(bases, order, strict=True))
        for order in permutations(covers)
    )
