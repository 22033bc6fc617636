"""Counting the answers: the summary and the exit status."""

from collections import Counter
from collections.abc import Iterable

from logic_aic.batch.answers import Answer

# How bad each outcome is: a check's verdicts, and their like for the other commands.
RANKS = {"valid": 0, "yes": 0, "conditional": 1, "invalid": 2, "no": 2, "unreadable": 3, "error": 3}


class Tally:
    def __init__(self) -> None:
        self.outcomes: Counter[str] = Counter()
        self.codes: Counter[str] = Counter()
        self.earlier = 0  # lines that an interrupted run had answered

    def add(self, answers: Iterable[Answer]) -> None:
        for answer in answers:
            self.outcomes[answer.outcome] += 1
            self.codes.update(answer.codes)

    def reaches(self, outcome: str) -> bool:
        """Whether some line came out so, or worse."""
        return any(RANKS.get(seen, 3) >= RANKS[outcome] for seen in self.outcomes)

    def summary(self) -> str:
        lines = self.outcomes.total()
        text = f"{lines:,} line{'s' * (lines != 1)}"
        if self.earlier:
            text += f" ({self.earlier:,} from the earlier run)"
        if lines:
            ordered = sorted(self.outcomes, key=lambda outcome: RANKS.get(outcome, 3))
            text += ": " + ", ".join(f"{self.outcomes[outcome]:,} {outcome}" for outcome in ordered)
        width = len(f"{max(self.codes.values(), default=0):,}")
        commonest = sorted(self.codes.items(), key=lambda item: (-item[1], item[0]))
        return "\n".join([text, *(f"  {count:{width},} {code}" for code, count in commonest)])
