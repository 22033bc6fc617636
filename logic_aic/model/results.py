"""What a check finds, as plain data. The manual says which attributes are public."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self, TypeAlias

from logic_aic.errors import NOWHERE, Span
from logic_aic.model.argument import Argument
from logic_aic.model.copying import changed
from logic_aic.model.links import LinkResult as LinkResult
from logic_aic.model.problems import Fault
from logic_aic.model.problems import Problem as Problem
from logic_aic.model.propositions import Clause
from logic_aic.model.steps import Claim, Finish, Step
from logic_aic.sudoku.grid import Grid

Verdict: TypeAlias = Literal["valid", "conditional", "invalid", "unreadable"]
Status: TypeAlias = Literal["proved", "unproved", "false", "absent"]
State: TypeAlias = Literal["as-given", "after-singles", "after-basics", "no-grid"]

BEST_TO_WORST: tuple[Verdict, ...] = ("valid", "conditional", "invalid", "unreadable")


def verdict_of(problems: Iterable[Problem]) -> Verdict:
    severities = {problem.severity for problem in problems}
    return "invalid" if "error" in severities else "conditional" if "condition" in severities else "valid"


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=BEST_TO_WORST.index)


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


class Setting(NamedTuple):
    """Where a step stands in its post."""

    grid: Grid | None  # as the steps before it left it
    origin: Grid | None = None  # the posted grid that led to it
    may_advance: bool = False  # the step may also be meant for the grid after singles or basics
    scheme: str | None = None  # what the letter of a cell means, if the grid's headings say
    is_alternative: bool = False  # it starts again from the posted grid
    is_under_grid: bool = False  # it is the first step under a posted grid, which is `grid`


@dataclass(frozen=True)
class ResolvedStep:
    """A step as it was judged. Converters, pictures and reports need nothing else."""

    text: str
    verdict: Verdict
    technique: str | None = None
    state: State = "as-given"
    links: tuple[LinkResult, ...] = ()
    claims: tuple[ClaimResult, ...] = ()
    derived: tuple[str, ...] = ()  # filled in by `report.worded`
    finish: FinishResult | None = None
    assumes: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()
    results: tuple[Claim, ...] = field(default=(), repr=False)  # all that it proves, claimed or not
    span: Span = field(default=NOWHERE, repr=False)
    written: Step | None = field(default=None, repr=False)  # None if it could not be read
    # In the reading that held. A kraken's branches start at their heads, and a memory comes before its use.
    resolved: Step | None = field(default=None, repr=False)
    ends: Clause = field(default=(), repr=False)  # the link that it proves between its ends
    setting: Setting = field(default=Setting(None), repr=False)
    grid: Grid | None = field(default=None, repr=False)  # the state on which it was judged
    grid_after: Grid | None = field(default=None, repr=False)  # with its claims applied, except false ones
    origin: Grid | None = field(default=None, repr=False)  # the posted grid that led to that state
    arguments: tuple[Argument, ...] = field(default=(), repr=False)  # for `results`, in order

    def noting(self, note: Fault) -> Self:
        return changed(self, problems=(*self.problems, note.problem()))

    @property
    def proves(self) -> tuple[str, ...]:
        return tuple(str(claim) for claim in self.results if len(claim.cells) == 1)


@dataclass(frozen=True)
class PostResult:
    verdict: Verdict
    steps: tuple[ResolvedStep, ...]
    problems: tuple[Problem, ...]  # the post's own and those of its steps
    text: str = field(default="", repr=False)  # what the spans point into
    grid_text: str = field(default="", repr=False)  # what they point into if `in_grid`
    grid: Grid | None = field(default=None, repr=False)  # the first one
    blank: Grid = field(default=Grid(), repr=False)  # a full grid of the variant that was asked for
    last_grid: Grid | None = field(default=None, repr=False)  # on which a further step would be judged

    @property
    def own_problems(self) -> tuple[Problem, ...]:
        """Those that belong to no step."""
        return (
            self.problems and self.problems[: len(self.problems) - sum(len(s.problems) for s in self.steps)]
        )

    def with_steps(self, steps: Sequence[ResolvedStep]) -> Self:
        problems = (*self.own_problems, *(problem for step in steps for problem in step.problems))
        return changed(self, steps=tuple(steps), problems=problems)

    @property
    def claims(self) -> tuple[ClaimResult, ...]:
        return tuple(claim for step in self.steps for claim in step.claims)

    @property
    def proves(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(claim for step in self.steps for claim in step.proves))

    @property
    def assumes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for step in self.steps for name in step.assumes))
