"""Counting the answers: the progress bar, the summary and the exit status."""

import shutil
import time
from collections import Counter
from collections.abc import Iterable

from logic_aic.batch.answers import Answer

# How bad each outcome is: a check's verdicts, and their like for the other commands.
RANKS = {"valid": 0, "yes": 0, "conditional": 1, "invalid": 2, "no": 2, "unreadable": 3, "error": 3}
_BAR_WIDTH = 20


class Tally:
    def __init__(self) -> None:
        self.outcomes: Counter[str] = Counter()
        self.codes: Counter[str] = Counter()
        self.earlier = 0  # lines that an interrupted run had answered
        self._start = time.monotonic()
        self._first: tuple[float, float] | None = None  # the time and the progress of the first bar

    def add(self, answers: Iterable[Answer]) -> None:
        for answer in answers:
            self.outcomes[answer.outcome] += 1
            for code in answer.codes:
                self.codes[code] += 1

    def reaches(self, outcome: str) -> bool:
        """Whether some line came out so, or worse."""
        return any(RANKS.get(seen, 3) >= RANKS[outcome] for seen in self.outcomes)

    def bar(self, progress: float | None) -> str:
        """One line that fits the terminal. `progress` is None where the size of the input is not known."""
        now, lines = time.monotonic(), self.outcomes.total()
        text = f"{lines:,} lines, {(lines - self.earlier) / max(now - self._start, 1e-3):,.0f} a second"
        if progress is not None:
            then, before = self._first = self._first or (now, progress)
            text = f"[{('#' * round(progress * _BAR_WIDTH)).ljust(_BAR_WIDTH, '.')}] {progress:4.0%}  {text}"
            if progress > before:
                minutes, seconds = divmod(round((now - then) * (1 - progress) / (progress - before)), 60)
                text += f", {minutes}:{seconds:02} to go"
        return text[: shutil.get_terminal_size().columns - 1]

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
