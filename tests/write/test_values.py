import pickle
from xml.etree.ElementTree import fromstring

import pytest

from logic_aic import Chain, Grid, InputError, check, convert, convert_grid
from tests.write.test_convert import RING, SMALL, XY_CHAIN

PUZZLE = "....27.38.7..6.1..8....9...1..2.64.......8.....84.376.4519.....3...8..4.7.......1"


def test_a_grid_is_a_value():
    grid = Grid.read(SMALL)
    assert grid["r4c1"] == grid["R4C1"] == grid[4, 1] == (3, 9)
    assert {grid, Grid.read(str(grid)), pickle.loads(pickle.dumps(grid))} == {grid}
    assert Grid.read(PUZZLE) == Grid.read(Grid.read(PUZZLE).write("line")) != grid
    assert len(list(grid)) == 81
    with pytest.raises(AttributeError):
        grid.live = 0
    with pytest.raises(KeyError, match="r0c1"):
        grid["r0c1"]


def test_claims_give_a_new_grid():
    grid = Grid.read(SMALL)
    after = grid.apply(["r4c8<>9", "r6c1<>9"])
    assert (grid["r4c8"], after["r4c8"]) == ((5, 9), (5,))
    assert after == grid.apply("-9 r4c8, r6c1") != grid.apply([]) == grid
    assert all(len(after.basics()[cell]) == 1 for cell in grid)
    assert convert_grid(grid, "words", apply=["r4c8<>9", "r6c1<>9"]) == after.write("words")
    with pytest.raises(InputError, match="no solution"):
        grid.apply("r4c8=9")


def test_a_chain_is_one_value_in_any_notation():
    chain = Chain.read(f"{XY_CHAIN} => r4c8,r6c1<>9")
    others = [Chain.read(chain.write(to)) for to in ("nice-loop", "sudokuwiki", "bracket", "nrc", "json")]
    assert {*others, chain.reversed().reversed(), pickle.loads(pickle.dumps(chain))} == {chain}
    assert chain != chain.reversed() != Chain.read(XY_CHAIN).reversed()
    assert chain.reversed().nodes == chain.nodes[::-1]
    assert chain.claims == ("r4c8<>9", "r6c1<>9")
    assert (chain.nodes[0].digits, chain.nodes[0].cells) == ((9,), ("r4c1",))
    assert chain.links[1] == ("weak", chain.nodes[1:3])
    assert convert(chain, "nrc", grid=Grid.read(SMALL)) == chain.write("nrc")


def test_a_chain_is_built_from_nodes():
    chain = Chain.from_nodes([(5, "r1c2"), ([2, 4], [(1, 2), "r1c3"]), (4, (2, 1))], ["r9c9<>1"])
    assert chain == Chain.read("(5)r1c2 = (24)r1c23 - (4)r2c1 => r9c9<>1")
    assert Chain.from_nodes(Chain.read(RING).nodes, loop=True) == Chain.read(RING)
    assert str(Chain.from_nodes([(1, "r1c1"), (2, "r1c1")], links="-")) == "(1-2)r1c1"
    built = Chain.from_nodes(Chain.read(XY_CHAIN).nodes, "r4c8<>9")
    assert check(str(built), SMALL).verdict == "valid"


def test_letter_cells_keep_the_meaning_that_they_were_given():
    assert str(Chain.read("(1=2)b7", "chess")) == "(1=2)r3c2"


def test_values_draw_themselves():
    for value in (Grid.read(SMALL), Chain.read(XY_CHAIN)):
        assert fromstring(value._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: Grid.read(None), "`text` must be a string, not None"),
        (lambda: Grid.read(SMALL).apply(5), "`claims` must be a string or a list, not int"),
        (lambda: Grid.read(SMALL).apply([("r1c1", 5)]), "`claims` must hold strings"),
        (lambda: Chain.read(b"(1=2)r1c1"), "`text` must be a string, not bytes"),
        (lambda: convert(Grid.read(SMALL)), "`chain` must be a string or a Chain, not Grid"),
        (lambda: convert(RING, grid=[[0] * 9] * 9), "`grid` must be a string or a Grid or None, not list"),
        (lambda: convert(RING, start="2"), "`start` must be a whole number"),
    ],
)
def test_a_wrong_type_names_its_argument(call, named):
    with pytest.raises(TypeError, match=named):
        call()


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: Chain.read(f"{RING}\n\n{XY_CHAIN}"), "not-a-chain"),
        (lambda: Chain.read(f"{SMALL}\n\n{XY_CHAIN}"), "not-a-chain"),
        (lambda: Chain.read("(1=2)r1c"), "bad-cell"),
        (lambda: Chain.from_nodes([(1, "r1c1")]), "not-a-chain"),
        (lambda: Chain.from_nodes([(1, "r1c1"), (2, "r1c1")], links="=-"), "not-a-chain"),
        (lambda: Chain.from_nodes([(1, "r1c1"), (0, "r1c1")]), "bad-cell"),
        (lambda: Chain.from_nodes([(1, "r1c1"), (2, (0, 1))]), "bad-cell"),
        (lambda: Chain.from_nodes([(1, "r1c1"), ("r1c1", 2)]), "bad-cell"),
        (lambda: convert_grid(Grid.read(SMALL), variant="x"), "variant-conflict"),
    ],
)
def test_bad_values_are_refused(call, code):
    with pytest.raises(InputError) as caught:
        call()
    assert caught.value.code == code
