"""sudoku.coach: JSON, bare or packed after `SCv7_32_`."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from logic_aic.read.grids.formats.packing import Json, from_base_32, json_object, shaped, stated
from logic_aic.read.grids.formats.rules import Rules, refuse_other_sizes
from logic_aic.read.grids.raw_grid import ANY, RawGrid, damaged, position, unsupported

_WHAT = "sudoku.coach state"
_HEAD = "SCv7_32_"
_Cell: TypeAlias = Annotated[int, Meta(ge=0, le=80)]
_DIAGONALS = {"diagonalNegative": "d1", "diagonalPositive": "d2"}


class _Segment(Struct):
    cells: list[object] = []  # numbers, but places outside the grid for some rules


class _Constraint(Struct):
    type: str
    segments: list[_Segment] = []
    settings: Json = {}


class _State(Struct, rename="camel"):
    grid_size: int = 9
    given_digits: str = "0" * 81
    user_digits: str = "0" * 81
    user_cell_candidates: str = "0" + "-0" * 80
    user_box_candidates: Any = ""
    given_constraints: list[_Constraint] = []
    regions: list[int] | None = None
    rules: str = ""


def read_state(word: str) -> RawGrid:
    if not word.startswith(_HEAD):
        message = f"only sudoku.coach states that start with `{_HEAD}` can be read"
        raise unsupported(message, "load it at sudoku.coach and copy it again")
    return read_json(from_base_32(word.removeprefix(_HEAD), _WHAT))


def read_json(text: str) -> RawGrid:
    fields = json_object(text, _WHAT)
    state = shaped({**stated(fields), "regions": fields.get("regions")}, _State, _WHAT)
    refuse_other_sizes(state.grid_size, _WHAT)
    givens, placed = _digits(state.given_digits, "givenDigits"), _digits(state.user_digits, "userDigits")
    cells = zip(givens, placed, _marks(state.user_cell_candidates), strict=True)
    raw = position((given or digit, given > 0, marks) for given, digit, marks in cells)
    has_corner_marks = bool(str(state.user_box_candidates).strip("0-"))
    return _rules(state).applied_to(raw._replace(has_corner_marks=has_corner_marks))


def _rules(state: _State) -> Rules:
    rules = Rules(_WHAT, state.regions, text=state.rules)
    for constraint in state.given_constraints:
        if constraint.type not in (*_DIAGONALS, "region"):
            rules.unknown.append(constraint.type)
        elif stated(constraint.settings):
            rules.unknown.append(f"{constraint.type} with settings of its own")
        elif constraint.type == "region":
            houses = [segment.cells for segment in constraint.segments if segment.cells]
            rules.houses.update(map(frozenset, shaped(houses, list[list[_Cell]], _WHAT)))
        else:
            rules.add(_DIAGONALS[constraint.type])
    return rules


def _digits(written: str, key: str) -> list[int]:
    if len(written) != 81 or written.strip("0123456789."):
        raise damaged(f"`{key}` of the {_WHAT} must be 81 digits")
    return list(map(int, written.replace(".", "0")))


def _marks(written: str) -> list[int]:
    """Digit d is bit d."""
    masks = written.split("-")
    if len(masks) != 81 or not all(m.isdecimal() and len(m) < 5 and int(m) >> 1 <= ANY for m in masks):
        raise damaged(f"`userCellCandidates` of the {_WHAT} must be 81 sets of digits")
    return [int(mask) >> 1 for mask in masks]
