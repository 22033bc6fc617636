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
from logic_aic.cli.pictures import add_svg_option, write_pictures
from logic_aic.cli.streams import INPUT_HELP, is_path, request_of, wants_colour
from logic_aic.report.safe import printable
from logic_aic.report.terminal import report

EXIT_STATUS = {"valid": 0, "invalid": 1, "unreadable": 2, "conditional": 3}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("chain", nargs="?", metavar="POST", help=INPUT_HELP)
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
    result = checked(request_of(args, "chain"))
    write_pictures(args, result.steps)
    if args.json or args.format == "json":
        import json

        print(json.dumps(result.to_json(), indent=2))
    elif args.format == "forum" and result.verdict in ("valid", "conditional"):
        from logic_aic.api.forum import forum_text

        print(printable(forum_text(result)).rstrip("\n"))
    else:
        name = args.chain if is_path(args.chain) and args.chain != "-" else ""
        sys.stdout.write(report(result, explain=args.explain, colour=wants_colour(), name=name))
    return EXIT_STATUS[result.verdict]
