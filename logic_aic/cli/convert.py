"""Write a chain in another notation, with its logic unchanged.

examples:
  aic convert --to eureka '[r9c8]=1=[r9c4]=2=[r8c4]-2-[r8c7]-4-[r9c8] => r9c8<>4'
  aic convert --to sudokuwiki --reverse post.txt
  aic convert --to eureka --grid grid.txt 'XY-Wing: 3/4/7 in r1c7,r2c59 => r1c46<>7'
  aic convert --to formula --table '(1=2)r1c1 - (2=3)r1c5'

The notation of the chain is detected. What the target cannot express is an error that names the node."""

import argparse
import sys

from logic_aic.api.convert import SOURCES, TARGETS, converted
from logic_aic.api.rewrite import Layout
from logic_aic.cli.streams import INPUT_HELP, request_of
from logic_aic.report.safe import printable
from logic_aic.write.spelling import CELL_STYLES


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("chain", nargs="?", metavar="CHAIN", help=INPUT_HELP)
    add("--to", choices=TARGETS, metavar="NOTATION", help=f"one of {', '.join(TARGETS)} (default: eureka)")
    add("--from", choices=SOURCES, metavar="NOTATION", help=f"how to read the text: {', '.join(SOURCES)}")
    add("--grid", help="a file or the text itself; patterns need it, and it confirms the verdict")
    add("--reverse", action="store_true", help="write the chain from its other end")
    add("--start", type=int, metavar="N", help="start a loop with its Nth link")
    add("--cells", choices=CELL_STYLES, help="b5p124 where shorter (default), always r4c45,r5c4, or D4")
    add("--table", action="store_true", help="with --to formula, add a truth table")


def run(args: argparse.Namespace) -> int:
    request = request_of(args, "chain")
    text, notes = converted(
        request.required("chain"),
        args.to or "eureka",
        request.text("grid"),
        getattr(args, "from"),
        Layout(args.reverse, args.start, args.cells or "compact", args.variant, args.table),
    )
    for note in notes:
        place = f"line {note.line}: " if note.line else ""
        print(f"{note.severity}[{note.code}]: {place}{note.message}", file=sys.stderr)
    print(printable(text))
    return 0
