"""A quick look at a line and the next one, which tells whether a notation's reader is worth loading."""

from logic_aic.read.chains import PLACES, before_arrow, find, fits, words_in
from logic_aic.read.tokens import Tokens

_SIGNS = ("-", "=", "~")
_YZF = ("whip", "braid", "dynamic", "force", "blossom", "complex", "subchain", "{", "\\")


def of_kraken_fish(line: Tokens, following: Tokens) -> bool:
    return {"kraken", "fish"} <= words_in(line)


def of_yzf(line: Tokens, following: Tokens) -> bool:
    return not words_in(line).isdisjoint(_YZF)


def of_gnpx(line: Tokens, following: Tokens) -> bool:
    return fits(following, 0, ("[",), ("w", "s"))


def of_bracket(line: Tokens, following: Tokens) -> bool:
    return find(line, (":",), ("DIGITS",), ("]",)) is not None


def of_sudokuwiki(line: Tokens, following: Tokens) -> bool:
    return any(find(tokens, ("[", "{"), PLACES) is not None for tokens in (line, following))


def of_nrc(line: Tokens, following: Tokens) -> bool:
    return "{" in words_in(line) or find(line, (".",), (")",)) is not None


def of_nice_loop(line: Tokens, following: Tokens) -> bool:
    return find(line, _SIGNS, ("DIGITS",), (*_SIGNS, "|")) is not None


def of_petals(line: Tokens, following: Tokens) -> bool:
    """HoDoKu's Death Blossom gives its links, and so is read as a kraken rather than as a pattern."""
    return find(line, ("]",), (",",), ("-",), ("DIGITS",), ("-",)) is not None


def of_explainer(line: Tokens, following: Tokens) -> bool:
    words = words_in(line)
    is_hint = ":" in words and not words.isdisjoint(("on", "off"))
    return is_hint or not (words | words_in(following)).isdisjoint(("value", "technique", "bidirectional"))


def of_forcing(line: Tokens, following: Tokens) -> bool:
    """Before a `=>` there must be a statement or a lone node, and not a whole Eureka chain."""
    words = words_in(line)
    if not words.isdisjoint(("->", "forcing")):
        return True
    before = [token for token in before_arrow(line) if token.text != "]"]
    is_stated = fits(before, len(before) - 2, ("=", "<>"), ("DIGITS",))
    is_node = fits(before, len(before) - 2, ("DIGITS", ")"), ("CELLS",)) and "=" not in words_in(before)
    has_arrow = "=>" in words or not words_in(following).isdisjoint(("->", "=>", "or"))
    return has_arrow and (is_stated or is_node)
