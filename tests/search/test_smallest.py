from itertools import combinations

import pytest

from logic_aic import check, find
from logic_aic.model.steps import claim_on
from logic_aic.search.chains import distinct_moves
from logic_aic.search.cover import fewest_covering
from logic_aic.search.gaps import graph_of, smallest_for
from logic_aic.search.moves import Move
from logic_aic.sudoku.cells import members
from tests.search.positions import CLASSIC, OTHER_HOUSES, assert_valid, checked, positions, some_positions

GRID = positions(CLASSIC[1])[0]


def sizes_by_claim(chains):
    return {claim: chain.size for chain in sorted(chains, key=lambda c: -c.size) for claim in chain.proves}


def test_size_is_the_truths_that_the_checker_uses():
    chains = find(GRID, sort="size", all=True).chains
    assert any("ALS" in chain.technique for chain in chains)
    for chain in chains:
        assert sum(len(link.truths) for link in checked(chain, GRID).links) == chain.size


def test_sorting_by_size_reaches_as_far_with_smaller_chains():
    smaller = 0
    for grid in some_positions(9):
        shortest, smallest = find(grid, all=True).chains, find(grid, all=True, sort="size").chains
        assert [chain.size for chain in smallest] == sorted(chain.size for chain in smallest)
        before, after = sizes_by_claim(shortest), sizes_by_claim(smallest)
        assert before.keys() == after.keys()
        assert all(after[claim] <= before[claim] for claim in before)
        smaller += after != before
    assert smaller


def test_a_claim_and_a_hint_get_the_smallest():
    sizes = sizes_by_claim(find(GRID, all=True, sort="size").chains)
    for claim, size in list(sizes.items())[::4]:
        assert find(GRID, claim=claim).chains[0].size == size
    assert find(GRID, sort="size", best=1).chains[0].technique in find(GRID, hint=True).hint


def test_no_chain_is_smaller_than_the_one_offered_instead():
    for move in list(distinct_moves(graph_of(GRID, "als")))[::6]:
        step = smallest_for(GRID, [claim_on(one) for one in members(move.removed)])
        assert sum(len(link.truths) for link in assert_valid(step, GRID).links) <= move.size


def test_a_list_of_claims_gets_the_fewest_chains():
    options = [set(chain.proves) for chain in find(GRID, best=999).chains]
    claims = sorted(set().union(*options))[:9]
    chains = find(GRID, claim=claims).chains
    assert {*claims} <= {claim for chain in chains for claim in checked(chain, GRID).proves}
    assert 1 < len(chains) < len(claims)
    assert not any({*claims} <= set().union(*fewer) for fewer in combinations(options, len(chains) - 1))


def test_the_cover_is_not_merely_greedy():
    jobs = (0b000111, 0b111000, 0b011110)
    assert {move.removed for move in fewest_covering([(job, Move(job, ())) for job in jobs], 63)} == {
        *jobs[:2]
    }


def test_a_claim_of_a_list_that_no_chain_proves_is_named():
    plain, wider = ({*sizes_by_claim(find(GRID, all=True, level=level).chains)} for level in ("plain", "als"))
    result = find(GRID, level="plain", claim=[min(plain), min(wider - plain)])
    assert not result
    assert f"proves {min(wider - plain)}." in result.notes[-1]


def test_a_finish_that_chains_miss_is_looked_for_with_extras_unless_a_level_is_given():
    grid = next(
        grid
        for grid in positions(CLASSIC[0])[::-1]
        if not find(grid, finish="stte", level="als", best=1) and find(grid, finish="stte", best=1)
    )
    result = find(grid, finish="stte", best=1)
    assert "extras" in result.notes[0]
    assert checked(result.chains[0], grid).finish.holds


@pytest.mark.parametrize(("puzzle", "variant"), OTHER_HOUSES)
def test_any_list_of_houses(puzzle, variant):
    grid = positions(puzzle, variant)[0]
    chains = find(grid, extras="all", uniqueness=True, sort="size", all=True).chains
    assert chains
    for chain in (*chains[::3], *find(grid).chains):
        checked(chain, grid)
    assert check(find(puzzle, variant=variant, best=1).report(), variant=variant).verdict == "valid"
