import pytest

from logic_aic import check, find
from logic_aic.search.patterns import pattern_named
from tests.search.positions import CLASSIC, OTHER_HOUSES, checked, positions, some_positions
from tests.support import shared_lines


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("xwing", "X-Wing"),
        ("finned fish", "Finned Fish"),
        ("Hidden-Quads", "Hidden Quadruple"),
        ("UR type 4", "Unique Rectangle Type 4"),
        ("Uniqueness Test 1", "Unique Rectangle Type 1"),
        ("bug", "BUG+1"),
        ("xy-wing", None),
        ("remote pair", None),
    ],
)
def test_names(typed, name):
    assert pattern_named(typed) == name


@pytest.mark.parametrize("technique", ["finned fish", "unique rectangle"])
def test_what_is_found_checks(technique):
    grids = [*some_positions(6), *(positions(*puzzle)[0] for puzzle in OTHER_HOUSES)]
    found = [(line, grid) for grid in grids for line in find(grid, technique=technique, all=True).chains]
    assert len({line.technique for line, _ in found}) > 2
    for line, grid in found:
        checked(line, grid)


def test_a_bare_puzzle_keeps_its_subsets_for_a_search_for_them():
    result = find(CLASSIC[4], technique="subsets")
    assert (result.state, bool(result)) == ("after-singles", True)
    for line in result.chains:
        assert check(line.text, result.grid, strict=True).verdict == "valid"
    assert "=>" not in find(CLASSIC[4], technique="subsets", hint=True).report()


def test_hodokus_patterns_are_found():
    """But not a subset that holds a smaller one, nor a rectangle that has lost a candidate."""
    cases = [case for case in shared_lines("corpus/solver-steps.jsonl") if case["solver"] == "HoDoKu"]
    cases = [case for case in cases if pattern_named(case["technique"])]
    missed = []
    for case in cases:
        lines = find(case["grid"], technique=case["technique"], all=True).chains
        for line in lines[:2]:
            checked(line, case["grid"])
        if not {*case["claims"]} <= {claim for line in lines for claim in line.proves}:
            missed.append(case["technique"])
    assert not any("fish" in name or "Wing" in name for name in missed)
    assert len(missed) < len(cases) / 12
