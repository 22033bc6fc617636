import pytest

from logic_aic import InputError, certify, find
from logic_aic.sudoku.grid import Grid
from tests.search.positions import CLASSIC, PUZZLES, checked, positions, some_positions
from tests.support import grid_of

SIGNS = {"ahs": "|", "fish": "\\", "kraken": "||", "memory": "*"}


def sizes(chains):
    return {claim: chain.size for chain in reversed(chains) for claim in chain.proves}


@pytest.mark.parametrize("extra", SIGNS)
def test_each_extra_gives_more_or_smaller_steps_and_checks(extra):
    further, used = 0, []
    for grid in some_positions(99)[:5]:
        chains = find(grid, level="plain", extras=extra, all=True, sort="size").chains
        without = find(grid, level="plain", all=True, sort="size").chains
        before, after = sizes(without), sizes(chains)
        assert all(after[claim] <= size for claim, size in before.items())
        assert not any(SIGNS[extra] in chain.text for chain in without)
        further += after != before
        used += [(chain, grid) for chain in chains if SIGNS[extra] in chain.text][:6]
    assert further and used
    for chain, grid in used:
        checked(chain, grid)
    assert certify(used[0][0].text, used[0][1].words(), variant=used[0][1].variant.name)


def test_loops_through_extras_claim_only_what_follows():
    loops = [
        (chain, grid)
        for grid in some_positions(9)
        for chain in find(grid, level="grouped", extras="ahs,fish", best=40).chains
        if "loop" in chain.text
    ]
    assert any("\\" in chain.text for chain, _ in loops)
    for chain, grid in loops:
        checked(chain, grid)


def test_uniqueness_is_marked_and_used_only_when_asked_for():
    forms = set()
    for grid in some_positions(5):
        assert not any(chain.assumes for chain in find(grid, level="plain", extras="kraken", all=True).chains)
        result = find(grid, level="plain", extras="kraken", uniqueness=True, all=True, sort="size")
        for chain in [chain for chain in result.chains if chain.assumes][:4]:
            checked(chain, grid)
            assert "one solution" in result.notes[-1]
            forms.add("pattern" if chain.is_pattern else "kraken" if "||" in chain.text else "link")
    assert forms == {"pattern", "kraken", "link"}


def test_a_bug_with_two_guardians_is_a_link():
    found = [
        (chain, grid)
        for puzzle in PUZZLES
        for grid in positions(*puzzle)[-3:]
        for chain in find(grid, level="plain", uniqueness=True, extras="kraken", best=99).chains
        if "BUG+" in chain.text
    ]
    assert found
    for chain, grid in found:
        checked(chain, grid)


@pytest.mark.parametrize("options", [{"uniqueness": True}, {"technique": "ur"}])
def test_uniqueness_is_refused_on_a_grid_with_several_solutions(options):
    result = find("." + CLASSIC[0][1:], **options)
    assert not result
    assert "several solutions" in result.notes[-1]


def test_extras_check_while_basics_are_pending():
    grid = grid_of(CLASSIC[1])
    for chain in find(Grid(grid.live), extras="all", level="plain", all=True, sort="size").chains[::4]:
        checked(chain, grid)


@pytest.mark.parametrize("extras", ["octopus", ["fish", 3], 7])
def test_an_unknown_extra_is_refused(extras):
    with pytest.raises(InputError, match="ahs, fish, kraken, memory"):
        find(CLASSIC[0], extras=extras)
