"""Finding the links, state strings and JSON into which sites pack a grid."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator

from logic_aic.errors import Span
from logic_aic.read.grids.raw_grid import Found, attempt

_ADDRESS = r"""[^\s()\[\]<>"]"""
_LINK = re.compile(
    rf"(?:https?://[\w.:-]++|(?<![\w.-])(?:[a-z][a-z0-9-]*+\.)++[a-z]{{2,}}+)(?=[/?])"
    rf"(?:{_ADDRESS}|\({_ADDRESS}*+\))++",
    re.IGNORECASE,
)
_STATE = re.compile(
    r"SCv\d\d?_\d\d_[0-9A-Za-z]{4,}|s1\.WT[\w-]{4,}|[0-9A-Za-z]{40,}+|\b[SXWJ]9B[0-9A-Za-z]{4,}"
)
_COACH_KEY = '"givenDigits"'
_LONGEST_STATE = 100_000


def _span(link: re.Match[str]) -> Span:
    """Without the punctuation of the sentence around it."""
    address = link[0] if link[0].endswith("..") else link[0].rstrip(".,;:!?'*")
    return Span(link.start(), link.start() + len(address))


def with_links(text: str, found: Iterable[Found]) -> list[Found]:
    """Each grid that lies in a link, with the span of the whole link."""
    grids = list(found)
    links = [_span(link) for link in _LINK.finditer(text)] if grids and "/" in text else []
    for index, grid in enumerate(grids):
        place = bisect_right(links, grid.span.start, key=lambda link: link.start)
        if place and grid.span.start < links[place - 1].end:
            grids[index] = grid._replace(span=grid.span.to(links[place - 1]))
    return grids


def find_links(text: str) -> Iterator[Found]:
    for link in _LINK.finditer(text) if "/" in text else ():
        from logic_aic.read.grids.formats import read_link  # most posts have none, and it is slow to import

        yield from attempt(_span(link), read_link, link[0])


def find_states(text: str) -> Iterator[Found]:
    for state in _STATE.finditer(text):
        if not state[0].isdigit():
            from logic_aic.read.grids.formats import read_state

            yield from attempt(Span(*state.span()), read_state, state[0])


def find_coach_json(text: str) -> Iterator[Found]:
    end = 0
    while (key := text.find(_COACH_KEY, end)) >= 0:
        from logic_aic.read.grids.formats.coach import read_json

        start = _unmatched(text, range(key, max(end, key - _LONGEST_STATE) - 1, -1), "{", "}") or 0
        close = _unmatched(text, range(key, min(len(text), key + _LONGEST_STATE)), "}", "{")
        start = start if start >= end and text[start] == "{" else key
        end = key + len(text[key : key + _LONGEST_STATE].partition("\n")[0]) if close is None else close + 1
        yield from attempt(Span(start, end), read_json, text[start:end])


def _unmatched(text: str, places: range, wanted: str, partner: str) -> int | None:
    """The first of the places with a brace whose partner has not been passed."""
    depth = 0
    for place in places:
        depth += (text[place] == partner) - (text[place] == wanted)
        if depth < 0:
            return place
    return None
