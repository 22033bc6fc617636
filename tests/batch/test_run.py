import json
import os
import subprocess
import sys
import threading
import time

import pytest

from logic_aic.batch.answers import Job, answer_of
from logic_aic.batch.run import run_batch
from logic_aic.errors import InputError
from tests.batch import faults
from tests.batch.clusters import local_cluster

JOB = Job("grid", {}, 30, faults.answer)


class Batch:
    def __init__(self, folder):
        self.source, self.target = folder / "in.jsonl", folder / "out.jsonl"

    def run(self, requests, job=JOB, **options):
        self.source.write_text(
            "".join(json.dumps({"id": n, **line}) + "\n" for n, line in enumerate(requests))
        )
        self.tally = run_batch(job, str(self.source), str(self.target), **options)
        results = [json.loads(line) for line in self.target.read_text().splitlines()]
        assert [result["id"] for result in results] == list(range(len(requests)))
        return results


@pytest.fixture
def batch(tmp_path):
    return Batch(tmp_path)


def errors(results):
    return {result["id"]: result["error"]["code"] for result in results if "error" in result}


def test_lines_come_back_in_order_from_several_processes(batch):
    results = batch.run([{"do": "nap", "seconds": 0.5}] + [{}] * 3_000, jobs=2)
    pids = {result["pid"] for result in results}
    assert len(pids) == 2
    for pid in pids:
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_fault_costs_its_line_only(batch, tmp_path, capfd, jobs):
    requests = [{}] * 200
    for number, fault in {50: "crash", 51: "spin", 90: "raise", 120: "print", 150: "crash once"}.items():
        requests[number] = {"do": fault, "flag": str(tmp_path / "flag")}
    results = batch.run(requests, JOB._replace(seconds=1), jobs=jobs)
    assert errors(results) == {50: "worker-died", 51: "timeout", 90: "internal"}
    assert (
        "200 lines: 197 yes, 3 error\n  1 internal\n  1 timeout\n  1 worker-died\n" in capfd.readouterr().err
    )


def test_an_empty_batch(batch):
    assert batch.run([]) == []


@pytest.mark.parametrize("cut", [0, 1, 10])
def test_resuming_keeps_whole_answers_and_mends_a_torn_one(batch, cut):
    requests = [{"do": "raise"}] + [{}] * 9
    first = batch.run(requests)
    kept = b"".join(batch.target.read_bytes().splitlines(keepends=True)[:6])
    batch.target.write_bytes(kept[: len(kept) - cut])
    second = batch.run(requests, resume=True)
    whole = 5 if cut else 6
    assert [a == b for a, b in zip(first, second, strict=True)] == [True] * whole + [False] * (10 - whole)
    assert (batch.tally.earlier, batch.tally.outcomes) == (whole, {"yes": 9, "error": 1})


@pytest.mark.parametrize("held", ['{"id": 5}\n{"id"', "my notes", "[1]\n", '{"id": 0}\n{"id": 1}\n'])
def test_another_file_is_not_resumed_or_harmed(batch, held):
    batch.target.write_text(held)
    with pytest.raises(InputError) as caught:
        batch.run([{}], resume=True)
    assert (caught.value.code, batch.target.read_text()) == ("cannot-resume", held)


@pytest.mark.parametrize(
    ("result", "outcome"),
    [
        ({"verdict": "conditional"}, "conditional"),
        ({"verified": False}, "no"),
        ({"solved": True}, "yes"),
        ({"chains": []}, "no"),
        ({"chains": [], "hint": "Look"}, "yes"),
        ({"chains": [], "links": {"weak": []}}, "yes"),
        ({"error": {"code": "claim-false"}, "counterexample": "1"}, "no"),
        ({"error": {"code": "syntax"}}, "error"),
        ({"text": ""}, "yes"),
    ],
)
def test_outcomes(result, outcome):
    assert answer_of(result).outcome == outcome


@pytest.fixture(scope="module")
def cluster():
    with local_cluster(workers=2) as started:
        yield started


def test_a_cluster_loses_and_doubles_nothing_when_a_worker_is_killed(batch, cluster):
    killed = []

    def kill_a_worker():
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline and not killed:
            lines = batch.target.read_text().splitlines() if batch.target.exists() else []
            if len(lines) > 100:
                killed.append((json.loads(lines[99])["parent"], len(lines)))
                os.kill(killed[0][0], 9)
            time.sleep(0.02)

    killer = threading.Thread(target=kill_a_worker, daemon=True)
    killer.start()
    requests = [{"do": "nap", "seconds": 0.005}] * 1_200 + [{"do": "crash"}, {}]
    results = batch.run(requests, scheduler=cluster.scheduler_address)
    ((victim, written),) = killed
    assert written < 1_000 and victim != os.getpid() and results[-1]["parent"] != victim
    assert errors(results) == {1_200: "worker-died"}


def test_a_cluster_with_another_version_is_refused(batch, cluster):
    with pytest.raises(InputError, match="a worker has logic-aic"):
        batch.run([{}], JOB._replace(version="0"), scheduler=cluster.scheduler_address)


def test_without_alarms_as_on_windows_a_late_worker_ends_in_silence():
    late = "import signal; del signal.setitimer; from logic_aic.batch.worker import _end_after as end\n"
    command = [sys.executable, "-c", late + "end(0.05); sum(range(10**15))"]
    done = subprocess.run(command, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (1, b"")
