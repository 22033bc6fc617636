"""Each guard on soundness, with the whole-grid veto off so that nothing else can stand in for it."""

from dataclasses import replace

import pytest

from logic_aic.checking import attempts
from logic_aic.checking.options import Options
from logic_aic.checking.post import check_post
from logic_aic.checking.step import check_step
from logic_aic.errors import Span
from logic_aic.logic.meaning import meaning
from logic_aic.model.propositions import And, Some
from logic_aic.model.steps import Bracket, Chain, Claim, Contradiction, Fish, Link, Net, Parallel, Step, Term
from logic_aic.sudoku.cells import cell_at, mask_of
from logic_aic.sudoku.grid import Grid
from tests.puzzles import PUZZLES, example, stuck
from tests.support import grid_of

NO_VETO = Options(veto=False, fixes=False)
WORDS = stuck(PUZZLES[6])
GRID = grid_of(WORDS)


def on(digit, row, column):
    return Term((digit,), (cell_at(row, column),))


def off(digit, row, column):
    return replace(on(digit, row, column), negated=True)


def line(*nodes):
    return Chain(nodes, (Link("implies"),) * (len(nodes) - 1))


def removal(digit, row, column):
    return Claim(digit, (cell_at(row, column),))


def test_memory_is_not_carried_past_a_failed_link():
    chain = "(6*=8)r7c7 - {} = (8-6)r1c9 = (6)r1c8 - (6)r9c8 = (6)r9c7 => -6 r4c7"
    whole, broken = (check_post(chain.format(node), WORDS, NO_VETO).steps[0] for node in ("r2c7", "r1c24"))
    assert whole.links[-1].holds
    assert [link.holds for link in broken.links] == [True, False, True, True, True, True, False]


def test_a_line_with_a_failed_link_refutes_nothing():
    step = Step(Net((line(on(8, 7, 7), on(8, 2, 7), Contradiction()),)), (removal(8, 7, 7),))
    result = check_step(step, GRID, NO_VETO)
    assert [link.holds for link in result.links] == [False, True]
    assert (result.claims[0].status, result.proves) == ("unproved", ())


def test_a_line_inherits_only_from_lines_that_assume_no_more():
    lines = (line(on(6, 7, 7), off(8, 7, 7), on(8, 2, 7)), line(on(2, 2, 7), off(8, 1, 9)))
    assert not check_step(Step(Net(lines)), GRID, NO_VETO).links[2].holds


def test_a_loop_gets_no_truths_from_cells_strewn_over_several_houses():
    grid, chain = example("loop")
    (step,) = check_post(chain.replace("= r5c2 -", "= (1)r5c2,r6c6 -"), grid, NO_VETO).steps
    assert step.verdict == "valid" and "r5c4" in step.arguments[0].truths
    assert "r6c6" not in step.arguments[0].truths


@pytest.mark.parametrize(
    ("givens", "verdict"),
    [(PUZZLES[1], "valid"), (PUZZLES[1][:9] + "." * 72, "conditional"), (None, "conditional")],
    ids=["proper", "too-few", "unknown"],
)
def test_an_incomplete_rectangle_needs_givens_that_have_one_solution(givens, verdict):
    clues = givens and sum(mask_of([cell], [int(d)]) for cell, d in enumerate(givens) if d != ".")
    grid = replace(grid_of(stuck(PUZZLES[1])).without(removal(8, 2, 1).mask), givens=clues)
    assert check_post("UR(78)r12c19: (5)r2c1 = (5)r2c9 => -5 r2c3", grid, NO_VETO).verdict == verdict


def test_a_false_result_of_our_own_is_never_valid(monkeypatch):
    conclude = attempts.conclude

    def with_a_bug(*arguments):
        found = conclude(*arguments)
        found.results.append(removal(2, 1, 1))
        return found

    monkeypatch.setattr(attempts, "conclude", with_a_bug)
    result = check_post("(8)r2c7 = r7c7 - r8c9 = (8)r8c5 => r2c5<>8", WORDS)
    assert (result.verdict, result.problems[0].code, result.proves) == ("invalid", "internal", ("r2c5<>8",))


@pytest.mark.parametrize(("notation", "verdict"), [("english", "conditional"), ("forcing", "invalid")])
def test_only_words_that_were_not_read_may_excuse_a_gap(notation, verdict):
    nodes = on(6, 7, 7), on(4, 2, 8)
    gap = Step(Net((Chain(nodes, (Link("implies", span=Span(5, 6)),)),)), notation=notation)
    assert check_step(gap, GRID).verdict == "invalid"
    assert check_step(replace(gap, skipped=(Span(1, 4),)), GRID).verdict == verdict
    assert (
        check_step(replace(gap, skipped=(Span(1, 4),), claims=(removal(2, 1, 1),)), GRID).verdict == "invalid"
    )


def test_a_solution_that_the_state_has_lost_does_not_clear_a_degenerate_link():
    step = Step(Chain((on(9, 1, 1), on(9, 5, 5)), (Link("strong"),)))
    state = Grid().placing(removal(9, 1, 1).mask)
    for digit in (1, 9):
        origin = Grid().placing(removal(digit, 1, 1).mask)
        assert check_step(step, state, NO_VETO, origin=origin).problems[0].code == "degenerate-link"


@pytest.mark.parametrize("first", [False, True])
@pytest.mark.parametrize("grid", [WORDS, PUZZLES[6]], ids=["marks", "puzzle"])
def test_a_grid_on_the_line_of_its_chain_is_found(grid, first):
    chain = "(8)r2c7 = r7c7 - r8c9 = (8)r8c5 => r2c5<>8"
    assert check_post(f"{grid} {chain}" if first else f"{chain} {grid}").grid is not None


def test_a_lone_node_is_never_valid():
    assert check_step(Step(Chain((on(3, 1, 1),), ())), GRID).verdict == "conditional"


def test_a_loop_with_two_weak_links_in_a_row_locks_nothing():
    grid, loop = example("loop")
    whole, broken = (check_post(text, grid, NO_VETO) for text in (loop, loop.replace("(1=5)", "(1-5)")))
    assert "r5c4" in whole.steps[0].arguments[0].truths
    assert (broken.verdict, broken.steps[0].arguments[0].truths) == ("invalid", ())


def statuses(text, grid=WORDS):
    return [claim.status for claim in check_post(text, grid, NO_VETO).claims]


KITE = "(8)r2c7 = r7c7 - r8c9 = (8)r8c5"


def test_a_further_arrow_gives_one_basic_step_and_no_more():
    assert statuses(f"{KITE} => r2c5<>8 => r5c2<>9") == ["proved", "unproved"]
    wing = "(6=8)r7c7 - r8c9 = (8-6)r1c9 = (6)r1c8"
    assert statuses(f"{wing} => r9c8<>6 => r1c9<>6") == ["proved", "proved"]


def test_placing_a_candidate_that_is_gone_is_false():
    assert statuses(f"{KITE} => r2c5=7") == ["false"]


def test_a_link_that_the_conclusion_states_must_follow():
    verdicts = [check_post(f"{KITE} => 8r2c7 == {end}", WORDS, NO_VETO).verdict for end in ("8r8c5", "8r7c5")]
    assert verdicts == ["valid", "invalid"]


def test_a_fish_says_where_each_base_has_its_digit():
    fish = Fish(8, ("r1", "r2"), ("c7", "c9"))
    parts = [mask_of([cell_at(row, 7), cell_at(row, 9)], [8]) for row in (1, 2)]
    assert meaning(fish, GRID.variant) == And(tuple(map(Some, parts)))


def test_an_embedded_chain_says_that_one_of_its_ends_is_true():
    first, middle, last = on(8, 2, 7), on(8, 7, 7), on(6, 7, 7)
    links = (Link("strong"), Link("strong"))
    inner = Bracket(Chain((first, middle, last), links))
    assert meaning(inner, GRID.variant) == Some(removal(8, 2, 7).mask | removal(6, 7, 7).mask)


def test_only_two_chains_between_the_same_cells_are_a_ring():
    def strong(*nodes):
        return Chain(nodes, (Link("strong"), Link("weak"), Link("strong"))[: len(nodes) - 1])

    apart = (strong(on(2, 2, 7), on(8, 2, 7), on(8, 7, 7), on(6, 7, 7)), strong(on(3, 2, 3), on(3, 4, 3)))
    assert check_step(Step(Parallel(apart)), GRID, NO_VETO).arguments[0].truths == ()
