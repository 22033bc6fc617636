"""What `find` can be asked: the best chains, one for each elimination, or those that do some job."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from heapq import merge
from itertools import islice
from typing import Literal, TypeAlias

from logic_aic.model.steps import Claim, Finish, Step, is_settled
from logic_aic.search.chains import (
    covering_moves,
    distinct_moves,
    needed,
    rank,
    smallest_moves,
    smallness,
    unbeaten,
)
from logic_aic.search.claims import proves, removed_by, targets_of
from logic_aic.search.cover import fewest_covering
from logic_aic.search.deadly import deadly_links, deadly_stems
from logic_aic.search.effects import loops_of
from logic_aic.search.extras import fish_links, hidden_set_links
from logic_aic.search.graph import Graph
from logic_aic.search.krakens import death_blossoms, smallest_krakens, sound_stems
from logic_aic.search.links import Level, Strong, a_solution, basics_pending, sound_links
from logic_aic.search.memory import memory_moves
from logic_aic.search.moves import Move, removals
from logic_aic.search.patterns import deadly_patterns
from logic_aic.search.quick_basics import QuickBasics
from logic_aic.search.techniques import technique_moves
from logic_aic.sudoku.basics import after_basics, after_singles
from logic_aic.sudoku.cells import Mask, members, union
from logic_aic.sudoku.grid import Grid

Extra: TypeAlias = Literal["ahs", "fish", "kraken", "memory"]
EXTRAS: tuple[Extra, ...] = ("ahs", "fish", "kraken", "memory")


@dataclass(frozen=True, slots=True)
class Query:
    level: Level = "als"
    best: int | None = None  # None: all
    claims: tuple[Claim, ...] = ()
    technique: str | None = None
    finish: Finish | None = None
    by_size: bool = False
    extras: tuple[Extra, ...] = ()
    uniqueness: bool = False  # the grid must then have one solution


def find_moves(grid: Grid, query: Query) -> list[Move]:
    """Ranked by eliminations or, `by_size`, smallest first. Claims that no one move proves get the fewest
    that prove them all, unless there is a finish to reach as well."""
    search = _Search(grid, query)
    if query.claims or query.finish:
        return search.for_the_job()
    if query.technique or query.best:
        return search.best()
    return search.covering()


def unproved(grid: Grid, query: Query) -> tuple[Claim, ...]:
    """The claims that no move proves."""
    moves = list(_Search(grid, query).smallest())
    return tuple(claim for claim in query.claims if not any(proves(move, claim, grid) for move in moves))


def stated(move: Move, query: Query, grid: Grid) -> Step | None:
    """The move's step with the finish, and with the placements asked for that it proves; None if neither."""
    placed = [claim for claim in query.claims if claim.placed and proves(move, claim, grid)]
    if not (placed or query.finish):
        return None
    return replace(move.step(), claims=(*removals(move.removed), *placed), finish=query.finish)


class _Search:
    def __init__(self, grid: Grid, query: Query) -> None:
        self.grid, self.query = grid, query
        self.order = smallness if query.by_size else rank
        # No move removes a digit of a solution.
        self.targets = targets_of(query.claims, grid) & grid.live & ~a_solution(grid)
        self.graph = Graph(grid, () if query.technique else self._links())

    @cached_property
    def usable(self) -> Mask:
        """The candidates that basics leave open. An extra link on any other might be degenerate."""
        grid = after_basics(self.grid) if basics_pending(self.grid) else self.grid
        return grid.live & ~grid.solved()

    def _links(self) -> list[Strong]:
        query, links = self.query, sound_links(self.grid, self.query.level)
        finders = (
            (hidden_set_links, "ahs" in query.extras),
            (fish_links, "fish" in query.extras),
            (deadly_links, query.uniqueness),
        )
        extra = [link for find, is_asked in finders if is_asked for link in find(self.grid)]
        if extra := [link for link in extra if link[2] and not link[2].mask & ~self.usable]:
            return sorted(links + extra, key=lambda link: link[2].size if link[2] else 0)
        return links

    def covering(self) -> list[Move]:
        """A shortest move, or a smallest, for every elimination."""
        moves = covering_moves(self.graph, self.targets, self.query.by_size)
        if self.query.by_size:
            return needed([*moves, *self._others(self.targets)], order=smallness)
        moves = needed(moves)
        return sorted(moves + self._beyond(moves), key=rank)

    def best(self) -> list[Move]:
        if self.query.by_size:
            simple = self._first(move for move in self.smallest() if not move.doubles_back)
            return simple or self._first(self.smallest())
        if self.query.technique:
            moves = self._named()
        else:
            moves = list(distinct_moves(self.graph, self.targets))
            moves += self._beyond(moves)
        return self._first(sorted([*needed(moves), *(m for m in moves if not m.doubles_back)], key=rank))

    def for_the_job(self) -> list[Move]:
        grid, claims = self.grid, self.query.claims
        removed = removed_by(claims) & grid.live
        finishes = _finish_test(grid, self.query.finish)
        moves = self.smallest(lambda mask: mask & removed == removed and finishes(mask))
        moves = (move for move in moves if all(proves(move, claim, grid) for claim in claims))
        if found := self._first(moves if self.query.by_size else sorted(moves, key=rank)):
            return found
        return self._cover() if len(claims) > 1 and not self.query.finish else []

    def _cover(self) -> list[Move]:
        claims = [claim for claim in self.query.claims if not is_settled(claim, self.grid)]
        options = [
            (sum(proves(move, claim, self.grid) << index for index, claim in enumerate(claims)), move)
            for move in self.smallest()
        ]
        done = union(jobs for jobs, _ in options)
        if done.bit_count() < len(claims):
            return []
        return sorted(fewest_covering(options, done), key=self.order)

    def _first(self, moves: Iterable[Move]) -> list[Move]:
        return sorted(islice(unbeaten(moves, self.query.by_size), self.query.best), key=self.order)

    def _named(self) -> list[Move]:
        assert self.query.technique
        return technique_moves(self.grid, self.query.level, self.query.technique, self.targets)

    def smallest(self, will_do: Callable[[Mask], bool] = bool) -> Iterator[Move]:
        """Every move that will do, smallest first, found only as they are asked for."""
        if self.query.technique:
            others = self._named()
        else:
            others = self._loops() + self._others(self.targets, self._wider_aims(will_do))
        fitting = sorted((move for move in others if will_do(move.removed)), key=smallness)
        return merge(smallest_moves(self.graph, self.targets, will_do), fitting, key=smallness)

    def _loops(self) -> list[Move]:
        """A loop may do more than the smallest chain between any two of its nodes."""
        loops = (loop for loop in loops_of(self.grid, self.query.level) if loop.removed & self.targets)
        return [loop for loop in loops if not loop.candidates & ~self.usable]

    def _wider_aims(self, will_do: Callable[[Mask], bool]) -> list[Mask]:
        """What a kraken may have to remove to do the job: all the claims, or all that hides a single."""
        if not (self.query.claims or self.query.finish):
            return []
        aims = {self.targets, *(truth.mask & self.targets for truth in self.grid.variant.truths)}
        return sorted(aim for aim in aims if aim.bit_count() > 1 and will_do(aim))

    def _others(self, targets: Mask, wider: Sequence[Mask] = ()) -> list[Move]:
        """The smallest moves that are not plain chains."""
        grid, graph, query = self.grid, self.graph, self.query
        aims, moves = [*(1 << member for member in members(targets)), *wider], list[Move]()
        if "kraken" in query.extras:
            stems = deadly_stems(grid) if query.uniqueness else []
            stems = [stem for stem in stems if all(self.usable >> head & 1 for head in stem.heads)]
            moves += smallest_krakens(graph, sound_stems(grid) + stems, aims)
        elif query.level == "als":
            moves += smallest_krakens(graph, sound_stems(grid, cells_only=True), aims, blossoms=True)
        if "memory" in query.extras:
            moves += memory_moves(grid, targets, self.usable, groups=query.level != "plain")
        if query.uniqueness:
            moves += [move for move in deadly_patterns(grid) if move.removed & targets]
        return moves

    def _beyond(self, chains: list[Move]) -> list[Move]:
        """Other moves, for what none of the chains removes. Any blossom will do, and is quicker to find
        than the smallest."""
        covered = union(move.removed for move in chains)
        targets = self.targets & ~covered
        if self.query.extras or self.query.uniqueness:
            return needed(self._others(targets), covered)
        return needed(death_blossoms(self.graph, targets), covered) if self.query.level == "als" else []


def _finish_test(grid: Grid, finish: Finish | None) -> Callable[[Mask], bool]:
    """Whether singles, or basics, finish the grid after a removal."""
    if finish is None:
        return bool
    solution = a_solution(grid)
    basics = QuickBasics(grid.variant, solution)
    if finish == "singles":
        start, after = after_singles(grid).live, basics.after_singles
    else:
        start, after = after_basics(grid).live, basics.after_basics
    return cache(lambda removed: after(start, removed) == solution)
