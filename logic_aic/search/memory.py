"""Chains with memory: a strong link may leave out candidates that an earlier true node has ruled out."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from logic_aic.search.graph import listed
from logic_aic.search.links import Strong, seen_by
from logic_aic.search.moves import Memory, Move
from logic_aic.sudoku.cells import Mask, members
from logic_aic.sudoku.grid import Grid

_LONGEST = 12
_VISITS = 3  # how many different chains go on from one node


class _Line(NamedTuple):
    """What follows, link by link, from supposing a target true."""

    links: tuple[Strong, ...]
    last: Mask  # the last true node
    true: Mask  # all of them
    out: Mask  # what the true nodes before it rule out
    left_out: tuple[Mask, ...]  # by link, the candidates of its truth that are in neither node


def memory_moves(grid: Grid, targets: Mask, usable: Mask, *, groups: bool) -> Iterator[Move]:
    """For each target, a small chain of usable candidates, if memory makes it smaller than any other."""
    for target in members(targets & usable):
        line = _refutation(grid, 1 << target, usable, groups)
        if line and any(line.left_out):
            yield _move(grid, 1 << target, line)


def _refutation(grid: Grid, target: Mask, usable: Mask, groups: bool) -> _Line | None:
    lines, visits = [_Line((), target, target, 0, ())], Counter[Mask]()
    for _ in range(_LONGEST):
        longer = [one for line in lines for one in _extended(grid, line, target, usable, groups)]
        longer.sort(key=lambda line: sum(map(int.bit_count, line.left_out)))
        lines = []
        for line in longer:
            if seen_by(line.last, grid.variant) & target:
                return line
            visits[line.last] += 1
            if visits[line.last] <= _VISITS:
                lines.append(line)
    return None


def _extended(grid: Grid, line: _Line, target: Mask, usable: Mask, groups: bool) -> Iterator[_Line]:
    """By each truth in which the last node rules something out, and one node is then left. If none is,
    the chain ends on the candidates that see the target."""
    variant = grid.variant
    seen = seen_by(line.last, variant) & grid.live
    out = line.out | seen
    touched = {truth.mask & grid.live for one in listed(seen & ~line.out) for truth in variant.truths_of[one]}
    for truth in touched:
        false = truth & seen
        left = truth & ~out or truth & ~seen & seen_by(target, variant)
        if truth & line.true or truth & ~usable:
            continue
        if left.bit_count() == 1 or (groups and left and _is_group(left, truth, grid)):
            links, left_out = (*line.links, (false, left, None)), (*line.left_out, truth & ~false & ~left)
            yield _Line(links, left, line.true | left, out, left_out)


def _is_group(node: Mask, truth: Mask, grid: Grid) -> bool:
    return bool(seen_by(node, grid.variant) & grid.live & ~truth)


def _move(grid: Grid, target: Mask, line: _Line) -> Move:
    """The target is remembered only where no node of the chain will do."""
    sources: list[Mask] = []
    needs_target = False
    for index, left_out in enumerate(line.left_out):
        earlier = [node for _, node, _ in line.links[:index]]
        for node in (*sources, *earlier):
            if left_out & seen_by(node, grid.variant):
                left_out &= ~seen_by(node, grid.variant)
                sources.append(node)
        needs_target |= bool(left_out)
    if needs_target:
        return Move(target, (line.links,), memory=Memory(tuple(sources), target))
    removed = seen_by(line.links[0][0], grid.variant) & seen_by(line.last, grid.variant) & grid.live
    return Move(removed, (line.links,), memory=Memory(tuple(sources)))
