"""Agreement with the corpora beside the project, whose labels are model-labelled."""

import json
from collections import Counter

from logic_aic import check
from tests.checking.test_corpus import agrees
from tests.support import SHARED


def run(quick: bool) -> list[tuple[str, str]]:
    rows = []
    for path in sorted(SHARED.glob("corpus/*.jsonl")):
        cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()[:: 10 if quick else 1]]
        judged = [(case, check(case["chain"], case["grid"], fixes=False)) for case in cases]
        agreed = sum(agrees(case, result) for case, result in judged)
        wrongly = sum(result.verdict == "valid" and "valid" not in case["expect"] for case, result in judged)
        verdicts = ", ".join(
            f"{n} {v}" for v, n in Counter(result.verdict for _, result in judged).most_common()
        )
        rows.append((path.stem, f"{agreed} of {len(cases)} agree, {wrongly} wrongly valid ({verdicts})"))
    return rows
