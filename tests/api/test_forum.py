import pytest

from logic_aic import check
from logic_aic.api.forum import forum_text
from tests.puzzles import X_PUZZLE, stuck
from tests.support import ROOT, shared_lines
from tests.write.test_convert import GRID, SMALL


def test_the_grid_is_lettered_and_the_chain_tidied():
    text = forum_text(check("9-[r4c1]-3-[r4c5]-6-[r6c5]-8-[r6c8]-9", SMALL))
    words = text.replace("|", " ").split()
    assert [word for word in words if word[0] in "abcde"] == ["a39", "b36", "c68", "d89"]
    assert {"5-9", "1-9"} <= set(words)
    assert text.endswith("XY-Chain: (9=3)r4c1 - (3=6)r4c5 - (6=8)r6c5 - (8=9)r6c8 => r4c8,r6c1<>9; stte")


def test_a_wrong_stte_is_dropped():
    result = check(
        "(1)r1c6=r5c6=(3-7)r6c6=(7)r6c79-r4c8-(5=6)r4c9-r2c9=(6-4)r2c7=(4)r2c46 => r1c6<>4; stte", GRID
    )
    assert forum_text(result).endswith("=> r1c6<>4")


def assert_reads_back(result):
    again = check(forum_text(result), fixes=False)
    assert again.verdict == result.verdict
    assert {claim.claim for claim in again.claims} >= {claim.claim for claim in result.claims}


@pytest.mark.parametrize("path", sorted((ROOT / "examples").glob("*.txt")), ids=lambda path: path.name)
def test_the_examples_read_back(path):
    assert_reads_back(check(path.read_text(encoding="utf-8"), fixes=False))


def test_posted_chains_read_back():
    results = [
        check(case["chain"], case["grid"], fixes=False) for case in shared_lines("corpus/posted.jsonl")
    ]
    right = [result for result in results if result.verdict == "valid"]
    assert len(right) > 90
    for result in right:
        assert_reads_back(result)


def test_a_variant_is_stated_and_reads_back():
    chain = "(7=5)r3c7 - r5c5 = (5-8)r5c8 = (8)r5c7 => r5c7<>7"
    result = check(chain, stuck(X_PUZZLE, "x"), variant="x")
    assert forum_text(result).startswith("Variant: x\n[code]")
    assert_reads_back(result)
