"""The fewest moves that between them do some jobs."""

from collections.abc import Iterable
from functools import cache

from logic_aic.search.moves import Move
from logic_aic.sudoku.cells import members

_MOST_CASES = 20_000  # after so many, each further choice is just the move that does most


def fewest_covering(options: Iterable[tuple[int, Move]], jobs: int) -> tuple[Move, ...]:
    """Each option is a move with its jobs, one bit each, and every job is in some option. Among equally
    few moves, those with fewest truths."""
    kept: list[tuple[int, Move]] = []
    for done, move in sorted(options, key=lambda option: (option[1].size, -option[0].bit_count())):
        if not any(done & other == done for other, _ in kept):
            kept.append((done, move))
    ways = {job: [option for option in kept if option[0] >> job & 1] for job in members(jobs)}

    @cache
    def best(left: int) -> tuple[Move, ...]:
        if not left:
            return ()
        choices = min((ways[job] for job in members(left)), key=len)
        if best.cache_info().misses > _MOST_CASES:
            choices = [max(choices, key=lambda option: (option[0] & left).bit_count())]
        covers = ((move, *best(left & ~done)) for done, move in choices)
        return min(covers, key=lambda moves: (len(moves), sum(move.size for move in moves)))

    return best(jobs)
