"""A step that describes a pattern instead of writing its links."""

from dataclasses import dataclass

from logic_aic.sudoku.cells import Cell


@dataclass(frozen=True, slots=True)
class Pattern:
    """A step that gives no links. Its claims must follow from basics, or from what it names."""

    name: str  # "X-Wing", "Naked Pair", "ALS-XZ"; "" if the text gives none
    digits: tuple[int, ...] = ()
    groups: tuple[tuple[Cell, ...], ...] = ()  # the cells that it names, set by set
    truths: tuple[str, ...] = ()
    # It names all that such a pattern has and no more, so a claim that does not follow is a fault.
    # Otherwise only basics can prove its claims, and a true one is taken on trust.
    checkable: bool = False
