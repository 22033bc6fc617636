"""Fuzz one reader, or the kernel:  python -m benchmarks.fuzz TARGET [--seconds N] [--seed N]

Right inputs are damaged at random. A fault is an exception other than a refusal, an input that takes
over three seconds, or a proved claim that a solution contradicts (with the whole-grid veto off).
The process may use 1 GB of memory.
"""

import argparse
import json
import random
import re
import resource
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress

import logic_aic
from logic_aic import InputError, kernel
from logic_aic.checking.options import Options
from logic_aic.checking.post import check_post
from logic_aic.read.grids import read_grid
from logic_aic.report.as_json import post_json
from logic_aic.report.terminal import report
from tests.puzzles import PUZZLES, brute_force, holds_in, stuck
from tests.read.grids import links
from tests.read.test_details import BLEMISHES, DETAILS, GRIDS, filled
from tests.read.test_notations import CASES
from tests.support import ROOT, SHARED

NOTATIONS = ("eureka", "nice-loop", "sudokuwiki", "bracket", "nrc", "forcing", "json", "pattern")
GRID_READERS = (*links.POSITIONS, "runs")
TARGETS = (*NOTATIONS, "chains", *GRID_READERS, "post", "grid", "kernel")
MEMORY_CAP = 1 << 30
PIECES = [
    *'()[]{}=-+|&,.*:;/\\<>#~!?"\n\t 0159rcbpAJn≠–━┉é\x00\x1b\ufeff\ud800²٣\u0130\u212a',
    *[
        "=>",
        "->",
        "<>",
        "||",
        "==",
        "UR",
        "BUG+1",
        "ALS:",
        "loop",
        "stte",
        "r1c1",
        "b5p19",
        " or ",
        "null",
        "1e999",
        "[]",
        "{}",
        "true",
        "-1",
        "%",
    ],
]
Seed = tuple[str | None, str]  # a grid, and the text to damage


def damaged(text: str, donor: str, rng: random.Random) -> str:
    for _ in range(rng.choice((1, 1, 1, 2, 3, 6))):
        start = rng.randrange(len(text) + 1)
        end = min(len(text), start + rng.choice((0, 1, 1, 2, 5, 20)))
        at = rng.randrange(len(donor))
        if rng.random() < 0.3 and (digit := re.compile("[1-9]").search(text, start)):
            start, end, new = digit.start(), digit.end(), rng.choice("123456789")
        else:
            stretch = text[start:end]
            new = rng.choice(
                ("", rng.choice(PIECES), donor[at : at + rng.randint(1, 30)], stretch * 2, stretch * 40)
            )
        text = text[:start] + new + text[end:]
    return text


def own_chains() -> list[tuple[str, str]]:
    grids = [stuck(puzzle) for puzzle in PUZZLES[:8]]
    return [(grid, chain.text) for grid in grids for chain in logic_aic.find(grid, best=8).chains]


def shared_chains(notation: str) -> list[Seed]:
    paths = [path for name in ("posted", "hodoku") if (path := SHARED / "corpus" / f"{name}.jsonl").exists()]
    cases = [json.loads(line) for path in paths for line in path.read_text("utf-8").splitlines()[::2]]
    steps = [(case, logic_aic.check(case["chain"], case["grid"], fixes=False)) for case in cases]
    return [
        (result.grid.words(), case["chain"])
        for case, result in steps
        if result.grid and any(step.written and step.written.notation == notation for step in result.steps)
    ]


def mixed_chains() -> list[Seed]:
    """Every chain notation but Eureka: its spellings, its stated details, and what solvers print in it."""
    cases = (*DETAILS.values(), *BLEMISHES.values())
    own = [(logic_aic.convert_grid(GRIDS[grid], "words"), filled(text)) for grid, text, *_ in cases]
    own += [(own[0][0], text) for texts in CASES.values() for text in texts]
    path = SHARED / "corpus" / "solver-steps.jsonl"
    shared = map(json.loads, path.read_text("utf-8").splitlines() if path.exists() else ())
    names = ("Kraken", "Whip", "Braid", "Forc", "Dynamic", "Blossom Loop", "Complex", "Bidirectional")
    chosen = (case for case in shared if any(name in case["chain"][:40] for name in names))
    return [*own, *((case["grid"], case["chain"]) for case in chosen if len(case["chain"]) < 3000)]


def seeds(target: str) -> list[Seed]:
    if target == "chains":
        return mixed_chains()
    if target in GRID_READERS:
        samples = [*links.POSITIONS.get(target, ())[1:], *links.OTHERS.get(target, ())]
        return [(target, sample) for sample in samples]
    posts = [
        json.loads(line)["post"]
        for line in (ROOT / "tests/data/fresh_posts.jsonl").read_text("utf-8").splitlines()
    ]
    if target == "post":
        return [(None, post) for post in posts]
    if target == "grid":
        formats = ("pm", "line", "words", "729", "s9b", "hodoku")
        return [
            (None, text)
            for text in posts + [logic_aic.convert_grid(p, to) for p in PUZZLES for to in formats]
        ]
    if target == "kernel":
        return [(None, proof.text) for post in posts if (proof := logic_aic.certify(post))]
    found = shared_chains(target)
    for grid, chain in own_chains() if target != "pattern" else ():
        with suppress(InputError):
            found.append((grid, logic_aic.convert(chain, target, grid=grid)))
    return found or [
        (stuck(puzzle), logic_aic.solve(puzzle).post.partition("\n")[2]) for puzzle in PUZZLES[:4]
    ]


def assert_true(claims: tuple[str, ...], words: str) -> None:
    assert all(holds_in(claim, solution) for claim in claims for solution in brute_force(words)), "unsound"


def try_text(grid: str | None, text: str) -> None:
    result = check_post(text, grid, Options(veto=False, fixes=len(text) % 16 == 0))
    json.dumps(post_json(result))
    assert "\x1b" not in report(result, explain=True)
    if grid and result.verdict == "valid" and all(step.origin == result.grid for step in result.steps):
        assert_true(result.proves, grid)


def try_grid(_: str | None, text: str) -> None:
    with suppress(InputError):
        assert len(logic_aic.convert_grid(text, "words").split()) == 81


def try_link(reader: str | None, text: str) -> None:
    """What a site packs is damaged, and in half of the cases the packed text as well."""
    text = links.POSITIONS.get(reader, (str,))[0](text)
    if (rng := random.Random(text.encode("utf-8", "replace"))).random() < 0.5:
        text = damaged(text, text + " ", rng)
    try:
        posted = read_grid(text)
    except InputError as error:
        error.message.encode()
        assert 0 <= error.span.start <= error.span.end <= len(text)
    else:
        assert all(posted.grid.digits(cell) for cell in range(81))
        assert 0 <= posted.span.start < posted.span.end <= len(text)


def try_certificate(_: str | None, text: str) -> None:
    with suppress(kernel.Refused):
        certificate = kernel.parse(text)
        theorem = kernel.verify(certificate)
        solutions = [certificate["solution"]]
        if theorem.variant == "classic" and " " in theorem.grid and not theorem.assumes:
            solutions = brute_force(theorem.grid)
        assert all(holds_in(claim, solution) for claim in theorem.proves for solution in solutions), "unsound"


def fuzz(
    target: str, keep_going: Callable[[int], bool], seed: int = 0, timed: bool = True
) -> tuple[int, dict[str, str]]:
    """How many inputs were tried, and one input for each kind of fault."""
    attempts = {"grid": try_grid, "kernel": try_certificate, **dict.fromkeys(GRID_READERS, try_link)}
    attempt = attempts.get(target, try_text)
    rng, pool, faults, tried = random.Random(seed), seeds(target), {}, 0
    while keep_going(tried):
        grid, text = rng.choice(pool)
        text, started, tried = damaged(text, rng.choice(pool)[1], rng), time.process_time(), tried + 1
        try:
            attempt(grid, text)
            assert not timed or time.process_time() - started < 3, "slow"
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            faults.setdefault(
                f"{type(error).__name__} at {frame.filename}:{frame.lineno}", json.dumps([grid, text])
            )
    return tried, faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=float, default=600, help="of CPU time")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    begun: list[float] = []

    def keep_going(tried: int) -> bool:
        begun.extend([] if tried else [time.process_time()])  # making the seeds does not count
        return time.process_time() - begun[0] < args.seconds

    tried, faults = fuzz(args.target, keep_going, args.seed)
    for fault, case in faults.items():
        print(fault, case, sep="\n    ")
    seconds = time.process_time() - begun[0]
    print(f"{args.target}: {tried:,} inputs in {seconds:.0f} s of CPU, {len(faults)} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
