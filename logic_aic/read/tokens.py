"""The one lexer, and the one module that knows how a cell or a house is spelled."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from logic_aic.errors import NOWHERE, InputError, Span
from logic_aic.sudoku.cells import Cell, cell_at, cell_in_box


class Token(NamedTuple):
    """`type` is CELLS, HOUSE, SQUARE, DIGITS, WORD, SIGN or OTHER, until a grammar has a name for it."""

    type: str
    text: str  # in lower case and in the usual spelling: `≠` is `<>`, `Row 4, column 1` is `r4c1`
    span: Span
    written: str


Tokens: TypeAlias = Sequence[Token]
PLACES = ("CELLS", "SQUARE", "HOUSE")  # B7 and C5 are lexed as houses

# Each usual sign, with its other spellings.
_SIGNS = {
    "=>": ("==>", "===>", "= >", "== >", "<=>", "<==>", "⇒", "⟹", "⇨", "∴", ">>", "\\Rightarrow", "\\implies",
           "\\Longrightarrow", "\\therefore"),
    "->": ("-->", "--->", "→", "⟶", "➔", "➜", "\\rightarrow", "\\longrightarrow", "\\to"),
    "<>": ("< >", "><", "≠", "!=", "/=", "=/=", "\\neq", "\\ne", "\\not="),
    "...": ("…", "\\dots", "\\ldots", "\\cdots"),
    "||": ("‖", "\\|"),
    "|": ("∨", "\\lor", "\\vee", "\\mid"),
    "&": ("∧", "\\land", "\\wedge"),
    "¬": ("\\neg", "\\lnot"),
}  # fmt: skip
_USUAL = {spelling: usual for usual, others in _SIGNS.items() for spelling in (usual, *others)}
_LONGEST_FIRST = sorted(_USUAL, key=len, reverse=True)
_COMMANDS = "|".join(re.escape(sign) for sign in _LONGEST_FIRST if sign[-1].isalpha())
_SYMBOLS = "|".join(re.escape(sign) for sign in _LONGEST_FIRST if not sign[-1].isalpha())
_LEXER = re.compile(
    rf"""
    (?![\s$_])                                        # blanks
    (?:
      (?P<DIGITS> \d+ )
    | (?P<SIGN> (?=\W) (?: (?-i:{_COMMANDS})(?![a-z]) | {_SYMBOLS} | =(?:=(?!>))* | -(?:-(?!>))* | . ) )
    | (?P<LINKED>                                      # links with their house factored out
        (?: [rb]\d+[cp][(\[] | [rb]\d+[(\[][cp] | c\d+[(\[]r )  # r9c(1=3)  r9(c1=c3)  b4(p2=p7)  c2[r2=r4]
            \d+ (?:\ ?[-=]{{1,2}}\ ?[rcp]?\d+){{1,40}} [)\]]
        | r\( \d+ (?:\ ?[-=]{{1,2}}\ ?\d+){{1,40}} \)c\d+ )      # r(2=4)c2
    | (?P<CELLS>
        (?: r (?: \*?\d[\d*]* (?:[|,]\d+){{0,8}} | [(\[]\d+[)\]] )  # r1  r12  r*69  r1|3  r1,3  r(12)
              (?: c (?: \*?\d+ (?:\*\d+)? | [(\[]\d+[)\]] | (?![a-z]) ) | (?<=r\d)\ c\d+(?![\dcr]|\ [cr]\d) )
            | b (?:ox)? \d+ (?: \ ?p\*?\d+ | [qx]\d+ | p(?![a-z]) )  # b5p579  b5q579  box5p579
            | l\d+c\d+ | z\d+s\d+ )                                  # French and German
        (?: [,|/]\d+ (?! [\w(\[] | \ [rb]\d | \ is\ | [)\]]\ ?[rb]\d | [-=]\d+[rb]\d ) ){{0,8}}  # r9c1,2
        | row\ ?\d ,?\ col(?:umn|\.)?\ ?\d(?!\d)
        | col(?:umn|\.)?\ ?\d ,?\ row\ ?\d(?!\d) )
    | (?P<HOUSE> [rcbw]\d+ | (?:row|col(?:umn|\.)?|box|block)\ ?\d(?!\d) )
    | (?P<SQUARE> [a-k]{{1,3}}\d{{1,3}}(?!\d) )       # A7  DF28  def5
    | (?P<OTHER> https?://[^\s<>\[\]()]+ )
    | (?P<WORD> (?:(?!r\d+c\d|b\dp\d)[^\W\d_])+ (?:'(?:t|s|re|ve|ll|d|m)\b)? ) )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_PIECES = re.compile(r"[a-z]+|\d+|[-=]+", re.IGNORECASE)
_new = tuple.__new__  # a named tuple's own constructor takes three times as long
_START = attrgetter("span.start")
_AXES = {"l": "r", "z": "r", "s": "c", "q": "p", "x": "p"}
_LETTER_ROWS = dict(zip("abcdefghijk", (1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9), strict=True))


def tokens_of(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    """The tokens of cleaned text. Nothing but blanks is left out."""
    tokens: list[Token] = []
    for match in _LEXER.finditer(text, start, len(text) if end is None else end):
        kind, written = match.lastgroup or "", match[0]
        if kind == "LINKED":
            tokens += _unfactored(written, match.start())
        else:
            tokens.append(_new(Token, (kind, _usual(kind, written), _new(Span, match.span()), written)))
    return tokens


@lru_cache(maxsize=4096)
def _usual(kind: str, text: str) -> str:
    if kind == "SIGN":
        return _USUAL.get(text) or (text[0] if len(text) > 2 else text)  # `=====` only lines things up
    text = text.lower()
    if kind in ("CELLS", "HOUSE"):
        numbers = _by_axis(text)
        return "".join(axis + numbers[axis] for axis in "rcbwp" if axis in numbers)
    return text


def _by_axis(text: str) -> dict[str, str]:
    """`row 4, column 1` as r: 4, c: 1."""
    numbers: dict[str, str] = {}
    axis = ""
    for piece in _PIECES.findall(text):
        if piece.isalpha():
            axis = _AXES.get(piece[0], piece[0])
        numbers[axis] = numbers.get(axis, "") + (piece if piece.isdigit() else "")
    return numbers


def _unfactored(written: str, start: int) -> Iterator[Token]:
    """`r9(c1=c3)` as `r9c1 = r9c3`."""
    text = written.lower().replace("[", "(").replace("]", ")")
    opening, closing = text.index("("), text.index(")")
    shared = {axis: n for axis, n in _by_axis(text[:opening] + text[closing:]).items() if n}
    varying = "p" if "b" in shared else "c" if "r" in shared else "r"
    pieces = [piece for piece in _PIECES.finditer(text, opening, closing) if not piece[0].isalpha()]
    for piece in pieces:
        low = 0 if piece is pieces[0] else piece.start()
        high = len(text) if piece is pieces[-1] else piece.end()
        kind, usual = "SIGN", piece[0]
        if usual.isdigit():
            kind, usual = "CELLS", _usual("CELLS", "".join(map("".join, shared.items())) + varying + usual)
        yield Token(kind, usual, Span(start + low, start + high), written[low:high])


def span_of(tokens: Tokens) -> Span:
    return _new(Span, (tokens[0].span.start, tokens[-1].span.end))


def touch(first: Token, second: Token) -> bool:
    """Whether no blank parts them."""
    return first.span.end == second.span.start


def text_of(tokens: Tokens) -> str:
    """The tokens as they were written, with one blank wherever there was any."""
    gaps = ("" if at == 0 or touch(tokens[at - 1], token) else " " for at, token in enumerate(tokens))
    return "".join(gap + token.written for gap, token in zip(gaps, tokens, strict=True))


def _numbers(text: str, span: Span, what: str) -> tuple[int, ...]:
    if "0" in text:
        raise InputError("bad-digit" if what == "digit" else "bad-cell", f"there is no {what} 0", span)
    return _distinct(text)


@lru_cache(maxsize=1024)
def _distinct(text: str) -> tuple[int, ...]:
    return tuple(dict.fromkeys(map(int, text)))


def digits_of(*tokens: Token) -> tuple[int, ...]:
    """The digits of DIGITS tokens, once each, in the order written."""
    if len(tokens) == 1:
        return _numbers(tokens[0].text, tokens[0].span, "digit")
    return tuple(dict.fromkeys(d for token in tokens for d in _numbers(token.text, token.span, "digit")))


def cells_of(token: Token) -> tuple[Cell, ...]:
    """The cells of a CELLS token, in the order written. In `A7`, `DF28` and `B7` the letters are the rows."""
    try:
        return _cells(token.type, token.text, token.written)
    except InputError as error:
        raise InputError(error.code, error.message, token.span) from None


@lru_cache(maxsize=1024)
def _cells(kind: str, text: str, written: str) -> tuple[Cell, ...]:
    letters = text.rstrip("0123456789")
    if kind != "CELLS" and set(letters) <= set(_LETTER_ROWS):
        columns = _numbers(text[len(letters) :], NOWHERE, "column")
        return tuple(dict.fromkeys(cell_at(_LETTER_ROWS[row], at) for row in letters for at in columns))
    in_box = text[0] == "b"
    halves = text[1:].partition("p" if in_box else "c")[::2]
    axes = []
    for numbers, what in zip(halves, ("box", "position") if in_box else ("row", "column"), strict=True):
        if not numbers:
            raise InputError("bad-cell", f"`{written[:40]}` names no {what}", NOWHERE)
        axes.append(_numbers(numbers, NOWHERE, what))
    place = cell_in_box if in_box else cell_at
    return tuple(place(first, second) for first in axes[0] for second in axes[1])


def houses_of(token: Token, axis: str = "") -> tuple[str, ...]:
    """`r14` as r1 and r4; `r1c7` as r1 and c7; `d1`; DIGITS as houses along the axis that is given."""
    numbers = {axis: token.text} if token.type == "DIGITS" else _by_axis(token.text)
    return tuple(
        f"{axis}{number}" for axis, text in numbers.items() for number in _numbers(text, token.span, "house")
    )


def in_rows_of(columns: Token, before: Token) -> Token:
    """The `c5` of `r2c3=c5` as `r2c5`. Any other token is returned as it is."""
    if columns.type != "HOUSE" or before.type != "CELLS" or (before.text[0], columns.text[0]) != ("r", "c"):
        return columns
    return columns._replace(type="CELLS", text=before.text.partition("c")[0] + columns.text)


def as_square(token: Token) -> Token:
    """`A7`, `DF28` or `B7` as CELLS, with the letters as rows. Any other token is returned as it is."""
    if token.type not in ("SQUARE", "HOUSE") or len(token.written) > len(token.text):  # `box 5`
        return token
    letters = token.text.rstrip("0123456789")
    if not set(letters) <= set(_LETTER_ROWS):
        return token
    rows = "".join(str(_LETTER_ROWS[letter]) for letter in letters)
    return token._replace(type="CELLS", text=f"r{rows}c{token.text[len(letters) :]}")


def within(tokens: Tokens, span: Span) -> Tokens:
    """Those of the tokens that start in the span."""
    return tokens[bisect_left(tokens, span.start, key=_START) : bisect_left(tokens, span.end, key=_START)]
