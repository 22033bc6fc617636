"""Write a grid in another format, or take it some steps further.

examples:
  aic grid post.txt                        the grid of a post, as tidy pencil marks
  aic grid puzzle.sdk --basics --to s9b    after basics, as the string for a SudokuWiki link
  aic grid post.txt --apply 'r6c3<>1, r4c1=4' --to hodoku

Any format is read. The claims of --apply come first, then --basics."""

import argparse
import sys

from logic_aic.api.grid import answer
from logic_aic.cli.streams import add_grid_argument, request_of
from logic_aic.write.grids import GRID_FORMATS


def configure(parser: argparse.ArgumentParser) -> None:
    add_grid_argument(parser)
    parser.add_argument("--to", choices=GRID_FORMATS, help="the format to write (default: pm, pencil marks)")
    parser.add_argument("--basics", action="store_true", help="apply singles, locked candidates and subsets")
    parser.add_argument(
        "--apply", action="append", metavar="CLAIMS", help="apply removals and placements: 'r6c3<>1, r4c1=4'"
    )


def run(args: argparse.Namespace) -> int:
    result = answer(request_of(args, "grid"))
    for note in result["problems"]:
        print("{severity}[{code}]: {message}".format(**note), file=sys.stderr)
    print(result["text"])
    return 0
