"""Find chains on a grid, best first, in Eureka that `aic check` accepts.

examples:
  aic find --grid grid.txt                      the ten that remove most
  aic find --grid grid.txt --all --level plain  a shortest chain for every elimination
  aic find --grid grid.txt --claim 'r6c3<>1'    the smallest chain that proves it
  aic find --grid grid.txt --finish stte        one-step solutions, smallest first
  aic find --grid grid.txt --finish stte --extras all --uniqueness
  aic find --grid grid.txt --technique finned-fish
  aic find --grid grid.txt --technique w-wing --hint
  aic find --grid grid.txt --links 5r1c2

exit status: 0 found, 1 none, 2 bad input
"""

import argparse
import json

from logic_aic.api.find import DEFAULT_BEST, FINISHES, SORTS, searched
from logic_aic.cli.pictures import add_svg_option, write_pictures
from logic_aic.cli.streams import add_grid_argument, request_of
from logic_aic.search.links import LEVELS
from logic_aic.search.query import EXTRAS


def configure(parser: argparse.ArgumentParser) -> None:
    add_grid_argument(parser)
    parser.add_argument("--level", choices=LEVELS, help="the nodes that a chain may use (default: als)")
    amount = parser.add_mutually_exclusive_group()
    amount.add_argument("--all", action="store_true", help="a shortest chain for every elimination")
    amount.add_argument("--best", type=_count, metavar="N", help=f"how many (default: {DEFAULT_BEST})")
    parser.add_argument("--claim", help="prove 'r6c3<>1' or r6c3=2; for a list, the fewest chains that do")
    parser.add_argument("--technique", metavar="NAME", help="only this chain or pattern: xy-wing, fish, ur")
    parser.add_argument("--finish", choices=FINISHES, help="only chains that leave just singles, or basics")
    parser.add_argument("--sort", choices=SORTS, help="size: fewest truths first, as for a claim or a finish")
    parser.add_argument("--extras", metavar="LIST", help=f"also use some of {','.join(EXTRAS)}, or all")
    parser.add_argument("--uniqueness", action="store_true", help="also use unique rectangles and BUGs")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--hint", action="store_true", help="say where to look, not the answer")
    instead.add_argument("--links", metavar="CANDIDATE", help="list the links of a candidate, such as 5r1c2")
    parser.add_argument("--json", action="store_true", help="write the result as JSON")
    add_svg_option(parser)


def _count(text: str) -> int:
    if not text.isdecimal() or len(text) > 9 or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)


def run(args: argparse.Namespace) -> int:
    result = searched(request_of(args, "grid"))
    write_pictures(args, result.chains)
    print(json.dumps(result.to_json()) if args.json else result.report().rstrip("\n"))
    return 0 if result else 1
