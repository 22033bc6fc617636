"""Solve a puzzle, as a post that `aic check` accepts and `aic certify` proves.

examples:
  aic solve --grid puzzle.txt                        simplest step first
  aic solve --grid puzzle.txt --level grouped        stop where chains with groups run out
  aic solve --grid puzzle.txt --fewest               as few steps as can be found, ready to post
  aic solve --grid puzzle.txt --fewest --seconds 60  search longer; Ctrl-C gives the best so far
  aic solve --grid puzzle.txt | aic check -

exit status: 0 solved, 1 not solved, 2 bad input, 130 stopped by Ctrl-C
"""

import argparse
import json
import sys

from tqdm import tqdm

from logic_aic.api.solve import FORMATS, SolveProgress, SolveResult, solved
from logic_aic.cli.pictures import add_svg_option, write_pictures
from logic_aic.cli.streams import add_grid_argument, request_of
from logic_aic.report.safe import printable
from logic_aic.search.links import REACHES

# Seconds before progress is first shown, and between showings: on a terminal, and in a log.
_PACE = {True: (0.5, 0.1), False: (5.0, 5.0)}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_grid_argument(parser)
    add("--level", choices=REACHES, help="the hardest steps (default: any; with --fewest, als if it can)")
    add("--fewest", action="store_true", help="search for as few steps beyond basics as can be")
    add("--seconds", type=float, metavar="S", help="with --fewest: search this long, unless proved least")
    add("--format", choices=FORMATS, help="forum: a lettered grid before each chain (default with --fewest)")
    add("--json", action="store_true", help="write the result as JSON")
    add_svg_option(parser)


def _solved(args: argparse.Namespace) -> tuple[SolveResult, bool]:
    """The result, and whether it is just the best before a Ctrl-C."""
    request, latest = request_of(args, "grid"), list[SolveProgress]()
    delay, interval = _PACE[sys.stderr.isatty()]
    line = "solving, {elapsed}{postfix}"
    with tqdm(bar_format=line, delay=delay, mininterval=interval, miniters=1, leave=False) as bar:

        def watch(now: SolveProgress) -> None:
            latest[:] = [now]
            bar.set_postfix_str(str(now), refresh=False)
            bar.update()

        try:
            return solved(request, watch), False
        except KeyboardInterrupt:
            if not (args.fewest and latest):
                raise
    return latest[0].result(), True


def run(args: argparse.Namespace) -> int:
    result, was_stopped = _solved(args)
    write_pictures(args, result.steps)
    print(json.dumps(result.to_json()) if args.json else result.post.rstrip("\n"))
    for note in () if args.json else result.notes:
        print(printable(note), file=sys.stderr)
    return 130 if was_stopped else 0 if result.solved else 1
