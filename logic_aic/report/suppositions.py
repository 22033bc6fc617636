"""Any valid step in the plainest English: each claim is denied, and the step's own truths run out.

It is for steps whose links make no sentences, such as those with embedded chains or fish nodes.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from logic_aic.logic.deadly import guardians_of
from logic_aic.logic.patterns.refutation import needed
from logic_aic.model.patterns import Shape
from logic_aic.model.propositions import Some, all_of
from logic_aic.model.steps import Claim
from logic_aic.report.phrases import pattern_name, say, truths_reason, where
from logic_aic.sudoku.cells import Mask, cells_in, digits_in, mask_of, members, union
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth

_DEEPEST = 6  # suppositions within the first
_MOST_SUPPOSITIONS = 2_000  # tried for one claim


class TooIntricateError(Exception):
    """The cases are too many, or nest too deep, for anyone to read."""


class _Need(NamedTuple):
    """Candidates of which one is true: a truth's, or the guardians of a deadly pattern."""

    mask: Mask
    truth: Truth | None
    pattern: Mask = 0


class _Passage(NamedTuple):
    sentences: list[str]
    uses: Mask  # the candidates whose loss it rests on
    removes: Mask = 0


def suppositions(shape: Shape, claims: Sequence[Claim], grid: Grid) -> Iterator[list[str]]:
    """The sentences for each claim that those before it do not settle."""
    truths = [grid.variant.truth[name] for name in shape.truths]
    needs = [_Need(truth.mask & grid.live, truth) for truth in truths]
    needs += [_Need(guardians_of(pattern, grid), None, pattern) for pattern in shape.deadly]
    settled = 0
    for claim in claims:
        if claim.mask & settled:
            continue
        own = [needs[index] for index in needed([need.mask for need in needs], [claim], grid) or ()]
        rivals = grid.variant.excluded_by_each(claim.mask)
        told = _Refuter(own, grid).refute(grid.live & ~(claim.mask if claim.placed else rivals))
        settled |= rivals if claim.placed else 0
        yield [f"Suppose that {say(Some(claim.mask), grid, true=not claim.placed)}.", *told.sentences]


class _Refuter:
    def __init__(self, needs: list[_Need], grid: Grid) -> None:
        self.needs, self.grid = needs, grid
        self.excluded_by_each = grid.variant.excluded_by_each
        self.watched = union(need.mask for need in needs)
        self.tried = 0

    def refute(self, live: Mask, depth: int = 0) -> _Passage:
        """The way to a need that has no candidate left."""
        passages: list[_Passage] = []
        while (end := self.follow(live, passages)) is None:
            live &= ~union(passage.removes for passage in passages)
            passages.append(self.further(live, depth))
        return end

    def follow(self, live: Mask, passages: list[_Passage]) -> _Passage | None:
        """Add all that is forced. If that is a contradiction, the passages that lead to it."""
        live &= ~union(passage.removes for passage in passages)
        while (emptied := next((need for need in self.needs if not need.mask & live), None)) is None:
            found = next((one for one in self.forced(live) if one.removes & live & self.watched), None)
            if found is None:
                return None
            passages.append(found._replace(removes=found.removes & live))
            live &= ~found.removes
        sentences, uses = [f"Then {self.told(emptied, 0)}, which is a contradiction."], emptied.mask
        for passage in reversed(passages):
            if passage.removes & uses:
                sentences, uses = passage.sentences + sentences, uses | passage.uses
        return _Passage(sentences, uses)

    def forced(self, live: Mask) -> Iterator[_Passage]:
        """Singles and groups, and then locked sets."""
        for need in sorted(self.needs, key=lambda need: (need.mask & live).bit_count()):
            left = need.mask & live
            yield _Passage([f"Then {self.told(need, left)}."], need.mask & ~left, self.excluded_by_each(left))
        cells = [need.mask for need in self.needs if need.truth and not need.truth.house]
        for size, house in product(range(2, 9), self.grid.variant.houses):
            for chosen in map(sum, combinations([cell for cell in cells if cell & house.mask], size)):
                if len(digits := digits_in(chosen & live)) == size:
                    places = [mask_of(cells_in(chosen), (digit,)) for digit in digits]
                    sentence = f"Then {say(all_of(map(Some, places)), Grid())}."
                    removes = union(self.excluded_by_each(place & self.grid.live) for place in places)
                    yield _Passage([sentence], chosen & ~union(places), removes)

    def further(self, live: Mask, depth: int) -> _Passage:
        """A candidate that a further supposition rules out: at once if any does, and else by more of them."""
        options = [need.mask & live for need in self.needs if (need.mask & live).bit_count() > 1]
        candidates = [1 << member for left in sorted(options, key=int.bit_count) for member in members(left)]
        self.tried += len(candidates)
        if depth == _DEEPEST or self.tried > _MOST_SUPPOSITIONS or not candidates:
            raise TooIntricateError
        for candidate in candidates:
            if inner := self.follow(live & ~self.excluded_by_each(candidate), []):
                break
        else:
            candidate = candidates[0]
            inner = self.refute(live & ~self.excluded_by_each(candidate), depth + 1)
        sentences = [f"Suppose further that {say(Some(candidate), self.grid)}.", *inner.sentences]
        closing = f"So {say(Some(candidate), self.grid, true=False)}."
        uses = inner.uses & ~live & ~self.excluded_by_each(candidate)
        return _Passage([*(f"  {sentence}" for sentence in sentences), closing], uses, candidate)

    def told(self, need: _Need, left: Mask) -> str:
        """That a need has only these candidates left, or none. Only rows, columns and boxes are named."""
        if need.truth is None:
            pattern = pattern_name(need.pattern, self.grid)
            return f"{say(Some(left), self.grid)}, to avoid {pattern}" if left else f"we have {pattern}"
        house = need.truth.house
        if house and house.name[0] not in "rcb":
            return say(Some(left or need.mask), self.grid, true=bool(left))
        if house and left:
            return f"{house.title} has its {need.truth.digit} in {where(left).replace(',', ' or ')}"
        return say(Some(left), self.grid) if left else truths_reason([need.truth], 0)
