import pytest

from logic_aic import certify, check, find, solve, verify
from logic_aic.search.chains import distinct_moves
from logic_aic.search.effects import effects_of, loops_of
from logic_aic.search.fewest import Leap, Search
from logic_aic.search.graph import Graph
from logic_aic.search.krakens import death_blossoms
from logic_aic.search.links import LEVELS, a_solution, strong_links
from logic_aic.search.quick_basics import QuickBasics
from tests.search.positions import CLASSIC, EASY, OTHER_HOUSES, PUZZLES, positions, some_positions


def every_move(grid, level):
    graph = Graph(grid, strong_links(grid, level))
    return [
        *distinct_moves(graph),
        *loops_of(grid, level),
        *(death_blossoms(graph) if level == "als" else ()),
    ]


@pytest.mark.parametrize("level", LEVELS)
def test_no_move_does_more_than_some_effect_and_each_effect_is_a_moves(level):
    for grid in some_positions(9):
        removals, _, tangles = effects_of(grid, level, a_solution(grid))
        moves = every_move(grid, level)
        for move in moves:
            assert any(not move.removed & ~effect for effect in removals + tangles)
        for effect in removals if level != "als" else ():
            assert any(not effect & ~move.removed for move in moves)


def least_by_trying_everything(grid, level):
    basics, layer, steps = QuickBasics(grid.variant, a_solution(grid)), {grid.live}, 0
    while a_solution(grid) not in layer:
        states = [grid.without(~live) for live in layer]
        layer = {basics.after_basics(s.live, m.removed) for s in states for m in every_move(s, level)}
        layer = {live for live in layer if not any(other != live == live | other for other in layer)}
        steps += 1
    return steps


def test_a_count_is_called_least_only_if_it_is():
    counts = set()
    for grid in (grid for puzzle in PUZZLES for grid in positions(*puzzle)[-9::4]):
        if (result := solve(grid, level="grouped", fewest=True)).least and result.count <= 3:
            assert check(result.post, variant=grid.variant.name).verdict == "valid"
            assert result.count <= least_by_trying_everything(grid, "grouped")
            counts.add(result.count)
    assert counts >= {1, 2, 3}


def test_a_narrow_beam_proves_nothing_that_it_has_not_seen():
    start = positions(CLASSIC[0])[0]
    search = Search(start, a_solution(start), "als")
    list(search.first_route())
    list(search.improve(1))
    assert search.at_least == 2 < len(search.best)
    assert not search.is_least


@pytest.mark.parametrize(("puzzle", "variant"), [*PUZZLES[1:3], *PUZZLES[-2:], *OTHER_HOUSES])
def test_the_post_is_valid_quiet_and_certified(puzzle, variant):
    result = solve(puzzle, variant=variant, fewest=True)
    post = check(result.post, variant=variant)
    assert (result.solved, post.verdict, post.problems) == (True, "valid", ())
    assert len(post.steps) == len(result.steps)
    assert post.steps[-1].finish.holds
    assert result.post.count("+\n[/code]") == result.count <= solve(puzzle, variant=variant).count
    assert verify(certify(result.post, variant=variant).certificate)


def test_basics_between_chains_are_one_line_and_the_steps_stand_without_grids():
    result = solve(CLASSIC[3], fewest=True, format="plain")
    kinds = "".join("b" if step.is_pattern else "c" for step in result.steps)
    assert "cbc" in kinds and "bb" not in kinds
    assert "[code]" not in result.post
    assert (check(result.post).verdict, check(result.post).problems) == ("valid", ())


def test_one_step_is_the_smallest_one():
    last = positions(CLASSIC[1])[-1]
    (step,) = solve(last, fewest=True).steps
    assert step.size == find(last, finish="basics").chains[0].size


def test_an_idle_step_is_dropped_and_a_needed_one_kept():
    start = positions(CLASSIC[4])[0]
    search = Search(start, a_solution(start), "als")
    list(search.first_route())
    assert len(search.best) > 1
    assert search._without_idle((Leap(0, start.live), *search.best)) == search.best


def test_a_level_that_runs_out_gives_its_steps_and_no_level_goes_on():
    stuck = solve(CLASSIC[4], level="plain", fewest=True)
    assert (stuck.solved, stuck.least) == (False, False)
    assert stuck.grid == solve(CLASSIC[4], level="plain").grid
    assert check(stuck.post).verdict == "valid"


def test_level_any_uses_krakens_and_claims_no_bound():
    result = solve(positions(CLASSIC[4])[0], level="any", fewest=True)
    assert any("Kraken" in step.technique for step in result.steps)
    assert result.least == (result.count == 1)
    assert (check(result.post).verdict, check(result.post).problems) == ("valid", ())


def test_a_puzzle_that_basics_solve_and_one_that_nothing_does():
    easy, open_one = solve(EASY, fewest=True), solve("." + CLASSIC[0][1:], fewest=True, level="plain")
    assert (easy.solved, easy.count, easy.least) == (True, 0, True)
    assert check(easy.post).verdict == "valid"
    assert not open_one.solved and "several solutions" in open_one.notes[0]


def test_the_bound_credits_one_step_with_all_that_crossing_loops_remove():
    beyond = 0
    for grid in some_positions(4):
        search = Search(grid, a_solution(grid), "grouped")
        leaps, bounds = search._from(grid.live)
        for removed in effects_of(grid, "grouped", search.solution).tangles:
            assert any(not bound & removed for bound in bounds)
            beyond += all(leap.after & removed for leap in leaps)
    assert beyond
