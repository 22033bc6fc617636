"""Fish of every size and kind: one digit, base houses, as many cover houses, and perhaps fins."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple, TypeAlias

from logic_aic.logic.patterns.basics import kind_in_name
from logic_aic.logic.patterns.said import Findings, Said, each, house_truths, need, once_each
from logic_aic.model.patterns import Flaw, Part, Shape
from logic_aic.sudoku.cells import Cell, Mask, cells_in, digit_mask, mask_of

Houses: TypeAlias = tuple[str, ...]
_NAMES = {2: "X-Wing", 3: "Swordfish", 4: "Jellyfish", 5: "Squirmbag", 6: "Whale", 7: "Leviathan"}


class _Layout(NamedTuple):
    bases: Houses
    covers: tuple[Houses, ...]  # a Siamese fish has two lists


def fish(said: Said) -> Findings:
    for digit in said.one_digit():
        yield from each(partial(_fish, said, digit), _layouts(said, digit))


def _layouts(said: Said, digit: int) -> Iterator[_Layout]:
    bases, covers, loose = said.houses("base"), tuple(said.house_lists("cover")), _loose_lists(said)
    if covers and not said.is_called("siamese"):
        covers = (said.houses("cover"),)
    if bases:
        yield from _completed(said, digit, bases, covers or tuple(loose))
    elif covers:
        yield from (_Layout(houses, covers) for houses in loose)
    elif loose:
        for first, *rest in (loose, loose[::-1]):
            yield from _completed(said, digit, first, tuple(rest))
        if len(loose) == 1:  # `X-Wing in columns 2 and 8` may name the covers
            yield from _with_bases(said, digit, loose[0])


def _loose_lists(said: Said) -> list[Houses]:
    """Lists of houses with no role; or, with no house named, the lines through the cells."""
    if not said.houses():
        return _lines_through(said, said.cells("", "base"))
    lists = said.house_lists("")
    if len(lists) > 2 or {house[0] for house in said.houses("")} in ({"r"}, {"c"}):
        return [lines for kind in "rc" if (lines := tuple(h for h in said.houses("") if h[0] == kind))]
    return lists


def _lines_through(said: Said, cells: Sequence[Cell]) -> list[Houses]:
    lines = [once_each(said.variant.houses_of[cell][axis].name for cell in sorted(cells)) for axis in (0, 1)]
    return lines if cells else []


def _completed(said: Said, digit: int, bases: Houses, covers: tuple[Houses, ...]) -> Iterator[_Layout]:
    """With no covers, or with lines through fins among them, each choice of as many lines as bases."""
    stated = (*(house for part in said.having("base") for house in part.houses), kind_in_name(said))[0]
    if not bases[0].startswith(stated[:1]):
        return
    if covers and (said.houses() or len(covers[0]) <= len(bases)):
        yield _Layout(bases, covers)
        return
    body = sum({said.places((digit,), base) for base in bases}) & ~mask_of(said.cells("fin"))
    rows, columns = _lines_through(said, cells_in(body & said.live)) or ((), ())
    across = covers[0] if covers else rows if bases[0][0] == "c" else columns
    chosen = combinations(across, min(len(bases), len(across)))
    yield from (_Layout(bases, (lines,)) for lines in chosen)


def _with_bases(said: Said, digit: int, covers: Houses) -> Iterator[_Layout]:
    area = said.area(covers)
    across = (house.name for house in said.variant.houses if house.name[0] == "rc"[covers[0][0] == "r"])
    places = {name: said.places((digit,), name) for name in across}
    inside = [name for name, own in places.items() if own.bit_count() > 1 and not own & ~area]
    if len(inside) == len(covers):
        yield _Layout(tuple(inside), (covers,))


def _fish(said: Said, digit: int, layout: _Layout) -> Shape:
    bases, lists = layout
    body = twice = 0
    for base in bases:
        places = said.places((digit,), base)
        need(places and not places & said.origin.solved(), "placed", digits=(digit,), houses=(base,))
        twice |= body & places
        body |= places
    outside = 0
    for covers in lists:
        _check_covers(said, digit, bases, covers, body)
        outside |= body & ~said.area(covers)
    omission = _check_fins(said, digit, bases, outside, twice)
    fins = outside | twice
    everywhere = once_each(cover for covers in lists for cover in covers)
    area = said.area(everywhere)
    crossings = area & said.area(bases)
    parts = (
        Part(digits=(digit,)),
        Part("base", houses=bases),
        *(Part("cover", houses=covers) for covers in lists),
        Part("fin", cells=cells_in(fins)),
    )
    aliases = (
        Part("base", (digit,), cells_in(crossings | body), bases, number=len(bases)),
        Part("cover", (digit,), houses=everywhere, number=len(lists[0])),
        Part("fin", (digit,), cells_in(fins), said.names_holding(cells_in(fins))),
    )
    return Shape(
        house_truths((digit,), bases),
        parts,
        aliases,
        covers=house_truths((digit,), everywhere),
        fins=fins,
        scope=area & digit_mask(digit),
        right_name=_right_name(said, digit, layout, fins),
        omission=omission,
    )


def _check_covers(said: Said, digit: int, bases: Houses, covers: Houses, body: Mask) -> None:
    """A cover beyond the number of bases stands for fins, as in `r14\\c28b3`. It must be needed."""
    need(len(bases) <= len(covers) <= len(bases) + 2, "unequal", numbers=(len(bases), len(covers)))
    for cover in covers:
        need(cover not in bases, "base-is-cover", houses=(cover,))
        need(body & said.area((cover,)), "idle-cover", digits=(digit,), houses=(cover,))
    for cover in covers if len(covers) > len(bases) else ():
        alone = body & said.area((cover,)) & ~said.area(set(covers) - {cover})
        need(alone, "spare-cover", digits=(digit,), houses=(cover,))


def _check_fins(said: Said, digit: int, bases: Houses, outside: Mask, twice: Mask) -> Flaw | None:
    """Fins that are listed must be all of them. A part with no cells says that the line should list them."""
    stated, is_finned = said.cells("fin"), said.is_called("finned", "sashimi", "siamese")
    need(not stated or said.at(stated, (digit,)), "lacks", cells=stated, digits=(digit,))
    if is_finned and not stated:
        is_owed = outside and any(part == Part("fin") for part in said.parts)
        return Flaw("unlisted-fin", (digit,), others=cells_in(outside)) if is_owed else None
    for base in bases:
        stray = cells_in(said.places((digit,), base) & outside & ~mask_of(stated))
        need(not stray, "fin", digits=(digit,), houses=(base,), others=stray)
    unlisted = cells_in(twice & ~mask_of(stated))
    return Flaw("unlisted-fin", (digit,), others=unlisted) if unlisted else None


def _right_name(said: Said, digit: int, layout: _Layout, fins: Mask) -> str:
    """A sashimi fish is a finned one that lacks a candidate where a base and a cover cross."""
    bases, covers = layout.bases, layout.covers[0]
    lines = [{house[0] for house in houses} - {"b"} for houses in (bases, covers)]
    is_mutant = len(lines[0]) > 1 or len(lines[1]) > 1 or bool(lines[0] & lines[1])
    is_franken = not is_mutant and any(house[0] == "b" for house in (*bases, *covers))
    is_finned = bool(fins) or len(covers) > len(bases)
    is_gapped = said.area(bases) & said.area(covers) & digit_mask(digit) & ~said.live
    name = "Finned " * is_finned + "Mutant " * is_mutant + "Franken " * is_franken
    return said.renamed(
        name + _NAMES.get(len(bases), "Fish"),
        len(bases),
        finned=is_finned,
        sashimi=is_finned and is_gapped,
        franken=is_franken,
        mutant=is_mutant or is_franken,
        siamese=len(layout.covers) > 1,
    )
