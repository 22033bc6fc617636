"""Finding a count: disjoint sets of candidates that each need a true one, in too few exclusions."""

from collections.abc import Iterable, Sequence
from functools import cache

from logic_aic.sudoku.cells import Mask, members
from logic_aic.sudoku.variants import Truth, Variant

Found = tuple[list[Mask], list[Truth]]  # the bases and their covers
_Layer = dict[int, Truth]  # by candidate, the one unit of a set of disjoint units that holds it
_COVER_BUDGET = 400


@cache
def _layers(variant: Variant) -> list[_Layer]:
    """The cells, the rows, the columns, the boxes, and the variant's own houses."""
    layers: list[_Layer] = []
    for unit in variant.truths:
        held = dict.fromkeys(members(unit.mask), unit)
        if not layers or not held.keys().isdisjoint(layers[-1]):
            layers.append({})
        layers[-1].update(held)
    return layers


def _disjoint(bases: Iterable[Mask]) -> list[Mask]:
    kept, taken = [], 0
    for base in sorted(bases, key=int.bit_count):
        if not base & taken:
            kept.append(base)
            taken |= base
    return kept


def find_regular(bases: Sequence[Mask], variant: Variant) -> Found | None:
    """A subset or a fish: bases of one kind, and covers of one kind."""
    layers = _layers(variant)
    for layer in layers:
        alike = _disjoint(
            base for base in bases if (unit := layer.get(base.bit_length() - 1)) and not base & ~unit.mask
        )
        for covers in layers if len(alike) > 1 else ():
            if found := _overcrowded(alike, covers):
                return found
    return None


def _overcrowded(bases: list[Mask], layer: _Layer) -> Found | None:
    """Give each base a cover of its own. One that gets none has then met too many bases for their covers."""
    options = {
        base: {layer[member].name: layer[member] for member in members(base)}
        for base in bases
        if all(member in layer for member in members(base))
    }
    owner: dict[str, Mask] = {}

    def seat(base: Mask, tried: dict[str, Truth]) -> bool:
        for name, cover in options[base].items():
            if name not in tried:
                tried[name] = cover
                if name not in owner or seat(owner[name], tried):
                    owner[name] = base
                    return True
        return False

    for base in options:
        tried: dict[str, Truth] = {}
        if not seat(base, tried):
            return sorted([base, *(owner[name] for name in tried)]), sorted(tried.values())
    return None


def find_mixed(bases: Sequence[Mask], variant: Variant) -> Found | None:
    """All the bases at once, under covers of any kind: ALS-XZ, Sue de Coq, a mutant fish. It may miss one."""
    chosen = _disjoint(bases)
    budget = _COVER_BUDGET

    def cover(left: Mask, room: int) -> list[Truth] | None:
        nonlocal budget
        budget -= 1
        if not left:
            return []
        if budget < 0 or _strangers(left, variant) > room:
            return None
        for unit in min((_widest_units(member, left, variant) for member in members(left)), key=len):
            if (rest := cover(left & ~unit.mask, room - 1)) is not None:
                return [unit, *rest]
        return None

    covers = cover(sum(chosen), len(chosen) - 1) if len(chosen) > 1 else None
    return None if covers is None else (sorted(chosen), sorted(covers))


def _strangers(left: Mask, variant: Variant) -> int:
    """How many candidates can be picked of which no two share a unit: each needs its own cover."""
    count = 0
    while left:
        member = left.bit_length() - 1
        left &= ~variant.conflicts[member] & ~(1 << member)
        count += 1
    return count


def _widest_units(member: int, left: Mask, variant: Variant) -> list[Truth]:
    """The candidate's units, houses first, less those that cover only what another does."""
    kept: list[Truth] = []
    for unit in sorted(variant.truths_of[member], key=lambda u: (not u.house, -(u.mask & left).bit_count())):
        if all(unit.mask & left & ~other.mask for other in kept):
            kept.append(unit)
    return kept
