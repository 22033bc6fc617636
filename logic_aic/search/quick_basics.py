"""What basics remove after a removal, found quickly for a search that asks thousands of times."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from logic_aic.sudoku.cells import Cell, Mask, members
from logic_aic.sudoku.variants import House, Variant

_ONES = (1 << 81) // 0x1FF  # the lowest of each nine bits, nine times
_MOST_LOCKED = 6  # the most places of a digit that count as locked candidates
_MOST_REMEMBERED = 200_000


@lru_cache(maxsize=8)
def _truth_masks(variant: Variant) -> list[list[Mask]]:
    """By candidate, its truths."""
    return [[truth.mask for truth in truths] for truths in variant.truths_of]


class QuickBasics:
    """The basics of the states on the way to one solution. A state is the mask of its candidates.

    The solution only spares the search for subsets: the result is that of `after_basics`.
    """

    def __init__(self, variant: Variant, solution: Mask) -> None:
        self.variant, self.solution = variant, solution
        self._digits = [solution >> at & 0x1FF for at in range(0, 729, 9)]  # by cell, as a bit
        self._by_subsets: dict[Mask, Mask] = {}  # from the candidates of a house to those that go

    def after_singles(self, live: Mask, removed: Mask) -> Mask:
        """Singles must have run out before the removal."""
        return self._spread(live, removed, 1)

    def after_basics(self, live: Mask, removed: Mask) -> Mask:
        """Basics must have run out before the removal."""
        known = self._by_subsets
        if len(known) > _MOST_REMEMBERED:
            known.clear()
        while removed & live:
            before, live, removed = live, self._spread(live, removed, _MOST_LOCKED), 0
            for house in self.variant.houses if live != self.solution else ():
                if (inside := live & house.mask) != before & house.mask:
                    if inside not in known:
                        held = {cell: live >> 9 * cell & 0x1FF for cell in house.cells}
                        known[inside] = self._subsets_remove(house, held)
                    removed |= known[inside]
        return live

    def is_pending(self, live: Mask, truths: Iterable[Mask]) -> bool:
        """Whether any basic step removes something, given the candidates of each truth."""
        conflicts = self.variant.conflicts
        for left in truths:
            seen, rest = live ^ left, left
            while rest and seen:  # seldom more than twice round
                seen &= conflicts[top := rest.bit_length() - 1]
                rest ^= 1 << top
            if seen and left.bit_count() <= _MOST_LOCKED:
                return True
        held = [live >> at & 0x1FF for at in range(0, 729, 9)]
        return any(self._subsets_remove(house, held) for house in self.variant.houses)

    def _spread(self, live: Mask, removed: Mask, most_left: int) -> Mask:
        """Follow each truth that is left with so few candidates: singles, and perhaps locked candidates."""
        truths_of, excluded = _truth_masks(self.variant), self.variant.excluded_by_each
        while removed := removed & live:
            live ^= removed
            touched = {truth & live for member in members(removed) for truth in truths_of[member]}
            removed = 0
            for left in touched:
                if left.bit_count() <= most_left:
                    removed |= excluded(left)
        return live

    def _subsets_remove(self, house: House, held: Sequence[int] | Mapping[Cell, int]) -> Mask:
        """Let a cell's true digit lead to its candidates. A candidate stays just if a way leads back."""
        true = self._digits
        cells = [cell for cell in house.cells if held[cell] != true[cell]]
        if len(cells) < 4:  # among fewer, every subset comes with a single
            return 0
        packed = 0  # for each cell, nine bits for the digits that it leads to
        for cell in reversed(cells):
            packed = packed << 9 | held[cell]
        for index, cell in enumerate(cells):
            packed |= (packed // true[cell] & _ONES) * (packed >> 9 * index & 0x1FF)
        if packed == (packed & 0x1FF) * (_ONES >> 81 - 9 * len(cells)):
            return 0
        reach = [packed >> 9 * index & 0x1FF for index in range(len(cells))]
        leading_back = dict.fromkeys(reach, 0)
        for digits, cell in zip(reach, cells, strict=True):
            leading_back[digits] |= true[cell]
        return sum(
            (held[cell] & ~leading_back[digits]) << 9 * cell
            for digits, cell in zip(reach, cells, strict=True)
        )
