"""Agreement with the shared examples and corpora, whose labels are model-labelled."""

import json

import pytest

from logic_aic import check
from tests.support import ROOT, shared_lines, shared_text


def agrees(case, result):
    """An expected verdict; and if it is valid, each expected claim proved or already gone from the grid."""
    shown = {
        *result.proves,
        *(claim.claim for claim in result.claims if claim.status in ("proved", "absent")),
    }
    return result.verdict in case["expect"] and (
        result.verdict != "valid" or shown >= set(case.get("claims", ()))
    )


def misses(name):
    return [
        case["id"]
        for case in shared_lines(name)
        if not agrees(case, check(case["chain"], case["grid"], fixes=False))
    ]


@pytest.mark.parametrize(
    ("name", "verdict", "proves"),
    [
        ("sudopedia-groups", "valid", {"r1c6<>4"}),
        ("no-grid", "conditional", {"r6c1<>1", "r1c6<>1"}),
        ("als-xy-wing-as-published", "invalid", set()),
        ("als-xy-wing-corrected", "valid", {"r7c9<>5"}),
        ("als-aic", "valid", {"r7c9<>5"}),
        ("xy-chain-bracket", "valid", {"r4c8<>9", "r6c1<>9"}),
        ("xy-chain-sudokuwiki", "valid", {"r1c3<>5", "r3c7<>5", "r3c9<>5"}),
    ],
)
def test_the_reference_posts(name, verdict, proves):
    result = check(shared_text(f"examples/{name}.txt"))
    assert (result.verdict, set(result.proves)) == (verdict, proves)


def test_the_published_typo_is_pointed_at_and_mended():
    post = shared_text("examples/als-xy-wing-as-published.txt")
    (problem,) = check(post).problems
    assert post.splitlines()[problem.line - 1][problem.column - 1 :][: problem.length] == "r3c8"
    assert problem.fixes[0] == shared_text("examples/als-xy-wing-corrected.txt")


def test_posted_chains():
    assert misses("corpus/posted.jsonl") == []


def test_hodokus_steps():
    assert misses("corpus/hodoku.jsonl") == []


def test_generated_chains():
    for case in shared_lines("corpus/generated.jsonl"):
        result = check(case["chain"], case["grid"], fixes=False)
        assert result.verdict in case["expect"], case["id"]
        if result.verdict != "conditional":
            assert {claim.claim: claim.status for claim in result.claims} == case["status"], case["id"]


def test_a_chain_without_its_grid_is_read_or_refused_with_a_place():
    for line in shared_text("corpus/no-grid.txt").splitlines():
        result = check(line)
        assert result.verdict != "valid"
        assert result.steps and (result.verdict != "unreadable" or result.problems[0].column), line


def test_posts_written_without_sight_of_the_grammar():
    cases = [
        json.loads(line) for line in (ROOT / "tests/data/fresh_posts.jsonl").read_text("utf-8").splitlines()
    ]
    wrong = [
        case["id"] for case in cases if not agrees({**case, "expect": [case["expect"]]}, check(case["post"]))
    ]
    assert (len(cases), wrong) == (60, [])
