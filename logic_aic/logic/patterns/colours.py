"""Colouring, and remote pairs."""

from collections.abc import Sequence
from itertools import combinations

from logic_aic.logic.patterns.said import Findings, Said, cell_truths, need
from logic_aic.model.patterns import Part, Shape
from logic_aic.sudoku.cells import Cell, Mask, cells_in, digit_mask, mask_of


def _conjugates(said: Said, digit: int) -> dict[str, tuple[Cell, ...]]:
    pairs = {house.name: cells_in(said.places((digit,), house.name)) for house in said.variant.houses}
    return {f"{digit}{house}": cells for house, cells in pairs.items() if len(cells) == 2}


def coloured(seed: Cell, pairs: Sequence[Sequence[Cell]]) -> dict[Cell, bool]:
    """The cells that pairs join to the seed, with a colour that changes across each pair."""
    colours, waiting = {seed: True}, [seed]
    for cell in waiting:
        for other in (other for pair in pairs if cell in pair for other in pair if other not in colours):
            colours[other] = not colours[cell]
            waiting.append(other)
    return colours


def colouring(said: Said) -> Findings:
    digit = said.one_digit()[0]
    said.need_digits(said.cells(), (digit,))
    conjugates = _conjugates(said, digit)
    clusters = _clusters(said, digit, conjugates)
    truths = tuple(name for name, pair in conjugates.items() if any(set(pair) <= set(c) for c in clusters))
    colours = [
        Part("colour", cells=tuple(sorted(cell for cell in cluster if cluster[cell] is colour)))
        for cluster in clusters
        for colour in (True, False)
    ]
    cells = tuple(cell for cluster in clusters for cell in cluster)
    yield Shape(
        truths,
        (Part(digits=(digit,)), *colours),
        aliases=(Part("link", (digit,), cells, tuple(name[1:] for name in truths)), Part("target", (digit,))),
        scope=digit_mask(digit),
        right_name=_right_name(said, mask_of(cells), is_multi=len(clusters) > 1),
    )


def _right_name(said: Said, coloured: Mask, *, is_multi: bool) -> str:
    """A wrap, or type 2 of several clusters, removes from its own cells."""
    may_wrap = said.targets & coloured or not said.targets
    if is_multi:
        return said.renamed("Multi Colors", types="12" if may_wrap else "1", simple=False)
    return said.renamed("Simple Colors", multi=False, wrap=may_wrap)


def _clusters(said: Said, digit: int, conjugates: dict[str, tuple[Cell, ...]]) -> list[dict[Cell, bool]]:
    """As they are coloured; or else the whole cluster of each cell that is named."""
    lists = said.lists("colour")
    need(said.cells() and len(lists) % 2 == 0, "too-little")
    clusters = [_cluster(digit, *two, conjugates) for two in zip(lists[::2], lists[1::2], strict=True)]
    for cell in said.cells() if not lists else ():
        if not any(cell in cluster for cluster in clusters):
            clusters.append(coloured(cell, list(conjugates.values())))
            need(len(clusters[-1]) > 1, "uncoloured", digits=(digit,), cells=(cell,))
    return clusters


def _cluster(
    digit: int, first: tuple[Cell, ...], second: tuple[Cell, ...], conjugates: dict[str, tuple[Cell, ...]]
) -> dict[Cell, bool]:
    """Conjugate pairs between the two colours must reach every cell."""
    across = [pair for pair in conjugates.values() if set(pair) & set(first) and set(pair) & set(second)]
    colours = max((coloured(seed, across) for seed in first), key=len)
    wrong = [cell for cell in first if not colours.get(cell)] + [c for c in second if colours.get(c, True)]
    need(not wrong, "uncoloured", digits=(digit,), cells=tuple(wrong))
    return colours


def remote_pairs(said: Said) -> Findings:
    """With only its ends named, it runs through the other cells that hold the same pair."""
    cells = said.cells()
    need(len(cells) > 1, "too-little")
    pair = said.digits()[:2] if len(said.digits()) > 1 else said.grid.digits(cells[0])
    for cell in cells:
        held = said.grid.digits(cell)
        need(len(held) == 2 and set(held) == set(pair), "holds", cells=(cell,), digits=held)
    pool = cells if len(cells) > 3 else [c for c in said.bivalue() if set(said.grid.digits(c)) == set(pair)]
    colours = coloured(cells[0], [two for two in combinations(pool, 2) if said.holding(two)])
    reached, apart = tuple(colours), tuple(cell for cell in cells if cell not in colours)
    need(not apart, "apart", cells=apart)
    for alike in said.lists("colour"):
        need(len({colours[cell] for cell in alike}) == 1, "two-colours", cells=alike)
    aliases = tuple(Part(role, pair, reached) for role in ("end", "link", "path", "colour", "target"))
    parts = (Part(digits=pair), Part(cells=reached))
    yield Shape(cell_truths(reached), parts, (*aliases, said.shared_houses(reached)))
