"""Files and the terminal, for every command."""

import os
import sys

from logic_aic.errors import MAX_TEXT_BYTES, InputError
from logic_aic.read.text import decode, encoding_of
from logic_aic.report.safe import printable


def read_text(path: str, limit: int = MAX_TEXT_BYTES) -> str:
    """A file, or standard input for `-`, however it was saved."""
    name = "standard input" if path == "-" else path
    try:
        with open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-") as file:
            data = file.read(limit + 1)
            if encoding_of(data) in ("utf-16", "utf-16-le", "utf-16-be"):
                data += file.read(limit + 2)  # the limit is on the text, not on its encoding
                too_long = len(data) > 2 * limit + 2
            else:
                too_long = len(data) > limit
    except OSError as error:
        raise InputError("io", f"cannot read {name}: {error.strerror}") from None
    if too_long:
        raise InputError("limit", f"{name} is longer than the limit of {limit // 1_000_000} MB")
    return decode(data)


def is_path(argument: str) -> bool:
    """Whether an argument that may be a file or the text itself is a file, or was meant to be one."""
    if argument == "-" or os.path.exists(argument):
        return True
    suffix = os.path.splitext(argument)[1][1:]
    return suffix.isalpha() and not any(char in argument for char in "=\n")


def text_or_file(argument: str) -> str:
    return read_text(argument) if is_path(argument) else argument


def write_text(path: str | None, text: str) -> None:
    """To standard output for None or `-`; else to a file that appears whole or not at all."""
    if path in (None, "-"):
        sys.stdout.write(text)
        return
    assert path is not None
    special = os.path.exists(path) and not os.path.isfile(path)
    target = path if special else os.path.realpath(path)
    draft = target if special else f"{target}.{os.getpid()}.part"
    try:
        with open(draft, "w", encoding="utf-8", errors="replace", newline="\n") as file:
            file.write(text)
        if not special:
            os.replace(draft, target)
    except OSError as error:
        raise InputError("io", f"cannot write {path}: {error.strerror}") from None
    finally:
        if not special and os.path.exists(draft):
            os.remove(draft)


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def complain(error: InputError) -> None:
    print(printable(f"error[{error.code}]: {error.message}"), file=sys.stderr)
    if error.help:
        print(printable(f"  = help: {error.help}"), file=sys.stderr)
