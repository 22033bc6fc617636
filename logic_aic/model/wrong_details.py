"""What can be wrong with a detail that a text states about a chain."""

from __future__ import annotations

from typing import TYPE_CHECKING

from logic_aic.model.details import Stem
from logic_aic.model.problems import Fault
from logic_aic.sudoku.cells import Mask

if TYPE_CHECKING:  # every check loads the wording of these faults, and few need the details themselves
    from logic_aic.model.notation_details import Held, Implied, InHouse, Length, Reason, Stub


class WrongDetail(Fault, code="wrong-detail"):
    instead: str  # what should stand in its span, or "" if nothing near is right


class WrongStem(WrongDetail, code="wrong-detail"):
    stem: Stem
    heads: Mask
    left_out: Mask  # candidates of the stem that head no branch, if all heads are in it


class NoSuchCommon(WrongDetail, code="wrong-detail"):
    digits: tuple[int, ...]


class UnusedDigits(WrongDetail, code="wrong-detail"):
    digits: tuple[int, ...]
    is_summary: bool


class UnusedCells(WrongDetail, code="wrong-detail"):
    cells: Mask


class WrongStub(WrongDetail, code="wrong-detail"):
    stub: Stub


class WrongHeld(WrongDetail, code="wrong-detail"):
    held: Held


class OutsideHouse(WrongDetail, code="wrong-detail"):
    stated: InHouse


class NotEmptied(WrongDetail, code="wrong-detail"):
    place: str


class StrayPlace(NotEmptied, code="wrong-name", weight="blemish"):
    """Over one line that refutes its own assumption, HoDoKu may name the place of a line that it left out."""


class NotDerived(WrongDetail, code="wrong-detail"):
    implied: Implied


class WrongReason(WrongDetail, code="wrong-detail"):
    reason: Reason
    others: Mask  # the candidates that the place still has


class NoSuchLink(WrongDetail, code="wrong-detail"):
    ends: tuple[Mask, ...]


class WrongLength(WrongDetail, code="wrong-name", weight="blemish"):
    length: Length


class NotAWhip(WrongDetail, code="wrong-name", weight="blemish"):
    kind: str
    term: int  # the first, counted from 1, that such a chain cannot have


class WrongFins(WrongDetail, code="wrong-detail"):
    fins: Mask  # as the grid has them


class WrongFishSize(WrongDetail, code="wrong-name", weight="blemish"):
    bases: int
