"""The logic that a step has earned, with nothing left of its notation: what a certificate must show."""

from typing import NamedTuple

from logic_aic.model.propositions import Clause
from logic_aic.model.steps import Claim
from logic_aic.model.value import value
from logic_aic.sudoku.cells import Mask


class Deadly(NamedTuple):
    """Cells with two digits each, such that every house holds each digit in none or two of them.

    If the puzzle has one solution, one of these cells holds some other digit.
    """

    mask: Mask
    # Some of its candidates are gone from the first grid, so it rests on the givens lying outside it.
    by_givens: bool = False


class Lemma(NamedTuple):
    """A clause that follows from the exclusions, the truths, the deadly pattern and earlier lemmas.

    What a link assumed of its context is part of the clause. Its propositions may mention candidates
    that the grid lacks; those are false.
    """

    clause: Clause
    truths: tuple[str, ...] = ()
    deadly: Deadly | None = None
    uses_earlier: bool = False  # it rests on an embedded chain, or on an assumption refuted before


@value
class Argument:
    """Each claim follows from the exclusions, the lemmas and the truths; or else from basics."""

    claims: tuple[Claim, ...]
    lemmas: tuple[Lemma, ...] = ()
    truths: tuple[str, ...] = ()
    by_basics: bool = False
