"""Every file in grammar/ is in use, and builds with no conflict that lark would settle in silence."""

import gc
import pkgutil
from importlib import import_module
from pathlib import Path

import pytest

import logic_aic.read
from logic_aic.read.parsing import FOLDER, Grammar
from logic_aic.read.tokens import tokens_of

for module in pkgutil.walk_packages(logic_aic.read.__path__, "logic_aic.read."):
    import_module(module.name)
GRAMMARS = sorted((one for one in gc.get_objects() if isinstance(one, Grammar)), key=lambda one: one.name)


def test_every_file_is_used_and_each_grammar_has_tables_of_its_own():
    names = [grammar.name for grammar in GRAMMARS]
    used = {"common", *names, *(name for grammar in GRAMMARS for name in grammar.shared)}
    assert used == {path.stem for path in Path(FOLDER).glob("*.lark")}
    assert len(set(names)) == len(names)


@pytest.mark.parametrize("grammar", GRAMMARS, ids=lambda grammar: grammar.name)
def test_a_grammar_builds_strictly_and_quotes_no_word_that_hides_a_kind_of_token(grammar):
    assert grammar.parser.options.strict
    defined = {terminal.name for terminal in grammar.parser.terminals}
    assert not defined & {"CELLS", "HOUSE", "SQUARE", "DIGITS", "WORD", "SIGN"}


def test_a_word_in_two_lists_is_taken_from_the_one_that_can_stand_there():
    [conclusion] = [grammar for grammar in GRAMMARS if grammar.name == "conclusion"]
    for text, start in (("r1c1 = 5", "claim"), ("5 r1c1 = r1c2", "link"), ("r1c1 - 5", "claim")):
        assert conclusion.longest(tokens_of(text), 0, start)[1] == len(tokens_of(text))
