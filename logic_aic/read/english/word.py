"""A word of a known kind, and a clause of such words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from logic_aic.errors import Span
from logic_aic.sudoku.cells import Cell

ENTITIES = frozenset(("CELL", "DIGIT", "HOUSE"))
PRONOUNS = frozenset(("IT", "THERE", "THEM"))
FILLERS = frozenset(("SMALL", "PLAIN", "COUNTED", "THAT", "MUST", "INTO", "DITTO"))
VERBS = frozenset(("IS", "GO", "HAS", "MAY", "WOULD", "MAKE", "OFF", "DROP", "GONE", "SEES", "EMPTY", "LOOK"))


class Word(NamedTuple):
    kind: str  # a heading of english.words; or CELL, DIGIT, HOUSE, HOLDS, NAME, DASH, JOIN or UNKNOWN
    span: Span
    text: str = ""
    value: str = ""  # as its heading gives it; a name's family; "letter" for `D4` and `row D`
    cells: tuple[Cell, ...] = ()
    digits: tuple[int, ...] = ()
    houses: tuple[str, ...] = ()  # a bare `r`, `c` or `b` is "that row", "its column", "a box"
    area: tuple[str, ...] = ()  # the houses that `the top band` most likely is; "" for `the left side`


Words: TypeAlias = Sequence[Word]


@dataclass(slots=True)
class Clause:
    """Its `leads` are the connectives and marks before it, and these that the reader adds:

    CAUSE, if it is the subject of `forces`; HEADING, if lines hang from it; FURTHER, if it adds to a
    supposition; SUPPOSE, if its IF is a word that can mean nothing else; CUT, if nothing but a second cell
    or digit shows where it starts.
    """

    words: list[Word] = field(default_factory=list)
    leads: set[str] = field(default_factory=set)
    case: int | None = None  # which of the cases it takes up: 1 is the first, 0 the last
    is_bracketed: bool = False

    def has(self, *kinds: str) -> bool:
        return any(word.kind in kinds for word in self.words)

    def having(self, *kinds: str) -> list[Word]:
        return [word for word in self.words if word.kind in kinds]

    def says(self, *texts: str) -> bool:
        return any(word.text in texts for word in self.words)

    def means(self, *values: str) -> bool:
        return any(word.value in values for word in self.words)

    def opens(self, *texts: str) -> bool:
        return self.words[0].text in texts

    def is_led(self, *leads: str) -> bool:
        return not self.leads.isdisjoint(leads)

    def index(self, *kinds: str) -> int:
        """Of the first such word; past the end if there is none."""
        return next((at for at, word in enumerate(self.words) if word.kind in kinds), len(self.words))

    def in_order(self, *kinds: str) -> bool:
        """Whether it has all of these kinds, and they first occur in this order."""
        places = [*map(self.index, kinds), len(self.words)]
        return places == sorted(set(places))

    @property
    def span(self) -> Span:
        return self.words[0].span.to(self.words[-1].span)

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(cell for word in self.words for cell in word.cells))

    @property
    def digits(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(digit for word in self.having("DIGIT") for digit in word.digits))

    @property
    def houses(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(house for word in self.words for house in word.houses))

    @property
    def numbered_houses(self) -> tuple[str, ...]:
        return tuple(house for house in self.houses if house[1:])

    @property
    def has_verb(self) -> bool:
        return self.has(*VERBS, "ON", "OUT")

    @property
    def is_complete(self) -> bool:
        return self.has("CELL", "THERE") and self.has("DIGIT")

    @property
    def is_descriptive(self) -> bool:
        return self.has("NAME", "ROLE", "COLOUR")
