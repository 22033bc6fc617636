"""Puts grammar/ in the wheel, with an empty file for each grammar's parser tables.

Lark fills it on first use. Since the wheel lists it, uninstalling removes it.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class GrammarHook(BuildHookInterface):
    def initialize(self, version, build_data):
        if version == "editable":
            return
        self.scratch = TemporaryDirectory()
        for grammar in Path(self.root, "grammar").glob("*.*"):
            build_data["force_include"][str(grammar)] = f"logic_aic/grammar/{grammar.name}"
            empty = Path(self.scratch.name, grammar.stem)
            empty.touch()
            build_data["force_include"][str(empty)] = f"logic_aic/grammar/tables/{grammar.stem}"
