"""The ways to use guardians, one of which is true. They give uniqueness tests and oddagons their types."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from logic_aic.logic.patterns.covers import proved
from logic_aic.logic.patterns.said import Findings, Said, cell_truths, house_truths, need, once_each
from logic_aic.model.patterns import Part, Shape
from logic_aic.model.steps import Claim
from logic_aic.sudoku.cells import EVERYTHING, Cell, Mask, cells_in, digits_in, mask_of

_MOST_HELPERS = 6


class Guarded(NamedTuple):
    """Cells that cannot all be filled from their own digits."""

    name: str
    cells: tuple[Cell, ...]
    digits: tuple[int, ...]
    shape: Shape  # with the guardians, and what shows that one of them is true


class _Use(NamedTuple):
    types: str  # the numbers that such a test goes by, and H for a hidden rectangle
    scope: Mask = EVERYTHING
    truths: tuple[str, ...] = ()
    parts: tuple[Part, ...] = ()


def uses_of(said: Said, core: Guarded) -> Findings:
    """Those of the type that the name gives come first."""
    need(core.shape.guardians, "no-guardians", cells=core.cells)
    _check_further_parts(said, core)
    aliases = _aliases(said, core)
    wanted = "H" if said.is_called("hidden rectangle") else said.kind.type
    for is_wanted in (True, False) if wanted and said.claims else (True,):
        for use in _uses(said, core):
            types = use.types if said.targets & use.scope or not said.targets else ""
            typed = f"{core.name} type {types[0]}" if types else core.name
            if (wanted in types) == is_wanted:
                yield replace(
                    core.shape,
                    truths=once_each(core.shape.truths + use.truths),
                    parts=core.shape.parts + use.parts,
                    aliases=aliases + _spelled_out(said, use),
                    scope=use.scope,
                    right_name=core.shape.right_name if is_wanted else typed,
                )


def _check_further_parts(said: Said, core: Guarded) -> None:
    """A link lies within the pattern. A cell with no role takes no part if the guardians give the claims."""
    for name in said.links() if not said.is_called("external") else ():
        said.need_confined((int(name[0]),), name[1:], mask_of(core.cells))
    further = tuple(cell for cell in said.cells("") if cell not in core.cells)
    if further and (claims := [claim for claim in said.claims if not claim.stage]):
        need(proved(core.shape, claims, said.grid) != claims, "foreign-cell", cells=further)


def _aliases(said: Said, core: Guarded) -> tuple[Part, ...]:
    guardians = core.shape.guardians
    roof = cells_in(guardians)
    floor = tuple(cell for cell in core.cells if cell not in roof)
    return (
        *core.shape.aliases,
        Part("guardian", digits_in(guardians), roof, number=len(roof)),
        Part("guardian", number=guardians.bit_count()),
        Part("end", core.digits + digits_in(guardians), roof, said.names_holding(roof)),
        Part("base", core.digits, floor, said.names_holding(floor)),
        *(Part("base", number=count) for count in range(len(floor) + 1)),
        Part("target", tuple(claim.digit for claim in said.claims)),
    )


def _spelled_out(said: Said, use: _Use) -> tuple[Part, ...]:
    """Each strong link by its house as well as its cells, and how many there are."""
    truths = [said.variant.truth[name] for name in use.truths]
    links = [
        Part("link", (t.digit,), cells_in(t.mask & said.live), (t.house.name,)) for t in truths if t.house
    ]
    return (*links, Part("link", number=len(links)))


def _uses(said: Said, core: Guarded) -> Iterator[_Use]:
    guardians = core.shape.guardians
    roof = cells_in(guardians)
    if not said.is_called("external"):
        if len(roof) == 1:
            yield _Use("1", mask_of(roof))
        numbers = "25" if len(roof) > 2 or _is_diagonal(said, roof) else "2"
        yield _Use(numbers if len(roof) > len(digits_in(guardians)) == 1 else "", said.removed(guardians))
        yield from _conjugate_pairs(said, core)
        yield from _subsets(said, core, guardians)
        yield from _hidden_subsets(said, core)
        yield from _helpers(said, core)
    if len(core.digits) == 2 and core.shape.deadly and (said.claims or said.is_called("external")):
        yield from _externals(said, core)


def _is_diagonal(said: Said, cells: tuple[Cell, ...]) -> bool:
    return len(cells) == 2 and not any(house[0] in "rc" for house in said.names_holding(cells))


def _conjugate_pairs(said: Said, core: Guarded) -> Iterator[_Use]:
    """Houses that have a digit of the pattern only in its cells."""
    roof, within = cells_in(core.shape.guardians), said.grid.truths_within(mask_of(core.cells, core.digits))
    links = {t.name: t.mask & said.live for t in within if t.house and (t.mask & said.live).bit_count() > 1}
    for name, places in links.items():
        if not places & ~mask_of(roof):
            part = Part("link", (int(name[0]),), houses=(name[1:],))
            yield _Use("4", mask_of(roof), (name, *cell_truths(roof)), (part,))
    if links and said.kind.family != "grave":
        stated = said.links()
        truths = tuple(name for name in links if not stated or name in stated)
        yield _Use("67H" if _is_diagonal(said, roof) else "7H", mask_of(core.cells), truths)


def _subsets(said: Said, core: Guarded, guardians: Mask) -> Iterator[_Use]:
    """The guardians act as one cell of a naked subset."""
    roof = cells_in(guardians)
    for house in said.holding(roof):
        others = [cell for cell in said.unsolved(house.mask) if cell not in roof]
        for size in range(1, len(others)):
            for chosen in combinations(others, size):
                digits = digits_in(guardians | said.at(chosen))
                if len(digits) == size + 1:
                    scope = mask_of(set(others) - set(chosen), digits)
                    part = Part("subset", digits, (*chosen, *roof))
                    yield _Use("3", scope, cell_truths(chosen), (part,))


def _hidden_subsets(said: Said, core: Guarded) -> Iterator[_Use]:
    """Two cells with guardians give the pattern's digits only one place in their house."""
    roof = cells_in(core.shape.guardians)
    for house in said.holding(roof) if len(roof) == 2 == len(core.digits) else ():
        spare = [digit for digit in said.held(said.unsolved(house.mask)) if digit not in core.digits]
        for more in (more for size in range(3) for more in combinations(spare, size)):
            digits = (*core.digits, *more)
            others = [cell for cell in cells_in(said.places(digits, house.name)) if cell not in roof]
            if len(others) == len(digits) - 1 and not said.at(roof, more):
                scope = mask_of(others) & ~mask_of(others, digits)
                part = Part("subset", digits, (*others, *roof))
                yield _Use("3", scope, house_truths(digits, (house.name,)), (part,))


def _helpers(said: Said, core: Guarded) -> Iterator[_Use]:
    """Further cells that the line names, with which the guardians make a wing. The claims must need each."""
    cells = tuple(cell for cell in said.cells("", "subset", "set") if cell not in core.cells)

    def removed_with(helpers: Iterable[Cell]) -> list[Claim]:
        shape = replace(core.shape, truths=core.shape.truths + cell_truths(helpers))
        return proved(shape, said.claims, said.grid)

    is_few = 0 < len(cells) <= _MOST_HELPERS
    if is_few and all(removed_with(set(cells) - {cell}) != removed_with(cells) for cell in cells):
        digits = digits_in(core.shape.guardians | said.at(cells))
        yield _Use("", truths=cell_truths(cells), parts=(Part("subset", digits, cells),))


def _externals(said: Said, core: Guarded) -> Iterator[_Use]:
    """The houses of one kind must have one of the two digits outside the pattern."""
    is_named = said.is_called("external")
    stated = said.links() if is_named else ()
    need(len({name[1:] for name in stated}) < 2, "too-little")  # with more, any claim would follow
    links = [Part("link", (int(name[0]),), houses=(name[1:],)) for name in stated]
    for kind in range(3):
        houses = once_each(said.variant.houses_of[cell][kind].name for cell in core.cells)
        truths = house_truths(core.digits, houses) + stated
        outside = sum(said.places(core.digits, house) for house in houses) & ~mask_of(core.cells)
        told = (Part("guardian", digits_in(outside), cells_in(outside)), *links)
        types = "3" if stated else "124" if len(cells_in(outside)) == 1 else "24"
        yield _Use(types * is_named, truths=truths, parts=told)
        for use in _subsets(said, core, outside) if outside else ():
            yield _Use(use.types * is_named, truths=truths + use.truths, parts=told + use.parts)
        for pair in _pincers(said, core, outside) if said.is_called("xy wing") else ():
            yield _Use("", truths=truths + cell_truths(pair), parts=(*told, Part("subset", cells=pair)))


def _pincers(said: Said, core: Guarded, outside: Mask) -> Iterator[tuple[Cell, Cell]]:
    near = [cell for cell in said.bivalue() if cell not in core.cells and said.at((cell,), core.digits)]
    for pair in combinations(near, 2):
        seen = [said.removed(said.at((cell,), core.digits)) for cell in pair]
        if not outside & ~seen[0] & ~seen[1] and len(said.held(pair)) <= 3:
            yield pair
