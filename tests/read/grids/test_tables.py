import pytest
from hypothesis import given
from hypothesis import strategies as st

from logic_aic.errors import InputError
from logic_aic.read.grids import read_grid
from logic_aic.sudoku.cells import cell_in_box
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
    rows,
)
from tests.support import grid_of

PLAIN = rows(bar=" ", edge=False)
NUMBERS = "1 2 3 4 5 6 7 8 9"
MARKDOWN = rows(blank=" | ")
EMPTIED = [char.strip(".") for char in PUZZLE]


def lines(*parts):
    return "\n".join(parts)


LAYOUTS = {
    "plus frame": framed(),
    "star frame": framed(top="*-----------------*", inner="|-----+-----+-----|"),
    "dot frame": framed(top=".-----.-----.-----.", inner=":-----+-----+-----:", bottom="'-----'-----'-----'"),
    "middle dots": framed(top="·-----·-----·-----·"),
    "double rules": framed(top="+=====+=====+=====+"),
    "spaced rules": framed(top="+ - - - + - - - + - - - +"),
    "box drawing": framed(rows(bar=" ║ "), "╔═══╦═══╦═══╗", "╠═══╬═══╬═══╣", "╚═══╩═══╩═══╝"),
    "thin box drawing": framed(rows(bar=" │ "), "┌───┬───┬───┐", "├───┼───┼───┤", "└───┴───┴───┘"),
    "exclamation marks": framed(rows(bar=" ! ")),
    "colons": framed(rows(bar=" : ")),
    "double bars": framed(rows(bar=" || ")),
    "touching bars": framed(rows(bar="|")),
    "inner rules only": framed(rows(edge=False)).split("\n", 1)[1].rsplit("\n", 1)[0],
    "no frame": lines(*PLAIN),
    "gaps between bands": lines(*PLAIN[:3], "", *PLAIN[3:6], "", *PLAIN[6:]),
    "double spaced": framed().replace("\n", "\n\n"),
    "a rule under each row": lines(*(f"{row}\n+----+----+----+" for row in rows())),
    "one line": framed().replace("\n", " "),
    "one line, touching": framed(rows(bar="|")).replace("\n", " "),
    "81 words": " ".join(WORDS),
    "81 words, wrapped": lines(*map(" ".join, chunks(WORDS, 25))),
    "81 words, ten a line": lines(*map(" ".join, chunks(WORDS, 10))),
    "81 words with commas": ",".join(WORDS),
    "81 words with commas and blanks": ", ".join(WORDS),
    "a wrapped row": framed().replace("24567 9", "24567\n9"),
    "one cell a line": lines(*WORDS),
    "one cell a paragraph": "\n\n".join(WORDS),
    "three cells a line": lines(*map(" ".join, chunks(WORDS, 3))),
    "web table with numbers": lines(
        *NUMBERS.split(), *(w for n, row in enumerate(chunks(WORDS), 1) for w in (str(n), *row))
    ),
    "tabs": lines(*rows(blank="\t", bar="\t", edge=False)),
    "commas": lines(*rows(blank=",", bar=",", edge=False)),
    "semicolons": lines(*rows(blank=";", bar=";", edge=False)),
    "quoted fields": lines(*rows([f'"{word}"' for word in WORDS], ",", ",", edge=False)),
    "padded sheet": lines("," * 11, *(f",{row},," for row in rows(blank=",", bar=",", edge=False)), "," * 11),
    "markdown": lines(MARKDOWN[0], "|---" * 9 + "|", *MARKDOWN[1:]),
    "markdown, empty header": lines("|  " * 9 + "|", "|:-:" * 9 + "|", *MARKDOWN),
    "markdown, numbered": lines(
        "| | " + NUMBERS.replace(" ", " | ") + " |",
        "|--" * 10 + "|",
        *(f"| {n} {row}" for n, row in enumerate(MARKDOWN, 1)),
    ),
    "markdown, lettered": lines(
        "| " + "".join(f"| c{n} " for n in range(1, 10)) + "|",
        "|-" * 10 + "|",
        *(f"| r{n} {row}" for n, row in enumerate(MARKDOWN, 1)),
    ),
    "column numbers": lines(NUMBERS, framed(), NUMBERS),
    "column numbers, no frame": lines(NUMBERS, *PLAIN),
    "column numbers with bars": lines("| 1 2 3 | 4 5 6 | 7 8 9 |", framed()),
    "row numbers": lines(NUMBERS, *(f"{n} {row}" for n, row in enumerate(PLAIN, 1))),
    "row numbers on both sides": framed([f"{n} {row} {n}" for n, row in enumerate(rows(), 1)]),
    "row numbers with signs": lines(*(f"{n}: {row}" for n, row in enumerate(PLAIN, 1))),
    "r and c": lines(
        "c1 c2 c3 c4 c5 c6 c7 c8 c9", framed([f"r{n} {row}" for n, row in enumerate(rows(), 1)])
    ),
    "every cell in brackets": lines(*rows([f"({word})" for word in WORDS], bar=" ", edge=False)),
    "commas in cells": framed(rows([f"({','.join(word)})" for word in WORDS])),
    "commas and blanks in cells": framed(rows([f"{{{', '.join(word)}}}" for word in WORDS])),
    "bare commas in cells": lines(*rows([",".join(word) for word in WORDS], bar=" ", edge=False)),
    "nine characters a cell": lines(
        *rows(["".join(d if d in word else "." for d in "123456789") for word in WORDS])
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("around", ["{}", "Stuck here:\n{}\n" + CHAIN, CHAIN + "\n\n{}\n\n1.\nIs 2 right?"])
def test_layouts(name, around):
    text = around.format(LAYOUTS[name])
    (posted,) = grids_in(text)
    assert (posted.grid.live, posted.bare, posted.notes, posted.beside) == (LIVE, False, (), ())
    assert text[slice(*posted.span)] == LAYOUTS[name]


PUZZLES = {
    "sdk": lines(*chunks(PUZZLE)),
    "zeros": lines(*chunks(PUZZLE.replace(".", "0"))),
    "simple sudoku": framed(rows(PUZZLE, "", "|"), "*-----------*", "|---+---+---|"),
    "simple sudoku with X": framed(rows(PUZZLE.replace(".", "X"), "", "|", edge=False), "-----------"),
    "threes": lines(*rows(PUZZLE, "", " ", edge=False)),
    "nines on a line": " ".join(chunks(PUZZLE)),
    "threes on a line": " ".join(chunks(PUZZLE.replace(".", "0"), 3)),
    "nines with bars": "|".join(chunks(PUZZLE)),
    **{f"spaced {blank}": framed(rows(PUZZLE.replace(".", blank))) for blank in ".0_-*x?·"},
    **{f"packed {blank}": lines(*chunks(PUZZLE.replace(".", blank))) for blank in "_-*x"},
    "81 words": " ".join(PUZZLE),
    "csv": lines(*rows(EMPTIED, ",", ",", edge=False)),
    "csv of a data frame": lines(*rows([char and f"{char}.0" for char in EMPTIED], ",", ",", edge=False)),
    "csv on a line": ",".join(EMPTIED),
    "tabs": lines(*rows(EMPTIED, "\t", "\t", edge=False)),
    "tabs with CRLF": "\r\n".join(rows(EMPTIED, "\t", "\t", edge=False)),
    "markdown": lines("|  " * 9 + "|", "|---" * 9 + "|", *rows(EMPTIED, " | ")),
    "list of lists": "["
    + ",\n ".join(str([int(char) for char in row]) for row in chunks(PUZZLE.replace(".", "0")))
    + "]",
    "list of lists on a line": str([[int(char) for char in row] for row in chunks(PUZZLE.replace(".", "0"))]),
    "headers": lines("#AJo 2", "#B12.03.2006", f"#C{PUZZLE[::-1]}", "#L3.1", *chunks(PUZZLE)),
    "section": lines("[Puzzle]", *chunks(PUZZLE)),
}


@pytest.mark.parametrize("name", PUZZLES)
def test_puzzles(name):
    text = f"{PUZZLES[name]}\n{CHAIN}"
    (posted,) = grids_in(text)
    assert (posted.grid.live, posted.grid.givens, posted.bare) == (grid_of(PUZZLE).live, GIVENS, True)
    assert text[slice(*posted.span)].strip() == PUZZLES[name].strip()


LETTERED = "a2459 af2459 abc2459 B2459 b'2459 2459yW 24B59c x2459 b*2+45-9"
SIGNED = "*2459 2459* **2459** #2459 @2459 ^2459 2459' <2459 245-9 24-59 -2459 2-4-59 *-2459 -9245 245+9"
BRACKETED = "2(4)5-9 (9)245 245(+9) 245[+9] [2459] (2,4,5,9) *(2459)*"


@pytest.mark.parametrize("cell", [*LETTERED.split(), *SIGNED.split(), *BRACKETED.split()])
@pytest.mark.parametrize("bar", ["|", " ! "])
def test_marked_digits_are_candidates(cell, bar):
    assert read_grid(framed(rows(changed(r1c1=cell, r3c3=cell), bar=bar))).grid.live == LIVE


def test_marks_on_solved_cells_and_apart_from_cells():
    words = changed(r1c2="-6", r1c4="3*", r2c2="* 27", r3c2="a 29", r1c9="<8>")
    grid = read_grid(framed(rows(words))).grid
    assert (grid.live, grid.givens) == (LIVE, None)


def test_marks_are_kept():
    words = changed(r1c1="ab'2(4)5-9", r1c3="2457+9*", r2c2="* 27", r3c2="29 B ", r9c9="[37]")
    assert read_grid(framed(rows(words))).marks == (
        *[(0, "a", ()), (0, "b'", ()), (0, "(", (4,)), (0, "-", (9,)), (2, "+", (9,)), (2, "*", ())],
        *[(10, "*", ()), (19, "B", ()), (80, "[", (3, 7))],
    )


def test_the_style_of_a_table_is_no_mark():
    starred = [f"{word}*" if len(word) == 1 else word for word in WORDS]
    for text in (LAYOUTS["every cell in brackets"], PUZZLES["spaced *"], framed(rows(starred))):
        assert read_grid(text).marks == ()


@pytest.mark.parametrize(("given", "placed"), [("<{}>", "*{}*"), ("{}", "u{}"), ("{}*", "{}")])
def test_marks_that_tell_givens(given, placed):
    words = changed([given.format(word) if len(word) == 1 else word for word in WORDS], r1c2=placed.format(6))
    grid = read_grid(lines(*rows(words, bar=" ", edge=False))).grid
    assert (grid.live, grid.givens) == (LIVE, GIVENS & ~(1 << 9 + 5))


def test_a_dot_among_pencil_marks_holds_all_that_fits():
    assert read_grid(framed(rows(changed(r2c2=".")))).grid.digits(10) == (2, 7)


def test_a_solved_first_row_is_not_a_heading():
    words = [*NUMBERS.split(), *"." * 71, "12"]
    for text in (framed(rows(words)), lines(NUMBERS, *rows(words, bar=" ", edge=False))):
        assert [read_grid(text).grid.digits(cell) for cell in (0, 8, 80)] == [(1,), (9,), (1, 2)]


@pytest.mark.parametrize(
    ("text", "scheme"),
    [
        (framed(), None),
        (LAYOUTS["r and c"], None),
        (
            lines(NUMBERS, framed([f"{a} {row}" for a, row in zip("ABCDEFGHJ", rows(), strict=True)])),
            "letter-rows",
        ),
        (lines(framed([f"{row} {9 - n}" for n, row in enumerate(rows())]), "a b c d e f g h i"), "chess"),
        (
            lines("A B C D E F G H I", framed([f"{n + 1} {row}" for n, row in enumerate(rows())])),
            "letter-columns",
        ),
    ],
)
def test_headings_show_what_letters_mean(text, scheme):
    posted = read_grid(text)
    assert (posted.grid.live, posted.scheme, posted.span) == (LIVE, scheme, (0, len(text)))


@pytest.mark.parametrize(
    "other",
    [
        CHAIN,
        "(2) r1c9 = r1c6",
        "-5[A7]+9[A7]",
        "+4[D4|E4] -4[D1]",
        "1. 2r1c1 = 2r1c3",
        "5- r1c2 -3- r1c4",
        "[R4C1:9]━[R4C1:3]",
        "-2 r1c9 = r1c6",
        "A3 = B3",
        "|| (2)r1c1 - r1c3",
        "(1)g6 = (1)g7",
        "I see 2 steps",
        "removed: 513 523 533 572 582 591",
        "so 1 3 5 7 9 2 4 6 8 is the order",
    ],
)
@pytest.mark.parametrize("name", ["plus frame", "no frame", "81 words", "one line", "one cell a line"])
@pytest.mark.parametrize("gap", [" ", "\n"])
def test_text_after_a_grid_is_not_swallowed(other, name, gap):
    if (gap, name) == (" ", "one cell a line"):
        gap = "\n\n"
    text = LAYOUTS[name] + gap + other
    (posted,) = grids_in(text)
    assert posted.grid.live == LIVE
    assert text[posted.span.end :].strip().lstrip("| ") == other.lstrip("| ")


@pytest.mark.parametrize("before", ["Grid: ", "Step 2: ", "1. ", "2) ", CHAIN + " ", "Here is a "])
def test_text_before_a_grid_on_its_line(before):
    (posted,) = grids_in(before + " ".join(WORDS))
    assert (posted.grid.live, posted.span.start) == (LIVE, len(before))


def test_text_beside_the_rows_is_kept():
    written = rows()
    written[1] += f"   {CHAIN}"
    written[4] += " 2 steps"
    text = framed(written)
    (posted,) = grids_in(text)
    assert posted.grid.live == LIVE
    assert [text[slice(*span)].strip() for span in posted.beside] == [CHAIN, "2 steps"]


@pytest.mark.parametrize(
    "text",
    [
        CHAIN,
        "candidates 1 2 3 4 5 6 7 8 9 remain",
        lines(*rows()[:3]),
        "-" * 81,
        "." * 30,
        "1\n2\n3",
        "=" * 729,
        "+" + "-" * 79 + "+",
        "see https://example.org/t/" + "a1" * 30,
        lines(*["(1)r1c1 - (2)r1c2"] * 20),
    ],
)
def test_what_is_no_grid(text):
    assert grids_in(text) == []


@pytest.mark.parametrize("gap", ["\n", "\n\n", f"\n{CHAIN}\n"])
@pytest.mark.parametrize(
    "layout", [lambda words: framed(rows(words)), lambda words: lines(*rows(words)), " ".join]
)
def test_two_grids(gap, layout):
    first, second = grids_in(layout(WORDS) + gap + layout(changed(r1c6="129")))
    assert (first.grid.digits(5), second.grid.digits(5)) == ((1, 2, 4, 9), (1, 2, 9))
    assert first.span.end < second.span.start


def test_one_band_beside_a_whole_grid_is_left_alone():
    for text in (lines(framed(), "", *rows()[:3]), lines(*rows()[:3], "", framed())):
        assert [posted.grid.live for posted in grids_in(text)] == [LIVE]


BY_BOX = [WORDS[cell_in_box(box, position)] for box in range(1, 10) for position in range(1, 10)]


@pytest.mark.parametrize("size", [1, 3, 9, 81])
def test_box_by_box(size):
    posted = read_grid(lines(*map(" ".join, chunks(BY_BOX, size))))
    assert (posted.grid.live, [note.code for note in posted.notes]) == (LIVE, ["box-by-box"])


def test_solved_digits_still_shown_in_peers():
    posted = read_grid(framed(rows(changed(r1c1="24569"))))
    assert posted.grid.live == LIVE
    assert [(note.code, note.message[-9:]) for note in posted.notes] == [("stale-candidates", "6 in r1c1")]


def test_the_pass_over_solved_digits_does_not_cascade():
    grid = read_grid(" ".join(["1", "12", "23", *"." * 78])).grid
    assert (grid.digits(1), grid.digits(2)) == ((2,), (2, 3))


def with_row(number, text):
    return framed([text if index == number else row for index, row in enumerate(rows(), 1)])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (with_row(5, "| 7 549 | 149 146 134 | 369 8 2 |"), "row 5 of the grid has 8 cells"),
        (with_row(9, "| 129 12 789 23789 | 1247 124 5 | 237 6 37 |"), "row 9 of the grid has 10 cells"),
        (with_row(5, "| 7 549 | 1 49 146 134 | 369 8 2 |"), "row 5 of the grid does not have three"),
        (with_row(5, "| 7 5 49 | 149146 4 134 | 369 8 2 |"), "row 5 of the grid has `149146`"),
        (with_row(5, "| 7 5 49 | 149 what 134 | 369 8 2 |"), "row 5"),
        (with_row(1, "| 2459 6 24579 | 3 what 1249 | 2457 257 8 |"), "row 1"),
        (with_row(5, "| 7 5 49 | 149 146 134 | 369 8 = |"), "row 5 of the grid has `=`"),
        (with_row(5, "| 7 5 409 | 149 146 134 | 369 8 2 |"), "row 5"),
        (PUZZLES["csv"].replace("3,,1,", "3,,1,,"), "row 2 of the grid has 10 cells"),
        (LAYOUTS["commas"].replace(",146,", ",#N/A?=,"), "row 5 of the grid has `#N/A"),
        (with_row(5, "| 7 5 49 |"), "row 5 of the grid has 3 cells"),
        (with_row(5, "").replace("\n\n", "\n"), "8 rows, not 9: one is missing from rows 4 to 6"),
        (with_row(5, lines(rows()[4], rows()[4])), "row 5 is there twice"),
        (lines(*PLAIN).replace("7 5 49", "7 549").replace("1289", "12 89"), "row 5 of the grid has 8"),
        (lines(*(f"{row}  {row}" for row in rows())), "row 1 of the grid has 18 cells"),
        (" ".join(changed(r6c1="1291289", r6c2=None)), "80 cells, not 81: row 6 has `1291289`"),
        (" ".join(changed(r5c2="549", r5c3=None)), "80 cells, not 81: row 5 has `549`"),
        (" ".join(changed(r4c5=None)), "80 cells, not 81: row 4 seems to have too few"),
        (" ".join(changed(r7c5="9 9")), "82 cells, not 81: row 7 seems to have too many"),
        (with_row(3, "| 8 29 | 6 7 249 | 2345 235 1 |").replace("\n", " "), "row 3 of the grid has 2 cells"),
        (lines(*chunks(PUZZLE)).replace("75.....82", "75....82"), "row 5 of the grid has 8 cells"),
        (lines(*chunks(PUZZLE)).replace("75.....82", "75..=..82"), "row 5"),
    ],
)
def test_a_damaged_grid_is_refused_by_row(text, said):
    with pytest.raises(InputError, match=said) as caught:
        grids_in(f"{text}\n\n{CHAIN}")
    assert caught.value.code == "bad-grid"


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ({"r1c1": "6"}, "row 1 has 6 twice, in r1c1 and r1c2"),
        ({"r9c1": "7", "r9c2": "1289"}, "column 1 has 7 twice, in r5c1 and r9c1"),
        ({"r1c1": "36"}, "r1c1 has no candidate left"),
        ({"r1c5": "245", "r1c6": "249"}, "row 1 has no place for 1"),
    ],
)
def test_a_contradiction_is_named(cells, said):
    with pytest.raises(InputError, match=said) as caught:
        read_grid(framed(rows(changed(**cells))))
    assert caught.value.code == "no-solution"


@given(st.data())
def test_any_damage_gives_grids_or_a_refusal(data):
    text = data.draw(st.sampled_from([*LAYOUTS.values(), *PUZZLES.values()]))
    for _ in range(data.draw(st.integers(1, 4))):
        start = data.draw(st.integers(0, len(text)))
        piece = data.draw(st.text(" \n|,.-0159ar*([:=", max_size=4))
        text = text[:start] + piece + text[start + data.draw(st.integers(0, 12)) :]
    try:
        spans = [posted.span for posted in grids_in(text)]
    except InputError as error:
        spans = [error.span]
    assert all(0 <= start < end <= len(text) for start, end in spans)
