from logic_aic.api.found import found_move
from logic_aic.search.chains import distinct_moves
from logic_aic.search.graph import Graph
from logic_aic.search.links import strong_links
from logic_aic.search.plain import candidates_of, long_name
from tests.search.positions import some_positions


def test_the_short_cut_gives_what_the_writer_and_the_namer_give():
    names = set()
    for grid in some_positions(2):
        for move in distinct_moves(Graph(grid, strong_links(grid, "plain"))):
            assert found_move(move, grid) == found_move(move, grid, move.step())
            names.add(long_name(candidates_of(move), move.loop))
    assert names >= {None, "XY-Chain", "AIC (open)", "AIC (closed)", "Continuous Loop", "Discontinuous Loop"}
