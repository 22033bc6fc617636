"""Almost locked and almost hidden sets, and what is built of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, combinations, pairwise, permutations

from logic_aic.logic.patterns.said import Findings, Said, cell_truths, each, house_truths, need, once_each
from logic_aic.model.patterns import Part, Shape
from logic_aic.sudoku.cells import Cell, cells_in, mask_of
from logic_aic.sudoku.variants import House

Cells = tuple[Cell, ...]
_MOST_REORDERED = 4
_ALS_NAMES = {2: "ALS-XZ", 3: "ALS-XY-Wing"}


def need_almost_locked(said: Said, cells: Cells) -> None:
    said.need_house(cells)
    held = said.held(cells)
    need(len(held) == len(cells) + 1, "not-almost-locked", cells=cells, digits=held)


def restricted(said: Said, first: Cells, second: Cells) -> tuple[int, ...]:
    """The digits that both have and only one can hold."""
    return tuple(d for d in said.held(first) if said.sees(said.at(first, (d,)), said.at(second, (d,))))


def _as_sets(said: Said, sets: Sequence[Cells]) -> tuple[Part, ...]:
    return tuple(Part("set", cells=cells, holds=said.held(cells)) for cells in sets)


def _about(said: Said, sets: Sequence[Cells]) -> Iterator[Part]:
    for cells in sets:
        yield Part("set", said.held(cells), cells, said.names_holding(cells))


def almost_locked_sets(said: Said) -> Findings:
    """Sets in a row, each joined to the next by a restricted common. Few may be listed in any order."""
    sets = said.lists("set", "", "pivot", "end")
    need(len(sets) > 1, "too-little")
    for cells in sets:
        need_almost_locked(said, cells)
    orders = permutations(sets) if len(sets) <= _MOST_REORDERED else [tuple(sets)]
    once = (order for order in orders if sets.index(order[0]) <= sets.index(order[-1]))
    yield from each(partial(_row_of_sets, said), once)


def _row_of_sets(said: Said, sets: Sequence[Cells]) -> Shape:
    commons = [restricted(said, *two) for two in pairwise(sets)]
    houses: list[str] = []
    for (first, second), digits in zip(pairwise(sets), commons, strict=True):
        need(digits, "no-common", cells=first, others=second)
        for digit in digits:
            houses += said.names_holding(cells_in(said.at(first + second, (digit,))))
    joining = once_each(chain(*commons))
    closing = restricted(said, sets[0], sets[-1]) if len(sets) > 2 else joining[1:]
    cells = once_each(chain(*sets))
    shared = set(said.held(sets[0])) & set(said.held(sets[-1])) - {*commons[0], *commons[-1]}
    is_ring = closing or max(map(len, commons)) > 1
    targets = said.held(cells) if is_ring else tuple(sorted(shared))
    claimed = once_each(claim.digit for claim in said.claims if claim.digit in targets)
    listed = (sets[0], sets[2], sets[1]) if len(sets) == 3 else sets  # the pivot is C
    return Shape(
        cell_truths(cells),
        (
            *_as_sets(said, listed),
            Part("common", joining),
            Part("target", () if is_ring else claimed or targets),
        ),
        aliases=(
            *_about(said, sets),
            Part("common", joining + closing, cells, tuple(houses)),
            Part("link", joining + closing, cells, tuple(houses)),
            Part("target", targets),
            Part("end", cells=sets[0] + sets[-1]),
            Part("pivot", cells=tuple(chain(*sets[1:-1]))),
        ),
        right_name=said.renamed(_ALS_NAMES.get(len(sets), "ALS Chain"), len(sets), doubly_linked=is_ring),
    )


def _hidden_set(said: Said, digits: tuple[int, ...], cells: Cells) -> tuple[str, ...]:
    """The truths of digits that a house confines to one cell more than their number."""
    houses = said.need_house(cells)
    area = mask_of(cells)
    house = min(houses, key=lambda house: (said.places(digits, house.name) & ~area).bit_count())
    said.need_confined(digits, house.name, area)
    need(len(cells) == len(digits) + 1, "not-almost-hidden", cells=cells, digits=digits)
    return house_truths(digits, (house.name,))


def almost_hidden_sets(said: Said) -> Findings:
    sets = [part for part in said.having("hidden set", "set") if part.cells]
    sets = [replace(part, role="hidden set", digits=part.digits or part.holds, holds=()) for part in sets]
    need(len(sets) > 1 and all(part.digits for part in sets), "too-little")
    truths = once_each(name for part in sets for name in _hidden_set(said, part.digits, part.cells))
    digits = once_each(digit for part in sets for digit in part.digits)
    cells = once_each(cell for part in sets for cell in part.cells)
    aliases = [
        Part(role, digits, cells, tuple(name[1:] for name in truths)) for role in ("set", "common", "target")
    ]
    right_name = said.renamed("AHS-XZ" if len(sets) == 2 else "AHS-XY-Wing", len(sets))
    yield Shape(truths, tuple(sets), tuple(aliases), right_name=right_name)


def almost_locked_candidates(said: Said) -> Findings:
    """Two houses cross. One confines the digits to a few more cells; the other has cells of just those."""
    crossing, hidden, naked = said.cells(""), said.cells("hidden set"), said.cells("set")
    digits = said.digits()
    need(crossing and hidden and naked and digits, "too-little")
    said.need_house(crossing + naked)
    foreign = tuple(cell for cell in naked if not set(said.grid.digits(cell)) <= set(digits))
    need(not foreign, "holds", cells=foreign, digits=said.held(foreign))
    for cells in (hidden, naked):
        need(len(cells) == len(digits) - 1, "cell-count", numbers=(len(cells), len(digits) - 1))

    def confined_by(house: House) -> Shape:
        said.need_confined(digits, house.name, mask_of(crossing + hidden))
        sets = (Part("hidden set", cells=hidden), Part("set", cells=naked))
        return Shape(
            house_truths(digits, (house.name,)) + cell_truths(naked),
            (Part(digits=digits), Part(cells=crossing), *sets),
            (Part(houses=said.names_holding(crossing)),),
            right_name=said.renamed("Almost Locked Candidates", len(digits)),
        )

    yield from each(confined_by, said.need_house(crossing + hidden))


def sue_de_coq(said: Said) -> Findings:
    """Cells in two houses, which have room for just as many digits: each once in one house, or in both."""
    cells = said.cells()
    need(len(cells) > 3, "too-little")
    area = mask_of(cells)
    houses = [house for house in said.variant.houses if (house.mask & area).bit_count() >= 18]
    pairs = [
        (a, b) for a, b in combinations(houses, 2) if a.mask & b.mask & area and not area & ~a.mask & ~b.mask
    ]
    need(pairs, "no-two-houses", cells=cells)
    yield from each(partial(_two_houses, said, cells), pairs)


def _two_houses(said: Said, cells: Cells, houses: tuple[House, House]) -> Shape:
    covers: list[str] = []
    for digit in said.held(cells):
        places = said.at(cells, (digit,))
        enough = [house.name for house in houses if not places & ~house.mask][:1]
        covers += house_truths((digit,), enough or [house.name for house in houses])
    need(len(covers) == len(cells), "too-much-room", cells=cells, numbers=(len(covers),))
    first, second = (set(house.cells) for house in houses)
    pieces = [
        tuple(c for c in cells if c in piece) for piece in (first & second, first - second, second - first)
    ]
    sets = [piece for piece in pieces if piece]
    about = Part("pivot", said.held(cells), pieces[0], tuple(house.name for house in houses))
    return Shape(cell_truths(cells), _as_sets(said, sets), (*_about(said, sets), about), covers=tuple(covers))


def blossoms(said: Said) -> Findings:
    """A stem, and petals: almost locked sets that a candidate of the stem would lock."""
    loose = [part for part in said.having("") if part.cells]
    stem = said.cells("pivot") or (loose.pop(0).cells if loose else ())
    need(stem, "too-little")
    said.need_house(stem)
    parts: list[Part] = [Part("pivot", cells=stem)]
    entries: list[Part] = []
    for part in said.parts:
        if part.role == "common":
            entries.append(part)
        elif part.cells and (part.role == "set" or part in loose):
            parts += [_entry(said, stem, entry, part.cells) for entry in entries or [Part()]]
            parts += _as_sets(said, [part.cells])
            entries = []
    need(len(parts) > 1, "too-little")
    petals = [part.cells for part in parts if part.role == "set"]
    cells = once_each(cell for one in (stem, *petals) for cell in one)
    aliases = (
        *_about(said, petals),
        Part("pivot", said.held(stem), stem),
        Part("freedom", number=len(said.held(stem)) - len(stem)),
        Part("common", said.held(stem), stem),
        Part("target", said.held(cells)),
    )
    yield Shape(cell_truths(cells), tuple(parts), aliases)


def _entry(said: Said, stem: Cells, entry: Part, petal: Cells) -> Part:
    need_almost_locked(said, petal)
    source = entry.cells or stem
    linked = restricted(said, source, petal)
    if not entry.digits and len(stem) > 1:
        linked = once_each(digit for cell in stem for digit in restricted(said, (cell,), petal))
    need(linked, "no-common", cells=source, others=petal)
    for digit in entry.digits:
        need(digit in linked, "not-restricted", digits=(digit,), cells=source, others=petal)
    return Part("common", entry.digits or linked, entry.cells)


def aligned_exclusions(said: Said) -> Findings:
    """The named cells, and the small cells or sets that see them all."""
    cells = said.cells("", "base")
    need(1 < len(cells) < 6, "too-little")
    outside = cells_in(said.targets & ~mask_of(cells))
    need(not outside, "foreign-cell", cells=outside)
    for helpers in _excluders(said, cells):
        own = (Part("base", said.held(cells), cells), Part("target", said.held(cells), cells))
        yield Shape(
            cell_truths(cells + helpers),
            (Part(cells=cells),),
            (Part("set", said.held(helpers), helpers), *own),
            scope=mask_of(cells),
            right_name=said.renamed("Aligned Exclusion", len(cells)),
        )


def _excluders(said: Said, cells: Cells) -> Iterator[Cells]:
    """Explainer, which states no result, uses single cells only."""
    peers = [c for c in said.unsolved() if c not in cells and all(said.holding((c, own)) for own in cells)]
    small = tuple(cell for cell in peers if len(said.grid.digits(cell)) <= len(cells))
    yield small
    if said.claims:
        choices = (chosen for size in (2, 3, 4) for chosen in combinations(peers, size))
        sets = (one for one in choices if len(said.held(one)) == len(one) + 1 and said.holding(one))
        yield once_each(chain(small, *sets))
