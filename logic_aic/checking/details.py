"""Checking what a text states about a step besides its links and claims."""

from collections.abc import Iterator

from logic_aic.checking.attempts import Attempt
from logic_aic.checking.judge_link import LinkJudge
from logic_aic.model.problems import Fault, SkippedText


def detail_faults(judge: LinkJudge, tried: Attempt) -> Iterator[Fault]:
    """A detail that has no rule is reported as not checked."""
    return (SkippedText(detail.span) for detail in judge.step.details)
