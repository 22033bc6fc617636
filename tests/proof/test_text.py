"""A proof as a player reads it."""

import re

import pytest

from logic_aic import certify, check
from logic_aic.logic.oracle import Oracle
from logic_aic.logic.solutions import statement
from logic_aic.model.propositions import Some, negate
from logic_aic.proof.builder import builders_for
from logic_aic.proof.outline import Either, Locked, outline
from logic_aic.report.proofs.latex import latex_of
from logic_aic.report.proofs.text import sections_of, text_of
from tests.proof.samples import GROUPS, GROUPS_CHAIN, NAMES, sample
from tests.support import ROOT, shared_lines


def statements(name):
    result = check((ROOT / "examples" / f"{name}.txt").read_text("utf-8"))
    *_, section = sections_of(builders_for(result.steps)[0].finish())
    return [" ".join([item.statement, *item.reasons]) for item in section.items]


def test_a_chain_is_told_link_by_link():
    assert statements("chain") == [
        "If r9c1 is not 5, then r9c1 is 6 (r9c1 holds only 5 and 6).",
        "If r9c1 is 6, then r9c2 is not 6 (row 9 has room for only one 6).",
        "If r9c2 is not 6, then r9c2 is 7 (r9c2 holds only 6 and 7).",
        "If r9c2 is 7, then r2c2 is not 7 (column 2 has room for only one 7).",
        "If r2c2 is not 7, then r2c2 is 2 (r2c2 holds only 2 and 7).",
        "If r2c2 is 2, then r4c2 is not 2 (column 2 has room for only one 2).",
        "If r4c2 is not 2, then r6c1 is 2 (box 4 has 2 only in r4c2 and r6c1).",
        "So r9c1 is 5, or r6c1 is 2. Either way, r6c1 is not 5.",
    ]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("als", "If r2c7 is not 2, then 6 and 8 are both in r27c7 (the 2 cells r27c7 hold only 2, 6 and 8)."),
        ("loop", "By 1 to 7, 9 and 10, r4c7 is 8, or r4c7 is 5. Either way, r4c7 is not 2 or 7."),
        ("kraken", "Either r5c2 is 3, or r5c2 is 5, or r5c2 is 9 (r5c2 holds only 3, 5 and 9)."),
        ("kraken", "So r6c2 is 5, or r5c2 is 5, or r5c8 is 5. In each case, there is no 5 in r5c13."),
        (
            "uniqueness",
            "then r2c9 is 5 (or else the unique rectangle 78 in r12c19 would give two solutions).",
        ),
        ("uniqueness", "r2c1 is not 8. Suppose r2c1 is 8. Then r2c1 is not 5 or 7. So r2c9 is 5 (by 1)."),
    ],
)
def test_each_kind_of_step_has_its_words(name, said):
    assert any(said in one for one in statements(name))


def test_a_fish_is_a_count():
    fish = " ".join(text_of(sample("swordfish")).split())
    assert "The 3 digits that go there use up 5 in column 1, column 4 and column 7. So r2c1 is not 5." in fish


def test_the_text_states_its_theorem_and_what_is_assumed():
    text = certify(GROUPS_CHAIN, GROUPS, format="text").text
    assert text.startswith("Theorem. Every solution of this grid has r1c6<>4.\n")
    assert f"  | {GROUPS_CHAIN}\n" in text and "assumed" not in text
    assert "It is assumed that the grid has one solution." in text_of(sample("bug"))
    assert "the puzzle with these givens has one solution" in latex_of(sample("rectangle-by-givens"))


@pytest.mark.parametrize("name", NAMES)
def test_a_statement_cites_only_earlier_ones(name):
    for section in sections_of(sample(name)):
        assert section.items
        for number, said, reasons in section.items:
            cited = re.findall(r"(?:[Bb]y|contradicts| to) (\d+)", " ".join([said, *reasons]))
            assert all(int(earlier) < number for earlier in cited)


def follows(grid, premises, clause):
    with Oracle(grid, [*premises, *((negate(part),) for part in clause)]) as oracle:
        return oracle.refutes()


def test_each_short_reason_is_sound():
    """The kernel checks the lines, and not these shortcuts through them."""
    kinds = set()
    for case in [*shared_lines("corpus/solver-steps.jsonl")[::12], *shared_lines("corpus/posted.jsonl")[::4]]:
        result = check(case["chain"], case["grid"], fixes=False)
        for builder in builders_for(result.steps) if result.verdict == "valid" else ():
            for step in builder.finish().steps:
                for reason, claims in outline(step).items():
                    kinds.add(type(reason))
                    if isinstance(reason, Either):
                        assert follows(step.grid, [link.clause for link in reason.links], reason.ends)
                        premises = [reason.ends]
                    elif reason:
                        premises = [(Some(truth.mask),) for truth in reason.truths]
                    assert not reason or all(follows(step.grid, premises, [statement(c)]) for c in claims)
    assert kinds == {Either, Locked, type(None)}


def test_a_refuted_assumption_comes_after_the_links_that_refute_it():
    grid = check((ROOT / "examples" / "chain.txt").read_text("utf-8")).grid
    line = "r6c1=5 -> r9c1=6 -> r9c2=7 -> r2c2=2 -> r4c2<>2 -> r6c1=2 => r6c1<>5"
    text = certify(line, grid, format="text").text
    assert "   1. If r6c1 is 5, then r9c1 is 6 (r9c1 holds only 5 and 6).\n   2. If r9c1 is 6, then" in text
    assert text.endswith("So supposing that r6c1 is 5 leads to a contradiction. Hence r6c1 is not 5.\n")
    text = certify(line.replace(" =>", " -> contradiction =>"), grid, format="text").text
    assert text.endswith("   7. r6c1 is not 5 (or else 1 to 6 would lead to a contradiction).\n")
