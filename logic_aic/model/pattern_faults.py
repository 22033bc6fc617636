"""What can be wrong with a step that describes a pattern."""

from collections.abc import Callable

from logic_aic.model.patterns import Flaw, Pattern
from logic_aic.model.problems import Fault
from logic_aic.model.steps import Claim


class NoSuchPattern(Fault, code="no-such-pattern"):
    pattern: Pattern
    flaw: Flaw
    unproved: tuple[Claim, ...]  # even if the fins that it leaves out were listed
    nearest: Callable[[], Pattern | None]  # a right description; sought only when it is to be shown


class PatternOmission(Fault, code="incomplete-pattern", weight="condition"):
    flaw: Flaw


class MisnamedPattern(Fault, code="wrong-name", weight="blemish"):
    name: str
    right_name: str


class UncheckedPattern(Fault, code="taken-on-trust", weight="condition"): ...
