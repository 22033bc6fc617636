"""Eureka or implication lines as inline mathematics, which needs no package."""

from logic_aic.proof.latex import escape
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
