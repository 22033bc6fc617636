"""YZF's `s1.` string: `Y1`, ten bits a cell and a checksum, in base 64."""

from base64 import urlsafe_b64decode
from binascii import crc_hqx

from logic_aic.read.grids.raw_grid import ANY, RawGrid, damaged, position

_LENGTH = 145


def read_state(word: str) -> RawGrid:
    """A value to 511 is a cell's marks. The next nine are givens, and the nine after those placed digits."""
    word = word[:_LENGTH] + word[_LENGTH:].rstrip("_-")
    if len(word) != _LENGTH or not word.isascii():
        raise damaged(f"the YZF string has {len(word)} characters, not {_LENGTH}")
    data = urlsafe_b64decode(word.removeprefix("s1.") + "==")
    if crc_hqx(data[:104], 0xFFFF) != int.from_bytes(data[104:]):
        raise damaged("the YZF string is damaged: its checksum fails")
    number = int.from_bytes(data[2:104]) >> 6
    values = [number >> 10 * (80 - cell) & 0x3FF for cell in range(81)]
    if data[:2] != b"Y1" or max(values) > ANY + 18:
        raise damaged("the YZF string is of a kind that cannot be read")
    return position(((v - 512) % 9 + 1, v <= 520, 0) if v > ANY else (0, False, v) for v in values)
