import json
import random
from functools import cache

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from docs.make_notations import FEATURES, GRID, PAGE, filled
from logic_aic import Chain, InputError, check, convert, find
from logic_aic.api.lines import answer
from logic_aic.cli import main
from logic_aic.logic.solutions import solutions_of
from logic_aic.report.latex import latex
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import variant_named
from tests.proof.samples import marks
from tests.search.positions import CLASSIC, X
from tests.support import shared_lines

# From pure-sudoku.app, "XY-Chain".
SMALL = (
    "2 9 3 7 4 1 68 58 56 4 1 6 3 5 8 9 7 2 "
    "7 8 5 9 2 6 4 3 1 39 46 8 2 36 7 1 59 456 "
    "13 5 7 14 368 9 68 2 46 19 46 2 14 68 5 3 89 7 "
    "8 7 9 5 1 4 2 6 3 5 3 4 6 9 2 7 1 8 "
    "6 2 1 8 7 3 5 4 9 "
)
XY_CHAIN = "(9=3)r4c1 - (3=6)r4c5 - (6=8)r6c5 - (8=9)r6c8"
RING = "(1=2)r1c1 - (2=3)r1c5 - (3=1)r1c9 - loop"
READ_BACK = ["eureka", "eureka-full", "nice-loop", "sudokuwiki", "bracket", "nrc", "forcing", "json"]


def outcome(text, grid):
    result = check(text, grid, fixes=False)
    return result.verdict, {claim.claim for claim in result.claims}


def is_quiet(result):
    return result.verdict == "valid" and all(problem.severity == "note" for problem in result.problems)


def code_of(*arguments, **options):
    with pytest.raises(InputError) as caught:
        convert(*arguments, **options)
    return caught.value.code


@cache
def found_chains():
    return [chain.text for level in ("grouped", "als") for chain in find(GRID, level=level, all=True).chains]


@given(st.data(), st.lists(st.tuples(st.sampled_from(READ_BACK), st.booleans()), min_size=2, max_size=3))
def test_any_route_keeps_the_verdict_and_the_claims(data, route):
    text = data.draw(st.sampled_from(found_chains()))
    if data.draw(st.booleans()):
        at = data.draw(st.sampled_from([at for at, char in enumerate(text) if char.isdigit()]))
        text = text[:at] + data.draw(st.sampled_from("123456789")) + text[at + 1 :]
    expected = outcome(text, GRID)
    for to, reverse in route:
        try:
            text = convert(text, to, grid=GRID, reverse=reverse)
        except InputError as error:
            assert error.code == "cannot-express"
            assert expected[0] != "valid" or to not in ("eureka", "eureka-full", "json")
        assert outcome(text, GRID) == expected, text


@pytest.mark.parametrize("to", ["nice-loop", "sudokuwiki", "forcing", "bracket"])
def test_the_right_generated_chains_convert_without_their_grid(to):
    cases = [case for case in shared_lines("corpus/generated.jsonl") if case["fault"] == "none"][::3]
    written = 0
    for case in cases:
        try:
            text = convert(case["chain"], to)
        except InputError as error:
            assert to != "bracket" or "one digit" in error.message
            continue
        assert outcome(text, case["grid"]) == ("valid", set(case["status"])), text
        written += 1
    assert written >= (0.75 if to == "bracket" else 0.95) * len(cases)


def test_hodoku_patterns_become_valid_chains():
    names = ("Skyscraper", "Kite", "Empty Rect", "W-Wing", "XY-Wing", "XYZ-Wing", "XZ-Rule")
    cases = [case for case in shared_lines("corpus/hodoku.jsonl") if any(n in case["chain"] for n in names)][
        ::8
    ]
    assert len(cases) > 30
    for case in cases:
        result = check(convert(case["chain"], grid=case["grid"]), case["grid"])
        assert (result.verdict, bool(result.steps[0].links)) == ("valid", True), case["chain"]


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("[r4c8]-3-[r4c5]-6-[r5c4]-3-[r4c8]", {}, "(3=6)r4c5 - (6=3)r5c4 => r4c8<>3"),
        ("+4[B1]-4[D1]+8[D1]-8[B1]+4[B1]", {}, "(8=4)r2c1 - (4=8)r4c1 - loop"),
        (XY_CHAIN, {"grid": SMALL}, f"{XY_CHAIN} => r4c8,r6c1<>9"),
        ("(5=241)r12c9,r3c8 - (1=2)r7c8", {"reverse": True}, "(2=1)r7c8 - (142=5)b3p368"),
        ("(5=241)b3p368 - (1=2)r7c8", {"cells": "rc"}, "(5=241)r1c9,r2c9,r3c8 - (1=2)r7c8"),
        ("(1)r1c1 = (1)r9c12 => r2c2<>1", {"cells": "letters"}, "(1)A1 = (1)J1|J2 => B2<>1"),
        ("(1=2)b7", {"source": "chess"}, "(1=2)r3c2"),
        (RING, {"start": 3}, "(2=3)r1c5 - (3=1)r1c9 - (1=2)r1c1 - loop"),
        (RING, {"start": 2}, "(2)r1c1 - (2=3)r1c5 - (3=1)r1c9 - (1)r1c1 = loop"),
        (RING, {"to": "nice-loop"}, "[r1c1]-2-[r1c5]-3-[r1c9]-1-[r1c1]"),
        ("(1=2)r1c1 => r1c2<>1", {"to": "sudokuwiki", "cells": "rc"}, "-1[r1c1]+2[r1c1]\n1 taken off r1c2"),
        ("(8/9)r9c4 = (8/9)r1c4", {"to": "eureka-full"}, "(8)r9c4 = (8)r1c4 and (9)r9c4 = (9)r1c4"),
        ("r4c1=3 -> r4c5=6 -> r6c5=8", {"grid": SMALL}, "(3)r4c1 - (3=6)r4c5 - (6=8)r6c5"),
        (
            "r1c1=1 -> r1c5<>1\nr1c1=2 -> r1c5<>2\nr1c1=3",
            {},
            "(1)r1c1 - (1)r1c5\n||\n(2)r1c1 - (2)r1c5\n||\n(3)r1c1",
        ),
        ("XY-Wing: 6/8/9 in r6c58,r4c5 => r4c8<>9", {"grid": SMALL}, "not-a-chain"),
        ("XY-Wing: 5/8/9 in r146c8 => r4c9<>5", {}, "needs-grid"),
        ("Naked Pair: 1,2 in r1c12 => r1c5<>1", {}, "not-a-chain"),
        (XY_CHAIN, {"to": "sets"}, "cannot-express"),
        (XY_CHAIN, {"start": 2}, "not-a-loop"),
        (RING, {"start": 7}, "bad-option"),
        (RING, {"to": "morse"}, "bad-option"),
        (RING, {"table": True}, "bad-option"),
        ("(1=2)b7", {}, "ambiguous-cells"),
        ("(1=2)r1c", {}, "bad-cell"),
    ],
)
def test_conversions(text, options, expected):
    assert (convert if "r1" in expected or "(" in expected else code_of)(text, **options) == expected


def test_what_cannot_be_expressed_is_named():
    with pytest.raises(InputError, match=r"bracket notation cannot express \(23\)r1c12"):
        convert("(1=23)r1c12 - (3=1)r1c9", "bracket")


def test_a_wrong_chain_is_never_mended_in_silence():
    """r4c9 also holds a 5, which only an implication line from the first node knows to be gone."""
    wrong = "(5-9)r4c8 = (9-8)r6c8 = (8-6)r6c5 = (6-4)r6c2 = r4c2 - (4=6)r4c9"
    verdict = outcome(wrong, SMALL)[0]
    blind = answer("convert", {"chain": wrong, "to": "forcing"})
    assert (verdict != "valid", outcome(blind["text"], SMALL)[0]) == (True, "valid")
    assert [note["code"] for note in blind["problems"]] == ["unconfirmed"]
    seeing = answer("convert", {"chain": wrong, "to": "forcing", "grid": SMALL})
    if "text" in seeing:
        assert outcome(seeing["text"], SMALL)[0] == verdict
    else:
        assert seeing["error"]["code"] == "cannot-express"


def test_several_steps_keep_their_order_and_their_alternatives():
    text = f"1. {XY_CHAIN} => r4c8<>9\nor\n{XY_CHAIN} => r6c1<>9\nHidden Single: r4c1=9"
    written = convert(text, "nice-loop", grid=SMALL)
    assert written.count("9-[r4c1]-3-") == 2
    assert [step.verdict for step in check(written, SMALL).steps] == ["valid"] * 3


def test_the_forms_for_reading():
    chain = "(1=2)r1c1 - (2)r1c5 => r1c2<>1; stte"
    assert convert(chain, "english").splitlines() == [
        "If r1c1 is not 1, then r1c1 is 2.",
        "If r1c1 is 2, then r1c5 is not 2.",
        "Therefore 1 can be removed from r1c2.",
        "Singles finish the puzzle.",
    ]
    a, b, c = sympy.symbols("A B C")
    assert sympy.sympify(convert(chain, "formula").splitlines()[0]) == (a | b) & (~b | ~c)
    assert convert(chain, "latex").startswith(
        r"$(1=2)\mathrm{r1c1} - (2)\mathrm{r1c5} \Rightarrow \mathrm{r1c2} \neq 1"
    )


@pytest.mark.parametrize("feature", FEATURES)
def test_latex_reads_back(feature):
    chain = FEATURES[feature] + "\n=> r9c1<>1; stte" * (feature not in ("Whips", "Side branches"))
    assert Chain.read(convert(chain, "latex")) == Chain.read(chain)


def test_a_name_stays_text_in_latex():
    assert latex("\\end{x} 5% #a => r1c1") == (
        r"\texttt{\symbol{92}}end\texttt{\symbol{123}}x\texttt{\symbol{125}} $5\mbox{\%}$ \#a"
        r" $\Rightarrow \mathrm{r1c1}$"
    )


def test_latex_keeps_the_blanks_of_a_pattern():
    fish = "Finned Swordfish: 1 c578 r368 fr9c5 => r8c4<>1"
    assert convert(fish, "latex").startswith(r"Finned Swordfish: $1$ $\mathrm{c578}$ $\mathrm{r368}$ ")
    assert Chain.read(convert(fish, "latex")) == Chain.read(fish)


def test_the_fish_of_a_link_is_never_dropped_in_silence():
    chain = "Complex AIC: 5r1c2 = 5r4c3(r14\\c235) => r2c3<>5."
    grid = Grid().without(marks("5r1c1346789 5r4c1246789")).words()
    assert outcome(convert(chain, "latex", grid=grid), grid) == ("valid", {"r2c3<>5"})
    assert code_of(chain, grid=grid) == "cannot-express"
    assert [note["code"] for note in answer("convert", {"chain": chain})["problems"]] == ["unconfirmed"]


def test_the_command(capsys, tmp_path):
    assert main(["convert", "--to", "bracket", "(1=2)r1c1"]) == 0
    assert capsys.readouterr().out == "[R1C1:1]━[R1C1:2]\n"
    assert main(["convert", "--to", "nrc", "(1=23)r1c12"]) == 2
    assert "error[cannot-express]" in capsys.readouterr().err
    lines = [{"id": 1, "chain": "(1=2)r1c1"}, {"id": 2, "chain": "(1=2)b7", "from": "chess", "to": "eureka"}]
    (tmp_path / "in").write_text("\n".join(map(json.dumps, lines)))
    assert (
        main(["convert", "--to", "forcing", "--batch", str(tmp_path / "in"), "-o", str(tmp_path / "out")])
        == 0
    )
    texts = [json.loads(line)["text"] for line in (tmp_path / "out").read_text().splitlines()]
    assert texts == ["r1c1<>1 -> r1c1=2", "(1=2)r3c2"]


def test_the_page_of_notations_is_current():
    page = PAGE.read_text(encoding="utf-8")
    assert filled(page) == page, "run python docs/make_notations.py"


@pytest.mark.parametrize(("conclusion", "code"), [("5r9c1 == 2r6c1", "left-out"), ("r6c1=12", "unread-text")])
def test_no_part_of_a_conclusion_is_dropped_in_silence(conclusion, code):
    chain = "(5=67)r9c12 - (7=2)r2c2 - r4c2 = (2)r6c1"
    result = answer("convert", {"chain": f"{chain} => {conclusion}"})
    assert (result["text"], [note["code"] for note in result["problems"]]) == (chain, [code])


def test_a_kraken_is_retold_from_its_true_heads():
    """Both ends of each branch are weak, and only the grid shows that the last nodes are the stem."""
    kraken = "(9)r4c8 - (9)r6c8\n||\n(9)r4c8 - (9=3)r4c1 - (3=6)r4c5 - (6=8)r6c5 - (8)r6c8 => r4c8<>9"
    assert check(kraken, SMALL).verdict == "valid"
    assert convert(kraken, "english", grid=SMALL).startswith("Either r6c8 is 9, or r6c8 is 8.")
    assert convert(kraken, grid=SMALL) == kraken
    for to in ("forcing", "nice-loop", "eureka-full"):
        assert outcome(convert(kraken, to, grid=SMALL, reverse=True), SMALL) == ("valid", {"r4c8<>9"})


JIGSAW = "jigsaw:111122333111222333112222333" + "444555666" * 3 + "777888999" * 3


@pytest.mark.parametrize("to", [*READ_BACK, "english", "latex"])
def test_a_jigsaws_cells_are_never_named_by_box(to):
    chain = "(1)r1c9 = (1)r1c1,r2c2 => r3c3<>1" if to != "nrc" else "(1)r1c4 = (1)r2c1"
    written = convert(chain, to, variant=JIGSAW)
    assert "b1p" not in written
    assert ("b1n1" in written) == (to == "nrc")


@pytest.mark.parametrize("to", READ_BACK)
@pytest.mark.parametrize("cells", ["compact", "rc"])
def test_a_digit_placed_in_a_group_stays_one_claim(to, cells):
    written = convert("(1)r1c1 = (1)r2c2 => b1p15=1", to, cells=cells)
    assert [claim.claim for claim in check(written).claims] == ["r1c1,r2c2=1"]


@pytest.mark.parametrize("to", READ_BACK)
def test_a_premise_is_kept(to):
    written = convert(f"After r4c8<>9: {XY_CHAIN} => r6c1<>9", to)
    assert [str(premise) for premise in check(written).steps[0].written.premises] == ["r4c8<>9"]


def scattered(variant):
    """A position of any variant: a solution, and some other candidates."""
    blank, chance = Grid(variant=variant_named(variant)), random.Random(4)
    extra = sum(1 << candidate for candidate in range(729) if chance.random() < 0.4)
    return Grid(solutions_of(blank).first | extra, blank.variant).settled()


@pytest.mark.parametrize("variant", ["x,windoku", JIGSAW], ids=["x,windoku", "jigsaw"])
def test_what_is_written_reads_back_valid_and_quiet_in_any_variant(variant):
    grid = scattered(variant)
    chains = find(grid.words(), variant=variant, level="als", all=True).chains
    written = 0
    for index, chain in enumerate(chains[:: len(chains) // 8]):
        for to in (*READ_BACK, "sets"):
            try:
                text = convert(chain.text, to, grid=grid, reverse=index % 2)
            except InputError as error:
                assert (error.code, to in ("bracket", "nrc")) == ("cannot-express", True), chain.text
                continue
            result = check(text, grid, fixes=False)
            assert is_quiet(result), text
            assert {claim.claim for claim in result.claims} == set(chain.proves), text
            written += 1
    assert written >= 48


def test_each_grid_of_a_post_keeps_its_rules_and_its_kind():
    first, second = (
        find(puzzle, variant=rules).chains[0] for puzzle, rules in ((CLASSIC[0], None), (X, "x"))
    )
    post = f"{CLASSIC[0]}\n{first.text}\n\nVariant: x\n{X}\n{second.text}"
    assert is_quiet(check(post))
    assert is_quiet(check(convert(post, "forcing")))
