"""A batch as its user meets it: a process with pipes, signals and a terminal."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest

from logic_aic.cli import main
from tests.batch.clusters import local_cluster
from tests.read.grids.samples import PUZZLE, WORDS

AIC = [sys.executable, "-m", "logic_aic", "grid", "--batch"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, signals or a terminal")


def batch_of(tmp_path, requests):
    lines = (json.dumps({"id": number, **request}) + "\n" for number, request in enumerate(requests))
    (tmp_path / "in.jsonl").write_text("".join(lines))
    return str(tmp_path / "in.jsonl")


def test_options_are_the_defaults_of_each_line(tmp_path, capsys):
    (tmp_path / "grid.txt").write_text(" ".join(WORDS), "utf-16")
    source = batch_of(tmp_path, [{"other": 1}, {"to": "words"}, {"grid": "1"}])
    assert main(["grid", str(tmp_path / "grid.txt"), "--to", "line", "--batch", source]) == 0
    out, err = capsys.readouterr()
    assert [json.loads(line).get("text") for line in out.splitlines()] == [PUZZLE, " ".join(WORDS), None]
    assert err == "3 lines: 2 yes, 1 error\n  1 bad-grid\n"


@pytest.mark.parametrize(("grid", "level", "status"), [(PUZZLE, "conditional", 0), ("1", "invalid", 1)])
def test_fail_on(tmp_path, grid, level, status):
    assert main(["grid", "--batch", batch_of(tmp_path, [{"grid": grid}]), "--fail-on", level]) == status


@pytest.mark.parametrize("options", [["--resume"], ["-o", "/"], ["--scheduler", "nonsense://"]])
def test_options_that_cannot_work(tmp_path, capsys, options):
    assert main(["grid", "--batch", batch_of(tmp_path, [{}]), *options]) == 2
    assert capsys.readouterr().err.startswith("error[")


def test_a_program_may_wait_for_each_answer():
    with subprocess.Popen([*AIC, "-", "--to", "line"], stdin=subprocess.PIPE, **PIPES) as process:
        for number in range(3):
            print(json.dumps({"id": number, "grid": PUZZLE}), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["id"] == number
        process.stdin.close()
        assert process.wait() == 0


@on_linux
def test_ctrl_c_leaves_whole_lines_and_the_run_can_be_resumed(tmp_path):
    target = tmp_path / "out.jsonl"
    source = batch_of(tmp_path, [{"grid": PUZZLE}] * 300)
    lines = (tmp_path / "in.jsonl").read_text().splitlines(keepends=True)
    command = [*AIC, "-", "-o", str(target), "--jobs", "2"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True, **PIPES) as process:
        process.stdin.writelines(lines[:200])
        process.stdin.flush()
        while process.poll() is None and not (target.exists() and target.stat().st_size):
            time.sleep(0.005)
        os.killpg(process.pid, signal.SIGINT)
        said = process.stderr.read()
        assert process.wait() == 130
    assert said.startswith("interrupted after") and said.endswith("--resume\n")
    assert target.read_text().endswith("}\n")
    assert main(["grid", "--batch", source, "-o", str(target), "--resume"]) == 0
    assert [json.loads(line)["id"] for line in target.read_text().splitlines()] == list(range(300))


@on_linux
def test_a_closed_pipe_ends_the_run_quietly(tmp_path):
    with subprocess.Popen([*AIC, batch_of(tmp_path, [{"grid": PUZZLE}] * 2_000)], **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 141)


@on_linux
@pytest.mark.parametrize("options", [[], ["-o", "/dev/full"]])
def test_a_full_disk_is_an_error(tmp_path, options):
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [*AIC, batch_of(tmp_path, [{"grid": PUZZLE}]), *options], **{**PIPES, "stdout": full}
        )
    assert done.returncode == 2
    assert (
        done.stderr.startswith("error[io]")
        and "No space left" in done.stderr
        and "Traceback" not in done.stderr
    )


@on_linux
def test_a_terminal_gets_a_bar_that_is_then_cleared(tmp_path):
    screen, terminal = os.openpty()
    pytest.importorskip("termios").tcsetwinsize(terminal, (24, 80))
    command = [*AIC, batch_of(tmp_path, [{"grid": PUZZLE}] * 4)]
    subprocess.run(
        command,
        stdout=subprocess.DEVNULL,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm", "TQDM_MININTERVAL": "0"},
        check=True,
    )
    os.close(terminal)
    shown = b""
    while not shown.endswith(b"yes\r\n"):
        shown += os.read(screen, 4_096)
    os.close(screen)
    assert b" 25%|" in shown and b"1/4" in shown and shown.endswith(b" \r4 lines: 4 yes\r\n")


def test_a_scheduler_that_goes_away_ends_the_run_with_an_error():
    with local_cluster(workers=0) as cluster:
        command = [*AIC, "-", "--scheduler", cluster.scheduler_address]
        with subprocess.Popen(command, stdin=subprocess.PIPE, **PIPES) as process:
            assert "no workers yet" in process.stderr.readline()
            print("{}", file=process.stdin, flush=True)
            while not cluster.scheduler.tasks:
                time.sleep(0.02)
            cluster.close()
            _, said = process.communicate(timeout=60)
    assert process.returncode == 2
    assert said.startswith("error[cluster]") and "Traceback" not in said
