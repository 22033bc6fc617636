"""The lines of a batch file, one at a time, however the file was saved."""

import io
import json
import os
import re
import stat
from collections.abc import Callable, Iterator
from itertools import chain, groupby
from string import ascii_lowercase
from typing import NamedTuple

from logic_aic.errors import InputError
from logic_aic.read.decoding import HEAD_BYTES, STRAYS, wide_encoding

_MOST_TITLE_LINES = 10
_KEPT_OF_LONG_LINE = 2_000
_CELLS = "0123456789."
_ID = re.compile(
    r'(?:^\{|,)\s*"id"\s*:\s*("(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]){0,200}"|-?[1-9][0-9]{0,17}|0)\s*[,}]'
)


class Line(NamedTuple):
    number: int  # in the file, from 1
    text: str  # just its two ends, if it is too long
    too_long: bool = False
    progress: float | None = None  # the share of the file that ends with it, if the size is known

    def decoded(self) -> object:
        """The line's JSON. A bare puzzle, as in a collection of them, stands for its `grid`."""
        puzzle, after = self.text[:81], self.text[81:82]
        if len(puzzle) == 81 and not puzzle.strip(_CELLS) and after.strip() in ",;#":
            return {"grid": puzzle}
        try:
            return json.loads(self.text, strict=False)
        except RecursionError:
            raise InputError("limit", f"line {self.number} is JSON that is nested too deep") from None
        except ValueError as error:
            cause = "a number is too long"
            if self.text in ("[", "]", "{", "}") or self.text.endswith(","):
                cause = "a batch has one whole object on each line, with no list around them"
            elif isinstance(error, json.JSONDecodeError):
                cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
            raise InputError("bad-line", f"line {self.number} is not JSON: {cause}") from None

    def identity(self) -> dict[str, object]:
        """The line's `id` as a field of its result, even if the line is cut short or too long."""
        try:
            fields = self.decoded()
            found = {"id": fields["id"]} if isinstance(fields, dict) and "id" in fields else {}
            json.dumps([found], allow_nan=False)
        except (ValueError, RecursionError):
            written = _ID.search(self.text[:_KEPT_OF_LONG_LINE]) or _ID.search(self.text[-300:])
            return {"id": json.loads(written[1])} if written else {}
        return found


def read_lines(path: str, limit: int, tell: Callable[[str], None]) -> Iterator[Line]:
    """The lines that are neither empty nor a title. The file is opened at once; `-` is standard input."""
    name = "standard input" if path == "-" else path
    try:
        file = open(0 if path == "-" else path, "rb", closefd=path != "-")  # noqa: SIM115
    except OSError as error:
        raise InputError("io", f"cannot read {name}: {error.strerror}") from None
    return _without_title(_lines(file, name, limit), tell)


def _lines(file: io.BufferedReader, name: str, limit: int) -> Iterator[Line]:
    try:
        with file:
            status = os.fstat(file.fileno())
            size = status.st_size if stat.S_ISREG(status.st_mode) else 0
            wide = wide_encoding(file.peek(HEAD_BYTES))
            width = int(wide.split("_")[1]) // 8 if wide else 1
            stream = io.TextIOWrapper(file, wide or "utf-8", "replace" if wide else STRAYS)
            number, done = 0, 0
            while text := stream.readline(limit + 1):
                number, done = number + 1, done + len(text)
                too_long = _is_too_long(text.removesuffix("\n"), limit)
                if too_long:
                    head, tail = text[:_KEPT_OF_LONG_LINE], text[-300:]
                    while not text.endswith("\n") and (text := stream.readline(1 << 16)):
                        done, tail = done + len(text), (tail + text)[-300:]
                    text = f"{head}\x00{tail}"
                # Any line may have a byte order mark, since files are joined end to end.
                text = text.strip().strip("\ufeff\x1a\u200b").strip()
                if text and text.rstrip(ascii_lowercase) != "```":
                    yield Line(number, text, too_long, min(done * width / size, 1) if size else None)
    except OSError as error:
        raise InputError("io", f"cannot read {name}: {error.strerror}") from None


def _is_too_long(text: str, limit: int) -> bool:
    return len(text) > limit or (not text.isascii() and len(text.encode("utf-8", "replace")) > limit)


def _without_title(lines: Iterator[Line], tell: Callable[[str], None]) -> Iterator[Line]:
    """Words above the first request are a title. With no request below them, they are bad lines."""
    title: list[Line] = []
    for line in lines:
        if _is_words(line) and len(title) < _MOST_TITLE_LINES:
            title.append(line)
            continue
        if title and not _is_words(line):
            places = (
                f"lines {title[0].number} to {title[-1].number}" if title[1:] else f"line {title[0].number}"
            )
            tell(f"note: {places} taken as a title and left out")
            title = []
        title.append(line)
        break
    yield from chain(title, lines)


def _is_words(line: Line) -> bool:
    if line.too_long or line.text[0] == "{" or '":' in line.text:
        return False
    if any(is_cell and len(list(run)) >= 60 for is_cell, run in groupby(line.text, _CELLS.__contains__)):
        return False  # a damaged puzzle
    try:
        line.decoded()
    except InputError:
        return line.text[0] != "[" or line.text[1:2].isalpha()
    return line.text[0] == '"'
