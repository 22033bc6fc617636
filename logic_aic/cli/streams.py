"""Files and the terminal, for every command."""

import argparse
import io
import os
import stat
import sys
from itertools import product

from logic_aic.api.request import Request
from logic_aic.errors import MAX_CERTIFICATE_BYTES, MAX_TEXT_BYTES, InputError
from logic_aic.read.decoding import decode, wide_encoding
from logic_aic.report.safe import printable

INPUTS = ("chain", "certificate", "grid", "batch")  # the `dest` of each argument that may name a file
INPUT_HELP = "a file, the text itself, or - for standard input"


def prepare_streams() -> None:
    """Windows would give files and pipes a code page, and its console must be asked for colour."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()


def add_grid_argument(parser: argparse.ArgumentParser) -> None:
    """For a command that works on a grid alone: with `--grid` before it, or without."""
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--grid", help="the same as GRID")
    either.add_argument("grid", nargs="?", default=argparse.SUPPRESS, metavar="GRID", help=INPUT_HELP)


def request_of(args: argparse.Namespace, needed: str | None = None) -> Request:
    """The arguments, with each input's text in place of its file. The `needed` one may be piped in."""
    if needed and getattr(args, needed) is None:
        if sys.stdin.isatty():
            raise InputError("bad-option", f"no {needed} was given", help=f"see `aic {args.command} --help`")
        setattr(args, needed, "-")
    fields = {name: value for name, value in vars(args).items() if value is not None}
    if len(piped := [name for name in INPUTS if fields.get(name) == "-"]) > 1:
        raise InputError("bad-option", f"standard input can hold the {' or the '.join(piped)}, but not both")
    if "certificate" in fields:
        fields["certificate"] = _read(args.certificate, MAX_CERTIFICATE_BYTES)
    for name in ("chain", "grid"):
        if name in fields and is_path(fields[name]):
            fields[name] = _read(fields[name], MAX_TEXT_BYTES)
    if "grid" in fields and is_path(args.grid) and not fields["grid"].strip():
        raise InputError("bad-grid", f"{_name(args.grid)} should hold the grid, but is empty")
    return Request(fields)


def refuse_overwriting(args: argparse.Namespace, *paths: str) -> None:
    """Stop if a path leads to an input's file, by whatever name or link."""
    for name, path in product(INPUTS, paths):
        if _is_same_file(getattr(args, name, None) or "-", path):
            raise InputError("bad-option", f"{path} is an input of this command; write to another file")


def _is_same_file(source: str, target: str) -> bool:
    try:
        status = os.stat(0 if source == "-" else source)
        return stat.S_ISREG(status.st_mode) and os.path.samestat(status, os.stat(target))
    except (OSError, ValueError):  # no such file yet, or the argument is the text itself
        return False


def _name(path: str) -> str:
    return "standard input" if path == "-" else path


def _read(path: str, limit: int) -> str:
    """A file, or standard input for `-`, however it was saved."""
    name = _name(path)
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
    if argument == "-" or argument.startswith(("/", "./", "../")) or os.path.exists(argument):
        return True
    suffix = os.path.splitext(argument)[1][1:]
    return suffix.isalpha() and not any(char in argument for char in "=\n")


def is_stream(path: str) -> bool:
    """Whether it is standard output, a device or a pipe, which cannot be replaced as a file can."""
    return path == "-" or (os.path.exists(path) and not os.path.isfile(path))


def write_text(path: str, text: str) -> None:
    """To standard output for `-`; else to a file that appears whole or not at all."""
    if path == "-":
        sys.stdout.write(text)
        return
    special = is_stream(path)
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
