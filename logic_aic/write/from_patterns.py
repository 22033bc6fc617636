"""A pattern as the chain that it is, made from just the strong links that the pattern names."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

from logic_aic.model.steps import Chain, Link, Pattern, Step, Term
from logic_aic.notation.pattern_names import family_of
from logic_aic.sudoku.cells import Cell, Mask, cells_in, digit_mask, digits_in, mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.write.chains import own_claims

_WITH_SETS = ("wing", "w-wing", "als-xz", "als-xy-wing", "als-chain", "remote-pair", "sue-de-coq")
_ONE_DIGIT = ("turbot", "empty-rectangle", "fish")
_MOST_PATHS = 5_000


class _Strong(NamedTuple):
    """A strong link, from one side to the other."""

    source: Mask  # the truth or the set, which a chain uses only once
    left: Mask
    right: Mask
    cells: tuple[Cell, ...] = ()  # those of an almost locked set


def may_be_chain(pattern: Pattern) -> bool:
    family = family_of(pattern.name)
    return family in _WITH_SETS + _ONE_DIGIT and (family != "fish" or "wing" in pattern.name.lower())


def as_chain_steps(step: Step, grid: Grid) -> Iterator[Step]:
    """Chains and loops of the pattern's strong links that may give its claims, shortest first."""
    pattern = step.body
    assert isinstance(pattern, Pattern)
    sets = _set_links(pattern, grid) if family_of(pattern.name) in _WITH_SETS else ()
    links = list(dict.fromkeys((*_house_links(pattern, grid), *sets)))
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
                yield replace(step, body=_chain(path, is_loop=False))
        for path in paths if len(paths[0]) > 1 else ():
            first, last = path[0], path[-1]
            by_ends = (removed(first.left) | spare(first)) & (removed(last.right) | spare(last))
            by_loop = 0
            for before, link in zip((last, *path), path, strict=False):
                by_loop |= (removed(before.right) & removed(link.left)) | spare(link)
            is_loop = not first.left & ~removed(last.right)
            if not targets & ~(by_loop if is_loop else by_ends):
                yield replace(step, body=_chain(path, is_loop=is_loop))
        paths = [
            (*path, link)
            for path in paths
            for link in links
            if not link.left & ~removed(path[-1].right) and all(link.source != used.source for used in path)
        ]


def _house_links(pattern: Pattern, grid: Grid) -> Iterator[_Strong]:
    """Each truth of a house that the pattern names, split into two candidates or groups."""
    variant, family = grid.variant, family_of(pattern.name)
    named = [variant.truth[name] for name in pattern.truths if name in variant.truth]
    within = grid.truths_within(mask_of(cell for group in pattern.groups for cell in group))
    for truth in dict.fromkeys(named + within if family in (*_ONE_DIGIT, "w-wing") else ()):
        live, digits = truth.mask & grid.live, pattern.digits[:1] if family in _ONE_DIGIT else ()
        if truth.house and truth.digit in (digits or (truth.digit,)):
            parts = {live & house.mask for house in variant.houses} - {0, live}
            for part in sorted(parts):
                if any(not live & ~part & ~other for other in parts):
                    yield from (_Strong(live, part, live ^ part), _Strong(live, live ^ part, part))


def _set_links(pattern: Pattern, grid: Grid) -> Iterator[_Strong]:
    """The sets as they are listed; in a wing, any of its cells that make one."""
    sets = list(pattern.groups)
    if not (family_of(pattern.name) or "").startswith("als"):
        cells = sorted({cell for group in sets for cell in group})
        sizes = (1,) if family_of(pattern.name) in ("w-wing", "remote-pair") else range(1, len(cells))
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
