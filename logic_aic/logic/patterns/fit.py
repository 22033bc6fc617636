"""Whether all that a description says is true of a shape."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import TypeVar

from logic_aic.logic.patterns.said import Said
from logic_aic.model.patterns import Flaw, Part, Shape
from logic_aic.sudoku.cells import DIGITS, cells_in, digits_in, union

Item = TypeVar("Item")
# Earlier steps may have solved a cell of these families, or of any set, but the post's grid must not.
_ALL_OPEN = ("subset", "wing", "xyz ring", "als", "sue de coq", "blossom", "aligned", "oddagon")


def grid_flaws(said: Said) -> Iterator[Flaw]:
    """What is wrong whatever the pattern: a house that does not exist, candidates that cells do not have."""
    for part in said.parts:
        if unknown := tuple(house for house in part.houses if house[1:] and house not in said.variant.house):
            yield Flaw("no-such-house", houses=unknown, span=part.span)
        if len(set(part.digits)) + len(set(part.cells)) < len(part.digits + part.cells):
            yield Flaw("repeated", span=part.span)
        yield from _cell_flaws(said, part)
        yield from _link_flaws(said, part)
        if part.role == "results" and part.number != len(said.claims):
            yield Flaw("count", numbers=(len(said.claims), part.number or 0), role=part.role, span=part.span)


def _cell_flaws(said: Said, part: Part) -> Iterator[Flaw]:
    solved, held = cells_in(said.at(part.cells) & said.origin.solved()), said.held(part.cells)
    if solved and (said.kind.family in _ALL_OPEN or part.role in ("set", "hidden set")):
        yield Flaw("solved", cells=solved, span=part.span)
    if part.holds and set(part.holds) != set(held):
        yield Flaw("holds", held, part.cells, span=part.span)
    lacking = tuple(digit for digit in part.digits if digit not in held)
    if part.cells and lacking and part.role != "deadly":
        yield Flaw("lacks", lacking, part.cells, span=part.span)


def _link_flaws(said: Said, part: Part) -> Iterator[Flaw]:
    is_joined = part.role == "path" or (part.role == "link" and len(part.cells) == 2)
    for pair in pairwise(part.cells) if is_joined else ():
        if not said.holding(pair):
            yield Flaw("no-house", cells=pair, span=part.span)
    if part.is_strong and len(part.cells) > 1:
        listed = said.at(part.cells, part.digits or said.digits() or DIGITS)
        strong = union(truth.mask for truth in said.grid.truths_within(listed) if truth.house)
        if not set(cells_in(listed)) <= set(cells_in(listed & strong)):
            yield Flaw("not-strong", cells=part.cells, span=part.span)


def misfits(said: Said, shape: Shape) -> Iterator[Flaw]:
    for part in said.parts:
        found = [own for own in (*shape.parts, *shape.aliases) if part.role in ("", own.role)]
        if part.role != "results":
            yield from (flaw._replace(role=part.role, span=part.span) for flaw in _misfits(part, found))
    targets = said.digits("target")
    if targets and said.targets and set(targets).isdisjoint(digits_in(said.targets)):
        yield Flaw("not-removed", targets, role="target", span=said.having("target")[0].span)


def _misfits(part: Part, found: Sequence[Part]) -> Iterator[Flaw]:
    if digits := _beyond(part.digits, (own.digits for own in found)):
        yield Flaw("foreign-digit", digits)
        return
    numbers = [own.number for own in found if own.number is not None]
    if part.number is not None and part.number not in numbers:
        yield Flaw("count", numbers=(numbers[-1] if numbers else 0, part.number))
    if part.role and part.digits:  # its places must be those of its digits
        found = [own for own in found if not own.digits or set(own.digits) & set(part.digits)]
    if cells := _beyond(part.cells, (own.cells for own in found)):
        yield Flaw("foreign-cell", cells=cells)
    if houses := _beyond(part.houses, ((house, house[0]) for own in found for house in own.houses)):
        yield Flaw("foreign-house", houses=houses)


def _beyond(stated: tuple[Item, ...], found: Iterable[Iterable[Item]]) -> tuple[Item, ...]:
    known = set(chain.from_iterable(found)) if stated else set()
    return tuple(item for item in stated if item not in known)
