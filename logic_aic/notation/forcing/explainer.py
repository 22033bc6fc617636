"""Sudoku Explainer's one-line hints."""

import re

from logic_aic.errors import Span
from logic_aic.model.steps import Claim
from logic_aic.model.walk import LETTER_SCHEMES
from logic_aic.notation.coordinates import is_lettered, read_cells, read_digits
from logic_aic.read.text import Page
from logic_aic.sudoku.cells import Cell

_CELL = r"(?P<cell>r\dc\d|\b[A-I]\d)"
_STATE = rf"{_CELL}(?:\.| ?#| ?\()(?P<digit>\d)\)? (?P<state>on|off)\b"
_REFUTED = re.compile(rf"{_STATE} =+> .{{0,20}} both on (?:&|and) off", re.IGNORECASE)
_HINT = re.compile(rf"(?:=+>|:) {_STATE}\.?$", re.IGNORECASE)
_CONCLUDED = re.compile(
    rf"conclude that[^.]{{0,80}}?{_CELL} (?P<state>must|cannot) contain the value (?P<digit>\d)",
    re.IGNORECASE,
)


def hinted_claim(page: Page, line: Span) -> Claim | None:
    """What a one-line hint such as `Forcing Chain: R1C2.5 off` claims, or the prose under one concludes."""
    for pattern in (_REFUTED, _HINT, _CONCLUDED):
        if found := pattern.search(page.text, *line):
            span = Span(*found.span())
            placed = (found["state"].lower() in ("on", "must")) != (pattern is _REFUTED)
            return Claim(read_digits(found["digit"], span)[0], _cells(found["cell"], span), placed, 0, span)
    return None


def _cells(name: str, span: Span) -> tuple[Cell, ...]:
    move = LETTER_SCHEMES["letter-columns" if is_lettered(name) else "letter-rows"]
    return tuple(map(move, read_cells(name, span)))
