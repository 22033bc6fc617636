"""A proof in the format that the kernel reads."""

import json
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from logic_aic.kernel import FORMAT
from logic_aic.proof.model import (
    LAST_CANDIDATE,
    Count,
    Definition,
    Fact,
    Guardians,
    Line,
    Node,
    Proof,
    ProofStep,
    TruthFact,
    literals_of,
)
from logic_aic.sudoku.cells import cell_name, cell_of, digit_of
from logic_aic.write.grids import as_line

Record = dict[str, Any]


def certificate_of(proof: Proof) -> Record:
    steps, assumes = [], False
    for step in proof.steps:
        assumes = assumes or bool(step.patterns)
        steps.append(_step(step, proof.nodes, assumes))
    return {
        "format": FORMAT,
        "variant": proof.grid.variant.name,
        "grid": proof.grid.words(),
        **({} if proof.givens is None else {"givens": as_line(proof.givens)}),
        "solution": as_line(proof.solution),
        "steps": steps,
    }


def _step(step: ProofStep, nodes: dict[int, Node], assumes: bool) -> Record:
    writer = _Lines(nodes)
    for line in step.lines:
        writer.add(line)
    groups = [claim for claim in step.results if len(claim.cells) > 1]
    derived = [f"{','.join(map(cell_name, claim.cells))}={claim.digit}" for claim in groups]
    return {
        "text": step.text,
        "truths": [fact.truth.name for fact in step.cited if isinstance(fact, TruthFact)],
        "assumes": ["uniqueness"] if assumes else [],
        "proves": list(dict.fromkeys(str(claim) for claim in step.results if len(claim.cells) == 1)),
        **({"derived": derived} if derived else {}),
        "argument": writer.records,
    }


class _Lines:
    """Numbers a step's lines, and puts in each definition and pattern just before its first use."""

    def __init__(self, nodes: dict[int, Node]) -> None:
        self.nodes = nodes
        self.records: list[Record] = []
        self.ids: dict[Fact | Node, int] = {}

    def write(self, subject: Fact | Node, rule: str, **fields: object) -> None:
        self.ids[subject] = len(self.records) + 1
        self.records.append({"id": self.ids[subject], "rule": rule, **fields})

    def node(self, node: Node) -> int:
        if node not in self.ids:
            self.write(node, "define", **{node.join: self.literals(node.parts)})
        return self.ids[node]

    def literals(self, literals: Iterable[int]) -> list[str]:
        return [("-" if literal < 0 else "") + self.variable(abs(literal)) for literal in literals]

    def variable(self, variable: int) -> str:
        if variable > LAST_CANDIDATE:
            return f"n{self.node(self.nodes[variable])}"
        return f"{digit_of(variable - 1)}{cell_name(cell_of(variable - 1))}"

    def cite(self, facts: Iterable[Fact]) -> list[str | int]:
        """The kernel needs no hint for an exclusion, or for a candidate that is gone."""
        cited: list[str | int] = []
        for fact in facts:
            if isinstance(fact, Guardians) and fact not in self.ids:
                self.write(fact, "deadly", pattern=self.literals(literals_of(fact.pattern)))
            if isinstance(fact, TruthFact):
                cited.append(fact.truth.name)
            elif isinstance(fact, Definition):
                cited.append(self.node(fact.node))
            elif isinstance(fact, Line | Guardians):
                cited.append(self.ids[fact])
        return cited

    def add(self, line: Line) -> None:
        clause = self.literals(line.clause)
        hints = [hint for hint, _ in groupby(self.cite(line.hints))]
        if isinstance(line.end, Count):
            bases, covers = self.cite(line.end.bases), [cover.name for cover in line.end.covers]
            self.write(line, "count", clause=clause, hints=hints, bases=bases, covers=covers)
        else:
            self.write(line, "rup", clause=clause, hints=hints)


def dumps(certificate: Record) -> str:
    """JSON with one line of the file for each line of the argument."""

    def block(opening: str, items: list[str], closing: str, indent: str) -> str:
        inner = ",".join(f"\n{indent}  {item}" for item in items)
        return f"{opening}{inner}\n{indent}{closing}" if items else opening + closing

    def fields(record: Record, last: str, items: list[str], indent: str) -> str:
        plain = [f'"{name}": {json.dumps(value)}' for name, value in record.items() if name != last]
        return block("{", [*plain, block(f'"{last}": [', items, "]", indent + "  ")], "}", indent)

    steps = [
        fields(s, "argument", list(map(json.dumps, s["argument"])), "    ") for s in certificate["steps"]
    ]
    return fields(certificate, "steps", steps, "") + "\n"
