"""Claims that are given by themselves, as the value of an option or a field."""

import re

from logic_aic.errors import InputError, Span, refuse_if_too_long
from logic_aic.model.steps import Claim
from logic_aic.notation.conclusions import read_conclusion
from logic_aic.read.text import Page, clean


def load_claims(
    text: str, what: str = "claim", examples: str = "`r6c3<>1`, `-1 r6c3` or `r6c3=2`"
) -> tuple[Claim, ...]:
    """One or more, in any spelling of a conclusion."""
    refuse_if_too_long(text, what)
    page = Page(clean(text))
    read = read_conclusion(page, Span(0, len(page.text)), lettered=not re.search(r"[rR]\d|[pP]\d", text))
    if not read.claims or read.fallout or read.skipped or read.restated:
        raise InputError("bad-claim", f"{text[:60]!r} is not a {what}", help=f"write it like {examples}")
    return tuple(dict.fromkeys(Claim(claim.digit, claim.cells, claim.placed) for claim in read.claims))
