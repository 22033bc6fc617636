import pytest

from logic_aic.errors import InputError
from logic_aic.logic.families import TECHNIQUES
from logic_aic.logic.techniques import technique_of
from logic_aic.search.query import Query
from logic_aic.search.techniques import technique_named
from tests.search.positions import CLASSIC, assert_valid, find_steps, positions
from tests.support import grid_of

GROUPED = (
    *("Skyscraper", "Two-String Kite", "X-Chain", "W-Wing", "M-Wing", "S-Wing", "L-Wing", "H-Wing"),
    *("AIC (open)", "AIC (closed)", "Continuous Loop", "Discontinuous Loop"),
)


@pytest.mark.parametrize(
    "name",
    [
        *(name for name in TECHNIQUES if name not in ("AIC", "Remote Pair")),
        *(f"Grouped {n}" for n in GROUPED),
    ],
)
def test_each_technique_is_found(name):
    assert technique_named(name) == name
    grids = (grid for puzzle in CLASSIC for grid in reversed(positions(puzzle)))
    found = ((step, grid) for grid in grids for step in find_steps(grid, Query(best=1, technique=name)))
    assert_valid(*next((step, grid) for step, grid in found if technique_of(step, grid) == name))


def test_a_remote_pair_is_found_for_each_digit():
    words = ["123456789"] * 81
    for cell in (0, 4, 40, 43):
        words[cell] = "12"
    grid = grid_of(" ".join(words))
    steps = find_steps(grid, Query(technique="Remote Pair"))
    assert {str(claim) for step in steps for claim in step.claims} >= {"r5c1<>1", "r5c1<>2", "r1c8<>1"}
    assert {technique_of(step, grid) for step in steps} == {"Remote Pair"}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("kite", "Two-String Kite"),
        ("2-String Kite", "Two-String Kite"),
        ("xywing", "XY-Wing"),
        ("als_xy_wing", "ALS-XY-Wing"),
        ("grouped nice loop, continuous loop", "Grouped Continuous Loop"),
        ("remote pairs", "Remote Pair"),
        ("chute remote pair", "Chute Remote Pairs"),
    ],
)
def test_usual_spellings(text, name):
    assert technique_named(text) == name


def test_an_unknown_technique_is_refused_with_the_choices():
    with pytest.raises(InputError, match="no technique 'octopus'") as caught:
        technique_named("octopus")
    assert "Skyscraper" in caught.value.help


def test_a_technique_above_the_level_is_not_found():
    assert find_steps(positions(CLASSIC[0])[0], Query("grouped", technique="ALS-XZ")) == []
