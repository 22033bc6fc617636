"""Checking the reasons of an argument in words, and its statements about the grid."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product

from logic_aic.checking.attempts import Attempt
from logic_aic.checking.judge_link import LinkJudge
from logic_aic.logic.conclusions import applied, entails
from logic_aic.logic.links import Context, Question, ask
from logic_aic.logic.meaning import is_out_of_reach, meaning, named_cells
from logic_aic.model.problems import Fault
from logic_aic.model.propositions import FALSE, Not, Some, mentioned, negate
from logic_aic.model.remarks import Remark, UnconfirmedRemark, WrongRemark
from logic_aic.sudoku.cells import (
    DIGITS,
    EVERYTHING,
    Cell,
    Mask,
    cells_in,
    digits_in,
    mask_of,
    members,
    union,
)
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import House

_OF_PLACES = ("within", "meets", "avoids", "sees", "apart")  # these need no grid


def remark_faults(judge: LinkJudge, tried: Attempt, remark: Remark) -> Iterator[Fault]:
    """Where a link or the pattern fails, a remark would most often report the same mistake again."""
    is_whole = all(link.holds or link.is_optional for link in tried.links)
    is_whole = is_whole and all(fault.weight != "error" for fault in tried.faults)
    if remark.says == "cases" or not is_whole or not (judge.has_grid or remark.says in _OF_PLACES):
        return
    if remark.says in ("follows", "clears", "joins") and tried.on_trust:
        return
    witness = _Scene(judge, tried, remark, judge.grid).against()
    if witness is not None and remark.is_late:
        after = applied(judge.grid, [*tried.consequences.results, *judge.step.claims])
        witness = _Scene(judge, tried, remark, after).against()
    if witness is not None:
        wrong = WrongRemark(remark.span, remark, witness)
        yield UnconfirmedRemark(remark.span, wrong) if remark.is_aside else wrong
    elif earlier := _while_whole(judge, remark):
        witness = _Scene(judge, tried, earlier, judge.grid).against()
        if witness is not None:
            yield UnconfirmedRemark(remark.span, WrongRemark(remark.span, earlier, witness))


def _while_whole(judge: LinkJudge, remark: Remark) -> Remark | None:
    """Once a listed candidate is ruled out, the list must be of an earlier moment. This is the last such."""
    own, context = mask_of(remark.cells, remark.digits) & judge.grid.live, Context(judge.grid)
    is_list = remark.says in ("only", "holds") and own.bit_count() > 1
    for at, node in enumerate(remark.known if is_list else ()):
        context.add(meaning(node, judge.grid.variant))
        if own & context.ruled_out:
            return replace(remark, known=remark.known[:at])
    return None


class _Scene:
    """A remark where it stands. Each rule gives None if it holds, and else the candidates against it."""

    def __init__(self, judge: LinkJudge, tried: Attempt, remark: Remark, grid: Grid) -> None:
        self.judge, self.tried, self.remark, self.grid, self.variant = (
            judge,
            tried,
            remark,
            grid,
            grid.variant,
        )
        self.facts = [meaning(node, grid.variant) for node in remark.known]
        self.context = Context(grid, self.facts)
        self.left = grid.live & ~self.context.ruled_out
        self.true = [fact.mask & grid.live for fact in self.facts if isinstance(fact, Some)]
        self.true += [1 << member for member in members(grid.solved())]

    def against(self) -> Mask | None:
        rule: Callable[[], Mask | None] = getattr(self, self.remark.says)
        return rule()

    def _houses(self, name: str, cells: Sequence[Cell] = ()) -> list[House]:
        """The house of that name; for a bare `r`, each row that holds the cells."""
        if name[1:]:
            return [self.variant.house[name]] if name in self.variant.house else []
        return [
            house
            for house in self.variant.houses
            if house.name.startswith(name) and set(cells) <= set(house.cells)
        ]

    def _places(self, house: House, digit: int) -> Mask:
        return self.variant.truth[f"{digit}{house.name}"].mask

    def _areas(self) -> list[set[Cell]]:
        houses = [set(house.cells) for name in self.remark.houses for house in self._houses(name)]
        return [set().union(*houses)] if self.remark.is_optional else houses

    def _peers(self, cell: Cell) -> set[Cell]:
        houses = self.variant.houses_of[cell]
        named = [house for house in houses if house.name.startswith(self.remark.houses or ("",))]
        return {other for house in named for other in house.cells if other != cell}

    def within(self) -> Mask | None:
        houses = self._areas()
        cells = self.remark.cells or self._used_cells()
        outside = [cell for cell in cells if not any(cell in house for house in houses)]
        is_idle = any(house.isdisjoint(cells) for house in houses)
        return mask_of(outside or cells) if outside or is_idle else None

    def meets(self) -> Mask | None:
        return 0 if any(area.isdisjoint(self.remark.cells) for area in self._areas()) else None

    def avoids(self) -> Mask | None:
        return mask_of(set().union(*self._areas()).intersection(self.remark.cells)) or None

    def apart(self) -> Mask | None:
        remark = self.remark
        pairs = ((cell, other) for cell in remark.cells for other in self._peers(cell) & {*remark.others})
        return next(map(mask_of, pairs), None)

    def uses(self) -> Mask | None:
        return None if set(digits_in(self._used())) == set(self.remark.digits) else self._used()

    def joins(self) -> Mask | None:
        used = set(cells_in(self._used()))
        houses = (house for name in self.remark.houses for house in self._houses(name))
        return None if all(len(used.intersection(house.cells)) > 1 for house in houses) else 0

    def _used_cells(self) -> tuple[Cell, ...]:
        return cells_in(self._used() & mask_of(range(81), self.remark.digits or DIGITS))

    def only(self) -> Mask | None:
        remark, own = self.remark, mask_of(self.remark.cells)
        for name in remark.houses:
            for digit in remark.digits:
                houses = self._houses(name, remark.cells)
                strays = [self._places(house, digit) & self.left & ~own for house in houses]
                if not any(stray.bit_count() <= remark.number for stray in strays):
                    return min(strays, key=int.bit_count, default=0)
        return self._idle_place()

    def _idle_place(self) -> Mask | None:
        """Each of two cells that are called a digit's only places must be one. More may be a group."""
        places = [mask_of((cell,), self.remark.digits) for cell in self.remark.cells]
        is_pair = len(places) == 2 and len(self.remark.digits) == 1
        return next((place for place in places if is_pair and not place & self.judge.origin.live), None)

    def holds(self) -> Mask | None:
        own = mask_of(self.remark.cells)
        extra = own & self.left & ~mask_of(self.remark.cells, self.remark.digits)
        is_foreign = not set(self.remark.digits) <= set(digits_in(own & self.judge.origin.live))
        return extra if extra or is_foreign else None

    def some(self) -> Mask | None:
        held = [set(digits_in(mask_of((cell,)) & self.left)) for cell in self.remark.others]
        return None if held.count(set(self.remark.digits)) >= self.remark.number else 0

    def has(self) -> Mask | None:
        cells, live = self.remark.cells, self.judge.origin.live
        lacking = [mask for digit in self.remark.digits if not (mask := mask_of(cells, (digit,))) & live]
        return union(lacking) or None

    def count(self) -> Mask | None:
        remark = self.remark
        choices = [[mask_of((cell,))] for cell in remark.cells]
        for name in remark.houses:
            choices += [
                [self._places(house, digit) for house in self._houses(name)] for digit in remark.digits
            ]
        for masks in choices:
            counts = {(mask & live).bit_count() for mask in masks for live in (self.left, self.grid.live)}
            if remark.number not in counts:
                return masks[0] & self.left if len(masks) == 1 else 0
        return None

    def alike(self) -> Mask | None:
        held = {digits_in(mask_of((cell,)) & self.left) for cell in self.remark.cells}
        return 0 if len(held) > 1 else None

    def share(self) -> Mask | None:
        own = mask_of(self.remark.cells) & self.left
        return None if len(digits_in(own)) == self.remark.number else own

    def sees(self) -> Mask | None:
        remark = self.remark
        for cell in remark.cells:
            peers, pool = self._peers(cell), {*remark.others}
            if not remark.number:
                unseen = set(self._used_cells()) - peers
                if unseen or not self._used_cells():
                    return mask_of([cell, *unseen])
                continue
            if remark.digits:
                pool |= {*cells_in(union(self.true) & mask_of(range(81), remark.digits))}
                pool &= {*cells_in(self.judge.origin.live & mask_of(range(81), remark.digits))}
            if not remark.others or remark.is_optional:
                pool |= {*cells_in(self._used())}
            is_own = cell in remark.others and set(remark.others) != set(remark.cells) and remark.number > 1
            if len(pool & peers) + is_own < remark.number:
                return mask_of([cell, *(pool - peers if len(remark.others) == remark.number else ())])
        return None

    def _used(self) -> Mask:
        """The candidates of the pattern or the chain."""
        premises = self.tried.premises
        lemmas = [mentioned(part) for lemma in premises.lemmas for part in lemma.clause]
        return union([*lemmas, *(truth.mask for truth in premises.truths)]) & self.judge.grid.live

    def empty(self) -> Mask | None:
        remark = self.remark
        choices = [[mask_of((cell,))] for cell in remark.cells]
        for name in remark.houses:
            choices += [
                [self._places(house, digit) for house in self._houses(name)] for digit in remark.digits
            ]
        failed = next((masks for masks in choices if all(mask & self.left for mask in masks)), None)
        return None if failed is None else failed[0] & self.left if len(failed) == 1 else 0

    def twice(self) -> Mask | None:
        remark = self.remark
        digits = mask_of(remark.cells if remark.cells[1:] else range(81), remark.digits or DIGITS)
        for name in remark.houses or ("",):
            places = [
                self._places(house, d)
                for house in self._houses(name, remark.cells)
                for d in digits_in(digits)
            ]
            groups = (
                [mask for mask in self.true if mask and not mask & ~(place & digits)] for place in places
            )
            if not any(not one & other for group in groups for one, other in combinations(group, 2)):
                return 0
        return None

    def filled(self) -> Mask | None:
        for name, digit in product(self.remark.houses, self.remark.digits):
            places = [self._places(house, digit) for house in self._houses(name)]
            if not any(mask and not mask & ~place for mask in self.true for place in places):
                return 0
        digits = mask_of(range(81), self.remark.digits or DIGITS)
        filled = {cells[0] for mask in self.true if len(cells := cells_in(mask)) == 1 and not mask & ~digits}
        is_of_houses = not (self.remark.cells or self.remark.digits)
        return mask_of(set(self.remark.cells).union(*self._areas() * is_of_houses) - filled) or None

    def follows(self) -> Mask | None:
        remark, node = self.remark, self.remark.node
        assert node is not None
        said, premises = meaning(node, self.variant), self.tried.premises
        if said == FALSE and self._is_broken():
            return None
        named = tuple(f"{digit}{house}" for digit in digits_in(mentioned(said)) for house in remark.houses)
        question = Question((said,), mask_of(named_cells(node, self.variant)), named, self.context)
        if ask(question, self.grid).lemma or entails(premises, (*map(negate, self.facts), said), self.grid):
            return None
        return None if remark.is_optional else 0

    def _is_broken(self) -> bool:
        is_emptied = any(not truth.mask & self.left for truth in self.variant.truths)
        return is_emptied or any(is_out_of_reach(fact, self.left) for fact in self.facts)

    def clears(self) -> Mask | None:
        """What it leaves open, such as the house in `the rest of the row`, may be chosen to fit."""
        remark, used = self.remark, self._used() | union(self.true)
        digits = mask_of(remark.cells or range(81), remark.digits or DIGITS) & self.grid.live
        if remark.others:
            seen = (
                self.variant.excluded_by_each(mask_of(remark.others, (digit,))) for digit in remark.digits
            )
            return self._kept(union(list(seen)) & digits & ~mask_of(remark.others)) or None
        named = [house.mask for name in remark.houses if name[1:] for house in self._houses(name)]
        if named:
            inside = self._used() if not self.facts else union(self.true)
            outside = [mask & digits & ~mask_of(cells_in(inside & digits)) for mask in named]
            kept = [self._kept(mask) for mask in outside]
            is_crossed = len({name[0] for name in remark.houses}) > 1
            return None if (not all(kept) if is_crossed else not any(kept)) else union(kept)
        near = (
            union([self.variant.conflicts[member] for member in members(used & ~self.grid.solved())])
            or EVERYTHING
        )
        targets = digits & near
        return None if self._kept(targets) != targets else 0

    def _kept(self, targets: Mask) -> Mask:
        """Those of the candidates that the step, and what is known here, do not remove."""
        denied = tuple(map(negate, self.facts))
        left = (1 << member for member in members(targets & self.left))
        premises = self.tried.premises
        return union([one for one in left if not entails(premises, (*denied, Not(Some(one))), self.grid)])
