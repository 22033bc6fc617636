"""Changes to the text of a step."""

from collections.abc import Iterator
from itertools import groupby
from typing import TypeAlias

from logic_aic.errors import Span

Edit: TypeAlias = tuple[tuple[Span, str], ...]  # each stretch of the text, and what replaces it
DIGITS = "123456789"
_ROW_LETTERS = "ABCDEFGHJ"


def edited(text: str, within: Span, edit: Edit) -> str:
    pieces, at = [], within.start
    for span, replacement in sorted(edit):
        pieces += [text[at : span.start], replacement]
        at = span.end
    return "".join((*pieces, text[at : within.end]))


def numbers_in(text: str) -> Iterator[Span]:
    """Each run of digits."""
    start = 0
    for is_number, run in groupby(text, str.isdigit):
        end = start + len(list(run))
        if is_number:
            yield Span(start, end)
        start = end


def one_changed(text: str) -> Iterator[str]:
    for start, end in numbers_in(text):
        unused = [digit for digit in DIGITS if digit not in text[start:end]]
        yield from (text[:at] + digit + text[at + 1 :] for at in range(start, end) for digit in unused)
    if len(text) == 2 and text[0] in _ROW_LETTERS:
        yield from (letter + text[1] for letter in _ROW_LETTERS if letter != text[0])


def one_fewer(text: str) -> Iterator[str]:
    for start, end in numbers_in(text):
        yield from (text[:at] + text[at + 1 :] for at in range(start, end) if end - start > 1)


def one_more(text: str) -> Iterator[str]:
    for start, end in numbers_in(text):
        number = text[start:end]
        for digit in (digit for digit in DIGITS if digit not in number):
            at = start + sum(other < digit for other in number)
            yield text[:at] + digit + text[at:]


def swapped(text: str) -> Iterator[str]:
    """`r2c5` for `r5c2`, `(6=5)` for `(5=6)`."""
    if len(numbers := list(numbers_in(text))) == 2:
        first, second = numbers
        yield edited(text, Span(0, len(text)), ((first, text[slice(*second)]), (second, text[slice(*first)])))
