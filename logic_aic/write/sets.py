"""Any valid step as its truths, its covers and its rank."""

from collections.abc import Iterator, Sequence

from logic_aic.errors import InputError
from logic_aic.logic.patterns.covers import follow_by, least_covers, truth_masks
from logic_aic.logic.patterns.refutation import needed
from logic_aic.model.patterns import Part, Pattern, Role, Shape
from logic_aic.model.results import ResolvedStep
from logic_aic.model.steps import Claim, Step
from logic_aic.sudoku.basics import basic_steps
from logic_aic.sudoku.cells import Cell, Mask, cell_name, cells_in, digits_in, mask_of
from logic_aic.sudoku.grid import Grid


def as_sets(result: ResolvedStep) -> Step:
    grid, step = result.grid, result.written
    if grid is None or step is None or result.verdict != "valid":
        advice = "`aic check` says what is missing"
        message = "only a step that is valid on a grid has truths and covers"
        raise InputError("cannot-express", message, result.span, advice)
    claims = [claim.written for claim in result.claims if claim.status == "proved"] or list(result.results)
    shape, direct = shape_for(result, claims, grid)
    if not shape.truths and not shape.deadly:
        raise InputError("cannot-express", "this step removes nothing, so it has no truths", result.span)
    covers = _own_covers(result, shape)
    if not covers or not follow_by(covers, shape, direct, grid):
        covers = least_covers(shape, direct, grid)
    parts = (
        *_parts("base", shape.truths, grid),
        *_parts("cover", covers, grid),
        *(part for pattern in shape.deadly for part in _deadly(pattern)),
        Part("rank", number=len(covers) - len(shape.truths) - len(shape.deadly)),
    )
    return Step(Pattern("Set Logic", parts), tuple(claims), step.finish)


def _own_covers(result: ResolvedStep, shape: Shape) -> tuple[str, ...]:
    """Those of a pattern whose family fixes them."""
    body = result.resolved.body if result.resolved else None
    found = body.shape if isinstance(body, Pattern) else None
    return found.covers if found and not found.fins and set(found.truths) == set(shape.truths) else ()


def shape_for(result: ResolvedStep, claims: Sequence[Claim], grid: Grid) -> tuple[Shape, list[Claim]]:
    """Just the truths that the claims need, and the claims that are no follow-ups."""
    solved = [claim for claim in claims if claim.placed and claim.mask & grid.solved()]
    later = {claim.claim for claim in result.claims if claim.reason == "follow-up"}
    direct = [claim for claim in claims if str(claim) not in later and claim.mask & grid.live] or solved
    whole = _all_it_used(result, [cell_name(claim.cells[0]) for claim in solved], grid)
    used = needed(truth_masks(whole, grid), direct, grid) or ()
    truths = tuple(name for index, name in enumerate(whole.truths) if index in used)
    deadly = tuple(one for index, one in enumerate(whole.deadly, len(whole.truths)) if index in used)
    return Shape(truths, deadly=deadly), direct


def _all_it_used(result: ResolvedStep, names: list[str], grid: Grid) -> Shape:
    deadly: list[Mask] = []
    for argument in result.arguments:
        names += [*(name for lemma in argument.lemmas for name in lemma.truths), *argument.truths]
        deadly += [lemma.deadly.mask for lemma in argument.lemmas if lemma.deadly]
    if any(argument.by_basics for argument in result.arguments):
        names += [truth.name for basic in basic_steps(grid) for truth in basic.truths]
    return Shape(tuple(dict.fromkeys(names)), deadly=tuple(dict.fromkeys(deadly)))


def _parts(role: Role, names: Sequence[str], grid: Grid) -> Iterator[Part]:
    """Their number, their cells, and their houses: `5r14`, or `58b3`."""
    yield Part(role, number=len(names))
    units = [unit for unit in grid.variant.truths if unit.name in names]
    if cells := cells_in(sum(unit.mask for unit in units if unit.house is None)):
        yield Part(role, cells=cells)
    digits_by_house: dict[str, tuple[int, ...]] = {}
    for unit in units:
        if unit.house:
            digits_by_house[unit.house.name] = (*digits_by_house.get(unit.house.name, ()), unit.digit)
    for digits in sorted(set(digits_by_house.values())):
        houses = tuple(house for house, own in digits_by_house.items() if own == digits)
        yield Part(role, digits, houses=houses)


def _deadly(pattern: Mask) -> Iterator[Part]:
    cells_by_pair: dict[tuple[int, ...], tuple[Cell, ...]] = {}
    for cell in cells_in(pattern):
        pair = digits_in(pattern & mask_of((cell,)))
        cells_by_pair[pair] = (*cells_by_pair.get(pair, ()), cell)
    return (Part("deadly", pair, cells) for pair, cells in cells_by_pair.items())
