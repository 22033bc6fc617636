"""Grids packed into a link or a state string: SudokuWiki and sudoku.coach."""

import re
from collections.abc import Iterator

from logic_aic.errors import InputError, Span
from logic_aic.model.results import Problem
from logic_aic.read.grids.raw_grid import ANY, BLANK, Sketch, bits_of, damaged, packed

S9B_VARIANTS = {"S": "classic", "X": "x", "W": "windoku"}
MAX_STATE_BYTES = 100_000
_LONG_WORD = re.compile(r"[0-9A-Za-z]{40,}+|(?:\b[SXW]9B|(?<=SCv7_32_))[0-9A-Za-z]{4,}+")
_HEADER = re.compile(r"([A-Z])([0-9]{1,2})([A-Z])")
_COACH = re.compile(r"SCv([0-9]{1,2})_([0-9]{2})_\Z")


def find_links(text: str) -> Iterator[Sketch]:
    for match in _LONG_WORD.finditer(text):
        word, span = match[0], Span(*match.span())
        before = text[max(0, span.start - 10) : span.start]
        if coach := _COACH.search(before):
            yield _coach_string(word, coach[1], coach[2], Span(span.start - len(coach[0]), span.end))
        elif word[:3].upper() in ("S9B", "X9B", "W9B") and (len(word) != 162 or word[0].isupper()):
            yield _s9b(word[0].upper(), word[3:], span)
        elif _HEADER.match(word) and (before.endswith("bd=") or len(word) == 165):
            message = f"a SudokuWiki grid of the kind `{word[:3]}` is not a classic, X or Windoku grid"
            raise InputError("unsupported-grid", message, span)
        elif len(word) == 162 and re.fullmatch("[0-9a-vA-V]+", word) and not word.isdigit():
            yield _base_32(word, span)


def find_coach_json(text: str) -> Iterator[Sketch]:
    end = 0
    while (key := text.find('"givenDigits"', end)) >= 0:
        start = text.rfind("{", end, key)
        if start < 0:
            raise damaged("the sudoku.coach state is not a JSON object", Span(key, key + 13))
        state, length = _json(text[start : start + MAX_STATE_BYTES], Span(start, key + 13))
        end = max(start + length, key + 1)
        yield _coach(state, Span(start, end))


def _pairs(word: str, base: int) -> list[int]:
    return [int(word[start : start + 2], base) for start in range(0, 162, 2)]


def _s9b(kind: str, word: str, span: Span) -> Sketch:
    """Per cell: 0 is empty, 1 to 9 a given, 10 to 18 a placed digit, and above that 18 plus the marks."""
    if len(word) != 162:
        raise damaged(f"the SudokuWiki string has {len(word)} characters after `{kind}9B`, not 162", span)
    values = _pairs(word, 36)
    if max(values) > ANY + 18:
        row, column = divmod(values.index(max(values)), 9)
        raise damaged(f"the SudokuWiki string is damaged in row {row + 1}, column {column + 1}", span)
    cells = [value - 18 if value > 18 else value and 1 << (value - 1) % 9 for value in values]
    givens = packed(bits * (value < 10) for bits, value in zip(cells, values, strict=True))
    return Sketch(cells, span, givens or None, bare=max(values) <= 18, variant=S9B_VARIANTS[kind])


def _base_32(word: str, span: Span) -> Sketch:
    """SudokuWiki's older string: a cell's marks, then one bit for a given."""
    values = _pairs(word, 32)
    givens = packed((value >> 1) * (value & 1) for value in values)
    return Sketch([value >> 1 for value in values], span, givens or None)


def _coach_string(word: str, version: str, base: str, span: Span) -> Sketch:
    import base64
    import zlib

    if (version, base) != ("7", "32"):
        message = "only sudoku.coach states that start with `SCv7_32_` can be read"
        raise InputError("unsupported-grid", message, span, "load it at sudoku.coach and copy it again")
    inflater = zlib.decompressobj()
    try:
        data = base64.b32hexdecode(word + "0" * (-len(word) % 8), casefold=True)
        text = inflater.decompress(data, MAX_STATE_BYTES + 1)
    except (ValueError, zlib.error):
        raise damaged("the sudoku.coach state is damaged", span) from None
    if len(text) > MAX_STATE_BYTES:
        raise InputError("limit", "the sudoku.coach state unpacks to more than the limit of 100 kB", span)
    if not inflater.eof:
        raise damaged("the sudoku.coach state is cut short", span)
    return _coach(_json(text.decode("utf-8", "replace"), span)[0], span)


def _json(text: str, span: Span) -> tuple[dict[str, object], int]:
    import json

    try:
        state, length = json.JSONDecoder().raw_decode(text.lstrip())
    except (ValueError, RecursionError):
        state = None
    if not isinstance(state, dict):
        raise damaged("the sudoku.coach state is not a JSON object", span)
    return state, length


def _coach(state: dict[str, object], span: Span) -> Sketch:
    if state.get("gridSize", 9) != 9 or state.get("regions") or state.get("givenConstraints"):
        message = "the sudoku.coach state has another size, or regions or constraints of its own"
        help = "for X or Windoku, give the pencil marks or the 81 characters, with --variant"
        raise InputError("unsupported-grid", message, span, help)
    givens, placed = (_coach_digits(state, key, span) for key in ("givenDigits", "userDigits"))
    marks = _coach_marks(state.get("userCellCandidates"), span)
    cells = [given or digit or noted for given, digit, noted in zip(givens, placed, marks, strict=True)]
    bare = not any(noted and not (a or b) for a, b, noted in zip(givens, placed, marks, strict=True))
    notes = []
    if str(state.get("userBoxCandidates") or "").strip("0-"):
        message = "corner marks are left aside; a cell with no centre marks holds every digit that fits"
        notes.append(Problem("corner-marks", "note", message, span))
    return Sketch(cells, span, packed(givens) or None, bare, notes=tuple(notes))


def _coach_digits(state: dict[str, object], key: str, span: Span) -> list[int]:
    digits = state.get(key) or "0" * 81
    if not isinstance(digits, str) or not re.fullmatch("[0-9.]{81}", digits):
        raise damaged(f"`{key}` of the sudoku.coach state must be 81 digits", span)
    return [bits_of(char) for char in digits]


def _coach_marks(marks: object, span: Span) -> list[int]:
    if not marks:
        return [BLANK] * 81
    if isinstance(marks, str) and re.fullmatch("[0-9]{1,4}(?:-[0-9]{1,4}){80}", marks):
        cells = [int(mark) >> 1 for mark in marks.split("-")]
        if max(cells) <= ANY:
            return cells
    raise damaged("`userCellCandidates` of the sudoku.coach state must be 81 sets of digits", span)
