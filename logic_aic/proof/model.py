"""A proof with every inference spelled out. The certificate and each export are written from it.

A literal is a variable or its negative. Variables 1 to 729 are the candidates, and later ones are nodes.
Facts compare by identity, and a line holds the facts that it cites.
"""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from logic_aic.model.propositions import Clause
from logic_aic.model.steps import Claim
from logic_aic.sudoku.cells import Mask, members
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth, Variant

Literals: TypeAlias = tuple[int, ...]
LAST_CANDIDATE = 729


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    variable: int
    join: Literal["any", "all"]
    parts: Literals


@dataclass(frozen=True, slots=True, eq=False)
class TruthFact:
    """One of the candidates that the truth has left."""

    clause: Literals
    truth: Truth


@dataclass(frozen=True, slots=True, eq=False)
class Exclusion:
    clause: Literals
    unit: Truth


@dataclass(frozen=True, slots=True, eq=False)
class Definition:
    """One of the clauses that say what a node means. Its first literal is the node's."""

    clause: Literals
    node: Node

    @property
    def is_choice(self) -> bool:
        """Whether it is the one that offers all the parts: a true "any", or a false "all"."""
        return (self.clause[0] < 0) == (self.node.join == "any")


@dataclass(frozen=True, slots=True, eq=False)
class Guardians:
    """One of the other candidates in the cells of a deadly pattern."""

    clause: Literals
    pattern: Mask


@dataclass(frozen=True, slots=True, eq=False)
class Count:
    """Each base has only the candidates in `left`. These are disjoint, and lie in fewer covers."""

    bases: tuple["Fact", ...]
    left: tuple[Mask, ...]
    covers: tuple[Truth, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """Suppose the clause false. Each fact of the trail forces its literal, and `end` is then broken."""

    clause: Literals
    trail: tuple[tuple[int, "Fact"], ...]
    end: "Fact | Count"

    @property
    def hints(self) -> list["Fact"]:
        return [fact for _, fact in self.trail] + ([] if isinstance(self.end, Count) else [self.end])

    @property
    def cited(self) -> list["Fact"]:
        return [*self.hints, *(self.end.bases if isinstance(self.end, Count) else ())]


@dataclass(frozen=True, slots=True, eq=False)
class Gone:
    """The grid lacks this candidate."""

    clause: Literals


Fact: TypeAlias = TruthFact | Exclusion | Definition | Guardians | Gone | Line


@dataclass(frozen=True, slots=True, eq=False)
class Link:
    """A link in the step's own terms, and the line that shows it."""

    clause: Clause
    line: Line


@dataclass(frozen=True, slots=True)
class ProofStep:
    """It holds on any grid that lacks the candidates in `needs_gone`."""

    text: str
    lines: tuple[Line, ...]  # each after those that it cites
    results: dict[Claim, Line]
    needs_gone: Mask
    grid: Grid  # on which it was argued
    links: tuple[Link, ...]  # in the order written
    is_bridge: bool = False  # not asked for: it brings the grid to where a later step starts

    @property
    def cited(self) -> list[Fact]:
        return list(dict.fromkeys(fact for line in self.lines for fact in line.cited))

    @property
    def patterns(self) -> list[Mask]:
        return [fact.pattern for fact in self.cited if isinstance(fact, Guardians)]


@dataclass(frozen=True, slots=True)
class Proof:
    grid: Grid
    solution: Mask
    steps: tuple[ProofStep, ...]
    nodes: dict[int, Node]
    givens: Mask | None = None  # set only if a deadly pattern rests on them

    @property
    def assumes_uniqueness(self) -> bool:
        return any(step.patterns for step in self.steps)

    @property
    def claims(self) -> list[Claim]:
        """What was asked for, without the bridges on the way."""
        return list(
            dict.fromkeys(claim for step in self.steps if not step.is_bridge for claim in step.results)
        )


def literals_of(mask: Mask) -> Literals:
    return tuple(member + 1 for member in members(mask))


def candidates_of(literals: Iterable[int]) -> Mask:
    """The candidates among the literals, whatever their signs."""
    return sum({1 << abs(literal) - 1 for literal in literals if abs(literal) <= LAST_CANDIDATE})


def clause_of(claim: Claim) -> Literals:
    return tuple(literal if claim.placed else -literal for literal in literals_of(claim.mask))


def removed_by(claim: Claim, variant: Variant) -> Mask:
    return variant.excluded_by_each(claim.mask) if claim.placed else claim.mask


def exclusion(one: int, other: int, variant: Variant) -> Exclusion:
    """Why two rival candidates, given as positive literals, are not both true."""
    unit = next(truth for truth in variant.truths_of[one - 1] if truth.mask >> other - 1 & 1)
    return Exclusion((-one, -other), unit)


def in_order(goals: Iterable[Line], known: Container[Fact] = ()) -> Iterator[Line]:
    """The goals and every line that they rest on, each after those that it cites, down to the `known`."""
    seen: set[Line] = set()
    stack = [(goal, False) for goal in reversed(list(goals))]
    while stack:
        line, ready = stack.pop()
        if ready:
            yield line
        elif line not in seen and line not in known:
            seen.add(line)
            stack.append((line, True))
            stack += [(fact, False) for fact in reversed(line.cited) if isinstance(fact, Line)]


def grounds_of(goal: Line, known: Container[Fact] = ()) -> list[Fact]:
    """The rules, and the `known` lines, on which a line rests in the end."""
    cited = dict.fromkeys(fact for line in in_order([goal], known) for fact in line.cited)
    return [fact for fact in cited if fact in known or not isinstance(fact, Line)]
