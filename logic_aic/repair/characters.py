"""Edits of one character, for a step that cannot be read or holds something that no chain does."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from string import ascii_lowercase

from logic_aic.errors import Span
from logic_aic.read.lines import CLOSING, OPENING, bracket_pairs
from logic_aic.read.text import Page
from logic_aic.read.tokens import Token, Tokens, tokens_of, touch
from logic_aic.repair.edits import DIGITS, Edit

_USUAL = frozenset(("=", "-", "=>", "<>", ",", ";", ":", "|", "||", "&", "*", *OPENING, *CLOSING))
# What a finger aimed at, by the key that it hit.
_MEANT = {"+": "=", "_": "-", "~": "-", "0": ") -", "9": "(", ".": ",", "?": ">", "<": "<> >", ">": "=> <>"}
_BROKEN_CELLS = frozenset((*ascii_lowercase, "rc", "cr", "rr", "bp"))
_MOST_PLACES = 4


def character_edits(page: Page, step: Span, trouble: Sequence[Span]) -> Iterator[Edit]:
    """First at the odd tokens of the step, those in or near the trouble foremost; then around the trouble."""
    tokens = tokens_of(page.text, *step)
    odd = sorted(_odd(tokens), key=lambda token: min(abs(token.span.start - span.start) for span in trouble))
    for token in odd[:_MOST_PLACES]:
        yield from _mending(token, tokens, page)
    for start, end in trouble[:2]:
        places = range(max(start - 2, step.start), min(end + 1, start + 8, step.end))
        places_and_end = (*places, *range(max(start, end - 4), end))
        yield from (((Span(at, at + 1), ""),) for at in places_and_end if page.text[at] != " ")
        yield from (((Span(at, at + width), char),) for width in (0, 1) for char in "=-()" for at in places)
        yield from (
            ((Span(at, at), digit),) for at in places if _lacks_digit(page.text, at) for digit in DIGITS
        )


def silent_slips(page: Page, step: Span) -> Iterator[Edit]:
    """Slips that can be read as something else: `+` or `_` for a sign, `rp3c6` or `3c6` for `r3c6`."""
    tokens = tokens_of(page.text, *step)
    yield from (((token.span, sign),) for token in tokens if token.text == "+" for sign in "=-")
    yield from (((Span(at, at + 1), "-"),) for at in range(*step) if page.text[at] == "_")
    for at in range(step.start + 2, step.end):
        if page.text[at].isdigit() and page.text[at - 2 : at].isalpha():
            yield from (((Span(letter, letter + 1), ""),) for letter in (at - 1, at - 2))
    for digits, columns in pairwise(tokens):
        is_cell = (digits.type, columns.type) == ("DIGITS", "HOUSE") and touch(digits, columns)
        if is_cell and not page.text[digits.span.start - 1].isalpha():
            yield from (((Span(at, at), "r"),) for at in range(*digits.span)[:2])


def _odd(tokens: Tokens) -> Iterator[Token]:
    pairs = bracket_pairs(tokens)
    paired = {*pairs, *pairs.values()}
    for at, token in enumerate(tokens):
        if token.text in OPENING | CLOSING:
            is_odd = at not in paired
        elif token.type in ("CELLS", "DIGITS"):
            is_odd = "0" in token.text or not token.text[-1].isdigit()
        else:
            is_odd = token.text not in _USUAL and (token.type != "WORD" or token.text in _BROKEN_CELLS)
        if is_odd:
            yield token


def _mending(token: Token, tokens: Tokens, page: Page) -> Iterator[Edit]:
    start, end = token.span
    if token.text in OPENING | CLOSING:
        if token.text in OPENING:
            other, places = ")", range(end + 1, min(end + 12, len(page.text)))
        else:
            other, places = "(", range(start - 1, max(start - 12, tokens[0].span.start - 1), -1)
        yield from (((Span(at, at + width), other),) for at in places for width in (0, 1))
        yield ((token.span, ""),)
        return
    for at in range(start, end):
        yield from (((Span(at, at + 1), meant),) for meant in _MEANT.get(page.text[at], "").split())
    twins = [other.span for other in tokens if other.written == token.written]
    for text in dict.fromkeys(_respelled(token)):
        yield tuple((span, text) for span in twins)  # the same slip is mended wherever it recurs
        yield ((token.span, text),)


def _respelled(token: Token) -> Iterator[str]:
    text = token.written
    if "0" in text:
        yield from (text.replace("0", digit, 1) for digit in ("", *DIGITS))
    elif token.type == "CELLS":
        yield from (text + digit for digit in DIGITS)
    elif token.type in ("HOUSE", "SQUARE"):
        yield from (text[:at] + "c" + text[at:] for at in range(2, len(text)))
        yield from (letter + text[1:] for letter in "rc")
        yield from ("r" + digit + text for digit in DIGITS if text[0] == "c")
        yield from (text + "c" + digit for digit in DIGITS if text[0] == "r")
    elif token.type == "WORD":
        yield from ("", "r", "c", *("r" + digit + text[1:] for digit in DIGITS if text[0] == "r"))
    else:
        yield from ("", "=", "-", "(", ")", ",")


def _lacks_digit(text: str, at: int) -> bool:
    return at > 0 and text[at - 1] in "(=->" and text[at : at + 1] in ("", ")", "=", "-", ",", "\n")
