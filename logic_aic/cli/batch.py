"""The options that turn any command into a batch."""

import argparse
import os

from logic_aic.cli.streams import refuse_overwriting, request_of
from logic_aic.errors import InputError

DEFAULT_SECONDS = 60
_MOST_JOBS = 1_024
_FAIL_ON = ("conditional", "invalid", "unreadable", "no", "error")
_OURS = ("jobs", "fail_on", "output", "resume", "timeout", "scheduler")  # they mean nothing without --batch


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("many at once").add_argument
    add("--batch", metavar="FILE", help="one JSON request a line, one result a line; - is standard input")
    add("--jobs", type=_jobs, metavar="N", help="processes to use (default: 1; 0 is one for each core)")
    add(
        "--fail-on",
        choices=_FAIL_ON,
        metavar="VERDICT",
        help="exit 1 if a line is this or worse: conditional, invalid (or no), unreadable (or error)",
    )
    add("-o", "--output", metavar="FILE", help="write to this file (default: standard output)")
    add("--resume", action="store_true", default=None, help="go on where a run to --output stopped")
    add(
        "--timeout",
        type=_seconds,
        metavar="SECONDS",
        help=f"the time that one line may take (default: {DEFAULT_SECONDS}; 0 is no limit)",
    )
    add("--scheduler", metavar="ADDRESS", help="run on the Dask cluster with this scheduler")


def _jobs(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 9 and int(text) <= _MOST_JOBS):
        raise argparse.ArgumentTypeError(f"must be a whole number from 0 to {_MOST_JOBS}")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return int(text) or cores or 1


def _seconds(text: str) -> float:
    try:
        if 0 <= float(text) <= 1e8:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("must be a number of seconds, 0 or more")


def is_asked_for(args: argparse.Namespace) -> bool:
    """An option of a batch must not be ignored in silence when there is none."""
    if getattr(args, "batch", None):
        return True
    for name in _OURS:
        if getattr(args, name, None) is not None and (args.command, name) != ("certify", "output"):
            raise InputError("bad-option", f"--{name.replace('_', '-')} needs --batch")
    return False


def run(args: argparse.Namespace) -> int:
    from logic_aic.batch.answers import Job
    from logic_aic.batch.run import run_batch

    target = None if args.output == "-" else args.output
    if args.resume and target is None:
        raise InputError("bad-option", "--resume needs --output, the file to go on with")
    if getattr(args, "svg", None):
        raise InputError("bad-option", "a batch draws no pictures, so --svg cannot go with --batch")
    if target is not None:
        refuse_overwriting(args, target)
    options = request_of(args).fields
    defaults = {name: value for name, value in options.items() if name not in (*_OURS, "batch", "command")}
    job = Job(args.command, defaults, DEFAULT_SECONDS if args.timeout is None else args.timeout)
    tally = run_batch(
        job, args.batch, target, jobs=args.jobs or 1, scheduler=args.scheduler, resume=bool(args.resume)
    )
    return int(args.fail_on is not None and tally.reaches(args.fail_on))
