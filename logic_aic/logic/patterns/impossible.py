"""Patterns that cannot be filled at all, so that a guardian is true with no appeal to uniqueness."""

from collections.abc import Sequence
from itertools import combinations

from logic_aic.logic.deadly import fillings
from logic_aic.logic.patterns.colours import coloured
from logic_aic.logic.patterns.guardians import Guarded, uses_of
from logic_aic.logic.patterns.said import Findings, Said, cell_truths, house_truths, need, once_each
from logic_aic.model.patterns import Part, Shape
from logic_aic.sudoku.cells import EVERYTHING, Cell, cells_in, digit_mask, mask_of, union

_MOST_CELLS = 25


def oddagons(said: Said) -> Findings:
    """Cells that their two or three digits cannot fill."""
    lists = said.lists("", "path")
    rings = lists if said.is_called("dual") and len(lists) == 2 else [said.cells("", "path")]
    cells = once_each(cell for ring in rings for cell in ring)
    need(4 < len(cells) <= _MOST_CELLS, "too-little")
    commonest = sorted(said.held(cells), key=lambda digit: -said.at(cells, (digit,)).bit_count())
    size = 3 if any(len(part.digits) == 3 for part in said.having("")) else said.kind.size
    digits = said.digits("")[:size] or tuple(sorted(commonest[:size]))
    for ring in rings:
        for cell in ring:
            need(said.at((cell,), digits).bit_count() > 1, "holds", cells=(cell,), digits=said.held((cell,)))
            need(sum(bool(said.holding((cell, other))) for other in ring) > 2, "apart", cells=(cell,))
        need(len(digits) > 2 or len(ring) % 2 or said.is_called("dual"), "even-ring", cells=ring)
        can_fill = any(fillings(ring, said.at(ring, digits), said.variant))
        need(not can_fill, "can-fill", cells=ring, digits=digits)
    shape = Shape(
        cell_truths(cells),
        (Part(digits=digits), *(Part(cells=ring) for ring in rings)),
        (Part("path", cells=cells), said.shared_houses(cells)),
        guardians=said.at(cells) & ~mask_of(cells, digits),
    )
    yield from uses_of(said, Guarded("Oddagon", cells, digits, shape))


def broken_wings(said: Said) -> Findings:
    """An odd ring of houses, each of which has the digit only in two of its cells and in guardians."""
    ring, digit = said.cells("", "path"), said.one_digit()[0]
    need(len(ring) > 4, "too-little")
    said.need_digits(ring + said.cells("guardian"), (digit,))
    sides = _sides(said, ring, digit)
    loose = tuple(cell for cell in ring if sum(cell in pair for pair in sides) < 2)
    need(not loose and _has_odd_ring(list(sides)), "no-odd-ring", digits=(digit,), cells=ring)
    houses = once_each(sides.values())
    guardians = union(said.places((digit,), house) for house in houses) & ~mask_of(ring)
    crossed = (house for pair in sides for house in said.names_holding(pair))
    near = once_each(cell for house in crossed for cell in cells_in(said.places((digit,), house)))
    yield Shape(
        house_truths((digit,), houses),
        (Part(digits=(digit,)), Part(cells=ring), Part("guardian", cells=cells_in(guardians))),
        (Part("path", cells=ring, houses=houses), Part("guardian", (digit,), near)),
        guardians=guardians,
    )


def _sides(said: Said, ring: Sequence[Cell], digit: int) -> dict[tuple[Cell, ...], str]:
    """The house that joins each two cells. With no guardians named, any that see the targets will do."""
    targets = union(claim.mask for claim in said.claims if not claim.stage) & digit_mask(digit)
    allowed = mask_of(said.cells("guardian")) or targets | said.removed(targets) or EVERYTHING
    sides: dict[tuple[Cell, ...], str] = {}
    for pair in combinations(ring, 2):
        extras = [
            (said.places((digit,), house) & ~mask_of(pair), house) for house in said.names_holding(pair)
        ]
        if fitting := [(extra.bit_count(), house) for extra, house in extras if not extra & ~allowed]:
            sides[pair] = min(fitting)[1]
    return sides


def _has_odd_ring(pairs: Sequence[tuple[Cell, ...]]) -> bool:
    colours = coloured(pairs[0][0], pairs)
    return any(first in colours and colours[first] == colours[second] for first, second in pairs)
