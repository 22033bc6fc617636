"""Turn a valid chain or post, or any true claim, into a proof that anyone can re-check.

examples:
  aic certify post.txt -o proof.json                  then: aic verify proof.json
  aic certify --grid grid.txt '(1=4)r7c3 - ...' --format text
  aic certify --grid grid.txt --claim 'r6c3<>1'       no chain needed
  aic certify post.txt --format lean -o Proof.lean
  aic certify post.txt --format lrat -o proof.lrat    also writes proof.cnf

exit status: 0 issued, 1 invalid chain or false claim, 2 bad input, 3 conditional chain"""

import argparse
import json
import os
import sys

from logic_aic.api.certify import FORMATS, CertifyResult, certified
from logic_aic.api.check import SOURCES
from logic_aic.api.request import Request
from logic_aic.cli.check import EXIT_STATUS
from logic_aic.cli.streams import complain, text_or_file, write_text
from logic_aic.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source", nargs="?", metavar="POST", help="a file, the chain itself, or - for standard input"
    )
    parser.add_argument("--grid", help="a file or the text itself, if the post has no grid")
    parser.add_argument("--claim", help="prove this with no chain, such as 'r6c3<>1' or r6c3=2")
    parser.add_argument("--from", choices=SOURCES, metavar="NOTATION", help="as for `aic check`")
    parser.add_argument("--format", choices=FORMATS, help="(default: json, which `aic verify` reads)")
    parser.add_argument("--example", type=int, metavar="N", help="which of a post's unrelated grids, from 1")
    parser.add_argument("-o", "--output", metavar="FILE", help="(default: standard output)")
    parser.add_argument("--json", action="store_true", help="write the result as a batch line would be")


def run(args: argparse.Namespace) -> int:
    source = "-" if args.source is None and args.claim is None and not sys.stdin.isatty() else args.source
    if source == args.grid == "-":
        raise InputError("bad-option", "standard input can hold the grid or the chain, but not both")
    text, grid = (None if given is None else text_or_file(given) for given in (source, args.grid))
    result = certified(Request({**vars(args), "post": text, "grid": grid}))
    if args.json:
        write_text(args.output if result else None, json.dumps(result.to_json()) + "\n")
    elif result:
        _write(result, args.output)
    elif result.check is not None:
        print(result.check.report().rstrip("\n"))
        print(f"No certificate: the verdict is {result.check.verdict}.", file=sys.stderr)
    else:
        complain(InputError("claim-false", result.reason))
        print(f"counterexample: {result.counterexample}")
    return int(not result) if result.check is None else EXIT_STATUS[result.check.verdict]


def _write(result: CertifyResult, path: str | None) -> None:
    """An LRAT checker takes two files. Where there can be only one, a comment line parts them."""
    if not result.cnf:
        write_text(path, result.text)
    elif path is None or path == "-" or (os.path.exists(path) and not os.path.isfile(path)):
        write_text(path, f"{result.cnf}c LRAT refutation\n{result.text}")
    else:
        stem, suffix = os.path.splitext(path)
        cnf, lrat = (path, f"{stem}.lrat") if suffix == ".cnf" else (f"{stem}.cnf", path)
        write_text(cnf, result.cnf)
        write_text(lrat, result.text)
        print(f"wrote the formula to {cnf} and its refutation to {lrat}", file=sys.stderr)
