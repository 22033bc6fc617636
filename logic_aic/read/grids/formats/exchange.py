"""Sudoku Exchange: a puzzle's givens, spelled out or as runs. SudokuPad's `scf` has the same runs."""

from string import ascii_lowercase, ascii_uppercase, digits

from logic_aic.read.grids.raw_grid import RawGrid, damaged, puzzle

# The character at place n stands for the digit n mod 10, and then n div 10 empty cells.
RUNS = {
    char: str(place % 10) + "0" * (place // 10)
    for place, char in enumerate(digits + ascii_uppercase + ascii_lowercase[:24])
}


def read_digits(written: str) -> RawGrid:
    if len(written) < 81:
        return read_runs(written.rstrip(".*_"), "Sudoku Exchange link")
    cells = [char for char in written if char in "0123456789._-"]
    if len(cells) == 82 and written.endswith(".") and written.count(".") == 1:  # a sentence ends
        del cells[81]
    if len(cells) != 81:
        raise damaged(f"the Sudoku Exchange link has {len(cells)} cells, not 81")
    return puzzle(cells)


def read_runs(runs: str, what: str) -> RawGrid:
    if stray := next((char for char in runs if char not in RUNS), None):
        raise damaged(f"the {what} has a stray {stray!r}")
    cells = "".join(RUNS[char] for char in runs)
    if len(cells) != 81:
        fault = "cut short" if len(cells) < 81 else "damaged"
        raise damaged(f"the {what} is {fault}: it has {len(cells)} cells, not 81")
    return puzzle(cells)
