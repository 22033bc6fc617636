"""The kernel accepts what is sound, and refuses the rest with a place and a reason."""

import ast
import copy
import json
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from logic_aic import kernel
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.propositions import Not, Some
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import VARIANTS, variant_named
from tests.proof.samples import GROUPS, JIGSAW, OTHER_HOUSES, RECTANGLE, cells, claim, marks
from tests.support import ROOT

FROZEN = ROOT / "tests" / "proof" / "frozen"
# These files are never rewritten: a certificate that was once issued must verify for good.
LAST_RESULT = {
    "grouped-chain": "r1c6<>4",
    "eight-cell-set": "r3c1<>1",
    "locked-pair": "r2c2<>2",
    "rectangle": "r9c8=4",
    "rectangle-by-givens": "r9c8=4",
    "x": "r1c2<>1",
    "windoku": "r1c2=3",
    "example-kraken": "r5c3<>5",
    "example-solution": "r5c5<>7",
    "example-uniqueness": "r2c9<>8",
}


def frozen(name):
    return json.loads((FROZEN / f"{name}.json").read_text())


def refusal(certificate, grid=None):
    with pytest.raises(kernel.Refused) as caught:
        kernel.verify(certificate, grid)
    return str(caught.value)


def with_step(name, *lines, truths=(), proves=(), assumes=()):
    """A frozen certificate's hypotheses, with one new step."""
    argument = [{"id": number, **line} for number, line in enumerate(lines, 1)]
    step = {"text": "", "truths": [*truths], "assumes": [*assumes], "proves": [*proves], "argument": argument}
    return {**frozen(name), "steps": [step]}


@pytest.mark.parametrize("name", LAST_RESULT)
def test_frozen_certificates_verify(name):
    theorem = kernel.verify(frozen(name))
    assert theorem.proves[-1] == LAST_RESULT[name]
    assert theorem.assumes == (("uniqueness",) if "deadly" in json.dumps(frozen(name)) else ())


def test_frozen_certificates_use_every_rule():
    lines = [line for name in LAST_RESULT for step in frozen(name)["steps"] for line in step["argument"]]
    assert {line["rule"] for line in lines} == {"define", "rup", "count", "deadly"}
    assert any("all" in line for line in lines)
    assert kernel.verify(frozen("locked-pair")).derived == ("r1c1,r1c2=1",)


def test_the_example_in_the_manual_verifies():
    step = re.search(r"```json\n(.*?)```", (ROOT / "docs" / "certificates.md").read_text("utf-8"), re.S)[1]
    assert kernel.verify({**frozen("grouped-chain"), "steps": [json.loads(step)]}).proves == ()


@pytest.mark.parametrize("name", [*VARIANTS, *OTHER_HOUSES])
def test_its_own_geometry_is_the_checker_s(name):
    assert kernel.rules_of(name).units == {truth.name: truth.mask for truth in variant_named(name).truths}


def test_it_is_short_and_imports_only_the_standard_library():
    source = Path(kernel.__file__).read_text("utf-8")
    imported = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported.add("." * node.level + (node.module or ""))
    assert {name.split(".")[0] for name in imported} <= sys.stdlib_module_names
    assert len(source.splitlines()) <= 450


def test_it_runs_alone(tmp_path):
    shutil.copy(kernel.__file__, tmp_path)
    (tmp_path / "cut.json").write_text((FROZEN / "rectangle.json").read_text()[:-40])
    (tmp_path / "grid.txt").write_text(GROUPS)

    def run(*arguments):
        command = [sys.executable, "-I", "-S", "kernel.py", *map(str, arguments)]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    status, output = run(FROZEN / "rectangle.json", "--grid", RECTANGLE)
    assert status == 0 and "assumes: uniqueness" in output and output.endswith("r9c8=4\nverified\n")
    other = "refused: the certificate: it is about another grid than yours\n"
    assert run(FROZEN / "rectangle.json", "--grid", "grid.txt") == (1, other)
    assert run(FROZEN / "grouped-chain.json", "--grid", "grid.txt")[0] == run(FROZEN / "x.json")[0] == 0
    for name in ("cut.json", "missing.json"):
        status, output = run(name)
        assert status == 2 and output.startswith("refused: ")


@pytest.mark.parametrize("text", ["", "{", '{"a": 1, "a": 2}', "[" * 100_000, "1" * 10_000, b"\xff\xfe\xfd"])
def test_text_that_is_not_plain_json_is_refused(text):
    with pytest.raises(kernel.Refused):
        kernel.parse(text)


def test_there_is_a_limit_on_length(monkeypatch):
    monkeypatch.setattr(kernel, "MAX_BYTES", 8)
    assert kernel.parse('{"a": 1}') == {"a": 1}
    with pytest.raises(kernel.Refused, match="longer than the limit"):
        kernel.parse('{"a": 12}')


@pytest.mark.parametrize(
    "text", ["1" * 80, "x" * 81, "1" * 81 + " 1", "1 " * 80, "1 " * 82, "1 " * 80 + "0", "1 " * 80 + "1" * 10]
)
def test_a_grid_is_81_words_of_digits(text):
    assert "must be 81 words" in refusal({**frozen("x"), "grid": text})


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"format": "logic-aic-proof/2"}, '"format" must be "logic-aic-proof/1"'),
        ({"variant": None}, '"variant" must be a string'),
        ({"steps": [[]]}, "step 1: it must be a JSON object"),
        ({"steps": [{"text": 1}]}, 'step 1: "text" must be a string'),
    ],
)
def test_a_certificate_has_its_format(fields, reason):
    assert reason in refusal({**frozen("x"), **fields})


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ({"id": 2, "rule": "define", "any": []}, "numbered 1, 2, 3"),
        ({"rule": "define", "any": [], "all": []}, 'either "any" or "all"'),
        ({"rule": "define", "any": [5]}, "5 is not a candidate"),
        ({"rule": "rup", "clause": [], "hints": [10**5000]}, "an entry is not"),
    ],
    ids=["number", "join", "literal", "hint"],
)
def test_a_line_has_its_format(line, reason):
    assert reason in refusal(with_step("x", line))


def test_a_step_may_use_only_the_truths_that_it_lists():
    for index, name in enumerate(frozen("grouped-chain")["steps"][0]["truths"]):
        certificate = frozen("grouped-chain")
        del certificate["steps"][0]["truths"][index]
        assert re.fullmatch(rf"step 1, line \d+: '{name}' is not a listed truth.*", refusal(certificate))


def test_every_hint_of_a_chain_is_needed():
    for number, line in enumerate(frozen("grouped-chain")["steps"][0]["argument"]):
        for index in range(len(line.get("hints", ()))):
            certificate = frozen("grouped-chain")
            del certificate["steps"][0]["argument"][number]["hints"][index]
            assert refusal(certificate).startswith(f"step 1, line {number + 1}: ")


def test_a_true_claim_still_needs_its_line():
    assert refusal(with_step("grouped-chain", proves=["r1c6<>4"])) == "step 1: no line shows r1c6<>4"


def test_a_hint_is_a_whole_number_of_any_earlier_line():
    lines = [{"rule": "rup", "clause": ["-5r4c9", "-6r4c9"], "hints": []}] * 100
    assert kernel.verify(with_step("grouped-chain", *lines, {**lines[0], "hints": [100]}))
    for hint in (True, 1.0):
        assert "an entry is not" in refusal(with_step("grouped-chain", *lines, {**lines[0], "hints": [hint]}))


def test_a_line_cannot_cite_itself_nor_a_node_define_itself():
    circular = {"rule": "rup", "clause": ["-4r1c6"], "hints": [1]}
    assert "1 is not a listed truth or an earlier line" in refusal(with_step("grouped-chain", circular))
    liar = {"rule": "define", "any": ["-n1"]}
    assert "'n1' is not a candidate or an earlier node" in refusal(with_step("grouped-chain", liar))


@pytest.mark.parametrize(
    ("bases", "covers", "reason"),
    [
        (["r4c8", "r4c8", "r4c8"], ["5r4", "7r4"], "bases overlap"),
        (["r4c8", "r4c9"], ["5r4"], "outside the covers"),
        (["r4c8", "r4c9"], ["r4c8", "r4c9"], "fewer covers"),
        (["r4c8", "r4c9"], ["r4c8"], "outside the covers"),
        ([1, "r4c8"], ["r4c8"], "outside the covers"),
    ],
)
def test_a_count_must_be_exact(bases, covers, reason):
    negative = {"rule": "rup", "clause": ["-5r4c9", "-6r4c9"], "hints": []}
    count = {"rule": "count", "clause": [], "hints": [], "bases": bases, "covers": covers}
    assert reason in refusal(with_step("grouped-chain", negative, count, truths=["r4c8", "r4c9"]))


def test_no_candidate_is_covered_for_free():
    others = [f"{digit}r1c1" for digit in range(2, 10)]
    count = {"rule": "count", "clause": others, "hints": [], "bases": ["r1c1"], "covers": []}
    assert "outside the covers" in refusal(with_step("locked-pair", count, truths=["r1c1"]))


@pytest.mark.parametrize(
    ("join", "node", "parts"), [("any", "-n1", ["5r5c5", "-6r6c6"]), ("all", "n1", ["-5r5c5", "6r6c6"])]
)
def test_a_definition_offers_all_its_parts(join, node, parts):
    def showing(*clause):
        lines = (
            {"rule": "define", join: ["5r5c5", "-6r6c6"]},
            {"rule": "rup", "clause": [*clause], "hints": [1]},
        )
        return with_step("locked-pair", *lines)

    assert kernel.verify(showing(node, *parts))
    assert "more than one way open" in refusal(showing(node))
    assert all("no contradiction" in refusal(showing(node, part)) for part in parts)


def test_a_placement_removes_just_what_each_of_its_cells_excludes():
    def then_without(candidate):
        certificate = frozen("locked-pair")  # it places 1 in r1c12
        line = {"rule": "rup", "clause": [f"-{candidate}"], "hints": []}
        return {**certificate, "steps": certificate["steps"] + with_step("locked-pair", line)["steps"]}

    assert kernel.verify(then_without("1r1c5")) and kernel.verify(then_without("1r3c3"))
    for candidate in ("1r5c1", "1r5c2", "1r1c1", "5r5c5"):
        assert "no contradiction" in refusal(then_without(candidate))


def deadly(text):
    pattern = [f"{d}r{cell // 9 + 1}c{cell % 9 + 1}" for cell in cells(text) for d in text.split("r")[0]]
    return {"rule": "deadly", "pattern": pattern}


@pytest.mark.parametrize("text", ["12r45c1", "12r47c14", "123r45c14", "1r45c14", "12"])
def test_a_pattern_that_cannot_be_swapped_is_not_deadly(text):
    assert "not deadly" in refusal(with_step("locked-pair", deadly(text), assumes=["uniqueness"]))


def test_a_pattern_has_no_negated_candidate():
    line = {"rule": "deadly", "pattern": [*deadly("12r45c14")["pattern"], "-3r4c1"]}
    assert "candidates of the puzzle" in refusal(with_step("locked-pair", line, assumes=["uniqueness"]))


def test_a_rectangle_on_a_diagonal_is_not_deadly_in_sudoku_x():
    certificate = {**with_step("x", deadly("12r12c14"), assumes=["uniqueness"]), "grid": "." * 81}
    assert "not deadly" in refusal(certificate)
    assert kernel.verify({**certificate, "variant": "classic"}).assumes == ("uniqueness",)


def test_a_pattern_must_lie_within_the_puzzle_that_is_assumed_unique():
    certificate = frozen("rectangle-by-givens")
    givens = certificate.pop("givens")
    assert "candidates of the puzzle" in refusal(certificate)
    corner = cells("r3c7")[0]
    assert "givens" in refusal({**certificate, "givens": givens[:corner] + "3" + givens[corner + 1 :]})


def test_uniqueness_must_be_declared_from_its_first_use_on():
    certificate = frozen("rectangle")
    certificate["steps"] += with_step("rectangle")["steps"]
    assert refusal(certificate) == 'step 6: "assumes" must be ["uniqueness"]'
    certificate["steps"][4]["assumes"] = []
    assert refusal(certificate).startswith("step 5: ")


def test_the_witness_must_solve_the_grid():
    certificate = frozen("grouped-chain")
    assert "does not solve" in refusal({**certificate, "solution": frozen("x")["solution"]})
    assert "does not solve" in refusal({**certificate, "solution": "." + certificate["solution"][1:]})
    assert "does not solve" in refusal({**certificate, "grid": "." * 81, "solution": "1" * 81})


def on_two_solutions(clause, **results):
    """Where only a deadly rectangle is left open, uniqueness proves anything."""
    solution = "123456789456789123789123456214365897365897214897214365531642978642978531978531642"
    words = ["12" if cell in cells("r14c12") else digit for cell, digit in enumerate(solution)]
    lines = deadly("12r14c12"), {"rule": "rup", "clause": clause, "hints": [1]}
    (step,) = with_step("x", *lines, assumes=["uniqueness"])["steps"]
    stated = {"variant": "classic", "grid": " ".join(words), "solution": solution}
    return {**frozen("x"), **stated, "steps": [{**step, **results}]}


@pytest.mark.parametrize(
    ("key", "held", "broken", "clause"),
    [
        ("proves", "r1c1<>2", "r1c1<>1", "-{}r1c1"),
        ("proves", "r1c1=1", "r1c1=2", "{}r1c1"),
        ("derived", "r1c1,r9c9=1", "r1c1,r9c9=3", "{0}r1c1 {0}r9c9"),
    ],
)
def test_each_result_is_compared_with_the_witness(key, held, broken, clause):
    theorem = kernel.verify(on_two_solutions(clause.format(held[-1]).split(), **{key: [held]}))
    assert getattr(theorem, key) == (held,)
    reason = refusal(on_two_solutions(clause.format(broken[-1]).split(), **{key: [broken]}))
    assert reason == f'step 1: "solution" contradicts {broken}, so the puzzle has several'


@pytest.mark.parametrize(
    ("key", "text"),
    [
        *(("proves", text) for text in ("r1c1", "r1c1=", "r1c1=11", "r1c0=1", "r1c1,r1c2=1", "1c1=1r", 1)),
        *(("derived", text) for text in ("r1c1=1", "r1c1,r1c2<>1", "r1c1,=1", "r1c1," * 81 + "r1c1=1")),
    ],
)
def test_a_misspelled_claim_is_refused(key, text):
    assert refusal(on_two_solutions(["1r1c1"], **{key: [text]})) == "step 1: a claim is misspelled"


@pytest.mark.parametrize(
    ("variant", "reason"),
    [
        ("killer", "'killer' is not a variant"),
        ("x,", "'' is not a variant"),
        (JIGSAW[:-1], "nine regions of nine cells"),
        (JIGSAW[:-1] + "1", "nine regions of nine cells"),
        (f"{JIGSAW},{JIGSAW}", "repeats a part"),
        ("x,x,x,x,x,x", "repeats a part"),
    ],
)
def test_a_variant_must_be_a_list_of_houses(variant, reason):
    assert reason in refusal({**frozen("x"), "variant": variant})


def test_there_is_a_limit_on_nodes():
    lines = [{"rule": "define", "any": []}] * (kernel.MAX_NODES + 1)
    assert "4,000 nodes at most" in refusal(with_step("grouped-chain", *lines))


JUNK = [None, True, 0, -1, 1.0, 10**30, "", "-", "\ud800", "n0", [], [[]], [None], {}, {"id": 1}]


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


def mutate(certificate, rng):
    holder, key = rng.choice(list(places(certificate)))
    value, kind = holder[key], rng.random()
    if kind < 0.15:
        del holder[key]
    elif kind < 0.3:
        holder[key] = copy.deepcopy(rng.choice(JUNK))
    elif isinstance(value, str) and kind < 0.45:
        swaps = {"<>": "=", "=": "<>", "-": "", "classic": "x", "windoku": "classic", "rup": "count"}
        holder[key] = next((value.replace(a, b) for a, b in swaps.items() if a in value), "-" + value)
    elif isinstance(value, str):
        holder[key] = changed_digit(value, rng)
    elif isinstance(value, int):
        holder[key] = value + rng.choice((-1, 1))
    elif isinstance(value, list) and value:
        value.insert(rng.randrange(len(value)), copy.deepcopy(rng.choice(value)))


def changed_digit(text, rng):
    at = rng.choice([match.start() for match in re.finditer(r"\d", text)] or [0])
    return text[:at] + rng.choice("123456789") + text[at + 1 :]


def forge_claim(certificate, rng):
    """Change a claim together with its line, so that only the logic can object."""
    step = rng.choice(certificate["steps"])
    old, new = step["proves"][-1], changed_digit(step["proves"][-1], rng)
    step["proves"][-1] = new
    for line in step["argument"]:
        if [literal.lstrip("-") for literal in line.get("clause", ())] == [old[-1] + old[:4]]:
            line["clause"] = [("" if "=" in new else "-") + new[-1] + new[:4]]


def widen_grid(certificate, rng):
    words = certificate["grid"].split()
    for cell in rng.sample(range(81), rng.choice((1, 5, 30))):
        words[cell] = "".join(sorted({*words[cell], *rng.sample("123456789", 3)}))
    certificate["grid"] = " ".join(words)


def assert_true(theorem):
    variant = variant_named(theorem.variant)
    puzzle = Grid(kernel.read_grid(theorem.givens or theorem.grid, ""), variant)
    if theorem.assumes and not solutions_of(puzzle).is_unique:
        return
    solutions = solutions_of(Grid(kernel.read_grid(theorem.grid, ""), variant))
    assert solutions.first is not None
    for text in (*theorem.proves, *theorem.derived):
        says = Some(marks(text[-1] + text[:-1]))
        assert solutions.against(says if claim(text).placed else Not(says)) is None, text


@pytest.mark.parametrize("name", LAST_RESULT)
def test_no_mutation_proves_a_falsehood_or_crashes(name):
    rng, original = random.Random(name), (FROZEN / f"{name}.json").read_text()
    judged, refused = set(), 0
    for _ in range(400):
        certificate = json.loads(original)
        rng.choice((mutate, mutate, mutate, forge_claim, widen_grid))(certificate, rng)
        if rng.random() < 0.3:
            mutate(certificate, rng)
        try:
            theorem = kernel.verify(certificate)
        except kernel.Refused as error:
            refused += 1
            assert (
                re.match(r"(the certificate|step \d+(, line \d+)?): \S", str(error)) and str(error).isascii()
            )
        else:
            if theorem not in judged:
                judged.add(theorem)
                assert_true(theorem)
    assert refused > 200 and judged
