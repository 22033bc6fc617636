"""From the rules that a link states to a variant. What is not known to be harmless is refused by name."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from logic_aic.errors import InputError
from logic_aic.read.grids.raw_grid import RawGrid, unsupported
from logic_aic.sudoku.cells import Cell, cells_name
from logic_aic.sudoku.variants import EXTRA_HOUSES, WINDOWS, Variant, variant_with

HOUSES = {house.name: frozenset(house.cells) for houses in EXTRA_HOUSES.values() for house in houses}
GROUPS = tuple(house.name for house in EXTRA_HOUSES["disjoint"])
_NEEDED = {"x": ("d1", "d2"), "windoku": WINDOWS, "disjoint": GROUPS}
_KNOWN = "classic, X, Windoku, disjoint groups and jigsaws can be checked, alone or together"
_PLAIN_NAMES = {
    "antiknight": "anti-knight",
    "antiking": "anti-king",
    "killercage": "killer cages",
    "cage": "cages",
    "littlekiller": "little killer",
}
# The words by which a text gives away a rule that no list of houses can hold.
_RULE_WORDS = frozenset(
    """antiking antiknight arrow cage consecutive fog killer king knight kropki nonconsecutive palindrome
    renban sandwich thermo thermometer whisper""".split()  # noqa: SIM905
)


def no_grid(message: str) -> InputError:
    """For a link that only points to a puzzle. It does no harm beside a grid that can be read."""
    return InputError("no-grid-in-link", message, help="paste the pencil marks or the 81 characters instead")


def refuse_other_sizes(size: int, what: str) -> None:
    if size != 9:
        raise unsupported(f"the {what} is {size} by {size}, and only 9 by 9 can be checked")


def _quoted(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else text[:most] + "…"


@dataclass
class Rules:
    """What a reader has found so far."""

    what: str  # "f-puzzles link"
    regions: Sequence[int] | None = None  # by cell; None for the boxes
    houses: set[frozenset[Cell]] = field(default_factory=set)
    drawn: set[frozenset[Cell]] = field(default_factory=set)  # houses that only a drawing suggests
    unknown: list[str] = field(default_factory=list)
    text: str = ""

    def add(self, *names: str) -> None:
        self.houses.update(HOUSES[name] for name in names)

    def allow_only(self, names: Iterable[str], harmless: Collection[str]) -> None:
        self.unknown += [name for name in names if name not in harmless]

    def applied_to(self, raw: RawGrid) -> RawGrid:
        variant = self._variant()
        words = "".join(char if char.isalpha() else " " for char in self.text.lower()).split()
        told = [word for word in words if word.removesuffix("s") in _RULE_WORDS]
        if self.unknown:
            names = dict.fromkeys(_PLAIN_NAMES.get(name.lower(), _quoted(name, 60)) for name in self.unknown)
            listed = ", ".join(list(names)[:8])
            raise unsupported(f"the {self.what} has rules that cannot be checked: {listed}", _KNOWN)
        text = f'the rules text of the {self.what}, "{_quoted(self.text, 200)}"'
        if told:
            raise unsupported(f'{text}, has a rule that cannot be checked: "{told[0]}"', _KNOWN)
        drawing = f"the drawing in the {self.what}" if self.drawn - self.houses else ""
        return raw._replace(variant=variant, doubt=text if words else drawing, is_packed=True)

    def _variant(self) -> Variant:
        """Houses are compared as sets of cells. Those of no known variant join the unknown rules."""
        houses = self.houses | self.drawn
        extras = [extra for extra, names in _NEEDED.items() if all(HOUSES[name] in houses for name in names)]
        variant = variant_with(extras, self._region_numbers())
        for house in sorted(houses - {frozenset(house.cells) for house in variant.houses}, key=sorted):
            is_diagonal = house in (HOUSES["d1"], HOUSES["d2"])
            self.unknown.append(
                "one diagonal alone" if is_diagonal else f"an extra region {cells_name(house)}"
            )
        return variant

    def _region_numbers(self) -> str | None:
        if (regions := self.regions) is None:
            return None
        labels = sorted(set(regions))
        if len(regions) != 81 or any(regions.count(label) != 9 for label in labels):
            self.unknown.insert(0, "regions that are not nine of nine cells" if regions else "no boxes")
            return None
        return "".join(str(labels.index(label) + 1) for label in regions)
