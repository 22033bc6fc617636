import pytest
from lark import Lark

from logic_aic.notation.grammars import grammar_text
from tests.support import ROOT


@pytest.mark.parametrize("name", sorted(path.stem for path in (ROOT / "grammar").glob("*.lark")))
def test_no_grammar_has_a_hidden_conflict_or_an_unnamed_terminal(name):
    parser = Lark(grammar_text(name), parser="lalr", strict=True)
    assert not [terminal.name for terminal in parser.terminals if "ANON" in terminal.name]
