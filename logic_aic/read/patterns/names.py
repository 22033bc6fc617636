"""Finding the name of a pattern among tokens."""

from collections.abc import Iterator
from typing import NamedTuple

from logic_aic.model.pattern_names import Kind, name_at, words_of
from logic_aic.read.tokens import Tokens

_FARTHEST = 40


class Name(NamedTuple):
    start: int  # the index of its first token
    end: int
    kind: Kind


def names_in(tokens: Tokens) -> Iterator[Name]:
    """The names that start among the first tokens, from left to right."""
    words, owners = [], []
    for at, token in enumerate(tokens[: 2 * _FARTHEST]):
        pieces = words_of(token.text) if token.type in ("WORD", "SQUARE") else [token.text]
        words += pieces
        owners += [at] * len(pieces)
    owners.append(min(len(tokens), 2 * _FARTHEST))
    at = 0
    while at < len(words) and owners[at] < _FARTHEST:
        found = name_at(words, at) if at == 0 or owners[at - 1] != owners[at] else None
        if found and owners[found[1] - 1] != owners[found[1]]:
            yield Name(owners[at], owners[found[1]], found[0])
        at = found[1] if found else at + 1
