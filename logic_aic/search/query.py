"""What `find` can be asked: the best chains, one for each elimination, or those that do some job."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from logic_aic.logic.solutions import solutions_of
from logic_aic.model.steps import Claim, Finish, Step
from logic_aic.search.chains import brevity, covering_moves, distinct_moves, needed, rank, unbeaten
from logic_aic.search.graph import Graph
from logic_aic.search.krakens import death_blossoms
from logic_aic.search.links import Level, sound_links
from logic_aic.search.moves import Move
from logic_aic.search.techniques import technique_moves
from logic_aic.sudoku.basics import after_basics, after_singles
from logic_aic.sudoku.cells import EVERYTHING, Mask
from logic_aic.sudoku.grid import Grid


@dataclass(frozen=True, slots=True)
class Query:
    level: Level = "als"
    best: int | None = None  # None: all
    claims: tuple[Claim, ...] = ()
    technique: str | None = None
    finish: Finish | None = None
    shortest_first: bool = False


def find_steps(grid: Grid, query: Query) -> list[Step]:
    """Ranked by eliminations; but shortest first if the query names the job to be done."""
    has_job = bool(query.claims or query.finish)
    if query.best is None and not has_job and not query.technique:
        return [move.step() for move in sorted(_covering(grid, query.level), key=rank)]
    targets = targets_of(query.claims, grid)
    if query.technique:
        moves = technique_moves(grid, query.level, query.technique, targets)
    else:
        moves = _distinct(grid, query.level, targets)
    moves = [move for move in moves if all(proves(move, claim, grid) for claim in query.claims)]
    if query.finish:
        moves = list(_finishing(moves, grid, query.finish))
    if not has_job:
        moves = [*needed(moves), *(move for move in moves if not move.doubles_back)]
    ordered = sorted(moves, key=brevity if has_job or query.shortest_first else rank)
    chosen = islice(unbeaten(ordered), query.best)
    return [replace(_stating(move, query.claims), finish=query.finish) for move in chosen]


def _covering(grid: Grid, level: Level) -> list[Move]:
    graph = Graph(grid, sound_links(grid, level))
    targets = grid.live & ~(solutions_of(grid).first or 0)  # no chain removes a digit of a solution
    moves = needed(covering_moves(graph, targets))
    return moves + _blossoms(graph, moves, targets) if level == "als" else moves


def _distinct(grid: Grid, level: Level, targets: Mask) -> list[Move]:
    graph = Graph(grid, sound_links(grid, level))
    moves = list(distinct_moves(graph, targets))
    return moves + _blossoms(graph, moves, targets) if level == "als" else moves


def _blossoms(graph: Graph, chains: list[Move], targets: Mask) -> list[Move]:
    """Death Blossoms for what none of the chains removes."""
    covered = 0
    for move in chains:
        covered |= move.removed
    return needed(death_blossoms(graph, targets & ~covered), covered)


def _finishing(moves: Iterable[Move], grid: Grid, finish: Finish) -> Iterator[Move]:
    follow = after_singles if finish == "singles" else after_basics
    stuck: list[Grid] = []  # a move that leaves all of one of these cannot do better
    for move in sorted(moves, key=rank):
        if all(state.live & move.removed for state in stuck):
            if (state := follow(grid.without(move.removed))).is_finished():
                yield move
            else:
                stuck.append(state)


def targets_of(claims: Sequence[Claim], grid: Grid) -> Mask:
    """Some candidates, one of which any chain for the claims removes."""
    for claim in claims:
        if not claim.placed and claim.mask & grid.live:
            return claim.mask
    return grid.variant.excluded_by_each(claims[0].mask & grid.live) if claims else EVERYTHING


def proves(move: Move, claim: Claim, grid: Grid) -> bool:
    """Whether the move makes the removal; or, for a placement, ends on it or leaves it a single."""
    wanted, left = claim.mask & grid.live, grid.live & ~move.removed
    if not claim.placed:
        return not wanted & left
    if not move.stem and not move.loop and (move.chains[0][0][0] | move.chains[0][-1][1]) & ~wanted == 0:
        return True
    truths = grid.variant.truths_of[wanted.bit_length() - 1] if len(claim.cells) == 1 and wanted else ()
    return any(truth.mask & left == wanted != truth.mask & grid.live for truth in truths)


def _stating(move: Move, claims: Sequence[Claim]) -> Step:
    """The move's step, with the placements among the claims added to its removals."""
    step = move.step()
    return replace(step, claims=(*step.claims, *(claim for claim in claims if claim.placed)))
