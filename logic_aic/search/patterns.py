"""The everyday patterns, each as the line that HoDoKu would print for it."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, permutations
from typing import TypeAlias

from logic_aic.search.deadly import Guarded, bugs, rectangles
from logic_aic.search.extras import fish_of
from logic_aic.search.links import seen_by
from logic_aic.search.moves import Move, NamedPattern
from logic_aic.sudoku.basics import BasicStep, find_locked_candidates, find_subsets
from logic_aic.sudoku.cells import (
    CELL_MASKS,
    Mask,
    cell_name,
    cells_in,
    cells_name,
    digit_mask,
    digits_in,
    mask_of,
)
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import House

_Finder: TypeAlias = Callable[[Grid], Iterator[Move]]
_FISH = {2: "X-Wing", 3: "Swordfish", 4: "Jellyfish"}
_BUG = "Bivalue Universal Grave + 1"


def _move(name: str, details: str, removed: Mask, size: int, inside: Mask, deadly: bool = False) -> Move:
    return Move(removed, (), pattern=NamedPattern(name, details, size, inside, deadly))


def _basic(basic: BasicStep, grid: Grid) -> Move:
    inside = sum(truth.mask for truth in basic.truths) & grid.live
    details = f"{','.join(map(str, digits_in(inside)))} in {cells_name(cells_in(inside))}"
    return _move(basic.name.replace("Quad", "Quadruple"), details, basic.removed, len(basic.truths), inside)


def _basics(grid: Grid) -> Iterator[Move]:
    return (_basic(basic, grid) for basic in (*find_locked_candidates(grid), *find_subsets(grid)))


def _lines(houses: tuple[House, ...]) -> str:
    return houses[0].name[0] + "".join(house.name[1] for house in houses)


def _fish(size: int, grid: Grid) -> Iterator[Move]:
    for digit, bases, covers, body, fins in fish_of(grid, size):
        beside = sum(cover.mask for cover in covers) & digit_mask(digit) & grid.live & ~body
        is_whole = all((body & base.mask).bit_count() > 1 for base in bases)
        kind = "" if not fins else "Finned " if is_whole else "Sashimi "
        words = [str(digit), _lines(bases), _lines(covers), *(f"f{cell_name(at)}" for at in cells_in(fins))]
        removed = beside & seen_by(fins, grid.variant)
        yield _move(kind + _FISH[size], " ".join(words), removed, size, body | fins)


def deadly_patterns(grid: Grid) -> Iterator[Move]:
    """Unique rectangles of every type, and BUG+1. Some remove nothing."""
    for bug in bugs(grid):
        if bug.guardians.bit_count() == 1:
            cell = mask_of(cells_in(bug.guardians)) & grid.live
            yield _move(_BUG, "", cell ^ bug.guardians, 1, cell, deadly=True)
    for rectangle in rectangles(grid):
        cells, digits = rectangle.label.cells, rectangle.label.digits
        details = f"{digits[0]}/{digits[1]} in {cells_name(cells[:2])},{cells_name(cells[2:])}"
        for name, removed, size in (*_by_guardians(rectangle, grid), *_by_conjugates(rectangle, grid)):
            yield _move(name, details, removed & grid.live, size, mask_of(cells, digits), deadly=True)


def _by_guardians(rectangle: Guarded, grid: Grid) -> Iterator[tuple[str, Mask, int]]:
    """Types 1, 2, 3 and 5."""
    guardians, pair = rectangle.guardians, rectangle.label.digits
    roof = cells_in(guardians)
    houses = [house for house in grid.variant.houses if len(roof) == 2 and {*roof} <= {*house.cells}]
    if len(roof) == 1:
        yield "Uniqueness Test 1", mask_of(roof, pair), 1
    elif len(digits_in(guardians)) == 1:
        is_side = len(roof) == 2 and sum(roof) != rectangle.label.cells[0] + rectangle.label.cells[3]
        yield f"Uniqueness Test {2 if is_side else 5}", seen_by(guardians, grid.variant), 1
    else:
        for house in houses:
            yield from _with_subset(rectangle, house, grid)


def _with_subset(rectangle: Guarded, house: House, grid: Grid) -> Iterator[tuple[str, Mask, int]]:
    """The guardians count as one cell of a naked subset."""
    others = house.mask & grid.live & ~grid.solved() & ~mask_of(rectangle.label.cells)
    cells = [others & CELL_MASKS[cell] for cell in cells_in(others)]
    for size in (1, 2, 3):
        for subset in map(sum, combinations(cells, size)):
            digits = digits_in(subset | rectangle.guardians)
            if len(digits) == size + 1 and not {*digits} & {*rectangle.label.digits}:
                yield "Uniqueness Test 3", others & ~subset & mask_of(house.cells, digits), size + 1


def _by_conjugates(rectangle: Guarded, grid: Grid) -> Iterator[tuple[str, Mask, int]]:
    """Types 4 and 6, and the hidden rectangle: some houses have one of the digits only in the corners."""
    corners, roof = rectangle.label.cells, cells_in(rectangle.guardians)
    houses_of = grid.variant.houses_of
    for digit, other in permutations(rectangle.label.digits) if len(roof) > 1 else ():
        outside = grid.live & digit_mask(digit) & ~mask_of(corners)
        if len(roof) == 2 and any(roof[1] in h.cells and not h.mask & outside for h in houses_of[roof[0]]):
            yield "Uniqueness Test 4", mask_of(roof, (other,)), 2
        locked = [cell for cell in roof if not any(line.mask & outside for line in houses_of[cell][:2])]
        opposite = dict(zip(corners, corners[::-1], strict=True))
        if len(roof) == len(locked) == 2 and opposite[roof[0]] == roof[1]:
            yield "Uniqueness Test 6", mask_of(roof, (digit,)), 3
        for cell in locked:
            if opposite[cell] not in roof:
                yield "Hidden Rectangle", mask_of((cell,), (other,)), 3


def _names() -> dict[str, tuple[tuple[_Finder, ...], tuple[str, ...]]]:
    """What can be asked for, with where to look and the names that answer it."""
    fish = {name: partial(_fish, size) for size, name in _FISH.items()}
    table: dict[str, tuple[tuple[_Finder, ...], tuple[str, ...]]] = {}
    for kind, kinds in (("", [""]), ("Finned ", ["Finned ", "Sashimi "]), ("Sashimi ", ["Sashimi "])):
        for asked, names in (("Fish", [*fish]), *((name, [name]) for name in fish)):
            table[kind + asked] = tuple(fish[n] for n in names), tuple(k + n for k in kinds for n in names)
    sizes = ("Pair", "Triple", "Quadruple")
    for kind, kinds in (("", ["Naked ", "Hidden "]), ("Naked ", ["Naked "]), ("Hidden ", ["Hidden "])):
        for asked, names in (("Subset", [*sizes]), *((name, [name]) for name in sizes)):
            table[kind + asked] = (_basics,), tuple(k + n for k in kinds for n in names)
    table["Locked Candidates"] = (_basics,), ("Locked Candidates",)
    tests = {f"Unique Rectangle Type {number}": f"Uniqueness Test {number}" for number in range(1, 7)}
    for asked, name in (*tests.items(), ("Hidden Rectangle", "Hidden Rectangle"), ("BUG+1", _BUG)):
        table[asked] = (deadly_patterns,), (name,)
    table["Unique Rectangle"] = (deadly_patterns,), (*tests.values(), "Hidden Rectangle")
    return table


_PATTERNS = _names()
_RESPELLED = {
    "uniquenesstest": "ur",
    "uniquerectangle": "ur",
    "hiddenur": "hiddenrectangle",
    "type": "",
    "bivalueuniversalgrave": "bug",
    "bug1": "bug",
    "quadruple": "quad",
    "triplet": "triple",
}


def _key(text: str) -> str:
    key = "".join(filter(str.isalnum, text.lower())).removesuffix("s")
    for spelling, usual in _RESPELLED.items():
        key = key.replace(spelling, usual)
    return key


def pattern_named(text: str) -> str | None:
    key = _key(text)
    return next((name for name in _PATTERNS if _key(name) == key), None)


def is_basic(pattern: str) -> bool:
    return pattern in _PATTERNS and _PATTERNS[pattern][0] == (_basics,)


def is_deadly(pattern: str) -> bool:
    return pattern in _PATTERNS and _PATTERNS[pattern][0] == (deadly_patterns,)


def pattern_moves(grid: Grid, pattern: str) -> list[Move]:
    """All that remove something, given a name from `pattern_named`."""
    finders, names = _PATTERNS[pattern]
    moves = (move for find in finders for move in find(grid))
    return [move for move in moves if move.removed and move.pattern and move.pattern.name in names]
