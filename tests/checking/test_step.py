"""One case for each rule of what "valid" means, and for each problem code a near miss beside it."""

import pytest

from logic_aic import check
from logic_aic.logic import deadly
from tests.puzzles import PUZZLES, WINDOKU_PUZZLE, X_PUZZLE, example, stuck

GRID = example("als")[0]
WING = "(6=8)r7c7 - r8c9 = (8-6)r1c9 = (6)r1c8"
RECTANGLE, SMALL = stuck(PUZZLES[1]), stuck(PUZZLES[13])


def codes(result):
    return [problem.code for problem in result.problems]


@pytest.mark.parametrize(
    ("chain", "verdict", "expected"),
    [
        (f"{WING} => -6 r9c8; stte", "valid", []),
        (WING, "valid", []),
        ("(6=8)r7c7 - r8c9 = (8)r1c9", "valid", ["no-elimination"]),
        (f"{WING} => -6 r9c8, r8c8", "valid", ["claim-absent"]),
        (f"{WING} => -6 r2c2", "invalid", ["claim-absent"]),
        (f"{WING} => -6 r4c7", "invalid", ["claim-unproved"]),
        (f"{WING} => -6 r1c8", "invalid", ["claim-false"]),
        (f"{WING} => r9c8=7", "invalid", ["claim-false"]),
        (f"{WING} => -6 r9c8 -> r1c8=4", "invalid", ["claim-false"]),
        (f"{WING} => -6 r9c8 [edit: r1c1 puzzles me]", "conditional", ["unread-text"]),
        (f"Skyscraper: {WING} => -6 r9c8", "valid", ["title-mismatch"]),
        ("(6=8)r7c7 - r8c9 = (8-6)r1c9 = (6)r2c8 => -6 r9c8", "invalid", ["no-such-candidate"]),
        ("(6=8)r7c7 - r1c9 = (8-6)r1c9 = (6)r1c8 => -6 r9c8", "invalid", ["link-not-weak"]),
        ("(6=8)r7c7 = r8c9 = (8-6)r1c9 = (6)r1c8 => -6 r9c8", "valid", ["used-as-weak"]),
        ("(6=8)r7c7 - r8c9 - (8-6)r1c9 = (6)r1c8 => -6 r9c8", "invalid", ["claim-unproved"]),
        ("(6)r7c7 == (8-6)r1c9 = (6)r1c8 => -6 r9c8", "invalid", ["gap"]),
        ("(8)r7c7 -> (2)r2c7 -> (6)r1c9", "invalid", ["does-not-follow"]),
        ("(2)r1c8 - (2=8)r2c7\n||\n(4)r1c8 - (4=2)r2c8 - (2=8)r2c7", "invalid", ["cases-incomplete"]),
        ("(6)r7c7 = (6)r1c8,r1c9 => -6 r9c8", "invalid", ["degenerate-link", "claim-unproved"]),
        ("Magic => -6 r9c8", "conditional", ["unread-text", "taken-on-trust"]),
    ],
)
def test_verdict_and_problems(chain, verdict, expected):
    result = check(chain, GRID)
    assert (result.verdict, codes(result)) == (verdict, expected)


@pytest.mark.parametrize(
    ("chain", "cause"),
    [
        ("(8)r2c2 = r1c2 - (8=6)r1c9", "column 2 has a third 8, in r3c2"),
        ("(2=4)r1c8 - (4=2)r2c8", "r1c8 has a third candidate, 6"),
        ("(2=8)r2c7 - (8=2)r3c4", "r2c7 and r3c4 share no house, so both can be 8"),
        (
            "(2=46)r1c89 - (6)r4c9",
            "the 2 cells r1c89 hold 4 digits, 2, 4, 6 and 8, so they are not almost locked",
        ),
        ("(2=8)r2c7 - (4=2)r2c8", "8 in r2c7 does not rule out 4 in r2c8"),
    ],
)
def test_the_cause_is_in_a_players_words(chain, cause):
    assert check(chain, GRID, strict=True).problems[0].message.endswith(cause)


def test_a_wrong_node_is_one_mistake_though_it_breaks_two_links():
    chain = "(6=8)r7c7 - r3c2 = (8-6)r1c9 = (6)r1c8 => -6 r9c8"
    result = check(chain, GRID)
    (problem,) = result.problems
    assert [link.holds for link in result.steps[0].links] == [True, False, False, True, True]
    assert chain[problem.column - 1 :][: problem.length] == "r3c2"


def test_links_name_their_truths():
    links = check(WING, GRID).steps[0].links
    assert [link.truths for link in links] == [("r7c7",), (), ("8c9",), (), ("6r1",)]


@pytest.mark.parametrize(
    ("grid", "chain", "reasons"),
    [
        (GRID, f"{WING} => r9c8<>6 => r1c8=6", ["ends", "follow-up"]),
        (GRID, f"{WING} - (4)r1c8 = (4)r2c8 => r9c8<>6", ["sub-chain"]),
        (*example("loop"), ["loop"] * 4),
        (*example("kraken"), ["net"] * 2),
    ],
)
def test_the_plainest_reason_is_given(grid, chain, reasons):
    assert [claim.reason for claim in check(chain, grid).claims] == reasons


def test_a_single_may_be_claimed_but_not_what_it_removes():
    statuses = [claim.status for claim in check(f"{WING} => r9c8<>6, r1c8=6, r1c9<>6", GRID).claims]
    assert statuses == ["proved", "proved", "unproved"]


def test_a_weak_ended_chain_shows_a_weak_link():
    (step,) = check("(8)r7c7 - r8c9 = (8)r1c9 - (6)r1c9", GRID).steps
    assert (step.verdict, step.derived, step.proves) == ("valid", ("(8)r7c7 - (6)r1c9",), ())


def test_a_discontinuous_loop_places_its_candidate():
    assert "r1c8=6" in check("(6)r1c8 = r9c8 - r7c7 = (8)r7c7 - r8c9 = (8-6)r1c9 = (6)r1c8", GRID).proves


def test_a_wrong_finish_is_a_warning():
    grid, chain = example("kraken")
    result = check(f"{chain}; stte", grid)
    assert (result.verdict, codes(result), result.steps[0].finish.holds) == ("valid", ["wrong-finish"], False)


def test_a_link_that_hides_a_chain_is_conditional():
    result = check("(6)r7c7 = ((2)r2c7 & (4)r2c8 & (3)r2c3)", GRID)
    assert (result.verdict, codes(result)[0]) == ("conditional", "compressed-link")


def test_a_node_that_spans_the_grid_proves_nothing():
    everywhere = "r123456789c123456789"
    for chain in (
        f"(6)r1c8 = (9){everywhere}",
        f"(6)r1c8 = (9){everywhere} - loop",
        f"(6)r1c8 = (6-9){everywhere} = (6)r1c8",
    ):
        result = check(f"{chain} => r9c8<>6", GRID)
        assert (result.verdict, result.proves) == ("invalid", ())


def test_padding_a_node_with_the_whole_grid_is_never_valid():
    result = check(
        "(6)r1c8 = (5)r1c1,r2345678c123456789,r1c2345689,r9c12456789 & (6)r1c8 => r9c8<>6", GRID, fixes=False
    )
    assert result.verdict != "valid"


class TestOtherReadings:
    chain = "(2=68)r27c7 - r9c8 = (6)r1c8 => -2 r1c8"

    def test_another_digit_may_carry_on_and_the_report_says_so(self):
        result = check(self.chain, GRID)
        assert result.verdict == "valid" and "other-reading" in codes(result)

    def test_strict_allows_none(self):
        assert check(self.chain, GRID, strict=True).verdict == "invalid"

    def test_brackets_may_only_group(self):
        assert check("(6=8)r7c7 - [(8)r8c9 = r1c9] - (6)r1c9 = r1c8 => -6 r9c8", GRID).verdict == "valid"

    def test_one_chain_for_each_digit(self):
        assert len(check("(1/2)r7c3 = r8c3 - r8c8", GRID).steps[0].links) == 4


class TestContext:
    memory = "(6*=8)r7c7 - r2c7 = (8-6)r1c9 = (6)r1c8 - (6)r9c8 = (6)r9c7 => -6 r4c7"

    def test_a_memory_needs_its_star(self):
        assert check(self.memory, GRID).verdict == "valid"
        unmarked = check(self.memory.replace("*", ""), GRID)
        assert (unmarked.verdict, codes(unmarked)) == ("conditional", ["unmarked-memory"])
        assert "`*`" in unmarked.problems[0].help[0]

    def test_a_memory_may_be_read_from_the_right(self):
        assert (
            check("(6)r9c7 = r9c8 - r1c8 = (6-8)r1c9 = r2c7 - (8=6*)r7c7 => -6 r4c7", GRID).verdict == "valid"
        )

    def test_an_embedded_chain_holds_under_its_guard(self):
        inner = "(6)r9c7 = r9c8 - r1c8 = (6-8)r1c9 = r2c7 - (8=6)r7c7"
        assert check(f"(6)r7c7 = [{inner}] => -6 r4c7", GRID).verdict == "valid"

    def test_a_link_that_holds_only_in_context_proves_nothing_outside_it(self):
        result = check("(6)r7c7 = [(6)r9c7 = r9c8] => -6 r9c5", GRID)
        assert all(link.holds for link in result.steps[0].links)
        assert result.verdict == "invalid" and "r9c5<>6" not in result.proves

    def test_a_kraken_may_be_written_back_to_its_stem(self):
        branches = "(5=3)r6c2 - (3)r5c2\n||\n(5)r5c2\n||\n(5=4)r5c8 - (4=9)r5c4 - (9)r5c2"
        assert check(f"{branches}\n=> -5 r5c13", RECTANGLE).verdict == "valid"


class TestUniqueness:
    @pytest.mark.parametrize(
        "chain",
        [
            "(5)r2c1 =UR= (5)r2c9",
            "UR(78=5)r12c19",
            "(5)r2c1 =[(78)UR:r12c19]= (5)r2c9",
            "(5)r2c1 [UR(78)r12c19] = (5)r2c9",
            "<78>UR(5)r2c1 = (5)r2c9",
            "There is a unique rectangle.\n(5)r2c1 = (5)r2c9",
        ],
    )
    def test_a_named_pattern_carries_a_link(self, chain):
        result = check(f"{chain} => -5 r2c3", RECTANGLE)
        assert (result.verdict, result.assumes) == ("valid", ("uniqueness",))

    @pytest.mark.parametrize("link", ["=", "=BUG="])
    def test_an_unnamed_one_is_a_condition(self, link):
        result = check(f"(5)r2c1 {link} (5)r2c9 => -5 r2c3", RECTANGLE)
        assert result.verdict == "conditional" and "rectangle 78 in r12c19" in result.problems[0].message

    def test_external_guardians(self):
        assert check("UR(78)r12c19: (8)r2c3 = (8)r2c6", RECTANGLE).verdict == "valid"

    def test_a_bug(self):
        result = check("BUG+2: (7)r6c6 = (7)r9c2", SMALL)
        assert (result.verdict, result.assumes) == ("valid", ("uniqueness",))

    def test_it_is_no_argument_on_a_grid_with_several_solutions(self):
        words = ["123456789"] * 81
        words[0], words[8], words[9], words[17] = "78", "78", "578", "578"
        result = check("(5)r2c1 =UR= (5)r2c9 => -5 r2c3", " ".join(words))
        assert result.verdict == "invalid" and "several solutions" in result.problems[0].help[0]

    def test_it_is_not_assumed_where_it_is_not_needed(self):
        assert check(f"UR: {WING} => -6 r9c8", GRID).assumes == ()


class TestWithoutAGrid:
    def test_it_says_what_the_grid_must_look_like(self):
        result = check(f"{WING} => -6 r9c8")
        assert result.verdict == "conditional"
        assert result.problems[0].help[:2] == (
            "r7c7 must hold only 6 and 8",
            "column 9 must have 8 only in r18c9",
        )

    @pytest.mark.parametrize("chain", ["(6=8)r7c7 - r1c9 = r1c2", f"{WING} => -6 r5c5"])
    def test_what_no_grid_could_bear_out_is_invalid(self, chain):
        assert check(chain).verdict == "invalid"

    def test_a_sets_digit_may_lie_in_only_some_of_its_cells(self):
        assert check(example("als")[1]).verdict == "conditional"

    @pytest.mark.parametrize(
        "chain",
        [
            "(1)r1c1 = [(1=2)r3c9 - r3c7 = r5c7 - (2=13)r45c2] => r3c2<>1",
            "4- r1c1 -2- ALS:r13c5 =4= r3c5 -4 => r3c1<>4",
            "(2=94)r12c7 - (4=8)r1c5 - (8=9)r2c4 => r2c7<>9",
            "4r1c1 = (5r1c9 & [6r1c5 - 6r9c5 = 6r9c1]) - (5|6)r9c9 = 4r9c9 => -4r9c1",
        ],
    )
    def test_what_some_grid_could_bear_out_is_conditional(self, chain):
        assert check(chain).verdict == "conditional"

    def test_only_the_grid_can_tell_whether_a_single_follows(self):
        chain = example("chain")[1].partition(";")[0]
        assert check(f"{chain} => r6c4=5").verdict == "conditional"
        assert check(f"{chain}, r1c9=5").verdict == check(f"{chain} => r6c1=5").verdict == "invalid"


@pytest.mark.parametrize(
    ("variant", "puzzle", "chain"),
    [
        ("x", X_PUZZLE, "(7=5)r3c7 - r5c5 = (5-8)r5c8 = (8)r5c7 => r5c7<>7"),
        ("windoku", WINDOKU_PUZZLE, "(2=5783)r7c4679 - (3569=2)r2389c6 => r8c5<>2"),
    ],
)
def test_a_chain_that_holds_only_in_a_variant(variant, puzzle, chain):
    assert check(chain, stuck(puzzle, variant), variant=variant).verdict == "valid"
    assert check(chain, stuck(puzzle, variant)).verdict == "invalid"


def test_a_link_that_needs_a_variant_says_which():
    result = check("(7=5)r3c7 - r5c5 = (5-8)r5c8 = (8)r5c7 => r5c7<>7", stuck(X_PUZZLE, "x"))
    hint = result.to_json()["problems"][-1]
    assert (hint["code"], hint["variant"], hint["help"]) == ("other-variant", "x", [])
    assert hint["message"] == "this step holds if the puzzle is Sudoku X"
    assert "--variant x" in result.report()


def test_the_search_for_deadly_patterns_is_bounded_however_many_links_fail(monkeypatch):
    searches, search = [], deadly._patterns
    monkeypatch.setattr(deadly, "_patterns", lambda *arguments: searches.append(1) or search(*arguments))
    deadly._remembered.cache_clear()
    places = ("r2c1", "r4c6", "r8c7", "r3c2", "r5c8", "r9c3", "r2c9", "r6c2", "r8c8", "r4c1", "r3c9", "r6c6")
    chain = " = ".join(f"(5){cell}" for cell in places * 5)
    for _ in range(2):
        assert check(f"UR: {chain} => -5r2c3", example("kraken")[0], fixes=False).verdict == "invalid"
    assert 0 < len(searches) < 10
