"""The candidate grid."""

from dataclasses import dataclass
from functools import cache

from logic_aic.sudoku.cells import BITS, EVERYTHING, Cell, Mask, members, ones_of
from logic_aic.sudoku.variants import CLASSIC, Truth, Variant


@cache
def _digits_of_bits(bits: int) -> tuple[int, ...]:
    return tuple(bit + 1 for bit in members(bits))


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
        others = self.live & (self.live - ones_of(self.live))  # each cell without its lowest candidate
        return self.live & ~(ones_of(others) * 0x1FF)

    def entered(self) -> Mask:
        """The solved cells, less the last candidates that nobody has entered yet."""
        givens, conflicts = (self.givens or 0) & self.live, self.variant.conflicts
        if givens and Grid(variant=self.variant).placing(givens).live == self.live:
            return givens
        return givens | sum(
            1 << member for member in members(self.solved()) if not conflicts[member] & self.live
        )

    def is_finished(self) -> bool:
        return self.solved() == self.live

    def without(self, mask: Mask) -> "Grid":
        return Grid(self.live & ~mask, self.variant, self.givens)

    def placing(self, mask: Mask) -> "Grid":
        """The grid less all that these candidates exclude."""
        live, spared = self.live, self.variant.spared
        while mask:  # by hand and from the top, as every check settles some fifty cells
            member = mask.bit_length() - 1
            live &= spared[member]
            mask ^= BITS[member]
        return Grid(live, self.variant, self.givens)

    def settled(self) -> "Grid":
        """Each solved digit removed from its peers, in one pass with no cascade."""
        return self.placing(self.solved())

    def truths_within(self, cells: Mask, ruled_out: Mask = 0) -> list[Truth]:
        """The truths whose remaining candidates all lie in `cells`, those of cells first."""
        inside, outside = self.live & cells, self.live & ~(cells | ruled_out)
        of_cells: dict[str, Truth] = {}
        of_houses: dict[str, Truth] = {}
        for member in members(inside):
            for truth in self.variant.truths_of[member]:
                if not truth.mask & outside:
                    (of_houses if truth.house else of_cells)[truth.name] = truth
        return [*of_cells.values(), *of_houses.values()]

    def words(self) -> str:
        """81 words of digits, row by row."""
        return " ".join("".join(map(str, self.digits(cell))) for cell in range(81))
