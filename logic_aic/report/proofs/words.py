"""A proof's hypotheses, literals, clauses and rules, in a player's words."""

from logic_aic.model.propositions import Clause, Not, Proposition, Some, all_of, any_of, negate
from logic_aic.proof.model import (
    LAST_CANDIDATE,
    Exclusion,
    Fact,
    Guardians,
    Line,
    Node,
    Proof,
    TruthFact,
    candidates_of,
)
from logic_aic.report.phrases import exclusion_reason, listed, pattern_name, say, truths_reason, where
from logic_aic.sudoku.cells import digits_in
from logic_aic.sudoku.grid import Grid
from logic_aic.write.grids import as_line


def hypotheses(proof: Proof) -> list[str]:
    variant = proof.grid.variant
    lines = [f"The rules are those of {variant.title}."]
    if variant.name != "classic":
        usual = "rows and columns" if variant.regions else "rows, columns and boxes"
        lines.append(f"Besides the {usual}, each of these holds every digit once:")
        others = variant.houses[18:] if variant.regions else variant.houses[27:]
        lines += [f"{house.title}: {where(house.mask)}" for house in others]
    if proof.givens is not None:
        lines += [
            "It is assumed that the puzzle with these givens has one solution:",
            as_line(proof.givens),
        ]
    elif proof.assumes_uniqueness:
        lines.append("It is assumed that the grid has one solution.")
    return lines


class Words:
    def __init__(self, nodes: dict[int, Node], grid: Grid) -> None:
        self.nodes, self.grid = nodes, grid
        self.numbers: dict[Fact, int] = {}  # of the lines that have been told

    def cite(self, fact: Fact) -> str:
        left = candidates_of(fact.clause)
        match fact:
            case Exclusion():
                return exclusion_reason(fact.unit)
            case TruthFact():
                return truths_reason([fact.truth], left)
            case Guardians():
                return f"{self.deadly(fact)} unless {say(Some(left), Grid())}"
            case Line():
                return f"by {self.numbers[fact]}"
        return f"{where(left)} has no {digits_in(left)[0]} left"

    def deadly(self, fact: Guardians) -> str:
        return f"{pattern_name(fact.pattern, self.grid)} would give two solutions"

    def clause(self, clause: Clause) -> str:
        *given, last = clause
        if len(given) > 1 and not any(isinstance(part, Not) for part in clause):
            return "either " + ", or ".join(say(part, self.grid) for part in clause)
        condition = listed(say(part, self.grid, true=False) for part in given)
        return f"if {condition}, then {say(last, self.grid)}" if given else say(last, self.grid)

    def literal(self, literal: int) -> str:
        return say(self.proposition(literal), self.grid)

    def proposition(self, literal: int) -> Proposition:
        if literal < 0:
            return negate(self.proposition(-literal))
        if literal <= LAST_CANDIDATE:
            return Some(candidates_of([literal]))
        node = self.nodes[literal]
        return (any_of if node.join == "any" else all_of)(map(self.proposition, node.parts))
