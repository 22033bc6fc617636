"""A text that is one chain of bare premises: grammar/premises.lark."""

from itertools import pairwise

from logic_aic.errors import MAX_NODES
from logic_aic.model.premises import BareChain, BareLink, Premise
from logic_aic.read.parsing import Grammar, Parsed, leaves
from logic_aic.read.text import clean
from logic_aic.read.tokens import span_of, tokens_of

_GRAMMAR = Grammar("premises")


def read_premises(text: str) -> BareChain | None:
    """None if the text is anything else."""
    tokens = tokens_of(clean(text)) if len(text) < 6 * MAX_NODES else []
    if not tokens or any(
        token.type != "SIGN" and not (len(token.text) == 1 and token.text.isalpha()) for token in tokens
    ):
        return None
    found = _GRAMMAR.longest(tokens)
    if found is None or found[1] < len(tokens):
        return None
    chain, *claims = sorted(found[0].find_data("chain"), key=lambda tree: leaves(tree)[0].span)
    if not leaves(chain, "LINK"):
        return None
    return BareChain(_links(chain), _links(claims[0]) if claims else (), span_of(tokens))


def _links(chain: Parsed) -> tuple[BareLink, ...]:
    """A premise that stands alone is said to be true."""
    words = [leaves(tree) for tree in chain.children if not isinstance(tree, tuple)]
    premises = [Premise(tokens[-1].written, len(tokens) == 1) for tokens in words]
    signs = leaves(chain, "LINK")
    links = (
        BareLink(left, "=" in sign.text, right)
        for sign, (left, right) in zip(signs, pairwise(premises), strict=True)
    )
    return tuple(links) or (BareLink(premises[0], True, premises[0]),)
