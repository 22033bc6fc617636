import re
from dataclasses import replace

import pytest

from logic_aic import check, convert
from logic_aic.checking.options import Options
from logic_aic.checking.post import check_post
from logic_aic.logic.families import title_fits
from logic_aic.logic.techniques import name_fits, restricted_commons, technique_of
from tests.support import shared_lines


def step_of(chain, **cells):
    """The chain on a grid that is open but for the cells given. A name does not need the links to hold."""
    words = ["123456789"] * 81
    for name, digits in cells.items():
        words[int(name[1]) * 9 + int(name[3]) - 10] = digits
    for first, second, row, column in re.findall(r"\((\d)=(\d)\)r(\d)c(\d)\b", chain):
        words[int(row) * 9 + int(column) - 10] = "".join(sorted(first + second))
    step = check_post(chain, " ".join(words), Options(strict=True, veto=False, fixes=False)).steps[0]
    return step.written, step.grid


@pytest.mark.parametrize(
    ("name", "chain"),
    [
        ("Skyscraper", "(1)r1c4 = r1c1 - r5c1 = r5c5"),
        ("Skyscraper", "(1)r4c1 = r1c1 - r1c5 = r5c5"),
        ("Skyscraper", "(1)r2c5 - r1c4 = r1c1 - r5c1 = r5c5 - r2c5"),
        ("Grouped Skyscraper", "(1)r1c46 = r1c1 - r5c1 = r5c5"),
        ("Two-String Kite", "(1)r1c7 = r1c2 - r2c1 = r7c1"),
        ("Grouped Two-String Kite", "(1)r1c7 = r1c23 - r23c1 = r7c1"),
        ("Turbot Fish", "(1)r1c2 = r2c1 - r7c1 = r7c7"),
        ("Empty Rectangle", "(1)r1c23 = r23c1 - r7c1 = r7c7"),
        ("X-Chain", "(1)r1c4 = r1c1 - r5c1 = r5c8 - r9c8 = r9c5"),
        ("Grouped X-Chain", "(1)r1c4 = r1c1 - r5c1 = r5c8 - r9c8 = r9c56"),
        ("XY-Wing", "(1=2)r1c5 - (2=3)r1c1 - (3=1)r5c1"),
        ("XY-Chain", "(1=2)r1c5 - (2=3)r1c1 - (3=4)r5c1 - (4=1)r5c8"),
        ("Remote Pair", "(1=2)r1c5 - (2=1)r1c1 - (1=2)r5c1 - (2=1)r5c8"),
        ("W-Wing", "(1=2)r1c1 - r1c9 = r5c9 - (2=1)r5c4"),
        ("Grouped W-Wing", "(1=2)r1c1 - r1c78 = r23c9 - (2=1)r5c9"),
        ("Chute Remote Pairs", "(1=2)r1c1 - r3c123 = r3c456 - (2=1)r2c5"),
        ("Chute Remote Pairs", "(1=2)r1c1 - r2c3 = r5c3 - (2=1)r6c2"),
        ("M-Wing", "(1=2)r1c1 - r1c9 = (2-1)r5c9 = r5c4"),
        ("M-Wing", "(1)r5c4 = (1-2)r5c9 = r1c9 - (2=1)r1c1"),
        ("S-Wing", "(1)r1c5 = r1c1 - (1=2)r5c1 - r5c4 = r2c4"),
        ("L-Wing", "(1)r1c5 = (1-2)r1c1 = (2-3)r5c1 = r5c5"),
        ("H-Wing", "(1=2)r1c5 - (2=3)r1c1 - r5c1 = r5c5"),
        ("H-Wing", "(1=2)r1c5 - r1c1 = (2-3)r5c1 = r5c5"),
        ("AIC (open)", "(1=2)r1c5 - (2=3)r1c1 - r5c1 = (3-1)r5c8 = r9c8"),
        ("AIC (closed)", "(1=2)r1c5 - (2=3)r1c1 - r5c1 = (3-4)r5c8 = r1c8"),
        ("Grouped AIC (open)", "(1=2)r1c5 - (2=3)r1c1 - r5c1 = (3-1)r5c8 = r89c8"),
        ("Continuous Loop", "(1)r1c5 = r1c1 - r5c1 = r5c5 - loop"),
        ("Continuous Loop", "(1)r1c5 = r1c1 - r5c1 = r5c5 => r3c1<>1"),
        ("Turbot Fish", "(1)r1c5 = r1c1 - r5c1 = r5c5 => r3c5<>1"),
        ("X-Chain", "X-Chain: (1)r1c4 = r1c1 - r5c1 = r5c5"),
        ("Skyscraper", "XY-Chain: (1)r1c4 = r1c1 - r5c1 = r5c5"),
        ("Skyscraper", "AIC: (1)r1c4 = r1c1 - r5c1 = r5c5"),
        ("Continuous Loop", "(1)r1c5 = r1c1 - r5c1 = r5c5 - r1c5"),
        ("Continuous Loop", "(1)r1c5 = (1-2)r1c1 = r5c1 - r5c5 = r1c5"),
        ("Grouped Continuous Loop", "(1)r1c5 = r1c12 - r23c3 = r5c3 - r5c8 = r1c8 - loop"),
        ("Discontinuous Loop", "(1)r1c5 = r1c1 - r2c2 = r5c2 - r5c5 = r1c5"),
        ("Discontinuous Loop", "(4)r1c5 = r1c8 - (4=3)r5c8 - r5c1 = (3-2)r1c1 = r1c4 - (2=4)r1c5"),
        ("XY-Cycle", "(1=2)r1c1 - (2=3)r1c5 - (3=4)r5c5 - (4=1)r5c1 - loop"),
        ("XY-Cycle", "(1=2)r1c1 - (2=3)r1c5 - (3=4)r5c5 - (4=1)r5c1 => r1c9<>2"),
        (None, "(1)r1c5 - r1c1 - r5c1"),
    ],
)
def test_a_chain_is_named_by_its_shape(name, chain):
    assert technique_of(*step_of(chain)) == name


@pytest.mark.parametrize(
    ("name", "chain", "cells"),
    [
        ("XYZ-Wing", "(1=23)r1c15 - (3=1)r2c2", {"r1c1": "123", "r1c5": "12"}),
        ("ALS-XZ", "(1=23)r1c15 - (3=1)r2c2", {"r1c1": "23", "r1c5": "12"}),
        ("ALS-XZ (doubly linked)", "(1=23)r1c12 - (3=1)r2c2 - loop", {"r1c1": "12", "r1c2": "23"}),
        ("ALS-XY-Wing", "(1=23)r1c15 - (3=4)r5c1 - (4=1)r5c6", {"r1c1": "23", "r1c5": "12"}),
        ("ALS-XY-Chain", "(1=23)r1c15 - (3=4)r5c1 - (4=5)r5c6 - (5=1)r9c6", {"r1c1": "23", "r1c5": "12"}),
        ("ALS-AIC", "(1=23)r1c15 - (3)r5c1 = (3-1)r5c6 = r9c6", {"r1c1": "23", "r1c5": "12"}),
        (
            "Death Blossom",
            "(1)r1c1 - (1=9)r1c5\n||\n(2)r1c1 - (2=9)r5c1\n||\n(3)r1c1 - (3=9)r1c6 => r5c5<>9",
            {"r1c1": "123"},
        ),
        (
            "Kraken Cell",
            "(1)r1c1 - (1=9)r1c5\n||\n(2)r1c1 - (2=9)r5c1\n||\n(3)r1c1 - r1c6 = (3)r5c5 => r5c5<>9",
            {"r1c1": "123"},
        ),
        (
            "Forcing Chain",
            "r5c5=1 -> r1c5=2 -> r1c1=3 -> r5c1=1 => r5c5<>1",
            {"r1c5": "12", "r1c1": "23", "r5c1": "13"},
        ),
        (
            "Forcing Net",
            "r1c9=1 -> r1c5=2 -> r1c1=3 -> r2c1=1 => r1c9<>1",
            {"r1c5": "12", "r1c1": "123", "r2c1": "13"},
        ),
    ],
)
def test_sets_and_branches(name, chain, cells):
    assert technique_of(*step_of(chain, **cells)) == name


def test_restricted_commons_are_named():
    def sentence(chain):
        return restricted_commons(*step_of(chain, r1c1="23", r1c5="12"))

    assert sentence("(1=23)r1c15 - (3=1)r2c2") == "The restricted common is 3 between r1c15 and r2c2."
    assert sentence("(1=23)r1c15 - (3=4)r5c1 - (4=1)r5c6") == (
        "The restricted commons are 3 between r1c15 and r5c1; and 4 between r5c1 and r5c6."
    )
    assert sentence("(1=2)r1c5 - (2=3)r1c1 - (3=1)r5c1") is None


@pytest.mark.parametrize(
    ("title", "technique", "fits"),
    [
        ("Turbot Fish", "Skyscraper", True),
        ("Skyscraper", "Two-String Kite", False),
        ("gM-Wing", "Grouped M-Wing", True),
        ("w-wing(14)", "M-Wing", False),
        ("W-Wing", "Chute Remote Pairs", True),
        ("XY-Wing", "XY-Chain", False),
        ("XY-Chain", "XY-Wing", True),
        ("X-Chain", "XY-Chain", False),
        ("AIC (ANS, Grouped)", "ALS-XZ", True),
        ("ALS XZ Rule: X = 4, Z = 2", "ALS-XY-Wing", False),
        ("Almost Locked Set XY-Wing", "ALS-XY-Wing", True),
        ("Grouped Continuous Nice Loop", "AIC (open)", False),
        ("Discontinuous Nice Loop", "S-Wing", True),
        ("Almost XY-Wing", "AIC (open)", True),
        ("Death Blossom", "Kraken Row", False),
        ("my chain", "X-Chain", True),
        ("", "X-Chain", True),
    ],
)
def test_titles(title, technique, fits):
    assert title_fits(title, technique) == fits


@pytest.mark.parametrize(
    ("chain", "right", "wrong"),
    [
        ("(1)r1c4 = r1c1 - r5c1 = r5c5", ["Skyscraper", "Turbot Fish", "X-Chain"], ["Kite", "XY-Chain"]),
        ("(1)r1c5 = r1c1 - r5c1 = r5c5", ["Skyscraper", "Continuous Loop"], ["Empty Rectangle", "XY-Cycle"]),
        ("(1)r1c2 = r2c1 - r7c1 = r7c7", ["Empty Rectangle"], ["Skyscraper", "Continuous Loop"]),
        ("(1=23)r1c15 - (3=1)r2c2", ["XY-Wing", "ALS-XZ", "XY-Chain"], ["XYZ-Wing", "W-Wing"]),
        ("(1=2)r1c1 - (2=3)r1c4 - (3=1)r1c7 - loop", ["XY-Wing", "XY-Ring", "Continuous Loop"], ["W-Wing"]),
        (
            "(1=2)r1c5 - (2=3)r1c1 - (3=4)r5c1 - (4=1)r5c8",
            ["XY-Chain"],
            ["XY-Wing", "Remote Pair", "XY-Cycle"],
        ),
        ("(1)r1c4 = r1c1 - r5c1 = r5c8 - r9c8 = r9c5", ["X-Chain", "AIC"], ["Remote Pair", "Skyscraper"]),
        ("(1=2)r1c1 - r1c9 = r5c9 - (2=1)r5c4", ["W-Wing", "W-Wing, after the Skyscraper"], ["M-Wing"]),
    ],
)
def test_a_name_fits_however_the_chain_is_looked_at(chain, right, wrong):
    step, grid = step_of(chain, **({"r1c1": "23", "r1c5": "12"} if "r1c15" in chain else {}))
    assert [name for name in right + wrong if name_fits(replace(step, title=name), grid)] == right


def test_hodokus_patterns_keep_their_names_as_chains():
    names = {"2-String Kite": "Two-String Kite", "Almost Locked Set XY-Wing": "ALS-XY-Wing"}
    names |= {name: name for name in ("Skyscraper", "XY-Wing", "XYZ-Wing", "W-Wing")}
    kept = []
    for case in shared_lines("corpus/hodoku.jsonl"):
        if case["technique"] in names:
            title, chain = convert(case["chain"], grid=case["grid"]).split(": ")
            found = check(chain, case["grid"]).steps[0].technique.replace("Chute Remote Pairs", "W-Wing")
            kept.append((title, found) == (case["technique"], names[case["technique"]]))
    assert len(kept) == 247
    assert sum(kept) >= 0.95 * len(kept)


def test_every_title_of_hodokus_fits_its_chain():
    for case in shared_lines("corpus/hodoku.jsonl")[::4]:
        assert title_fits(case["technique"], check(case["chain"], case["grid"]).steps[0].technique), case[
            "id"
        ]
