"""Candidates, statements and truths in a player's words."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from logic_aic.model.propositions import And, Not, Proposition, Some
from logic_aic.sudoku.cells import Mask, cell_name, cells_in, cells_name, digit_mask, digits_in, mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth


def listed(items: Iterable[object], word: str = "and") -> str:
    names = list(map(str, items))
    return f"{', '.join(names[:-1])} {word} {names[-1]}" if len(names) > 1 else "".join(names)


@lru_cache(maxsize=256)
def where(mask: Mask) -> str:
    return cells_name(cells_in(mask))


def _by_place(mask: Mask) -> list[tuple[tuple[int, ...], str]]:
    """The mask as digits and the cells that they share."""
    if len(digits_in(mask)) == 1:
        return [(digits_in(mask), where(mask))]
    places: dict[str, tuple[int, ...]] = {}
    for digit in digits_in(mask):
        cells = where(mask & digit_mask(digit))
        places[cells] = (*places.get(cells, ()), digit)
    return [(digits, cells) for cells, digits in places.items()]


def candidates(mask: Mask, word: str = "and") -> str:
    """`5 in r1c23 and 7 in r4c4`."""
    return listed((f"{listed(digits, word)} in {cells}" for digits, cells in _by_place(mask)), word)


def _say_some(mask: Mask, grid: Grid, true: bool) -> str:
    if not mask:
        return "there is a contradiction" if true else "there is no contradiction"
    if mask.bit_count() == 1:
        cell, offset = divmod(mask.bit_length() - 1, 9)
        return f"{cell_name(cell)} is {'' if true else 'not '}{offset + 1}"
    digits = listed(digits_in(mask), "or")
    if len(cells_in(mask)) == 1:
        return f"{where(mask)} is {'' if true else 'not '}{digits}"
    if len(_by_place(mask)) == 1 or mask == mask_of(cells_in(mask), digits_in(mask)) & grid.live:
        some = where(mask).replace(",", " or ")  # with a comma it might be in each
        return f"{digits} is in {some}" if true else f"there is no {digits} in {where(mask)}"
    parts = (_say_some(mask & digit_mask(digit), grid, true) for digit in digits_in(mask))
    return listed(parts, "or" if true else "and")


def _set_of(statement: Proposition) -> Mask:
    """The mask of `each of these digits is in these cells`, or 0 for any other statement."""
    if not isinstance(statement, And):
        return 0
    masks = [part.mask if isinstance(part, Some) else 0 for part in statement.parts]
    cells = cells_in(masks[0])
    return sum(masks) if all(len(digits_in(mask)) == 1 and cells_in(mask) == cells for mask in masks) else 0


def say(statement: Proposition, grid: Grid, *, true: bool = True) -> str:
    """The statement, or its denial, as part of a sentence: `r1c2 is 5`, `r1c23 holds no 5`."""
    if isinstance(statement, Not):
        return say(statement.part, grid, true=not true)
    if isinstance(statement, Some):
        return _say_some(statement.mask & grid.live or statement.mask, grid, true)
    if mask := _set_of(statement):
        each = "both" if len(digits_in(mask)) == 2 else "all"
        return f"{listed(digits_in(mask))} are {'' if true else 'not '}{each} in {where(mask)}"
    word = "and" if isinstance(statement, And) == true else "or"
    said = [say(part, grid, true=true) for part in statement.parts]
    return f" {word} ".join(f"({part})" if " and " in part or " or " in part else part for part in said)


def spell(statement: Proposition) -> str:
    """The statement as a Eureka node."""
    if isinstance(statement, Not):
        return f"not {spell(statement.part)}"
    if isinstance(statement, Some):
        nodes = (f"({'|'.join(map(str, digits))}){cells}" for digits, cells in _by_place(statement.mask))
        return " | ".join(nodes) or "[!]"
    if mask := _set_of(statement):
        return f"({''.join(map(str, digits_in(mask)))}){where(mask)}"
    return "(" + (" & " if isinstance(statement, And) else " | ").join(map(spell, statement.parts)) + ")"


def truths_reason(truths: Sequence[Truth], remaining: Mask) -> str:
    """Why the truths bite: `r4c1 holds only 3 and 9`, `row 4 has 6 only in r4c1 and r4c5`."""
    cells = [truth for truth in truths if truth.house is None]
    reasons = []
    mask = sum(truth.mask for truth in cells) if len(cells) > 1 else 0
    if len(cells) > 2 or (mask and len(digits_in(mask & remaining)) <= 3):
        held = listed(digits_in(mask & remaining))
        reasons.append(f"the {len(cells)} cells {where(mask)} hold only {held}")
        cells = []
    for truth in cells + [truth for truth in truths if truth.house]:
        left = truth.mask & remaining
        if truth.house is None:
            reasons.append(
                f"{truth.name} holds only {listed(digits_in(left))}" if left else f"{truth.name} is empty"
            )
        elif left:
            places = listed(map(cell_name, cells_in(left)))
            reasons.append(f"{truth.house.title} has {truth.digit} only in {places}")
        else:
            reasons.append(f"{truth.house.title} has no place for {truth.digit}")
    return "; ".join(reasons)


def exclusion_reason(unit: Truth) -> str:
    if unit.house:
        return f"{unit.house.title} has room for only one {unit.digit}"
    return f"{unit.name} has room for only one digit"


def pattern_name(pattern: Mask, grid: Grid) -> str:
    cells, digits = cells_in(pattern), "".join(map(str, digits_in(pattern)))
    if len(cells) == 4:
        return f"the unique rectangle {digits} in {cells_name(cells)}"
    extras = grid.live & mask_of(cells) & ~pattern
    if len(cells) > 6 and not grid.live & ~grid.solved() & ~mask_of(cells):
        return f"the BUG+{len(cells_in(extras))}"
    return (
        f"the deadly pattern {digits} in {cells_name(cells)}"
        if len(digits) < 5
        else f"the BUG-lite in {cells_name(cells)}"
    )
