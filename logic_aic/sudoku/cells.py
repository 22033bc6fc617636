"""Cells, candidates and sets of candidates, as plain integers, and their usual names.

Rows, columns, boxes and digits count from 1, as players count them. A cell is 0 to 80 in reading
order, a candidate is `cell * 9 + digit - 1`, and a mask has bit `candidate` set for each member.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from operator import or_
from typing import TypeAlias

Cell: TypeAlias = int
Candidate: TypeAlias = int
Mask: TypeAlias = int

DIGITS = range(1, 10)
EVERYTHING: Mask = (1 << 729) - 1
CELL_MASKS: tuple[Mask, ...] = tuple(0x1FF << 9 * cell for cell in range(81))
BITS: tuple[Mask, ...] = tuple(1 << member for member in range(729))
ONES: Mask = EVERYTHING // 0x1FF  # the 1 of every cell
NINES = ONES << 8
BELOW_NINE = EVERYTHING ^ NINES
_LAYERS = [(digit, ONES << digit - 1) for digit in DIGITS]


def cell_at(row: int, column: int) -> Cell:
    return (row - 1) * 9 + column - 1


def cell_in_box(box: int, position: int) -> Cell:
    return cell_at((box - 1) // 3 * 3 + (position - 1) // 3 + 1, (box - 1) % 3 * 3 + (position - 1) % 3 + 1)


def row_of(cell: Cell) -> int:
    return cell // 9 + 1


def column_of(cell: Cell) -> int:
    return cell % 9 + 1


def box_of(cell: Cell) -> int:
    return cell // 27 * 3 + cell % 9 // 3 + 1


def position_in_box(cell: Cell) -> int:
    return cell // 9 % 3 * 3 + cell % 3 + 1


def candidate(cell: Cell, digit: int) -> Candidate:
    return cell * 9 + digit - 1


def cell_of(member: Candidate) -> Cell:
    return member // 9


def digit_of(member: Candidate) -> int:
    return member % 9 + 1


def members(mask: Mask) -> Iterator[Candidate]:
    """The set bits of a mask, lowest first."""
    while mask:
        low = mask & -mask
        yield low.bit_length() - 1
        mask ^= low


def digit_mask(digit: int) -> Mask:
    """That digit in every cell."""
    return ONES << digit - 1


def ones_of(mask: Mask) -> Mask:
    """The 1 of each cell in which the mask has anything. The sum carries any lower digit up to the 9."""
    carried = (mask & BELOW_NINE) + BELOW_NINE
    return ((carried | mask) & NINES) >> 8


def union(masks: Iterable[Mask]) -> Mask:
    return reduce(or_, masks, 0)


def mask_of(cells: Iterable[Cell], digits: Iterable[int] = DIGITS) -> Mask:
    """Each of the digits in each of the cells."""
    pattern = 0x1FF if digits is DIGITS else 0
    for digit in () if pattern else digits:
        pattern |= 1 << digit - 1
    mask = 0
    for cell in cells:
        mask |= pattern << 9 * cell
    return mask


@lru_cache(maxsize=256)
def cells_in(mask: Mask) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(member // 9 for member in members(mask)))


@lru_cache(maxsize=256)
def digits_in(mask: Mask) -> tuple[int, ...]:
    return tuple([digit for digit, layer in _LAYERS if mask & layer])


@lru_cache(maxsize=81)
def cell_name(cell: Cell) -> str:
    return f"r{cell // 9 + 1}c{cell % 9 + 1}"


def cells_name(cells: Iterable[Cell], *, boxes: bool = False) -> str:
    """A compact name: `r1c23`, `r12c89,r3c7`; with `boxes`, `b3p23567` where that saves a comma."""
    return _cells_name(tuple(cells), boxes)


@lru_cache(maxsize=256)
def _cells_name(cells: tuple[Cell, ...], boxes: bool) -> str:
    ordered = sorted(set(cells))
    if len(ordered) == 1:
        return cell_name(ordered[0])
    by_row = _blocks((row_of(cell), column_of(cell)) for cell in ordered)
    by_column = _blocks(sorted((column_of(cell), row_of(cell)) for cell in ordered))
    if len(by_column) < len(by_row):
        by_row = sorted((rows, columns) for columns, rows in by_column)
    if boxes and len(by_row) > 1 and len({box_of(cell) for cell in ordered}) == 1:
        return f"b{box_of(ordered[0])}p" + "".join(str(position_in_box(cell)) for cell in ordered)
    return ",".join(f"r{rows}c{columns}" for rows, columns in by_row)


def _blocks(points: Iterable[tuple[int, int]]) -> list[tuple[str, str]]:
    """Merge the lines that hold the same positions."""
    positions: dict[int, str] = {}
    for line, position in points:
        positions[line] = positions.get(line, "") + str(position)
    lines: dict[str, str] = {}
    for line, held in positions.items():
        lines[held] = lines.get(held, "") + str(line)
    return [(merged, held) for held, merged in lines.items()]
