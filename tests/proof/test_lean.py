"""Lean accepts the Lean and LRAT exports, and rejects corrupted ones."""

import re
from functools import cache
from itertools import chain, islice, zip_longest

import pytest

from benchmarks.agreement import checked
from logic_aic import Grid, certify, check, find
from logic_aic.logic.solutions import solutions_of
from logic_aic.proof.builder import builders_for
from logic_aic.proof.claims import prove_claims
from logic_aic.report.proofs.lean import prelude, theorems_of
from logic_aic.report.proofs.lrat import refutation_of
from logic_aic.sudoku.cells import members
from tests.proof.outside import lean_says, lrat_verdicts
from tests.proof.samples import GROUPS, GROUPS_CHAIN, NAMES, claim_on, sample
from tests.puzzles import PUZZLES
from tests.support import SHARED, shared_lines

pytestmark = pytest.mark.lean
HOW_MANY = 60


def posts():
    """Chains of the corpus, a file in turn; where it is absent, chains that `find` gives."""
    if (SHARED / "corpus").is_dir():
        files = [shared_lines(f"corpus/{name}.jsonl") for name in ("posted", "generated", "hodoku")]
        cases = chain.from_iterable(zip_longest(files[0], files[1][::3], files[2][::7]))
        return ((case["chain"], case["grid"], case.get("variant", "classic")) for case in cases if case)
    found = ((puzzle, find(puzzle, all=True).to_json()["chains"]) for puzzle in PUZZLES)
    return ((one["text"], puzzle, "classic") for puzzle, chains in found for one in chains)


@cache
def varied_proofs():
    """The first of each technique and shape of argument, then others."""
    shapes = {}
    for text, grid, variant in posts():
        result = check(text, grid, variant=variant, fixes=False)
        if result.verdict == "valid" and result.proves:
            step = result.steps[0]
            shape = step.technique, type(step.written.body), result.assumes, len(result.steps) > 1, variant
            shapes.setdefault(shape, []).append(result)
    results = filter(None, chain.from_iterable(zip_longest(*shapes.values())))
    proofs = [builders_for(result.steps)[0].finish() for result in islice(results, HOW_MANY)]
    assert len(proofs) == HOW_MANY
    return [*proofs, *map(sample, NAMES)]


@pytest.mark.parametrize("part", range(2))
def test_lean_accepts_varied_proofs(part, tmp_path):
    theorems = (theorems_of(proof, f"Proof{index}") for index, proof in enumerate(varied_proofs()[part::2]))
    done = lean_says(prelude() + "\n".join(theorems), tmp_path)
    assert (done.returncode, done.stdout) == (0, "")


# A word of each family's name, as the solvers print it.
FAMILIES = """
Hidden Single, Locked Candidates, Naked Quad, Hidden Trip, Whale, Finned Mutant Jelly, Siamese Sashimi,
Kraken Fish, Skyscraper, Dual Empty, Simple Colors, Multi Colors, TUVWXYZ, W-Wing, XYZ-Ring, XZ-Rule,
AHS-XZ, Almost Pair, Sue de Coq, Death Blossom, Blossom Loop, Aligned Triplet, Uniqueness Test 3,
Uniqueness External, Unique Loop, Extended Rectangle, Avoidable Rectangle, BUG + n, Bivalue Oddagon,
Broken Wing, Triplet Oddagon, Fireworks Quad, SK Loop, MSLS, Multi-Fish, g-Whip, Braid,
Dynamic Contradiction, Nishio, Region Forc, Bidirectional, UR node, fish node
"""


def test_lean_accepts_a_step_of_each_family(tmp_path):
    cases, source = shared_lines("corpus/solver-steps.jsonl"), prelude()
    for index, family in enumerate(map(str.strip, FAMILIES.split(","))):
        results = (checked(case) for case in cases if family in case["technique"])
        result = next(result for result in results if result.verdict == "valid" and result.proves)
        source += theorems_of(builders_for(result.steps)[0].finish(), f"Proof{index}")
    done = lean_says(source, tmp_path)
    assert (done.returncode, done.stdout) == (0, "")


def test_lean_accepts_placements_under_each_kind_of_houses(tmp_path):
    cases, source = shared_lines("corpus/grids.jsonl"), prelude()
    for index, rules in enumerate(["jigsaw", "disjoint", "x+windoku"]):
        grids = (Grid.read(case["grid"]) for case in cases if case["rules"] == rules and case["words"])
        grid = next(grids)
        solution = solutions_of(grid).first
        claims = [claim_on(member, solution) for member in members(solution & ~grid.solved())]
        source += theorems_of(prove_claims(claims[:3], grid), f"Proof{index}")
    done = lean_says(source, tmp_path)
    assert (done.returncode, done.stdout) == (0, "")


def test_an_export_stands_alone_on_the_standard_axioms(tmp_path):
    source = certify(GROUPS_CHAIN, GROUPS, format="lean").text
    assert not re.search(r"^import|sorry|native_decide|^axiom", source, re.MULTILINE)
    assert "theorem r1c6_is_not_4 (s : Nat → Nat) (solves : Solves classic grid s) :" in source
    done = lean_says(source + "#print axioms Certificate.r1c6_is_not_4\n", tmp_path)
    assert done.returncode == 0
    assert set(re.search(r"\[(.*)]", done.stdout)[1].split(", ")) <= {
        "propext",
        "Classical.choice",
        "Quot.sound",
    }


CORRUPTIONS = [
    ("grouped-chain", "(cell 1 6) ≠ 4", "(cell 1 6) ≠ 1"),
    ("grouped-chain", "[no 164]", "[no 161]"),
    ("grouped-chain", "[5,7], [5,6]]", "[5,7], [3,5,6]]"),
    ("grouped-chain", "notBoth (.inHouse 3 5)", "notBoth (.inHouse 4 5)"),
    ("grouped-chain", "cellHas 48", "cellHas 49"),
    ("grouped-chain", "unfold Solves; decide +kernel", "sorry"),
    ("swordfish", "houseHas 6 5]", "houseHas 3 5]"),
    ("eight-cell-set", ", .inHouse 0 9]", "]"),
    ("bug", "some grid⟩", "none⟩"),
    ("rectangle-by-givens", "givens", "grid"),
    ("rectangle", "(37, 3, 9), ", ""),
    ("windoku", "windoku", "classic"),
    ("jigsaw", "columns, regions", "columns, boxes"),
    ("disjoint", ", disjointGroups", ""),
]


def test_lean_rejects_each_corruption(tmp_path):
    source, ranges = prelude(), []
    for index, (name, old, new) in enumerate(CORRUPTIONS):
        theorems = theorems_of(sample(name), f"Proof{index}").replace(
            "def givens", "def clues", old == "givens"
        )
        assert old in theorems, (name, old)
        start = source.count("\n") + 1
        source += theorems.replace(old, new)
        ranges.append(range(start, source.count("\n") + 1))
    done = lean_says(source, tmp_path)
    errors = [int(line) for line in re.findall(r"Proof\.lean:(\d+):\d+: error", done.stdout)]
    assert done.returncode == 1 and min(errors) >= ranges[0].start
    assert [c for c, lines in zip(CORRUPTIONS, ranges, strict=True) if not set(errors) & set(lines)] == []


def test_the_lrat_checker_accepts_varied_proofs(tmp_path):
    assert all(lrat_verdicts([refutation_of(proof) for proof in varied_proofs()], tmp_path))


def test_the_lrat_checker_rejects_corruptions(tmp_path):
    corrupted = []
    for cnf, lrat in map(refutation_of, varied_proofs()):
        variables = int(re.search(r"p cnf (\d+)", cnf)[1])
        # A way out of the denial makes the formula satisfiable, so no proof at all may be accepted.
        corrupted.append((cnf.removesuffix("0\n") + f"{variables + 1} 0\n", lrat))
        corrupted.append((cnf, "".join(lrat.splitlines(keepends=True)[:-1])))
    cnf, lrat = refutation_of(sample("grouped-chain"))
    for hint in re.finditer(r" \d+(?= 0\n.)", lrat):
        corrupted.append((cnf, lrat[: hint.start()] + lrat[hint.end() :]))
    assert not any(lrat_verdicts(corrupted, tmp_path))
