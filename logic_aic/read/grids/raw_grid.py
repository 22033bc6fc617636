"""What every format is read into: 81 cells as they are shown, before the rules are applied."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from logic_aic.errors import NOWHERE, InputError, Span
from logic_aic.sudoku.cells import Cell, Mask
from logic_aic.sudoku.variants import CLASSIC, Variant

ANY = 0x1FF  # a cell's nine bits, digit d at bit d - 1
BLANK = 0  # a cell that shows nothing may hold any digit
BITS = {str(digit): 1 << digit - 1 for digit in range(1, 10)}
_OCTAL = [f"{bits:03o}" for bits in range(ANY + 1)]


class Marked(NamedTuple):
    """One mark in a cell of a posted grid: `a`, `B`, `*`, `#`, `+`, `-` and the like."""

    cell: Cell
    mark: str
    digits: tuple[int, ...] = ()  # those that it singles out, as in `12+3`, `4-5` or `[7]8`


class RawGrid(NamedTuple):
    cells: Sequence[int]
    span: Span = NOWHERE
    givens: Mask | None = None
    bare: bool = False
    # Blank cells hold what the placed digits allow, less these. None if the format lists no deletions.
    deleted: Mask | None = None
    variant: Variant | None = None  # if the format states its rules
    doubt: str = ""  # what may hold further rules, so that the puzzle must have one solution without them
    by_box: bool = False  # the layout leaves open whether the cells go row by row or box by box
    scheme: str | None = None
    rows: tuple[Span, ...] = ()  # where each row is written, if each has a line
    beside: tuple[Span, ...] = ()
    marks: tuple[Marked, ...] = ()
    has_corner_marks: bool = False
    is_packed: bool = False  # compressed, or with rules of its own


class DamagedGrid(NamedTuple):
    """What is plainly a grid, but cannot be used. It spoils only the steps under it."""

    span: Span
    error: InputError


Found: TypeAlias = RawGrid | DamagedGrid


def attempt(span: Span, read: Callable[..., RawGrid | None], *arguments: object) -> list[Found]:
    """What a reader makes of a stretch: a grid, a damaged one or nothing. It need not know the place."""
    try:
        raw = read(*arguments)
    except InputError as error:
        place = span if error.span == NOWHERE else error.span
        return [DamagedGrid(span.to(place), InputError(error.code, error.message, place, error.help))]
    return [raw._replace(span=span) if raw.span == NOWHERE else raw] if raw else []


@lru_cache(maxsize=4096)
def bits_of(text: str) -> int:
    """The digits 1 to 9 in the text, as a cell."""
    return sum(BITS[char] for char in BITS.keys() & text)


def packed(cells: Iterable[int]) -> Mask:
    """The mask of 81 cells. Nine bits are three octal digits."""
    return int("".join([_OCTAL[bits] for bits in cells][::-1]), 8)


def puzzle(digits: Iterable[str]) -> RawGrid:
    """Digits without pencil marks. With nothing to tell them apart, all count as givens."""
    cells = list(map(bits_of, digits))
    return RawGrid(cells, givens=packed(cells) or None, bare=True)


def position(states: Iterable[tuple[int, bool, int]]) -> RawGrid:
    """From each cell's digit or 0, whether that is a given, and its pencil marks as bits."""
    cells, givens, is_marked = [], [], False
    for digit, is_given, marks in states:
        cells.append(1 << digit - 1 if digit else marks)
        givens.append(cells[-1] if digit and is_given else BLANK)
        is_marked |= bool(marks and not digit)
    return RawGrid(cells, givens=packed(givens) or None, bare=not is_marked)


def _encodable(message: str) -> str:
    """A message quotes the input, and JSON can spell half of a surrogate pair."""
    return message.encode("utf-8", "replace").decode()


def damaged(message: str, span: Span = NOWHERE, help: str = "") -> InputError:
    return InputError("bad-grid", _encodable(message), span, help)


def unsupported(message: str, help: str = "", span: Span = NOWHERE) -> InputError:
    return InputError("unsupported-grid", _encodable(message), span, help)


def miscounted(cells: Sequence[int], unit: str = "cells") -> InputError:
    """The refusal of a grid that has no rows to count, with the row where it slips out of step."""
    message = f"the grid has {len(cells)} {unit}, not 81"
    if not 45 <= len(cells) <= 117:
        return damaged(message)
    lacking = 81 - len(cells)
    clashes = [
        _clashes([*cells[:place], *[BLANK] * lacking, *cells[place + max(0, -lacking) :]])
        for place in range(min(len(cells), 81) + 1)
    ]
    fewest = min(clashes)
    best = [min(place, 80) // 9 + 1 for place, count in enumerate(clashes) if count == fewest]
    row = max(best, key=best.count)
    return damaged(f"{message}: row {row} seems to have too {'few' if lacking > 0 else 'many'}")


def _clashes(cells: Sequence[int]) -> int:
    """How often a solved digit is shown again in one of its houses."""
    count = 0
    for house in CLASSIC.houses:
        held = [cells[cell] for cell in house.cells]
        for bits in held:
            if bits.bit_count() == 1:
                count += sum(1 for other in held if other & bits) - 1
    return count
