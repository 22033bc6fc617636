"""Agreement with the corpora beside the project, whose labels are model-labelled.

python -m benchmarks.agreement faults worded --by kind --list --sample 100
"""

import argparse
import json
import random
from collections import defaultdict
from pathlib import Path

from logic_aic import Grid, InputError, check
from logic_aic.sudoku.variants import variant_named
from tests.support import SHARED

CORPORA = ["posted", "generated", "hodoku", "faults", "worded", "habits"]
CORPORA += ["solver-steps", "solver-slips", "solver-logs", "grids"]
GROUPS = ("kind", "tier", "group", "solver", "fault", "format")


def checked(case):
    grid = case["library"] if case.get("needs_givens") else case.get("grid")
    return check(case.get("post") or case["chain"], grid, strict=case.get("strict", False), fixes=False)


def disagreement(case, result):
    """Why the result does not agree with the case's label; None if it does."""
    is_sound = bool(result.steps) and all(step.verdict == "valid" for step in result.steps)
    # Of the habits, one whose only fault is prose left unread agrees with `valid`.
    is_habit = "post" in case and "kind" in case and "valid" in case["expect"]
    verdict = "valid" if is_habit and is_sound and result.verdict == "conditional" else result.verdict
    if verdict not in case["expect"]:
        return "WRONGLY VALID" if verdict == "valid" else verdict
    if verdict == "valid" and (lack := _lack(case, result)):
        return lack
    statuses = {claim.claim: claim.status for claim in result.claims}
    if verdict != "conditional" and statuses != case.get("status", statuses):
        return f"statuses {statuses}"
    return None


def _lack(case, result):
    """What a valid result should have had."""
    shown = {*result.proves, *(c.claim for c in result.claims if c.status in ("proved", "absent"))}
    if lacking := [claim for claim in case.get("claims", ()) if claim not in shown]:
        return f"does not prove {', '.join(lacking)}"
    if any(problem.severity == "warning" for problem in result.problems):
        return "warns" if case.get("quiet") else None
    return "WRONGLY VALID, with no warning" if case.get("blemish") else None


def misreading(case):
    """As `disagreement`, for a grid file or link. Where its `words` are null, it must be refused."""
    try:
        grid = Grid.read(case["grid"])
    except InputError as error:
        return case["words"] and f"refused: {error}"
    if grid.words() != case["words"]:
        return "WRONGLY read"
    rules = variant_named(case["rules"].replace("jigsaw", f"jigsaw:{case['regions']}"))
    return None if grid.variant.has_houses_of(rules) else "WRONGLY read, under other rules"


def miss_of(case):
    return disagreement(case, checked(case)) if "expect" in case else misreading(case)


def cases_of(name, sample=None, where=()):
    path = Path(name) if name.endswith(".jsonl") else SHARED / "corpus" / f"{name}.jsonl"
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    for field, _, text in (condition.partition("=") for condition in where):
        cases = [case for case in cases if text.lower() in str(case.get(field)).lower()]
    return random.Random(0).sample(cases, sample) if sample and sample < len(cases) else cases


def score(misses):
    """`misses` has each case's disagreement."""
    wrongly = sum("WRONGLY" in miss for miss in misses if miss)
    return f"{misses.count(None)} of {len(misses)} agree, {wrongly} wrongly valid"


def run(quick):
    for name in CORPORA if SHARED.is_dir() else ():
        yield name, score([miss_of(case) for case in cases_of(name, 10 if quick else None)])


def tell(case, miss, in_full):
    if "expect" not in case:
        print(f"  {case['id']}: {miss}")
        return
    result = checked(case)
    codes = dict.fromkeys(problem.code for problem in result.problems if problem.severity != "note")
    print(f"  {case['id']}: {miss} [{', '.join(codes)}]")
    if in_full:
        print(case.get("post") or case["chain"], f"-- {case.get('why') or case['expect']}", sep="\n")
        print(result.report())


def show(name, options):
    groups = defaultdict(list)
    for case in cases_of(name, options.sample, options.where):
        miss = miss_of(case)
        by = options.by or next((field for field in GROUPS if field in case), None)
        groups[str(case.get(by, "all"))].append(miss)
        if miss and (options.list or options.show):
            tell(case, miss, in_full=options.show)
    print(f"{name}: {score([miss for misses in groups.values() for miss in misses])}")
    for group, misses in sorted(groups.items()) if len(groups) > 1 else ():
        print(f"    {group}: {score(misses)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", default=CORPORA, help="names, or paths of .jsonl files")
    parser.add_argument("--by", metavar="FIELD", help="group by this field")
    parser.add_argument("--where", metavar="FIELD=TEXT", action="append", default=[], help="keep such cases")
    parser.add_argument("--sample", metavar="N", type=int, help="a seeded sample of each corpus")
    parser.add_argument("--list", action="store_true", help="list the cases that disagree")
    parser.add_argument("--show", action="store_true", help="and show their texts and reports")
    arguments = parser.parse_args()
    for corpus in arguments.corpora:
        show(corpus, arguments)
