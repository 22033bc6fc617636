"""Rare spellings that only stand for a usual one, rewritten in place so that no reader need know them."""

import re
from functools import partial

_NAME = r"(?:[a-z]{1,8}[- ]?){0,2}(?:wing|chain|skyscraper|kite|fish)"
# Most posts have none, so the rules are compiled only if this finds a sign of one.
_SIGN = re.compile(r"\[|[rc]\(|\d[qx]\d|box\d", re.IGNORECASE)
_RULES = (
    (r"(?<![a-z])b(?:ox(\d)p|(\d)[qx])(\d{1,9})(?![\da-z])", r"b\1\2p\3"),  # box7p78  b7q78
    (r"(?<![a-z])r[(\[](\d{2,9})[)\]]c(?:[(\[](\d{2,9})[)\]]|(\d{1,9}))", r"r\1c\2\3"),  # r(12)c9
    (r"(?<![a-z])(r\d{1,9}c)[(\[](\d{2,9})[)\]]", r"\1\2"),  # r9c(12)
    (r"(?<![a-z])([rcb]\d)\[([rcp]\d{1,9} ?= ?[rcp]\d{1,9})\]", r"\1(\2)"),  # r2[c3=c5]
    # The name of an embedded chain: before it, in it, after it.
    (rf"(?:(?<==)|(?<![a-z]-)(?<=-)) ?{_NAME} ?:? ?(?=\[)", ""),
    (rf"(?<=\[){_NAME} ?:(?= ?[(\[\d])", ""),
    (rf"(?<=\]) ?{_NAME}(?= ?[-=](?!>))", ""),
)


def respelled(text: str) -> str:
    """The text in the usual spellings, padded with blanks to its old length."""
    for pattern, usual in _RULES if _SIGN.search(text) else ():
        text = re.sub(pattern, partial(_padded, usual), text, flags=re.IGNORECASE)
    return text


def _padded(usual: str, match: re.Match[str]) -> str:
    return match.expand(usual).ljust(len(match[0]))
