"""One batch, from its file to its results."""

import os
import sys
from contextlib import AbstractContextManager

from tqdm import tqdm

from logic_aic.batch.answers import Job
from logic_aic.batch.output import earlier_answers, opened
from logic_aic.batch.schedule import Workforce, answered, processes
from logic_aic.batch.source import read_lines
from logic_aic.batch.tally import Tally
from logic_aic.report.safe import printable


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
    tally = Tally()
    if resume and target is not None:
        tally.add(earlier_answers(target, lines))
        tally.earlier = tally.outcomes.total()
    # Results that scroll by on the terminal are progress enough.
    has_bar = sys.stderr.isatty() and os.environ.get("TERM") != "dumb" and (target or not sys.stdout.isatty())
    try:
        with (
            _workforce(job, jobs, scheduler) as force,
            opened(target, append=resume) as output,
            tqdm(unit=" lines", initial=tally.earlier, leave=False, disable=not has_bar) as bar,
        ):
            for last, answers in answered(lines, force):
                output.write(answers)
                tally.add(answers)
                output.check_interrupt()
                if last.progress:  # the number of lines is estimated from the share of the file
                    bar.total = round(tally.outcomes.total() / last.progress)
                bar.update(len(answers))
    except KeyboardInterrupt:
        advice = "" if target is None else "\nto go on, run the same command with --resume"
        _tell(f"interrupted after {tally.summary()}{advice}")
        raise
    _tell(tally.summary())
    return tally


def _workforce(job: Job, jobs: int, scheduler: str | None) -> AbstractContextManager[Workforce]:
    if scheduler is None:
        return processes(job, jobs)
    from logic_aic.batch.cluster import cluster

    return cluster(job, scheduler, _tell)


def _tell(text: str) -> None:
    print(printable(text), file=sys.stderr)
