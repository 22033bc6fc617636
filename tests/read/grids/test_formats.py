import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from logic_aic import check
from logic_aic.errors import InputError
from logic_aic.read.decoding import decode
from logic_aic.read.grids import read_grid
from logic_aic.sudoku.cells import mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import variant_named
from logic_aic.write.grids import GRID_FORMATS, pencil_marks, write_grid
from tests.read.grids import links
from tests.read.grids.samples import (
    CHAIN,
    GIVENS,
    LIVE,
    PUZZLE,
    WORDS,
    changed,
    chunks,
    framed,
    grids_in,
    positions,
    rows,
)
from tests.support import grid_of, shared_lines, shared_text

SUKAKU = links.SUKAKU.replace("0", ".")
BARE = grid_of(PUZZLE).live
SOLVED = grid_of("".join(str((cell // 9 * 3 + cell // 27 + cell) % 9 + 1) for cell in range(81)))
STATE = json.loads(links.coach_json(gridSize=9))
S9B = "".join(links.in_base(value, 36, 2) for value in links.VALUES)
BASE_32 = "".join(links.in_base(2 * mask + (mask.bit_count() == 1), 32, 2) for mask in links.MASKS)


def coach(state):
    return links.coach(json.dumps(state)).rpartition("/")[2]


STRINGS = {
    "dots": (PUZZLE, BARE, GIVENS),
    "zeros": (PUZZLE.replace(".", "0"), BARE, GIVENS),
    "dashes": (PUZZLE.replace(".", "-"), BARE, GIVENS),
    "wrapped": ("\n".join(chunks(PUZZLE, 27)), BARE, GIVENS),
    "wrapped late": ("\n".join(chunks(PUZZLE, 72)), BARE, GIVENS),
    "rated": (PUZZLE + " ED=7.2/1.2/1.2", BARE, GIVENS),
    "labelled": ("%g: " + PUZZLE, BARE, GIVENS),
    "plain link": (f"https://www.sudokuwiki.org/sudoku.htm?bd={PUZZLE.replace('.', '0')}", BARE, GIVENS),
    "open sudoku": ("|".join("0|0|1" if char == "." else f"{char}|0|0" for char in PUZZLE), BARE, GIVENS),
    "729": (SUKAKU, LIVE, None),
    "729 with zeros": (SUKAKU.replace(".", "0"), LIVE, None),
    "729 bits": ("".join("0" if char == "." else "1" for char in SUKAKU), LIVE, None),
    "729 by rows": ("\n".join(chunks(SUKAKU, 81)), LIVE, None),
    "inline": ("".join(word if len(word) == 1 else f"[{word}]" for word in WORDS), LIVE, GIVENS),
    "s9b": ("S9B" + S9B, LIVE, GIVENS),
    "s9b link": (f"https://www.sudokuwiki.org/sudoku.htm?bd=S9B{S9B.upper()}&x=1", LIVE, GIVENS),
    "base 32": (BASE_32, LIVE, GIVENS),
    "coach": (coach(STATE), LIVE, GIVENS),
    "coach without marks": (coach({"givenDigits": STATE["givenDigits"]}), BARE, GIVENS),
    "coach json": (json.dumps(STATE, indent=1), LIVE, GIVENS),
    "library": (f":0708-1:5:{PUZZLE}:211 411:513 523::9", BARE & ~mask_of([0], [2, 4]), GIVENS),
    "library, short": (f":0000:x:{PUZZLE}:211", BARE & ~mask_of([0], [2]), GIVENS),
    "library, nothing deleted": (f":0000:x:{PUZZLE}:::", BARE, GIVENS),
    "grid and deleted": (
        f"{PUZZLE.replace('6', '+6', 1)}:211 411",
        BARE & ~mask_of([0], [2, 4]),
        GIVENS & ~mask_of([1]),
    ),
    "puzzle, then its marks": (f"{PUZZLE}\n\n{framed()}\n172 candidates.", LIVE, GIVENS),
    "marks, then their puzzle": (f"{framed()}\n{PUZZLE}", LIVE, GIVENS),
    "explainer dump": (f"%g:\n{PUZZLE}\n%m:\n{SUKAKU}\n%M:\n{framed()}", LIVE, GIVENS),
}


@pytest.mark.parametrize("name", STRINGS)
@pytest.mark.parametrize("around", ["{}", "Try this\n{}\n" + CHAIN, "{} " + CHAIN])
def test_strings(name, around):
    written, live, givens = STRINGS[name]
    text = around.format(written if "\n" + CHAIN in around else written.removesuffix("\n172 candidates."))
    (posted,) = grids_in(text)
    assert (posted.grid.live, posted.grid.givens, posted.notes) == (live, givens, ())
    assert (text[: posted.span.start] + "{}" + text[posted.span.end :]) == around


@pytest.mark.parametrize("name", STRINGS)
@pytest.mark.parametrize("around", ["[code]{}[/code]", "```\n{}\n```", "{}\r\n"])
def test_strings_in_markup(name, around):
    assert read_grid(around.format(STRINGS[name][0])).grid.live == STRINGS[name][1]


@pytest.mark.parametrize(
    "text", ["The puzzle is {}.", "({})", '<game data="{}"/>', "*{}*", "{};7.2", "{}: hard"]
)
def test_a_puzzle_in_a_sentence(text):
    assert read_grid(text.format(PUZZLE)).grid.live == BARE


def test_only_formats_without_marks_are_bare():
    names = ("dots", "coach without marks", "coach", "s9b", "library", "puzzle, then its marks")
    assert [read_grid(STRINGS[name][0]).bare for name in names] == [True, True, False, False, False, False]


@pytest.mark.parametrize("gap", ["\n", "\n\n\n", "\n[State]\n"])
def test_simple_sudoku_clipboard(gap):
    first = "." * 2 + PUZZLE[2:]
    small = [framed(rows(values, "", "|"), "*-----------*", "|---+---+---|") for values in (first, PUZZLE)]
    (posted,) = grids_in(gap.join([*small, framed()]))
    assert (posted.grid.live, posted.grid.givens, posted.bare) == (LIVE, GIVENS & ~mask_of([1]), False)


def test_a_later_state_keeps_the_givens():
    text = f"{PUZZLE}\nAfter basics I get this:\n{framed()}"
    assert [posted.grid.givens for posted in grids_in(text)] == [GIVENS, GIVENS]
    assert read_grid(text).grid.live == LIVE


def test_a_solution_under_its_puzzle_does_not_replace_it():
    solution = write_grid(SOLVED, "line")
    assert read_grid(f"{solution[:20]}{'.' * 61}\n{solution}").grid.digits(80) != SOLVED.digits(80)


def test_another_puzzle_is_another_grid():
    assert len(grids_in(f"{PUZZLE[::-1]}\n{framed()}")) == 2
    with pytest.raises(InputError, match="holds 2 grids"):
        read_grid(f"{PUZZLE}\n{PUZZLE[::-1]}")


def test_s9b_declares_its_variant():
    grid = Grid(variant=variant_named("x")).placing(1)
    posted = read_grid(write_grid(grid, "s9b"))
    assert (posted.grid.variant.name, posted.grid.live) == ("x", grid.live)
    assert [note.code for note in posted.notes] == ["declared-variant"]
    twice = check("\n\n".join([write_grid(grid, "s9b")] * 2))
    assert [problem.code for problem in twice.problems].count("declared-variant") == 1


def test_coach_marks_may_be_partial():
    marks = "-".join(["36"] + ["0"] * 80)
    posted = read_grid(coach({**STATE, "userCellCandidates": marks, "userBoxCandidates": marks}))
    assert posted.grid.live == BARE & ~mask_of([0], [4, 9])
    assert [note.code for note in posted.notes] == ["corner-marks"]


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("", "bad-grid", "empty"),
        ("hello", "bad-grid", "no grid"),
        (PUZZLE[:30], "bad-grid", "30 characters"),
        (PUZZLE[:40] + PUZZLE[41:], "bad-grid", "80 characters, not 81: row"),
        ("." + PUZZLE, "bad-grid", "82 characters"),
        (PUZZLE[:40] + "a" + PUZZLE[41:], "bad-grid", "row 5"),
        (PUZZLE[:40] + " " + PUZZLE[41:], "bad-grid", "row 5 of the grid has a stray break"),
        (SUKAKU[:400] + SUKAKU[401:], "bad-grid", "728 characters, not 729: row 5"),
        ("." * 9 + SUKAKU[9:], "bad-grid", "row 1 has no candidate in column 1"),
        (f":0000:x:{PUZZLE}:211 41::", "bad-grid", "a digit, a row and a column"),
        (f":0000:x:{PUZZLE}:210::", "bad-grid", "a digit, a row and a column"),
        (f":0000:x:{PUZZLE}:211,411::", "bad-grid", "a digit, a row and a column"),
        (f":0000:x:{PUZZLE}:211 411 511 911::", "no-solution", "r1c1 has no candidate"),
        ("S9B" + S9B[:-1], "bad-grid", "161 characters"),
        ("S9B" + S9B[:-2] + "zz", "bad-grid", "row 9, column 9"),
        ("L9B" + S9B, "unsupported-grid", "killer"),
        (coach(STATE)[:-20], "bad-grid", "cut short"),
        (coach(STATE).replace("v7", "v6"), "unsupported-grid", "SCv7_32_"),
        (coach({**STATE, "regions": [1] * 81}), "unsupported-grid", "regions"),
        (coach({**STATE, "userDigits": 5}), "bad-grid", "userDigits"),
        (coach({**STATE, "userCellCandidates": "2-4"}), "bad-grid", "userCellCandidates"),
        (coach({"givenDigits": "0" * 5_000_000}), "limit", "100 kB"),
        ("1 " * 600_000, "limit", "1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, code, said):
    with pytest.raises(InputError, match=said) as caught:
        read_grid(text)
    assert caught.value.code == code


@given(positions(), st.sampled_from(GRID_FORMATS))
def test_round_trip(grid, to):
    back = read_grid(write_grid(grid, to)).grid
    if to == "line":
        assert back.givens == grid.solved()
    else:
        assert back.live == grid.live
    if to in ("s9b", "hodoku"):
        assert back.givens == grid.givens


@given(
    positions(),
    st.dictionaries(st.integers(0, 80), st.sampled_from(["a", "bc", "A", "*", "u", "r", "aa"])),
    st.integers(0, 2**729 - 1),
)
def test_labels_and_targets_read_back(grid, labels, targets):
    text = pencil_marks(grid, labels, targets)
    assert read_grid(text).grid.live == grid.live
    assert len(set(map(len, text.split("\n")))) == 1


def test_how_labels_and_targets_look():
    row = pencil_marks(Grid(LIVE), {0: "a", 10: "bc"}, mask_of([0], [4, 5])).split("\n")[1]
    assert row.startswith("|a29-45   6      24579 | 3 ")


def test_a_puzzle_is_written_back_without_its_singles():
    puzzle = write_grid(SOLVED, "line")[:8] + "." * 73
    assert write_grid(read_grid(puzzle).grid, "line") == puzzle
    assert write_grid(read_grid(puzzle).grid, "hodoku") == f":0000:x:{puzzle}:::"


SAVINGS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "windows": lambda text: (
        f"Grille n° 3 – é\n{text}\n".replace("\n", "\r\n").replace(" ", "\xa0").encode("cp1252")
    ),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "empty lines": lambda text: f"\n\n{text}\n\n".replace("\n", " \n\n").encode(),
    "quoted": lambda text: f"Jo wrote:\n{text}".replace("\n", "\n> > ").encode(),
    "entities": lambda text: text.replace(":", "&#58;").replace(" ", "&nbsp;").encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("to", GRID_FORMATS)
def test_saved_in_any_ordinary_way(saving, to):
    text = write_grid(Grid(grid_of(" ".join(changed(r1c6="129"))).live, givens=GIVENS), to)
    assert read_grid(decode(SAVINGS[saving](text))).grid == read_grid(text).grid


@pytest.mark.parametrize("name", ["posted", "generated", "hodoku"])
def test_every_grid_of_the_corpus_is_found_above_its_chain(name):
    for case in shared_lines(f"corpus/{name}.jsonl"):
        if case.get("grid"):
            (posted,) = grids_in(f"{case['grid']}\n{case['chain']}")
            assert posted.span.end == len(case["grid"].rstrip()), case["id"]
            assert not posted.notes, case["id"]


def test_library_lines_keep_their_answers_in_the_grid():
    for line in shared_text("data/reglib-chains.txt").splitlines():
        grid = read_grid(line).grid
        for digit, row, column in (map(int, triple) for triple in line.split(":")[5].split()):
            assert digit in grid.digits(row * 9 + column - 10), line
