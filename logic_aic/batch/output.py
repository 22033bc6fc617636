"""Writing whole lines, and taking up a file where an interrupted run left it."""

import json
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from logic_aic.batch.answers import Answer, answer_of
from logic_aic.batch.source import Line
from logic_aic.errors import InputError


class Output:
    def __init__(self, file: IO[bytes], path: str | None) -> None:
        self._file, self._path = file, path
        self._is_writing = self._is_interrupted = False

    def write(self, answers: list[Answer]) -> None:
        data = memoryview(b"".join(answer.line for answer in answers))
        self._is_writing = True
        try:
            while data:
                data = data[self._file.write(data) :]
            self._file.flush()
        except OSError as error:
            if self._path is None or isinstance(error, BrokenPipeError):
                raise
            raise _unwritable(self._path, error, "make room, then run again with --resume") from None
        finally:
            self._is_writing = False

    def check_interrupt(self) -> None:
        if self._is_interrupted:
            raise KeyboardInterrupt

    def interrupt(self, *_: object) -> None:
        """Ctrl-C waits for the end of a write. A second one does not, in case the reader has stalled."""
        must_wait = self._is_writing and not self._is_interrupted
        self._is_interrupted = True
        if not must_wait:
            raise KeyboardInterrupt


@contextmanager
def opened(path: str | None, *, append: bool) -> Iterator[Output]:
    """A file, or standard output for None."""
    try:
        file = sys.stdout.buffer if path is None else open(path, "ab" if append else "wb", buffering=0)  # noqa: SIM115
    except OSError as error:
        raise _unwritable(path or "", error) from None
    output = Output(file, path)
    is_ours = threading.current_thread() is threading.main_thread()
    usual = signal.signal(signal.SIGINT, output.interrupt) if is_ours else None
    try:
        yield output
    finally:
        if usual is not None:
            signal.signal(signal.SIGINT, usual)
        if path is not None:
            file.close()


def _unwritable(path: str, error: OSError, help: str = "") -> InputError:
    return InputError("io", f"cannot write {path}: {error.strerror}", help=help)


def earlier_answers(path: str, lines: Iterator[Line]) -> Iterator[Answer]:
    """The answers already in a file, whose lines are taken from `lines`. A torn last answer is cut off."""
    if not os.path.isfile(path):
        return
    try:
        with open(path, "r+b") as file:
            whole = 0
            for number, written in enumerate(file, 1):
                if not written.endswith(b"\n") and written.startswith((b"{", b"\x00")):
                    file.truncate(whole)
                    break
                yield _earlier(written, next(lines, None), f"line {number} of {path}")
                whole += len(written)
    except OSError as error:
        raise _unwritable(path, error) from None


def _earlier(written: bytes, line: Line | None, place: str) -> Answer:
    try:
        result = json.loads(written)
        answer = answer_of(result)
    except (ValueError, RecursionError):
        fault = "is not a result"
    else:
        if line is not None and line.identity().get("id") == result.get("id"):
            return answer
        fault = f"has another id than line {line.number} of the batch" if line else "is past the batch's end"
    raise InputError("cannot-resume", f"{place} {fault}", help="to start afresh, leave out --resume")
