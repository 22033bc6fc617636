"""What can be wrong with a post, as data: a place and its witnesses. `report/` has the words."""

from collections.abc import Iterable
from dataclasses import FrozenInstanceError, dataclass, field
from inspect import get_annotations
from typing import ClassVar, Literal, TypeAlias, dataclass_transform

from logic_aic.errors import NOWHERE, InputError, Span
from logic_aic.model.links import LinkResult
from logic_aic.model.propositions import Clause, Proposition
from logic_aic.model.steps import Claim, Finish, Label, Term
from logic_aic.sudoku.basics import BasicStep
from logic_aic.sudoku.cells import Mask

Severity: TypeAlias = Literal["error", "condition", "warning", "note"]
Weight: TypeAlias = Severity | Literal["blemish"]  # a blemish is a warning, and under --strict an error


@dataclass_transform(frozen_default=True)
class _Record:
    """Like a frozen dataclass. Making some sixty of those would take a fifth of a cold start."""

    _fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        own = [name for name in get_annotations(cls) if name not in ("code", "weight")]
        cls._fields = (*cls._fields, *own)

    def __init__(self, *values: object, **named: object) -> None:
        vars(self).update(zip(self._fields, values, strict=False), **named)

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)


class Fault(_Record):
    """Each subclass lists its witnesses as fields, and gives its code and weight beside its base."""

    code: ClassVar[str]
    weight: ClassVar[Weight]
    span: Span

    def __init_subclass__(cls, code: str, weight: Weight = "error") -> None:
        super().__init_subclass__()
        cls.code, cls.weight = code, weight

    def problem(self, *, strict: bool = False) -> "Problem":
        severity = self.weight if self.weight != "blemish" else "error" if strict else "warning"
        return Problem(self.code, severity, "", self.span, fault=self)


@dataclass(frozen=True, slots=True)
class Problem:
    """One mistake, condition or remark. `line` and `column` count from 1; 0 means no one place.

    If it has a fault, `report.worded` fills in the message and the help.
    """

    code: str
    severity: Severity
    message: str
    span: Span = field(default=NOWHERE, repr=False)
    help: tuple[str, ...] = ()
    fixes: tuple[str, ...] = ()  # the whole text as it should be, best first
    line: int = 0
    column: int = 0
    in_grid: bool = False  # the place is in the grid that was given apart from the chain
    other_chains: tuple[str, ...] = ()  # whole texts too, but with another argument for the same claims
    fault: Fault | None = field(default=None, repr=False, compare=False)

    @property
    def length(self) -> int:
        return self.span.end - self.span.start


def has_error(faults: Iterable[Fault]) -> bool:
    return "error" in [fault.weight for fault in faults]


def refusal(error: InputError) -> Problem:
    return Problem(error.code, "error", error.message, error.span, (error.help,) if error.help else ())


class NoSuchCandidate(Fault, code="no-such-candidate"):
    term: Term


class ForeignDigit(Fault, code="no-such-digit"):
    term: Term
    digits: tuple[int, ...]


class StaleDigit(ForeignDigit, code="stale-digit", weight="note"):
    """The posted grid has it, and an earlier step or basics removed it."""


class WrongLabel(Fault, code="wrong-label"):
    label: Label
    pattern: Mask = 0  # the one that the step does use


class UncheckedLabel(Fault, code="unread-text", weight="condition"): ...


class FailedLink(Fault, code="link-not-strong"):
    link: LinkResult
    next_link: LinkResult | None = None  # it fails too, so the span is the node between them
    # If the text invokes uniqueness: whether the grid has one solution.
    is_unique: bool | None = None
    lacking: BasicStep | None = None  # the link holds once this is done
    is_strong: bool = False  # it is written as weak, and holds as strong


class NotWeak(FailedLink, code="link-not-weak"): ...


class DashesForThen(FailedLink, code="link-not-weak"): ...


class DoesNotFollow(FailedLink, code="does-not-follow"): ...


class CasesIncomplete(FailedLink, code="cases-incomplete"): ...


class NoContradiction(FailedLink, code="no-contradiction"): ...


class Gap(FailedLink, code="gap"): ...


class DegenerateLink(Fault, code="degenerate-link", weight="condition"):
    fact: Proposition


class CompressedLink(Fault, code="compressed-link", weight="condition"):
    link: LinkResult


class UnmarkedMemory(Fault, code="unmarked-memory", weight="condition"):
    link: LinkResult


class UnnamedUniqueness(Fault, code="unnamed-uniqueness", weight="condition"):
    pattern: Mask


class IncompletePattern(Fault, code="incomplete-pattern", weight="condition"):
    pattern: Mask
    missing: Mask


class UsedAsWeak(Fault, code="used-as-weak", weight="blemish"): ...


class NoGrid(Fault, code="no-grid", weight="condition"):
    links: tuple[LinkResult, ...] = ()  # those that only a grid can bear out


class AssumedClaim(Fault, code="no-grid", weight="condition"):
    claim: Claim
    is_follow_up: bool  # else it needs a set to have its digit only in some of its cells


class FalseClaim(Fault, code="claim-false"):
    claims: tuple[Claim, ...]
    is_unique: bool
    instead: tuple[Claim, ...] = ()  # what the step does prove
    solution: Mask = 0  # only if it may be shown


class UnprovedClaim(Fault, code="claim-unproved"):
    claims: tuple[Claim, ...]  # none if it is a link that the conclusion states
    link: Clause = ()
    ends: Clause = ()  # what the ends do show
    repeated: str = ""  # the kind of link that stands twice in a row
    instead: tuple[Claim, ...] = ()
    is_pattern: bool = False


class WeakForStrong(UnprovedClaim, code="claim-unproved"):
    """The span is a link written as weak, which is strong, and would then prove the claims."""


class TakenOnTrust(Fault, code="taken-on-trust", weight="condition"):
    claims: tuple[Claim, ...]


class AbsentClaim(Fault, code="claim-absent", weight="warning"):
    claims: tuple[Claim, ...]
    near: tuple[Claim, ...]  # results that one slip would turn into them


class IdleClaim(AbsentClaim, code="claim-absent"):
    """The grid shows every claim already, and the step would prove none."""


class NoElimination(Fault, code="no-elimination", weight="warning"): ...


class IdleWeakLink(Fault, code="no-elimination", weight="warning"):
    """As `WeakForStrong`, in a chain that claims nothing."""


class Internal(Fault, code="internal"):
    claim: Claim


class UnreadText(Fault, code="unread-text", weight="condition"): ...


class MaybeUnread(Fault, code="partly-read", weight="condition"):
    gap: Fault  # which the unread words may fill


class AfterWrongStep(Fault, code="after-wrong-step", weight="condition"):
    gap: Fault  # which a wrong step above may have been meant to fill


class WrongFallout(Fault, code="wrong-fallout"):
    claim: Claim


class WrongFinish(Fault, code="wrong-finish", weight="blemish"):
    finish: Finish
    unsolved: int
    basics_finish: bool


class TitleMismatch(Fault, code="title-mismatch", weight="blemish"):
    technique: str


class WrongNodeName(Fault, code="wrong-name", weight="blemish"):
    name: str


class NotAlternating(Fault, code="not-alternating", weight="blemish"):
    is_strong: bool  # the span is a link that holds as strong; else the node between two weak links


class NotALoop(Fault, code="not-a-loop", weight="blemish"): ...


class Alternative(Fault, code="alternative", weight="note"): ...


class OtherGrid(Fault, code="other-grid", weight="note"):
    is_below: bool  # else it is judged with none


class OtherReading(Fault, code="other-reading", weight="note"):
    how: Literal["node", "each-digit", "one-chain", "deadly", "grouping"]
    said: Proposition | None = None
    digits: tuple[int, ...] = ()


class ShorterChain(Fault, code="shorter-chain", weight="note"):
    truths: int


class LetterCells(Fault, code="letter-cells", weight="note"):
    scheme: str


class OtherVariant(Fault, code="other-variant", weight="note"):
    variant: str  # in which the step holds


class UnexplainedGrid(Fault, code="unexplained-grid", weight="warning"): ...


class OtherSolution(Fault, code="unexplained-grid", weight="condition"): ...
