"""Turn a valid chain or post, or any true claim, into a proof that anyone can re-check.

examples:
  aic certify post.txt -o proof.json                  then: aic verify proof.json
  aic certify post.txt --format text                  as a person would write it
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
from logic_aic.cli.check import EXIT_STATUS
from logic_aic.cli.streams import INPUT_HELP, complain, is_stream, refuse_overwriting, request_of, write_text
from logic_aic.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("chain", nargs="?", metavar="POST", help=INPUT_HELP)
    add("--grid", help="the grid, if the post has none: a file, or the text itself")
    add("--claim", help="prove this with no chain, such as 'r6c3<>1' or r6c3=2")
    add("--from", choices=SOURCES, metavar="NOTATION", help="as for `aic check`")
    add("--format", choices=FORMATS, help="(default: json, which `aic verify` reads)")
    add("--example", type=int, metavar="N", help="which of a post's unrelated grids, from 1")
    add("--json", action="store_true", help="write the result as a batch line would be")


def run(args: argparse.Namespace) -> int:
    result = certified(request_of(args, "chain" if args.claim is None else None))
    path = args.output if result and args.output is not None else "-"
    refuse_overwriting(args, path)
    if args.json:
        write_text(path, json.dumps(result.to_json()) + "\n")
    elif result:
        _write(result, path, args)
    elif result.check is not None:
        print(result.check.report().rstrip("\n"))
        print(f"No certificate: the verdict is {result.check.verdict}.", file=sys.stderr)
    else:
        complain(InputError("claim-false", result.reason))
        print(f"counterexample: {result.counterexample}")
    return int(not result) if result.check is None else EXIT_STATUS[result.check.verdict]


def _write(result: CertifyResult, path: str, args: argparse.Namespace) -> None:
    """An LRAT checker takes two files. Where there can be only one, a comment line parts them."""
    if not result.cnf:
        write_text(path, result.text)
    elif is_stream(path):
        write_text(path, f"{result.cnf}c LRAT refutation\n{result.text}")
    else:
        stem, suffix = os.path.splitext(path)
        cnf, lrat = (path, f"{stem}.lrat") if suffix == ".cnf" else (f"{stem}.cnf", path)
        refuse_overwriting(args, cnf, lrat)
        write_text(cnf, result.cnf)
        write_text(lrat, result.text)
        print(f"wrote the formula to {cnf} and its refutation to {lrat}", file=sys.stderr)
