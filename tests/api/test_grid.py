import pytest

from logic_aic import InputError, convert_grid
from logic_aic.api.inputs import load_grid
from logic_aic.api.lines import answer
from logic_aic.cli import main
from tests.read.grids.samples import PUZZLE, WORDS, changed, framed, rows

GRID = " ".join(WORDS)
SOLUTION = "".join(str((cell // 9 * 3 + cell // 27 + cell) % 9 + 1) for cell in range(81))


def test_formats():
    assert convert_grid(framed(), "line") == PUZZLE
    assert convert_grid(convert_grid(GRID), "words") == GRID


@pytest.mark.parametrize("claims", ["r1c6<>4", "-4 r1c6", "=> -4r1c6; stte", "r1c6≠4, r1c6<>5"])
def test_a_removal(claims):
    assert convert_grid(GRID, "words", apply=claims).split() == changed(r1c6="129")


def test_a_placement_clears_its_peers():
    words = convert_grid("." * 81, "words", apply="r1c1=5, 7r9c12").split()
    assert (words[0], words[1], words[80], words[56]) == ("5", "12346789", "12345689", "12345689")


def test_basics():
    puzzle = "." * 12 + SOLUTION[12:]
    assert convert_grid(puzzle, "line") == puzzle
    assert convert_grid(puzzle, "line", basics=True) == SOLUTION


@pytest.mark.parametrize(
    ("claims", "code"),
    [
        ("r1c2<>6", "claim-false"),
        ("r1c1=1", "claim-false"),
        ("r2c2<>27", "claim-false"),
        ("r1c6", "bad-conclusion"),
        ("hello", "bad-claim"),
    ],
)
def test_claims_that_cannot_be_applied(claims, code):
    with pytest.raises(InputError) as caught:
        convert_grid(GRID, apply=claims)
    assert caught.value.code == code


def test_a_grid_that_only_search_refutes_is_refused():
    pairs = " ".join(["12"] * 3 + ["123456789"] * 78)
    with pytest.raises(InputError, match="no solution"):
        load_grid(pairs, None)


def test_a_batch_line():
    result = answer("grid", {"id": 1, "grid": GRID, "to": "line", "apply": ["r1c6<>4", "r1c6<>5"]})
    assert (result["text"], result["grid"].split()) == (PUZZLE, changed(r1c6="129"))
    assert [problem["code"] for problem in result["problems"]] == ["claim-absent"]


def test_the_command_keeps_notes_out_of_the_grid(capsys):
    stale = framed(rows(changed(r1c1="24569")))
    assert main(["grid", stale, "--to", "words", "--apply", "-4 r1c6"]) == 0
    out, err = capsys.readouterr()
    assert out.split() == changed(r1c6="129")
    assert err.startswith("note[stale-candidates]")
