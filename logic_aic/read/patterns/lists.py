"""Lists of digits and of cells, as the grammars of patterns take them."""

from collections.abc import Container, Iterator

from lark import Transformer, v_args

from logic_aic.errors import Span
from logic_aic.model.patterns import Part, Role
from logic_aic.read.tokens import Token, Tokens, cells_of, digits_of, span_of, tokens_of, touch

KINDS = {"ro": "r", "co": "c", "bl": "b", "bo": "b"}  # by the first letters of `row`, `cols`, `blocks`
_BETWEEN_DIGITS = frozenset((",", "/", "|", "&", "-", "and", "or"))
_BEFORE_NUMBER = frozenset(("-", "links", "covers", "truths"))


def listed(tokens: Tokens, between_cells: Container[str] = (",", "|")) -> list[Token]:
    """The tokens, with LIST for each separator within a list, and THEN for a dash between cells."""
    tokens = list(_unglued(tokens))
    marked = tokens.copy()
    for at in range(1, len(tokens) - 1):
        before, sign, after = tokens[at - 1 : at + 2]
        if before.type == after.type == "DIGITS" and sign.text in _BETWEEN_DIGITS and not _is_count(tokens, at + 1):
            marked[at] = sign._replace(type="LIST", text="")
        elif before.type == after.type == "CELLS" and (sign.text in between_cells or sign.text == "-"):
            marked[at] = sign._replace(type="THEN" if sign.text == "-" else "LIST", text="")
    return marked


def _is_count(tokens: Tokens, at: int) -> bool:
    """The second number of `freedom of 2-2347{r7c26}` starts something new."""
    return tokens[at - 1].text == "-" and at + 1 < len(tokens) and tokens[at + 1].text == "{"


def _unglued(tokens: Tokens) -> Iterator[Token]:
    """The lexer takes `r4c3,6` for two cells, which it is not in `r4c3,6 Links` or `r5c3,2-{r1c2}`."""
    for at, token in enumerate(tokens):
        following = [other.text for other in tokens[at + 1 : at + 3]]
        is_glued = following and following[0] in _BEFORE_NUMBER and (following[0] != "-" or following[1:] == ["{"])
        if token.type != "CELLS" or "," not in token.written or not is_glued:
            yield token
            continue
        start = token.span.start
        for piece in token.written.rpartition(","):
            yield tokens_of(piece)[0]._replace(span=Span(start, start + len(piece)))
            start += len(piece)


def runs(tokens: Tokens) -> list[list[Token]]:
    """The tokens, cut wherever a blank stands."""
    found: list[list[Token]] = []
    for token in tokens:
        if not found or not touch(found[-1][-1], token):
            found.append([])
        found[-1].append(token)
    return found


def cells_part(*tokens: Token) -> Part:
    cells = (cell for token in tokens if token.type == "CELLS" for cell in cells_of(token))
    return Part(cells=tuple(dict.fromkeys(cells)), span=span_of(tokens))


def digits_part(*tokens: Token) -> Part:
    return Part(digits=digits_of(*(token for token in tokens if token.type == "DIGITS")), span=span_of(tokens))


def joined(role: Role, *parts: Part) -> Part:
    """One part that says what they all say."""
    return Part(
        role,
        tuple(dict.fromkeys(digit for part in parts for digit in part.digits)),
        tuple(dict.fromkeys(cell for part in parts for cell in part.cells)),
        tuple(dict.fromkeys(house for part in parts for house in part.houses)),
        tuple(dict.fromkeys(digit for part in parts for digit in part.holds)),
        span=parts[0].span.to(parts[-1].span),
    )


@v_args(inline=True)
class Lists(Transformer[Token, list[Part]]):
    def digits(self, *tokens: Token) -> Part:
        return digits_part(*tokens)

    def cells(self, *tokens: Token) -> Part:
        return cells_part(*tokens)
