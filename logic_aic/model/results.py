"""What a check finds, as plain data. The manual says which attributes are public."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from logic_aic.errors import NOWHERE, Span
from logic_aic.model.argument import Argument
from logic_aic.model.propositions import Proposition
from logic_aic.model.steps import Claim, Finish, Step
from logic_aic.sudoku.cells import Cell, Mask
from logic_aic.sudoku.grid import Grid

Verdict: TypeAlias = Literal["valid", "conditional", "invalid", "unreadable"]
Severity: TypeAlias = Literal["error", "condition", "warning", "note"]
Status: TypeAlias = Literal["proved", "unproved", "false", "absent"]
State: TypeAlias = Literal["as-given", "after-singles", "after-basics", "no-grid"]

BEST_TO_WORST: tuple[Verdict, ...] = ("valid", "conditional", "invalid", "unreadable")


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=BEST_TO_WORST.index)


@dataclass(frozen=True, slots=True)
class Problem:
    """One mistake, condition or remark. `line` and `column` count from 1; 0 means no one place."""

    code: str
    severity: Severity
    message: str
    span: Span = field(default=NOWHERE, repr=False)
    help: tuple[str, ...] = ()
    fixes: tuple[str, ...] = ()  # the whole text as it should be, best first
    line: int = 0
    column: int = 0
    in_grid: bool = False  # the place is in the grid that was given apart from the chain

    @property
    def length(self) -> int:
        return self.span.end - self.span.start


@dataclass(frozen=True, slots=True)
class ReadNode:
    """A node under the reading that was used."""

    proposition: Proposition
    cells: tuple[Cell, ...]
    span: Span


@dataclass(frozen=True, slots=True)
class LinkResult:
    """`cases` is the link between the heads of a kraken; it and `contradiction` join any number of nodes."""

    kind: Literal["strong", "weak", "implies", "cases", "contradiction"]
    holds: bool | None  # None: only a grid can tell
    truths: tuple[str, ...]
    reason: str
    nodes: tuple[ReadNode, ...] = field(repr=False)
    span: Span = field(default=NOWHERE, repr=False)
    implied: bool = False
    witness: Mask = field(default=0, repr=False)  # the candidates that break it
    remembers: tuple[Span, ...] = field(default=(), repr=False)  # the nodes of a memory that lacks its star


@dataclass(frozen=True, slots=True)
class ClaimResult:
    claim: str
    status: Status
    reason: str  # if proved: ends, loop, sub-chain, net, pattern, basics or follow-up
    written: Claim = field(repr=False)


@dataclass(frozen=True, slots=True)
class FinishResult:
    claimed: Finish
    holds: bool | None  # None without a grid


@dataclass(frozen=True, slots=True)
class StepResult:
    text: str
    verdict: Verdict
    technique: str | None = None
    state: State = "as-given"
    links: tuple[LinkResult, ...] = ()
    claims: tuple[ClaimResult, ...] = ()
    derived: tuple[str, ...] = ()
    finish: FinishResult | None = None
    assumes: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()
    results: tuple[Claim, ...] = field(default=(), repr=False)  # all that it proves, claimed or not
    span: Span = field(default=NOWHERE, repr=False)
    written: Step | None = field(default=None, repr=False)  # None if it could not be read
    grid: Grid | None = field(default=None, repr=False)  # the state on which it was judged
    origin: Grid | None = field(default=None, repr=False)  # the posted grid that led to that state
    arguments: tuple[Argument, ...] = field(default=(), repr=False)  # for `results`, in order

    @property
    def proves(self) -> tuple[str, ...]:
        return tuple(str(claim) for claim in self.results if len(claim.cells) == 1)


@dataclass(frozen=True)
class PostResult:
    verdict: Verdict
    steps: tuple[StepResult, ...]
    problems: tuple[Problem, ...]  # the post's own and those of its steps
    text: str = field(default="", repr=False)  # what the spans point into
    grid_text: str = field(default="", repr=False)  # what they point into if `in_grid`
    grid: Grid | None = field(default=None, repr=False)  # the first one

    @property
    def claims(self) -> tuple[ClaimResult, ...]:
        return tuple(claim for step in self.steps for claim in step.claims)

    @property
    def proves(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(claim for step in self.steps for claim in step.proves))

    @property
    def assumes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for step in self.steps for name in step.assumes))
