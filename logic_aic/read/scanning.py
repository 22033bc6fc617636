"""Looking through tokens and lines without a grammar, to tell where one may start."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from logic_aic.errors import InputError
from logic_aic.read.lines import Lines
from logic_aic.read.tokens import PLACES, Token, Tokens, digits_of, houses_of, touch

_MOST_LINES = 100


def fits(tokens: Tokens, at: int, *shape: Sequence[str]) -> bool:
    """Whether the tokens from `at` on have, one by one, a text or a type that the shape lists."""
    if at < 0 or at + len(shape) > len(tokens):
        return False
    for kinds in shape:
        if tokens[at].text not in kinds and tokens[at].type not in kinds:
            return False
        at += 1
    return True


def find(tokens: Tokens, *shape: Sequence[str]) -> int | None:
    """The first place where the tokens fit a shape."""
    head = shape[0]
    for at, token in enumerate(tokens):
        if (token.text in head or token.type in head) and fits(tokens, at, *shape):
            return at
    return None


def back_over(tokens: Tokens, at: int, *shape: Sequence[str]) -> int:
    """Where the shape starts if it ends at `at`; otherwise `at`."""
    return at - len(shape) if fits(tokens, at - len(shape), *shape) else at


def before_arrow(tokens: Tokens) -> Tokens:
    return tokens[: find(tokens, ("=>",))]


def words_in(tokens: Tokens) -> set[str]:
    return {token.text for token in tokens}


def cut(tokens: Tokens, sign: str) -> list[Tokens]:
    """The stretches between the signs."""
    cuts = [at for at, token in enumerate(tokens) if token.text == sign]
    return [tokens[start + 1 : end] for start, end in pairwise([-1, *cuts, len(tokens)])]


def runs(tokens: Tokens) -> list[Tokens]:
    """The tokens, cut wherever a blank stands."""
    blanks = [at for at in range(1, len(tokens)) if not touch(tokens[at - 1], tokens[at])]
    return [tokens[start:end] for start, end in pairwise((0, *blanks, len(tokens))) if tokens]


def is_next_line(lines: Lines, at: int) -> bool:
    """Whether there is such a line, right under the one before it."""
    return at < len(lines) and lines[at].number == lines[at - 1].number + 1


def unwrapped(lines: Lines, at: int, is_break: Callable[[Tokens, Tokens], bool]) -> tuple[list[Token], int]:
    """The tokens of a line and of those that carry it on, and the index of the line after them."""
    tokens, end = list(lines[at].tokens), at + 1
    while is_next_line(lines, end) and is_break(lines[end - 1].tokens, lines[end].tokens):
        tokens += lines[end].tokens
        end += 1
        if end - at > _MOST_LINES:
            message = f"this chain runs over more than the limit of {_MOST_LINES} lines"
            raise InputError("limit", message, lines[at].span)
    return tokens, end


def houses_of_all(places: Tokens) -> tuple[str, ...]:
    return tuple(house for place in places for house in houses_of(place))


def digits_among(tokens: Tokens) -> tuple[int, ...]:
    return digits_of(*(token for token in tokens if token.type == "DIGITS"))


def places_in(tokens: Iterable[object]) -> list[Token]:
    return [token for token in tokens if isinstance(token, Token) and token.type in PLACES]
