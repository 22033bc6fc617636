"""Patterns that are short chains: Skyscrapers, kites, empty rectangles, and M-, S-, L- and H-Wings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, combinations, islice, pairwise
from typing import NamedTuple, TypeAlias

from logic_aic.logic.patterns.said import Findings, Said, need, once_each
from logic_aic.model.patterns import Flaw, Part, Shape
from logic_aic.sudoku.cells import EVERYTHING, Cell, Mask, cells_in, digits_in, mask_of, members
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth

_MOST_PATHS = 4_000
_MOST_LINKS = 8
# By where its three strong links lie: in a cell (V), or in a house (L).
_WINGS = {"VLL": "M", "LLV": "M", "LVL": "S", "LLL": "L", "VVL": "H", "LVV": "H", "VLV": "W", "VVV": "XY"}


class Strong(NamedTuple):
    """A truth in two halves, each a candidate or a group."""

    truth: Truth
    left: Mask
    right: Mask

    @property
    def is_grouped(self) -> bool:
        return (self.left | self.right).bit_count() > 2


Path: TypeAlias = tuple[Strong, ...]


@lru_cache(maxsize=32)
def house_links(grid: Grid, digit: int) -> tuple[Strong, ...]:
    links, houses = [], grid.variant.houses
    for house in houses:
        truth = grid.variant.truth[f"{digit}{house.name}"]
        live = truth.mask & grid.live
        halves = {live & other.mask for other in houses} - {0, live} if 1 < live.bit_count() < 7 else set()
        for half in sorted(halves):
            if any(not live & ~half & ~other for other in halves):
                links += [Strong(truth, half, live ^ half), Strong(truth, live ^ half, half)]
    return once_each(links)


def _paths(
    said: Said, choices: Sequence[Sequence[Strong]], path: Path = (), used: Mask = 0
) -> Iterator[Path]:
    """One link from each list of choices, each joined to the next by a weak link."""
    if len(path) == len(choices):
        yield path
        return
    seen = said.removed(path[-1].right) if path else EVERYTHING
    for link in choices[len(path)]:
        if not link.left & (~seen | used) and all(link.truth is not old.truth for old in path):
            yield from _paths(said, choices, (*path, link), used | link.left | link.right)


def _room(said: Said, truth: Truth, half: Mask) -> Mask:
    """The cells of a half. Those of a group that lack the digit are harmless."""
    cells = cells_in(half)
    others = [house for house in said.holding(cells) if house is not truth.house]
    return others[0].mask & truth.mask if len(cells) > 1 and others else half


def _cells_of(said: Said, link: Strong) -> Mask:
    return mask_of(cells_in(_room(said, link.truth, link.left) | _room(said, link.truth, link.right)))


def _fitting(said: Said, choices: Sequence[Sequence[Strong]]) -> Iterator[Path]:
    """The paths that pass through every cell that the description names."""
    stated = mask_of(said.cells())
    areas = {link: _cells_of(said, link) for link in {link for links in choices for link in links}}
    for path in islice(_paths(said, choices), _MOST_PATHS):
        left = stated
        for link in path:
            left &= ~areas[link]
        if not left or said.is_called("dual"):
            yield path


def turbots(said: Said) -> Findings:
    order = said.cells("path") and [cell for part in said.having("path") for cell in part.cells]
    count = said.kind.size or max(2, len(order) // 2)
    need(not order or len(order) == 2 * count, "cell-count", numbers=(len(order), 2 * count))
    need(count <= (_MOST_LINKS if order else 3), "too-little")
    for digit in said.one_digit():
        links = house_links(said.grid, digit)
        choices = [
            [link for link in links if not order or _joins(said, link, order[2 * at], order[2 * at + 1])]
            for at in range(count)
        ]
        shapes = [_turbot(said, digit, path) for path in _fitting(said, choices)]
        yield from _duals(shapes) if said.is_called("dual") else shapes
        yield from _broken_links(said, digit, order)


def _joins(said: Said, link: Strong, first: Cell, second: Cell) -> bool:
    left, right = (cells_in(_room(said, link.truth, half)) for half in (link.left, link.right))
    return first in left and second in right


def _broken_links(said: Said, digit: int, order: Sequence[Cell]) -> Iterator[Flaw]:
    """The likeliest reasons why named cells or houses make no such chain."""
    cells, area = said.cells(), mask_of(said.cells())
    if lacking := tuple(cell for cell in cells if not said.at((cell,), (digit,))):
        yield Flaw("lacks", (digit,), lacking)
    pairs = zip(order[::2], order[1::2], strict=True) if order else combinations(cells, 2)
    ends = next((part.cells for part in said.parts if len(part.cells) == 2), ())
    for pair in pairs:
        strays = {house: said.places((digit,), house) & ~area for house in said.names_holding(pair)}
        if strays and all(strays.values()) and (order or len(cells) != 4 or set(pair) & set(ends or cells)):
            house, stray = next(iter(strays.items()))
            yield Flaw("stray", (digit,), houses=(house,), others=cells_in(stray))
    for house in said.houses():
        if not any(link.truth.name[1:] == house for link in house_links(said.grid, digit)):
            yield Flaw("no-strong-link", (digit,), cells_in(said.places((digit,), house)), (house,))


def _turbot(said: Said, digit: int, path: Path) -> Shape:
    shape, name = _chain(said, path), _turbot_name(path)
    box = next((link for link in path if link.truth.name[1] == "b"), None)
    parts, aliases = (Part(digits=(digit,)), *shape.parts[1:]), shape.aliases
    if len(path) > 3:
        parts, aliases = (*said.having("path"), parts[0]), (*parts[1:], *aliases)
    if box:
        arms = (said.names_holding(cells_in(half)) for half in (box.left, box.right))
        aliases += tuple(Part(houses=houses) for houses in arms)
    if box and len(path) == 2 and (name == "Empty Rectangle" or said.is_called("empty rectangle")):
        line = path[path[0] is box]
        own = Part(houses=(box.truth.name[1:],)), Part("link", cells=cells_in(line.left | line.right))
        parts = (parts[0], *own)
    return replace(shape, parts=parts, aliases=aliases, right_name=_right_name(said, path))


def _turbot_name(path: Path) -> str:
    kinds = {link.truth.name[1] for link in path}
    if kinds <= {"r", "c"}:
        return f"{len(path)}-String Kite" if len(kinds) == 2 else "Skyscraper"
    is_grouped = any(link.truth.name[1] == "b" and link.is_grouped for link in path)
    return "Empty Rectangle" if is_grouped else "Turbot Fish"


def _right_name(said: Said, path: Path) -> str:
    name, codes = _turbot_name(path), _codes(path)
    if said.code and said.code not in codes:
        return f"{name} {min(codes, key=lambda code: len(code) != len(said.code))}"
    return said.renamed(
        name,
        skyscraper=name == "Skyscraper",
        kite=name.endswith("Kite"),
        empty_rectangle=any(link.truth.name[1] == "b" for link in path),
        grouped=any(link.is_grouped for link in path),
        ring=_is_loop(said, path),
    )


def _codes(path: Path) -> list[str]:
    """Explainer's codes. The first counts the grouped links, and then gives each link's house, from either
    end: 0 for a box, 1 for the kind of line that comes first, 2 for the other. The last flags each group.
    """
    groups, codes = sorted(int(link.is_grouped) for link in path), []
    for links in (path, path[::-1]):
        kinds = [link.truth.name[1] for link in links]
        order = once_each(("b", *kinds))
        codes.append(str(sum(groups)) + "".join(str(order.index(kind)) for kind in kinds))
    return [*sorted(codes), "".join(map(str, groups))]


def _is_loop(said: Said, path: Path) -> bool:
    return said.sees(path[-1].right, path[0].left)


def _chain(said: Said, path: Path) -> Shape:
    first, last = path[0], path[-1]
    joints = [before.right | after.left for before, after in pairwise(path)]
    is_loop = _is_loop(said, path)
    tips = first.left | last.right
    closed = [*joints, tips] if is_loop else joints
    covers = once_each(house for joint in closed for house in said.names_holding(cells_in(joint)))
    ends = _room(said, first.truth, first.left) | _room(said, last.truth, last.right)
    cells = once_each(cell for link in path for cell in cells_in(_cells_of(said, link)))
    inner = once_each(chain(*map(cells_in, joints)))
    digits = once_each(digit for link in path for digit in digits_in(link.left | link.right))
    bases = tuple(link.truth.house.name for link in path if link.truth.house)
    through_ends = tuple(house.name for cell in cells_in(ends) for house in said.variant.houses_of[cell])
    is_ring = is_loop and (said.is_called("x loop") or len(digits) > 1)
    return Shape(
        tuple(link.truth.name for link in path),
        (Part(digits=digits), Part("end", cells=cells_in(tips)), Part("link", cells=inner)),
        aliases=(
            Part("end", digits, cells_in(ends)),
            Part("link", digits, cells, bases + covers, number=len(path)),
            Part("base", digits, inner, bases + covers),
            Part("cover", digits, houses=covers + through_ends),
            Part("path", cells=cells),
            Part("target", digits if is_ring else digits_in(tips)),
            Part("pivot", cells=inner),
        ),
        scope=EVERYTHING if is_ring else said.removed(tips),
    )


def _duals(shapes: Sequence[Shape]) -> Iterator[Shape]:
    """Two that share a strong link, or the cells that connect them."""
    for first, second in combinations([shape for shape in shapes if not shape.right_name][:60], 2):
        truths = once_each(first.truths + second.truths)
        if len(truths) == 3 or (len(truths) == 4 and set(first.parts[2].cells) == set(second.parts[2].cells)):
            parts = once_each(first.parts + second.parts)
            yield Shape(truths, parts, first.aliases + second.aliases, scope=first.scope | second.scope)


def short_chains(said: Said) -> Findings:
    """Three strong links, each of which touches a cell or lies in a house that is named."""
    area = said.at(said.cells())
    digits = once_each((*digits_in(area), *said.digits()))
    links = [
        link
        for digit in digits
        for link in house_links(said.grid, digit)
        if link.truth.mask & area or link.truth.name[1:] in said.houses()
    ]
    for cell in set(said.bivalue()).intersection(said.cells()):
        first, second = (1 << member for member in members(said.at((cell,))))
        links += [Strong(said.variant.truths[cell], *pair) for pair in ((first, second), (second, first))]
    for path in _fitting(said, [links] * 3):
        letter = _WINGS["".join("L" if link.truth.house else "V" for link in path)]
        fits = said.is_called(f"{letter.lower()} wing") and (
            _is_loop(said, path) or not said.is_called("ring")
        )
        yield replace(_chain(said, path), right_name="" if fits else f"{letter}-Wing")


def cycles(said: Said) -> Findings:
    """Explainer lists only a cycle's cells. Its links are guessed, for the next line of a log to hold."""
    cells = said.cells()
    need(len(cells) > 3, "too-little")
    within = said.grid.truths_within(mask_of(cells))
    truths = (truth for truth in within if (truth.mask & said.live).bit_count() == 2)
    yield Shape(tuple(truth.name for truth in truths), (Part(cells=cells),), omission=Flaw("no-links"))
