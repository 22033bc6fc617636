import re

import pytest
from sympy import sympify

from logic_aic import InputError, certify, check
from logic_aic.logic.solutions import solutions_of
from logic_aic.proof import pigeonhole
from logic_aic.report.latex import escape
from logic_aic.report.proofs.lrat import refutation_of
from logic_aic.sudoku.basics import after_basics
from logic_aic.sudoku.cells import members
from logic_aic.write.formula import formula
from tests.proof.samples import GROUPS, GROUPS_CHAIN, NAMES, RECTANGLE, claim_on, marks, sample
from tests.support import grid_of


def test_a_long_list_of_claims_is_wrapped():
    grid = grid_of(RECTANGLE)
    solution = solutions_of(grid).first
    claims = [str(claim_on(member, solution)) for member in members(grid.live & ~after_basics(grid).live)]
    cnf = certify(grid=RECTANGLE, claim=claims, format="lrat").cnf
    assert len(", ".join(claims)) > 1024 > max(map(len, cnf.splitlines()))
    assert all(claim in cnf.partition("p cnf")[0] for claim in claims)


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        (r"\input{x}", r"\texttt{\symbol{92}}input\texttt{\symbol{123}}x\texttt{\symbol{125}}"),
        ("50% & $1#", r"50\% \& \$1\#"),
        ("^^M<", r"\texttt{\symbol{94}}\texttt{\symbol{94}}M\texttt{<}"),
        ("a--b\n\nc", "a-{}-b  c"),
        ("éß中\x1b", r"\'{e}{\ss}{[}U+4E2D{]}{[}U+001B{]}"),
    ],
)
def test_escape(text, escaped):
    assert escape(text) == escaped


def test_a_title_stays_text_in_every_export():
    post = "AIC \\end{document} \x1b: " + GROUPS_CHAIN
    exports = {name: certify(post, GROUPS, format=name).text for name in ("text", "latex", "lean", "lrat")}
    assert "\\end{document}" in exports["text"] and not any("\x1b" in text for text in exports.values())
    assert exports["latex"].count("\\end{document}") == 1 and exports["latex"].isascii()
    assert "document" not in exports["lean"] + exports["lrat"]


@pytest.mark.parametrize("name", NAMES)
def test_each_dimacs_clause_is_the_rule_that_its_comment_says(name):
    proof = sample(name)
    cnf, lrat = refutation_of(proof)
    variables = re.findall(r"^c variable (\d+): (r\dc\d) is (\d)$", cnf, re.MULTILINE)
    meaning = {int(number): marks(digit + cell) for number, cell, digit in variables}
    clauses = re.findall(r"^c (\w+) ?(\w*):.*\n(.*) 0$", cnf, re.MULTILINE)
    assert f" {len(clauses)}\n" in re.search("p cnf.*\n", cnf)[0]
    assert re.fullmatch(r"\d+ 0( \d+)+ 0", lrat.splitlines()[-1])
    for kind, unit, text in clauses:
        literals = [int(word) for word in text.split()]
        if kind == "truth":
            assert sum(meaning[n] for n in literals) == proof.grid.variant.truth[unit].mask & proof.grid.live
        elif kind == "exclusion":
            assert (
                sum({meaning[-n] for n in literals}) & proof.grid.variant.truth[unit].mask
            ).bit_count() == 2
        elif kind == "uniqueness":
            assert sum(meaning[n] for n in literals) & solutions_of(proof.grid).first


def test_a_count_too_big_for_resolution_is_refused(monkeypatch):
    monkeypatch.setattr(pigeonhole, "MAX_LINES", 100)
    with pytest.raises(InputError, match="limit of 100 lemmas"):
        refutation_of(sample("eight-cell-set"))


def formula_of(text, table=False):
    return formula(check(text).steps[0].resolved, table).splitlines()


@pytest.mark.parametrize(
    ("chain", "written", "ends"),
    [
        ("(1)r1c1 = (1)r1c5 - (1)r5c5 = (1)r5c2", "(A | B) & (~B | ~C) & (C | D)", "F"),
        ("(1)r1c1 - (1)r1c5 = (1)r5c5 - (1)r5c2", "(~A | ~B) & (B | C) & (~C | ~D)", "T"),
    ],
)
def test_a_chain_of_three_links_has_five_true_rows(chain, written, ends):
    lines = formula_of(chain, table=True)
    assert lines[:2] == [written, "A: (1)r1c1"] and lines[-1] == "5 of 16 rows make the formula true."
    true_rows = [line.split() for line in lines if line.endswith("| T")]
    assert len(true_rows) == 5 and not any(row[0] == row[3] == ends for row in true_rows)
    assert {str(symbol) for symbol in sympify(written).free_symbols} == set("ABCD")


def test_formulas_of_a_loop_a_kraken_and_a_net():
    assert formula_of("(1)r1c1 = r1c5 - r5c5 = r5c1 - (1)r1c1")[0].endswith("(C | D) & (~D | ~A)")
    kraken = "(3)r5c2 - (3=5)r6c2\n||\n(5)r5c2\n||\n(9)r5c2 - (9=5)r5c4 => -5 r5c1"
    assert formula_of(kraken)[0] == "(A | D | E) & (~A | ~B) & (B | C) & (~E | ~F) & (F | G)"
    assert (
        formula_of("r1c1=1 -> r1c2<>1 -> r1c2=2 -> contradiction => r1c1<>1")[0]
        == "(~A | ~B) & (~A | C) & (~A)"
    )


def test_what_has_no_formula_or_too_big_a_table_is_refused():
    with pytest.raises(InputError, match="no links"):
        formula_of("X-Wing: 5r14/c18 => r2c1<>5")
    with pytest.raises(InputError, match="12 different letters"):
        formula_of(" - ".join(f"(1=2)r1c{column}" for column in range(1, 8)), table=True)
