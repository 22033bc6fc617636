import pytest

from logic_aic import certify, check, solve
from logic_aic.api.lines import answer
from logic_aic.logic.solutions import solutions_of
from logic_aic.sudoku.grid import Grid
from tests.search.positions import CLASSIC, EASY, INKALA, PUZZLES, X_WITH_NETS
from tests.support import grid_of


@pytest.mark.parametrize(
    ("puzzle", "variant"), [*PUZZLES[-4:], (EASY, "classic"), (INKALA, "classic"), (X_WITH_NETS, "x")]
)
def test_the_post_is_valid_to_the_end(puzzle, variant):
    result = solve(puzzle, variant=variant)
    assert result.solved
    assert result.grid == Grid(solutions_of(grid_of(puzzle, variant)).first).words()
    checked = check(result.post)  # which states its rules
    assert (checked.verdict, checked.assumes) == ("valid", ())
    assert [problem for problem in checked.problems if problem.severity != "note"] == []
    assert len(checked.steps) == len(result.steps)
    assert puzzle == EASY or checked.steps[-1].finish.holds


def test_the_post_is_certified():
    assert certify(solve(CLASSIC[4]).post)


def test_the_steps_alone_make_a_post_too():
    texts = [step.text for step in solve(CLASSIC[4]).steps]
    assert check("\n".join(texts), CLASSIC[4]).verdict == "valid"


def test_a_level_stops_where_it_runs_out_and_a_higher_one_starts_the_same():
    plain, further = solve(CLASSIC[4], level="plain"), solve(CLASSIC[4])
    assert not plain.solved
    assert "Level plain has no further step" in plain.notes[0]
    assert plain.steps == further.steps[: len(plain.steps)]
    assert not any("ALS" in step.technique or "Grouped" in step.technique for step in plain.steps)


def test_a_grid_with_several_solutions_is_not_guessed():
    result = solve("." + CLASSIC[0][1:])
    assert not result.solved
    assert "several solutions" in result.notes[0]
    assert check(result.post).verdict == "valid"


def test_progress_is_told_of_each_step():
    calls = []
    result = solve(CLASSIC[2], progress=lambda *figures: calls.append(figures))
    assert [steps for steps, _ in calls] == list(range(1, len(result.steps) + 1))
    assert calls[-1][1] == 0 < calls[0][1]


def test_a_batch_line():
    assert answer("solve", {"grid": EASY}) == solve(EASY).to_json()
    assert answer("solve", {"grid": EASY, "level": "hard"})["error"]["code"] == "bad-field"
    assert answer("solve", {"grid": "11" + "." * 79})["error"]["code"] == "no-solution"


def test_the_watcher_can_stop_the_search_for_the_fewest_at_its_best_so_far():
    seen = []
    result = solve(CLASSIC[4], fewest=True, watch=lambda now: seen.append(now) or not now.unsolved)
    assert str(seen[-1]) == f"best so far {result.count} steps, at least 1 needed"
    assert (result.solved, result.least) == (True, False)
    assert "not proved least" in result.notes[-1]
    assert check(result.post).verdict == "valid"


def test_a_search_that_is_stopped_before_any_solution_says_so():
    result = solve(CLASSIC[4], fewest=True, watch=lambda now: True)
    assert (result.solved, result.count) == (False, 1)
    assert "was stopped" in result.notes[-1]
    assert check(result.post).verdict == "valid"


def test_with_no_time_there_is_still_a_solution():
    seen = []
    result = solve(CLASSIC[4], fewest=True, seconds=1e-9, watch=seen.append)
    assert (result.solved, result.least) == (True, False)
    assert sum(not now.unsolved for now in seen) == 2


@pytest.mark.parametrize(
    "fields", [{"seconds": 5}, *({"fewest": True, "seconds": s} for s in (0, "5", True))]
)
def test_bad_seconds_are_refused(fields):
    assert "seconds" in answer("solve", {"grid": EASY, **fields})["error"]["message"]


def test_the_forum_format_of_a_plain_solution():
    result = solve(CLASSIC[2], format="forum")
    assert result.post.count("+\n[/code]") == result.count
    assert (check(result.post).verdict, check(result.post).problems) == ("valid", ())
