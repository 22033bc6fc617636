"""SudokuPad: the id in a link says by its prefix which of three formats follows."""

from logic_aic.read.grids.formats import exchange, fpuzzles, scl
from logic_aic.read.grids.formats.rules import Rules, no_grid
from logic_aic.read.grids.raw_grid import RawGrid
from logic_aic.sudoku.variants import WINDOWS

_WHAT = "SudokuPad link"
_LONGEST_SHORT_ID = 16  # which may start with a prefix by chance
_FLAGS = {"x": ("d1", "d2"), "w": WINDOWS}


def read_id(puzzle_id: str) -> RawGrid | None:
    readers = {
        "fpuzzles": fpuzzles.read_packed,
        "fpuz": fpuzzles.read_packed,
        "scl": scl.read_packed,
        "ctc": scl.read_packed,
        "scf": _read_scf,
    }
    for prefix, read in readers.items():
        if puzzle_id.startswith(prefix) and len(puzzle_id) > _LONGEST_SHORT_ID:
            return read(puzzle_id.removeprefix(prefix))
    if puzzle_id.strip("."):
        raise no_grid("this short link to SudokuPad holds no grid")
    return None


def _read_scf(written: str) -> RawGrid:
    """Runs, and after the 81st cell a letter for each rule. A title or an author lasts to a lone star."""
    written, size, end = written.rstrip("."), 0, 0
    while size < 81 and end < len(written) and written[end] != "*":
        size, end = size + len(exchange.RUNS.get(written[end], "")), end + 1
    raw, rules = exchange.read_runs(written[:end], _WHAT), Rules(_WHAT)
    for part in written[end:].removeprefix("*").replace("**", " ").split("*"):
        for letter in part.partition("t")[0].partition("a")[0]:
            if letter in _FLAGS:
                rules.add(*_FLAGS[letter])
            else:
                rules.unknown.append(f"the rule `{letter}`")
    return rules.applied_to(raw)
