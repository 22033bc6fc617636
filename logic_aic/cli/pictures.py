"""The option `--svg`."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from logic_aic.cli.streams import refuse_overwriting, write_text
from logic_aic.model.results import ResolvedStep
from logic_aic.report.safe import printable
from logic_aic.sudoku.variants import variant_named

if TYPE_CHECKING:
    from logic_aic.api.found import FoundStep


def add_svg_option(parser: argparse.ArgumentParser) -> None:
    text = "also draw a picture; of several steps, one each: chain.svg gives chain-1.svg, chain-2.svg"
    parser.add_argument("--svg", type=_file, metavar="FILE", help=text)


def _file(path: str) -> str:
    if path == "-" or not os.path.basename(path) or os.path.isdir(path):
        raise argparse.ArgumentTypeError("must be the name of a file, such as chain.svg")
    return path


def write_pictures(args: argparse.Namespace, steps: Sequence["ResolvedStep | FoundStep"]) -> None:
    if args.svg is None:
        return
    from logic_aic.api.pictures import judged
    from logic_aic.report.svg import picture

    stem, suffix = os.path.splitext(args.svg)
    width, variant = len(str(len(steps))), variant_named(args.variant)
    numbered = [f"{stem}-{number:0{width}}{suffix}" for number in range(1, len(steps) + 1)]
    paths = [args.svg] if len(steps) == 1 else numbered
    refuse_overwriting(args, *paths)
    for path, step in zip(paths, steps, strict=True):
        write_text(path, picture(judged(step), variant=variant))
    if len(steps) != 1:
        told = f"the pictures are {numbered[0]} to {numbered[-1]}" if steps else "there is no step to draw"
        print(printable(f"note: {told}"), file=sys.stderr)
