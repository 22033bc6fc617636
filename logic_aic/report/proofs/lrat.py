"""A proof as a DIMACS formula, whose comments give each clause's meaning, and its LRAT refutation."""

import textwrap
from dataclasses import replace
from typing import NamedTuple

from logic_aic.model.steps import Claim
from logic_aic.proof.flat import flatten
from logic_aic.proof.model import (
    LAST_CANDIDATE,
    Count,
    Definition,
    Exclusion,
    Fact,
    Guardians,
    Line,
    Literals,
    Proof,
    TruthFact,
    clause_of,
    in_order,
)
from logic_aic.proof.pigeonhole import resolved
from logic_aic.report.proofs.words import Words, hypotheses

_COMMENT_WIDTH = 1_000  # lrat-check reads 1,024 characters of a line


class Refutation(NamedTuple):
    cnf: str
    lrat: str


def refutation_of(proof: Proof) -> Refutation:
    """The formula is the rules that the proof uses, and that some claim is false."""
    results = flatten(proof)
    plain: dict[Fact, Line] = {}
    for line in in_order(results.values()):
        plain[line] = resolved(_citing(line, plain), proof.grid.variant)
    writer = _Writer(proof)
    lines = list(in_order(plain[line] for line in results.values()))
    for line in lines:
        for fact in line.hints:
            if not isinstance(fact, Line):
                writer.ids[fact] = writer.axiom(fact.clause, writer.meaning(fact))
    denials = [writer.deny(claim) for claim in results]
    some_false = tuple(dict.fromkeys(literal for literal, _ in denials))
    goal = writer.axiom(some_false, "denial: not all of " + ", ".join(map(str, results)))
    for line in lines:
        writer.ids[line] = writer.lemma(line.clause, [writer.ids[fact] for fact in line.hints])
    units = {}
    for (literal, spelled), line in zip(denials, results.values(), strict=True):
        shown = writer.ids[plain[line]]
        units[literal] = writer.lemma((-literal,), [*spelled, shown]) if spelled else shown
    writer.lemma((), [*units.values(), goal])
    return Refutation(writer.dimacs(), "".join(writer.lemmas))


def _citing(line: Line, plain: dict[Fact, Line]) -> Line:
    """The line, with each line that it cites replaced by that line's plain form."""
    trail = tuple((literal, plain.get(fact, fact)) for literal, fact in line.trail)
    if isinstance(line.end, Count):
        bases = tuple(plain.get(base, base) for base in line.end.bases)
        return Line(line.clause, trail, replace(line.end, bases=bases))
    return Line(line.clause, trail, plain.get(line.end, line.end))


def _comment(text: str) -> str:
    return "".join(f"c {row}\n" for row in textwrap.wrap(text, _COMMENT_WIDTH, subsequent_indent="  "))


class _Writer:
    def __init__(self, proof: Proof) -> None:
        self.proof, self.words = proof, Words(proof.nodes, proof.grid)
        self.numbers: dict[int, int] = {}  # DIMACS variables, with no gaps
        self.denied: dict[int, Claim] = {}  # a variable for each group claim, true only if it is false
        self.axioms: dict[Literals, tuple[int, str]] = {}
        self.lemmas: list[str] = []
        self.ids: dict[Fact, int] = {}

    def spell(self, clause: Literals) -> str:
        numbers = [self.numbers.setdefault(abs(literal), len(self.numbers) + 1) for literal in clause]
        signed = (n if literal > 0 else -n for n, literal in zip(numbers, clause, strict=True))
        return " ".join(map(str, (*signed, 0)))

    def axiom(self, clause: Literals, meaning: str) -> int:
        entry = len(self.axioms) + 1, f"{_comment(meaning)}{self.spell(clause)}\n"
        return self.axioms.setdefault(tuple(sorted(clause)), entry)[0]

    def lemma(self, clause: Literals, hints: list[int]) -> int:
        number = len(self.axioms) + len(self.lemmas) + 1
        self.lemmas.append(f"{number} {self.spell(clause)} {' '.join(map(str, hints))} 0\n")
        return number

    def deny(self, claim: Claim) -> tuple[int, list[int]]:
        """A literal that makes the claim false, and for a group the clauses by which it does."""
        clause = clause_of(claim)
        if len(clause) == 1:
            return -clause[0], []
        variable = LAST_CANDIDATE + len(self.proof.nodes) + len(self.denied) + 1
        self.denied[variable] = claim
        meaning = f"definition: {claim} is false"
        return variable, [self.axiom((-variable, -place), meaning) for place in clause]

    def meaning(self, fact: Fact) -> str:
        match fact:
            case TruthFact():
                return f"truth {fact.truth.name}: {self.words.cite(fact)}"
            case Exclusion():
                return f"exclusion {fact.unit.name}: {self.words.cite(fact)}"
            case Definition():
                return f"definition: {self.words.literal(fact.node.variable)}"
        return f"{'uniqueness' if isinstance(fact, Guardians) else 'grid'}: {self.words.cite(fact)}"

    def dimacs(self) -> str:
        comments = [
            "Unsatisfiable, so every solution has " + ", ".join(map(str, self.proof.claims)),
            *hypotheses(self.proof),
            f"Grid: {self.proof.grid.words()}",
        ]
        for variable, number in self.numbers.items():
            claim = self.denied.get(variable)
            says = f"{claim} is false" if claim else self.words.literal(variable)
            comments.append(f"variable {number}: {says}")
        header = "".join(map(_comment, comments))
        clauses = "".join(text for _, text in self.axioms.values())
        return f"{header}p cnf {len(self.numbers)} {len(self.axioms)}\n{clauses}"
