"""Verify a logic-aic certificate:  python kernel.py PROOF.json [--grid GRID]

This file is all that a certificate asks you to trust. It knows the rules of Sudoku, knows nothing of
chains, and never searches. docs/certificates.md defines the format.

Variables 0 to 728 are the candidates (cell * 9 + digit - 1); later ones are the nodes that a step
defines. A set of variables is an integer with one bit for each, so a hint takes bounded time.
"""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

FORMAT = "logic-aic-proof/1"
MAX_BYTES = 50_000_000
MAX_NODES = 4_000  # defined in one step

NINE, DIGITS = range(9), "123456789"
CANDIDATES = (1 << 729) - 1
CELLS = [0x1FF << 9 * cell for cell in range(81)]
CELL_NAMES = [f"r{row}c{column}" for row in DIGITS for column in DIGITS]
NAMES = {DIGITS[v % 9] + CELL_NAMES[v // 9]: 1 << v for v in range(729)}


class Refused(ValueError):
    """The certificate proves nothing; the message says where and why."""


class Theorem(NamedTuple):
    """Under `assumes`, every solution of `grid` satisfies `proves` and `derived`."""

    variant: str
    grid: str
    givens: str | None  # if stated, "uniqueness" is assumed of this puzzle, and not only of the grid
    assumes: tuple[str, ...]
    proves: tuple[str, ...]
    derived: tuple[str, ...]


class Clause(NamedTuple):
    """One of the variables in `on` is true, or one of those in `off` is false."""

    on: int
    off: int

    def negated(self) -> "Clause":
        """Each literal turned round."""
        return Clause(self.off, self.on)


class Definition(NamedTuple):
    """The one literal of `head` is true exactly when a literal of `parts` is."""

    head: Clause
    parts: Clause


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Refused(reason)


def field(record: object, name: str, kind: type) -> Any:
    if not isinstance(record, dict):
        raise Refused("it must be a JSON object")
    if type(record.get(name)) is not kind:
        wanted = {str: "a string", list: "a list", int: "a whole number"}[kind]
        raise Refused(f'"{name}" must be {wanted}')
    return record[name]


def look_up(table: dict[Any, Any], name: object, what: str) -> Any:
    if not (type(name) is str or (type(name) is int and abs(name) < 10**9)):
        raise Refused(f"an entry is not {what}")
    if name not in table:
        raise Refused(f"{ascii(name)[:40]} is not {what}")
    return table[name]


def bits(variables: int) -> Iterator[int]:
    while variables:
        yield (variables & -variables).bit_length() - 1
        variables &= variables - 1


# The rules of Sudoku


def blocks(lines: list[tuple[int, int, int]]) -> list[list[int]]:
    """Each set of rows crossed with each set of columns."""
    return [[9 * r + c for r in rows for c in columns] for rows in lines for columns in lines]


EXTRA_HOUSES = {
    "classic": {},
    "x": {"d": [[10 * n for n in NINE], [8 * n + 8 for n in NINE]]},
    "windoku": {"w": blocks([(1, 2, 3), (5, 6, 7), (0, 4, 8)])},
    "disjoint": {"g": blocks([(0, 3, 6), (1, 4, 7), (2, 5, 8)])},
}


def houses_of(variant: str) -> dict[str, list[int]]:
    """The cells of each house. Commas join a variant's parts, and a jigsaw's regions replace the boxes."""
    kinds = {
        "r": [[9 * n + k for k in NINE] for n in NINE],
        "c": [[9 * k + n for k in NINE] for n in NINE],
        "b": blocks([(0, 1, 2), (3, 4, 5), (6, 7, 8)]),
    }
    require(variant.count(",") < 5 and variant.count("jigsaw:") < 2, "the variant repeats a part")
    for part in variant.split(","):
        if part.startswith("jigsaw:"):
            regions = part.removeprefix("jigsaw:")
            require(sorted(regions) == sorted(DIGITS * 9), "a jigsaw has nine regions of nine cells")
            kinds["b"] = [[cell for cell in range(81) if regions[cell] == number] for number in DIGITS]
        else:
            kinds.update(look_up(EXTRA_HOUSES, part, "a variant"))
    return {f"{kind}{n}": cells for kind, houses in kinds.items() for n, cells in enumerate(houses, 1)}


class Rules:
    """A unit is a cell (`r4c1`) or a digit in a house (`9r4`). Exactly one of its candidates is true:
    at least one is its truth, at most one its exclusion."""

    def __init__(self, variant: str) -> None:
        self.units = dict(zip(CELL_NAMES, CELLS, strict=True))
        for house, cells in houses_of(variant).items():
            for digit in NINE:
                self.units[f"{digit + 1}{house}"] = sum(1 << 9 * cell + digit for cell in cells)
        self.rivals = [0] * 729
        for unit in self.units.values():
            for candidate in bits(unit):
                self.rivals[candidate] |= unit & ~(1 << candidate)

    def is_solution(self, true: int) -> bool:
        return all((unit & true).bit_count() == 1 for unit in self.units.values())

    def is_deadly(self, pattern: int) -> bool:
        """If each of its cells held one of its two digits, taking the other would solve the grid too."""
        return pattern != 0 and all((unit & pattern).bit_count() in (0, 2) for unit in self.units.values())

    def settled(self, grid: int) -> int:
        """A grid with the same solutions, in which no solved digit is left in a peer."""
        before = None
        while grid != before:
            before = grid
            for cell in CELLS:
                if (grid & cell).bit_count() == 1:
                    grid &= ~self.rivals[(grid & cell).bit_length() - 1]
        return grid


rules_of = lru_cache(maxsize=16)(Rules)


def read_grid(text: str, what: str) -> int:
    """81 words of digits, or 81 characters with `.` or `0` for a cell that may hold any digit."""
    words = text.split(maxsplit=81)
    if len(words) == 1 and len(words[0]) == 81:
        words = [DIGITS if char in ".0" else char for char in words[0]]
    well_formed = len(words) == 81 and all(len(word) <= 9 and set(word) <= set(DIGITS) for word in words)
    require(well_formed, f"{what} must be 81 words of digits, or 81 characters")
    return sum(1 << 9 * cell + int(digit) - 1 for cell, word in enumerate(words) for digit in set(word))


def read_claim(claim: object, in_group: bool) -> Clause:
    """`r6c3<>1` or `r6c3=2`; in a group, `r1c1,r1c2=5`."""
    text = claim if isinstance(claim, str) else ""
    cells, sign, digit = text.partition("=" if in_group or "=" in text else "<>")
    names = [digit + cell for cell in cells.split(",", 80)]
    well_formed = len(digit) == 1 and (len(names) > 1) == in_group and all(name in NAMES for name in names)
    require(well_formed, "a claim is misspelled")
    named = sum({NAMES[name] for name in names})
    return Clause(named, 0) if sign == "=" else Clause(0, named)


# The rules of proof


class Supposition:
    """What must be true and false in a solution that breaks some clause."""

    def __init__(self, rules: Rules, grid: int) -> None:
        self.rivals = rules.rivals
        self.true, self.false = 0, CANDIDATES & ~grid

    def is_absurd(self) -> bool:
        return self.true & self.false != 0

    def affirm(self, literals: Clause) -> None:
        """Make every literal true. A true candidate makes its rivals false."""
        for candidate in bits(literals.on & CANDIDATES & ~self.true):
            self.false |= self.rivals[candidate]
        self.true |= literals.on
        self.false |= literals.off

    def satisfies(self, clause: Clause) -> bool:
        return bool(clause.on & self.true or clause.off & self.false)

    def left_of(self, clause: Clause) -> Clause:
        return Clause(clause.on & ~self.false, clause.off & ~self.true)

    def follow(self, hint: Clause | Definition) -> None:
        if isinstance(hint, Definition) and self.satisfies(hint.head.negated()):
            self.affirm(hint.parts.negated())
        elif isinstance(hint, Definition) and self.satisfies(hint.parts):
            self.affirm(hint.head)
        elif not self.satisfies(clause := clause_of(hint)):
            left = self.left_of(clause)
            require(left.on.bit_count() + left.off.bit_count() <= 1, "a hint leaves more than one way open")
            self.affirm(left if left.on or left.off else Clause(1, 1))  # no way at all is absurd


def clause_of(hint: Clause | Definition) -> Clause:
    """Of a definition: its head is false, or one of its parts is true."""
    if isinstance(hint, Clause):
        return hint
    return Clause(hint.parts.on | hint.head.off, hint.parts.off | hint.head.on)


class Step:
    """The lines of one step. Each fact holds in every solution of the grid."""

    def __init__(self, rules: Rules, grid: int, puzzle: int, truths: list[object]) -> None:
        self.rules, self.grid, self.puzzle = rules, grid, puzzle
        self.variables = dict(NAMES)
        self.facts: dict[object, Clause | Definition] = {}
        self.shown: set[bytes] = set()
        self.needs_uniqueness = False
        for name in truths:
            unit = look_up(rules.units, name, "a truth of this variant")
            self.facts[name] = Clause(unit, 0)

    def add(self, number: int, line: Any) -> None:
        require(field(line, "id", int) == number, "lines must be numbered 1, 2, 3, ...")
        rules = {"define": self.define, "deadly": self.deadly, "rup": self.derive, "count": self.derive}
        self.facts[number] = look_up(rules, field(line, "rule", str), "a rule")(line)

    def literals(self, line: Any, key: str) -> Clause:
        on = off = 0
        for name in field(line, key, list):
            if isinstance(name, str) and name.startswith("-"):
                off |= look_up(self.variables, name[1:], "a candidate or an earlier node")
            else:
                on |= look_up(self.variables, name, "a candidate or an earlier node")
        return Clause(on, off)

    def cited(self, line: Any, key: str) -> list[Clause | Definition]:
        names = field(line, key, list)
        return [look_up(self.facts, name, "a listed truth or an earlier line") for name in names]

    def define(self, line: Any) -> Definition:
        require(("any" in line) != ("all" in line), 'a definition has either "any" or "all"')
        require(len(self.variables) < 729 + MAX_NODES, f"a step may define {MAX_NODES:,} nodes at most")
        parts = self.literals(line, "any" if "any" in line else "all")
        head = Clause(1 << len(self.variables), 0)
        self.variables[f"n{line['id']}"] = head.on
        return Definition(head, parts) if "any" in line else Definition(head.negated(), parts.negated())

    def deadly(self, line: Any) -> Clause:
        """The puzzle has one solution, so some cell of the pattern holds a digit outside it."""
        pattern, negated = self.literals(line, "pattern")
        require(not negated and not pattern & ~self.puzzle, "the pattern must be candidates of the puzzle")
        require(self.rules.is_deadly(pattern), "the pattern is not deadly")
        self.needs_uniqueness = True
        return Clause(sum(cell for cell in CELLS if cell & pattern) & ~pattern, 0)

    def derive(self, line: Any) -> Clause:
        """Suppose the clause false and follow the hints to a contradiction, or to a count that is one."""
        clause = self.literals(line, "clause")
        state = Supposition(self.rules, self.grid)
        state.affirm(clause.negated())
        for hint in self.cited(line, "hints"):
            if not state.is_absurd():
                state.follow(hint)
        if line["rule"] == "count":
            self.count(line, state)
        else:
            require(state.is_absurd(), "the hints end in no contradiction")
        if clause.on | clause.off <= CANDIDATES:
            self.shown.add(key_of(clause))
        return clause

    def count(self, line: Any, state: Supposition) -> None:
        """The bases need one true candidate each, and the covers have room for fewer."""
        bases = [state.left_of(clause_of(base)) for base in self.cited(line, "bases")]
        covers = [look_up(self.rules.units, name, "an exclusion") for name in field(line, "covers", list)]
        require(len(covers) < len(bases), "there must be fewer covers than bases")
        if state.is_absurd():
            return
        room = 0
        for cover in covers:
            room |= cover
        for base in bases:
            require(not base.off and not base.on & ~room, "bases overlap, or one lies outside the covers")
            room &= ~base.on

    def result_of(self, claim: object, in_group: bool, witness: int) -> int:
        """The candidates that a claim removes, if a line has shown it."""
        clause = read_claim(claim, in_group)
        require(key_of(clause) in self.shown, f"no line shows {claim}")
        holds = clause.on & witness or clause.off & ~witness
        require(holds, f'"solution" contradicts {claim}, so the puzzle has several')
        if clause.off:
            return clause.off
        removed = CANDIDATES
        for candidate in bits(clause.on):
            removed &= self.rules.rivals[candidate]
        return removed


def key_of(clause: Clause) -> bytes:
    """Long integers are easily made to share a hash; bytes are not."""
    return b"%x %x" % clause


def verify(certificate: Any, grid: str | None = None) -> Theorem:
    """What the certificate proves. Raises `Refused` unless all of it holds, and is about `grid` if given."""
    place = "the certificate"
    try:
        require(field(certificate, "format", str) == FORMAT, f'"format" must be "{FORMAT}"')
        rules = rules_of(field(certificate, "variant", str))
        live = puzzle = read_grid(field(certificate, "grid", str), '"grid"')
        if "givens" in certificate:
            puzzle = read_grid(field(certificate, "givens", str), '"givens"')
            require(not live & ~puzzle, "the grid does not keep to the givens")
        witness = read_grid(field(certificate, "solution", str), '"solution"')
        require(rules.is_solution(witness) and not witness & ~live, '"solution" does not solve the grid')
        if grid is not None:
            same = rules.settled(read_grid(grid, "your grid")) == rules.settled(live)
            require(same, "it is about another grid than yours")
        assumes: list[str] = []
        claims: dict[str, dict[str, None]] = {"proves": {}, "derived": {}}
        for index, record in enumerate(field(certificate, "steps", list), 1):
            place = f"step {index}"
            field(record, "text", str)
            step = Step(rules, live, puzzle, field(record, "truths", list))
            for number, line in enumerate(field(record, "argument", list), 1):
                place = f"step {index}, line {number}"
                step.add(number, line)
            place = f"step {index}"
            assumes = ["uniqueness"] if step.needs_uniqueness else assumes
            require(field(record, "assumes", list) == assumes, f'"assumes" must be {json.dumps(assumes)}')
            for key, found in claims.items():
                for claim in field({"derived": [], **record}, key, list):
                    live &= ~step.result_of(claim, key == "derived", witness)
                    found[claim] = None
    except Refused as refusal:
        raise Refused(f"{place}: {refusal}") from None
    stated = certificate["variant"], " ".join(certificate["grid"].split()), certificate.get("givens")
    return Theorem(*stated, tuple(assumes), tuple(claims["proves"]), tuple(claims["derived"]))


# The command


def parse(data: str | bytes) -> Any:
    """JSON in which no object has a name twice, since readers would disagree on what it says."""

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        record = dict(pairs)
        require(len(record) == len(pairs), "an object has the same name twice")
        return record

    require(len(data) <= MAX_BYTES, "the certificate is longer than the limit of 50 MB")
    try:
        return json.loads(data, object_pairs_hook=unique)
    except (ValueError, RecursionError) as error:
        raise Refused(f"the certificate cannot be read as JSON: {error}") from None


def describe(theorem: Theorem) -> str:
    """The hypotheses and the results."""
    words = theorem.grid.split() if " " in theorem.grid else list(theorem.grid)
    widths = [max(map(len, words[column::9])) for column in NINE]
    rows = [" ".join(words[9 * r + c].ljust(widths[c]) for c in NINE).rstrip() for r in NINE]
    lines = [f"variant: {theorem.variant}", "houses: the rows, the columns and the boxes"]
    if theorem.variant != "classic":
        lines[-1] = "houses: the rows, the columns and these"
        for name, cells in list(houses_of(theorem.variant).items())[18:]:
            lines.append(f"  {name}: " + " ".join(CELL_NAMES[cell] for cell in cells))
    lines += ["grid:", *(f"  {row}" for row in rows)]
    if theorem.givens is not None:
        lines.append("givens: " + " ".join(theorem.givens.split()))
    subject = "the grid" if theorem.givens is None else "the puzzle with these givens"
    lines.append("assumes: " + (f"uniqueness ({subject} has one solution)" if theorem.assumes else "nothing"))
    lines.append("proves: " + (", ".join(theorem.proves) or "no removal or placement"))
    lines += [f"derived: {claim[-1]} is in one of {claim[:-2]}" for claim in theorem.derived]
    return "\n".join([*lines, "verified"])


def main() -> int:
    parser = argparse.ArgumentParser(description="Verify a logic-aic certificate.")
    parser.add_argument("proof", help="the certificate's file")
    parser.add_argument("--grid", help="what it must be about: 81 words or characters, or their file")
    args = parser.parse_args()
    try:
        with open(args.proof, "rb") as file:
            certificate = parse(file.read(MAX_BYTES + 1))
        if args.grid is not None and os.path.exists(args.grid):
            with open(args.grid, encoding="utf-8-sig", errors="replace") as text:
                args.grid = text.read(MAX_BYTES)
    except (OSError, Refused) as error:
        print(f"refused: {error}", file=sys.stderr)
        return 2
    try:
        print(describe(verify(certificate, args.grid)))
    except Refused as refusal:
        print(f"refused: {refusal}")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
