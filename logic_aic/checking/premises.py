"""Judging a chain of bare premises. No grid bears out its links, so it is conditional at best."""

from logic_aic.model.premises import BarePremises, UnprovedLink
from logic_aic.model.results import PostResult, ResolvedStep, verdict_of
from logic_aic.read.premises import read_premises
from logic_aic.read.text import clean


def check_premises(text: str) -> PostResult | None:
    """None if the text is no such chain."""
    chain = read_premises(text)
    if chain is None:
        return None
    faults = [UnprovedLink(chain.span, link) for link in chain.claims if not chain.proves(link)]
    problems = tuple(fault.problem() for fault in (*faults, BarePremises(chain.span, chain)))
    step = ResolvedStep(
        text[slice(*chain.span)],
        verdict_of(problems),
        state="no-grid",
        derived=tuple(map(str, chain.results())),
        problems=problems,
        span=chain.span,
    )
    return PostResult(step.verdict, (step,), problems, clean(text))
