"""What a node says, and what a statement plainly rules out."""

import pytest

from logic_aic.logic.meaning import LEFT, RIGHT, ends, is_out_of_reach, meaning, ruled_out
from logic_aic.model.propositions import And, Not, Or, Some
from logic_aic.model.steps import Bracket, Chain, Compound, Link, Term
from logic_aic.sudoku.cells import mask_of
from logic_aic.sudoku.grid import Grid

GRID = Grid()
CLASSIC = GRID.variant


def some(cells, *digits):
    return Some(mask_of(cells, digits))


def bracket(*kinds, nodes):
    return Bracket(Chain(tuple(Term((1,), (cell,)) for cell in range(nodes)), tuple(map(Link, kinds))))


@pytest.mark.parametrize(
    ("node", "said"),
    [
        (Term((4, 6), (0, 1), "|"), some([0, 1], 4, 6)),
        (Term((4, 6), (0, 1)), And((some([0, 1], 4), some([0, 1], 6)))),
        (Term((2,), (0, 40), every_cell=True), And((some([0], 2), some([40], 2)))),
        (Term((4, 6), (0, 1), every_cell=True), And((some([0], 4), some([1], 6)))),
        (Compound("&", (Term((4,), (0,)), Term((6,), (1,)))), And((some([0], 4), some([1], 6)))),
        (Compound("|", (Term((4,), (0,)), Term((4,), (1,)))), some([0, 1], 4)),
    ],
)
def test_a_node_says_no_less_and_no_more_than_is_written(node, said):
    assert meaning(node, CLASSIC) == said


def test_a_branch_shows_each_link_only_the_end_beside_it():
    branch = bracket("weak", "strong", nodes=3)
    assert [meaning(branch, CLASSIC, side) for side in (LEFT, RIGHT)] == [some([0], 1), some([2], 1)]
    assert ends(branch, CLASSIC, RIGHT) == [some([2], 1)]


def test_an_embedded_loop_has_no_ends_but_says_all_its_links():
    loop = bracket("strong", "weak", "strong", "weak", nodes=4)
    said = meaning(loop, CLASSIC)
    assert (len(said.parts), ends(loop, CLASSIC)) == (4, [said])


FIRST, SECOND = some([0], 1), some([40], 2)


def test_a_choice_rules_out_only_what_each_of_its_parts_does():
    first, second = ruled_out(FIRST, GRID), ruled_out(SECOND, GRID)
    assert ruled_out(And((FIRST, SECOND)), GRID) == first | second
    assert ruled_out(Or((FIRST, SECOND)), GRID) == first & second
    assert ruled_out(Not(And((FIRST, SECOND))), GRID) == 0


def test_a_choice_is_within_reach_while_one_of_its_parts_is():
    assert not is_out_of_reach(Or((FIRST, SECOND)), FIRST.mask)
    assert not is_out_of_reach(And((FIRST, SECOND)), FIRST.mask | SECOND.mask)
    assert is_out_of_reach(And((FIRST, SECOND)), FIRST.mask)
