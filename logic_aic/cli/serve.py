"""Open a page to paste a post into, with the other commands as routes under /api.

examples:
  aic serve                              the page, in your browser; Ctrl-C stops it
  aic serve --port 9000 --no-browser
  aic serve --host 0.0.0.0               for a phone on the same network; there is no login

exit status: 2 if the address cannot be used, 130 after Ctrl-C
"""

import argparse

from logic_aic.errors import InputError

DEFAULT_PORT = 8729
DEFAULT_SECONDS = 30


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=int, metavar="N", help=f"0 is any free one (default: {DEFAULT_PORT}, if it is free)")
    add("--host", default="127.0.0.1", help="where to listen (default: 127.0.0.1, this computer only)")
    add("--no-browser", action="store_true", help="print the address, but do not open it")
    add(
        "--timeout",
        dest="seconds",
        type=float,
        default=DEFAULT_SECONDS,
        help=f"the time that one request may take (default: {DEFAULT_SECONDS})",
    )


def run(args: argparse.Namespace) -> int:
    if args.port is not None and not 0 <= args.port <= 65535:
        raise InputError("bad-option", "--port must be from 0 to 65535")
    if not 0 < args.seconds <= 86_400:
        raise InputError("bad-option", "--timeout must be more than 0 seconds, and at most a day")
    from logic_aic.web.server import serve

    ports = (DEFAULT_PORT, 0) if args.port is None else (args.port,)
    serve(args.host, ports, args.seconds, opens_browser=not args.no_browser)
    return 0
