"""A proof as Lean 4 theorems about every solution of its grid. `prelude.lean` holds the rules."""

from collections.abc import Iterable, Iterator
from importlib.resources import files

from logic_aic.model.steps import Claim
from logic_aic.proof.flat import flatten
from logic_aic.proof.model import (
    LAST_CANDIDATE,
    Count,
    Definition,
    Exclusion,
    Fact,
    Gone,
    Guardians,
    Line,
    Node,
    Proof,
    TruthFact,
    in_order,
)
from logic_aic.report.proofs.words import Words, hypotheses
from logic_aic.sudoku.cells import Cell, cell_name, cell_of, cells_in, column_of, digit_of, row_of
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import Truth, Variant
from logic_aic.write.grids import as_line

_VARIANTS = {"classic": "classic", "x": "sudokuX", "windoku": "windoku"}  # those that the prelude names
_EXTRAS = {"x": "diagonals", "windoku": "windows", "disjoint": "disjointGroups"}


def prelude() -> str:
    return (files("logic_aic.report.proofs") / "prelude.lean").read_text(encoding="utf-8")


def lean_of(proof: Proof) -> str:
    """A file that needs no import."""
    claims = ", ".join(map(str, proof.claims))
    header = [f"In every solution of the grid below: {claims}", *hypotheses(proof)]
    header.append("Check it with: lean -DwarningAsError=true FILE")
    return "".join(f"-- {line}\n" for line in header) + f"\n{prelude()}\n{theorems_of(proof, 'Certificate')}"


def theorems_of(proof: Proof, namespace: str) -> str:
    """What follows the prelude. Several proofs can share one, each in a namespace of its own."""
    parts = ["/-! ## The grid, the argument and the theorems -/", f"namespace {namespace}"]
    return "\n\n".join([*parts, *_Writer(proof).declarations(), f"end {namespace}"]) + "\n"


def _cell(cell: Cell) -> int:
    return 10 * row_of(cell) + column_of(cell)


def _candidate(literal: int) -> int:
    return 10 * _cell(cell_of(abs(literal) - 1)) + digit_of(abs(literal) - 1)


def _list(items: Iterable[object]) -> str:
    return f"[{', '.join(map(str, items))}]"


def _grid(name: str, marks: list[str]) -> str:
    rows = [_list(f"[{','.join(word)}]" for word in marks[row : row + 9]) for row in range(0, 81, 9)]
    return f"def {name} : Grid := [\n  " + ",\n  ".join(rows) + "]"


def _houses(variant: Variant) -> Iterator[str]:
    if variant.regions:
        regions = ",\n  ".join(_list(map(_cell, region.cells)) for region in variant.boxes)
        yield f"def regions : List (List Nat) := [\n  {regions}]"
    kinds = ["rows", "columns", "regions" if variant.regions else "boxes", *map(_EXTRAS.get, variant.extras)]
    yield f"def houses : List (List Nat) := {_list(kinds)}.flatten"


class _Writer:
    def __init__(self, proof: Proof) -> None:
        self.proof, self.words = proof, Words(proof.nodes, proof.grid)
        self.houses = _VARIANTS.get(proof.grid.variant.name, "houses")
        self.puzzle = "grid" if proof.givens is None else "givens"
        self.names: dict[Line | Node, str] = {}
        self.pending: list[str] = []  # definitions of nodes, to stand before the line being written

    def declarations(self) -> Iterator[str]:
        proof = self.proof
        if proof.grid.variant.name not in _VARIANTS:
            yield from _houses(proof.grid.variant)
        yield _grid("grid", proof.grid.words().split())
        if proof.givens is not None:
            yield _grid("givens", [char.replace(".", "123456789") for char in as_line(proof.givens)])
        yield _grid("solution", list(as_line(proof.solution)))
        yield (
            "/-- The theorems are not empty. -/\n"
            f"theorem solvable : Solves {self.houses} grid (fun c => (marks solution c).sum) := by\n"
            "  unfold Solves; decide +kernel"
        )
        assumed = f"some {self.puzzle}" if proof.assumes_uniqueness else "none"
        yield f"def setting : Setting := ⟨{self.houses}, grid, {assumed}⟩"
        results = flatten(proof)
        for line in in_order(results.values()):
            declaration = self.line(line)
            yield from self.pending
            self.pending.clear()
            yield declaration
        for claim, line in results.items():
            yield self.theorem(claim, self.names[line])

    def parts(self, node: Node) -> str:
        """An "all" is written as the negation of an "any"."""
        if node not in self.names:
            parts = _list(self.literal(part if node.join == "any" else -part) for part in node.parts)
            self.names[node] = f"node{len(self.names) + 1}"
            self.pending.append(f"def {self.names[node]} : List Node := {parts}")
        return self.names[node]

    def literal(self, literal: int) -> str:
        if abs(literal) <= LAST_CANDIDATE:
            return f"{'yes' if literal > 0 else 'no'} {_candidate(literal)}"
        node = self.proof.nodes[abs(literal)]
        either = f"any {self.parts(node)}"
        return either if (literal > 0) == (node.join == "any") else f".not ({either})"

    def unit(self, unit: Truth, of_cell: str, of_house: str) -> str:
        if unit.house is None:
            return f"{of_cell} {_cell(cells_in(unit.mask)[0])}"
        return f"{of_house} {self.proof.grid.variant.houses.index(unit.house)} {unit.digit}"

    def cover(self, unit: Truth) -> str:
        return self.unit(unit, ".inCell", ".inHouse")

    def fact(self, fact: Fact) -> str:
        match fact:
            case TruthFact():
                return self.unit(fact.truth, "cellHas", "houseHas")
            case Exclusion():
                one, other = map(_candidate, fact.clause)
                return f"notBoth ({self.cover(fact.unit)}) {one} {other}"
            case Definition() if fact.is_choice:
                return f"somePart {self.parts(fact.node)}"
            case Definition():
                return f"byPart {self.parts(fact.node)} ({self.literal(-fact.clause[1])})"
            case Guardians():
                pairs = ((_cell(cell), *Grid(fact.pattern).digits(cell)) for cell in cells_in(fact.pattern))
                return f"deadly {_list(pairs)}"
            case Gone():
                return f"gone {_candidate(fact.clause[0])}"
        return self.names[fact]

    def line(self, line: Line) -> str:
        rule, lists = "rup", [_list(map(self.literal, line.clause)), _list(map(self.fact, line.hints))]
        if isinstance(line.end, Count):
            rule = "count"
            lists += [_list(map(self.fact, line.end.bases)), _list(map(self.cover, line.end.covers))]
        name = self.names[line] = f"line{len(self.names) + 1}"
        says = self.words.clause(tuple(map(self.words.proposition, line.clause)))
        return f"/-- {says} -/\nnoncomputable def {name} : Fact setting := {rule} " + "\n  ".join(lists)

    def theorem(self, claim: Claim, line: str) -> str:
        cells = [f"cell {row_of(cell)} {column_of(cell)}" for cell in claim.cells]
        given = f"(s : Nat → Nat) (solves : Solves {self.houses} grid s)"
        admits = "⟨solves, nofun⟩"
        if self.proof.assumes_uniqueness:
            given += f"\n    (unique : AtMostOneSolution {self.houses} {self.puzzle})"
            admits = "⟨solves, fun _ e => Option.some.inj e ▸ unique⟩"
        if claim.placed:
            says = " ∨ ".join(f"s ({cell}) = {claim.digit}" for cell in cells)
            reason = f"by\n  simpa using {line}.places (s := s) {admits} {_list(cells)} {claim.digit}"
        else:
            says = f"s ({cells[0]}) ≠ {claim.digit}"
            reason = f"\n  {line}.removes {admits} ({cells[0]}) {claim.digit}"
        name = "_or_".join(map(cell_name, claim.cells)) + f"_is_{'' if claim.placed else 'not_'}{claim.digit}"
        return f"theorem {name} {given} :\n    {says} := {reason}".replace(" \n", "\n")
