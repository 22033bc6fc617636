"""Every file in proofs/ is checked as it lies."""

import itertools
import re

import pytest

from logic_aic import check, verify
from proofs import build
from tests.proof.outside import lrat_verdicts, run_lean
from tests.support import ROOT

PROOFS = ROOT / "proofs"
CERTIFICATES = sorted(PROOFS.glob("examples/*.json"))


def test_each_valid_example_has_a_certificate_of_its_grid_and_results():
    posts = {path.stem: check(path.read_text("utf-8")) for path in ROOT.glob("examples/*.txt")}
    valid = {name: result for name, result in posts.items() if result.verdict == "valid"}
    assert {path.stem for path in CERTIFICATES} == set(valid), "run python -m proofs.build"
    for path in CERTIFICATES:
        theorem = verify(path.read_text("utf-8"), valid[path.stem].grid.words())
        claimed = {claim.claim for claim in valid[path.stem].claims if claim.status == "proved"}
        assert theorem and claimed <= set(theorem.proves) and theorem.assumes == valid[path.stem].assumes


@pytest.mark.parametrize("path", sorted(PROOFS.glob("examples/*.t*")), ids=lambda path: path.name)
def test_the_prose_claims_what_its_certificate_proves(path):
    text = path.read_text("utf-8").replace(r"$\neq$", "<>").replace("$=$", "=")
    theorem = re.search(r"Every solution of this grid has ([^.]*)", text)[1]
    claims = set(re.findall(r"r\dc\d(?:<>|=)\d", theorem))
    assert claims and claims <= set(verify(path.with_suffix(".json").read_text("utf-8")).proves)


def holds(formula, values):
    clauses = [re.findall(r"(~?)([A-Z])", clause) for clause in formula.split("&")]
    return all(any(values[name] != bool(sign) for sign, name in clause) for clause in clauses)


@pytest.mark.parametrize("name", build.THEOREMS)
def test_each_truth_table_is_right_and_proves_its_theorem(name):
    text = (PROOFS / "tables" / f"{name}.txt").read_text("utf-8")
    tables = re.findall(r"formula: (.*)\nconclusion: (.*)\n\n(.*) \|.*\n((?:[FT] .*\n)+)(\d+) of", text)
    assert len(tables) == len(build.THEOREMS[name])
    for formula, conclusion, letters, rows, true_rows in tables:
        expected = []
        for row in itertools.product((False, True), repeat=len(letters.split())):
            values = dict(zip(letters.split(), row, strict=True))
            assert holds(conclusion, values) or not holds(formula, values)
            expected.append([*row, holds(formula, values), holds(conclusion, values)])
        assert [[mark == "T" for mark in re.findall("[FT]", row)] for row in rows.splitlines()] == expected
        assert int(true_rows) == sum(row[-2] for row in expected) > 0


def test_one_command_rebuilds_the_folder(tmp_path):
    build.main(tmp_path)
    built = {path.relative_to(tmp_path) for path in tmp_path.rglob("*.*")}
    kept = {
        path.relative_to(PROOFS) for pattern in ("examples/*", "tables/*") for path in PROOFS.glob(pattern)
    }
    assert {path.as_posix() for path in built ^ kept} == {"Examples.lean"}
    assert all(verify(path.read_text("utf-8")) for path in tmp_path.glob("examples/*.json"))


def test_a_false_theorem_gets_no_table():
    with pytest.raises(ValueError, match="does not follow"):
        build.table("Two weak links in a row.", "A=B-C-D=E", "A=E")


@pytest.mark.lean
@pytest.mark.parametrize("name", ["Chains.lean", "Examples.lean"])
def test_lean_accepts(name):
    done = run_lean(PROOFS / name)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.lean
def test_the_lrat_checker_accepts(tmp_path):
    pairs = [[path.with_suffix(end).read_text("utf-8") for end in (".cnf", ".lrat")] for path in CERTIFICATES]
    assert pairs and all(lrat_verdicts(pairs, tmp_path))
