"""Fuzz one reader, or the kernel:  python -m benchmarks.fuzz TARGET [--seconds N] [--seed N]

Right inputs are damaged at random. A fault is an exception other than a refusal, an input that takes
over three seconds, or a proved claim that a solution contradicts (with the whole-grid veto off).
The process may use 1 GB of memory.
"""

import argparse
import json
import random
import resource
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import logic_aic
from benchmarks.agreement import cases_of
from benchmarks.measuring import HAS_SHARED
from logic_aic import InputError, kernel
from logic_aic.checking.options import Options
from logic_aic.checking.post import check_post
from logic_aic.read.grids import read_grid
from logic_aic.report.as_json import post_json
from logic_aic.report.terminal import report
from logic_aic.write.grids import GRID_FORMATS
from tests.puzzles import PUZZLES, brute_force, holds_in, stuck
from tests.read.grids import links
from tests.read.test_details import BLEMISHES, DETAILS, GRIDS, filled
from tests.read.test_notations import CASES
from tests.support import ROOT

NOTATIONS = ("eureka", "nice-loop", "sudokuwiki", "bracket", "nrc", "forcing", "json", "pattern")
MEMORY_CAP = 1 << 30
CHARACTERS = '()[]{}=-+|&,.*:;/\\<>#~!?%"\n\t 0159rcbpAJn≠–━┉é\x00\x1b\ufeff\ud800²٣\u0130\u212a'
WORDS = "=> -> <> || == UR BUG+1 ALS: loop stte r1c1 b5p19 null 1e999 [] {} true -1"
PIECES = [*CHARACTERS, *WORDS.split(), " or "]
Seed = tuple[str | None, str]  # a grid, and the text to damage


def damaged(text: str, donor: str, rng: random.Random) -> str:
    for _ in range(rng.choice((1, 1, 1, 2, 3, 6))):
        start = rng.randrange(len(text) + 1)
        end = min(len(text), start + rng.choice((0, 1, 1, 2, 5, 20)))
        at = rng.randrange(len(donor))
        digit = next((place for place in range(start, len(text)) if text[place] in "123456789"), None)
        if rng.random() < 0.3 and digit is not None:
            start, end, new = digit, digit + 1, rng.choice("123456789")
        else:
            stretch, borrowed = text[start:end], donor[at : at + rng.randint(1, 30)]
            new = rng.choice(("", rng.choice(PIECES), borrowed, stretch * 2, stretch * 40))
        text = text[:start] + new + text[end:]
    return text


def chains_in(notation: str) -> list[Seed]:
    """Those of the corpora, and ours converted. Our patterns are those of whole solutions."""
    found = []
    for case in [*cases_of("posted"), *cases_of("hodoku")][::2] if HAS_SHARED else ():
        result = logic_aic.check(case["chain"], case["grid"], fixes=False)
        if result.grid and any(step.written and step.written.notation == notation for step in result.steps):
            found.append((result.grid.words(), case["chain"]))
    if notation == "pattern":
        steps = (step for puzzle in PUZZLES[:4] for step in logic_aic.solve(puzzle).steps if step.is_pattern)
        return found + [(step._grid.words(), step.text) for step in steps]
    for grid in map(stuck, PUZZLES[:8]):
        for chain in logic_aic.find(grid, best=8).chains:
            with suppress(InputError):
                found.append((grid, logic_aic.convert(chain.text, notation, grid=grid)))
    return found


def mixed_chains() -> list[Seed]:
    """Every chain notation but Eureka: its spellings, its stated details, and what solvers print in it."""
    cases = (*DETAILS.values(), *BLEMISHES.values())
    own = [(logic_aic.convert_grid(GRIDS[grid], "words"), filled(text)) for grid, text, *_ in cases]
    own += [(own[0][0], text) for texts in CASES.values() for text in texts]
    shared = cases_of("solver-steps") if HAS_SHARED else ()
    names = ("Kraken", "Whip", "Braid", "Forc", "Dynamic", "Blossom Loop", "Complex", "Bidirectional")
    chosen = (case for case in shared if any(name in case["chain"][:40] for name in names))
    return [*own, *((case["grid"], case["chain"]) for case in chosen if len(case["chain"]) < 3000)]


def posts() -> list[Seed]:
    return [(None, case["post"]) for case in cases_of(str(ROOT / "tests/data/fresh_posts.jsonl"))]


def grids() -> list[Seed]:
    return posts() + [(None, logic_aic.convert_grid(puzzle, to)) for puzzle in PUZZLES for to in GRID_FORMATS]


def samples_of(reader: str) -> list[Seed]:
    return [(reader, text) for text in (*links.POSITIONS.get(reader, ())[1:], *links.OTHERS.get(reader, ()))]


def certificates() -> list[Seed]:
    return [(None, proof.text) for _, post in posts() if (proof := logic_aic.certify(post))]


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


# By name: what makes the right inputs, and what is done with a damaged one.
TARGETS = {
    **{name: (partial(chains_in, name), try_text) for name in NOTATIONS},
    **{f"grid-{name}": (partial(samples_of, name), try_link) for name in (*links.POSITIONS, "runs")},
    "chains": (mixed_chains, try_text),
    "post": (posts, try_text),
    "grid": (grids, try_grid),
    "kernel": (certificates, try_certificate),
}


def fuzz(target: str, seed: int = 0) -> Iterator[tuple[str | None, str, float]]:
    """Without end, for each input: the kind of its fault, if any; the input; and its CPU seconds."""
    seeds, attempt = TARGETS[target]
    rng, pool = random.Random(seed), seeds()
    while True:
        grid, text = rng.choice(pool)
        text, started, fault = damaged(text, rng.choice(pool)[1], rng), time.process_time(), None
        try:
            attempt(grid, text)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            fault = f"{type(error).__name__} at {frame.filename}:{frame.lineno}"
        yield fault, json.dumps([grid, text]), time.process_time() - started


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=float, default=600, help="of CPU time")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    tried, spent, faults = 0, 0.0, set()
    for fault, case, seconds in fuzz(args.target, args.seed):
        if (fault or seconds > 3) and fault not in faults:
            faults.add(fault)
            print(fault or "slow", case, sep="\n    ", flush=True)
        tried, spent = tried + 1, spent + seconds
        if spent > args.seconds:
            break
    print(f"{args.target}: {tried:,} inputs in {spent:.0f} s of CPU, {len(faults)} kinds of fault")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
