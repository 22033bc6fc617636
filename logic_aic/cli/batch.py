"""The options that turn any command into a batch."""

import argparse
import os

from logic_aic.cli.streams import refuse_overwriting, text_or_file
from logic_aic.errors import InputError

DEFAULT_SECONDS = 60
_MOST_JOBS = 1_024
_FAIL_ON = ("conditional", "invalid", "unreadable", "no", "error")
# The options that mean nothing without --batch, by their `dest`.
_OURS = {
    "jobs": "--jobs",
    "fail_on": "--fail-on",
    "results": "--output",
    "resume": "--resume",
    "timeout": "--timeout",
    "scheduler": "--scheduler",
}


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
    if "-o" not in parser._option_string_actions:  # `certify` has its own
        add("-o", "--output", dest="results", metavar="FILE", help="write the results to this file")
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


def refuse_without_batch(args: argparse.Namespace) -> None:
    """An option of a batch must not be ignored in silence when there is none."""
    for dest, option in _OURS.items():
        if getattr(args, dest, None) is not None:
            raise InputError("bad-option", f"{option} needs --batch")


def run(args: argparse.Namespace) -> int:
    from logic_aic.batch.answers import Job
    from logic_aic.batch.run import run_batch

    options = {name: value for name, value in vars(args).items() if value is not None}
    target = options.pop("results", None) or options.pop("output", None)
    target = None if target == "-" else target
    if args.resume and target is None:
        raise InputError("bad-option", "--resume needs --output, the file to go on with")
    if "svg" in options:
        raise InputError("bad-option", "a batch draws no pictures, so --svg cannot go with --batch")
    if options.get("grid") == args.batch == "-":
        raise InputError("bad-option", "the grid and the batch cannot both come from standard input")
    if target is not None:
        refuse_overwriting(target)
    if "grid" in options:
        options["grid"] = text_or_file(options["grid"])
    defaults = {name: value for name, value in options.items() if name not in (*_OURS, "batch", "command")}
    job = Job(args.command, defaults, options.get("timeout", DEFAULT_SECONDS))
    tally = run_batch(
        job, args.batch, target, jobs=args.jobs or 1, scheduler=args.scheduler, resume=bool(args.resume)
    )
    return int(args.fail_on is not None and tally.reaches(args.fail_on))
