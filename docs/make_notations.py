"""Fills the parts of notations.md that the program produces. Run `python docs/make_notations.py`."""

import re
from pathlib import Path

from logic_aic import InputError, convert
from logic_aic.api.convert import TARGETS

PAGE = Path(__file__).with_name("notations.md")
# From Sudopedia, "Alternating Inference Chain".
CHAIN = "(1)r1c6=r5c6=(3-7)r6c6=(7)r6c79-r4c8-(5=6)r4c9-r2c9=(6-4)r2c7=(4)r2c46 => r1c6<>4"
GRID = (
    "2459 6 24579 3 1245 1249 2457 257 8 3 27 1 245 8 24 24567 9 567 "
    "8 29 2459 6 7 249 2345 235 1 249 3 2489 24589 2456 247 1 57 56 "
    "7 5 49 149 146 134 369 8 2 129 1289 6 2589 25 237 3579 4 357 "
    "6 127 2357 127 9 8 2357 12357 4 125 4 257 127 3 6 8 1257 9 "
    "129 12789 23789 1247 124 5 237 6 37 "
)
FEATURES = {
    "Candidates": "(1=2)r1c1 - r1c5 = (2)r5c5",
    "Groups": "(1)r1c1 = r1c45 - r2c6 = (1)r8c6",
    "Almost locked sets": "(1=23)r1c12 - (3=1)r1c9",
    "Hidden sets": "(4)r2c1 = (4-56)r2c79 = (6)r2c3",
    "Continuous loops": "(1=2)r1c1 - (2=3)r1c5 - (3=1)r1c9 - loop",
    "Weak ends": "(1)r1c1 - r1c5 = r5c5 - (1)r5c9",
    "Two like links in a row": "(1)r1c1 = r1c5 = r5c5 = (1)r5c9",
    "Unique rectangles": "(5)r2c5 =[(89)UR:r26c56]= (2)r2c6 - (2=5)r9c6",
    "Either and both": "(1)r1c1 = ((2)r1c5 & (3)r5c1) - (2|3=1)r5c5",
    "Fish": "(8)r1c1 = (8)r19\\c79 - (8=1)r5c9",
    "Embedded chains": "(1)r1c1 = [(2)r1c1 = r1c5 - r5c5 = (2)r5c9] - (2=1)r5c1",
    "Memory stars": "(1=2*)r1c1 - (2=3)r1c5 - (3=4)r1c9",
    "Krakens": "(1)r1c1 - (1=4)r1c5\n||\n(2)r1c1 - (2=4)r5c1\n||\n(3)r1c1 - (3=4)r9c9",
    "Side branches": "r1c1=1 (-> r1c5<>1) -> r5c1<>1 -> r5c5=1",
    "Whips": "whip[2]: r1n5{c7 c1} - c2n5{r2 .} ==> r5c7≠5",
}
READABLE = [
    target for target in TARGETS if target not in ("english", "formula", "latex", "eureka-full", "sets")
]


def can_write(chain: str, target: str) -> bool:
    try:
        convert(chain, target)
    except InputError as error:
        if error.code != "cannot-express":
            raise
        return False
    return True


def every_notation() -> str:
    texts = {target: convert(CHAIN, target, grid=GRID if target == "sets" else None) for target in TARGETS}
    return "\n\n".join(f"`{target}`\n\n```text\n{text}\n```" for target, text in texts.items())


def table() -> str:
    rows = [["", *(f"`{target}`" for target in READABLE)], ["---"] * (len(READABLE) + 1)]
    for name, chain in FEATURES.items():
        rows.append([name, *("yes" if can_write(chain, target) else "no" for target in READABLE)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def filled(page: str) -> str:
    parts = {"every-notation": every_notation, "table": table}
    marked = re.compile(r"(<!-- made: ([a-z-]+) -->\n).*?(<!-- end -->)", re.DOTALL)
    return marked.sub(lambda part: f"{part[1]}{parts[part[2]]()}\n{part[3]}", page)


if __name__ == "__main__":
    PAGE.write_text(filled(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
