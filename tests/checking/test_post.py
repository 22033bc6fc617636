import codecs

import pytest

from logic_aic import check, convert
from logic_aic.read.decoding import decode
from tests.puzzles import PUZZLES, brute_force, example, stuck
from tests.support import ROOT, grid_of

GRID, CHAIN = example("chain")
OTHER_GRID, OTHER_CHAIN = example("als")
PUZZLE, SOLUTION = example("solution")


def verdicts(text, grid=None, **options):
    return [step.verdict for step in check(text, grid, **options).steps]


@pytest.mark.parametrize(
    "post",
    [
        f"Hi all!\n[code]{GRID}[/code]\nLook at r9c1-r9c2 first.\n{CHAIN}\nThanks, 2 more to go.",
        f"{CHAIN}\n\n```\n{GRID}\n```",
        "\n".join(f"> {line}" for line in f"{GRID}\n{CHAIN}".splitlines()),
        f"{GRID.replace(chr(10), ' ')} {CHAIN}",
    ],
    ids=["prose", "chain-above", "quoted", "one-line"],
)
def test_a_post_as_people_paste_it(post):
    result = check(post)
    assert (result.verdict, result.proves, result.problems) == ("valid", ("r6c1<>5",), ())


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: f"Café – à vous\n{text.replace(' - ', ' – ')}".encode("cp1252"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\n\n").encode(),
        lambda text: text.replace(" ", "\t").encode(),
        lambda text: text.replace(" ", "\u00a0").encode(),
    ],
)
def test_however_the_file_was_saved(save):
    post = (ROOT / "examples/kraken.txt").read_text()
    result = check(decode(save(post)))
    assert (result.verdict, result.proves) == ("valid", check(post).proves)


def test_a_bare_puzzle_is_tried_after_singles_and_basics():
    assert [step.state for step in check(SOLUTION, PUZZLE).steps] == [
        "after-singles",
        "after-singles",
        "after-basics",
    ]
    assert verdicts(SOLUTION, PUZZLE, strict=True)[0] == "invalid"


def test_pencil_marks_are_taken_as_they_stand():
    result = check(SOLUTION.splitlines()[0], grid_of(PUZZLE).words())
    assert result.verdict == "invalid"
    assert any("holds after basics" in line for problem in result.problems for line in problem.help)


def test_a_later_step_needs_the_earlier_ones():
    first, _, last = SOLUTION.splitlines()
    assert verdicts(f"{first}\n{last}", PUZZLE) == ["valid", "valid"]
    assert verdicts(last, PUZZLE) == ["invalid"]
    assert verdicts(f"{first}\nor\n{last}", PUZZLE) == ["valid", "invalid"]


def test_a_step_after_a_finish_starts_again():
    assert [claim.status for claim in check(f"{CHAIN}\n{CHAIN}", GRID).claims] == ["proved", "proved"]


def test_a_false_claim_is_not_applied():
    assert verdicts(f"Guess => r9c1<>6\n{CHAIN}", GRID) == ["invalid", "valid"]


def test_steps_may_share_a_line():
    assert verdicts(SOLUTION.replace("\n", " "), PUZZLE) == ["valid"] * 3


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (1, 0, 3, 2)], ids=["grid-first", "chain-first"])
def test_each_example_has_its_own_grid(order):
    parts = [GRID, CHAIN, OTHER_GRID, OTHER_CHAIN]
    result = check("\n\n".join(parts[at] for at in order))
    assert ([step.verdict for step in result.steps], result.problems) == (["valid", "valid"], ())


def test_a_second_grid_must_follow_from_the_steps():
    first, _, last = SOLUTION.splitlines()
    later = check(SOLUTION, PUZZLE).steps[2].grid.words()
    assert check(f"{PUZZLE}\n{first}\n\n{later}\n{last}").problems == ()
    result = check(f"{PUZZLE}\nSingles => r2c8=6\n\n{later}\n{last}")
    assert (result.verdict, [problem.code for problem in result.problems]) == ("valid", ["unexplained-grid"])


def test_the_post_takes_its_worst_verdict():
    result = check(f"{CHAIN}\n(5=6)r9c1 - (6=7)r9c => r1c1<>5\n(5=7)r9c1 - (7=6)r9c2", GRID)
    assert (result.verdict, [step.verdict for step in result.steps]) == (
        "unreadable",
        ["valid", "unreadable", "invalid"],
    )


def test_the_grid_decides_what_a_letter_means():
    result = check("(5=6)a1 - (6=7)b1 - (7=2)b8 - (2)b6 = (2)a4 => a4<>5", GRID)
    assert (result.verdict, result.proves, result.problems[0].code) == ("valid", ("r6c1<>5",), "letter-cells")
    assert check("(5=6)a1 - (6=7)b1").problems[0].code == "ambiguous-cells"
    assert check("(5=6)a1 - (6=7)b1", GRID, notation="letter-rows").verdict == "invalid"


@pytest.mark.parametrize(
    ("text", "grid", "code"),
    [
        ("Hello", GRID, "no-chain"),
        (CHAIN, stuck(PUZZLES[12]).replace("179", "9", 1).replace("1246", "14", 1), "no-solution"),
        (CHAIN + " " * 1_000_000, GRID, "limit"),
    ],
    ids=["no-chain", "no-solution", "limit"],
)
def test_bad_input_is_a_verdict(text, grid, code):
    result = check(text, grid).to_json()
    assert (result["verdict"], result["error"]["code"]) == ("unreadable", code)


def test_a_filled_grid_must_be_the_solution():
    [solution] = brute_force(check(CHAIN, GRID).grid.words())
    other = solution.translate(str.maketrans("12", "21"))
    damaged = solution[1] + solution[1:]
    results = [check(f"{GRID}\n{CHAIN}\nSolution: {text}") for text in (solution, other, damaged)]
    assert [result.verdict for result in results] == ["valid", "conditional", "conditional"]


def test_a_kraken_on_one_cell_is_no_row_kraken():
    grid, kraken = example("kraken")
    assert check(kraken.replace("cell r5c2", "row 5"), grid, fixes=False).verdict == "invalid"


@pytest.mark.parametrize(
    ("title", "verdict"), [("X=6, Z=2", "valid"), ("X=8, Z=2", "invalid"), ("X=6, Z=3", "invalid")]
)
def test_the_commons_of_a_title_are_checked(title, verdict):
    chain = OTHER_CHAIN.replace("ALS-XZ:", f"ALS-XZ ({title}):")
    assert check(chain, OTHER_GRID, fixes=False).verdict == verdict


def test_a_label_may_list_no_cell_that_lacks_its_digits():
    grid, chain = example("uniqueness")[0], "(5)r2c1 = (5)r2c9 => -5 r2c3"
    found = [
        check(f"DP(78){cells}: {chain}", grid, fixes=False).verdict for cells in ("r12c19", "r12c19,r3c3")
    ]
    assert found == ["valid", "invalid"]


def test_a_wrong_argument_in_words_is_judged_in_the_letters_that_fit_it_best():
    text = "If A1 is not 5, it is 6, so B1 is 7. B8 is 7. Then it is 2. So A4 is not 5."
    result = check(text, GRID, fixes=False)
    assert (result.verdict, result.claims[0].claim) == ("invalid", "r6c1<>5")


@pytest.mark.parametrize("notation", ["sets", "english", "latex"])
def test_what_is_written_may_be_named_as_the_notation_to_read(notation):
    assert (
        check(convert(OTHER_CHAIN, notation, grid=OTHER_GRID), OTHER_GRID, notation=notation).verdict
        == "valid"
    )
