"""Any text, and Eureka or implication lines as inline mathematics, in LaTeX that needs no package."""

import unicodedata
from itertools import pairwise

from logic_aic.read.tokens import PLACES, Token, tokens_of

_PLAIN = set("-=()[],;/0123456789")
_SIGNS = {"-", "=", "=>", "->", "<>", "|", "&"}  # mathematics spaces these itself
_SYMBOLS = {
    "=>": r"\Rightarrow",
    "->": r"\to",
    "<>": r"\neq",
    "||": "||",
    "|": r"\vee",
    "&": r"\wedge",
    "\\": r"\backslash",
    "*": "^{*}",
    "{": r"\{",
    "}": r"\}",
}
_COMMANDS = {
    **{char: "\\" + char for char in "#$%&"},
    **{char: "{" + char + "}" for char in "[]*"},  # or a command before them would take them as its own
    # Of the fonts that need no package, only the typewriter has these.
    **{char: rf"\texttt{{{char}}}" for char in "<>|"},
    **{char: rf"\texttt{{\symbol{{{ord(char)}}}}}" for char in '\\^~_{}"`'},
    **{"ß": r"{\ss}", "æ": r"{\ae}", "œ": r"{\oe}", "ø": r"{\o}", "Ø": r"{\O}"},
    "–": "--{}",
    "—": "---{}",
    "−": r"\ensuremath{-}",
    "≠": r"\ensuremath{\neq}",
    "→": r"\ensuremath{\rightarrow}",
    "⇒": r"\ensuremath{\Rightarrow}",
    "¬": r"\ensuremath{\neg}",
    "‖": r"\ensuremath{\|}",
}
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327", "`'^~\"rvc", strict=True))
_LIGATURES = ("--", "''", ",,")


def escape(text: str) -> str:
    """Any text as one line of ASCII that LaTeX sets as that text. What its fonts lack shows as `[U+4E2D]`."""
    pairs = pairwise(f"{text} ")
    return "".join(_character(char) + "{}" * (char + after in _LIGATURES) for char, after in pairs)


def _character(char: str) -> str:
    if char in _COMMANDS:
        return _COMMANDS[char]
    if char.isspace():
        return " "
    if " " < char < "\x7f":
        return char
    base, *marks = list(unicodedata.normalize("NFD", char))
    if base.isascii() and base.isalpha() and len(marks) == 1 and marks[0] in _ACCENTS:
        return f"\\{_ACCENTS[marks[0]]}{{{base}}}"
    return f"{{[}}U+{ord(char):04X}{{]}}"


def latex(text: str) -> str:
    lines = [" ".join(map(_set, _runs(line))) for line in text.split("\n")]
    return "\\noindent " * (len(lines) > 1) + " \\newline\n".join(lines)


def _runs(line: str) -> list[list[Token]]:
    """Its tokens, cut at each blank that mathematics would swallow, as in `Swordfish: 1 c578 r368`."""
    runs: list[list[Token]] = []
    for token in tokens_of(line):
        if not runs or _is_parted(runs[-1][-1], token):
            runs.append([])
        runs[-1].append(token)
    return runs


def _is_parted(before: Token, token: Token) -> bool:
    is_beside_sign = before.text in _SIGNS or token.text in _SIGNS
    return token.span.start > before.span.end and ("WORD" in (before.type, token.type) or not is_beside_sign)


def _set(run: list[Token]) -> str:
    """A word is text, with its hyphens and stops. All else is mathematics."""
    types = {token.type for token in run}
    if "WORD" in types and types.isdisjoint(PLACES):
        return escape("".join(token.written for token in run))
    pieces, end = [], 0
    for token in run:
        pieces.append(" " * (token.span.start > end) + _typeset(token))
        end = token.span.end
    return f"${' '.join(''.join(pieces).split())}$"


def _typeset(token: Token) -> str:
    if token.type in PLACES:
        return rf"\mathrm{{{escape(token.written)}}}"
    if symbol := _SYMBOLS.get(token.text):
        return f" {symbol} " if symbol[-1].isalpha() else symbol
    return token.written if _PLAIN.issuperset(token.written) else rf"\mbox{{{escape(token.written)}}}"
