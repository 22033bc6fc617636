"""The same batch on a Dask cluster. Each of its threads supervises a worker process, as ours do."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from typing import Any

from logic_aic import __version__
from logic_aic.batch.answers import Job, refused
from logic_aic.batch.pool import Crew, Done
from logic_aic.batch.schedule import Workforce
from logic_aic.batch.source import Line
from logic_aic.errors import InputError

CONNECT_SECONDS = 10
_CREW = Crew()  # of the Dask worker that imports this module; its processes end with it


def _answer(job: Job, lines: list[Line]) -> Done:
    if job.version != __version__:
        raise InputError("cluster", f"a worker has logic-aic {__version__}, and this machine {job.version}")
    return _CREW.answer(job, lines)


@contextmanager
def cluster(job: Job, address: str, tell: Callable[[str], None]) -> Iterator[Workforce]:
    client = _connect(address)
    try:
        threads = sum(client.nthreads().values())
        if not threads:
            tell(f"note: {address} has no workers yet; waiting for one")
        remote = _Remote(client.get_executor(pure=False), job)
        yield Workforce(
            remote.submit, remote.collect, 4 * max(threads, 4), chunk_seconds=0.5, chunk_lines=500
        )
    finally:
        with suppress(Exception):  # the scheduler may be gone
            client.close(timeout=CONNECT_SECONDS)


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        help = "install it with: pip install 'logic-aic[dask]'"
        raise InputError("cluster", "--scheduler needs Dask", help=help) from None
    for name in list(logging.root.manager.loggerDict):
        if name.startswith(("distributed", "tornado")):  # they would log the tracebacks of what we report
            logging.getLogger(name).disabled = True
    library: Any = distributed
    try:
        return library.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        raise InputError("cluster", f"cannot reach a Dask scheduler at {address}: {error}") from None


class _Remote:
    """Dask itself runs a dead worker's chunks again elsewhere, and gives each result once."""

    def __init__(self, executor: Any, job: Job) -> None:
        self._executor, self._job = executor, job

    def submit(self, lines: list[Line]) -> "Future[Done]":
        try:
            future: Future[Done] = self._executor.submit(_answer, self._job, lines)
        except Exception as error:
            raise _failed(error) from None
        return future

    def collect(self, future: "Future[Done]", lines: list[Line]) -> Done:
        from distributed import KilledWorker

        try:
            return future.result()
        except KilledWorker:  # Dask has given the chunk up; one line may be to blame
            if len(lines) == 1:
                lost = InputError("worker-died", f"several workers died on line {lines[0].number}")
                return Done([refused(self._job, lines[0], lost)], 1)
            singles = [(self.submit([line]), [line]) for line in lines]
            return Done([self.collect(*single).answers[0] for single in singles], 1)
        except InputError:
            raise
        except (Exception, CancelledError) as error:
            raise _failed(error) from None


def _failed(error: BaseException) -> InputError:
    cause = (str(error).strip().splitlines() or ["the scheduler is gone"])[0][:200]
    help = "the scheduler and every worker need logic-aic; a run with --output can go on with --resume"
    return InputError("cluster", f"the cluster failed: {cause}", help=help)
