"""Handing out lines in chunks and taking the answers back in order."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import NamedTuple

from logic_aic.batch.answers import Answer, Job
from logic_aic.batch.pool import Crew, Done
from logic_aic.batch.source import Line

# What may be held at once bounds the memory. One line always fits, whatever its size.
_LINES_READ_AHEAD = 1_000
_CHUNK_CHARACTERS = 1_000_000
_CHARACTERS_OUT = 64_000_000
_PATIENCE = 0.1  # seconds between looks for new input while the oldest chunk is still out


class Workforce(NamedTuple):
    submit: Callable[[list[Line]], "Future[Done]"]
    collect: Callable[["Future[Done]", list[Line]], Done]
    most_chunks: int  # out at once: enough to keep all busy behind one slow line
    chunk_seconds: float  # long enough to hide the cost of handing a chunk over
    chunk_lines: int


@contextmanager
def processes(job: Job, count: int) -> Iterator[Workforce]:
    crew = Crew()
    with ThreadPoolExecutor(count) as threads:
        try:
            yield Workforce(
                submit=lambda lines: threads.submit(crew.answer, job, lines),
                collect=lambda future, _: future.result(),
                most_chunks=12 * count,
                chunk_seconds=0.05,
                chunk_lines=64,
            )
        finally:
            crew.dismiss()


class _Inbox:
    """Lines read ahead by a thread, so that a program may write one line and wait for its answer."""

    def __init__(self, lines: Iterator[Line]) -> None:
        self._changed = threading.Condition()
        self._lines: deque[Line] = deque()
        self._characters = 0
        self._ended = False
        self.error: Exception | None = None
        threading.Thread(target=self._fill, args=(lines,), daemon=True).start()

    def _fill(self, lines: Iterator[Line]) -> None:
        try:
            for line in lines:
                with self._changed:
                    self._lines.append(line)
                    self._characters += len(line.text)
                    self._changed.notify()
                    self._changed.wait_for(self._has_room)
        except Exception as error:
            self.error = error
        with self._changed:
            self._ended = True
            self._changed.notify()

    def _has_room(self) -> bool:
        return len(self._lines) < _LINES_READ_AHEAD and self._characters < _CHUNK_CHARACTERS

    def take(self, most: int, *, block: bool) -> list[Line]:
        """The lines that are there. With `block`, none means that the input has ended."""
        with self._changed:
            while block and not (self._lines or self._ended):
                self._changed.wait(1)
            chunk = [self._lines.popleft() for _ in range(min(most, len(self._lines)))]
            self._characters -= _size(chunk)
            self._changed.notify()
        return chunk


def _size(chunk: list[Line]) -> int:
    return sum(len(line.text) for line in chunk)


def answered(lines: Iterator[Line], force: Workforce) -> Iterator[tuple[Line, list[Answer]]]:
    """The answers, chunk by chunk in the order of the lines, each chunk's with its last line."""
    inbox = _Inbox(lines)
    out: deque[tuple[Future[Done], list[Line]]] = deque()
    size, characters = 1, 0
    while True:
        while len(out) < force.most_chunks and characters < _CHARACTERS_OUT:
            if not (chunk := inbox.take(size, block=not out)):
                break
            out.append((force.submit(chunk), chunk))
            characters += _size(chunk)
        if not out:
            break
        future, chunk = out[0]
        if future.cancelled() or wait([future], _PATIENCE).done:
            out.popleft()
            done = force.collect(future, chunk)
            characters -= _size(chunk)
            fitting = force.chunk_seconds * len(chunk) / max(done.seconds, 1e-6)
            size = max(1, min(int(fitting), 2 * size, force.chunk_lines))
            yield chunk[-1], done.answers
    if inbox.error:
        raise inbox.error
