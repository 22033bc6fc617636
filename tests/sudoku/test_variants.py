import pickle

import pytest

from logic_aic.errors import InputError
from logic_aic.sudoku.cells import box_of, cell_name
from logic_aic.sudoku.variants import CLASSIC, given_variant, variant_named

BOXES = "".join(str(box_of(cell)) for cell in range(81))
REGIONS = "111122333111222333112222333444555566444555666444556666778888999777888999777788999"


def test_a_variant_has_one_name():
    assert variant_named(" Windoku + X,classic").name == "x,windoku"
    assert variant_named(f"jigsaw:{REGIONS},x").name == f"x,jigsaw:{REGIONS}"
    assert variant_named(f"jigsaw:{BOXES[::-1]}") is CLASSIC
    assert (given_variant(None), given_variant("classic")) == (None, CLASSIC)


def test_houses():
    assert len(variant_named("x,windoku,disjoint").houses) == 27 + 2 + 9 + 9
    assert [cell_name(cell) for cell in variant_named("disjoint").house["g2"].cells[:2]] == ["r1c2", "r1c5"]
    jigsaw = variant_named(f"jigsaw:{REGIONS}")
    assert (jigsaw.box_of(3), cell_name(jigsaw.boxes[0].cells[3])) == (1, "r1c4")
    assert jigsaw.house["b1"].title == "region 1"


def test_renumbered_regions_are_the_same_rules_under_other_names():
    one = variant_named(f"jigsaw:{REGIONS}")
    other = variant_named("jigsaw:" + REGIONS.translate(str.maketrans("12", "21")))
    assert one != other
    assert one.has_houses_of(other)
    assert not one.has_houses_of(CLASSIC)


def test_a_variant_that_has_left_the_cache_is_still_equal():
    first = variant_named(f"jigsaw:{REGIONS}")
    for shift in range(1, 34):
        variant_named(f"jigsaw:{REGIONS[shift:]}{REGIONS[:shift]}")
    again = pickle.loads(pickle.dumps(first))
    assert again is not first
    assert {again} == {first}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("killer", "no variant 'killer'"),
        ("x,", "no variant ''"),
        ("jigsaw", "this has 0"),
        (f"jigsaw:{REGIONS[1:]}", "this has 80"),
        (f"jigsaw:0{REGIONS[1:]}", "'0' is none"),
        (f"jigsaw:2{REGIONS[1:]}", "region 1 of the jigsaw has 8 cells"),
        (f"jigsaw:{REGIONS},jigsaw:{BOXES}", "two jigsaws"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(name, cause):
    with pytest.raises(InputError, match=cause):
        variant_named(name)
