"""Files and the terminal, for every command."""

import argparse
import io
import os
import stat
import sys

from logic_aic.errors import MAX_TEXT_BYTES, InputError
from logic_aic.read.decoding import decode, wide_encoding
from logic_aic.report.safe import printable

INPUTS = ("source", "chain", "proof", "grid", "batch")  # the `dest` of each argument that may name an input
_inputs: dict[str, str] = {}  # those of the running command


def prepare_streams() -> None:
    """Windows would give files and pipes a code page, and its console must be asked for colour."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()


def note_inputs(args: argparse.Namespace) -> None:
    _inputs.clear()
    _inputs.update({dest: given for dest in INPUTS if (given := getattr(args, dest, None))})


def refuse_overwriting(path: str) -> None:
    """Stop if the path leads to an input's file, by whatever name or link."""
    for dest, given in (*_inputs.items(), ("source", "-")):
        if _is_same_file(given, path):
            what = {"grid": "the grid's file", "batch": "the batch itself"}.get(dest, "the input")
            raise InputError("bad-option", f"{path} is {what}; write to another file")


def _is_same_file(source: str, target: str) -> bool:
    try:
        status = os.stat(0 if source == "-" else source)
        return stat.S_ISREG(status.st_mode) and os.path.samestat(status, os.stat(target))
    except (OSError, ValueError):  # no such file yet, or the argument is the text itself
        return False


def read_text(path: str, limit: int = MAX_TEXT_BYTES) -> str:
    """A file, or standard input for `-`, however it was saved."""
    name = "standard input" if path == "-" else path
    try:
        with open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-") as file:
            data = file.read(limit + 1)
            if (wide_encoding(data) or "").startswith("utf_16"):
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
    if not is_path(argument):
        return argument
    text = read_text(argument)
    if argument == _inputs.get("grid") and not text.strip():
        name = "standard input" if argument == "-" else argument
        raise InputError("bad-grid", f"{name} should hold the grid, but is empty")
    return text


def write_text(path: str | None, text: str) -> None:
    """To standard output for None or `-`; else to a file that appears whole or not at all."""
    if path in (None, "-"):
        sys.stdout.write(text)
        return
    assert path is not None
    refuse_overwriting(path)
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
