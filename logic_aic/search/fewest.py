"""A solution in as few steps as can be found, where basics cost nothing.

A position is the mask of its candidates, with basics run out. Whatever one step and basics do to a position,
they do to any that lies within it. So a position that holds another is never better, and can be dropped.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from logic_aic.model.steps import Step
from logic_aic.search.chains import smallest_moves, smallness
from logic_aic.search.effects import effects_of
from logic_aic.search.graph import Graph
from logic_aic.search.krakens import smallest_krakens, stems_of
from logic_aic.search.links import Reach, strong_links
from logic_aic.search.moves import Move
from logic_aic.search.nets import smallest_net
from logic_aic.search.quick_basics import QuickBasics
from logic_aic.search.solution import Stage, folded_basics, stage_of
from logic_aic.sudoku.cells import Mask, members
from logic_aic.sudoku.grid import Grid

_MOST_REMEMBERED = 30_000  # positions, at some 10 kB each
_SPARE_WIDTH = 4  # the proof of a bound may need a beam so many times wider than the search does


class Leap(NamedTuple):
    """What one step removes, and the position that basics then leave."""

    removed: Mask
    after: Mask
    loop: Move | None = None
    net: Step | None = None


Route = tuple[Leap, ...]


class _Onward(NamedTuple):
    leaps: list[Leap]
    bounds: list[Mask]  # no step at all leads to a position better than all of these


class Search:
    """Beam searches of growing width. Its generators yield after each position, so that a caller can show
    progress or stop; `best` and `at_least` are true at any such time."""

    def __init__(self, start: Grid, solution: Mask, reach: Reach) -> None:
        self.start, self.solution, self.reach = start, solution, reach
        self.basics = QuickBasics(start.variant, solution)
        self.best: Route = ()  # the shortest solution so far; until there is one, the steps so far
        self.at_least = int(start.live != solution)
        self.is_exhausted = False  # no wider beam would find more
        self._onward: dict[Mask, _Onward] = {}
        self._moves: dict[tuple[Mask, Mask], Move] = {}

    @property
    def end(self) -> Grid:
        return self.grid_at(self.best[-1].after) if self.best else self.start

    @property
    def is_solved(self) -> bool:
        return self.end.live == self.solution

    @property
    def is_least(self) -> bool:
        return self.is_solved and len(self.best) == self.at_least

    def grid_at(self, position: Mask) -> Grid:
        return self.start.without(~position)

    def first_route(self) -> Iterator[None]:
        """Always the step that leaves least. If this gets stuck, so does every other way."""
        position = self.start.live
        while position != self.solution and (leaps := self._from(position).leaps):
            self.best += (leaps[0],)
            position = leaps[0].after
            yield
        self.best = self._without_idle(self.best)

    def improve(self, width: int) -> Iterator[None]:
        """Look for a shorter solution among so many positions at each depth, or show that there is none."""
        routes: dict[Mask, Route] = {self.start.live: ()}
        widest = 0
        for _ in range(len(self.best) - 1):
            further: dict[Mask, Route] = {}
            beam = _fittest(routes, width)
            widest = max(widest, len(beam))
            for position in beam:
                for leap in self._from(position).leaps:
                    further.setdefault(leap.after, (*routes[position], leap))
                if self.solution in further:
                    self.best = self._without_idle(further[self.solution])
                    break
                yield
            if self.solution in (routes := further):
                break
        yield from self._rule_out(width)
        self.is_exhausted = widest * _SPARE_WIDTH < width

    def _rule_out(self, width: int) -> Iterator[None]:
        """Raise `at_least` as far as every position of a depth can be looked at. A net can do anything."""
        positions = [self.start.live]
        for depth in range(1, len(self.best) if self.reach != "any" else 0):
            bounds: set[Mask] = set()
            for position in positions:
                bounds.update(self._from(position).bounds)
                yield
            if self.solution in bounds:
                return
            self.at_least = max(self.at_least, depth + 1)
            if len(positions := _fittest(bounds, width + 1)) > width:
                return

    def _from(self, position: Mask) -> _Onward:
        if position not in self._onward:
            if len(self._onward) == _MOST_REMEMBERED:
                self._onward.clear()
            self._onward[position] = self._worked_out(position)
        return self._onward[position]

    def _worked_out(self, position: Mask) -> _Onward:
        grid, after_basics = self.grid_at(position), self.basics.after_basics
        effects = effects_of(grid, self.reach, self.solution)
        options = [(removed, None) for removed in effects.removals] + [(m.removed, m) for m in effects.loops]
        leaps: dict[Mask, Leap] = {}
        for removed, loop in options:
            if removed and all(removed & after for after in leaps):
                after = after_basics(position, removed)
                leaps[after] = Leap(removed, after, loop)
        if not leaps and self.reach == "any":
            member, net = smallest_net(grid, position ^ self.solution)
            after = after_basics(position, 1 << member)
            leaps[after] = Leap(1 << member, after, net=net)
        kept = _fittest(leaps, len(leaps))
        tangled = [after_basics(position, removed) for removed in effects.tangles]
        return _Onward([leaps[after] for after in kept], kept + tangled)

    def _without_idle(self, route: Route) -> Route:
        """Less each step without which the later ones still make their removals and finish."""
        for index in reversed(range(len(route) - 1)):
            position, rest = route[index - 1].after if index else self.start.live, []
            for later in route[index + 1 :]:
                leaps = self._from(position).leaps
                if not (leap := next((leap for leap in leaps if not leap.after & later.removed), None)):
                    break
                rest.append(leap)
                position = leap.after
            if position == route[-1].after:
                route = (*route[:index], *rest)
        return route

    def stages(self) -> Iterator[Stage]:
        """The best route as steps, with one line for the basics after each. Those that finish are left to
        `stte` or `lclste`."""
        position = self.start.live
        for leap in self.best:
            stage, after = self._stage(position, leap), self.grid_at(leap.after)
            if leap.after == self.solution:
                by_singles = self.basics.after_singles(position, ~stage.after.live) == self.solution
                step = replace(stage.step, finish="singles" if by_singles else "basics")
                yield stage._replace(step=step, after=after)
                return
            yield stage
            if (basics := folded_basics(stage.after, after, stage.before.solved())).step.claims:
                yield basics
            position = leap.after

    def _stage(self, position: Mask, leap: Leap) -> Stage:
        """The smallest step that gets just as far as the leap."""
        grid = self.grid_at(position)
        if leap.net:
            return Stage(leap.net, grid, grid.without(leap.removed))
        if (position, leap.after) not in self._moves:
            self._moves[position, leap.after] = self._smallest(grid, leap)
        return stage_of(self._moves[position, leap.after], grid)

    def _smallest(self, grid: Grid, leap: Leap) -> Move:
        def will_do(removed: Mask) -> bool:
            return self.basics.after_basics(grid.live, removed) == leap.after

        graph = Graph(grid, strong_links(grid, "als" if self.reach == "any" else self.reach))
        moves = [leap.loop, next(smallest_moves(graph, grid.live ^ leap.after, will_do), None)]
        if self.reach in ("als", "any"):
            singly = (1 << member for member in members(grid.live ^ leap.after))
            aims, blossoms = [leap.removed, *filter(will_do, singly)], self.reach == "als"
            moves += smallest_krakens(graph, stems_of(grid, cells_only=blossoms), aims, blossoms=blossoms)
        return min((move for move in moves if move and will_do(move.removed)), key=smallness)


def _fittest(positions: Iterable[Mask], most: int) -> list[Mask]:
    """Those with fewest candidates, less any that holds another."""
    kept: list[Mask] = []
    for position in sorted(positions, key=int.bit_count):
        if len(kept) == most:
            break
        if not any(other & position == other for other in kept):
            kept.append(position)
    return kept
