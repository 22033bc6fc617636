"""Print a script that lets a shell complete commands and options.

examples:
  eval "$(aic completion bash)"            in ~/.bashrc
  aic completion zsh > ~/.zfunc/_aic       with ~/.zfunc in your fpath
"""

import argparse

import shtab

from logic_aic.cli import build_parser
from logic_aic.cli.streams import INPUTS
from logic_aic.sudoku.variants import VARIANTS

_FILES = (*INPUTS, "output", "svg")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=shtab.SUPPORTED_SHELLS)


def run(args: argparse.Namespace) -> int:
    parser = build_parser()
    # argparse has no public way to list what a parser takes.
    for commands in parser._actions:
        for command in commands.choices.values() if isinstance(commands.choices, dict) else ():
            for action in command._actions:
                if action.dest in _FILES and not action.choices:
                    action.complete = shtab.FILE
                elif action.dest == "variant":
                    action.choices = (*VARIANTS, "x,windoku", "jigsaw")
    print(shtab.complete(parser, shell=args.shell))
    return 0
