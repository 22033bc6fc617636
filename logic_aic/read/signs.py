"""A quick look at a line and the next one, which tells whether a notation's reader is worth loading."""

from itertools import dropwhile, pairwise

from logic_aic.read.scanning import find, fits, words_in
from logic_aic.read.tokens import PLACES, Tokens

_LINKS = ("-", "=", "~")
_YZF = ("whip", "braid", "dynamic", "force", "blossom", "complex", "subchain", "{", "\\")
# Words, and pairs of words, of the solvers' lines that have no arrow.
_WITHOUT_ARROW = frozenset(
    ("single", "restricted", "forcing", "exocet", "je4", "full house", ": cell", ": cells")
)
_WITHOUT_ARROW |= {"bug type", "exclusion :", "cycle :", "generalized x"}
_TITLES = frozenset(("aligned", "bivalue"))  # of Explainer's explanations, which hold no number


class Look:
    """What the signs share, so that a line is gone through once for all of them."""

    def __init__(self, line: Tokens, following: Tokens) -> None:
        self.line, self.following = line, following
        self.texts = [token.text for token in line]
        self.words, self.next_words = set(self.texts), words_in(following)
        self.types = {token.type for token in line}
        self.head = line[: self.texts.index("=>")] if "=>" in self.words else line  # before any arrow


def of_kraken_fish(look: Look) -> bool:
    return {"kraken", "fish"} <= look.words


def of_yzf(look: Look) -> bool:
    return not look.words.isdisjoint(_YZF)


def of_gnpx(look: Look) -> bool:
    return fits(look.following, 0, ("[",), ("w", "s"))


def of_bracket(look: Look) -> bool:
    return "]" in look.words and find(look.line, (":",), ("DIGITS",), ("]",)) is not None


def of_sudokuwiki(look: Look) -> bool:
    lines = () if (look.words | look.next_words).isdisjoint("[{") else (look.line, look.following)
    return any(find(tokens, ("[", "{"), PLACES) is not None for tokens in lines)


def of_nrc(look: Look) -> bool:
    return "{" in look.words or ("." in look.words and find(look.line, (".",), (")",)) is not None)


def of_nice_loop(look: Look) -> bool:
    """A digit stands between two signs."""
    texts = look.texts
    digits = [at for at, token in enumerate(look.line[1:-1], 1) if token.type == "DIGITS"]
    return any(texts[at - 1] in _LINKS and texts[at + 1] in (*_LINKS, "|") for at in digits)


def of_petals(look: Look) -> bool:
    """HoDoKu's Death Blossom gives its links, and so is read as a kraken rather than as a pattern."""
    return "]" in look.words and find(look.line, ("]",), (",",), ("-",), ("DIGITS",), ("-",)) is not None


def of_explainer(look: Look) -> bool:
    is_hint = ":" in look.words and not look.words.isdisjoint(("on", "off"))
    return is_hint or not (look.words | look.next_words).isdisjoint(("value", "technique", "bidirectional"))


def of_forcing(look: Look) -> bool:
    """Before a `=>` there must be a statement or a lone node, and not a whole Eureka chain."""
    if not look.words.isdisjoint(("->", "forcing")):
        return True
    if "=>" not in look.words and look.next_words.isdisjoint(("->", "=>", "or")):
        return False
    before = [token for token in look.head if token.text != "]"]
    is_stated = fits(before, len(before) - 2, ("=", "<>"), ("DIGITS",))
    is_node = fits(before, len(before) - 2, ("DIGITS", ")"), ("CELLS",)) and "=" not in words_in(before)
    return is_stated or is_node


def is_unlike_a_chain(look: Look) -> bool:
    """It has a name and a conclusion, and either braces or not both kinds of link. It is offered first."""
    if "WORD" not in look.types and "\\" not in look.words:
        return False
    texts = look.texts[: len(look.head)]
    has_conclusion = "=>" in look.words or not _WITHOUT_ARROW.isdisjoint(
        (*texts, *map(" ".join, pairwise(texts)))
    )
    if not has_conclusion or not any(token.type == "WORD" or token.text == "\\" for token in look.head):
        return False
    links = {token.text for token in dropwhile(lambda token: token.type != "CELLS", look.head)}
    return "{" in texts or "=" not in texts or links.isdisjoint(("-", "--", "->"))


def may_be_pattern(look: Look) -> bool:
    has_number = not look.types.isdisjoint((*PLACES, "DIGITS"))
    return ("WORD" in look.types and has_number) or look.line[0].text in _TITLES


def may_be_words(look: Look) -> bool:
    return not look.types.isdisjoint(("WORD", "CELLS"))
