"""Why something that an argument in words says is not so."""

from collections.abc import Iterator

from logic_aic.logic.meaning import meaning
from logic_aic.model.remarks import Remark, UnconfirmedRemark, WrongRemark
from logic_aic.report import premises  # noqa: F401 (it words its own faults)
from logic_aic.report.phrases import listed, say, where
from logic_aic.report.wording import describe
from logic_aic.sudoku.cells import Mask, cell_name, cells_in, cells_name, digits_in, mask_of
from logic_aic.sudoku.grid import Grid

_SOME_HOUSE = {"r": "row", "c": "column", "b": "box", "": "house"}


def _houses(remark: Remark, grid: Grid, article: str) -> str:
    titles = {name: house.title for name, house in grid.variant.house.items()}
    names = remark.houses or ("",)
    named = (titles.get(name) or f"{article} {_SOME_HOUSE.get(name, name)}" for name in names)
    return listed(named, "or" if remark.is_optional else "and")


def _unseen(remark: Remark, witness: Mask, grid: Grid) -> str:
    cell = next(cell for cell in remark.cells if witness & mask_of((cell,)))
    others = [other for other in cells_in(witness) if other != cell]
    shared = f" in {_houses(remark, grid, 'its')}" if remark.houses else ""
    if others:
        return f"{cell_name(cell)} does not see {cells_name(others)}{shared}"
    seen = f"such a {remark.digits[0]}" if remark.digits else "both" if remark.number == 2 else "those cells"
    return f"{cell_name(cell)} does not see {seen}{shared}"


def _misplaced(remark: Remark, witness: Mask, grid: Grid) -> str:
    houses = _houses(remark, grid, "that")
    match remark.says:
        case "meets":
            return f"the step does not come into {houses}"
        case "joins":
            return f"{houses} does not join two cells of the pattern"
        case "apart":
            return f"{listed(map(cell_name, cells_in(witness)))} share {_houses(remark, grid, 'a')}"
    return f"{where(witness)} is {'in' if remark.says == 'avoids' else 'not in'} {houses}"


def _not_only(remark: Remark, witness: Mask, grid: Grid) -> str:
    if not witness:
        return f"{cells_name(remark.cells)} do not lie in {_houses(remark, grid, 'one')}"
    digits = listed(digits_in(witness))
    if witness & mask_of(remark.cells):
        return f"there is no {digits} in {where(witness)}"
    return f"{_houses(remark, grid, 'that')} has another {digits}, in {where(witness)}"


def _counted(remark: Remark, witness: Mask, grid: Grid) -> str:
    if remark.cells:
        return f"{where(witness)} holds {listed(digits_in(witness))}"
    if witness:
        return f"{_houses(remark, grid, 'that')} has {listed(digits_in(witness))} in {where(witness)}"
    places = f"{remark.number} places for {listed(remark.digits)}"
    return f"{_houses(remark, grid, 'that')} does not have just {places}"


def _not_empty(remark: Remark, witness: Mask, grid: Grid) -> str:
    if witness:
        return f"{where(witness)} can still be {listed(digits_in(witness), 'or')}"
    return f"{_houses(remark, grid, 'every')} still has a place for {listed(remark.digits)}"


@describe.register
def _wrong_remark(fault: WrongRemark, grid: Grid) -> Iterator[str]:
    remark, witness = fault.remark, fault.witness
    digits, cells, those = listed(remark.digits), cells_name(remark.cells), where(witness) if witness else ""
    against = listed(digits_in(witness))
    match remark.says:
        case "within" | "meets" | "avoids" | "apart" | "joins":
            yield _misplaced(remark, witness, grid)
        case "uses":
            yield f"the step uses {against}"
        case "only":
            yield _not_only(remark, witness, grid)
        case "holds" | "share" | "alike":
            yield f"the candidates of {cells} are {listed(digits_in(grid.live & mask_of(remark.cells)))}"
        case "some":
            yield f"fewer than {remark.number} of these cells hold just {digits}"
        case "has":
            yield f"there is no {against} in {those}"
        case "count":
            yield _counted(remark, witness, grid)
        case "sees":
            yield _unseen(remark, witness, grid)
        case "empty":
            yield _not_empty(remark, witness, grid)
        case "twice":
            yield f"the argument does not put {digits or 'a digit'} twice in {_houses(remark, grid, 'any')}"
        case "filled":
            yield f"{those or _houses(remark, grid, 'that')} is not known to hold {digits or 'a digit'}"
        case "clears":
            yield f"the step does not remove {f'{against} from {those}' if witness else digits or 'these'}"
        case _:
            assert remark.node is not None
            yield f"it does not follow that {say(meaning(remark.node, grid.variant), grid)}"


@describe.register
def _unconfirmed(fault: UnconfirmedRemark, grid: Grid) -> Iterator[str]:
    yield f"this remark could not be confirmed: {next(describe(fault.wrong, grid))}"
