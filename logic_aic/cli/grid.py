"""Write a grid in another format, or take it some steps further.

examples:
  aic grid post.txt                        the grid of a post, as tidy pencil marks
  aic grid puzzle.sdk --basics --to s9b    after basics, as the string for a SudokuWiki link
  aic grid post.txt --apply 'r6c3<>1, r4c1=4' --to hodoku

Any format is read. The claims of --apply come first, then --basics."""

import argparse
import sys

from logic_aic.api.grid import advance
from logic_aic.cli.streams import text_or_file
from logic_aic.errors import InputError
from logic_aic.write.grids import GRID_FORMATS, write_grid


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "grid", nargs="?", metavar="GRID", help="a file, the text itself, or - for standard input"
    )
    parser.add_argument("--to", choices=GRID_FORMATS, help="the format to write (default: pm, pencil marks)")
    parser.add_argument("--basics", action="store_true", help="apply singles, locked candidates and subsets")
    parser.add_argument(
        "--apply", action="append", metavar="CLAIMS", help="apply removals and placements: 'r6c3<>1, r4c1=4'"
    )


def run(args: argparse.Namespace) -> int:
    if args.grid is None and sys.stdin.isatty():
        raise InputError("bad-option", "no grid was given", help="try: aic grid post.txt")
    text = text_or_file("-" if args.grid is None else args.grid)
    claims = args.apply and ", ".join(args.apply)
    grid, notes = advance(text, basics=args.basics, apply=claims, variant=args.variant)
    for note in notes:
        print(f"{note.severity}[{note.code}]: {note.message}", file=sys.stderr)
    print(write_grid(grid, args.to or "pm"))
    return 0
