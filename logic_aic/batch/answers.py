"""What one line comes to: its result as JSON, and what the summary counts of it."""

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

import msgspec

from logic_aic import __version__
from logic_aic.api import lines
from logic_aic.api.request import Json
from logic_aic.batch.source import Line
from logic_aic.errors import MAX_CERTIFICATE_BYTES, MAX_TEXT_BYTES, InputError


class Job(NamedTuple):
    """What is to be done with every line."""

    command: str
    options: Mapping[str, object]
    seconds: float = 0  # for one line; 0 is no limit
    answer: Callable[[str, object, Mapping[str, object]], Json] = lines.answer
    version: str = __version__

    @property
    def limit(self) -> int:
        """The most bytes in a line."""
        return MAX_CERTIFICATE_BYTES if self.command == "verify" else MAX_TEXT_BYTES


class Answer(NamedTuple):
    outcome: str  # a check's verdict; for other commands yes, no or error
    codes: tuple[str, ...]  # of its problems and its error, once each
    line: bytes  # ASCII, with its line end


class _Coded(msgspec.Struct):
    code: str


class _Result(msgspec.Struct):
    """The fields of any command's result that the summary looks at."""

    verdict: str | None = None
    problems: tuple[_Coded, ...] = ()
    error: _Coded | None = None
    counterexample: str | None = None
    verified: bool = True
    solved: bool = True
    chains: list[object] | None = None
    hint: str | None = None
    links: object = None

    def outcome(self) -> str:
        if self.error and not self.counterexample:
            return self.verdict or "error"
        is_found = self.chains != [] or self.hint or self.links
        is_yes = self.verified and self.solved and is_found and not self.error
        return self.verdict or ("yes" if is_yes else "no")


def answer_line(job: Job, line: Line) -> Answer:
    """Whatever goes wrong here costs this line only."""
    try:
        if line.too_long:
            message = f"line {line.number} is longer than the limit of {job.limit // 1_000_000} MB"
            raise InputError("limit", message)
        return answer_of(job.answer(job.command, line.decoded(), job.options))
    except InputError as error:
        return refused(job, line, error)
    except Exception as error:
        message = f"line {line.number} met a fault in logic-aic: {type(error).__name__}: {str(error)[:200]}"
        return refused(job, line, InputError("internal", message))


def refused(job: Job, line: Line, error: InputError) -> Answer:
    return answer_of({**line.identity(), **lines.refusal(job.command, error)})


def answer_of(result: Json) -> Answer:
    """A `ValueError` if it is no result, as a line of a resumed file may not be."""
    seen = msgspec.convert(result, _Result)
    try:
        json.dumps(result.get("id"), allow_nan=False)
    except (ValueError, RecursionError):
        raise InputError("bad-field", '"id" cannot be written as JSON') from None
    codes = tuple(dict.fromkeys(found.code for found in (*seen.problems, seen.error) if found))
    return Answer(seen.outcome(), codes, json.dumps(result).encode("ascii") + b"\n")
