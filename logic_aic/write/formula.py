"""A step as a Boolean formula with a letter for each node, and that formula's truth table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from string import ascii_uppercase

from sympy import And, Not, Or, Symbol, false, lambdify
from sympy.logic.boolalg import Boolean

from logic_aic.errors import InputError
from logic_aic.model.steps import Chain, Contradiction, Kraken, Net, Node, Pattern, Step, Term
from logic_aic.model.walk import chains_of
from logic_aic.write.eureka import write_node

Clause = tuple[Boolean, ...]
_MOST_LETTERS = 12


def letter(index: int) -> Symbol:
    """A to Z, then A1 to Z1, and so on."""
    return Symbol(ascii_uppercase[index % 26] + str(index // 26 or ""))


def link_clause(kind: str, left: Boolean, right: Boolean) -> Clause:
    return left if kind == "strong" else Not(left), Not(right) if kind == "weak" else right


def conjunction(clauses: Iterable[Clause]) -> Boolean:
    return And(*(Or(*clause) for clause in clauses))


def spell(clauses: Iterable[Clause]) -> str:
    """In the order given, which sympy's own printer does not keep. `sympify` reads it back."""
    return " & ".join(f"({' | '.join(map(str, clause))})" for clause in clauses)


def truth_table(letters: Sequence[Symbol], columns: dict[str, Boolean]) -> str:
    """Every row, and under it in how many the first column is true."""
    if len(letters) > _MOST_LETTERS:
        raise InputError("limit", f"a truth table may have {_MOST_LETTERS} different letters at most")
    evaluate = lambdify(letters, list(columns.values()), "math", dummify=True)
    headings = [*map(str, letters), "|", *columns]
    lines, true_rows = [" ".join(headings)], 0
    for values in product((False, True), repeat=len(letters)):
        results = evaluate(*values)
        true_rows += bool(results[0])
        marks = [*("FT"[value] for value in values), "|", *("FT"[bool(result)] for result in results)]
        lines.append(" ".join(mark.ljust(len(h)) for mark, h in zip(marks, headings, strict=True)).rstrip())
    return "\n".join(
        [*lines, f"{true_rows} of {2 ** len(letters)} rows make the {next(iter(columns))} true."]
    )


def formula(step: Step, table: bool = False) -> str:
    """The formula, then what each letter stands for. A kraken's branches must start at their heads."""
    if isinstance(step.body, Pattern):
        raise InputError("cannot-express", "a pattern has no links to write as a formula")
    letters = _Letters()
    chains = chains_of(step.body)
    clauses = [clause for chain in chains for clause in letters.clauses(chain, isinstance(step.body, Net))]
    if isinstance(step.body, Kraken):
        clauses.insert(0, tuple(letters.of(branch.nodes[0]) for branch in step.body.branches))
    if not clauses:
        raise InputError("cannot-express", "the step has no links to write as a formula")
    lines = [spell(clauses), *(f"{symbol}: {name}" for name, symbol in letters.symbols.items())]
    if table:
        lines += ["", truth_table(list(letters.symbols.values()), {"formula": conjunction(clauses)})]
    return "\n".join(lines)


class _Letters:
    def __init__(self) -> None:
        self.symbols: dict[str, Symbol] = {}

    def of(self, node: Node) -> Boolean:
        if isinstance(node, Contradiction):
            return false
        if isinstance(node, Term) and (node.negated or node.starred):
            plain = self.of(replace(node, negated=False, starred=False))
            return Not(plain) if node.negated else plain
        name = write_node(node, True)
        if name not in self.symbols:
            self.symbols[name] = letter(len(self.symbols))
        return self.symbols[name]

    def clauses(self, chain: Chain, in_net: bool) -> list[Clause]:
        """In a net each node follows from the line's assumption, not from its neighbour alone."""
        nodes = [self.of(node) for node in chain.nodes]
        clauses = []
        for index, link in enumerate(chain.links):
            left, right = chain.ends_of(index)
            clause = link_clause(link.kind, nodes[0 if in_net else left], nodes[right])
            clauses.append(tuple(part for part in clause if part is not false) or (false,))
        return clauses
