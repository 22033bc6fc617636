"""A proof as a LaTeX document that needs no package."""

import re
import unicodedata

from logic_aic.proof.model import Proof
from logic_aic.proof.prose import Section, sections_of, theorem_of
from logic_aic.proof.wording import hypotheses
from logic_aic.sudoku.grid import Grid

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
_LIGATURE = re.compile(r"(?<=[-'`,!?])(?=[-'`,])")


def escape(text: str) -> str:
    """Any text as one line of ASCII that LaTeX sets as that text. What its fonts lack shows as `[U+4E2D]`."""
    return "{}".join("".join(map(_character, part)) for part in _LIGATURE.split(text))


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


def latex_of(proof: Proof) -> str:
    lines = [
        r"\documentclass{article}",
        r"\newtheorem{theorem}{Theorem}",
        r"\begin{document}",
        r"\raggedright",
        r"\begin{theorem}",
        *(_ours(sentence) for sentence in (theorem_of(proof), *hypotheses(proof))),
        r"\end{theorem}",
        *_table(proof.grid),
    ]
    for section in sections_of(proof):
        lines += _section(section)
    return "\n".join([*lines, r"\end{document}", ""])


def _ours(sentence: str) -> str:
    """Our own wording has no special character but these. A row of givens may break anywhere."""
    if " " not in sentence and len(sentence) == 81:
        return r"\texttt{" + r"\allowbreak ".join(sentence[at : at + 9] for at in range(0, 81, 9)) + "}"
    return sentence.replace("<>", r"$\neq$").replace("=", "$=$")


def _quoted(row: str) -> str:
    """A chain written without spaces may still break, by preference after a sign."""
    pieces = re.findall(r".{1,30}(?:$|[-= ](?![>]))|.{1,30}", row)
    return r"{\ttfamily\small " + "\\allowbreak%\n{}".join(map(escape, pieces)) + r"\par}"


def _table(grid: Grid) -> list[str]:
    """A jigsaw has no boxes to rule off, so each of its cells bears the number of its region."""
    words = [rf"\textbf{{{word}}}" if len(word) == 1 else word for word in grid.words().split()]
    columns, band = "|ccc|ccc|ccc|", 3
    if regions := grid.variant.regions:
        words = [rf"$^{{{region}}}$\,{word}" for region, word in zip(regions, words, strict=True)]
        columns, band = "|" + "l|" * 9, 1
    rows = [
        " & ".join(words[9 * row : 9 * row + 9]) + r" \\" + r" \hline" * ((row + 1) % band == 0)
        for row in range(9)
    ]
    size = r"\scriptsize" if grid.live.bit_count() > 250 or regions else r"\small"
    opening = rf"\begin{{center}}{size}\setlength{{\tabcolsep}}{{3pt}}\begin{{tabular}}{{{columns}}} \hline"
    key = [r"\\[1ex] A raised number is the cell's region."] if regions else []
    return [opening, *rows, r"\end{tabular}", *key, r"\end{center}"]


def _section(section: Section) -> list[str]:
    lines = [rf"\subsection*{{{section.heading}}}", *map(_quoted, section.quoted.splitlines())]
    if section.items:
        lines.append(r"\begin{itemize}")
        for item in section.items:
            lines += [rf"\item[{item.number}.] \textbf{{{_ours(item.statement)}}}", *map(_ours, item.reasons)]
        lines.append(r"\end{itemize}")
    return lines
