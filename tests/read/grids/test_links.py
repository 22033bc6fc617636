"""The links and files of sites and apps, and the rules that they state."""

import json

import pytest

from benchmarks.agreement import misreading
from logic_aic.errors import InputError
from logic_aic.logic.solutions import solutions_of
from logic_aic.read.decoding import decode
from logic_aic.read.grids import DamagedGrid, PostedGrid, find_grids, read_grid
from logic_aic.read.grids.lz_string import packed_ascii, unpacked
from logic_aic.read.text import Page, clean
from logic_aic.sudoku.cells import mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.guessing import has_one_solution
from logic_aic.sudoku.variants import variant_named
from logic_aic.write.grids import write_grid
from tests.read.grids import links
from tests.read.grids.links import (
    FPUZZLES,
    JIGSAW,
    SCL,
    WIKI,
    ZEROS,
    coach,
    coach_json,
    fpuzzles_json,
    runs,
    scl_text,
)
from tests.read.grids.samples import CHAIN, GIVENS, LIVE, PUZZLE, WORDS, changed, framed, grids_in, rows
from tests.read.grids.test_formats import SAVINGS
from tests.support import grid_of, shared_lines

BARE = grid_of(PUZZLE).live
EMPTY, ONE_CLUE = [""] * 81, "1" + "0" * 80
POSITIONS = {
    **{name: pack(sample) for name, (pack, sample) in links.POSITIONS.items()},
    **{f"opensudoku {version}": links.open_sudoku(version) for version in (1, 2, 3, 5)},
    "coach json": links.POSITIONS["sudoku-coach"][1],
    "fpuz": links.lz("https://sudokupad.app/fpuz")(fpuzzles_json()),
    "puzzleid": links.lz("app.crackingthecryptic.com/sudoku/scf?puzzleid=ctc")(scl_text()),
    "yzf link": "https://example.org/?p=" + links.yzf(links.POSITIONS["yzf"][1]),
    "yzf library line": f":0000:s:{links.SUKAKU}:{PUZZLE}:::",
    "latex on one line": links.latex(gap=" "),
}
AROUND = ["{}", "Stuck here:\n{}\n\n" + CHAIN]


@pytest.mark.parametrize("name", POSITIONS)
@pytest.mark.parametrize("around", AROUND)
def test_positions(name, around):
    text = around.format(POSITIONS[name])
    (posted,) = grids_in(text)
    assert (posted.grid.live, posted.notes, text[slice(*posted.span)]) == (LIVE, (), POSITIONS[name])
    assert posted.grid.givens == (None if "latex" in name else GIVENS)


@pytest.mark.parametrize("name", POSITIONS)
@pytest.mark.parametrize("saving", SAVINGS)
def test_saved_in_any_ordinary_way(name, saving):
    assert read_grid(decode(SAVINGS[saving](POSITIONS[name]))).grid == read_grid(POSITIONS[name]).grid


@pytest.mark.parametrize(
    "around", ["See {}.", "[here]({}), then", "<{}>", "[url={}]here[/url]", "({})", "{}?"]
)
def test_a_link_in_a_sentence(around):
    for link in [*links.OTHERS["runs"], *(text for text in POSITIONS.values() if text.startswith("http"))]:
        assert read_grid(around.format(link)).grid == read_grid(link).grid


@pytest.mark.parametrize("link", links.OTHERS["runs"])
def test_givens_only(link):
    posted = read_grid(link)
    assert (posted.grid, posted.bare) == (Grid(BARE, givens=GIVENS), True)


def test_an_exported_open_sudoku_file():
    data = links.open_sudoku(3).replace("\n", "&#10;")
    assert (
        read_grid(f'<?xml version="1.0"?>\n<opensudoku>\n<game data="{data}"/>\n</opensudoku>').grid.live
        == LIVE
    )


def test_simple_sudoku_keeps_its_progress():
    grid = read_grid(links.simple_sudoku("I005", "E02002")).grid
    assert (grid.live, grid.givens) == (grid_of("5" + PUZZLE[1:]).live & ~mask_of([2], [2]), GIVENS)


def test_moves_under_pencil_marks():
    assert read_grid(f"{framed()}\n\nE00002\nE00004").grid.digits(0) == (5, 9)


def test_latex_commands_are_not_digits():
    words = changed(r1c1=r"\textcolor{red}{2}4\mathbf{59}", r1c2=r"\cellcolor[rgb]{1,0.5,0} 6", r2c2="{2,7}")
    assert read_grid(links.latex(words).replace(r"\hline", r"[2pt] \cline{1-9}")).grid.live == LIVE


def constraints(*kinds, houses=()):
    listed = [{"type": kind} for kind in kinds] + [
        {"type": "region", "segments": [{"cells": h} for h in houses]}
    ]
    return coach(json.dumps({"givenDigits": ONE_CLUE, "givenConstraints": listed}))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f"{WIKI}SUDOKUX.aspx?bd={ONE_CLUE}", "x"),
        (f"{WIKI}Windoku.aspx?bd={ONE_CLUE}", "windoku"),
        (f"{WIKI}jigsaw.aspx?shape=3&bd={ONE_CLUE}&jigmap={JIGSAW}", f"jigsaw:{JIGSAW}"),
        (constraints("diagonalPositive", "diagonalNegative", houses=links.WINDOWS), "x,windoku"),
        (FPUZZLES(fpuzzles_json(EMPTY, disjointgroups=True)), "disjoint"),
        (SCL(scl_text(",global:['disjoint']", EMPTY)), "disjoint"),
        (f"sudokupad.app/scf{runs(ONE_CLUE)}*wx", "x,windoku"),
        (f"Variant: x,windoku\n[code]\n{framed(rows(ONE_CLUE))}\n[/code]", "x,windoku"),
        (f"Variant: Sudoku X\n{ONE_CLUE}", "x"),
        (f"Variant: jigsaw:{JIGSAW}\n{framed(rows(ONE_CLUE))}", f"jigsaw:{JIGSAW}"),
        (f"sudokupad.app/scf{runs(ONE_CLUE)}x", "x"),
        (f"sudokupad.app/scf{runs(ONE_CLUE)}*tSix%20(wings)**x*w", "windoku"),
    ],
    ids=lambda value: value[:30],
)
def test_a_link_sets_the_variant(text, name):
    assert read_grid(text).grid.variant.name == read_grid(text, variant_named(name)).grid.variant.name == name
    for other in ("x,disjoint", "classic"):
        with pytest.raises(InputError, match=f"`{name}`.*`{other}`") as caught:
            read_grid(text, variant_named(other))
        assert caught.value.code == "variant-conflict"


def test_pencil_marks_take_the_rules_from_a_link_to_their_puzzle():
    marks = Grid(variant=variant_named("x")).placing(1).words()
    text = f"{WIKI}SudokuX.aspx?bd={ONE_CLUE}\nIn 2 steps:\n{marks}\nAnother one:\n{framed()}"
    assert [posted.grid.variant.name for posted in grids_in(text)] == ["x", "x", "classic"]


@pytest.mark.parametrize(
    "name", ["classic", "x,windoku", "disjoint", f"jigsaw:{JIGSAW}", f"x,jigsaw:{JIGSAW}"]
)
def test_a_written_link_keeps_the_rules(name):
    grid = Grid(variant=variant_named(name), givens=1).placing(1 | 1 << 40 * 9 + 1).without(1 << 728)
    assert read_grid(write_grid(grid, "sudokupad")).grid == grid
    if "," in name or name == "disjoint":
        with pytest.raises(InputError, match="SudokuWiki has no string"):
            write_grid(grid, "s9b")
    else:
        assert read_grid(write_grid(grid, "s9b")).grid == grid


def test_a_library_line_keeps_a_jigsaws_removals():
    jigsaw = variant_named(f"jigsaw:{JIGSAW}")
    grid = Grid(variant=jigsaw).placing(1).without(mask_of([20], [1]))  # r3c3 is in box 1, but in region 4
    assert read_grid(write_grid(grid, "hodoku"), jigsaw).grid.live == grid.live


def test_a_drawing_is_a_rule_only_if_it_settles_the_puzzle():
    lines = ",l:[{c:34BBE6,wp:[[0,9],[9,0]]},{c:#0,wp:[[0,0],[9,9]]}]"
    solved = solutions_of(Grid(variant=variant_named("x"))).first
    assert read_grid(SCL(scl_text(lines, Grid(solved).words().split()))).grid.variant.name == "x"
    with pytest.raises(
        InputError, match=r"as Sudoku X the puzzle does not have exactly one solution.*drawing"
    ):
        read_grid(SCL(scl_text(lines, ["1", *EMPTY[1:]])))


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        (constraints("antiKnight", "thermometer"), "unsupported-grid", "anti-knight, thermometer"),
        (constraints("diagonalPositive"), "unsupported-grid", "one diagonal alone"),
        (constraints(houses=links.WINDOWS[:3]), "unsupported-grid", "an extra region r234c234"),
        (coach(coach_json(regions=[])), "unsupported-grid", "no boxes"),
        (coach(coach_json(gridSize=6)), "unsupported-grid", "6 by 6"),
        (FPUZZLES(fpuzzles_json(killercage=[{"cells": ["R1C1"]}])), "unsupported-grid", "killer cages"),
        (FPUZZLES(fpuzzles_json(newrule=1)), "unsupported-grid", "newrule"),
        (
            FPUZZLES(fpuzzles_json().replace('"given"', '"region": null, "given"')),
            "unsupported-grid",
            "regions",
        ),
        (FPUZZLES(fpuzzles_json(ruleset="A king's move apart")), "unsupported-grid", '"king"'),
        (
            FPUZZLES(fpuzzles_json(EMPTY, ruleset="Primes never touch")),
            "unsupported-grid",
            "Primes never touch",
        ),
        (FPUZZLES(fpuzzles_json())[:-40], "bad-grid", "cut short"),
        (FPUZZLES(fpuzzles_json().replace('"value": 6', '"value": 16')), "bad-grid", "value"),
        (FPUZZLES(" " * 100_001), "limit", "100 kB"),
        (SCL(scl_text(",ca:[{unique:t,sum:5,ce:[[0,0],[0,1]],v:5}]")), "unsupported-grid", "cages"),
        (SCL(scl_text(",metadata:{antiking:t}")), "unsupported-grid", "anti-king"),
        (SCL(scl_text(",global:['antiknight']")), "unsupported-grid", "anti-knight"),
        (SCL(scl_text(",l:[{wp:[[0.5,0.5],[1.5,1.5]]}],a:[{w:1}]")), "unsupported-grid", "arrows, lines"),
        (SCL(scl_text(",u:[{ct:[0.5,0.5],w:1,h:1}]")), "unsupported-grid", "shapes"),
        (SCL(scl_text().partition(",re:")[0] + "}"), "unsupported-grid", "no boxes"),
        (f"sudokupad.app/scf{runs()}*k", "unsupported-grid", "`k`"),
        (f"https://sudokuexchange.com/play/?s={runs()[:-3]}", "bad-grid", "cut short"),
        (f"{WIKI}killersudoku.aspx?bd={ZEROS},{'0' * 162}", "unsupported-grid", "killer"),
        (f"{WIKI}sudoku.htm?bd=S9B01-02", "bad-grid", "stray '-'"),
        (f"{WIKI}jigsaw.aspx?shape=1&bd={ZEROS}", "no-grid-in-link", "holds no regions"),
        ("https://sudokupad.app/abc123", "no-grid-in-link", "short link"),
        ("https://example.org/penpa-edit/#m=solve&p=abc", "no-grid-in-link", "Penpa"),
        (POSITIONS["yzf"][:50] + POSITIONS["yzf"][50:].swapcase(), "bad-grid", "checksum"),
        (links.open_sudoku(3)[:-20], "bad-grid", "fields, not 243"),
        (links.open_sudoku(3).replace("version: 3", "version: 6"), "unsupported-grid", "version 6"),
        (links.simple_sudoku("I005", "E0200"), "bad-grid", "`E0200` is not a move"),
        (links.simple_sudoku("I015"), "bad-grid", "cannot hold"),
        (links.latex().replace("& 24567 ", ""), "bad-grid", "row 2 of the grid has 8 cells"),
        (FPUZZLES(fpuzzles_json(**{"a\ud800": 1})), "bad-grid", "damaged"),
        (SCL(scl_text(r",global:['a\ud800']")), "unsupported-grid", r"a\?"),
        (links.latex().replace("24567", "\ud800"), "bad-grid", r"`\?`"),
        (f"Variant: x, killer\n{PUZZLE}", "unsupported-grid", "killer"),
        (f"Variant: windoku\n{WIKI}SudokuX.aspx?bd={ONE_CLUE}", "variant-conflict", "Sudoku X.*Windoku"),
        ("S9B0102 " * 201, "limit", "200"),
    ],
    ids=lambda value: value[:24],
)
def test_refusals(text, code, said):
    with pytest.raises(InputError, match=said) as caught:
        read_grid(text)
    assert caught.value.code == code


def test_a_link_without_a_grid_does_no_harm_beside_one():
    assert read_grid(f"From https://sudokupad.app/abc123\n{framed()}").grid.live == LIVE


def test_a_link_to_the_puzzle_does_not_replace_its_position():
    position, start = POSITIONS["sudokuwiki"], f"{WIKI}sudoku.htm?bd={ZEROS}"
    text = f"[Here]({position}) or [the start]({start})"
    (posted,) = grids_in(text)
    assert (posted.grid.live, [text[slice(*span)] for span in posted.beside]) == (LIVE, [") or [the start]("])
    assert len(grids_in(f"{position}\n{CHAIN}\n{start}")) == 2


@pytest.mark.parametrize(
    "broken", [framed(rows(changed(r1c1="6"))), framed().replace("24567 9", "245679"), PUZZLE[1:]]
)
def test_a_damaged_grid_leaves_the_others_whole(broken):
    text = f"{framed()}\n{CHAIN}\n{broken}\n{CHAIN}\n{' '.join(WORDS)}"
    found = find_grids(Page(clean(text)))
    assert list(map(type, found)) == [PostedGrid, DamagedGrid, PostedGrid]
    assert text[slice(*found[1].span)] == broken


def test_lz_string_is_that_of_the_sites():
    assert unpacked("IY4AgS8Xg3AA9tWEA===", 99) == "aaaa é😀 aaaa"
    assert packed_ascii('{"size":9,"size":9}').startswith("N4IgzglgXgpiBcBOANOackF8g")


def test_counting_solutions():
    grids = [grid_of(PUZZLE), Grid(), grid_of(PUZZLE).without(mask_of([0]))]
    assert list(map(has_one_solution, grids)) == [True, False, False]


def test_every_line_of_the_corpus():
    assert [case["id"] for case in shared_lines("corpus/grids.jsonl") if misreading(case)] == []
