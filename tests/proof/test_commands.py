"""`certify` and `verify`, as functions, batch lines and commands."""

import json
import random
import subprocess
import sys

import pytest

from logic_aic import InputError, certify, check, convert_grid, kernel, verify
from logic_aic.api.lines import answer
from logic_aic.cli import main
from logic_aic.logic.solutions import solutions_of
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.cells import members
from tests.proof.samples import GROUPS, GROUPS_CHAIN, HARD, RECTANGLE, WINDOKU, X, claim, claim_on, marks
from tests.support import ROOT, grid_of

WRONG_CHAIN = GROUPS_CHAIN.replace("r2c46", "r2c4")
EXAMPLES = ROOT / "examples"
FROZEN = ROOT / "tests" / "proof" / "frozen"


def drawn(grid):
    return convert_grid(grid if isinstance(grid, str) else grid.words(), to="pm") + "\n\n"


def test_a_certificate_uses_only_the_truths_that_the_links_earned():
    result = certify(GROUPS_CHAIN, GROUPS)
    (step,) = result.certificate["steps"]
    assert (step["text"], step["proves"], step["assumes"]) == (GROUPS_CHAIN, ["r1c6<>4"], [])
    assert set(step["truths"]) == {truth for link in result.check.steps[0].links for truth in link.truths}
    assert json.loads(result.text) == result.certificate


@pytest.mark.parametrize(
    ("text", "grid", "verdict", "status"),
    [
        (WRONG_CHAIN, GROUPS, "invalid", 1),
        ("(1)r1c6=r5c => ", GROUPS, "unreadable", 2),
        ("(1)r1c1 = r1c5 - r5c5 = (1)r6c6 => r6c1<>1", None, "conditional", 3),
    ],
)
def test_a_chain_that_is_not_valid_gets_its_report_and_no_file(text, grid, verdict, status, tmp_path, capsys):
    line = answer("certify", {"chain": text, "grid": grid})
    assert "certificate" not in line and (line["error"]["code"], line["verdict"]) == ("not-valid", verdict)
    assert (
        main(["certify", text, *(["--grid", grid] if grid else []), "-o", str(tmp_path / "p.json")]) == status
    )
    assert capsys.readouterr().out.strip() == check(text, grid).report().strip()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("puzzle", "variant"), [(HARD, None), (GROUPS, None), (X, "x"), (WINDOKU, "windoku"), (X, "classic")]
)
def test_every_claim_gets_a_certificate_or_a_counterexample(puzzle, variant):
    grid = grid_of(puzzle, variant or "classic")
    first = solutions_of(grid).first
    for member in random.Random(4).sample(range(729), 4) + random.Random(5).sample(list(members(first)), 3):
        for target in (claim_on(member, first), claim_on(member, ~first)):
            result = certify(grid=puzzle, claim=str(target), variant=variant)
            if result:
                theorem = verify(result.certificate, puzzle, variant=variant)
                assert str(target) in theorem.proves and not theorem.assumes
            else:
                solution = kernel.read_grid(result.counterexample, "")
                assert kernel.rules_of(grid.variant.name).is_solution(solution) and not solution & ~grid.live
                assert bool(solution & target.mask) != target.placed


def test_a_claim_gets_the_plainest_argument():
    def last_step(grid, text):
        return certify(grid=grid, claim=text).certificate["steps"][-1]

    assert last_step(RECTANGLE, "r8c7=7")["text"] == "By basics: r8c7=7"
    assert check(last_step(GROUPS, "-4 r1c6")["text"], GROUPS).proves == ("r1c6<>4",)
    hard = last_step(HARD, "r1c2=1")
    assert hard["text"] == f"From {len(hard['truths'])} truths: r1c2=1" and len(hard["truths"]) < 100


def test_several_claims_and_a_group():
    theorem = verify(certify(grid=GROUPS, claim="r1c6<>4, r1c12=4").certificate)
    assert "r1c6<>4" in theorem.proves and theorem.derived == ("r1c1,r1c2=4",)


def test_unrelated_grids_are_certified_one_at_a_time():
    posts = [(EXAMPLES / "uniqueness.txt").read_text("utf-8"), drawn(GROUPS) + GROUPS_CHAIN]
    with pytest.raises(InputError, match="2 unrelated grids"):
        certify("\n\n".join(posts))
    for number, post in enumerate(posts, 1):
        assert certify("\n\n".join(posts), example=number).certificate == certify(post).certificate
    with pytest.raises(InputError, match="no example 3"):
        certify("\n\n".join(posts), example=3)


def test_a_later_grid_of_the_same_puzzle_is_proved_from_the_first():
    later = after_basics(grid_of(GROUPS).without(marks("4r1c6 9r3c2")))
    post = drawn(GROUPS) + GROUPS_CHAIN + "\n\n" + drawn(later) + "Naked Single: r3c2=2"
    result = certify(post)
    assert {"r1c6<>4", "r3c2=2"} <= set(verify(result.text, GROUPS).proves)
    assert "Not argued in the post: r3c2<>9" in [step["text"] for step in result.certificate["steps"]]


SHORT_CHAIN = "(5=6)r9c1 - (6=7)r9c2 - (7=2)r2c2 - r4c2 = (2)r6c1 => r6c1<>5"


@pytest.mark.parametrize(
    ("post", "said"),
    [
        ("{0}\n\nThen r6c1=2 and r2c2=2.", {"r6c1=2", "r2c2=2"}),
        ("{0}, so r6c1=2", {"r6c1=2"}),
        ("{0}\n\nAfter r6c4=5: Hidden Single: r6c5=8", {"r6c4=5", "r6c5=8"}),
        ("{0}; stte\n\nAnother way:\n{0}", set()),
    ],
)
def test_premises_fallout_and_alternatives_are_proved_from_the_first_grid(post, said):
    grid = check((EXAMPLES / "chain.txt").read_text("utf-8")).grid
    result = certify(post.format(SHORT_CHAIN), grid, format="text")
    assert {"r6c1<>5", *said} <= set(verify(result.certificate, grid).proves)
    assert all(claim in result.text.partition("The rules")[0] for claim in said)
    assert "Not argued" not in result.text


def test_a_chain_that_removes_nothing_has_a_certificate_but_no_theorem():
    assert verify(certify("(1)r1c6 = (1)r5c6", GROUPS).certificate).to_json()["proves"] == []
    with pytest.raises(InputError, match="removes and places nothing"):
        certify("(1)r1c6 = (1)r5c6", GROUPS, format="lean")


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ({"grid": GROUPS}, "bad-option"),
        ({"claim": "r1c6<>4"}, "bad-option"),
        ({"grid": GROUPS, "chain": GROUPS_CHAIN, "claim": "r1c6<>4"}, "bad-option"),
        ({"grid": GROUPS, "claim": "four"}, "bad-claim"),
        ({"grid": GROUPS, "claim": "r1c6=4"}, "claim-false"),
        ({"grid": GROUPS, "claim": "r1c6<>4", "format": "pdf"}, "bad-field"),
    ],
)
def test_bad_lines(line, code):
    assert answer("certify", line)["error"]["code"] == code


def test_the_output_of_certify_is_the_input_of_verify():
    line = answer("certify", {"id": 7, "grid": GROUPS, "chain": GROUPS_CHAIN, "format": "lrat"})
    assert set(line) == {"id", "certificate", "text", "cnf"}
    stated = {"grid": grid_of(GROUPS).words(), "variant": "classic", "assumes": [], "derived": []}
    assert answer("verify", line) == {"id": 7, "verified": True, "proves": ["r1c6<>4"], **stated}


@pytest.mark.parametrize("certificate", [None, 3, [], "{", "[]", {}, {"variant": []}])
def test_verify_always_says_whether_it_verified(certificate):
    line = answer("verify", {"certificate": certificate, "grid": GROUPS})
    assert line["verified"] is False and line["error"]["message"]


@pytest.mark.parametrize("form", ["pm", "words", "729", "s9b", "hodoku"])
def test_verify_takes_the_grid_in_any_format(form):
    text = (FROZEN / "grouped-chain.json").read_text()
    assert verify(text, convert_grid(GROUPS, to=form))
    other = grid_of(GROUPS).without(claim("r1c6<>4").mask).words()
    assert "another grid" in verify(text, convert_grid(other, to=form)).reason


def test_verify_holds_the_variant_and_the_givens_to_the_reader_s():
    assert "variant x" in verify((FROZEN / "x.json").read_text(), variant="classic").reason
    certificate = {**json.loads((FROZEN / "rectangle.json").read_text()), "givens": RECTANGLE}
    assert verify(certificate, RECTANGLE).givens == RECTANGLE
    assert "other givens" in verify({**certificate, "givens": "." * 81}, RECTANGLE).reason


def test_certify_then_verify_on_the_command_line(tmp_path, capsys):
    proof, post = tmp_path / "proof.json", str(EXAMPLES / "uniqueness.txt")
    assert main(["certify", post, "-o", str(proof)]) == 0
    assert main(["verify", str(proof)]) == 0
    assert "assumes: uniqueness (the grid has one solution)\nproves: " in capsys.readouterr().out
    proof.write_text(proof.read_text(), encoding="utf-16", newline="\r\n")
    assert main(["verify", str(proof)]) == 0
    assert main(["verify", str(proof), "--grid", GROUPS]) == 1
    proof.write_text("{")
    assert main(["verify", str(proof)]) == 2


def test_a_false_claim_on_the_command_line(capsys):
    assert main(["certify", "--grid", GROUPS, "--claim", "r1c6=4"]) == 1
    assert capsys.readouterr().out.startswith("counterexample: 469351728")


@pytest.mark.parametrize("name", ["proof.lrat", "proof.cnf"])
def test_lrat_is_two_files(name, tmp_path):
    assert (
        main(["certify", "--grid", GROUPS, GROUPS_CHAIN, "--format", "lrat", "-o", str(tmp_path / name)]) == 0
    )
    result = certify(GROUPS_CHAIN, GROUPS, format="lrat")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        "proof.cnf": result.cnf,
        "proof.lrat": result.text,
    }


def test_verify_loads_no_parser_and_no_solver():
    script = "import sys, logic_aic; assert logic_aic.verify(sys.stdin.read()); print(*sys.modules)"
    text = (FROZEN / "x.json").read_text()
    done = subprocess.run(
        [sys.executable, "-c", script], input=text, capture_output=True, text=True, check=True
    )
    assert not {"lark", "pysat", "sympy"} & set(done.stdout.split())
