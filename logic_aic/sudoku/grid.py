"""The candidate grid."""

from dataclasses import dataclass
from functools import cache

from logic_aic.sudoku.cells import BITS, EVERYTHING, Cell, Mask, digit_mask, members
from logic_aic.sudoku.variants import CLASSIC, Truth, Variant

_NINES = digit_mask(9)
_BELOW_NINE = EVERYTHING ^ _NINES


@cache
def _digits_of_bits(bits: int) -> tuple[int, ...]:
    return tuple(bit + 1 for bit in members(bits))


def _filled(mask: Mask) -> Mask:
    """The 1 of each cell in which the mask has anything. The sum carries any lower digit up to the 9."""
    carried = (mask & _BELOW_NINE) + _BELOW_NINE
    return ((carried | mask) & _NINES) >> 8


@dataclass(frozen=True, slots=True)
class Grid:
    """The candidates that remain. A cell with one candidate is solved."""

    live: Mask = EVERYTHING
    variant: Variant = CLASSIC
    givens: Mask | None = None  # the puzzle's clues, where the format tells them from placed digits

    def digits(self, cell: Cell) -> tuple[int, ...]:
        return _digits_of_bits(self.live >> 9 * cell & 0x1FF)

    def solved(self) -> Mask:
        """The candidates that are alone in their cells."""
        others = self.live & (self.live - _filled(self.live))  # each cell without its lowest candidate
        return self.live & ~(_filled(others) * 0x1FF)

    def is_finished(self) -> bool:
        return self.solved() == self.live

    def without(self, mask: Mask) -> "Grid":
        return Grid(self.live & ~mask, self.variant, self.givens)

    def placing(self, mask: Mask) -> "Grid":
        """The grid less all that these candidates exclude."""
        excluded, conflicts = 0, self.variant.conflicts
        while mask:  # by hand and from the top, as every check settles some fifty cells
            member = mask.bit_length() - 1
            excluded |= conflicts[member]
            mask ^= BITS[member]
        return self.without(excluded)

    def settled(self) -> "Grid":
        """Each solved digit removed from its peers, in one pass with no cascade."""
        return self.placing(self.solved())

    def truths_within(self, cells: Mask, ruled_out: Mask = 0) -> list[Truth]:
        """The truths whose remaining candidates all lie in `cells`, those of cells first."""
        inside, outside = self.live & cells, self.live & ~(cells | ruled_out)
        found = {
            truth.name: truth
            for member in members(inside)
            for truth in self.variant.truths_of[member]
            if not truth.mask & outside
        }
        return sorted(found.values(), key=lambda truth: truth.house is not None)

    def words(self) -> str:
        """81 words of digits, row by row."""
        return " ".join("".join(map(str, self.digits(cell))) for cell in range(81))
