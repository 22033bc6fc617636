from logic_aic import certify, find, solve, verify
from tests.support import shared_lines, shared_text


def removals(grid, level):
    return {claim for chain in find(grid, level=level, all=True).chains for claim in chain.proves}


def test_hodokus_eliminations_are_found():
    states = shared_lines("data/states.jsonl")
    for state in states:
        assert removals(state["grid"], "plain") >= set(state["aic"])
        assert removals(state["grid"], "grouped") >= set(state["grouped"])
    found = sum(len(removals(state["grid"], "als") & set(state["als"])) for state in states)
    assert found >= 0.99 * sum(len(state["als"]) for state in states)


def test_the_regression_librarys_eliminations_are_found_or_certified():
    for case in shared_text("data/reglib-chains.txt").splitlines():
        missing = {f"r{row}c{column}<>{digit}" for digit, row, column in case.split(":")[5].split()}
        for level in ("grouped", "als"):
            missing = missing and missing - removals(case, level)
        for claim in missing:
            assert certify(grid=case, claim=claim)


def test_the_puzzles_with_other_houses_are_solved_under_the_rules_that_they_state():
    cases = [case for case in shared_lines("corpus/grids.jsonl") if case["words"]]
    for case in (case for case in cases if case["rules"] in ("jigsaw", "disjoint", "x+windoku")):
        for result in solve(case["grid"]), solve(case["grid"], fewest=True):
            assert result.solved, case["id"]
            assert verify(certify(result.post).certificate), case["id"]
