"""A proof as a LaTeX document that needs no package."""

import textwrap

from logic_aic.proof.model import Proof
from logic_aic.report.latex import escape
from logic_aic.report.proofs.text import Section, sections_of, theorem_of
from logic_aic.report.proofs.words import hypotheses
from logic_aic.sudoku.grid import Grid


def latex_of(proof: Proof) -> str:
    lines = [
        r"\documentclass{article}",
        r"\newtheorem{theorem}{Theorem}",
        r"\begin{document}",
        r"\raggedright\frenchspacing",
        r"\begin{theorem}",
        " \\par\n".join(map(_ours, (theorem_of(proof), *hypotheses(proof)))),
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
    """A chain written without spaces may still break."""
    pieces = textwrap.wrap(row, 30, drop_whitespace=False)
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
    opening = rf"\begin{{center}}{_fitting(grid)}\begin{{tabular}}{{{columns}}} \hline"
    key = [r"\\[1ex] A raised number is the cell's region."] if regions else []
    return [opening, *rows, r"\end{tabular}", *key, r"\end{center}"]


def _fitting(grid: Grid) -> str:
    """The largest type in which the table is no wider than the text."""
    width = sum(max(len(grid.digits(cell)) for cell in range(column, 81, 9)) for column in range(9))
    width += 13 if grid.variant.regions else 0
    size, gap = ("small", 3) if width <= 60 else ("scriptsize", 3) if width <= 70 else ("tiny", 1)
    return rf"\{size}\setlength{{\tabcolsep}}{{{gap}pt}}\renewcommand{{\arraystretch}}{{1.3}}"


def _section(section: Section) -> list[str]:
    lines = [rf"\subsection*{{{section.heading}}}", *map(_quoted, section.quoted.splitlines())]
    if section.items:
        lines.append(r"\begin{itemize}")
        for item in section.items:
            lines += [rf"\item[{item.number}.] {_ours(item.statement)}", *map(_ours, item.reasons)]
        lines.append(r"\end{itemize}")
    return lines
