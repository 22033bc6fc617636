"""The words for a wrong detail of a chain."""

from collections.abc import Iterator

from logic_aic.model import wrong_details as wrong
from logic_aic.model.propositions import Not, Some
from logic_aic.report.phrases import candidates, listed, say, spell, where
from logic_aic.report.wording import describe
from logic_aic.sudoku.cells import cells_name, digits_in, mask_of
from logic_aic.sudoku.grid import Grid


def _place(name: str, grid: Grid) -> str:
    """`r1c2` as it is; `r1` and `5r1` as `row 1`."""
    house = grid.variant.house.get(name.lstrip("123456789"))
    return house.title if house else name


def _advice(fault: wrong.WrongDetail) -> Iterator[str]:
    if fault.instead:
        yield f"write `{fault.instead}`"


@describe.register
def _wrong_stem(fault: wrong.WrongStem, grid: Grid) -> Iterator[str]:
    stem = fault.stem
    place = cells_name(stem.cells) if stem.cells else _place(stem.house, grid)
    named = " in ".join(filter(None, (listed(stem.digits), place)))
    if fault.left_out:
        yield f"the header names {named}, but no branch starts from {candidates(fault.left_out, 'or')}"
    else:
        yield f"the header names {named}, but the branches start from {candidates(fault.heads)}"
    yield from _advice(fault)


@describe.register
def _unused_digits(fault: wrong.UnusedDigits, grid: Grid) -> Iterator[str]:
    digits = listed(fault.digits, "or")
    if fault.is_summary:
        yield f"these are the digits that the chain removes, but it removes no {digits}"
    else:
        yield f"this step neither uses nor removes {digits}"
    yield from _advice(fault)


@describe.register
def _no_such_common(fault: wrong.NoSuchCommon, grid: Grid) -> Iterator[str]:
    yield f"no weak link of this step is on {listed(fault.digits, 'or')}"


@describe.register
def _unused_cells(fault: wrong.UnusedCells, grid: Grid) -> Iterator[str]:
    yield f"the chain does not run through {where(fault.cells)}"


@describe.register
def _wrong_stub(fault: wrong.WrongStub, grid: Grid) -> Iterator[str]:
    yield f"the chain has {listed(fault.stub.repeated)} at this end, not {listed(fault.stub.digits)}"
    yield from _advice(fault)


@describe.register
def _wrong_held(fault: wrong.WrongHeld, grid: Grid) -> Iterator[str]:
    held = fault.held
    digits = listed(digits_in(mask_of(held.cells) & grid.live))
    yield f"the candidates of {cells_name(held.cells)} are {digits}, not {listed(held.digits)}"
    yield from _advice(fault)


@describe.register
def _outside_house(fault: wrong.OutsideHouse, grid: Grid) -> Iterator[str]:
    house = grid.variant.house.get(fault.stated.house)
    outside = mask_of(fault.stated.cells) & ~(house.mask if house else 0)
    yield f"{where(outside)} is not in {_place(fault.stated.house, grid)}"


@describe.register
def _not_emptied(fault: wrong.NotEmptied, grid: Grid) -> Iterator[str]:
    digit = f" on {fault.place[0]}" if fault.place[0].isdigit() else ""
    yield f"there is no contradiction{digit} in {_place(fault.place, grid)}"
    yield from _advice(fault)


@describe.register
def _not_derived(fault: wrong.NotDerived, grid: Grid) -> Iterator[str]:
    assumption, result = fault.implied.assumption, say(fault.implied.result, grid)
    condition = f"if {say(assumption, grid)}, then " if assumption else ""
    yield f"no line of this step shows that {condition}{result}"


@describe.register
def _wrong_reason(fault: wrong.WrongReason, grid: Grid) -> Iterator[str]:
    result, place = fault.reason.result, _place(fault.reason.truth, grid)
    if fault.others:
        yield f"this is not the reason: {place} still has {candidates(fault.others)}"
    elif isinstance(result, Not):
        yield f"this is not the reason: nothing in {place} shows that {say(result, grid)}"
    else:
        yield f"this is not the reason: {place} does not show that {say(result, grid)}"


@describe.register
def _no_such_link(fault: wrong.NoSuchLink, grid: Grid) -> Iterator[str]:
    yield f"the chain has no link between {listed(spell(Some(end)) for end in fault.ends)}"


@describe.register
def _wrong_length(fault: wrong.WrongLength, grid: Grid) -> Iterator[str]:
    length = fault.length
    yield f"the number of {length.unit} in this chain is {length.counted}, not {length.stated[:9]}"
    yield from _advice(fault)


@describe.register
def _not_a_whip(fault: wrong.NotAWhip, grid: Grid) -> Iterator[str]:
    if fault.instead == "braid":
        why = "does not hang on the one before it"
    else:
        why = "needs an earlier term" if fault.kind == "z-chain" else "needs the target"
    yield f"this is a {fault.instead}, not a {fault.kind}: term {fault.term} {why}"
    yield from _advice(fault)


@describe.register
def _wrong_fins(fault: wrong.WrongFins, grid: Grid) -> Iterator[str]:
    yield f"the fins of this fish are in {where(fault.fins)}" if fault.fins else "this fish has no fin"
    yield from _advice(fault)


@describe.register
def _wrong_fish_size(fault: wrong.WrongFishSize, grid: Grid) -> Iterator[str]:
    yield f"a fish of this name does not have {fault.bases} base houses"
    yield from _advice(fault)
