"""Grids written as one string of characters: puzzles, 729 characters, library lines."""

import re
from collections.abc import Iterator
from itertools import groupby

from logic_aic.errors import Span
from logic_aic.read.grids.cells import DIGIT_CHARS, is_positional
from logic_aic.read.grids.raw_grid import (
    BITS,
    BLANK,
    DamagedGrid,
    Found,
    RawGrid,
    attempt,
    bits_of,
    damaged,
    miscounted,
    packed,
    puzzle,
)
from logic_aic.sudoku.cells import EVERYTHING, Mask, candidate, cell_at

_PIECE = r"[0-9.+_*?xX\[\]-]{18,}+"
# A string may be wrapped over lines, and its last piece may then be short.
_WRAPPED = re.compile(rf"{_PIECE}(?:\s++{_PIECE})*+(?: *+\n *+[0-9.]{{1,17}}+(?!\S))?")
_CELL = re.compile(r"\[[1-9]{1,9}\]|\+[1-9]|.")
_TRIPLES = r"(?:[0-9]{3}(?![0-9a-zA-Z]) *+)*+"
_HEAD = re.compile(r":[0-9]{4,5}(?:-[0-9x]{1,3})*:[0-9xs]{0,20}:(?:(?P<sukaku>[0-9.]{729}):)?\Z")
_TAIL = re.compile(
    rf": ?(?P<deleted>{_TRIPLES})(?:(?::{_TRIPLES}){{1,2}}(?::[0-9]{{0,3}}(?!\S))?|(?<= )|(?!\S))"
    r"(?=(?P<stray>[0-9]++(?:[ 0-9]*+:| *+$| ++[0-9]))?)"
    r"| +(?:# *)?(?:ED|SE|SER|ER) ?= ?[0-9.]+(?:/[0-9.]+){0,2}(?!\S)",  # a rating
    re.MULTILINE,
)
_BROKEN = re.compile(r"[0-9.]{5,}+(?:[^0-9.]{1,2}+[0-9.]{5,}+)*+")
# A spreadsheet's tabs have become one blank each, so an empty cell shows only in their number.
_TABBED = re.compile(r"^(?:1 2 3 4 5 6 7 8 9 ?\n)?(?:(?:[0-9]? ){8}[0-9]? ?(?:\n|\Z)){9}", re.MULTILINE)
_BAD_TRIPLE = "each candidate listed after the grid must be a digit, a row and a column, as in 436"


def find_strings(text: str) -> Iterator[Found]:
    for run in _WRAPPED.finditer(text):
        pieces, end = run[0].split(), run.start()
        whole = "".join(pieces)
        is_sukaku = len(whole) == 729 and (is_positional(whole) or not whole.strip("01"))
        has_sukaku_rows = 600 < len(whole) < 810 and sum(map(is_positional, pieces)) * 2 > len(pieces)
        if len(whole) == 81 or is_sukaku or has_sukaku_rows:
            pieces = [run[0]]
        for piece in pieces:
            start = text.index(piece, end)
            span = Span(start, end := start + len(piece))
            yield from attempt(span, _read_piece, text, "".join(piece.split()), span)


def find_mistyped(text: str) -> Iterator[DamagedGrid]:
    """A puzzle with a stray character in it is no string of any format, but must not pass for prose."""
    for match in _BROKEN.finditer(text):
        if 75 <= len(match[0]) <= 90 and match[0].count(".") + match[0].count("0") > 20:
            runs = ["".join(run) for _, run in groupby(match[0], (DIGIT_CHARS + ".").__contains__)]
            if 1 < len(runs) < 8:
                stray = f"`{runs[1].strip()}`" if runs[1].strip() else "break"
                message = f"row {min(len(runs[0]) // 9 + 1, 9)} of the grid has a stray {stray}"
                yield DamagedGrid(Span(*match.span()), damaged(message, Span(*match.span())))


def find_tabbed(text: str) -> Iterator[RawGrid]:
    for match in _TABBED.finditer(text):
        fields = [field for line in match[0].splitlines()[-9:] for field in line.split(" ")[:9]]
        if 18 <= fields.count("") < 81:
            yield puzzle(fields)._replace(span=Span(match.start(), match.start() + len(match[0].rstrip())))


def _read_piece(text: str, piece: str, span: Span) -> RawGrid | None:
    before = text[max(0, span.start - 800) : span.start].rpartition("\n")[2]
    is_file_header = before.startswith(("#A", "#B", "#C", "#D", "#L", "#S", "#U")) and len(before) < 200
    is_regions = before.lower().endswith("jigsaw:") and "variant" in before.lower()
    if len(piece) < 60 or not (BITS.keys() & piece or not piece.strip(".0")) or is_file_header or is_regions:
        return None
    piece = _unwrapped(piece, in_sentence=before.endswith(" ") and before[-2:-1].isalpha())
    if len(piece) > 600 and "[" not in piece and "+" not in piece:
        is_field = _HEAD.search(before) and text[span.end : span.end + 20].strip(DIGIT_CHARS + ".+") == ":"
        return None if is_field and len(piece) == 729 else RawGrid(_sukaku(piece))  # read with the next field
    raw = _cells(piece)
    return raw and _with_fields(text, raw._replace(span=span), before)


def _cells(piece: str) -> RawGrid | None:
    words = _CELL.findall(piece)
    if stray := next((word for word in words if word in "+[]"), None):
        if piece.count(stray) > 9 or "--" in piece:
            return None  # a drawing
        raise damaged(f"row {min(words.index(stray) // 9 + 1, 9)} of the grid has a stray `{stray}`")
    cells = list(map(bits_of, words))
    if len(cells) != 81:
        if sum(char in "0123456789.+[]" for char in piece) < 60 or not any(cells):
            return None
        raise miscounted(cells, "characters" if len(cells) == len(piece) else "cells")
    return RawGrid(
        cells, givens=packed(BITS.get(word, BLANK) for word in words) or None, bare="[" not in piece
    )


def _unwrapped(piece: str, *, in_sentence: bool) -> str:
    """The string without the emphasis or brackets around it, or the full stop after it."""
    if len(piece) in (83, 731) and piece[0] + piece[-1] in ("**", "__", "[]") and "[" not in piece[1:]:
        return piece[1:-1]
    if len(piece) in (82, 730) and piece[-1] in ".?" and "+" not in piece and "[" not in piece:
        return piece[:-1] if in_sentence or "." not in piece[:-1] else piece
    return piece


def _with_fields(text: str, raw: RawGrid, before: str) -> RawGrid:
    """Take in the fields of a library line. Only `deleted` counts: the later ones are a step's answer."""
    head, tail = _HEAD.search(before), _TAIL.match(text, raw.span.end)
    start = raw.span.start - (len(head[0]) if head else 0)
    span = Span(start, raw.span.end + (len(tail[0].rstrip()) if tail else 0))
    listed, sukaku = tail and tail["deleted"], head and head["sukaku"]
    is_library_line = listed or sukaku or (head and listed is not None)
    if not tail:
        shape = "".join("0" if char.isdigit() else char for char in text[span.end : span.end + 5])
        is_broken = shape.startswith(":0" if head else ":000 ")
    else:
        is_broken = bool(is_library_line and tail["stray"])
    if is_broken:
        raise damaged(_BAD_TRIPLE, span)
    deleted = _deleted(listed or "", sukaku) if is_library_line else None
    return raw._replace(span=span, bare=raw.bare and deleted is None, deleted=deleted)


def _deleted(listed: str, sukaku: str | None) -> Mask:
    """The candidates that are listed, and those that YZF's 729 characters lack."""
    if "0" in listed:
        raise damaged(_BAD_TRIPLE)
    triples = {tuple(map(int, triple)) for triple in listed.split()}
    deleted = sum(1 << candidate(cell_at(row, column), digit) for digit, row, column in triples)
    return deleted | EVERYTHING & ~packed(_sukaku(sukaku)) if sukaku else deleted


def _sukaku(piece: str) -> list[int]:
    """Nine characters a cell: the digit or a dot, or else 1 or 0."""
    words = [piece[start : start + 9] for start in range(0, len(piece), 9)]
    if not piece.strip("01"):
        words = ["".join(str(d) if on == "1" else "." for d, on in enumerate(word, 1)) for word in words]
    count = "" if len(piece) == 729 else f"the grid has {len(piece)} characters, not 729"
    for cell, word in enumerate(words[:81]):
        if not is_positional(word) or not (count or bits_of(word)):
            fault = "a digit out of its place" if bits_of(word) else "no candidate"
            place = f"row {cell // 9 + 1} has {fault} in column {cell % 9 + 1}"
            raise damaged(f"{count}: {place}" if count else f"the grid's {place}")
    if count:
        raise damaged(count)
    return [bits_of(word) for word in words]
