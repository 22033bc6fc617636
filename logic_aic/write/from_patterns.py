"""A pattern as the chain that it is, made from just the strong links that the pattern names."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations, islice, permutations
from typing import NamedTuple

from logic_aic.logic.patterns.chains import house_links
from logic_aic.model.patterns import Pattern, Shape
from logic_aic.model.steps import Chain, Link, Step, Term
from logic_aic.sudoku.cells import Cell, Mask, cells_in, digit_mask, digits_in, mask_of, union
from logic_aic.sudoku.grid import Grid
from logic_aic.write.chains import own_claims

_CHAINS = ("turbot", "short chain", "colouring", "remote pair", "wing", "w wing", "als", "sue de coq")
_MOST_PATHS = 5_000
_MOST_FOUND = 60


class _Strong(NamedTuple):
    """A strong link, from one side to the other."""

    source: Mask  # the truth or the set, which a chain uses only once
    left: Mask
    right: Mask
    cells: tuple[Cell, ...] = ()  # those of an almost locked set


def may_be_chain(pattern: Pattern) -> bool:
    kind = pattern.kind
    return kind.family in _CHAINS or (kind.family, kind.size) in (("fish", 2), ("blossom", 0))


def as_chain_steps(step: Step, grid: Grid) -> Iterator[Step]:
    """Chains and loops that may give the claims of a judged pattern; first those with all its truths."""
    pattern = step.body
    assert isinstance(pattern, Pattern)
    if pattern.shape is None:
        return
    links = list(
        dict.fromkeys((*_house_links(pattern.shape, grid), *_set_links(pattern, pattern.shape, grid)))
    )
    whole = union(grid.variant.truth[name].mask & grid.live for name in pattern.shape.truths)
    found = list(islice(_paths(step, links, grid), _MOST_FOUND))
    found.sort(key=lambda one: union(link.source for link in one[0]) != whole)
    yield from (replace(step, body=_chain(path, is_loop=is_loop)) for path, is_loop in found)


def _paths(step: Step, links: list[_Strong], grid: Grid) -> Iterator[tuple[tuple[_Strong, ...], bool]]:
    """Each with whether it is a loop, shortest first."""
    removed = cache(grid.variant.excluded_by_each)
    targets = sum({claim.mask for claim in own_claims(step) if not claim.placed}) & grid.live

    def spare(link: _Strong) -> Mask:
        """What the other digits of a set remove once they are locked in it."""
        rest = link.source & ~link.left & ~link.right
        return sum(removed(rest & digit_mask(digit)) & digit_mask(digit) for digit in digits_in(rest))

    paths: list[tuple[_Strong, ...]] = [(link,) for link in links]
    count = 0
    while paths and (count := count + len(paths)) < _MOST_PATHS:
        for path in paths:
            first, last = path[0], path[-1]
            if targets and not targets & ~(removed(first.left) & removed(last.right)):
                yield path, False
        for path in paths if len(paths[0]) > 1 else ():
            first, last = path[0], path[-1]
            by_ends = (removed(first.left) | spare(first)) & (removed(last.right) | spare(last))
            by_loop = 0
            for before, link in zip((last, *path), path, strict=False):
                by_loop |= (removed(before.right) & removed(link.left)) | spare(link)
            is_loop = not first.left & ~removed(last.right)
            if not targets & ~(by_loop if is_loop else by_ends):
                yield path, is_loop
        paths = [
            (*path, link)
            for path in paths
            for link in links
            if not link.left & ~removed(path[-1].right) and all(link.source != used.source for used in path)
        ]


def _house_links(shape: Shape, grid: Grid) -> Iterator[_Strong]:
    """Each of its truths in a house, split into two candidates or groups."""
    for digit in {int(name[0]) for name in shape.truths if name[0].isdigit()}:
        for link in house_links(grid, digit):
            if link.truth.name in shape.truths:
                yield _Strong(link.left | link.right, link.left, link.right)


def _set_links(pattern: Pattern, shape: Shape, grid: Grid) -> Iterator[_Strong]:
    """The sets as they are listed; or each cell, if all are bivalue; or else any cells that make a set."""
    cells = [cells_in(grid.variant.truth[name].mask)[0] for name in shape.truths if name[0] == "r"]
    sets = [part.cells for part in shape.parts if part.role in ("set", "pivot")]
    if pattern.kind.family in ("wing", "sue de coq") or not sets:
        sizes = (1,) if all(len(grid.digits(cell)) == 2 for cell in cells) else range(1, len(cells))
        sets = [chosen for size in sizes for chosen in combinations(cells, size)]
    for chosen in sets:
        live = mask_of(chosen) & grid.live
        if len(digits := digits_in(live)) == len(chosen) + 1 and grid.variant.house_holding(live):
            for left, right in permutations(digits, 2):
                yield _Strong(live, live & digit_mask(left), live & digit_mask(right), tuple(sorted(chosen)))


def _chain(path: tuple[_Strong, ...], *, is_loop: bool) -> Chain:
    nodes = []
    for link in path:
        left, right = digits_in(link.left), digits_in(link.right)
        spare = digits_in(link.source & ~link.left & ~link.right)
        if link is path[0] and not is_loop:
            left += spare
        else:
            right = spare + right
        nodes += [
            Term(left, link.cells or cells_in(link.left)),
            Term(right, link.cells or cells_in(link.right)),
        ]
    links = (Link("strong"), Link("weak")) * len(path)
    return Chain(tuple(nodes), links if is_loop else links[:-1])
