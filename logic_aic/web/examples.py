"""The posts that the page offers to start from."""

from pathlib import Path

from logic_aic.api.request import Json

_EXAMPLES = (
    ("chain", "A chain", "classic"),
    ("mistake", "A chain with a typo", "classic"),
    ("weak-link", "A link that is not strong", "classic"),
    ("groups", "Groups", "classic"),
    ("sets", "Almost locked sets", "classic"),
    ("loop", "A loop", "classic"),
    ("kraken", "A kraken", "classic"),
    ("long", "A long chain", "classic"),
    ("solution", "A whole solution", "classic"),
    ("windoku", "A Windoku", "windoku"),
    ("sudoku-x", "A Sudoku X", "x"),
    ("grid", "A grid to try yourself", "classic"),
)


def examples() -> list[Json]:
    folder = Path(__file__).with_name("samples")
    return [
        {"title": title, "variant": variant, "post": (folder / f"{name}.txt").read_text(encoding="utf-8")}
        for name, title, variant in _EXAMPLES
    ]
