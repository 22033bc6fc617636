"""Lists of digits and of cells, as the grammars of patterns take them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from lark import Transformer, v_args

from logic_aic.errors import Span
from logic_aic.model.patterns import Part, Role
from logic_aic.read.scanning import fits, houses_of_all
from logic_aic.read.tokens import (
    Token,
    Tokens,
    as_square,
    cells_of,
    digits_of,
    span_of,
    tokens_of,
    touch,
    within,
)

KINDS = {"ro": "r", "co": "c", "bl": "b", "bo": "b"}  # by the first letters of `row`, `cols`, `blocks`
_BETWEEN_DIGITS = (",", "/", "|", "&", "-", "and", "or")


def listed(tokens: Tokens, between_cells: Sequence[str] = (",", "|")) -> list[Token]:
    """The tokens, with LIST for each separator within a list, and THEN for a dash between cells."""
    tokens = list(_unglued(tokens, at_every_comma=not between_cells))
    marked = tokens.copy()
    for at, sign in enumerate(tokens):
        # The second number of `freedom of 2-2347{r7c26}` starts something new.
        is_count = fits(tokens, at, ("-",), ("DIGITS",), ("{",))
        if fits(tokens, at - 1, ("DIGITS",), _BETWEEN_DIGITS, ("DIGITS",)) and not is_count:
            marked[at] = sign._replace(type="LIST", text="")
        elif fits(tokens, at - 1, ("CELLS",), (*between_cells, "-"), ("CELLS",)):
            marked[at] = sign._replace(type="THEN" if sign.text == "-" else "LIST", text="")
    return marked


def _lexed(text: str, start: int) -> Iterator[Token]:
    for token in tokens_of(text):
        yield token._replace(span=Span(start + token.span.start, start + token.span.end))


def _unglued(tokens: Tokens, *, at_every_comma: bool) -> Iterator[Token]:
    """The lexer sees only cells in `r4c3,6 Links`, `78r9,5c3` and `r5c3,2-{r1c2}`, and none in `fb9p12`."""
    at = 0
    while at < len(tokens):
        token, following = tokens[at], [other.text for other in tokens[at + 1 : at + 3]]
        pieces, taken = [], 1
        is_glued = at_every_comma or following == ["-", "{"] or _is_in_digits_list(tokens, at)
        if token.type == "CELLS" and "," in token.written and is_glued:
            pieces = token.written.replace(",", " , ").split()
        elif token.text[:-1] in ("fb", "efb") and following[:1] == ["p"] and len(following) == 2:
            pieces, taken = [token.written[:-2], f"{token.written[-2:]}p{following[1]}"], 3
        start = token.span.start
        for piece in pieces:
            yield from _lexed(piece, start)
            start += len(piece)
        yield from () if pieces else (token,)
        at += taken


def _is_in_digits_list(tokens: Tokens, at: int) -> bool:
    """The `r2,8c4` of `(2r2,8c4)`."""
    rows = tokens[at].written.lower().partition("c")[0]
    return "," in rows and fits(tokens, at - 2, ("(", ","), ("DIGITS",)) and touch(tokens[at - 1], tokens[at])


def with_squares(tokens: Tokens) -> list[Token]:
    """`A7` and `B7` as cells, in a line that has such squares and no other cells."""
    types = {token.type for token in tokens}
    if "CELLS" in types or not any(token.type == "SQUARE" and "0" not in token.text for token in tokens):
        return list(tokens)
    return [token if "0" in token.text else as_square(token) for token in tokens]


def with_repeats(part: Part, tokens: Tokens) -> Part:
    """The part with any digit or cell that its list has twice, which is a slip for another."""
    if part.role not in ("", "colour") or part.holds or part.houses:
        return part
    own = within(tokens, part.span)
    numbers = [token.text for token in own if token.type == "DIGITS"]
    is_one_list = len(numbers) == 1 or all(len(number) == 1 for number in numbers)
    cells = [cell for token in own if token.type == "CELLS" for cell in cells_of(token)]
    digits = tuple(map(int, "".join(numbers))) if is_one_list and part.digits else ()
    return replace(
        part, digits=max(part.digits, digits, key=len), cells=max(part.cells, tuple(cells), key=len)
    )


def cells_part(*tokens: Token) -> Part:
    cells = (cell for token in tokens if token.type == "CELLS" for cell in cells_of(token))
    return Part(cells=tuple(dict.fromkeys(cells)), span=span_of(tokens))


def digits_part(*tokens: Token) -> Part:
    return Part(
        digits=digits_of(*(token for token in tokens if token.type == "DIGITS")), span=span_of(tokens)
    )


def houses_part(*tokens: Token) -> Part:
    return Part(houses=houses_of_all(tokens), span=span_of(tokens))


def joined(role: Role, *items: Part | Token) -> Part:
    """One part that says what they all say."""
    makers = {"CELLS": cells_part, "DIGITS": digits_part}
    parts = [item if isinstance(item, Part) else makers.get(item.type, houses_part)(item) for item in items]
    return Part(
        role,
        tuple(dict.fromkeys(digit for part in parts for digit in part.digits)),
        tuple(dict.fromkeys(cell for part in parts for cell in part.cells)),
        tuple(dict.fromkeys(house for part in parts for house in part.houses)),
        tuple(dict.fromkeys(digit for part in parts for digit in part.holds)),
        span=parts[0].span.to(parts[-1].span),
    )


@v_args(inline=True)
class Lists(Transformer[Token, Any]):
    def digits(self, *tokens: Token) -> Part:
        return digits_part(*tokens)

    def cells(self, *tokens: Token) -> Part:
        return cells_part(*tokens)
