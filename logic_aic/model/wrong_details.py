"""What can be wrong with a detail that a text states about a chain."""

from logic_aic.model.patterns import Flaw
from logic_aic.model.problems import Fault


class WrongDetail(Fault, code="wrong-detail"):
    instead: str  # what should stand in its span, or "" if nothing near is right
    flaw: Flaw


class WrongName(WrongDetail, code="wrong-name", weight="blemish"):
    """A detail that is only a part of the step's name."""
