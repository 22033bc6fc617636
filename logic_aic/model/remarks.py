"""What an argument in words says besides its facts: reasons, and statements about the grid."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from logic_aic.model.details import Detail
from logic_aic.model.problems import Fault
from logic_aic.model.steps import Node
from logic_aic.sudoku.cells import Cell, Mask

Says: TypeAlias = Literal[
    "cases",  # one of the candidates of `node` is true, by the cells and houses that it names
    "follows",  # `node` is true, by those or by the step
    "within",  # the cells lie in the houses; with no cells, those in which the step has the digit
    "meets",  # each house holds one of the cells
    "avoids",  # no house holds any of the cells
    "apart",  # no cell sees any of `others`; if a kind of house is given, in such a house
    "uses",  # the digits are those of the step
    "joins",  # each house holds two of the step's cells
    "only",  # the house has the digits in the cells, and in `number` other places at most
    "holds",  # the digits are all the candidates of the cells
    "some",  # `number` of the `others` hold just the digits
    "has",  # each digit is a candidate in each cell
    "count",  # each cell has `number` candidates; each house has so many places for the digit
    "alike",  # the cells have the same candidates
    "share",  # the cells have `number` digits between them
    "sees",  # each cell sees `number` of `others`, or as many that hold the digit; 0 is all of the step's
    "empty",  # the cell has no candidate left, or the house has no place for the digit
    "twice",  # the house has the digit twice
    "filled",  # the cells have their digits, or the one that is given; the house has the digit, or all
    "clears",  # the step removes the digit from the rest of the houses, or from what sees all of `others`
]


@dataclass(frozen=True, slots=True)
class Remark(Detail):
    says: Says
    cells: tuple[Cell, ...] = ()
    digits: tuple[int, ...] = ()
    houses: tuple[str, ...] = ()  # a bare `r`, `c` or `b` is some row, column or box
    others: tuple[Cell, ...] = ()
    number: int = 0
    node: Node | None = None
    known: tuple[Node, ...] = ()  # what has been supposed and derived where it stands
    is_late: bool = False  # it stands after the conclusion, and may speak of the grid that this leaves
    # Its list may lack some: `r1c2 has 3 and 5`; `it sees both`, where `others` are the cells so far.
    # Or its houses count as one, such as a band.
    is_optional: bool = False
    is_aside: bool = False  # it only explains a step that is given in another way, perhaps loosely

    def moved(self, move: Callable[[Cell], Cell], move_node: Callable[[Node], Node]) -> "Remark":
        cells, others = tuple(map(move, self.cells)), tuple(map(move, self.others))
        node, known = self.node and move_node(self.node), tuple(map(move_node, self.known))
        return replace(self, cells=cells, others=others, node=node, known=known)


class WrongRemark(Fault, code="wrong-statement"):
    remark: Remark
    witness: Mask  # the candidates that speak against it


class UnconfirmedRemark(Fault, code="unconfirmed-statement", weight="condition"):
    wrong: WrongRemark
