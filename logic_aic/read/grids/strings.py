"""Grids written as one string of characters: puzzles, 729 characters, library lines."""

import re
from collections.abc import Iterator

from logic_aic.errors import InputError, Span
from logic_aic.read.grids.raw_grid import BITS, BLANK, Sketch, bits_of, damaged, miscounted, packed, puzzle
from logic_aic.sudoku.cells import Mask, candidate, cell_at

_PIECE = r"[0-9.+_*?xX\[\]-]{18,}+"
_PIECES = re.compile(_PIECE)
# A string may be wrapped over lines, and its last piece may then be short.
_WRAPPED = re.compile(rf"{_PIECE}(?:\s++{_PIECE})*+(?P<rest> *+\n *+[0-9.]{{1,17}}+(?!\S))?")
_CELL = re.compile(r"\[[1-9]{1,9}\]|\+[1-9]|.")
_TRIPLES = r"(?:[0-9]{3}(?![0-9a-zA-Z]) *+)*+"
_LIBRARY_HEAD = re.compile(r":[0-9]{4}(?:-[0-9x]{1,3})*:[0-9x]{0,20}:\Z")
_LIBRARY_TAIL = re.compile(
    rf": ?(?P<deleted>{_TRIPLES})(?:(?::{_TRIPLES}){{1,2}}(?::[0-9]{{0,3}}(?!\S))?|(?<= )|(?!\S))"
)
_BROKEN = re.compile(r"[0-9.]{5,}+(?:[^0-9.]{1,2}+[0-9.]{5,}+)*+")
_RATING = re.compile(r" +(?:# *)?(?:ED|SE|SER|ER) ?= ?[0-9.]+(?:/[0-9.]+){0,2}(?!\S)")
_FILE_HEADER = re.compile(r"#[ABCDLSU][^\n]{0,200}\Z")
POSITIONAL = re.compile("(?:" + "".join(f"[{digit}.0]" for digit in range(1, 10)) + ")++")
_OPEN_SUDOKU = re.compile(r"(?<![0-9|])[0-9]\|[0-9]\|[01](?:\|[0-9]\|[0-9]\|[01]){80}\|?(?![0-9|])")
# A spreadsheet's tabs have become one blank each, so an empty cell shows only in their number.
_TABBED = re.compile(r"^(?:1 2 3 4 5 6 7 8 9 ?\n)?(?:(?:[0-9]? ){8}[0-9]? ?(?:\n|\Z)){9}", re.MULTILINE)


def find_strings(text: str) -> Iterator[Sketch]:
    for run in _WRAPPED.finditer(text):
        whole = "".join(run[0].split())
        if whole != run[0] and (len(whole) == 81 or (len(whole) == 729 and _is_sukaku(whole))):
            pieces = [(whole, Span(*run.span()))]
        else:
            pieces = [(piece[0], Span(*piece.span())) for piece in _PIECES.finditer(text, *run.span())]
        for piece, span in pieces:
            if sketch := _read_piece(text, piece, span):
                yield sketch


def refuse_mistyped(text: str) -> None:
    """A puzzle with a stray character in it is no string of any format, but must not pass for prose."""
    for match in _BROKEN.finditer(text):
        if 75 <= len(match[0]) <= 90 and match[0].count(".") + match[0].count("0") > 20:
            strays = list(re.finditer("[^0-9.]+", match[0]))
            if 0 < len(strays) < 4:
                stray = f"`{strays[0][0].strip()}`" if strays[0][0].strip() else "break"
                message = f"row {min(strays[0].start() // 9 + 1, 9)} of the grid has a stray {stray}"
                raise damaged(message, Span(*match.span()))


def find_open_sudoku(text: str) -> Iterator[Sketch]:
    """A value, a note and whether the cell may be edited, 81 times."""
    for match in _OPEN_SUDOKU.finditer(text) if "|0|" in text else ():
        cells = [bits_of(char) for char in match[0][:485:6]]
        fixed = (bits * (flag == "0") for bits, flag in zip(cells, match[0][4::6], strict=True))
        yield Sketch(cells, Span(*match.span()), packed(fixed) or None, bare=True)


def find_tabbed(text: str) -> Iterator[Sketch]:
    for match in _TABBED.finditer(text):
        fields = [field for line in match[0].splitlines()[-9:] for field in line.split(" ")[:9]]
        if 18 <= fields.count("") < 81:
            yield puzzle(
                [bits_of(field) for field in fields],
                Span(match.start(), match.start() + len(match[0].rstrip())),
            )


def _is_sukaku(piece: str) -> bool:
    return POSITIONAL.fullmatch(piece) is not None or not piece.strip("01")


def _read_piece(text: str, piece: str, span: Span) -> Sketch | None:
    before = text[max(0, span.start - 200) : span.start].rpartition("\n")[2]
    if len(piece) < 60 or not (bits_of(piece) or not piece.strip(".0")) or _FILE_HEADER.match(before):
        return None
    piece, span = _unwrapped(piece, span, in_sentence=before.endswith(" ") and before[-2:-1].isalpha())
    if len(piece) > 600 and not any(char in piece for char in "[+"):
        return _sukaku(piece, span)
    words = _CELL.findall(piece)
    if stray := next((word for word in words if word in "+[]"), None):
        if piece.count(stray) > 9 or "--" in piece:
            return None  # a drawing
        raise damaged(f"row {min(words.index(stray) // 9 + 1, 9)} of the grid has a stray `{stray}`", span)
    cells = [BITS.get(word) or (bits_of(word) if word[1:] else BLANK) for word in words]
    if len(cells) != 81:
        if sum(char in "0123456789.+[]" for char in piece) < 60 or not any(cells):
            return None
        raise miscounted(cells, span, "characters" if len(cells) == len(piece) else "cells")
    givens = packed(BITS.get(word, BLANK) for word in words) or None
    sketch = Sketch(cells, span, givens, bare="[" not in piece)
    return _with_fields(text, sketch, before)


def _unwrapped(piece: str, span: Span, *, in_sentence: bool) -> tuple[str, Span]:
    """The string without the emphasis or brackets around it, or the full stop after it."""
    if len(piece) in (83, 731) and piece[0] + piece[-1] in ("**", "__", "[]") and "[" not in piece[1:]:
        return piece[1:-1], span
    if len(piece) in (82, 730) and piece[-1] in ".?" and "+" not in piece and "[" not in piece:
        ends_sentence = in_sentence or "." not in piece[:-1]
        return (piece[:-1] if ends_sentence else piece), span
    return piece, span


def _with_fields(text: str, sketch: Sketch, before: str) -> Sketch:
    """Take in the fields of a library line. Only `deleted` counts: the later ones are a step's answer."""
    start, end = sketch.span
    if head := _LIBRARY_HEAD.search(before):
        start -= len(head[0])
    if tail := _LIBRARY_TAIL.match(text, end):
        span = Span(start, end + len(tail[0].rstrip()))
        if head or tail["deleted"]:
            if re.match(
                r"[0-9]+(?:[ 0-9]*:| *$| +[0-9])", text[tail.end() : tail.end() + 3000].partition("\n")[0]
            ):
                raise _bad_triple(span)
            return sketch._replace(span=span, bare=False, deleted=_triples(tail["deleted"], span))
        return sketch._replace(span=span)
    if re.match(r":[0-9]" if head else r":[0-9]{3} ", text[end : end + 5]):
        raise _bad_triple(sketch.span)
    rating = _RATING.match(text, end)
    return sketch._replace(span=Span(start, rating.end() if rating else end))


def _bad_triple(span: Span) -> InputError:
    return damaged(
        "each candidate listed after the grid must be a digit, a row and a column, as in 436", span
    )


def _triples(field: str, span: Span) -> Mask:
    if "0" in field:
        raise _bad_triple(span)
    mask = 0
    for triple in field.split():
        digit, row, column = map(int, triple)
        mask |= 1 << candidate(cell_at(row, column), digit)
    return mask


def _sukaku(piece: str, span: Span) -> Sketch:
    """Nine characters a cell: the digit or a dot, or else 1 or 0."""
    words = [piece[start : start + 9] for start in range(0, len(piece), 9)]
    if not piece.strip("01"):
        words = ["".join(str(d) if on == "1" else "." for d, on in enumerate(word, 1)) for word in words]
    count = "" if len(piece) == 729 else f"the grid has {len(piece)} characters, not 729"
    for cell, word in enumerate(words[:81]):
        if not POSITIONAL.fullmatch(word) or not (count or bits_of(word)):
            fault = "a digit out of its place" if bits_of(word) else "no candidate"
            place = f"row {cell // 9 + 1} has {fault} in column {cell % 9 + 1}"
            raise damaged(f"{count}: {place}" if count else f"the grid's {place}", span)
    if count:
        raise damaged(count, span)
    return Sketch([bits_of(word) for word in words], span)
