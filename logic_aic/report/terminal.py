"""The report of a check, for a terminal."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from logic_aic.logic.techniques import restricted_commons
from logic_aic.model.premises import BarePremises
from logic_aic.model.problems import OtherVariant, Problem
from logic_aic.model.results import PostResult, ResolvedStep
from logic_aic.model.steps import Pattern
from logic_aic.read.text import Page, clean
from logic_aic.report import english
from logic_aic.report.premises import explanation
from logic_aic.report.safe import printable

_COLOURS = {
    **dict.fromkeys(("error", "invalid", "unreadable"), "1;31"),
    **dict.fromkeys(("warning", "condition", "conditional"), "1;33"),
    "valid": "1;32",
    "note": "1;36",
    "frame": "34",
}
_WIDTH = 110
_MOST_PROBLEMS = 20


def report(result: PostResult, *, explain: bool = False, colour: bool = False, name: str = "") -> str:
    """`name` is the file that was read, if there was one."""
    return "\n".join(_Report(result, explain, colour, name).lines()) + "\n"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' if count != 1 else ''}"


def _reservations(result: PostResult) -> list[str]:
    """How much was not checked, and how many warnings there are."""
    if not result.problems:
        return []
    sentences = sum(problem.code == "unread-text" for problem in result.own_problems)
    remarks = sum(problem.code == "unread-text" for problem in result.problems) - sentences
    warnings = sum(problem.severity == "warning" for problem in result.problems)
    unchecked = [_counted(n, noun) for n, noun in ((sentences, "sentence"), (remarks, "remark")) if n]
    parts = [f"{' and '.join(unchecked)} not checked"] if unchecked else []
    return [*parts, _counted(warnings, "warning")] if warnings else parts


def _as_read(step: ResolvedStep) -> Iterator[str]:
    """What an argument in words was taken to say."""
    if step.resolved and step.resolved.notation == "english":
        from logic_aic.report.as_read import as_read  # no other report needs the writers

        yield "read as:"
        yield from (f"  {line}" for line in printable(as_read(step)).splitlines())


class _Report:
    def __init__(self, result: PostResult, explain: bool, colour: bool, name: str) -> None:
        self.result, self.explain, self.colour, self.name = result, explain, colour, printable(name)

    @cached_property
    def pages(self) -> dict[bool, Page]:
        """By whether the place is in the grid."""
        return {False: Page(printable(self.result.text)), True: Page(printable(self.result.grid_text))}

    def paint(self, text: str, role: str) -> str:
        return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if self.colour else text

    def lines(self) -> Iterator[str]:
        result = self.result
        yield from self._problems(result.own_problems)
        if len(result.steps) == 1:
            yield from self._problems(result.steps[0].problems)
            yield from _as_read(result.steps[0])
            yield from self._explanation(result.steps[0])
            yield from self._summary(result.steps[0])
            if _reservations(result):
                yield self._last_line()
            return
        for number, step in enumerate(result.steps, 1):
            if number > 1 and step.origin != result.steps[number - 2].origin and step.origin:
                yield ""
            label = f"step {number} (line {self.pages[False].place(step.span.start)[0]})"
            yield f"{label}: {self._headline(step)}"
            yield from (f"    {line}" for line in english.remarks(step))
            detail = [*self._problems(step.problems), *_as_read(step), *self._explanation(step)]
            yield from (f"    {line}" if line else "" for line in detail)
        yield self._last_line()

    def _last_line(self) -> str:
        result = self.result
        verdicts = Counter(step.verdict for step in result.steps)
        steps = ", ".join(f"{_counted(count, 'step')} {verdict}" for verdict, count in verdicts.items())
        counts = "; ".join([steps, *_reservations(result)])
        return self.paint(result.verdict, result.verdict) + (f": {counts}" if steps else "")

    def _headline(self, step: ResolvedStep) -> str:
        proved = [result.written for result in step.claims if result.status == "proved"]
        shown = english.claims_text(proved if step.claims else english.news(step))
        parts = []
        if step.verdict in ("valid", "conditional") and shown:
            proves = "proves" if step.verdict == "valid" else "would prove"
            parts.append(f"{printable(step.technique or 'the chain')} {proves} {shown}")
        elif step.verdict == "invalid":
            parts += [english.failures(step) or "every link holds"] if step.links else []
            for status in ("proved", "unproved", "false"):
                if claims := [result.written for result in step.claims if result.status == status]:
                    parts.append(f"{english.claims_text(claims)} {status}")
        if step.state in english.STATES:
            parts.append(english.STATES[step.state])
        return self.paint(step.verdict, step.verdict) + (": " + "; ".join(parts) if parts else "")

    def _summary(self, step: ResolvedStep) -> Iterator[str]:
        yield self._headline(step)
        yield from (f"  {line}" for line in english.remarks(step))

    def _explanation(self, step: ResolvedStep) -> Iterator[str]:
        for fault in (problem.fault for problem in step.problems if self.explain):
            yield from explanation(fault.chain) if isinstance(fault, BarePremises) else ()
        if not self.explain or step.resolved is None:
            return
        marks = {True: "because", False: self.paint("FAILS:", "error"), None: "for this,"}
        for number, link in enumerate(step.links, 1):
            implied = " (implied)" if link.implied and link.kind in ("strong", "weak") else ""
            yield f"{number:>3}. {english.link_sentence(link, step.grid)}{implied}"
            yield f"     {marks[link.holds]} {printable(link.reason)}"
        is_sound = step.verdict != "invalid"
        if step.grid and is_sound and (commons := restricted_commons(step.resolved, step.grid)):
            yield commons
        if isinstance(step.resolved.body, Pattern):
            from logic_aic.report.pattern_text import pattern_sentences  # it loads the judge of patterns

            yield from pattern_sentences(step)
        else:
            yield from english.conclusion_sentences(step)
        yield ""

    def _problems(self, problems: tuple[Problem, ...]) -> Iterator[str]:
        for problem in problems[:_MOST_PROBLEMS]:
            heading = self.paint(f"{problem.severity}[{problem.code}]", problem.severity)
            yield f"{heading}: {printable(problem.message)}"
            margin = " " * len(str(problem.line))
            if problem.line:
                yield from self._excerpt(problem, margin)
            equals = self.paint(f"{margin} =", "frame")
            yield from (f"{equals} help: {printable(line)}" for line in problem.help)
            if isinstance(problem.fault, OtherVariant):
                yield f"{equals} help: for that, add `--variant {problem.fault.variant}`"
            is_other = problem.code == "shorter-chain"
            for text in (*problem.fixes[:3], *problem.other_chains):
                label = "another chain" if is_other or text in problem.other_chains else "fix"
                yield f"{equals} {label}: {self._changed_lines(text)}"
            yield ""
        if len(problems) > _MOST_PROBLEMS:
            yield f"... and {len(problems) - _MOST_PROBLEMS} more problems, which --json lists"

    def _excerpt(self, problem: Problem, margin: str) -> Iterator[str]:
        page = self.pages[problem.in_grid]
        whole = page.lines[problem.line - 1]
        start = max(problem.span.start, whole.start)
        end = max(min(problem.span.end, whole.end), start + 1)
        # A long line is shown from a little before the mark.
        left = (
            max(whole.start, min(start - 30, whole.end - _WIDTH))
            if whole.end - whole.start > _WIDTH
            else whole.start
        )
        right = min(whole.end, left + _WIDTH)
        before, after = ("... " if left > whole.start else ""), (" ..." if right < whole.end else "")
        source = "the grid" if problem.in_grid else self.name
        place = (
            f"{source}:{problem.line}:{problem.column}"
            if source
            else f"line {problem.line}, column {problem.column}"
        )
        yield f"{self.paint(f'{margin}-->', 'frame')} {place}"
        yield f"{self.paint(f'{problem.line} |', 'frame')} {before}{page.text[left:right]}{after}"
        marks = self.paint("^" * max(min(end, right) - start, 1), problem.severity)
        yield f"{self.paint(f'{margin} |', 'frame')} {' ' * (start - left + len(before))}{marks}"

    def _changed_lines(self, fix: str) -> str:
        """Of a whole mended text, the lines that differ."""
        old, new = self.result.text.split("\n"), clean(fix).split("\n")
        for end in (-1, 0):
            while old and len(new) > 1 and old[end] == new[end]:
                del old[end], new[end]
        return printable("\n         ".join(line.strip() for line in new))
