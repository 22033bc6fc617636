"""Run in Pyodide while the site is written, so that no visitor waits for a compiler.

It uses the page, saves the tables of the parsers, and replaces the source of each module that
this has imported with its bytecode.
"""

import gc
import json
import marshal
import py_compile
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_SCRATCH = Path("/scratch")
_CHECKER = _SCRATCH / "checker"
_OF_NO_USE = ("_pyrepl", "doctest", "multiprocessing", "pdb", "pydoc", "unittest", "wsgiref", "xmlrpc")


def _use_the_page() -> None:
    from logic_aic.web.examples import examples
    from logic_aic.web.tasks import reply

    requests = [("view", example) for example in examples()]
    requests += [("view", {**examples()[0], "next": "step"}), ("export", {**examples()[0], "as": "lean"})]
    for task, fields in requests:
        if error := json.loads(reply(task, json.dumps(fields))).get("error"):
            raise RuntimeError(error["message"])


def _save_parser_tables() -> None:
    """A grammar saves its tables when it is first used."""
    from logic_aic.read.parsing import Grammar

    for path in (_CHECKER / "logic_aic" / "read").rglob("*.py"):
        import_module(".".join(path.relative_to(_CHECKER).with_suffix("").parts).removesuffix(".__init__"))
    for grammar in [value for value in gc.get_objects() if isinstance(value, Grammar)]:
        assert grammar.parser


def _compile_files(imported: set[str]) -> None:
    for path in list(_CHECKER.rglob("*.py")):
        name = path.relative_to(_CHECKER)
        if str(path) in imported or name.parts[0] == "logic_aic":
            py_compile.compile(str(path), f"{path}c", str(name), doraise=True)
            path.unlink()


def _compile_library(imported: set[str]) -> None:
    """It is stored, not deflated: the browser unpacks the whole faster than Python would each file."""
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(library) as sources, zipfile.ZipFile(_SCRATCH / "library.zip", "w") as compiled:
        for name in sources.namelist():
            data = sources.read(name)
            if f"{library}/{name}" in imported:
                code = compile(data, name, "exec", optimize=2)
                name, data = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            elif name.startswith(_OF_NO_USE):
                continue
            compiled.writestr(zipfile.ZipInfo(name), data)


if __name__ == "__main__":
    sys.path.insert(0, str(_CHECKER))
    _use_the_page()
    _save_parser_tables()
    files = {getattr(module, "__file__", "") for module in list(sys.modules.values())}
    _compile_files(files)
    _compile_library(files)
