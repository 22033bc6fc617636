"""The posts that the page offers to start from."""

from pathlib import Path

from logic_aic.api.request import Json

_REGIONS = "111122333111222333112222633444555663444555666744555666774888899777888999777889999"
_EXAMPLES = (
    ("chain", "A chain", None),
    ("mistake", "A chain with a typo", None),
    ("weak-link", "A link that is not strong", None),
    ("groups", "Groups", None),
    ("sets", "Almost locked sets", None),
    ("loop", "A loop", None),
    ("kraken", "A kraken", None),
    ("fish", "A finned fish", None),
    ("words", "An argument in words", None),
    ("long", "A long chain", None),
    ("solution", "A whole solution", None),
    ("windoku", "A Windoku", "windoku"),
    ("sudoku-x", "A Sudoku X", "x"),
    ("jigsaw", "A jigsaw", f"jigsaw:{_REGIONS}"),
    ("grid", "A grid to try yourself", None),
)


def examples() -> list[Json]:
    folder = Path(__file__).with_name("samples")
    return [
        {"title": title, "variant": variant, "post": (folder / f"{name}.txt").read_text(encoding="utf-8")}
        for name, title, variant in _EXAMPLES
    ]
