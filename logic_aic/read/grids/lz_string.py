"""The base-64 form of lz-string, in which f-puzzles and SudokuPad pack their links.

It is LZW over UTF-16 units. Codes are written low bit first, each as wide as the table then needs. Codes 0
and 1 bring a new unit of 8 or 16 bits, and 2 ends the text. The libraries on PyPI cannot bound what they
unpack, which grows with the square of the input.
"""

from itertools import islice

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_BITS = {char: f"{value:06b}" for value, char in enumerate(_ALPHABET)}
_BITS |= {"-": _BITS["/"], " ": _BITS["+"]}  # as addresses spell them
_END = 2


def unpacked(packed: str, limit: int) -> str:
    """Raises OverflowError past `limit` units, EOFError if the text is cut, and ValueError if damaged."""
    bits = (bit for char in packed.rstrip("=$") for bit in _BITS.get(char, "?"))

    def take(width: int) -> int:
        if len(taken := "".join(islice(bits, width))) < width:
            raise EOFError
        return int(taken[::-1], 2)

    table, parts, size = ["", "", ""], list[str](), 0
    while (code := take((len(table) - (not parts)).bit_length())) != _END:
        if code < _END:
            table.append(chr(take(8 << code)))
            code = len(table) - 1
        if parts and code <= len(table):
            following = table[code] if code < len(table) else parts[-1]
            table.append(parts[-1] + following[0])
        if code >= len(table):
            raise ValueError("no such code")
        parts.append(table[code])
        if (size := size + len(table[code])) > limit:
            raise OverflowError
    return "".join(parts).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def packed_ascii(text: str) -> str:
    table: dict[str, int] = {}
    codes: list[tuple[int, int]] = []  # each with its width
    start, word = 0, ""
    while start < len(text):
        char, width = text[start], (len(table) + 3 - (not word)).bit_length()
        is_new = char not in table
        for entry in (char, word + char):
            table.setdefault(entry, len(table) + 3)
        word = char
        while start + len(word) < len(text) and text[start : start + len(word) + 1] in table:
            word = text[start : start + len(word) + 1]
        codes += [(0, width), (ord(char), 8)] if is_new else [(table[word], width)]
        start += len(word)
    codes.append((_END, (len(table) + 3 - (not word)).bit_length()))
    bits = "".join(f"{code:0{width}b}"[::-1] for code, width in codes)
    bits += "0" * (-len(bits) % 24)
    return "".join(_ALPHABET[int(bits[start : start + 6], 2)] for start in range(0, len(bits), 6))
