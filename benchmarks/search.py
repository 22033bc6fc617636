"""`find` and `solve` beside hodoku-py (the `bench` extra), and how far each level reaches."""

import random
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from typing import Any

from benchmarks.agreement import cases_of
from benchmarks.measuring import HAS_SHARED, Rows, timed
from logic_aic import certify, check, find, solve, verify
from logic_aic.logic.families import family_named, title_fits
from logic_aic.logic.techniques import technique_of
from logic_aic.search.links import LEVELS, Level
from logic_aic.sudoku.basics import after_singles
from logic_aic.sudoku.grid import Grid
from tests.support import shared_lines, shared_text

# hodoku-py's searches for each level. Those of the levels below are not run again, nor are
# its searches for all ALS chains and Death Blossoms, which can take many minutes. Both favour it.
_LOOPS = "CONTINUOUS_NICE_LOOP DISCONTINUOUS_NICE_LOOP AIC"
_GROUPED_LOOPS = " ".join(f"GROUPED_{name}" for name in _LOOPS.split())
_PEER_SEARCHES = {
    "plain": f"TURBOT_FISH X_CHAIN XY_CHAIN REMOTE_PAIR SKYSCRAPER TWO_STRING_KITE XY_WING W_WING {_LOOPS}",
    "grouped": f"{_GROUPED_LOOPS} EMPTY_RECTANGLE",
    "als": f"{_GROUPED_LOOPS} XYZ_WING ALS_XZ ALS_XY_WING",
}
_HIDDEN = ("HIDDEN_SINGLE", "HIDDEN_PAIR", "HIDDEN_TRIPLE", "HIDDEN_QUAD")
_PEER_BASICS = ("FULL_HOUSE", "NAKED_", "LOCKED_", *_HIDDEN)
_RECORDED: dict[Level, str] = {"plain": "aic", "grouped": "grouped", "als": "als"}
_GENERIC = ("AIC", "Continuous Loop", "Discontinuous Loop", None)


def run(quick: bool) -> Rows:
    if not HAS_SHARED:
        yield "search", "not measured: the shared data is missing"
        return
    states, puzzles = shared_lines("data/states.jsonl"), shared_text("data/puzzles.txt").splitlines()
    yield from _reach(_sample(states, 5) if quick else states)
    yield from _names(quick)
    yield from _solved(_sample(puzzles, 5) if quick else puzzles)
    for count in (3,) if quick else (20, len(puzzles)):
        yield from _fewest(puzzles[:count])
    yield from _one_step(quick)
    yield from _hard(_sample(shared_text("data/top1465.txt").split(), 2 if quick else 100))
    if find_spec("hodoku") is None:
        yield "speed beside hodoku-py", "not measured: install the bench extra"
        return
    for level, count in zip(LEVELS, (20, 20, 6), strict=True):
        yield from _find_speed([state["grid"] for state in _sample(states, 1 if quick else count)], level)
    yield from _solve_speed(_sample(puzzles, 2 if quick else 30))


def _sample(items: Sequence[Any], count: int) -> list[Any]:
    return random.Random(1465).sample(items, count)


def _removals(grid: str, level: Level) -> set[str]:
    return {claim for chain in find(grid, level=level, all=True).chains for claim in chain.proves}


def _checked_removals(grid: str, level: Level) -> set[str]:
    for chain in find(grid, level=level, all=True).chains:
        assert check(chain.text, grid).verdict == "valid", f"not valid: {chain.text}"
    return _removals(grid, level)


def _reach(states: list[dict[str, Any]]) -> Rows:
    for level, key in _RECORDED.items():
        theirs = both = ours = 0
        for state in states:
            removed = _checked_removals(state["grid"], level)
            theirs += len(state[key])
            both += len(removed & {*state[key]})
            ours += len(removed)
        yield (
            f"find --all --level {level}, {len(states)} positions",
            f"{both:,} of HoDoKu's {theirs:,} eliminations and {ours - both:,} more; every chain valid",
        )


def _names(quick: bool) -> Rows:
    named = [case for case in cases_of("hodoku") if family_named(case["technique"]) not in _GENERIC]
    same = untitled = chains = fitting = 0
    for case in (chosen := _sample(named, 20) if quick else named):
        step, theirs = check(case["chain"], case["grid"]).steps[0], family_named(case["technique"])
        same += family_named(step.technique or "") == theirs
        if step.written and step.grid and (name := technique_of(replace(step.written, title=""), step.grid)):
            chains += 1
            untitled += family_named(name) == theirs
            fitting += title_fits(case["technique"], name)
    yield (
        f"names of {len(chosen)} patterns that HoDoKu names",
        f"{same} get its name. Of the {chains} that it writes as chains, with the title taken off, "
        f"{untitled} get its name and {fitting} that or a special case of it",
    )


def _solved(puzzles: list[str]) -> Rows:
    for level in ("plain", "grouped", "als", "any"):
        [(seconds, results)] = timed(puzzles, partial(solve, level=level))
        solved = sum(result.solved for result in results)
        figure = f"{solved} solved, {seconds * 1000:.0f} ms each"
        yield f"solve --level {level}, {len(puzzles)} puzzles", figure


def _is_verified(post: str) -> bool:
    certificate = certify(post).certificate
    return certificate is not None and bool(verify(certificate))


def _fewest(puzzles: list[str]) -> Rows:
    plain, fewest, ratios, seconds = [], [], [], []
    for puzzle in puzzles:
        [(base, [simplest])] = timed([puzzle], partial(solve, level="als"))
        if not simplest.solved:
            continue
        [(spent, [result])] = timed([puzzle], partial(solve, level="als", fewest=True))
        checked = check(result.post)
        assert result.solved and checked.verdict == "valid" and not checked.problems, f"not valid: {puzzle}"
        assert _is_verified(result.post), f"not certified: {puzzle}"
        plain.append(simplest.count)
        fewest.append(result)
        ratios.append(spent / base)
        seconds.append(spent)
    counts = sorted(Counter(result.count for result in fewest).items())
    yield (
        f"solve --fewest --level als, the {len(fewest)} of {len(puzzles)} puzzles that als solves",
        f"{sum(result.count for result in fewest):,} steps against {sum(plain):,} simplest first; "
        f"{sum(result.least for result in fewest)} proved least; every post valid and certified; "
        f"median {statistics.median(ratios):.1f} times the cost of plain solve, "
        f"at most {max(ratios):.0f} times and {max(seconds):.1f} s; "
        f"puzzles by steps: {', '.join(f'{steps}: {n}' for steps, n in counts)}",
    )


def _truths(step: Any) -> int:
    """As the checker counts them, with one for a deadly pattern."""
    return len({truth for link in step.links for truth in link.truths}) + len(step.assumes)


def _one_step(quick: bool) -> Rows:
    """Every valid step of the corpus after which singles finish, whether or not its writer says so."""
    cases = cases_of("posted", 10 if quick else None)
    posts = (check(case["chain"], case["grid"], fixes=False) for case in cases)
    steps = [post.steps[0] for post in posts if post.verdict == "valid" and len(post.steps) == 1]
    steps = [step for step in steps if _finishes(step.grid_after) and not _finishes(step.grid)]
    for flag, uniqueness in (("", False), (" --uniqueness", True)):
        matched = smaller = 0
        for step in steps:
            assert step.grid
            for chain in find(step.grid, finish="stte", best=1, uniqueness=uniqueness).chains:
                ours = check(chain.text, step.grid).steps[0]
                assert ours.verdict == "valid" and ours.finish and ours.finish.holds, f"not stte: {chain}"
                size = max(_truths(ours), chain.size or 0)
                matched, smaller = matched + (size <= _truths(step)), smaller + (size < _truths(step))
        yield (
            f"find --finish stte{flag} beside {len(steps)} posted one-step solutions",
            f"{matched} matched with no more truths, {smaller} of them with fewer",
        )


def _finishes(grid: Grid | None) -> bool:
    return grid is not None and after_singles(grid).is_finished()


def _hard(puzzles: list[str]) -> Rows:
    [(seconds, results)] = timed(puzzles, solve)
    verified = sum(result.solved and _is_verified(result.post) for result in results)
    yield (
        f"solve --level any, {len(puzzles)} of top1465",
        f"{verified} solved, certified and verified; {seconds * 1000:.0f} ms each to solve; "
        f"longest post {max(len(result.post) for result in results):,} characters",
    )


def _peer_grid(words: str) -> Any:
    from hodoku.core.grid import Grid as PeerGrid

    grid = PeerGrid()
    grid.set_sudoku("".join(word if len(word) == 1 else "." for word in words.split()))
    for cell, word in enumerate(words.split()):
        for digit in range(1, 10) if len(word) > 1 else ():
            if str(digit) not in word:
                grid.del_candidate(cell, digit)
    return grid


def _find_speed(grids: list[str], level: Level) -> Rows:
    from hodoku import SolutionType
    from hodoku.config import StepSearchConfig
    from hodoku.solver.step_finder import SudokuStepFinder
    from hodoku.solver.tabling import TablingSolver

    with_sets = level == "als"
    config = StepSearchConfig(tabling_allow_als_in_chains=with_sets, als_allow_overlap=with_sets)

    def find_all(words: str) -> set[str]:
        finder = SudokuStepFinder(_peer_grid(words), config)
        steps = [
            step for name in _PEER_SEARCHES[level].split() for step in finder.find_all(SolutionType[name])
        ]
        return {str(removal) for step in steps for removal in step.candidates_to_delete}

    def search_once(words: str) -> Any:
        return TablingSolver(_peer_grid(words), config).find_all_nice_loops(
            level != "plain", with_sets, False
        )

    for grid in grids:
        _checked_removals(grid, level)
    (peer, expected), (ours, found), (once, _) = timed(
        grids, find_all, partial(_removals, level=level), search_once
    )
    missed = sum(len(theirs - mine) for theirs, mine in zip(expected, found, strict=True))
    assert missed <= with_sets * sum(map(len, expected)) / 20, f"{missed} eliminations missed at {level}"
    yield (
        f"find --all --level {level} beside hodoku-py, {len(grids)} positions",
        f"{peer / ours:.0f} times as fast ({ours * 1000:.1f} ms against {peer * 1000:,.0f} ms); "
        f"{once / ours:.0f} times its single search",
    )


def _solve_speed(puzzles: list[str]) -> Rows:
    from hodoku import Solver
    from hodoku.config import SolverConfig
    from hodoku.core.scoring import DEFAULT_STEPS

    chains = [*" ".join(_PEER_SEARCHES.values()).split(), "ALS_XY_CHAIN", "DEATH_BLOSSOM"]
    kinds = [step.solution_type for step in DEFAULT_STEPS]
    overrides = {
        kind: {"enabled": kind.name in chains or kind.name.startswith(_PEER_BASICS)} for kind in kinds
    }
    solver = Solver(SolverConfig(step_overrides=overrides))
    for puzzle in puzzles:
        assert check(solve(puzzle, level="als").post).verdict == "valid", f"not valid: {puzzle}"
    (peer, theirs), (ours, results) = timed(puzzles, solver.solve, partial(solve, level="als"))
    yield (
        f"solve --level als beside hodoku-py, {len(puzzles)} puzzles",
        f"{peer / ours:.0f} times as fast ({ours * 1000:.0f} ms against {peer * 1000:,.0f} ms); "
        f"{sum(one.solved for one in results)} solved against {sum(one.solved for one in theirs)}",
    )
