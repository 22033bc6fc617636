"""The sample position in each site's format. A sample is what the site packs, and the way it packs it."""

import base64
import binascii
import json
import zlib
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import quote

from logic_aic.read.grids.lz_string import packed_ascii
from tests.read.grids.samples import PUZZLE, WORDS, chunks, framed, rows

MASKS = [sum(1 << int(digit) - 1 for digit in word) for word in WORDS]
ZEROS = PUZZLE.replace(".", "0")
BOXES = [cell // 27 * 3 + cell % 9 // 3 for cell in range(81)]
JIGSAW = "111222333" * 2 + "114222333" + "144555666" + "444555666" * 2 + "777888999" * 3
WINDOWS = [[top + cell for cell in (0, 1, 2, 9, 10, 11, 18, 19, 20)] for top in (10, 14, 46, 50)]


def in_base(value, base, width):
    return "".join((digits + ascii_lowercase)[value // base**power % base] for power in range(width))[::-1]


def runs(puzzle=ZEROS):
    written = ""
    while puzzle:
        empty = min(5, len(puzzle) - 1 - len(puzzle[1:].lstrip("0")))
        written += (digits + ascii_uppercase + ascii_lowercase)[int(puzzle[0]) + 10 * empty]
        puzzle = puzzle[1 + empty :]
    return written


def coach(text):
    packed = base64.b32hexencode(zlib.compress(text.encode("utf-8", "replace")))
    return "https://sudoku.coach/en/play/SCv7_32_" + packed.decode().lower().rstrip("=")


def lz(prefix):
    return lambda text: prefix + packed_ascii(text.encode("ascii", "replace").decode())


def yzf(bits):
    bits = "".join(bit for bit in bits if bit in "01").ljust(816, "0")[:816]
    data = b"Y1" + int(bits, 2).to_bytes(102)
    data += binascii.crc_hqx(data, 0xFFFF).to_bytes(2)
    return "s1." + base64.urlsafe_b64encode(data).decode().rstrip("=")


def coach_json(**fields):
    marks = "-".join(str(mask * 2 * (char == ".")) for mask, char in zip(MASKS, PUZZLE, strict=True))
    return json.dumps({"givenDigits": ZEROS, "userCellCandidates": marks, **fields}, sort_keys=True)


def fpuzzles_json(words=WORDS, **fields):
    cells = [
        {"value": int(word), "given": True} if len(word) == 1 else {"centerPencilMarks": list(map(int, word))}
        for word in words
    ]
    return json.dumps({"size": 9, "grid": chunks(cells), **fields})


def scl_text(more="", words=WORDS):
    cells = [f"{{v:{word}}}" if len(word) == 1 else f"{{centremarks:[{','.join(word)}]}}" for word in words]
    table = ",".join(f"[{','.join(row)}]" for row in chunks(cells)).replace("{centremarks:[]}", "")
    regions = [[list(divmod(cell, 9)) for cell in range(81) if BOXES[cell] == box] for box in range(9)]
    return f"{{id:'a',cs:50,ce:[{table}],re:{regions}{more}}}"


def open_sudoku(version):
    def record(word, mask):
        value, editable = (word, "0") if len(word) == 1 else ("0", "1")
        marks = (
            ("-" if len(word) == 1 else ",".join(word) + ",") if version == 1 else str(mask * (value == "0"))
        )
        return "|".join([value, marks, *["0"] * max(0, version - 3), editable, ""])

    return f"version: {version}\n" + "".join(map(record, WORDS, MASKS))


def simple_sudoku(*moves):
    return framed(rows(PUZZLE, "", "|"), "*-----------*", "|---+---+---|") + "\n\n" + "\n".join(moves)


def latex(words=WORDS, gap="\n"):
    body = gap.join(
        " & ".join(row) + r" \\" + r" \hline" * (n % 3 == 2) for n, row in enumerate(chunks(words))
    )
    return rf"$$\begin{{array}}{{|ccc|ccc|ccc|}}{gap}\hline{gap}{body}{gap}\end{{array}}$$"


FPUZZLES, SCL = lz("https://www.f-puzzles.com/?load="), lz("https://sudokupad.app/scl")
VALUES = [int(word) if len(word) == 1 else mask + 18 for word, mask in zip(WORDS, MASKS, strict=True)]
WIKI = "https://www.sudokuwiki.org/"
REMOVALS = [
    f"E{cell:02}00{digit}"
    for cell, word in enumerate(WORDS)
    for digit in "123456789"
    if len(word) > 1 and digit not in word
]
SUKAKU = "".join(digit if digit in word else "0" for word in WORDS for digit in "123456789")
DRAWINGS = ",l:[{c:34BBE6,wp:[[0,9],[9,0]]},{c:#0,wp:[[0,0],[9,9]]}],u:[{ct:[2.5,2.5],w:3,h:3}]"

# By reader: how its sample is packed, and the sample. All of these are the position with its pencil marks.
POSITIONS = {
    "sudokuwiki": (
        str,
        f"{WIKI}jigsaw.aspx?bd=J9B"
        + "".join(in_base(v + 1024 * box, 36, 3) for v, box in zip(VALUES, BOXES, strict=True)),
    ),
    "sudoku-coach": (coach, coach_json(regions=BOXES, givenConstraints=[], colours={"a": {"b": 1}})),
    "f-puzzles": (FPUZZLES, fpuzzles_json(title="T", antiknight=False, killercage=[])),
    "sudokupad": (SCL, scl_text(r",ca:[{v:'title: Jo\'s \"x\"'},{v:'rules: Normal sudoku rules apply.'}]")),
    "yzf": (yzf, "".join(f"{value + 511 if value < 10 else value - 18:010b}" for value in VALUES)),
    "opensudoku": (str, open_sudoku(4)),
    "simple-sudoku": (str, simple_sudoku(*REMOVALS)),
    "latex": (str, latex()),
}
# Further samples of each reader, for the fuzzer.
OTHERS = {
    "sudokuwiki": [f"{WIKI}SudokuX.aspx?shape=1&bd={ZEROS}&jigmap={JIGSAW}"],
    "sudoku-coach": [coach_json(givenConstraints=[{"type": "region", "segments": [{"cells": WINDOWS[0]}]}])],
    "f-puzzles": [fpuzzles_json(ruleset="Normal rules", extraregion=[{"cells": ["R1C1", "R2C2"]}])],
    "sudokupad": [
        scl_text(DRAWINGS + ",global:['disjoint'],metadata:{rules:'a'},ca:[{unique:t,ce:[[0,0]]}]")
    ],
    "opensudoku": [open_sudoku(1), open_sudoku(3), open_sudoku(5)],
    "simple-sudoku": [simple_sudoku("I005", "E02002"), f":0000:s:{SUKAKU}:{PUZZLE}:211::"],
    "runs": [
        f"https://sudokuexchange.com/play/?s={runs()}&d=3",
        f"https://sudokuexchange.com/play/?s={ZEROS}",
        f"https://sudokupad.app/scf{runs()}*t{quote('A (b) **c')}*aJo",
    ],
}
