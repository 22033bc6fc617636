"""Quick looks that tell whether a line is worth offering to the reader of patterns."""

from itertools import dropwhile, pairwise, takewhile

from logic_aic.read.tokens import Tokens

_NUMBERED = frozenset(("CELLS", "HOUSE", "SQUARE", "DIGITS"))
# Words, and pairs of words, of the solvers' lines that have no arrow.
_WITHOUT_ARROW = frozenset(
    ("single", "restricted", "forcing", "exocet", "je4", "full house", ": cell", ": cells")
)
_WITHOUT_ARROW |= {"bug type", "exclusion :", "cycle :", "generalized x"}
_TITLES = frozenset(("aligned", "bivalue"))  # of Explainer's explanations, which hold no number


def is_unlike_a_chain(line: Tokens, following: Tokens) -> bool:
    """It has a name and a conclusion, and either braces or not both kinds of link. It is offered first."""
    head = list(takewhile(lambda token: token.text != "=>", line))
    texts = [token.text for token in head]
    has_conclusion = len(head) < len(line) or not _WITHOUT_ARROW.isdisjoint(
        (*texts, *map(" ".join, pairwise(texts)))
    )
    if not has_conclusion or not any(token.type == "WORD" or token.text == "\\" for token in head):
        return False
    links = {token.text for token in dropwhile(lambda token: token.type != "CELLS", head)}
    return "{" in texts or "=" not in texts or links.isdisjoint(("-", "--", "->"))


def may_be_pattern(line: Tokens, following: Tokens) -> bool:
    kinds = {token.type for token in line}
    return ("WORD" in kinds and not kinds.isdisjoint(_NUMBERED)) or line[0].text in _TITLES
