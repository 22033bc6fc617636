"""Say whether a chain is right, where it breaks, and what it proves.

examples:
  aic check post.txt                       a pasted post: grid and chains together
  aic check --explain post.txt             with a sentence and a reason for each link
  aic check --grid grid.txt '(4)r1c2 = r1c5 - r7c5 = r7c3 => r23c3<>4'
  pbpaste | aic check -                    standard input
  aic check --batch chains.jsonl --jobs 4  one JSON line in, one out

exit status: 0 valid, 1 invalid, 2 unreadable, 3 conditional
"""

import argparse
import sys

from logic_aic.api.check import SOURCES, checked
from logic_aic.api.request import Request
from logic_aic.cli.pictures import add_svg_option, write_pictures
from logic_aic.cli.streams import is_path, read_text, text_or_file, wants_colour
from logic_aic.errors import InputError
from logic_aic.report.safe import printable
from logic_aic.report.terminal import report

EXIT_STATUS = {"valid": 0, "invalid": 1, "unreadable": 2, "conditional": 3}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("source", nargs="?", metavar="POST", help="a file, - for standard input, or the chain itself")
    add("--grid", help="the grid, if the post has none: a file, or the text itself")
    add("--from", choices=SOURCES, metavar="NOTATION", help=f"do not detect it: {', '.join(SOURCES)}")
    add("--explain", action="store_true", help="give a sentence and a reason for each link")
    add("--json", action="store_true", help="print the result as JSON")
    add("--format", choices=("report", "json", "forum"), help="forum: the grid and the chain, ready to post")
    add_svg_option(parser)
    add("--strict", action="store_true", help="no other state, no other reading, nothing on trust")
    add("--spoil", action="store_true", help="let messages show digits of the solution")
    add("--shorter", action="store_true", help="for a valid chain, look for a shorter one")
    add("--no-fixes", dest="fixes", action="store_false", help="do not look for fixes, which is quicker")


def run(args: argparse.Namespace) -> int:
    if args.source is None and sys.stdin.isatty():
        raise InputError(
            "no-chain", "there is nothing to check", help="give a file or a chain: see `aic check --help`"
        )
    source = "-" if args.source is None else args.source
    if source == args.grid == "-":
        raise InputError("bad-option", "standard input can hold the grid or the chain, but not each apart")
    is_file = is_path(source)
    fields = {"post": read_text(source) if is_file else source, "grid": args.grid and text_or_file(args.grid)}
    result = checked(Request({**vars(args), **fields}))
    write_pictures(args, result.steps)
    if args.json or args.format == "json":
        import json

        print(json.dumps(result.to_json(), indent=2))
    elif args.format == "forum" and result.verdict in ("valid", "conditional"):
        from logic_aic.api.forum import forum_text

        print(printable(forum_text(result)).rstrip("\n"))
    else:
        name = source if is_file and source != "-" else ""
        sys.stdout.write(report(result, explain=args.explain, colour=wants_colour(), name=name))
    return EXIT_STATUS[result.verdict]
