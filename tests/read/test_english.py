"""Arguments, patterns and conclusions in words, on the grid of examples/chain.txt."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logic_aic import certify, check, convert, verify
from logic_aic.read import conclusion
from logic_aic.read.tokens import tokens_of
from tests.puzzles import example
from tests.support import ROOT

GRID, CHAIN = example("chain")
CHAIN, BODY = CHAIN.partition(";")[0], CHAIN.partition(" =>")[0]
DERIVED = "Suppose r6c1 is 5. Then r9c1 is 6, r9c2 is 7, r2c2 is 2 and r4c2 is 4. "
CASES = "r9c1 is 5 or 6. If it is 5, r6c1 is not 5. If it is 6, r9c2 is 7, r2c2 is 2 and r6c1 is 2. "

RIGHT = [
    "If r9c1 isn't 5 it's 6, so r9c2 is 7 and r2c2 is 2. Then the only 2 left in box 4 is r6c1. "
    "Either way r6c1 can't be 5.",
    DERIVED + "Now box 4 has no place for a 2. So r6c1 is not 5.",
    CASES + "Therefore r6c1 is not 5.",
    "r6c1 can't be 5. If it were, r9c1 would be 6, r9c2 would be 7, r2c2 would be 2, "
    "and the 2 in box 4 would be r6c1.",
    "Could r6c1 be a 5? That makes r9c1 a 6, which forces a 7 into r9c2, a 2 into r2c2. "
    "Then r4c2 can't be 2, so box 4 runs out of 2s. So rub that 5 out.",
    "Column 1 has its 6 in r3c1 or r9c1. In the first case r9c1 is 5 (it only has 5 and 6). "
    "In the latter case r9c2 is 7, r2c2 is 2 and r6c1 is 2. In neither case can r6c1 be 5.",
    "r9c1 is 5 or 6:\n  r9c1=5\n    r6c1<>5\n  r9c1=6\n    r9c2=7\n      r2c2=2\n        r6c1=2\nSo r6c1<>5.",
    "Two options for r9c1:\n- 5: r6c1 isn't 5\n- 6: r9c2 is 7, r2c2 is 2, r6c1 is 2\nWhatever you pick, "
    "r6c1 is not 5.",
    "Unless J1 is 5, it is 6; then J2 is 7, B2 is 2 and F1 is 2. So F1 isn't 5.",
    "If L9C1 is not 5, z9s2 is 7, row 2, column 2 is 2, and the 2 in the middle left box\nis in row 6. "
    "So 5 can be removed from R6C1.",
    "Suppose r6c1 is 5. Then r4c2 is 2 or 4. If it is 4, box 4 has no 2. If it is 2, r2c2 is 7, r9c2 is 6 "
    "and r9c1 is empty. So r6c1 is not 5.",
    f"{BODY}\nThat's the end of the 5 in r6c1.",
    f"{BODY}\nr6c1 sees r9c1 and so loses its 5.",
    f"We can remove 5 from r6c1. Here is why:\n{BODY}",
    f"{CHAIN}\nIn words: if r9c1 isn't 5 then it is 6, so r9c2 is 7, r2c2 is 2 and r6c1 is 2.",
    f"{CHAIN}\nIf r9c1 is 5, r6c1 can't be 5. If it isn't, r6c1 is 2. Either way, r6c1 is not 5.",
    f"{CHAIN}\nAt least one of 5r9c1 and 2r6c1 is true. Thanks, 2 more to go.",
]


def codes(result):
    return [problem.code for problem in result.problems if problem.severity in ("error", "condition")]


@pytest.mark.parametrize("text", RIGHT)
def test_a_right_argument_is_one_valid_step_with_a_certificate(text):
    result = check(text, GRID, fixes=False)
    assert (codes(result), len(result.steps), result.claims[0].claim) == ([], 1, "r6c1<>5")
    assert "r6c1<>5" in verify(certify(text, GRID).certificate).proves


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (CASES.replace("r2c2 is 2", "r3c2 is 2") + "So r6c1 is not 5.", "does-not-follow", "r3c2 is 2"),
        (CASES + "So r6c1 is 2.", "", "r6c1 is 2"),
        (CASES + "So r6c1 and r5c3 are not 5.", "claim-unproved", "r6c1 and r5c3 are not 5"),
        (
            "r6c1 is 1 or 2. If 1, r5c1 isn't 1. If 2, r4c2 is 4. So r5c1 isn't 1.",
            "cases-incomplete",
            "r6c1 is 1",
        ),
        (DERIVED + "Now row 4 has no 2. So r6c1 is not 5.", "wrong-statement", "row 4 has no 2"),
        (DERIVED + "That's two 4s in row 4. So r6c1 is not 5.", "", "two 4s in row 4"),
        (DERIVED + "So r9c9 is 1 and r1c3 is 9. So r6c1 is not 5.", "does-not-follow", "r1c3 is 9"),
        (
            CASES.replace("r6c1 is 2", "r6c1 is 2 (the only other 2 in row 5)") + "So r6c1 isn't 5.",
            "",
            "row 5",
        ),
        (CASES.replace("r9c2 is 7", "r9c2 (78) is 7") + "So r6c1 is not 5.", "", "(78)"),
        (CASES + "Either way r6c1, which sees r2c2, is not 5.", "wrong-statement", "sees r2c2"),
        ("The 2s in box 4 are all in row 4, so r4c6 is not 2.", "", "The 2s in box 4"),
    ],
)
def test_a_wrong_sentence_is_pointed_at(text, code, words):
    result = check(text, GRID, fixes=False)
    first = next(problem for problem in result.problems if problem.severity == "error")
    assert result.verdict == "invalid"
    assert code in ("", first.code)
    assert words in text[slice(*first.span)]


def test_an_unknown_word_is_marked_and_its_gap_is_no_error():
    text = CASES.replace("r9c2 is 7", "r9c2 eschews 6") + "Either way r6c1 is not 5."
    result = check(text, GRID, fixes=False)
    assert (result.verdict, set(codes(result))) == ("conditional", {"unread-text", "partly-read"})
    assert text[slice(*result.problems[0].span)] == "eschews"


@pytest.mark.parametrize(
    "remark",
    ["If r9c1 is 6, then r2c2 is 7.", "r6c1 does not see r9c1.", "r6c1 is in box 5.", "Is r6c1 a 1 then?"],
)
def test_a_false_or_open_remark_beside_a_right_chain_is_a_condition(remark):
    assert check(f"{CHAIN}\n{remark}", GRID, fixes=False).verdict == "conditional"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("There's a W-Wing, but I forget where, so r6c1 is not 5.", "conditional"),
        ("Row 4 has a naked pair of 2 and 4 in r4c2 and r4c6, so r4c1 isn't 4.", "valid"),
        (
            "### XY-Wing\n- Pivot: r9c2 {6,7}\n- Wing 1: r9c1 {5,6}\n- Wing 2: r2c2 {2,7}\nSo r6c1 isn't 5.",
            "invalid",
        ),
    ],
)
def test_a_described_pattern_goes_to_its_judge(text, verdict):
    step = check(text, GRID, fixes=False).steps[0]
    assert (step.verdict, step.written.body.name in text) == (verdict, True)


def test_cells_are_named_by_their_marks():
    marked = GRID.replace("| 56    67 ", "| 56a   67b")
    text = "If cell a isn't 5 it's 6, so cell b is 7, r2c2 is 2 and r6c1 is 2. So r6c1 isn't 5."
    assert check(f"{marked}\n{text}").verdict == "valid"
    assert check(f"{GRID}\n{text}").verdict != "valid"


@pytest.mark.parametrize("text", RIGHT[:4])
def test_the_writer_sees_the_argument_as_a_chain(text):
    result, chain = check(text, GRID), convert(text, "eureka", grid=GRID)
    read = result.to_json()["steps"][0]["read_as"]
    assert f"read as:\n  {read}" in result.report()
    for written in (read, chain):
        assert "->" not in written
        assert check(written, GRID).verdict == "valid"


@pytest.mark.parametrize("name", ["chain", "als", "kraken", "loop", "uniqueness", "wrong-link"])
def test_what_is_written_in_english_is_read_back(name):
    before = check((ROOT / "examples" / f"{name}.txt").read_text()).steps[0]
    after = check(convert(before.text, "english", grid=before.before), before.before, fixes=False)
    assert (after.verdict, [c.claim for c in after.claims]) == (
        before.verdict,
        [c.claim for c in before.claims],
    )


@settings(max_examples=250, derandomize=True, deadline=None)
@given(st.sampled_from(RIGHT[:5]), st.sampled_from(["not", "never", "zorp", "hardly"]), st.data())
def test_an_added_denial_or_unknown_word_never_leaves_an_argument_valid(text, word, data):
    words = text.split(" ")
    at = data.draw(st.sampled_from([at for at, one in enumerate(words) if one[0] in "r123456789"]))
    assert check(" ".join([*words[:at], word, *words[at:]]), GRID, fixes=False).verdict != "valid"


@pytest.mark.parametrize("text", RIGHT[:4])
def test_negating_any_one_fact_never_leaves_an_argument_valid(text):
    opposites = {" is not ": " is ", " isn't ": " is ", " can't ": " must ", " would be ": " would not be "}
    opposites |= {" is ": " is not "}
    places = [(at, old) for old in opposites for at in range(len(text)) if text.startswith(old, at)]
    assert places
    for at, old in places:
        changed = text[:at] + opposites[old] + text[at + len(old) :]
        assert check(changed, GRID, fixes=False).verdict != "valid", changed


def test_a_long_list_of_cells_is_parsed_once(monkeypatch):
    tries = []
    monkeypatch.setattr(conclusion, "claim_at", lambda tokens, at: tries.append(at))
    conclusion.read_conclusion(tokens_of("r1c3 and " * 200))
    assert tries == [0]


@pytest.mark.parametrize(
    "text",
    [
        f"{CHAIN}\nr6c1=2 leads to a contradiction.",
        f"{CHAIN}\nr6c1=2 breaks the puzzle.",
        f"{CHAIN}\nr6c1=2 glorps the puzzle.",
        f"{CHAIN}\nr6c1=5 glorps the puzzle.",
        f"{CHAIN}\nExactly one of r9c1=6 and r6c1=2 is true.",
        f"{CHAIN}\nr9c1=5 and r6c1=5 can't both be true.",
        f"{CHAIN}\nr2c2 is not bivalue.",
        f"{CHAIN}\nThis removes all candidates from r6c1.",
        f"{CHAIN}\nThis chain is wrong.",
        f"{CHAIN}, contradicting r6c1=2",
        f"{CHAIN} xor r6c1=2",
        f"{CHAIN} since row 6 already has a 5",
        f"It is not true that {CHAIN}",
        f"The following does not work: {CHAIN}",
        *(f"{BODY} {tail}" for tail in ("=/=> r6c1<>5", "⇏ r6c1<>5", "=> ¬(r6c1<>5)", "=> !r6c1<>5")),
    ],
)
def test_a_claim_is_not_harvested_from_words_that_deny_it(text):
    assert check(text, GRID, fixes=False).verdict in ("conditional", "unreadable")


@pytest.mark.parametrize(
    "remark",
    [
        "r6c1=5 leads to a contradiction.",
        "r6c1=5 breaks the puzzle.",
        "One of r9c1=5 and r6c1=2 must be true.",
        "Placing 5 in r6c1 would leave no 2 in box 4.",
        "The 5 in r9c1 is the start, the 2 in r6c1 the end.",
        "If r9c1 is 5 we're done. If not, r6c1 is 2.",
    ],
)
def test_a_true_remark_never_makes_a_right_chain_invalid(remark):
    assert check(f"{CHAIN}\n{remark}", GRID, fixes=False).steps[0].verdict != "invalid"


WING = "r3c9 and r6c5 are both 7/8, and the 8s in column 4 (r3c4 and r6c4) link them. That's a W-Wing"
ENDS = "If r3c9 is not 7, it is 8, so r3c4 is 1, r6c4 is 8 and r6c5 is 7. "
SETS = "Two almost locked sets: r3c4 and r3c9 with 1, 7, 8, and r1c4 and r1c6 with 1, 6, 7. "
SETS += "The restricted common is 1, so r3c5 can't be 7."
NEITHER = "A 5 in r6c1 doesn't work. It would force r9c1 to be 6, then r9c2 to be 7, then r2c2 to be 2, "
NEITHER += "and then neither r4c2 nor r6c1 could hold the 2 for box 4."
OTHERWISE = "If r6c1 is 1, r6c8 is 7, r6c5 is 8. If r6c1 is 2, r6c6 is 7, r6c5 is 8. "
OTHERWISE += "Otherwise r6c1 is 5, so r6c4 is 8, r3c4 is 1, r1c4 is 6, r1c6 is 7, r1c9 is 9, r1c3 is 1, "
OTHERWISE += "r9c1 is 6, r9c2 is 7, r2c2 is 2, r2c5 is 8. In every case r3c5 can't be 8."


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        (f"{WING}, so r3c5 can't be 7.", ["r3c5<>7"]),
        (f"{WING}. The ends both see r3c5, so that cell isn't 7.", ["r3c5<>7"]),
        (f"{ENDS}Since r3c9 and r6c5 both see r3c5, it can't be 7.", ["r3c5<>7"]),
        (
            "If r3c9 is not 7, it is 8, so r3c4 is 1, r1c4 is 6 and r1c6 is 7. "
            "Since r1c9 and r3c5 see both r3c9 and r1c6, they can't be 7.",
            ["r1c9<>7", "r3c5<>7"],
        ),
        (f"{ENDS}r3c9 and r6c5 both see r3c5, which can't be 7.", ["r3c5<>7"]),
        (SETS, ["r3c5<>7"]),
        (NEITHER, ["r6c1<>5"]),
        (OTHERWISE, ["r3c5<>8"]),
    ],
)
def test_pronouns_lists_and_last_cases_are_taken_as_meant(text, claims):
    result = check(text, GRID, fixes=False)
    assert (result.verdict, [claim.claim for claim in result.claims]) == ("valid", claims)


@pytest.mark.parametrize(
    "text",
    [
        SETS.replace("1, 6, 7", "1, 6, 9"),
        NEITHER.replace("then r2c2 to be 2, ", "").replace("r4c2 nor r6c1", "r5c1 nor r6c1"),
        OTHERWISE.replace("If r6c1 is 2, r6c6 is 7, r6c5 is 8. ", ""),
        f"{ENDS}Since r3c9 and r6c5 both see r3c5, it can't be 2.",
    ],
)
def test_their_wrong_twins_are_invalid(text):
    assert check(text, GRID, fixes=False).verdict == "invalid"


def test_a_list_of_digits_after_a_colon_stays_with_its_verb():
    others = {54, 55, 56, 64, 73, 74}
    grid = " ".join("123467" if cell in others else "123456789" for cell in range(81))
    text = "Box 7 has a hidden triple: 5, 8 and 9 are restricted to r8c1, r8c3 and r9c1. So r8c3 is not 7."
    assert check(text, grid, fixes=False).verdict == "valid"


@pytest.mark.parametrize(
    "ending",
    [
        "Since r3c9 and r1c6 see both r1c9 and r3c5, they can't be 7.",
        "r3c9 sees r3c5 and r1c6 sees r3c5, so it can't be 7.",
        "Look at r3c5 and r3c9. So that cell can't be 7.",
    ],
)
def test_a_fault_at_a_pronoun_with_two_referents_is_a_condition(ending):
    text = f"If r3c9 is not 7, it is 8, so r3c4 is 1, r1c4 is 6 and r1c6 is 7. Either way: {ending}"
    result = check(text, GRID, fixes=False)
    assert (result.verdict, "partly-read" in codes(result)) == ("conditional", True)


@pytest.mark.parametrize(
    ("remark", "verdict"),
    [
        ("Row five has no fours.", "conditional"),
        ("r6c1 is empty.", "conditional"),
        ("Both ends are fives.", "conditional"),
        ("r6c1 is a given.", "conditional"),
        ("This solves r6c1.", "conditional"),
        ("The same goes for r9c1.", "invalid"),
        ("Box 4 is the key.", "valid"),
    ],
)
def test_a_remark_counts_however_it_spells_its_place_and_digit(remark, verdict):
    assert check(f"{CHAIN}\n{remark}", GRID, fixes=False).verdict == verdict


def test_no_word_is_listed_twice():
    lines = (ROOT / "grammar" / "english.words").read_text("utf-8").splitlines()
    words = [word for line in lines if line[:1] != "#" and not line[1:2].isupper() for word in line.split()]
    assert [word for word, times in Counter(words).items() if times > 1] == []
