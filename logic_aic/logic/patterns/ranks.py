"""Patterns that are stated as truths and covers, and fireworks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from logic_aic.logic.deadly import guardians_of, is_deadly
from logic_aic.logic.patterns.covers import follow_by
from logic_aic.logic.patterns.said import Findings, Said, cell_truths, house_truths, need, once_each
from logic_aic.logic.patterns.uniqueness import doubt
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.patterns import Part, Role, Shape
from logic_aic.model.steps import Claim
from logic_aic.sudoku.cells import (
    Cell,
    Mask,
    cell_at,
    cells_in,
    column_of,
    digit_mask,
    digits_in,
    mask_of,
    row_of,
    union,
)


def _units(said: Said, *roles: Role) -> tuple[str, ...]:
    """A solved cell within a block of cells does not count."""
    names: list[str] = []
    for part in said.having(*roles):
        cells = said.unsolved(mask_of(part.cells)) if len(part.cells) > 1 else part.cells
        names += [
            *cell_truths(cells),
            *house_truths(part.digits, [house for house in part.houses if house[1:]]),
        ]
    return once_each(names)


def _union(said: Said, units: Sequence[str]) -> Mask:
    return union(said.variant.truth[name].mask for name in units) & said.live


def _deadly(said: Said) -> tuple[Mask, ...]:
    """The parts run on until they make a deadly pattern, and then another starts."""
    patterns, growing = [], 0
    for part in said.having("deadly"):
        growing |= mask_of(part.cells, part.digits)
        if is_deadly(growing, said.variant):
            patterns.append(growing)
            growing = 0
    need(not growing, "not-deadly", cells=cells_in(growing), digits=digits_in(growing))
    need(not patterns or solutions_of(said.origin).is_unique, "several-solutions")
    return tuple(patterns)


def stated_sets(said: Said) -> Findings:
    """The claims must follow from these truths and these covers, and from no other exclusion."""
    truths, patterns = _units(said, "base", ""), _deadly(said)
    need(truths or patterns, "too-little")
    guardians = union(guardians_of(pattern, said.grid) for pattern in patterns)
    body = _union(said, truths) | guardians
    covers = _units(said, "cover") or _fewest_houses(said, body, len(truths))
    for cover in covers:
        unit = said.variant.truth[cover]
        why = "idle-cover" if unit.house else "idle-cell"
        need(
            body & unit.mask, why, digits=digits_in(unit.mask), houses=(cover[1:],), cells=cells_in(unit.mask)
        )
    bare = body & ~_union(said, covers)
    digit = digits_in(bare)[:1]
    need(not bare, "uncovered", digits=digit, cells=cells_in(bare & mask_of(range(81), digit)))
    count = len(truths) + len(patterns)
    stated = [replace(part, number=None, holds=()) for part in said.having("base", "", "cover", "deadly")]
    counts = (
        Part("base", number=len(truths)),
        Part("cover", number=len(covers)),
        Part("rank", number=len(covers) - count),
    )
    yield Shape(
        truths,
        (*(part for part in stated if part.cells or (part.digits and part.houses)), *counts),
        (Part(digits=digits_in(body)), Part("cover", number=len(covers) - _spare(said, covers, body))),
        covers=covers,
        guardians=guardians,
        deadly=patterns,
        omission=doubt(said, patterns),
    )


def follow_by_covers(said: Said, shape: Shape, claims: Sequence[Claim]) -> bool:
    """With all exclusions, enough truths would solve the puzzle. So only the covers count."""
    return follow_by(shape.covers, shape, claims, said.grid) or all(
        any(follow_by(covers, shape, [claim], said.grid) for covers in _recovered(said, shape, claim))
        for claim in claims
    )


def _recovered(said: Said, shape: Shape, claim: Claim) -> Iterator[tuple[str, ...]]:
    """The covers; and then with the claim's digit in as few other houses, which YZF does not list."""
    yield shape.covers
    others = tuple(cover for cover in shape.covers if cover[0] != str(claim.digit))
    places = _union(said, shape.truths) & digit_mask(claim.digit) & ~_union(said, others)
    room = min(len(shape.covers) - len(others), 6) - 1
    for house in (
        said.variant.houses_of[claim.cells[0]] if room >= 0 and not said.is_called("set logic") else ()
    ):
        if (rest := _covering(said, places & ~house.mask, room)) is not None:
            yield others + house_truths((claim.digit,), (house.name, *rest))


def _spare(said: Said, covers: Sequence[str], body: Mask) -> int:
    """YZF lists two sets of covers for a digit that `can be permutated`, and counts one."""
    return sum(
        sum(cover[0] == str(digit) for cover in covers) - len(_fewest(said, body & digit_mask(digit)))
        for digit in said.digits("")
    )


def _fewest(said: Said, places: Mask) -> tuple[str, ...]:
    """Houses that hold them all; none if more than six are needed."""
    return next((found for room in range(1, 7) if (found := _covering(said, places, room))), ())


def _fewest_houses(said: Said, body: Mask, count: int) -> tuple[str, ...]:
    """With no covers stated, there must be as few as truths."""
    covers: list[str] = []
    for digit in digits_in(body):
        fewest = _fewest(said, body & digit_mask(digit))
        need(fewest, "too-little")
        covers += house_truths((digit,), fewest)
    need(len(covers) <= count, "too-little")
    return tuple(covers)


def _covering(said: Said, places: Mask, room: int) -> tuple[str, ...] | None:
    if not places or not room:
        return None if places else ()
    for house in said.variant.houses_of[cells_in(places)[0]]:
        if (rest := _covering(said, places & ~house.mask, room - 1)) is not None:
            return (house.name, *rest)
    return None


def fireworks(said: Said) -> Findings:
    """Digits that a row and a column have only in the box where they cross, and in one more cell each."""
    truths: list[str] = []
    parts: list[Part] = []
    aliases: list[Part] = []
    for digits, crossing in _crossings(said):
        row, column, box = said.variant.houses_of[crossing][:3]
        for line in (row, column):
            outside = cells_in(said.places(digits, line.name) & ~box.mask)
            need(len(outside) < 2, "not-firework", digits=digits, houses=(line.name,), others=outside)
            aliases.append(Part("end", digits, outside, (line.name,)))
        truths += house_truths(digits, (row.name, column.name))
        parts += [Part(digits=digits), Part(cells=(crossing,)), Part(houses=(box.name,))]
        aliases.append(Part("pivot", digits, (crossing,)))
    need(truths, "too-little")
    shape = Shape(tuple(truths), tuple(parts), tuple(aliases))
    yield shape
    pair = said.digits() if said.is_called("dual") else ()
    for box in said.variant.boxes if pair and said.is_called("empty rectangle") else ():
        yield replace(shape, truths=shape.truths + house_truths(pair, (box.name,)))
    for cell in said.bivalue() if said.is_called("s wing", "w wing") else ():
        if set(said.grid.digits(cell)) == set(pair):
            yield replace(shape, truths=shape.truths + cell_truths((cell,)))


def _crossings(said: Said) -> Iterator[tuple[tuple[int, ...], Cell]]:
    lists = [part.digits for part in said.parts if part.digits]
    places = said.lists("", "pivot")
    if len(lists) == 1 and not said.cells("pivot"):
        places = [said.cells()] if places else []
    for digits, cells in zip(lists, places, strict=False):
        corners = [
            cell_at(row_of(a), column_of(b)) for two in combinations(cells, 2) for a, b in (two, two[::-1])
        ]
        yield digits, max(cells, key=corners.count)
