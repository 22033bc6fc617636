"""Solve a puzzle, simplest step first, as a post that `aic check` accepts and `aic certify` proves.

examples:
  aic solve --grid puzzle.txt
  aic solve --grid puzzle.txt --level grouped   stop where chains with groups run out
  aic solve --grid puzzle.txt | aic check -

exit status: 0 solved, 1 not solved, 2 bad input
"""

import argparse
import json
import sys
import time

from logic_aic.api.solve import solve
from logic_aic.cli.pictures import add_svg_option, write_pictures
from logic_aic.cli.streams import text_or_file, write_text
from logic_aic.errors import InputError
from logic_aic.report.safe import printable
from logic_aic.search.links import REACHES


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--grid", help="a file, the text itself, or - for standard input")
    parser.add_argument("--level", choices=REACHES, help="the hardest steps to use (default: any)")
    parser.add_argument("--json", action="store_true", help="write the result as JSON")
    add_svg_option(parser)


class _Progress:
    """A line on standard error once a run is long: rewritten on a terminal, else now and then."""

    def __init__(self) -> None:
        self.in_place = sys.stderr.isatty()
        self.due = time.monotonic() + (0.5 if self.in_place else 5)
        self.width = 0

    def __call__(self, steps: int, unsolved: int) -> None:
        if (now := time.monotonic()) >= self.due:
            line = f"solving: {steps} steps, {unsolved} cells to go"
            self.due, self.width = now + (0.1 if self.in_place else 5), max(self.width, len(line))
            print(line.ljust(self.width), end="\r" if self.in_place else "\n", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self.in_place and self.width:
            print(" " * self.width, end="\r", file=sys.stderr, flush=True)


def run(args: argparse.Namespace) -> int:
    if args.grid is None:
        raise InputError("bad-option", "there is no grid to solve", help="give one with --grid")
    text, progress = text_or_file(args.grid), _Progress()
    try:
        result = solve(text, level=args.level, variant=args.variant, progress=progress)
    finally:
        progress.clear()
    write_pictures(args, result.steps)
    write_text(None, json.dumps(result.to_json()) + "\n" if args.json else result.post)
    for note in () if args.json else result.notes:
        print(printable(note), file=sys.stderr)
    return 0 if result.solved else 1
