"""Singles, locked candidates and subsets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from logic_aic.logic.patterns.said import Findings, Said, cell_truths, each, house_truths, need, once_each
from logic_aic.model.patterns import Flaw, Part, Shape
from logic_aic.sudoku.basics import SUBSET_NAMES
from logic_aic.sudoku.cells import DIGITS, Mask, cells_in, digit_mask, digits_in, mask_of
from logic_aic.sudoku.variants import House, Truth

_SUFFIXES = {"in a row": "r", "in a column": "c", "in a block": "b"}


def kind_in_name(said: Said) -> str:
    """The kind of house that a name such as `hidden-pairs-in-a-row` gives, or ""."""
    return next((kind for words, kind in _SUFFIXES.items() if said.is_called(words)), "")


def singles(said: Said) -> Findings:
    """The one candidate that the parts give, or else each one that is claimed."""
    placed = [
        claim.mask for claim in said.claims if claim.placed and not claim.stage and len(claim.cells) == 1
    ]
    if len(placed) > 1 and not said.parts:
        shapes = [_single(said, mask)[0] for mask in placed]
        right_name = max(shape.right_name for shape in shapes)
        yield Shape(once_each(shape.truths[0] for shape in shapes), right_name=right_name)
        return
    cells, digits = said.cells()[:1] or cells_in(sum(placed[:1])), said.digits()[:1]
    digits = digits or digits_in(sum(placed[:1])) or said.held(cells)
    if not cells and digits and said.houses():
        cells = cells_in(said.places(digits, said.houses()[0]))[:1]
    need(cells and digits, "too-little")
    yield from _single(said, mask_of(cells, digits[:1]))


def _single(said: Said, candidate: Mask) -> list[Shape]:
    cells, digits = cells_in(candidate), digits_in(candidate)
    said.need_digits(cells, digits)
    own, *in_houses = said.variant.truths_of[candidate.bit_length() - 1]
    wanted = (*(house for part in said.parts for house in part.houses), kind_in_name(said))[0]
    in_houses = [truth for truth in in_houses if truth.name[1:].startswith(wanted)]
    need(in_houses, "outside", cells=cells, houses=(wanted,))
    truths = [*in_houses, own] if said.is_called("hidden", "full house") or wanted else [own, *in_houses]
    alone = [truth for truth in truths if truth.mask & said.live == candidate]
    if not alone and truths[0].house and wanted:
        said.need_confined(digits, truths[0].house.name, candidate)
    need(alone, "no-single", cells=cells, digits=digits)
    shapes = [_single_by(said, truth, candidate) for truth in alone]
    return sorted(shapes, key=lambda shape: bool(shape.right_name))


def _single_by(said: Said, truth: Truth, candidate: Mask) -> Shape:
    cells = cells_in(candidate)
    houses = (truth.house.name,) if truth.house else ()
    is_last = truth.house and not said.unsolved(truth.house.mask & ~mask_of(cells))
    name = "Hidden Single" if houses else "Naked Single"
    mentionable = houses if said.is_called("hidden") else houses or said.names_holding(cells)
    return Shape(
        (truth.name,),
        (Part(digits=digits_in(candidate)), Part(cells=cells), Part("base", houses=houses)),
        aliases=(Part("base", houses=mentionable),),
        scope=candidate,
        right_name=said.renamed(name, hidden=houses, naked=not houses, full_house=is_last),
    )


def locked_candidates(said: Said) -> Findings:
    named = said.houses("base") or said.houses()
    houses = [said.variant.house[name] for name in named] or said.holding(said.cells())
    kinds = tuple(house for part in said.having("base") for house in part.houses)
    for digit in said.one_digit():
        for base in (house for house in houses if not kinds or house.name.startswith(kinds)):
            places = said.places((digit,), base.name)
            shapes = list(_locked_in(said, digit, base))
            yield from shapes
            if not shapes:
                yield Flaw("not-locked" if places else "absent", (digit,), cells_in(places), (base.name,))
        # `Pointing 5s in row 1` names the house that loses them.
        for base in said.variant.houses if named and not kinds else ():
            yield from _locked_in(said, digit, base)


def _locked_in(said: Said, digit: int, base: House) -> Iterator[Shape]:
    places = said.places((digit,), base.name)
    if places & said.origin.solved():
        return
    covers = [house for house in said.holding(cells_in(places)) if house is not base]
    seen = said.removed(places) & digit_mask(digit)
    in_box = base.name[0] == "b"
    name, number = ("Pointing", "1") if in_box else ("Claiming", "2")
    words = {"pointing": in_box, "claiming": not in_box, "box_line_reduction": not in_box}
    parts = (Part(digits=(digit,)), Part("base", houses=(base.name,)))
    for cover in covers:
        shape = Shape(
            (f"{digit}{base.name}",),
            parts,
            aliases=(
                Part("cover", houses=(cover.name,)),
                Part(cells=cells_in(base.mask & cover.mask if places.bit_count() > 1 else places)),
            ),
            covers=(f"{digit}{cover.name}",),
            scope=cover.mask & ~base.mask & digit_mask(digit),
            right_name=said.renamed(name, 0, number, **words),
        )
        if said.is_called("direct"):
            alike = [house.name for house in said.variant.houses if house.name[0] == base.name[0]]
            shape = _direct(said, shape, house_truths((digit,), alike))
        yield shape
    if not covers and seen:  # in a variant, a cell may see them all through different houses
        yield Shape((f"{digit}{base.name}",), parts, (Part(cells=cells_in(places)),), scope=seen)


def _direct(said: Said, shape: Shape, truths: Sequence[str]) -> Shape:
    """Explainer's direct forms make only the hidden single that the removals leave.

    Explainer keeps a last candidate in its peers for a while, so here the single may stand already.
    """
    before = {name: said.variant.truth[name].mask & said.live & ~said.grid.solved() for name in truths}
    left = {name: after for name, mask in before.items() if (after := mask & ~shape.scope).bit_count() == 1}
    made = {name: after for name, after in left.items() if after != before[name]} or left
    if not made:
        return shape
    return replace(shape, truths=(*shape.truths, *made), covers=(), scope=sum(set(made.values())))


def subsets(said: Said) -> Findings:
    cells = said.cells()
    houses = [said.variant.house[name] for name in said.houses()] or said.need_house(cells)
    kinds = tuple(house for part in said.parts for house in part.houses if not house[1:])
    houses = [house for house in houses if house.name.startswith(kinds or kind_in_name(said))]
    need(houses, "outside", cells=cells, houses=kinds or (kind_in_name(said),))
    builders = (_hidden, _naked) if said.is_called("hidden") else (_naked, _hidden)
    for build in builders:
        yield from each(partial(build, said), houses)


def _naked(said: Said, house: House) -> Shape:
    cells, digits = said.cells(), said.digits()
    need(cells or digits, "too-little")
    cells = cells or tuple(c for c in said.unsolved(house.mask) if set(said.grid.digits(c)) <= set(digits))
    outside = tuple(cell for cell in cells if cell not in house.cells)
    need(not outside, "outside", cells=outside, houses=(house.name,))
    held = said.held(cells)
    need(said.cells() or len(cells) == len(digits), "no-naked-set", digits=digits, houses=(house.name,))
    need(len(held) == len(cells), "too-many-digits", cells=cells, digits=held)
    need(1 < len(cells) < 9, "not-found")
    houses = said.names_holding(cells)
    reach = said.area((house.name,) if any(part.houses for part in said.parts) else houses)
    return Shape(
        cell_truths(cells),
        (Part(digits=held), Part(cells=cells)),
        aliases=(Part("base", houses=houses),),
        scope=reach & mask_of(range(81), held) & ~mask_of(cells),
        right_name=said.renamed(f"Naked {SUBSET_NAMES.get(len(cells), 'Subset')}", len(cells), hidden=False),
    )


def _hidden(said: Said, house: House) -> Shape:
    cells, digits = said.cells(), said.digits()
    need(cells or digits, "too-little")
    area = mask_of(cells)
    digits = digits or tuple(d for d in said.held(cells) if not said.places((d,), house.name) & ~area)
    if len(cells) >= len(digits) or not set(cells) <= set(cells_in(said.targets)):  # or they only lose
        said.need_confined(digits, house.name, area)
    places = cells_in(said.places(digits, house.name))
    placed = digits_in(said.places(digits, house.name) & said.origin.solved())
    need(not placed, "placed", digits=placed, houses=(house.name,))
    need(len(places) == len(digits), "too-many-cells", cells=places, digits=digits, houses=(house.name,))
    need(1 < len(places) < 9, "not-found")
    name = f"Hidden {SUBSET_NAMES.get(len(places), 'Subset')}"
    shape = Shape(
        house_truths(digits, (house.name,)),
        (Part(digits=digits), Part(cells=places)),
        aliases=(Part("base", houses=(house.name,)),),
        covers=cell_truths(places),
        scope=mask_of(places) & ~mask_of(places, digits),
        right_name=said.renamed(name, len(places), naked=False, locked=False),
    )
    others = house_truths((digit for digit in DIGITS if digit not in digits), (house.name,))
    return _direct(said, shape, others) if said.is_called("direct") else shape
