"""Lines that solvers printed, each with one thing made false."""

from functools import cache

import pytest

from benchmarks.agreement import checked
from tests.support import shared_lines

FALSE, MISNAMED = "no-such-pattern", "wrong-name"
# The case, a piece of its text, what is put in its place, and the problem that this must raise.
CHANGES = [
    ("se-0434", "138", "238", MISNAMED),
    ("se-0434", "138", "148", MISNAMED),
    ("se-0434", "138", "139", MISNAMED),
    ("se-0328", "011", "012", MISNAMED),
    ("se-0194", "101", "201", MISNAMED),
    ("se-0201", "01:", "11:", MISNAMED),
    ("se-0328", "Skyscraper 011", "Grouped Skyscraper", MISNAMED),
    ("se-0328", "Skyscraper 011", "Skyscraper X-Loop", MISNAMED),
    ("se-0456", "3 Skyscrapers", "3-String Kite", MISNAMED),
    ("hodoku-0323", "Type 1", "Type 8", MISNAMED),
    ("hodoku-0649", "Test 1", "Test 6", MISNAMED),
    ("hodoku-0667", "Test 2", "Test 5", MISNAMED),
    ("hodoku-0667", "Uniqueness Test 2", "Hidden Rectangle", MISNAMED),
    ("hodoku-0667", "Uniqueness Test 2", "Avoidable Rectangle", MISNAMED),
    ("yzf-0118", "Type 2", "Type 4", MISNAMED),
    ("se-0062", "on 9", "on 5", FALSE),
    ("yzf-0563", "Test 1", "Test 6", MISNAMED),
    ("yzf-0409", "r25c13", "r258c13", FALSE),
    ("yzf-0542", "r2c35", "r2c358", FALSE),
    ("yzf-0086", "r3c1}", "r3c1,r9c1}", FALSE),
    ("yzf-0572", "9r9", "93r97", "taken-on-trust"),
    ("hodoku-0241", "r7c1235", "r7c235", FALSE),
    ("hodoku-0399", "r68b1", "r68b19", FALSE),
    ("se-0026", "7 and 5 because", "8 and 5 because", "syntax"),
    ("yzf-0659", "result in 1", "result in 12", "bad-cell"),
    ("yzf-0118", "BUG + 4", "BUG + 3", FALSE),
    ("hodoku-0298", "Type 1", "Type 2", MISNAMED),
    ("hodoku-0310", "Type 2", "Type 1", MISNAMED),
    ("hodoku-0295", "Finned X-Wing", "Finned Franken X-Wing", MISNAMED),
    ("hodoku-0295", " fr1c1 fr2c6", "", "wrong-detail"),
    ("hodoku-0295", " fr2c6", "", "wrong-detail"),
    ("hodoku-0295", "c16 r38", "c16 r39", "wrong-detail"),
    ("hodoku-0295", "X-Wing", "Swordfish", "wrong-name"),
    ("hodoku-0295", "\n  r2c6 -3- r2c2 -8- r2c789 =8= r3c8", "", "cases-incomplete"),
    ("yzf-0185", "c3567", "c3568", "wrong-detail"),
    ("yzf-0160", "578r1c6", "57r1c6", "wrong-detail"),
    ("yzf-0007", "12367r1c127", "12357r1c127", "wrong-detail"),
    ("se-0068", "r9c1 and", "r9c2 and", "wrong-detail"),
    ("se-0183", "placing the value 1", "placing the value 2", "wrong-detail"),
    ("se-0094", "the cell r5c6 cannot", "the cell r5c5 cannot", "wrong-detail"),
    ("se-0149", "Pointing: Cells r5c8,r5c9", "Pointing: Cells r5c7,r5c8", "wrong-detail"),
    ("se-0317", "elsewhere in the column", "elsewhere in the row", "wrong-detail"),
    ("se-0149", "7,8 in block", "7,8 in column", "wrong-detail"),
    ("se-0149", "value 7 (1)", "value 7 (2)", "unknown-premise"),
]


@cache
def cases():
    return {case["id"]: case for case in shared_lines("corpus/solver-steps.jsonl")}


def problems(name, right="", wrong=""):
    case = cases()[name]
    assert right in case["chain"]
    return checked(case | {"chain": case["chain"].replace(right, wrong)}).problems


@pytest.mark.parametrize(("name", "right", "wrong", "code"), CHANGES)
def test_what_is_false_is_reported(name, right, wrong, code):
    assert code not in [problem.code for problem in problems(name)]
    assert code in [problem.code for problem in problems(name, right, wrong)]


def test_a_kraken_fish_is_offered_its_right_fins():
    problem = problems("hodoku-0295", " fr2c6", "")[0]
    assert problem.fault.instead == "Finned X-Wing: 3 c16\\r38 fr1c1 fr2c6"
    assert not problems("hodoku-0295", "Finned X-Wing: 3 c16 r38 fr1c1 fr2c6", problem.fault.instead)
