import asyncio
import json
import os

import pytest

from logic_aic.batch.answers import Job
from logic_aic.batch.source import Line
from logic_aic.errors import InputError
from logic_aic.web.workers import Workers
from tests.web import tasks


async def asked(workers, hung_up=None, **fields):
    job, line = Job("test", {}, answer=tasks.answer), Line(1, json.dumps(fields))
    return json.loads((await workers.answer(job, line, (hung_up or asyncio.Event()).wait())).line)


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.02)


def is_gone(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


def run(scenario, seconds=60):
    workers = Workers(seconds)
    try:
        asyncio.run(scenario(workers))
    finally:
        workers.close()


def test_a_process_serves_one_request_after_another():
    async def scenario(workers):
        first, second = await asyncio.gather(asked(workers), asked(workers))
        assert len({first["pid"], second["pid"], os.getpid()}) == 3
        assert await asked(workers) in (first, second)

    run(scenario)


@pytest.mark.skipif(os.name != "posix", reason="asks after a process by a signal")
def test_slow_work_stalls_no_other_and_ends_when_its_client_leaves(tmp_path):
    async def scenario(workers):
        hung_up, mark = asyncio.Event(), tmp_path / "pid"
        slow = asyncio.create_task(asked(workers, hung_up, spin=str(mark)))
        await until(mark.exists)
        pid = int(mark.read_text())
        assert (await asked(workers))["pid"] != pid
        assert not slow.done() and not is_gone(pid)
        hung_up.set()
        with pytest.raises(InputError):
            await slow
        await until(lambda: is_gone(pid))
        assert "pid" in await asked(workers)

    run(scenario)


def test_work_is_ended_at_the_limit(tmp_path):
    async def scenario(workers):
        assert (await asked(workers, spin=str(tmp_path / "pid")))["error"]["code"] == "timeout"
        assert "pid" in await asked(workers)

    run(scenario, seconds=0.5)
