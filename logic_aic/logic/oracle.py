"""The SAT solver, and the only module that imports it.

An oracle knows the exclusions and the clauses that it is given, and nothing else of Sudoku. Each is
a fresh, tiny solver that belongs to one thread.
"""

from collections.abc import Iterable, Sequence
from typing import Self

from pysat.formula import CNF
from pysat.solvers import Minisat22

from logic_aic.errors import CONFLICT_BUDGET, InputError
from logic_aic.model.propositions import And, Clause, Not, Proposition, Some
from logic_aic.sudoku.cells import BITS, Candidate, Mask, members
from logic_aic.sudoku.grid import Grid

_TRUE = 1


class Oracle:
    """Use it in a `with` block. Candidates become variables when a clause first mentions them."""

    def __init__(self, grid: Grid, clauses: Iterable[Clause] = (), conflicts: Sequence[Mask] = ()) -> None:
        """`conflicts` gives each candidate the only ones that it excludes, if not all that the rules say."""
        self._live = grid.live
        self._conflicts = conflicts or grid.variant.conflicts
        self._solver = Minisat22()
        self._add = self._solver.add_clause
        self._add([_TRUE])
        self._top = _TRUE
        self._variables: dict[Candidate, int] = {}
        self._literals: dict[Proposition, int] = {}
        self.known: Mask = 0  # the candidates that have variables
        for clause in clauses:
            self.add(clause)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._solver.delete()

    def add(self, clause: Clause) -> None:
        self._add(self._spread(clause))

    def switch(self, *clauses: Clause) -> int:
        """Add clauses that count only while the returned literal is assumed."""
        switch = self._top = self._top + 1
        for clause in clauses:
            self._add([-switch, *self._spread(clause)])
        return switch

    def literal(self, proposition: Proposition) -> int:
        """A literal that is true exactly when the proposition is."""
        if isinstance(proposition, Not):
            return -self.literal(proposition.part)
        if (literal := self._literals.get(proposition)) is None:
            if isinstance(proposition, And):
                literal = -self._either([-self.literal(part) for part in proposition.parts])
            else:
                parts = (proposition,) if isinstance(proposition, Some) else proposition.parts
                literal = self._either(self._spread(parts))
            self._literals[proposition] = literal
        return literal

    def refutes(self, assumptions: Sequence[int] = ()) -> bool:
        """Whether the assumptions cannot all hold. A solver that gives up raises; it never says yes."""
        self._solver.conf_budget(CONFLICT_BUDGET)
        # Without `expect_interrupt`, python-sat takes Ctrl-C itself and leaves the signal blocked for good.
        answer = self._solver.solve_limited(list(dict.fromkeys(assumptions)), expect_interrupt=True)
        if answer is None:
            raise InputError("limit", f"the solver gave up at its limit of {CONFLICT_BUDGET:,} conflicts")
        return answer is False

    def model(self) -> Mask:
        """The true candidates, after `refutes` said no."""
        values = self._solver.get_model()
        true = 0
        for member, variable in self._variables.items():
            if variable <= len(values) and values[variable - 1] > 0:
                true |= BITS[member]
        return true

    def smallest_core(self, optional: Sequence[int], fixed: Sequence[int] = ()) -> list[int]:
        """A minimal part of `optional` that is still refuted, keeping early ones where there is a choice."""
        needed: list[int] = []
        rest = list(optional)
        while rest:
            last = rest.pop()
            if self.refutes([*fixed, *needed, *rest]):
                core = set(self._solver.get_core() or ())
                rest = [literal for literal in rest if literal in core]
            else:
                needed.insert(0, last)
        return needed

    def forced(self, assumptions: Sequence[int]) -> tuple[Mask, Mask]:
        """The candidates that satisfiable assumptions make false, and those that they make true."""
        false, true = self._live, self.known

        def is_refuted(*extra: int) -> bool:
            nonlocal false, true
            if self.refutes([*assumptions, *extra]):
                return True
            model, excluded = self.model(), self.known
            for member in members(model):
                excluded |= self._conflicts[member]
            # A candidate that no clause mentions and nothing true excludes could join this model.
            false &= excluded & ~model
            true &= model
            return False

        is_refuted()
        for member in members(true):
            if true >> member & 1:
                is_refuted(-self._variables[member])
        for member in members(false):
            if not false >> member & 1:
                continue
            if member in self._variables:
                is_refuted(self._variables[member])
            else:
                rivals = members(self._conflicts[member] & self.known)
                is_refuted(*(-self._variables[rival] for rival in rivals))
        return false, true

    def _spread(self, clause: Clause) -> list[int]:
        """The clause as literals. This and `_variable` are the hot path, so they walk their masks by hand."""
        literals, variables = [], self._variables
        for part in clause:
            if not isinstance(part, Some):
                literals.append(self.literal(part))
                continue
            mask = part.mask & self._live
            while mask:
                member = mask.bit_length() - 1
                mask ^= BITS[member]
                literals.append(variables.get(member) or self._variable(member))
        return literals

    def _variable(self, member: Candidate) -> int:
        variables, add = self._variables, self._add
        variable = variables[member] = self._top = self._top + 1
        rivals = self._conflicts[member] & self.known
        while rivals:
            rival = rivals.bit_length() - 1
            rivals ^= BITS[rival]
            add((-variable, -variables[rival]))
        self.known |= BITS[member]
        return variable

    def _either(self, literals: list[int]) -> int:
        if len(literals) < 2:
            return literals[0] if literals else -_TRUE
        self._top += 1
        self._add([-self._top, *literals])
        for literal in literals:
            self._add([self._top, -literal])
        return self._top


def as_cnf(grid: Grid, clauses: Iterable[Clause]) -> CNF:
    """The clauses with their exclusions. Variable 81 (row - 1) + 9 (column - 1) + digit is a candidate."""
    rows: list[Sequence[int]] = [[_TRUE]]
    with Oracle(grid) as oracle:
        oracle._add = rows.append
        for clause in clauses:
            oracle.add(clause)
    numbers = {variable: member + 1 for member, variable in oracle._variables.items()}

    def renumbered(literal: int) -> int:
        number = numbers.get(abs(literal), 729 + abs(literal))
        return number if literal > 0 else -number

    return CNF(from_clauses=[[renumbered(literal) for literal in row or [-_TRUE]] for row in rows])
