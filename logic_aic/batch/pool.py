"""Worker processes under supervision. A standard pool loses all its work when one process dies."""

import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from logic_aic.batch.answers import Answer, Job, refused
from logic_aic.batch.source import Line
from logic_aic.batch.worker import READY
from logic_aic.errors import InputError

_START = "import sys; sys.path[:] = sys.argv[1:]; from logic_aic.batch.worker import serve; serve()"


class Done(NamedTuple):
    answers: list[Answer]
    seconds: float


class _Worker:
    def __init__(self) -> None:
        # In a session of its own it never sees Ctrl-C, which the SAT solver would turn into an error.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # the same, on Windows
        )
        self.is_ready = False

    def answer(self, job: Job, lines: Sequence[Line]) -> tuple[list[Answer], bool]:
        """The answers that come before the process dies, if it does, and whether it ran out of time."""
        requests, results = self.process.stdin, self.process.stdout
        assert requests is not None and results is not None
        answers: list[Answer] = []
        self.is_ready = self.is_ready or results.read(1) == READY
        last = time.monotonic()
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            pickle.dump((job, lines), requests)
            requests.flush()
            for _ in lines:
                answers.append(Answer(*pickle.load(results)))
                last = time.monotonic()
            return answers, False
        self.stop()
        if hasattr(signal, "SIGALRM"):
            return answers, self.process.returncode == -signal.SIGALRM
        return answers, 0 < job.seconds <= time.monotonic() - last

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        for pipe in (self.process.stdin, self.process.stdout):
            with suppress(OSError):
                if pipe is not None:
                    pipe.close()


class Crew:
    """Each thread that calls `answer` gets a process to itself, started when it is first needed."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._dismissed = False

    def answer(self, job: Job, lines: Sequence[Line]) -> Done:
        """A line whose worker dies is tried once more, since the cause may lie outside it."""
        answers: list[Answer] = []
        start, tried, false_starts = time.monotonic(), -1, 0
        while len(answers) < len(lines):
            worker = self._hire()
            found, is_late = worker.answer(job, lines[len(answers) :])
            answers += found
            self._release(worker)
            if not worker.is_ready:
                if (false_starts := false_starts + 1) == 3:
                    raise InputError("worker-died", "no worker process could be started")
            elif len(answers) < len(lines):
                if is_late or tried == len(answers):
                    answers.append(_lost(job, lines[len(answers)], is_late=is_late))
                else:
                    tried = len(answers)
        return Done(answers, time.monotonic() - start)

    def _hire(self) -> _Worker:
        with self._lock:
            if self._dismissed:
                raise InputError("worker-died", "the batch has been stopped")
            worker = self._idle.pop() if self._idle else _Worker()
            self._busy.add(worker)
            return worker

    def _release(self, worker: _Worker) -> None:
        with self._lock:
            self._busy.remove(worker)
            if self._dismissed:
                worker.stop()
            elif worker.process.returncode is None:
                self._idle.append(worker)

    def dismiss(self) -> None:
        with self._lock:
            self._dismissed = True
            for worker in self._busy:
                worker.process.kill()
            while self._idle:
                self._idle.pop().stop()


def _lost(job: Job, line: Line, *, is_late: bool) -> Answer:
    if is_late:
        message = f"line {line.number} took more than the limit of {job.seconds:g} seconds; see --timeout"
        return refused(job, line, InputError("timeout", message))
    return refused(job, line, InputError("worker-died", f"the process died twice on line {line.number}"))
