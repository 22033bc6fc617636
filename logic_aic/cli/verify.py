"""Check a certificate with the kernel, and show what it assumes and what it proves.

examples:
  aic verify proof.json
  aic verify proof.json --grid grid.txt      also confirm that it is about this grid
  aic certify post.txt | aic verify -

exit status: 0 verified, 1 refused, 2 not JSON or not readable"""

import argparse
import json

from logic_aic.api.verify import verify
from logic_aic.cli.streams import read_text, text_or_file
from logic_aic.errors import MAX_CERTIFICATE_BYTES, InputError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("proof", nargs="?", metavar="PROOF", help="the certificate; - is standard input")
    parser.add_argument("--grid", help="the grid that it must be about: a file or the text, in any format")
    parser.add_argument("--json", action="store_true", help="write the result as JSON")


def run(args: argparse.Namespace) -> int:
    if args.proof is None:
        raise InputError("bad-option", "name a certificate, or - for standard input")
    text = read_text(args.proof, MAX_CERTIFICATE_BYTES)
    result = verify(text, None if args.grid is None else text_or_file(args.grid), variant=args.variant)
    print(json.dumps(result.to_json()) if args.json else result.report())
    return 0 if result else 1
