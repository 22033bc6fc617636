"""From an argument to the lines of one step."""

from collections.abc import Iterable
from typing import Literal

from logic_aic.model.argument import Argument, Lemma
from logic_aic.model.propositions import And, Not, Proposition, Some
from logic_aic.model.steps import Claim
from logic_aic.proof.model import (
    LAST_CANDIDATE,
    Definition,
    Exclusion,
    Fact,
    Gone,
    Guardians,
    Line,
    Link,
    Literals,
    Node,
    ProofStep,
    TruthFact,
    candidates_of,
    clause_of,
    in_order,
    literals_of,
)
from logic_aic.proof.refuter import DoesNotFollow, Facts, derive
from logic_aic.sudoku.cells import Mask, cells_in, mask_of
from logic_aic.sudoku.grid import Grid

_TRUE = 10**9  # stands for a literal until it is simplified away


class Nodes:
    """The nodes of one proof. The same parts make the same node."""

    def __init__(self) -> None:
        self.by_variable: dict[int, Node] = {}
        self._by_parts: dict[tuple[str, frozenset[int]], int] = {}
        self._definitions: dict[int, list[Definition]] = {}

    def literal(self, proposition: Proposition, live: Mask) -> int:
        if isinstance(proposition, Not):
            return -self.literal(proposition.part, live)
        if isinstance(proposition, Some):
            return self._join("any", literals_of(proposition.mask & live))
        parts = [self.literal(part, live) for part in proposition.parts]
        return self._join("all" if isinstance(proposition, And) else "any", parts)

    def _join(self, join: Literal["any", "all"], literals: Iterable[int]) -> int:
        sign = 1 if join == "any" else -1
        either = _simplified(sign * literal for literal in literals)
        if either is None or len(either) < 2:
            return sign * (_TRUE if either is None else either[0] if either else -_TRUE)
        key = join, frozenset(either)
        if key not in self._by_parts:
            variable = self._by_parts[key] = LAST_CANDIDATE + 1 + len(self._by_parts)
            node = self.by_variable[variable] = Node(variable, join, tuple(sign * part for part in either))
            clauses = [(-sign * variable, *either), *((sign * variable, -part) for part in either)]
            self._definitions[variable] = [Definition(clause, node) for clause in clauses]
        return self._by_parts[key]

    def definitions(self, literals: Iterable[int], known: set[int]) -> list[Definition]:
        """What the nodes among the literals mean, all the way down, except those `known`; they join it."""
        found, stack = [], list(literals)
        while stack:
            variable = abs(stack.pop())
            if variable > LAST_CANDIDATE and variable not in known:
                known.add(variable)
                found += self._definitions[variable]
                stack += self.by_variable[variable].parts
        return found


def _simplified(literals: Iterable[int]) -> Literals | None:
    """A clause without repeats or constants; None if it is always true."""
    kept = dict.fromkeys(literal for literal in literals if literal != -_TRUE)
    return None if _TRUE in kept or any(-literal in kept for literal in kept) else tuple(kept)


def prove_argument(argument: Argument, grid: Grid, nodes: Nodes, text: str) -> ProofStep:
    """Lemmas that no claim needs are left out. Raises `DoesNotFollow` if the argument is wrong."""
    prover = _Prover(grid, nodes)
    for lemma in argument.lemmas:
        prover.add(lemma)
    truths = Facts(map(prover.truth, argument.truths))
    results = {claim: prover.conclude(claim, truths) for claim in argument.claims}
    used = set(in_order(results.values()))
    needed = [line for line in prover.lemmas.values() if line in used or not results]
    lines = tuple(in_order([*needed, *results.values()]))
    looked_at = 0
    for fact in {fact for line in lines for fact in line.cited}:
        looked_at |= _scope(fact)
    # A weak link needs no line, since the kernel knows the exclusions, but a reader wants it told.
    links = tuple(link for link in prover.links if link.line in needed or _is_weak(link.line))
    return ProofStep(text, lines, results, looked_at & ~grid.live, grid, links)


def _is_weak(line: Line) -> bool:
    return all(isinstance(fact, Exclusion | Definition) for fact in line.cited)


def _scope(fact: Fact) -> Mask:
    """The candidates whose absence a fact may rest on."""
    match fact:
        case TruthFact():
            return fact.truth.mask
        case Guardians():
            return mask_of(cells_in(fact.pattern)) & ~fact.pattern
    return candidates_of(fact.clause) if isinstance(fact, Gone) else 0


class _Prover:
    def __init__(self, grid: Grid, nodes: Nodes) -> None:
        self.grid, self.nodes = grid, nodes
        self.lemmas: dict[frozenset[int], Line] = {}
        self.links: list[Link] = []
        self.earlier = Facts()  # the lemmas, and the definitions of their nodes
        self._defined: set[int] = set()
        self._axioms: dict[str | Mask, Fact] = {}

    def truth(self, name: str) -> Fact:
        truth = self.grid.variant.truth[name]
        return self._axioms.setdefault(name, TruthFact(literals_of(truth.mask & self.grid.live), truth))

    def guardians(self, pattern: Mask) -> Fact:
        others = mask_of(cells_in(pattern)) & self.grid.live & ~pattern
        return self._axioms.setdefault(pattern, Guardians(literals_of(others), pattern))

    def add(self, lemma: Lemma) -> None:
        literals = {part: self.nodes.literal(part, self.grid.live) for part in lemma.clause}
        clause = _simplified(literals.values())
        if clause is None or frozenset(clause) in self.lemmas:
            return
        own = Facts([*self.nodes.definitions(clause, set()), *map(self.truth, lemma.truths)])
        if lemma.deadly:
            own.add(self.guardians(lemma.deadly.mask))
        line = derive(clause, [own, self.earlier] if lemma.uses_earlier else [own], self.grid.variant)
        self.lemmas[frozenset(clause)] = line
        self.links.append(Link(tuple(part for part in literals if literals[part] != -_TRUE), line))
        for definition in self.nodes.definitions(clause, self._defined):
            self.earlier.add(definition)
        self.earlier.add(line)

    def conclude(self, claim: Claim, truths: Facts) -> Line:
        clause = clause_of(claim)
        if frozenset(clause) in self.lemmas:
            return self.lemmas[frozenset(clause)]
        if not claim.placed and not claim.mask & self.grid.live:
            return Line(clause, (), Gone(clause))
        try:
            return derive(clause, [self.earlier, truths], self.grid.variant)
        except DoesNotFollow:
            raise DoesNotFollow(f"{claim} does not follow from the step's links") from None
