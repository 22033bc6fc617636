from logic_aic import check, solve
from logic_aic.cli import main
from logic_aic.cli import solve as command
from logic_aic.search.fewest import Search
from tests.search.positions import CLASSIC


def test_the_post_alone_goes_to_standard_output(capsys):
    assert main(["solve", "--grid", CLASSIC[4], "--level", "plain"]) == 1
    printed = capsys.readouterr()
    assert printed.out == solve(CLASSIC[4], level="plain").post
    assert "no further step" in printed.err


def test_a_long_run_shows_progress(capsys, monkeypatch):
    monkeypatch.setitem(command._PACE, False, (0, 0))
    assert main(["solve", "--grid", CLASSIC[2]]) == 0
    assert ", 5 steps, " in capsys.readouterr().err


def test_a_grid_is_needed():
    assert main(["solve"]) == 2


def test_ctrl_c_gives_the_best_so_far(capsys, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Search, "improve", interrupted)
    assert main(["solve", "--fewest", "--grid", CLASSIC[4]]) == 130
    printed = capsys.readouterr()
    assert check(printed.out).steps[-1].finish.holds
    assert "not proved least" in printed.err
