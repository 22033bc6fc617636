"""JSON chains open for ever. The fixtures were written, and judged, by release 0.1.0."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from logic_aic import check, convert
from logic_aic.errors import InputError
from logic_aic.model.steps import Chain, Claim, Link, Step, Term
from logic_aic.read.stored import read_stored
from logic_aic.write import stored

OLD = [
    json.loads(line) for line in Path(__file__).with_name("stored_by_0_1_0.jsonl").read_text().splitlines()
]
CORRECTED = {
    "Naked Triple": "invalid"
}  # its cells hold four digits, and the first release let basics rescue it
STEP = Step(Chain((Term((1,), (0,)), Term((2,), (0,))), (Link("strong"),)), (Claim(3, (0,)),))
TEXT = stored.write(STEP)


def read(text):
    return read_stored(text, 0, pytest.fail)


@pytest.mark.parametrize("case", OLD, ids=[case["from"][:24] for case in OLD])
def test_a_chain_of_the_first_release_opens_whole(case):
    for text in (case["stored"], convert(case["stored"], "json", grid=case["grid"])):
        result = check(text, case["grid"], fixes=False)
        verdict = CORRECTED.get(case["from"].partition(":")[0], case["verdict"])
        assert (result.verdict, [claim.claim for claim in result.claims]) == (verdict, case["claims"])
        assert json.loads(text)["format"] == "logic-aic-chain/1"


@pytest.mark.parametrize("case", [case for case in OLD if '"pattern"' not in case["stored"]])
def test_a_chain_is_written_as_the_first_release_wrote_it(case):
    assert json.loads(stored.write(read(case["stored"]))) == json.loads(case["stored"])


@pytest.mark.parametrize("field", ["premises", "fallout"])
def test_what_the_first_release_would_ignore_gets_the_second_format(field):
    text = stored.write(replace(STEP, **{field: (Claim(5, (80,), placed=True),)}))
    assert json.loads(text)["format"] == "logic-aic-chain/2"
    assert [str(claim) for claim in getattr(read(text), field)] == ["r9c9=5"]


@pytest.mark.parametrize(
    "line",
    [
        "Finned X-Wing: 1 c47 r27 fr9c4 => r2c6<>1",
        "ALS-XZ: A=r1c1 {46}, B=r1c38 {469}, X=4, Z=6 => r1c2<>6",
        "2-String Kite 012: Cell r8c3,r8c8,r9c7,r3c7 on value 4",
    ],
)
def test_a_pattern_that_says_more_than_the_first_format_could_gets_the_second(line):
    text = convert(line, "json")
    assert json.loads(text)["format"] == "logic-aic-chain/2"
    assert convert(text, "json") == text
    assert check(text).steps[0].written.body == check(line).steps[0].written.body


def test_a_link_has_its_own_place():
    text = "Look:\n" + json.dumps(json.loads(TEXT), indent=2)
    step = read_stored(text + "\nThat is all.", 6, pytest.fail)
    assert json.loads(text[slice(*step.body.links[0].span)]) == {"kind": "strong"}
    assert step.span == (6, len(text))


def test_an_unknown_field_is_unread_only_if_it_names_a_cell():
    assert not read(TEXT.replace('"claims"', '"id": 7, "claims"')).skipped
    assert check(TEXT.replace('"claims"', '"claim"')).steps[0].written.skipped


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("chain/1", "chain/3"),
        ('"r1c1"', '"r0c1"'),
        ("[1]", "[true]"),
        ("[1]", "[]"),
        ("[1]", f"[{'1' * 5000}]"),
        ('"strong"', '["strong"]'),
        ('{"kind": "strong"}', ""),
        ('"strong"', '"strong", "back": 2'),
        ('"strong"', '"strong", "truths": ["1r1", "1r2", "1r3"]'),
        ('"strong"', '"strong", "truths": ["1z1"]'),
        ('"digits"', '"contradiction": true, "digits"'),
        ("r1c1<>3", "r1c1"),
        ("r1c1<>3", "r1c<>3"),
        ("r1c1<>3", "r1c12<>3"),
        ('"chain"', '"pattern": "", "chain"'),
        ('"claims"', '"claims": ["r1c1=9"], "claims"'),
        ('"claims"', "claims"),
    ],
)
def test_damaged_json_is_refused(old, new):
    with pytest.raises(InputError) as caught:
        read(TEXT.replace(old, new))
    assert caught.value.code == "bad-json"


@pytest.mark.parametrize("depth", [30, 5000])
def test_deep_brackets_are_refused(depth):
    node = '{"all": [' * depth + '{"contradiction": true}' + "]}" * depth
    with pytest.raises(InputError) as caught:
        read(
            TEXT.replace('"nodes": [', f'"nodes": [{node}, ').replace(
                '"links": [', '"links": [{"kind": "weak"}, '
            )
        )
    assert caught.value.code == "limit"
