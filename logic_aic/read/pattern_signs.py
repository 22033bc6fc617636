"""Quick looks that tell whether a line is worth offering to the reader of patterns."""

from itertools import dropwhile, takewhile

from logic_aic.read.tokens import Tokens

_NUMBERED = frozenset(("CELLS", "HOUSE", "SQUARE", "DIGITS"))
_OWN_RESULTS = frozenset(
    ("single", "restricted", "forcing", "exocet", "je4")
)  # such a line may lack an arrow
_TITLES = frozenset(("aligned", "bivalue"))  # of Explainer's explanations, which hold no number


def is_unlike_a_chain(line: Tokens, following: Tokens) -> bool:
    """It has a name and a conclusion, and either braces or not both kinds of link. It is offered first."""
    head = list(takewhile(lambda token: token.text != "=>", line))
    texts = [token.text for token in head]
    has_conclusion = len(head) < len(line) or not _OWN_RESULTS.isdisjoint(texts)
    if not has_conclusion or not any(token.type == "WORD" or token.text == "\\" for token in head):
        return False
    links = {token.text for token in dropwhile(lambda token: token.type != "CELLS", head)}
    return "{" in texts or "=" not in texts or links.isdisjoint(("-", "--", "->"))


def may_be_pattern(line: Tokens, following: Tokens) -> bool:
    kinds = {token.type for token in line}
    return ("WORD" in kinds and not kinds.isdisjoint(_NUMBERED)) or line[0].text in _TITLES
