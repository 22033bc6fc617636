"""Claims that are given by themselves, as the value of an option or a field."""

from logic_aic.errors import InputError, refuse_if_too_long
from logic_aic.model.steps import Claim
from logic_aic.read.conclusion import read_conclusion
from logic_aic.read.ledger import Ledger
from logic_aic.read.text import clean
from logic_aic.read.tokens import tokens_of


def load_claims(
    text: str, what: str = "claim", examples: str = "`r6c3<>1`, `-1 r6c3` or `r6c3=2`"
) -> tuple[Claim, ...]:
    """One or more, in any spelling of a conclusion."""
    refuse_if_too_long(text, what)
    text_as_conclusion = "=> " + clean(text)
    tokens = tokens_of(text_as_conclusion)
    read = read_conclusion(tokens, lettered=all(token.type != "CELLS" for token in tokens))
    ledger = Ledger(len(text_as_conclusion))
    ledger.enter(claim.span for claim in read.claims)
    unread = ledger.unread(tokens)
    if unread or not read.claims:
        code = "bad-conclusion" if any(token.type == "CELLS" for token in unread) else "bad-claim"
        raise InputError(code, f"{text[:60]!r} is not a {what}", help=f"write it like {examples}")
    return tuple(dict.fromkeys(Claim(claim.digit, claim.cells, claim.placed) for claim in read.claims))
