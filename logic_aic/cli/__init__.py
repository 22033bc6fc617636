"""The `aic` command.

Each command is a module here with `configure(parser)` and `run(args)`. Its docstring is its help: a
summary, then examples. An option's `dest` is the batch field that overrides it.
"""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from logic_aic import __version__
from logic_aic.cli import batch
from logic_aic.cli.streams import complain, prepare_streams
from logic_aic.errors import InputError
from logic_aic.sudoku.variants import VARIANT_HELP, variant_named

COMMANDS = {
    "check": "say whether a chain is right, where it breaks and what it proves",
    "convert": "write a chain in another notation",
    "grid": "write a grid in another format, or apply basics and claims to it",
    "certify": "turn a valid chain, or any true claim, into a proof that anyone can re-check",
    "verify": "check a certificate",
    "find": "find chains on a grid, or give a hint",
    "solve": "write a whole solution, simplest step first or in the fewest steps",
    "serve": "open a page to paste a post into, and see its picture",
    "site": "write that page as static files, for any web host",
    "completion": "print a completion script for a shell",
}
_NO_BATCH = ("serve", "site", "completion")
_EXAMPLES = """examples:
  aic check post.txt                  a pasted post: grid and chains together
  aic find --grid grid.txt --hint     where to look for a chain
  aic convert --to english post.txt   a chain in words, or in another notation
  aic certify post.txt -o proof.json  a proof, which `aic verify proof.json` re-checks
  aic serve                           all of it on a page, with pictures
  aic check --help                    each command has examples of its own

exit status: 0 yes, 1 no, 2 bad input, 3 conditional"""


def build_parser(only: Sequence[str] = tuple(COMMANDS)) -> argparse.ArgumentParser:
    """The parser, with the options of just the commands in `only`, since each costs an import."""
    style = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(
        "aic", description="The proof checker for Sudoku chains.", epilog=_EXAMPLES, formatter_class=style
    )
    parser.add_argument("--version", action="version", version=f"logic-aic {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name in [name for name in only if name in COMMANDS] or COMMANDS:
        command = commands.add_parser(name, help=COMMANDS[name], formatter_class=style, allow_abbrev=False)
        if name in only:
            module = import_module(f"logic_aic.cli.{name}")
            command.description, _, command.epilog = (module.__doc__ or "").partition("\n\n")
            module.configure(command)
            if name not in _NO_BATCH:
                text = f"the houses in play: {VARIANT_HELP} (default: what the grid states, or else classic)"
                command.add_argument("--variant", type=_variant, help=text)
                batch.configure(command)
    return parser


def _variant(name: str) -> str:
    try:
        return variant_named(name).name
    except InputError as error:
        raise argparse.ArgumentTypeError(error.message) from None


def _guarded(word: str) -> str:
    """A chain or a claim may start with a minus. With a blank in it, argparse sees that it is no option."""
    is_chain = word.startswith(tuple(f"-{char}" for char in "(0123456789")) and word[2:].strip("0123456789.")
    return f"{word} " if is_chain else word


def program() -> int:
    """The process: `main`, without the garbage collections of start-up and exit, which find nothing."""
    gc.set_threshold(100_000)
    status = main()
    gc.freeze()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    arguments = [_guarded(word) for word in (sys.argv[1:] if argv is None else argv)]
    prepare_streams()
    args = build_parser(arguments[:1]).parse_args(arguments)
    try:
        command = batch if batch.is_asked_for(args) else import_module(f"logic_aic.cli.{args.command}")
        status: int = command.run(args)
        sys.stdout.flush()
    except InputError as error:
        complain(error)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Nothing more can be written; without this, Python tries again at exit and prints a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            return 141
        complain(InputError("io", f"{error.filename or 'the output'}: {error.strerror or error}"))
        return 2
    return status
