"""What `--to english` writes of a valid step is read back as valid, with the same claims."""

import pytest

from logic_aic import Grid, check, convert
from logic_aic.api.lines import answer
from logic_aic.report import suppositions
from logic_aic.sudoku import grid as sudoku
from logic_aic.sudoku.variants import variant_named
from tests.proof.samples import GROUPS, GROUPS_CHAIN, marks
from tests.support import shared_lines


def lacking(candidates, variant="classic"):
    return Grid.of(sudoku.Grid(variant=variant_named(variant)).without(marks(candidates)))


def retold(text, grid):
    english = convert(text, "english", grid=grid)
    before, after = (check(one, grid, fixes=False) for one in (text, english))
    assert (before.verdict, after.verdict, len(after.steps)) == ("valid", "valid", len(before.steps)), english
    claimed = {claim.claim for claim in before.claims}
    assert not claimed or {claim.claim for claim in after.claims} == claimed, english
    return english


def test_an_embedded_chain_is_argued_from_its_claim():
    grid = lacking("1r1c346789 1r5c1346789")
    assert retold("(1)r1c1 = [(1)r1c2 = r1c5 - r5c5 = (1)r5c2] => r2c2<>1", grid).splitlines() == [
        "Suppose that r2c2 is 1.",
        "Then row 1 has its 1 in r1c5.",
        "Then row 5 has no place for 1, which is a contradiction.",
        "Therefore 1 can be removed from r2c2.",
    ]


JELLYFISH = "(5)r1c2 = (5)r1479\\c1479 => r2c1<>5", lacking("5r1479c3568 5r479c2")


def test_a_fish_takes_further_suppositions():
    assert "\n  Suppose further that " in retold(*JELLYFISH)


def test_cases_past_the_limit_are_told_link_by_link(monkeypatch):
    monkeypatch.setattr(suppositions, "_MOST_SUPPOSITIONS", 1)
    assert convert(JELLYFISH[0], "english", grid=JELLYFISH[1]).startswith("If r1c2 is not 5, then")


def test_a_house_of_a_variant_may_run_out():
    grid = lacking("1r1c346789 1r1c1 1r3c3 1r4c4 1r6c6 1r7c7 1r8c8", "x")
    retold("(1)r9c9 = [(1)r2c2 = r5c5 - r1c5 = (1)r1c2] => r9c2<>1", grid)


def test_digits_that_two_nodes_share_are_told_where_they_are():
    grid = lacking("4r8c1234568 7r8c234568 7r12345c2 1r1234579c7")
    chain = "(7)r6c2 = r79c2 - (47)(r8c1 = r8c79) - (1)r8c7 = (1)r6c7 => r6c2<>1"
    assert "If r8c1 is not 7, then 4 and 7 are both in r8c79." in retold(chain, grid)


def test_a_premise_is_kept():
    english = retold(f"After r4c7=1: {GROUPS_CHAIN}", GROUPS)
    assert [str(premise) for premise in check(english, GROUPS).steps[0].written.premises] == ["r4c7=1"]


@pytest.mark.parametrize(("name", "every", "at_least"), [("posted", 1, 95), ("solver-steps", 12, 90)])
def test_the_valid_cases_of_the_corpus(name, every, at_least):
    cases = shared_lines(f"corpus/{name}.jsonl")[::every]
    valid = [case for case in cases if check(case["chain"], case["grid"], fixes=False).verdict == "valid"]
    assert len([retold(case["chain"], case["grid"]) for case in valid]) >= at_least


def test_without_a_grid_an_embedded_chain_is_unconfirmed():
    result = answer("convert", {"chain": "(1)r1c1 = [(1)r1c2 = r1c5 - r5c5 = (1)r5c2]", "to": "english"})
    assert [note["code"] for note in result["problems"]] == ["unconfirmed"]
