"""A description beside its grid: what every family starts from."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeAlias, TypeVar

from logic_aic.model.patterns import Flaw, Part, Pattern, Role, Shape
from logic_aic.model.steps import Claim
from logic_aic.sudoku.cells import (
    DIGITS,
    Cell,
    Mask,
    cell_name,
    cells_in,
    digit_mask,
    digits_in,
    mask_of,
    union,
)
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import House

Guess = TypeVar("Guess")
Findings: TypeAlias = Iterator[Shape | Flaw]


class NotThereError(Exception):
    """One guess at what a description means has failed."""

    def __init__(self, why: str, **facts: Any) -> None:
        self.flaw = Flaw(why, **facts)


def need(condition: object, why: str, **facts: Any) -> None:
    if not condition:
        raise NotThereError(why, **facts)


def each(build: Callable[[Guess], Shape], guesses: Iterable[Guess]) -> Findings:
    """The shape that each guess makes, or why it makes none."""
    for guess in guesses:
        try:
            yield build(guess)
        except NotThereError as error:
            yield error.flaw


def once_each(items: Iterable[Guess]) -> tuple[Guess, ...]:
    return tuple(dict.fromkeys(items))


def cell_truths(cells: Iterable[Cell]) -> tuple[str, ...]:
    return once_each(map(cell_name, cells))


def house_truths(digits: Iterable[int], houses: Sequence[str]) -> tuple[str, ...]:
    return tuple(f"{digit}{house}" for digit in digits for house in houses)


class Said:
    """Methods that take roles look at all the parts if they are given none."""

    def __init__(self, pattern: Pattern, claims: Sequence[Claim], grid: Grid, origin: Grid) -> None:
        self.kind, self.code, self.parts, self.claims = pattern.kind, pattern.code, pattern.parts, claims
        self.targets = union(claim.mask for claim in claims if not claim.placed and not claim.stage)
        self.grid, self.origin, self.variant, self.live = grid, origin, grid.variant, grid.live

    def having(self, *roles: Role) -> list[Part]:
        return [part for part in self.parts if not roles or part.role in roles]

    def cells(self, *roles: Role) -> tuple[Cell, ...]:
        return once_each(cell for part in self.having(*roles) for cell in part.cells)

    def digits(self, *roles: Role) -> tuple[int, ...]:
        return once_each(digit for part in self.having(*roles) for digit in part.digits)

    def houses(self, *roles: Role) -> tuple[str, ...]:
        """Those that have a number."""
        return once_each(house for part in self.having(*roles) for house in part.houses if house[1:])

    def lists(self, *roles: Role) -> list[tuple[Cell, ...]]:
        """The cells, part by part."""
        return [part.cells for part in self.having(*roles) if part.cells]

    def house_lists(self, *roles: Role) -> list[tuple[str, ...]]:
        return [part.houses for part in self.having(*roles) if part.houses and part.houses[0][1:]]

    def links(self) -> tuple[str, ...]:
        """The strong links that are given as a digit in a house."""
        names = (house_truths(part.digits, part.houses) for part in self.having("link"))
        return tuple(name for own in names for name in own if name[2:])

    def is_called(self, *words: str) -> bool:
        return not self.kind.words.isdisjoint(words)

    def renamed(self, name: str, size: int = 0, types: str = "", **words: object) -> str:
        """The pattern's right name; or "" if the one that it was given fits its size and one of its types.

        Each keyword is a word that a name may have, and says whether that is true of the pattern.
        """
        is_false = self.is_called(*(word.replace("_", " ") for word, holds in words.items() if not holds))
        is_other_size = size and self.kind.size not in (0, size)
        return name if is_false or is_other_size or (types and self.kind.type not in types) else ""

    def one_digit(self) -> Sequence[int]:
        """The digits that a single-digit pattern may be on."""
        return self.digits()[:1] or once_each(claim.digit for claim in self.claims[:1]) or DIGITS

    def at(self, cells: Iterable[Cell], digits: Iterable[int] = DIGITS) -> Mask:
        return mask_of(cells, digits) & self.live

    def held(self, cells: Iterable[Cell]) -> tuple[int, ...]:
        return digits_in(self.at(cells))

    def places(self, digits: Iterable[int], house: str) -> Mask:
        return self.variant.house[house].mask & self.live & sum(map(digit_mask, set(digits)))

    def removed(self, mask: Mask) -> Mask:
        """What goes if one of these candidates is true."""
        return self.variant.excluded_by_each(mask) & self.live if mask else 0

    def area(self, houses: Iterable[str]) -> Mask:
        return union(self.variant.house[house].mask for house in houses)

    def sees(self, first: Mask, second: Mask) -> bool:
        """Whether both have candidates, and all of the one conflict with all of the other."""
        return bool(second) and not second & ~self.removed(first)

    def holding(self, cells: Sequence[Cell]) -> list[House]:
        """The houses in which all of the cells lie."""
        mask = mask_of(cells)
        houses = self.variant.houses_of[cells[0]] if cells else ()
        return [house for house in houses if not mask & ~house.mask]

    def names_holding(self, cells: Sequence[Cell]) -> tuple[str, ...]:
        return tuple(house.name for house in self.holding(cells))

    def shared_houses(self, cells: Sequence[Cell]) -> Part:
        """The houses that join two or more of the cells, which a description may mention."""
        names = [house.name for cell in cells for house in self.variant.houses_of[cell]]
        return Part(houses=once_each(name for name in names if names.count(name) > 1))

    def unsolved(self, within: Mask = -1) -> tuple[Cell, ...]:
        return cells_in(self.live & ~self.grid.solved() & within)

    def bivalue(self) -> list[Cell]:
        return [cell for cell in range(81) if len(self.grid.digits(cell)) == 2]

    def need_digits(self, cells: Sequence[Cell], digits: Sequence[int]) -> None:
        """Each of the digits is a candidate in each of the cells."""
        for cell in cells:
            lacking = digits_in(mask_of((cell,), digits) & ~self.live)
            need(not lacking, "lacks", cells=(cell,), digits=lacking)

    def need_house(self, cells: Sequence[Cell]) -> list[House]:
        houses = self.holding(cells)
        need(houses, "no-house", cells=tuple(cells))
        return houses

    def need_confined(self, digits: Iterable[int], house: str, allowed: Mask) -> None:
        """The house has these digits nowhere else."""
        for digit in digits:
            stray = cells_in(self.places((digit,), house) & ~allowed)
            need(not stray, "stray", digits=(digit,), houses=(house,), others=stray)
