import pytest

from benchmarks.agreement import cases_of
from benchmarks.repairs import SLIPS, found_chains, recovered
from logic_aic import Chain, check
from logic_aic.repair.fixes import _tries
from tests.puzzles import example
from tests.support import shared_lines

GRID = example("als")[0]
WING = "(6=8)r7c7 - r8c9 = (8-6)r1c9 = (6)r1c8 => -6 r9c8"
SET = "(2=86)r27c7 - (6=132)r689c8 => -2 r12c8"


def fixes(chain, grid=GRID, **options):
    return [fix for problem in check(chain, grid, **options).problems for fix in problem.fixes]


@pytest.mark.parametrize(
    ("right", "old", "new"),
    [
        (WING, "r8c9", "r6c9"),
        (WING, "r8c9", "r9c8"),
        (WING, "r8c9", "r8"),
        (WING, "r8c9", "r8c0"),
        (WING, "(8-6)", "(8-2)"),
        (WING, "(6=8)", "(8=6)"),
        (WING, "r8c9 =", "r8c9 -"),
        (WING, "(8-6)", "(8-6"),
        (WING, "r9c8", "r9c5"),
        (WING, "r8c9 =", "r8c9 +"),
        (WING, "(6=8)", "(6+8)"),
        (WING, "(6=8)", "(68)"),
        (WING, "r8c9", "8c9"),
        (WING, "r8c9", "r89"),
        (WING, "r8c9", "r8cx9"),
        (WING.replace("-6 r9c8", "r9c8<>6"), "r9c8", "rp9c8"),
        (WING, " - r8c9", " + r8c9"),
        (WING, " - r8c9", ""),
        (WING, " = (8-6)r1c9", ""),
        (WING, " = (6)r1c8", ""),
        (WING, "(6=8)r7c7 - r8c9 = (8-6)r1c9 =", "(6-8)r7c7 = r8c9 - (8=6)r1c9 -"),
        (SET, "r689c8", "r89c8"),
        (SET, "r27c7", "r247c7"),
    ],
)
def test_a_slip_is_undone(right, old, new):
    assert Chain.read(fixes(right.replace(old, new))[0]) == Chain.read(right)


def test_a_wrong_letter_of_a_cell():
    right = "-6[G7]+8[G7]-8[H9]+8[A9]-6[A9]+6[A8] => r9c8<>6"
    assert right in fixes(right.replace("H9", "F9"))


def test_where_several_cells_would_do_each_is_offered():
    assert set(fixes(WING.replace("r8c9", "r5c5"))) >= {WING, WING.replace("r8c9", "r2c7")}


def test_the_same_slip_in_several_places():
    right = "(6)r7c7 = (8)r7c7 - r8c9 = (8-6)r1c9 = (6)r1c8 => -6 r9c8"
    assert right in fixes(right.replace("r7c7", "r7c8"))


def test_dashes_meant_as_then():
    assert "2r2c8 -> 8r2c7 -> 6r7c7 -> 8r8c9 -> 6r1c9 -> 4r1c8" in fixes(
        "2r2c8 - 8r2c7 - 6r7c7 - 8r8c9 - 6r1c9 - 4r1c8"
    )


def test_a_gap_is_filled():
    filled = fixes("(6)r7c7 == (8-6)r1c9 = (6)r1c8 => -6 r9c8")
    assert any(fix.count("=") > 3 and "r1c9" in fix and "r7c7" in fix for fix in filled)


def test_a_shorter_chain_is_offered_on_request():
    long = "(6)r79c7 = r4c7 - r4c9 = (6-8)r1c9 = r2c7 - (8=6)r7c7 => r9c8<>6"
    assert check(long, GRID).verdict == "valid" and fixes(long) == []
    (shorter,) = fixes(long, shorter=True)
    assert len(check(shorter, GRID).steps[0].links) < 7


def test_a_fix_is_the_whole_text_with_one_change():
    post = f"Hello – see below\r\n{GRID}\r\n{WING}\r\nBye"
    assert post in fixes(post.replace("r8c9", "r6c9"), None)


def test_every_corpus_case_with_a_known_fix_gets_a_valid_one():
    for case in shared_lines("corpus/posted.jsonl"):
        if "fix" in case:
            offered = fixes(case["chain"], case["grid"])[:3]
            assert offered and {check(fix, case["grid"]).verdict for fix in offered} == {"valid"}, case["id"]


@pytest.mark.parametrize("name", SLIPS)
def test_the_first_fix_is_mostly_the_chain_that_was_meant(name):
    same, spoilt = recovered(found_chains(3), SLIPS[name])
    assert same >= 0.75 * spoilt > 5


def test_a_different_chain_is_never_called_a_fix():
    [first, *_] = check("(1=2)r1c1 - (3=4)r5c5 - (7=9)r2c2 => -6 r9c8", GRID).problems
    [other] = first.other_chains
    assert first.fixes == () and check(other, GRID).verdict == "valid"


def test_no_fix_adds_a_label():
    grid = example("uniqueness")[0]
    assert check("5r2c1 = 5r2c9 => -5r2c3", grid).verdict == "conditional"
    assert fixes("5r2c1 = 5r2c9 => -5r2c3", grid) == []
    offered = fixes("It uses a UR.\n5r2c1 = 5r2c9 => -1r9c9", grid)
    assert offered and not any(":" in fix for fix in offered)


def test_embedded_chains_get_fewer_tries_since_each_costs_more():
    flat, nested = "(8)r8c9 = (8-6)r1c9 = (6)r1c8", "[(8)r8c9 = [(8)r1c9 = [(6)r1c9 = (6)r1c8]]]"
    steps = [check(f"(6=8)r7c7 - (1)r1c1 = {end}", GRID, fixes=False).steps[0] for end in (flat, nested)]
    assert _tries(steps[0]) > _tries(steps[1]) > 0


def test_fewer_edits_are_tried_where_each_may_search_for_a_deadly_pattern(monkeypatch):
    tried = []
    monkeypatch.setattr("logic_aic.repair.fixes.Fixer._judged", lambda _, text: tried.append(text))
    chain = "(2=378)r3c28 - (8=239)r4c139 - (9-38)r5c369 - (37=2)r3c289 - (2=6)r7c12 - (6=1)r9c12 => r1c1<>2"
    check(f"BUG: {chain}", example("loop")[0])
    assert 0 < len(tried) < 40


@pytest.mark.parametrize("name", ["posted", "faults", "worded", "solver-slips"])
def test_a_fix_for_any_kind_of_step_is_valid(name):
    offered = []
    for case in cases_of(name, 40):
        grid = case.get("grid")
        result = check(case.get("chain") or case["post"], grid)
        if len(result.steps) == 1 and not result.own_problems:
            offered += [(fix, grid) for problem in result.problems for fix in problem.fixes[:1]]
    assert {check(fix, grid, fixes=False).verdict for fix, grid in offered} <= {"valid"}
    assert offered or name == "solver-slips"


def test_a_wrong_detail_is_mended_in_its_place():
    grid = example("chain")[0]
    loop = "AIC: 5 5- r9c1 -6- r9c2 -7- r2c2 -2- r4c2 =2= r6c1 -2 => r6c1<>5"
    assert fixes(loop.replace("5 5-", "4 5-"), grid)[0] == loop


def test_no_fix_garbles_a_claim():
    grid, chain = example("chain")
    offered = fixes(chain.partition("=>")[0] + "=> r6c1<>5; so r6c1=2, r4c2<>2, r2c2=2", grid)
    assert not any(sign in fix for fix in offered for sign in ("<>,", "=<>", "r4="))
