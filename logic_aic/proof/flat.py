"""A whole proof as one list of lines about its first grid, for checkers that have no grid to update."""

from dataclasses import replace

from logic_aic.model.steps import Claim
from logic_aic.proof.model import (
    Count,
    Fact,
    Gone,
    Guardians,
    Line,
    Proof,
    TruthFact,
    exclusion,
    literals_of,
    removed_by,
)
from logic_aic.sudoku.cells import cells_in, mask_of, members


def flatten(proof: Proof) -> dict[Claim, Line]:
    """The line for each claim. Truths and guardians now have all their candidates of the first grid."""
    flat = _Flattener(proof)
    for step in proof.steps:
        for line in step.lines:
            flat.add(line)
        for claim, line in step.results.items():
            flat.apply(claim, line)
    return {claim: flat.results[claim] for claim in proof.claims}


class _Flattener:
    def __init__(self, proof: Proof) -> None:
        self.first = proof.grid
        self.results: dict[Claim, Line] = {}
        self.removals: dict[int, Line] = {}  # by positive literal
        self.lines: dict[Line, Line] = {}
        self.axioms: dict[tuple[str | int, tuple[int, ...]], Fact] = {}

    def add(self, line: Line) -> None:
        end = line.end
        if isinstance(end, Count):
            end = replace(end, bases=tuple(map(self.fact, end.bases)))
        else:
            end = self.fact(end)
        trail = tuple((literal, self.fact(fact)) for literal, fact in line.trail)
        self.lines[line] = Line(line.clause, trail, end)

    def fact(self, fact: Fact) -> Fact:
        match fact:
            case Line():
                return self.lines[fact]
            case Gone():
                return self.removals.get(-fact.clause[0], fact)
            case TruthFact():
                whole = literals_of(fact.truth.mask & self.first.live)
                return self.narrowed(fact.truth.name, replace(fact, clause=whole), fact)
            case Guardians():
                whole = literals_of(mask_of(cells_in(fact.pattern)) & self.first.live & ~fact.pattern)
                return self.narrowed(fact.pattern, replace(fact, clause=whole), fact)
        return fact

    def narrowed(self, name: str | int, whole: Fact, later: Fact) -> Fact:
        """The first grid's fact less the candidates that have been removed since."""
        whole = self.axioms.setdefault((name, whole.clause), whole)
        lost = [literal for literal in whole.clause if literal not in later.clause]
        if not lost:
            return whole
        trail = tuple((-literal, self.removals[literal]) for literal in lost)
        return self.axioms.setdefault((name, later.clause), Line(later.clause, trail, whole))

    def apply(self, claim: Claim, shown: Line) -> None:
        line, variant = self.lines[shown], self.first.variant
        self.results.setdefault(claim, line)
        for member in members(removed_by(claim, variant) & self.first.live):
            literal = member + 1
            if literal not in self.removals and claim.placed:
                trail = tuple((-place, exclusion(literal, place, variant)) for place in line.clause)
                self.removals[literal] = Line((-literal,), trail, line)
            self.removals.setdefault(literal, line)
