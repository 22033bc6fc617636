"""Text as pasted, made into text that the readers can take."""

import re
import unicodedata
from bisect import bisect_right
from itertools import groupby
from string import ascii_letters, digits

from logic_aic.errors import Span

_SAME = {
    **dict.fromkeys("‐‑‒–—―−﹣", "-"),
    **dict.fromkeys("‘’′´", "'"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("│┃¦", "|"),
    **dict.fromkeys("\x0b\x0c\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\t\r\x1a", " "),
    **dict(zip("\u0130\u0131\u017f\u212a", "IisK", strict=True)),  # they match [a-z] if case is ignored
}
_NEVER_MARKUP = set(ascii_letters + digits + " \n(),.;|=+-<>")
_LATEX = {"\\;": " ", "\\newline": "", "\\noindent": "", "\\backslash": "\\"}
HIDDEN = re.compile(
    r"&#?\w{2,8};|[\u00ad\u200b-\u200f\u2060\ufeff]|\\[\[\]()|*_<>=-]"
    r"|(?<=[\drc])(?:\[/?(?:colou?r|[bius])(?:=#?\w{1,20})?\]){1,4}(?=[\dc])"  # markup inside a cell
    r"|\\(?:mathrm|mbox|text)\{(?P<set>[^{}\s\\]{1,40})\}|\^\{(?P<raised>\*)\}"  # LaTeX
    r"|\\[;{}]|\\backslash|\\newline|\\noindent"
)
_MARKUP = re.compile(
    r"""\[url="?(?P<address>[^\s"\[\]]+)"?\]"""  # it may hold a grid
    r"|\[/?(?:code|quote|hidden|spoiler|size|colou?r|font|pre|tt|url|img|list|[bius])(?:=[^\]\n]{0,200})?\]"
    r"|</?(?:br|p|pre|code|b|i|u|tt|em|strong|div|span) ?/?>"
    r"|^[ >]*(?:```|~~~)[a-z]{0,12} *$|`+|>!|!<|^(?: *>)+|^ *Code: *(?:Select all)?",
    re.IGNORECASE | re.MULTILINE,
)
_BOLD = re.compile(r"(?<![\w*])\*\*(?=[^\s*])([^\n*]{1,2000})(?<=\S)\*\*(?![\w*])")


def _plain(char: str) -> str:
    if char in _SAME:
        return _SAME[char]
    if char.isspace():
        return " "
    if char.isdecimal():  # regular expressions take the digits of every script for digits
        return str(unicodedata.decimal(char))
    return unicodedata.normalize("NFKC", char) if "！" <= char <= "～" else char


def _revealed(word: str) -> str:
    """A word without its entities, escapes, markup and invisible characters, padded to its old length."""
    import html

    def shown(hidden: re.Match[str]) -> str:
        text = hidden[0]
        if text[0] == "&":
            return html.unescape(text).replace("\n", " ")
        if (kept := hidden["set"] or hidden["raised"]) or text in _LATEX:
            return kept or _LATEX[text]
        return text[1:] if text[0] == "\\" else ""

    return HIDDEN.sub(shown, word).ljust(len(word))


def _blanked(markup: re.Match[str]) -> str:
    kept = markup["address"] or ""
    return (" " * markup[0].rfind(kept) + kept).ljust(len(markup[0]))


def clean(text: str) -> str:
    """The text with look-alike characters made plain, and forum markup blanked.

    It has the same length and the same lines, so a span of one is a span of the other.
    """
    text = text.replace("\r\n", " \n").replace("\r", "\n")
    if text.startswith("\ufeff"):
        text = " " + text[1:]
    if set(text) <= _NEVER_MARKUP and ">" not in text.replace("=>", "").replace("<>", ""):
        return text
    if HIDDEN.search(text):
        runs = ("".join(run) for _, run in groupby(text, str.isspace))
        text = "".join(map(_revealed, runs))
    text = text.translate({ord(char): _plain(char) for char in set(text) - _NEVER_MARKUP})
    text = _MARKUP.sub(_blanked, text)
    return _BOLD.sub(r"  \1  ", text) if "**" in text else text


class Page:
    """Cleaned text, line by line. Lines count from 0 here; `place` is for people."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines: list[Span] = []  # each without its outer blanks
        self._starts: list[int] = []
        start = 0
        for line in text.split("\n"):
            self._starts.append(start)
            self.lines.append(self.trim(Span(start, start + len(line))))
            start += len(line) + 1

    def __getitem__(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def line(self, index: int) -> str:
        """The line's text; empty past the end."""
        return self[self.lines[index]] if index < len(self.lines) else ""

    def trim(self, span: Span) -> Span:
        text = self[span]
        start = span.start + len(text) - len(text.lstrip())
        return Span(start, start + len(text.strip()))

    def place(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, from 1."""
        index = bisect_right(self._starts, offset) - 1
        return index + 1, offset - self._starts[index] + 1
