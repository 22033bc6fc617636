"""Any text, and Eureka or implication lines as inline mathematics, in LaTeX that needs no package."""

import unicodedata
from itertools import pairwise

from logic_aic.read.tokens import Token, tokens_of

_PLAIN = set("-=()[],/0123456789")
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
    ";": r";\;",
}
_COMMANDS = {
    **{char: "\\" + char for char in "#$%&_{}"},
    **{char: "{" + char + "}" for char in "[]*"},  # or a command before them would take them as its own
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "–": "--{}",
    "—": "---{}",
    "−": r"\ensuremath{-}",
    "≠": r"\ensuremath{\neq}",
    "→": r"\ensuremath{\rightarrow}",
    "⇒": r"\ensuremath{\Rightarrow}",
    "¬": r"\ensuremath{\neg}",
    "‖": r"\ensuremath{\|}",
}
_ACCENTS = {"\u0300": "`", "\u0301": "'", "\u0302": "^", "\u0303": "~", "\u0308": '"', "\u0327": "c"}
_LIGATURES = {first + second for first in "-'`,!?" for second in "-'`,"}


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
    return " \\newline\n".join(f"${_line(line)}$" for line in text.split("\n"))


def _line(line: str) -> str:
    pieces, end = [], 0
    for token in tokens_of(line):
        pieces.append(" " * (token.span.start > end) + _typeset(token))
        end = token.span.end
    return " ".join("".join(pieces).split())


def _typeset(token: Token) -> str:
    if token.type in ("CELLS", "HOUSE", "SQUARE"):
        return rf"\mathrm{{{escape(token.written)}}}"
    if token.text in _SYMBOLS:
        return f" {_SYMBOLS[token.text]} "
    return token.written if _PLAIN.issuperset(token.written) else rf"\;\mbox{{{escape(token.written)}}}\;"
