"""Agreement with the shared examples and corpora, whose labels are model-labelled."""

import json

import pytest

from benchmarks.agreement import checked, disagreement
from logic_aic import check
from tests.support import ROOT, shared_lines, shared_text


def misses(cases):
    found = {case["id"]: disagreement(case, checked(case)) for case in cases}
    return {name: miss for name, miss in found.items() if miss}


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


@pytest.mark.parametrize("name", ["posted", "hodoku", "generated", "faults", "worded", "habits"])
def test_a_corpus_agrees(name):
    assert misses(shared_lines(f"corpus/{name}.jsonl")) == {}


def test_a_chain_without_its_grid_is_read_or_refused_with_a_place():
    for line in shared_text("corpus/no-grid.txt").splitlines():
        result = check(line)
        assert result.verdict != "valid"
        assert result.steps and (result.verdict != "unreadable" or result.problems[0].column), line


def test_posts_written_without_sight_of_the_grammar():
    cases = [
        json.loads(line) for line in (ROOT / "tests/data/fresh_posts.jsonl").read_text("utf-8").splitlines()
    ]
    assert (len(cases), misses({**case, "expect": [case["expect"]]} for case in cases)) == (60, {})
