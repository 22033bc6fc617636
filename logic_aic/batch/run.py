"""One batch, from its file to its results."""

import os
import sys
import time
from contextlib import AbstractContextManager

from logic_aic.batch.answers import Job
from logic_aic.batch.output import earlier_answers, opened
from logic_aic.batch.schedule import Workforce, answered, processes
from logic_aic.batch.source import read_lines
from logic_aic.batch.tally import Tally
from logic_aic.errors import InputError
from logic_aic.report.safe import printable

_CLEAR_LINE = "\r\x1b[K"
_BAR_SECONDS = 0.2


def run_batch(
    job: Job,
    source: str,
    target: str | None = None,
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    resume: bool = False,
) -> Tally:
    """Answer each line of `source` into `target` (None is standard output), and sum up on standard error."""
    lines = read_lines(source, job.limit, _tell)
    if target is not None and _is_same_file(source, target):
        raise InputError("bad-option", f"{target} is the batch itself; write the results to another file")
    tally = Tally()
    if resume and target is not None:
        tally.add(earlier_answers(target, lines))
        tally.earlier = tally.outcomes.total()
    # Results that scroll by on the terminal are progress enough.
    has_bar = sys.stderr.isatty() and os.environ.get("TERM") != "dumb" and (target or not sys.stdout.isatty())
    drawn, is_interrupted = 0.0, False
    try:
        with _workforce(job, jobs, scheduler) as force, opened(target, append=resume) as output:
            for last, answers in answered(lines, force):
                output.write(answers)
                tally.add(answers)
                output.check_interrupt()
                if has_bar and time.monotonic() > drawn + _BAR_SECONDS:
                    drawn = time.monotonic()
                    print(_CLEAR_LINE + tally.bar(last.progress), end="", file=sys.stderr, flush=True)
    except KeyboardInterrupt:
        is_interrupted = True
    finally:
        if drawn:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
    if is_interrupted:
        advice = "" if target is None else "\nto go on, run the same command with --resume"
        _tell(f"interrupted after {tally.summary()}{advice}")
        raise KeyboardInterrupt
    _tell(tally.summary())
    return tally


def _workforce(job: Job, jobs: int, scheduler: str | None) -> AbstractContextManager[Workforce]:
    if scheduler is None:
        return processes(job, jobs)
    from logic_aic.batch.cluster import cluster

    return cluster(job, scheduler, _tell)


def _is_same_file(source: str, target: str) -> bool:
    return os.path.isfile(target) and os.path.samestat(
        os.stat(0 if source == "-" else source), os.stat(target)
    )


def _tell(text: str) -> None:
    print(printable(text), file=sys.stderr)
