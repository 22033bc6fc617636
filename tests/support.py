"""What several test files need: the shared data where it is present, and plain grids."""

import json
import os
from pathlib import Path

import pytest

from logic_aic.sudoku.cells import mask_of
from logic_aic.sudoku.grid import Grid
from logic_aic.sudoku.variants import variant_named

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"


def missing(what):
    """Skip a test for want of something, except in CI, which must have everything."""
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing, and CI may not skip this test")
    pytest.skip(f"{what} is missing")


def shared_text(name):
    if not (SHARED / name).is_file():
        missing(f"the shared file {name}")
    return (SHARED / name).read_text(encoding="utf-8")


def shared_lines(name):
    return [json.loads(line) for line in shared_text(name).splitlines()]


def grid_of(text, variant="classic"):
    """A grid from 81 words or an 81-character puzzle, without the product's readers."""
    words = text.split() if " " in text else [c if c in "123456789" else "123456789" for c in text]
    assert len(words) == 81
    live = sum(mask_of([cell], map(int, word)) for cell, word in enumerate(words))
    return Grid(live, variant_named(variant)).settled()
