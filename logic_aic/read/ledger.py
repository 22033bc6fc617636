"""The account of a post's cells, houses and digits: each is in a value that gets checked, or it is unread."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache
from importlib import import_module
from types import ModuleType

from logic_aic.errors import InputError, Span
from logic_aic.model.steps import Bracket, Compound, Label, Link, Step, Term
from logic_aic.read.claims import GRAMMAR, with_numbers_named
from logic_aic.read.lines import numbering
from logic_aic.read.tokens import PLACES, Token, Tokens, cells_of, span_of
from logic_aic.sudoku.cells import Cell

_COUNTED = frozenset((*PLACES, "DIGITS"))
_RELATIONS = frozenset(("see", "sees", "share", "shares", "linked", "bivalue", "conjugate"))
# A short title with none of these nouns is not worth loading the reader of words for.
_LONGEST_NAME = 3  # words
_NOUNS = frozenset(
    ("row", "rows", "column", "columns", "box", "boxes", "block", "band", "stack", "ends", "only", "cells")
)
_WRAPPERS = (Step, Bracket, Compound)  # their own spans take in more than was read


class Ledger:
    def __init__(self, size: int) -> None:
        self._is_read = bytearray(size + 1)

    def enter(self, spans: Iterable[Span]) -> None:
        for start, end in spans:
            self._is_read[start:end] = b"\1" * (end - start)

    def enter_values(self, value: object) -> None:
        """Enters the span of every value inside this one."""
        waiting, is_read = [value], self._is_read
        while waiting:
            value = waiting.pop()
            if type(value) is Term or (type(value) is Link and not value.label):
                value = value.span
            if type(value) is Span:
                is_read[value.start : value.end] = b"\1" * (value.end - value.start)
            elif isinstance(value, tuple):
                waiting += value
            elif type(value) is not Label or value.kind != "other":
                waiting += filter(None, [getattr(value, name) for name in _parts(type(value))])  # type: ignore[arg-type]

    def unread(self, tokens: Tokens) -> list[Token]:
        return [token for token in tokens if token.type in _COUNTED and not self._is_read[token.span.start]]

    def unread_but_counts(self, tokens: Tokens) -> list[Token]:
        """Outside a step's body, `3 singles` and `step 2` say nothing of a digit, and `a five` does."""
        may_have_any = self.unread(tokens) or any(token.type == "WORD" for token in tokens)
        return self.unread(with_numbers_named(tokens)) if may_have_any else []

    def read_cells(self, tokens: Iterable[Token]) -> set[Cell]:
        names = {
            token.text: token for token in tokens if token.type == "CELLS" and self._is_read[token.span.start]
        }
        return {cell for token in names.values() for cell in _cells(token)}

    def sift(self, sentences: Iterable[Tokens], known: set[Cell]) -> tuple[list[Tokens], list[Span]]:
        """The titles and sentences that say something unread, and those that only mention known cells."""
        unread, mentions = [], []
        for sentence in sentences:
            said = with_numbers_named(sentence[numbering(sentence) :])
            left = self.unread(said)
            if (left and _says_something(said, left, known)) or self._says_it_in_words(said):
                unread.append(sentence)
            elif any(token.type == "CELLS" for token in left):
                mentions.append(span_of(said))
        return unread, mentions

    def _says_it_in_words(self, sentence: Tokens) -> bool:
        rest = [token for token in sentence if not self._is_read[token.span.start]]
        is_name = sum(token.type == "WORD" for token in rest) <= _LONGEST_NAME
        may_speak = not is_name or any(token.type in _COUNTED or token.text in _NOUNS for token in rest)
        return may_speak and words().speaks_of_the_grid(rest)


def words() -> ModuleType:
    """The reader of words. A plain chain has no need of it."""
    return import_module("logic_aic.read.english")


def _says_something(sentence: Tokens, left: Tokens, known: set[Cell]) -> bool:
    """It puts a digit beside a place, names a cell that no step has, or speaks of removing or placing."""
    kinds = {token.type for token in sentence}
    if "DIGITS" in kinds and not kinds.isdisjoint(PLACES):
        return True
    if any(not set(_cells(token) or (-1,)) <= known for token in left if token.type == "CELLS"):
        return True
    texts = {token.text for token in sentence}
    if "CELLS" in kinds and texts & _RELATIONS and GRAMMAR.finds(sentence, "DOUBT"):
        return True  # to deny one of these may undo a step
    verbs = (GRAMMAR.keyword(sentence, at, ("MINUS", "PLUS", "GONE"))[0] for at in range(len(sentence)))
    has_verb = any(verb.type in ("MINUS", "PLUS", "GONE") and len(verb.text) > 3 for verb in verbs)
    return has_verb and any(
        token.type == "CELLS" or (token.type == "DIGITS" and len(token.text) == 1) for token in left
    )


def _cells(token: Token) -> tuple[Cell, ...]:
    with suppress(InputError):
        return cells_of(token)
    return ()


@cache
def _parts(kind: type) -> list[str]:
    """The fields of a value that may hold spans."""
    parts = fields(kind) if is_dataclass(kind) else ()
    names = (part.name for part in parts if part.type not in (str, int, bool))
    return [name for name in names if name != "span" or kind not in _WRAPPERS]
