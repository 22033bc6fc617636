"""Checkers that we did not write: Lean, and the LRAT checker inside it."""

import shutil
import subprocess
from pathlib import Path

from tests.support import ROOT, missing


def run_lean(*arguments):
    program = shutil.which("lean") or Path.home() / ".cache" / "logic-aic" / "lean" / "bin" / "lean"
    if not Path(program).is_file():
        missing("Lean 4")
    command = [program, "-DwarningAsError=true", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=1800)


def lean_says(source, folder):
    (folder / "Proof.lean").write_text(source, encoding="utf-8")
    return run_lean(folder / "Proof.lean")


def lrat_verdicts(refutations, folder):
    """For each pair of a formula and its proof, whether the checker accepts it."""
    paths = []
    for index, pair in enumerate(refutations):
        for suffix, text in zip(("cnf", "lrat"), pair, strict=True):
            paths.append(folder / f"{index}.{suffix}")
            paths[-1].write_text(text, encoding="utf-8")
    done = run_lean("--run", ROOT / "proofs" / "CheckLrat.lean", *paths)
    verdicts = [line.rsplit(": ", 1)[-1] for line in done.stdout.splitlines()]
    assert len(verdicts) == len(refutations) and set(verdicts) <= {"accepted", "rejected"}, done
    return [verdict == "accepted" for verdict in verdicts]
