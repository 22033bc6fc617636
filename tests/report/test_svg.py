import re
from xml.etree.ElementTree import fromstring

import pytest

from logic_aic import check, find, solve
from logic_aic.cli import main
from logic_aic.report.svg import marks, picture
from logic_aic.report.svg.geometry import CELL, MARGIN, outline
from logic_aic.sudoku.cells import mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import variant_named
from logic_aic.web.examples import examples
from tests.read.grids.links import JIGSAW
from tests.support import ROOT, shared_lines

SAMPLES = {example["title"]: example for example in examples()}
GRID = SAMPLES["A chain"]["post"].split("\n\n")[0]


def drawn(title=None, post=None):
    sample = SAMPLES.get(title, {"post": post, "variant": "classic"})
    return fromstring(picture(check(sample["post"], variant=sample["variant"], fixes=False).steps[0]))


def having(root, role):
    return [e for e in root.iter() if set(role.split()) <= set(e.get("class", "").split())]


def on_board(root, role):
    return having(having(root, "board")[0], role)


def marked(root, role):
    return {group.get("data-candidate") for group in having(root, "candidate") if having(group, role)}


def middle(text):
    return complex(float(text.get("x")), float(text.get("y")) - float(text.get("font-size")) * 0.355)


def course(line):
    """Points along a path of cubic curves, worked out from the SVG alone."""
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", line.get("d"))]
    points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    for at in range(0, len(points) - 1, 3):
        a, b, c, d = points[at : at + 4]
        for t in (step / 300 for step in range(301)):
            yield a * (1 - t) ** 3 + 3 * b * t * (1 - t) ** 2 + 3 * c * t * t * (1 - t) + d * t**3


def crossed_digits(root):
    points = [point for line in on_board(root, "line") for point in course(line)]
    for text in on_board(root, "digit plain") + on_board(root, "solved"):
        size, at = float(text.get("font-size")), middle(text)
        if any(abs((p - at).real) < size * 0.28 and abs((p - at).imag) < size * 0.36 for p in points):
            yield at


def test_a_chain_has_its_links_nodes_and_targets():
    root = drawn("A chain")
    lines = on_board(root, "line")
    assert [line.get("stroke-dasharray") is None for line in lines] == [True, False] * 3 + [True]
    assert marked(root, "disc off") == {"7r4c4", "7r2c8", "2r7c8", "8r7c6"}
    assert marked(root, "disc on") == {"7r2c4", "2r2c8", "2r7c6", "8r4c6"}
    assert marked(root, "strike") == {"7r4c6", "8r4c4"}
    places = {g.get("data-candidate"): middle(having(g, "digit")[0]) for g in having(root, "candidate")}
    first = list(course(lines[0]))
    assert abs(first[0] - places["7r4c4"]) < 0.2 and abs(first[-1] - places["7r2c4"]) < 0.2


def test_every_digit_of_the_grid_stands_in_its_cell():
    words = [""] * 81
    root = drawn("A chain")
    for text in on_board(root, "digit") + on_board(root, "solved"):
        at = (middle(text) - complex(MARGIN, MARGIN)) / CELL
        words[int(at.imag) * 9 + int(at.real)] += text.text
    assert words == re.findall(r"\d+", GRID)


def test_a_failing_link_is_red_and_its_witness_ringed():
    root = drawn("A link that is not strong")
    assert [line.get("stroke") == marks.RED for line in on_board(root, "line")] == [True, False, False]
    assert marked(root, "witness") == {"2r9c8"}
    assert marked(root, "doubted") == {"2r2c4", "2r3c9"}
    assert not marked(root, "strike")


def test_a_candidate_that_is_not_there_is_shown_as_missing():
    assert marked(drawn("A chain with a typo"), "disc missing") == {"3r8c7"}


def test_groups_and_sets_are_outlined():
    assert len(on_board(drawn("Groups"), "group")) == 1
    root = drawn("Almost locked sets")
    assert [fence.get("d").count("Z") for fence in on_board(root, "set")] == [4, 2]
    assert marked(root, "disc on") == {"7r8c6", "9r4c6", "9r2c8"}
    assert "2r8c1" in marked(root, "digit locked")


def test_the_ends_of_an_embedded_chain_are_no_group():
    root = drawn(post=f"{GRID}\n\n(8=7)r4c4 - [(7)r2c4 = (7-2)r2c8 = (2)r7c8]")
    assert not on_board(root, "group")
    assert not on_board(drawn(post="(1)r1c1 = (1)r1c5,r5c9"), "group")


def test_cells_that_touch_share_an_outline():
    assert outline({0, 1, 9}, 3).count("Z") == 1
    assert outline({0, 1, 9}, 3).count("L") == 5
    assert outline({8, 9}, 3).count("Z") == 2  # the end of a row does not touch the start of the next


@pytest.mark.parametrize(("title", "parts"), [("A chain", 0), ("A Windoku", 4), ("A Sudoku X", 18)])
def test_variant_houses_are_shaded(title, parts):
    assert sum(house.get("d").count("Z") for house in on_board(drawn(title), "house")) == parts


@pytest.mark.parametrize("title", ["A chain", "Groups", "A loop", "A kraken", "A long chain", "A Windoku"])
def test_links_keep_clear_of_digits(title):
    assert not list(crossed_digits(drawn(title)))


def test_a_digit_that_a_link_must_cross_is_drawn_over_it():
    full = " ".join(["123456789"] * 81)
    root = drawn(post=f"{full}\n\n(1)r1c1 - (9)r9c7 - (4)r2c9 - (6)r7c2")
    crossed = set(crossed_digits(root))
    assert crossed and crossed <= {middle(halo) for halo in on_board(root, "halo") if halo.text}


def test_on_and_off_differ_in_grey():
    def luminance(colour):
        red, green, blue = ((int(colour[at : at + 2], 16) / 255) ** 2.2 for at in (1, 3, 5))
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    on, off = (luminance(on_board(drawn("A chain"), f"disc {kind}")[0].get("fill")) for kind in ("on", "off"))
    assert (off + 0.05) / (on + 0.05) > 4.5


def test_markup_stays_text():
    title = '<script>alert("x")</script> ]]> \x01\ufffe é'
    step = check(SAMPLES["A chain"]["post"]).steps[0]
    text = picture(type(step)(title, "valid", technique=title, grid=step.grid))
    root = fromstring(text)
    assert text.isascii()
    assert {e.tag.partition("}")[2] for e in root.iter()} == {"svg", "title", "rect", "g", "path", "text"}
    assert '<script>alert("x")</script> ]]> \ufffd\ufffd é' in [e.text for e in having(root, "caption")[0]]


def test_plain_renderers_need_nothing_but_attributes():
    assert not re.search(r"style|var\(|href|url\(", picture(check(SAMPLES["A loop"]["post"]).steps[0]))


def test_the_longest_chain_is_drawn():
    nodes = [f"({n % 9 + 1})r{n * 7 % 9 + 1}c{n // 9 % 9 + 1}" for n in range(1999)]
    root = drawn(post="".join(node + "=-"[n % 2] for n, node in enumerate(nodes)) + "(1)r1c1")
    assert len(on_board(root, "link")) == 1999
    assert float(root.get("height")) < 1500


def test_each_link_of_posted_chains_is_drawn():
    for line in shared_lines("corpus/posted.jsonl")[::5]:
        for step in check(line["chain"], line["grid"], fixes=False).steps:
            links = on_board(fromstring(picture(step)), "link")
            assert [bool(having(link, "fails")) for link in links] == [k.holds is False for k in step.links]


@pytest.mark.parametrize("name", ["loop", "wrong-link"])
def test_the_pictures_in_the_docs_are_current(name):
    made = check((ROOT / "examples" / f"{name}.txt").read_text(encoding="utf-8"))._repr_svg_()
    kept = (ROOT / "docs" / "images" / f"{name}.svg").read_text(encoding="utf-8")
    assert made == kept, f"run: aic check examples/{name}.txt --svg docs/images/{name}.svg"


def test_a_pattern_has_its_truths_covers_and_fins():
    rows = mask_of(range(9), [5]) | mask_of(range(27, 36), [5])
    grid = Grid().without(rows & ~mask_of([0, 4, 27, 31, 32]))
    step = check("Finned X-Wing: 5 r14 c15 fr4c6 => r56c5<>5", grid.words(), fixes=False).steps[0]
    root = fromstring(picture(step))
    assert marked(root, "disc on") == {"5r1c1", "5r1c5", "5r4c1", "5r4c5"}
    assert (marked(root, "fin"), marked(root, "removed")) == ({"5r4c6"}, {"5r5c5", "5r6c5"})
    assert (len(on_board(root, "group")), len(on_board(root, "cover"))) == (2, 5)


def house_names(root):
    return [text.text for text in having(root, "house-name")]


def test_a_jigsaw_has_its_own_borders_and_names_its_regions():
    root = fromstring(picture(None, Grid(variant=variant_named(f"jigsaw:{JIGSAW}"))))
    borders = on_board(root, "boxes")[0].get("d")
    assert f"M{MARGIN + 2 * CELL} {MARGIN + 2 * CELL}v" in borders  # between r3c2 and r3c3
    assert f"M{MARGIN} {MARGIN + 3 * CELL}h" not in borders  # between r3c1 and r4c1
    assert house_names(root) == [f"b{number}" for number in range(1, 10)]


@pytest.mark.parametrize(
    ("variant", "chain", "names"),
    [
        ("disjoint", "(1)r1c2 = r1c1 - r4c4 = r4c5", {"g1"}),
        ("windoku", "(1)r1c2 = r1c1 - r5c5 = r5c6", {"w9"}),
        ("windoku", "(1)r2c1 = r2c2 - r4c4 = r4c5", set()),
    ],
)
def test_a_scattered_house_is_shown_if_it_is_used(variant, chain, names):
    step = check(chain, Grid().words(), variant=variant, fixes=False).steps[0]
    assert set(house_names(fromstring(picture(step)))) == names
    assert len(on_board(fromstring(picture(step, houses=True)), "tint")) == (
        9 if variant == "disjoint" else 5
    )


def test_a_single_that_is_yet_to_be_played_stays_small():
    grid = Grid().placing(1).without(mask_of([80], range(1, 9)))
    assert [text.text for text in on_board(fromstring(picture(None, grid)), "solved")] == ["1"]


def test_results_draw_themselves_in_a_notebook():
    found = find(GRID, best=3)
    assert len(having(fromstring(found._repr_svg_()), "board")) == 3
    assert found.chains[0].text in "".join(fromstring(found.chains[0]._repr_svg_()).itertext())
    assert having(fromstring(solve(GRID)._repr_svg_()), "placed")
    assert check("no chain")._repr_svg_() is None
    many = check("\n".join(["(1)r1c1 = (1)r1c5"] * 13))._repr_svg_()
    assert len(having(fromstring(many), "board")) == 10 and "and 3 more" in many


def test_the_option_writes_a_file_for_each_step(tmp_path, capsys):
    assert (
        main(["check", SAMPLES["A link that is not strong"]["post"], "--svg", str(tmp_path / "a.svg")]) == 1
    )
    assert main(["find", "--grid", GRID, "--best", "2", "--svg", str(tmp_path / "b.svg")]) == 0
    assert main(["check", "no chain", "--svg", str(tmp_path / "c.svg")]) == 2
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.svg", "b-1.svg", "b-2.svg"]
    assert "there is no step to draw" in capsys.readouterr().err
    assert main(["solve", "--grid", GRID, "--svg", str(tmp_path / "s.svg")]) == 0
    assert len(list(tmp_path.glob("s-*.svg"))) == len(solve(GRID).steps)


def test_a_file_that_cannot_be_written_is_an_error(tmp_path, capsys):
    assert main(["check", SAMPLES["A chain"]["post"], "--svg", str(tmp_path / "no" / "a.svg")]) == 2
    assert "cannot write" in capsys.readouterr().err
