import json

import pytest

from logic_aic import InputError, check, find
from logic_aic.api.lines import answer
from logic_aic.logic.solutions import solutions_of
from logic_aic.model.steps import claim_on
from logic_aic.sudoku.cells import members
from tests.search.positions import CLASSIC, EASY, PUZZLES, positions
from tests.support import grid_of

GRID = positions(CLASSIC[1])[0].words()
LAST = positions(CLASSIC[1])[-1].words()


@pytest.mark.parametrize(("puzzle", "variant"), PUZZLES[-3:])
def test_a_bare_puzzle_is_searched_after_basics_and_the_output_checks(puzzle, variant):
    result = find(puzzle, variant=variant)
    assert (result.state, result.grid) == ("after-basics", positions(puzzle, variant)[0].words())
    assert "after basics" in result.report()
    assert result.chains
    for chain in result.chains:
        checked = check(chain.text, puzzle, variant=variant)
        assert (checked.verdict, checked.steps[0].technique) == ("valid", chain.technique)
        assert {claim.claim for claim in checked.claims} == set(chain.proves)
    assert check(find(puzzle, variant=variant, best=1).report()).verdict == "valid"


def test_best_limits_the_list():
    assert find(GRID, best=2).chains == find(GRID).chains[:2]
    assert len(find(GRID).chains) == 10


def test_a_claim_gets_its_shortest_chain():
    for listed in find(GRID, all=True).chains[::4]:
        (chain,) = find(GRID, claim=listed.proves[0]).chains
        assert listed.proves[0] in chain.proves
        assert chain.text.count("=") <= listed.text.count("=")


def test_a_placement_is_a_claim_too():
    grid = grid_of(LAST)
    claims = [str(claim_on(member, True)) for member in members(solutions_of(grid).first & ~grid.solved())]
    chains = [(claim, chain) for claim in claims for chain in find(LAST, claim=claim, level="plain").chains]
    assert chains
    for claim, chain in chains:
        assert claim in chain.proves
        assert check(chain.text, LAST, strict=True).verdict == "valid"


@pytest.mark.parametrize(("claim", "why"), [("r1c2<>6", "it is false"), ("r1c2<>5", "already shows")])
def test_a_claim_that_needs_no_search_is_explained(claim, why):
    result = find(GRID, claim=claim)
    assert not result
    assert why in result.notes[-1]


@pytest.mark.parametrize("finish", ["stte", "basics"])
def test_one_step_solutions_finish_and_come_smallest_first(finish):
    chains = find(LAST, finish=finish, all=True).chains
    assert chains
    for chain in chains:
        step = check(chain.text, LAST).steps[0]
        assert (step.verdict, step.finish.holds) == ("valid", True)
    sizes = [chain.size for chain in chains]
    assert sizes == sorted(sizes)


def test_a_hint_names_no_cell():
    result = find(GRID, hint=True)
    assert result.hint.startswith("Look for a")
    assert not result.chains
    assert "<>" not in result.report() + json.dumps(result.to_json())
    assert "Single" in find(grid_of(CLASSIC[1]).words(), hint=True).hint


def test_the_links_of_a_candidate():
    words = ["123456789"] * 81
    words[0] = "12"
    result = find(" ".join(words), links="1r1c1", level="plain")
    assert result.strong == ("(1=2)r1c1",)
    assert len(result.weak) == 21
    assert "(1)r1c1 - (1)r3c3" in result.weak
    assert find(" ".join(words), links="3r1c1").notes == ("r1c1 has no candidate 3.",)


def test_a_puzzle_that_basics_solve():
    assert "basics solve the puzzle" in find(EASY).report()


@pytest.mark.parametrize(
    "options",
    [
        {"level": "any"},
        {"best": 0},
        {"best": "3"},
        {"claim": "r0c1<>2"},
        {"claim": ""},
        {"technique": "?"},
        {"finish": "soon"},
        {"links": "12r1c1"},
        {"variant": "killer"},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        find(GRID, **options)


def test_a_batch_line():
    line = answer("find", {"id": 7, "grid": GRID, "level": "plain"}, {"level": "als", "best": 1})
    assert line == {"id": 7, **find(GRID, level="plain", best=1).to_json()}
    assert set(line["chains"][0]) == {"text", "technique", "proves", "size", "assumes"}
    assert answer("find", {})["error"]["code"] == "bad-field"
