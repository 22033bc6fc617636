"""A program written against an earlier release keeps working: additions pass, removals and renames fail."""

import pytest

from tests.support import ROOT
from tests.surface import surface


@pytest.mark.parametrize("release", ["401b77a"])
def test_all_that_a_release_offered_is_still_there(release):
    promised = (ROOT / f"tests/frozen/surface-{release}.txt").read_text("utf-8").splitlines()
    names = {fact.rpartition(".")[2] for fact in promised if fact.startswith("attribute ")}
    assert sorted(set(promised) - surface(names)) == []
