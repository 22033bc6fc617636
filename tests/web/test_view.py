import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logic_aic import check, solve
from logic_aic.api.verify import verify
from logic_aic.web import solving, tasks
from tests.puzzles import PUZZLES, WINDOKU_PUZZLE, X_PUZZLE
from tests.support import grid_of, shared_text
from tests.web.running import CHAIN, GRID, POSTS


def view(post, **fields):
    return tasks.answer("view", {"post": post, **fields}, {})


def export(post, form, **fields):
    return tasks.answer("export", {"post": post, "as": form, **fields}, {})


def test_offsets_are_those_of_a_browser():
    post = "😀😀 my try\n" + POSTS["A chain with a typo"]
    start, end = view(post)["problems"][0]["span"]
    assert post.encode("utf-16-le")[2 * start : 2 * end].decode("utf-16-le") == "r8c7"


def test_the_step_in_view_is_the_one_asked_for_or_edited_or_wrong():
    post = f"{GRID}\n\n{CHAIN}\nor\n(2)r2c8 = r7c8 - r7c6 = (2)r3c6"
    asked = ({}, {"line": 15}, {"step": 1}, {"step": 99})
    assert [view(post, **how)["number"] for how in asked] == [2, 1, 1, 3]


def test_the_last_view_is_of_the_grid_after_the_steps():
    before, after = (view(POSTS["A chain"], step=step)["grid"].split() for step in (1, 2))
    assert (before[30], after[30]) == ("78", "7")


def test_a_grid_alone_is_no_fault():
    shown = view(GRID)
    assert (shown["verdict"], shown["problems"], shown["step"]) == (None, [], None)
    assert view("no grid")["verdict"] == "unreadable"


def test_a_candidate_that_a_solved_digit_sees_needs_no_chain():
    assert view(POSTS["A whole solution"], step=2, find="2r2c8")["draft"]["note"].startswith(
        "No chain is needed"
    )


def test_a_true_candidate_is_not_given_away():
    assert view(GRID, find="7r4c4")["draft"]["note"].endswith("it may be true, or need more than a chain.")
    assert view(GRID, find="7r4c4", spoil=True)["draft"]["note"].endswith("it is true in a solution.")
    assert 'class="solution"' not in view(GRID)["picture"]
    assert 'class="solution"' in view(GRID, spoil=True)["picture"]


@pytest.mark.parametrize(
    ("title", "picks", "text"),
    [
        ("Groups", "8r1c5-8r1c3-8r3c2-8r3c8-8r4c8-8r4c5.8r4c6", "- r4c8 = (8)r4c56 => r56c5<>8"),
        (
            "A loop",
            "8r2c6-7r2c6-7r8c6-7r8c4-5r8c4-5r8c7-9r8c7-9r8c9-9r2c9-8r2c9-8r2c6",
            "(9=8)r2c9 - loop =>",
        ),
    ],
)
def test_picks_make_groups_and_loops(title, picks, text):
    shown = view(POSTS[title], build=picks)
    assert text in shown["draft"]["text"] and shown["step"]["verdict"] == "valid"


@pytest.mark.parametrize("picks", ["-", "0r1c1", "1r1c1.", "1r1c1-" * 2001])
def test_bad_picks_are_refused(picks):
    assert view(GRID, build=picks)["error"]["code"] in ("bad-field", "limit")


@pytest.mark.parametrize(
    ("title", "step", "target"),
    [
        ("A grid to try yourself", 1, "9r6c2"),
        ("A chain", 1, "8r4c4"),
        ("A whole solution", 1, "2r3c6"),
        ("A whole solution", 2, "5r4c1"),
    ],
)
def test_a_chain_that_is_added_stays_on_its_grid(title, step, target):
    post = export(POSTS[title], "post", step=step, find=target)["text"]
    result = check(post)
    assert post.startswith(POSTS[title].rstrip()) and result.verdict == "valid"
    shown = view(POSTS[title], step=step)["grid"]
    assert result.steps[-1].grid.words() in (shown, grid_of(shown).words())


def test_of_several_grids_the_one_in_view_is_certified():
    post = POSTS["A chain"] + "\n" + POSTS["Groups"]
    proofs = [verify(json.loads(export(post, "certificate", step=step)["text"])) for step in (1, 2)]
    assert "r4c4<>8" in proofs[0].proves and "r5c5<>8" in proofs[1].proves


def test_a_wrong_chain_gets_no_certificate():
    assert export(POSTS["A chain with a typo"], "certificate")["error"]["code"] == "not-valid"


def test_a_puzzle_of_another_variant_is_offered_the_switch():
    for puzzle, variant in ((X_PUZZLE, "x"), (WINDOKU_PUZZLE, "windoku")):
        assert [problem["variant"]["name"] for problem in view(puzzle)["problems"]] == [variant]
        assert view(puzzle, variant=variant)["problems"] == []
    switch = view(POSTS["A chain"], variant="windoku")["problems"][-1]["variant"]
    assert switch == {"name": None, "title": "classic Sudoku"}


def test_words_are_shown_as_read_and_unread_ones_are_marked():
    post = POSTS["An argument in words"]
    assert view(post)["step"]["understood"].startswith("(9)r3c6 = r4c6 - r4c9 = (9)r2c9")
    post += "\nAlso r8c4 wobbles like a 6."
    shown = view(post)
    assert shown["verdict"] == "conditional" and shown["summary"].endswith("the rest of the post")
    assert any("r8c4" in post[slice(*problem["span"])] for problem in shown["problems"])


def test_a_pattern_is_explained():
    assert "if r8c6 were 2" in " ".join(view(POSTS["A finned fish"])["step"]["pattern"])


def test_a_step_that_is_not_yet_added_is_certified_on_its_own_grid():
    certificate = json.loads(export(PUZZLES[0], "certificate", next="step")["text"])
    assert verify(certificate).grid == view(PUZZLES[0])["grid"]


def test_a_set_is_a_node():
    shown = view(POSTS["A chain"], build="8r9c4-2r2c4.7r2c4.9r8c4.9r9c4")
    assert shown["draft"]["text"].startswith("(8)r9c4 = (279)r289c4") and shown["step"]["links"][0]["holds"]


def test_a_found_chain_stays_valid_on_a_grid_with_singles_left():
    """Entering the givens leaves cells with one candidate, which text would read back as entered too."""
    puzzle = shared_text("data/puzzles.txt").splitlines()[8].split()[0]
    assert view(puzzle, find="5r1c4")["step"]["verdict"] == "valid"
    assert check(export(puzzle, "post", find="5r1c4")["text"]).verdict == "valid"


def test_a_step_added_after_a_finish_is_valid():
    post = export(POSTS["A whole solution"], "post", next="singles")["text"]
    assert check(post).verdict == "valid" and view(post, step=99)["is_solved"]


def test_help_names_no_flag():
    post = "(1)A1 = A5 - E5 = F6"
    assert "--from" in check(post).report() and "--" not in str(view(post)["problems"])


def test_a_search_goes_on_in_slices_and_can_be_cut_short(monkeypatch):
    monkeypatch.setattr(solving, "_SLICE", 0)
    fields = {"post": PUZZLES[1], "fewest": True, "run": "one"}
    assert not tasks.answer("solve", fields, {})["is_done"]
    while not (result := tasks.answer("solve", fields, {}))["is_done"]:
        assert result["message"].startswith("Searching")
    assert check(result["text"]).verdict == "valid" and "beyond basics" in result["message"]
    cut = tasks.answer("solve", {**fields, "run": "two", "enough": True}, {})
    assert cut["is_done"] and check(cut["text"]).verdict == "valid"


PLAYABLE = [*((puzzle, None) for puzzle in PUZZLES), (X_PUZZLE, "x"), (WINDOKU_PUZZLE, "windoku")]


@settings(max_examples=3, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(PLAYABLE), st.integers(0, 10**6))
def test_a_puzzle_is_played_to_its_end_and_the_post_is_always_valid(game, seed):
    """Each move is the next step, all singles, or the chain for a candidate picked at random."""
    (post, variant), chance = game, random.Random(seed)
    shown = view(post, variant=variant)
    while not shown["is_solved"]:
        hint = view(post, variant=variant, next="hint")
        assert hint["draft"]["has_answer"] and hint["step"] is None and hint["grid"] == shown["grid"]
        assert "=" not in hint["draft"]["note"] and "<>" not in hint["draft"]["note"]
        words = shown["grid"].split()
        cell = chance.choice([cell for cell, word in enumerate(words) if len(word) > 1])
        pick = {
            "find": f"{chance.choice(words[cell])}r{cell // 9 + 1}c{cell % 9 + 1}",
            "step": shown["number"],
        }
        move = chance.choice([pick, {"next": "step"}, {"next": "singles"}])
        if (offered := view(post, variant=variant, **move)["step"]) is None:
            assert move is pick
            continue
        added = export(post, "post", variant=variant, **move)
        after = view(added["text"], variant=variant, step=added["step"])
        assert offered["verdict"] == after["verdict"] == "valid" and not after["problems"]
        assert added["text"].startswith(post.rstrip()) and "+--" not in added["text"]
        assert after["step"] is None and len(after["grid"]) < len(shown["grid"])
        post, shown = added["text"], after
    assert shown["grid"].replace(" ", "") == solve(game[0], variant=variant).grid.replace(" ", "")
