from hypothesis import given
from hypothesis import strategies as st

from logic_aic.read.tokens import cells_of, tokens_of
from logic_aic.sudoku.cells import cell_at, cells_name
from logic_aic.sudoku.variants import variant_named


@given(st.sets(st.integers(0, 80), min_size=1, max_size=12), st.booleans())
def test_a_name_reads_back_as_its_cells(cells, boxes):
    names = [token for token in tokens_of(cells_name(cells, boxes=boxes)) if token.text != ","]
    assert {cell for name in names for cell in cells_of(name)} == cells


def test_names_are_compact():
    cells = [cell_at(1, 8), cell_at(1, 9), cell_at(2, 8), cell_at(2, 9), cell_at(3, 7)]
    assert cells_name(cells) == "r12c89,r3c7"
    assert cells_name(cells, boxes=True) == "b3p23567"


def test_the_extra_houses_of_the_variants():
    windoku, x = variant_named("windoku"), variant_named("x")
    assert [cells_name(windoku.house[name].cells) for name in ("w1", "w2", "w3", "w9")] == [
        "r234c234",
        "r234c678",
        "r234c159",
        "r159c159",
    ]
    assert (x.house["d1"].cells[0], x.house["d2"].cells[0]) == (cell_at(1, 1), cell_at(1, 9))
