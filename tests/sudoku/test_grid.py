from logic_aic.sudoku.grid import Grid


def test_a_cell_is_solved_if_it_has_one_candidate_whatever_its_neighbours_hold():
    for bits in range(512):
        for beside in (0, 1, 0x100, 0x1FF):
            for cell in (0, 40, 80):
                others = sum(beside << 9 * other for other in range(81) if other != cell)
                own = bits << 9 * cell
                expected = own * (bits.bit_count() == 1) | others * (beside.bit_count() == 1)
                assert Grid(own | others).solved() == expected
