"""Certificates under any list of houses, and of grids and claims given as values."""

import pytest

from logic_aic import Chain, Grid, InputError, certify, solve, verify
from logic_aic.api.lines import answer
from tests.proof.samples import GROUPS, GROUPS_CHAIN, JIGSAW, OTHER_HOUSES, RECTANGLE, WINDOKU, X
from tests.support import shared_lines


def certified_solution(grid):
    solved = solve(grid, level="any")
    theorem = verify(certify(solved.post, variant=grid.variant.name).text, grid)
    assert solved.solved and theorem and theorem.variant == grid.variant.name
    assert {claim for step in solved.steps for claim in step.proves} <= set(theorem.proves)
    return theorem


@pytest.mark.parametrize("variant", OTHER_HOUSES)
def test_a_whole_solution_shows_its_houses(variant):
    grid = Grid.read(OTHER_HOUSES[variant], variant)
    theorem = certified_solution(grid)
    assert set(theorem.to_json()["houses"]) == {house.name for house in grid.variant.houses}
    for name, cells in list(theorem.houses.items())[18:]:
        assert f"  {name}: {' '.join(cells)}\n" in theorem.report()


@pytest.mark.parametrize(("puzzle", "variant"), [(RECTANGLE, None), (X, "x"), (WINDOKU, "windoku")])
def test_a_whole_solution(puzzle, variant):
    assert certified_solution(Grid.read(puzzle, variant)).proves


def test_the_puzzles_of_the_corpus():
    cases = shared_lines("corpus/grids.jsonl")
    cases = [case for case in cases if case["words"] and case["rules"] in ("jigsaw", "disjoint", "x+windoku")]
    assert len([certified_solution(Grid.read(case["grid"])) for case in cases]) >= 12


def test_the_houses_are_held_to_the_reader_s():
    grid = Grid.read(OTHER_HOUSES[JIGSAW], JIGSAW)
    result = certify(solve(grid, level="any").post, variant=JIGSAW, format="text")
    assert "region 1: r1c1234,r2c123,r3c12\n" in result.text
    renumbered = JIGSAW.translate(str.maketrans("12", "21"))
    assert verify(result.certificate, OTHER_HOUSES[JIGSAW], variant=renumbered)
    assert "not classic" in verify(result.certificate, variant="classic").reason
    assert "your grid is of the variant classic" in verify(result.certificate, Grid.read(GROUPS)).reason
    assert not verify({**result.certificate, "variant": "classic"})


def test_values_and_lists_stand_for_text():
    grid = Grid.read(GROUPS)
    assert verify(certify(Chain.read(GROUPS_CHAIN), grid).text, grid).proves == ("r1c6<>4",)
    as_text = certify(grid=GROUPS, claim="r1c6<>4, r1c12=4").certificate
    assert certify(grid=grid, claim=iter(["r1c6<>4", "r1c12=4"])).certificate == as_text
    assert answer("certify", {"grid": GROUPS, "claim": ["r1c6<>4", "r1c12=4"]})["certificate"] == as_text
    with pytest.raises(InputError, match="empty"):
        certify(grid=grid, claim=[])
    with pytest.raises(TypeError, match="`grid` must be"):
        verify(as_text, 81)


@pytest.mark.parametrize("rest", ["Magic => r1c1<>5", "Eliminations: r1c1(4)", "My cat sat on 7 in r9c9."])
def test_a_post_that_is_not_wholly_valid_gets_no_certificate(rest):
    result = certify(f"{GROUPS_CHAIN}\n\n{rest}", GROUPS)
    assert result.check.verdict != "valid" and (result.certificate, result.text) == (None, "")
