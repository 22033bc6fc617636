"""Each request is answered in a process that it has to itself, and that can be ended at any time.

Threads would not do: the SAT solver holds the interpreter's lock, and a thread cannot be stopped.
"""

import asyncio
from collections.abc import Awaitable
from concurrent.futures import ThreadPoolExecutor

from logic_aic.batch.answers import Answer, Job
from logic_aic.batch.pool import Crew
from logic_aic.batch.source import Line
from logic_aic.errors import InputError

MOST_AT_ONCE = 8
_GRACE = 1  # seconds for work that nobody waits for; a new process costs more than a short wait


class Workers:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._threads = ThreadPoolExecutor(MOST_AT_ONCE)
        self._places = asyncio.Semaphore(MOST_AT_ONCE)
        self._idle: list[Crew] = []  # of one process each, the last used on top
        self._busy: set[Crew] = set()
        self._is_closed = False

    async def answer(self, job: Job, line: Line, hung_up: Awaitable[object]) -> Answer:
        """The work is stopped soon after `hung_up` completes."""
        gone = asyncio.ensure_future(hung_up)
        try:
            await self._take_place()
            try:
                return await self._work(job._replace(seconds=self.seconds), line, gone)
            finally:
                self._places.release()
        finally:
            gone.cancel()

    async def _take_place(self) -> None:
        try:
            await asyncio.wait_for(self._places.acquire(), self.seconds)
        except TimeoutError:
            raise InputError("busy", f"the server is busy with {MOST_AT_ONCE} other requests") from None

    async def _work(self, job: Job, line: Line, gone: "asyncio.Future[object]") -> Answer:
        stopped = InputError("busy", "the request was stopped")
        if self._is_closed or gone.done():
            raise stopped
        crew = self._idle.pop() if self._idle else Crew()
        self._busy.add(crew)
        work = asyncio.get_running_loop().run_in_executor(self._threads, crew.answer, job, [line])
        try:
            await asyncio.wait((work, gone), return_when=asyncio.FIRST_COMPLETED)
            await asyncio.wait((work,), timeout=_GRACE)
        finally:
            self._busy.discard(crew)
            if not (is_done := work.done()):
                work.cancel()
                crew.dismiss()
            elif not self._is_closed:
                self._idle.append(crew)
        if not is_done:
            raise stopped
        return work.result().answers[0]

    def close(self) -> None:
        self._is_closed = True
        for crew in (*self._idle, *self._busy):
            crew.dismiss()
