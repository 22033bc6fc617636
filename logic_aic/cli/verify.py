"""Check a certificate with the kernel, and show what it assumes and what it proves.

examples:
  aic verify proof.json
  aic verify proof.json --grid grid.txt      also confirm that it is about this grid
  aic certify post.txt | aic verify -

exit status: 0 verified, 1 refused, 2 not JSON or not readable"""

import argparse
import json

from logic_aic.api.verify import verify
from logic_aic.cli.streams import request_of


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("certificate", nargs="?", metavar="PROOF", help="a file, or - for standard input")
    parser.add_argument("--grid", help="the grid that it must be about: a file or the text, in any format")
    parser.add_argument("--json", action="store_true", help="write the result as JSON")


def run(args: argparse.Namespace) -> int:
    request = request_of(args, "certificate")
    result = verify(request.required("certificate"), request.text("grid"), variant=args.variant)
    print(json.dumps(result.to_json()) if args.json else result.report())
    return 0 if result else 1
