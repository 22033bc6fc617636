"""A process that answers lines. It ends itself when a line runs out of time, even inside the SAT solver."""

import os
import pickle
import signal
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module

from logic_aic.batch.answers import answer_line

READY = b"!"


def serve() -> None:
    """Take a job and some lines from standard input, and give one answer for each, until the input ends."""
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a stray print must not pass for an answer
    if hasattr(signal, "SIGALRM"):
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGALRM])
    with suppress(EOFError, OSError, pickle.UnpicklingError, KeyboardInterrupt):  # the batch has ended
        results.write(READY)
        results.flush()
        while True:
            job, lines = pickle.load(sys.stdin.buffer)
            with suppress(ImportError):  # the first line is not charged for the import
                import_module(f"logic_aic.api.{job.command}")
            for line in lines:
                _end_after(job.seconds)
                answer = answer_line(job, line)
                _end_after(0)
                results.write(pickle.dumps(tuple(answer)))
                results.flush()
    os._exit(0)


def _end_after(seconds: float) -> None:
    """Arrange for the process to end, with no help from the interpreter. 0 calls it off."""
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_REAL, seconds)
        return
    import faulthandler

    faulthandler.cancel_dump_traceback_later()
    if seconds:
        faulthandler.dump_traceback_later(seconds, exit=True, file=_nowhere())


@cache
def _nowhere() -> int:
    return os.open(os.devnull, os.O_WRONLY)
