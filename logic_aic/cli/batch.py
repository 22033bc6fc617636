"""The options that turn any command into a batch."""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("many at once")
    group.add_argument("--batch", metavar="FILE", help="JSON Lines in and out; - is standard input")
    group.add_argument("--jobs", type=int, metavar="N", help="processes to use (default: 1)")


def run(args: argparse.Namespace) -> int:
    import json

    from logic_aic.api.lines import answer
    from logic_aic.cli.streams import read_text, text_or_file

    options = {name: value for name, value in vars(args).items() if value is not None}
    if "grid" in options:
        options["grid"] = text_or_file(options["grid"])
    for line in read_text(args.batch, 1_000_000_000).split("\n"):
        if line.strip():
            try:
                decoded = json.loads(line)
            except ValueError:
                decoded = None
            print(json.dumps(answer(args.command, decoded, options)))
    return 0
