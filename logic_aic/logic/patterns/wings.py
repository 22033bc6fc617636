"""Wings: bent sets of any size, W-Wings with cells or sets for ends, XYZ-Rings and ERI pairs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, product

from logic_aic.logic.patterns.said import Findings, Said, cell_truths, each, house_truths, need
from logic_aic.logic.patterns.sets import need_almost_locked, restricted
from logic_aic.model.patterns import Flaw, Part, Shape
from logic_aic.sudoku.cells import Cell, Mask, cells_in, digits_in, mask_of, union

_LETTERS = "RSTUVWXYZ"


def wings(said: Said) -> Findings:
    """As many digits as cells, of which one at most can occur twice."""
    cells = said.cells()
    need(cells, "too-little")
    if len(cells) >= 3:
        yield _wing(said, cells)
        return
    others = [cell for cell in said.unsolved() if cell not in cells and len(said.grid.digits(cell)) <= 3]
    choices = ((*cells, *more) for more in combinations(others, 3 - len(cells)))
    found = each(partial(_wing, said), (three for three in choices if len(said.held(three)) == 3))
    yield from (shape for shape in found if isinstance(shape, Shape))


def _wing(said: Said, cells: tuple[Cell, ...]) -> Shape:
    digits = said.held(cells)
    need(len(digits) == len(cells), "too-many-digits", cells=cells, digits=digits)
    hubs = tuple(cell for cell in cells if all(said.holding((cell, other)) for other in cells))
    need(hubs or len(cells) > 3, "no-pivot", cells=cells)
    loose = tuple(digit for digit in digits if not _sees_itself(said, cells_in(said.at(cells, (digit,)))))
    need(len(loose) < 2, "unrestricted", digits=loose, cells=cells)
    is_bent_triple = len(cells) == 3 and len(hubs) == 1
    ends = tuple(cell for cell in cells if cell not in hubs) if is_bent_triple else cells
    pivots = Part("pivot", cells=hubs or cells)
    return Shape(
        cell_truths(cells),
        (
            Part(digits=digits),
            *((pivots, Part("end", cells=ends)) if is_bent_triple else (Part(cells=cells),)),
        ),
        aliases=(
            replace(pivots, digits=digits),
            Part("end", digits, ends),
            Part("set", digits, cells),
            Part("path", cells=cells),
            Part("target", loose or digits),
            Part("common", tuple(digit for digit in digits if digit not in loose)),
            said.shared_houses(cells),
        ),
        right_name=_right_name(said, cells, is_doubly_linked=not loose),
    )


def _right_name(said: Said, cells: tuple[Cell, ...], *, is_doubly_linked: bool) -> str:
    """Explainer lists a set, then one more cell. Its code has the number of links between them, the most
    candidates in a cell of the set, and all the candidates of the set.
    """
    name = "XY-Wing" if said.at(cells).bit_count() == 6 else f"{_LETTERS[-len(cells) :]}-Wing"
    counts = [len(said.grid.digits(cell)) for cell in cells[:-1]]
    code = f"{1 + is_doubly_linked}{max(counts)}{sum(counts)}"
    if said.code not in ("", code):
        return f"{name} {code}"
    return "" if said.is_called(name.lower().replace("-", " "), "xyz ring") else name


def _sees_itself(said: Said, cells: Sequence[Cell]) -> bool:
    return all(said.holding(two) for two in combinations(cells, 2))


def w_wings(said: Said) -> Findings:
    """Two cells or sets, and a house in which each place for a digit sees that digit in one of them."""
    sets = said.lists("set") or (said.lists("", "end") if said.is_called("als w wing") else [])
    cells = said.cells("end") or said.cells("")
    need(len(sets) == 2 or (not sets and len(cells) > 1), "too-little")
    if sets:
        yield from _between(said, *sets)
        return
    for first, second in combinations(cells[:8], 2):
        if _are_twins(said, first, second):
            yield from _between(said, (first,), (second,))
        else:
            yield Flaw("not-twins", cells=(first, second))


def _are_twins(said: Said, first: Cell, second: Cell) -> bool:
    return said.grid.digits(first) == said.grid.digits(second) and len(said.grid.digits(first)) == 2


def _between(said: Said, first: tuple[Cell, ...], second: tuple[Cell, ...]) -> Findings:
    need_almost_locked(said, first)
    need_almost_locked(said, second)
    shared = [digit for digit in said.held(first) if digit in said.held(second)]
    bridges, wanted = list(_bridges(said, first, second, shared)), said.links()
    if len(wanted) > 1 and set(wanted) <= set(bridges):
        yield _w_wing(said, first, second, shared, wanted)
    yield from (_w_wing(said, first, second, shared, (bridge,)) for bridge in bridges)
    yield from _no_bridge(said, first, second, shared)


def _reach(said: Said, first: Sequence[Cell], second: Sequence[Cell], digit: int) -> tuple[Mask, Mask]:
    return said.removed(said.at(first, (digit,))), said.removed(said.at(second, (digit,)))


def _bridges(
    said: Said, first: Sequence[Cell], second: Sequence[Cell], shared: Sequence[int]
) -> Iterator[str]:
    for digit, house in product(shared, said.variant.houses):
        places, (one, other) = said.places((digit,), house.name), _reach(said, first, second, digit)
        if places & one and places & other and not places & ~one & ~other:
            yield f"{digit}{house.name}"


def _no_bridge(
    said: Said, first: Sequence[Cell], second: Sequence[Cell], shared: Sequence[int]
) -> Iterator[Flaw]:
    removed = {claim.digit for claim in said.claims}
    digits = said.digits("link") or [digit for digit in shared if digit not in removed] or shared
    if foreign := tuple(digit for digit in digits if digit not in shared):
        yield Flaw("not-shared", foreign, (*first, *second))
    for digit, house in product(digits, said.houses("link") or said.names_holding(said.cells("link"))):
        one, other = _reach(said, first, second, digit)
        if stray := said.places((digit,), house) & ~one & ~other:
            yield Flaw("blind", (digit,), (*first, *second), (house,), cells_in(stray))


def _w_wing(
    said: Said,
    first: tuple[Cell, ...],
    second: tuple[Cell, ...],
    shared: Sequence[int],
    bridges: tuple[str, ...],
) -> Shape:
    cells, linking = first + second, {int(bridge[0]) for bridge in bridges}
    links, rooms = [], []
    for bridge in bridges:
        digit, house = int(bridge[0]), bridge[1:]
        places = said.places((digit,), house)
        links.append(Part("link", (digit,), cells_in(places)))
        seen = said.variant.excluded_by_each(said.at(first, (digit,)))
        seen |= said.variant.excluded_by_each(said.at(second, (digit,)))
        group = seen & said.variant.truth[bridge].mask if places.bit_count() > 2 else 0
        rooms.append(Part("link", (digit,), cells_in(places | group), (house,)))
    ends = [Part("set", cells=end, holds=said.held(end)) for end in (first, second)]
    is_plain = len(cells) == 2
    targets = tuple(digit for digit in shared if digit not in linking)
    commons = restricted(said, first, second)
    is_ring = commons or len(bridges) > 1
    return Shape(
        cell_truths(cells) + bridges,
        (*((Part(digits=(*targets, *linking)), Part("end", cells=cells)) if is_plain else ends), *links),
        aliases=(
            *rooms,
            *(Part(role, said.held(cells), cells) for role in ("end", "set")),
            Part("target", said.held(cells) if is_ring else targets),
            Part("common", (*commons, *linking)),
        ),
        right_name=said.renamed("W-Wing", ring=is_ring),
    )


def xyz_rings(said: Said) -> Findings:
    """An XYZ-Wing, and a house in which each place for its Z sees one of its cells."""
    cells = said.cells("", "pivot", "end")
    need(len(cells) == 3, "cell-count", numbers=(len(cells), 3))
    wing = _wing(said, cells)
    digit = next(part for part in wing.aliases if part.role == "target").digits[0]
    seen = union(said.removed(said.at((cell,), (digit,))) for cell in cells)
    for house in said.houses("link") or [house.name for house in said.variant.houses]:
        places = said.places((digit,), house)
        if places & ~seen:
            yield Flaw("blind", (digit,), cells, (house,), cells_in(places & ~seen))
        elif places and not places & mask_of(cells):
            link = Part("link", (digit,), houses=(house,))
            aliases = (*wing.aliases, replace(link, cells=cells_in(places)))
            yield Shape((*wing.truths, f"{digit}{house}"), (*wing.parts, link), aliases)


def eri_pairs(said: Said) -> Findings:
    """Two cells with the same pair, and a box in which each place for either digit sees one of them."""
    cells = said.cells("end") or said.cells("")[:2]
    need(len(cells) == 2, "too-little")
    pair = said.held(cells)
    need(_are_twins(said, *cells), "not-twins", cells=cells)
    seen = union(house.mask for cell in cells for house in said.variant.houses_of[cell])
    named = said.houses() or said.names_holding(said.cells("link"))
    for box in named or [box.name for box in said.variant.boxes]:
        places = said.places(pair, box)
        if places & ~seen:
            yield Flaw("blind", digits_in(places & ~seen), cells, (box,), cells_in(places & ~seen))
        elif len(digits_in(places)) == 2 and not places & mask_of(cells):
            room = Part("link", pair, cells_in(seen & said.area((box,))), (box,))
            parts = (Part(digits=pair), Part("end", cells=cells), Part("link", houses=(box,)))
            yield Shape(cell_truths(cells) + house_truths(pair, (box,)), parts, (room,))
