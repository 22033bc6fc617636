"""Python for the browser: the pinned parts, fetched with npm and pip, and our package beside them."""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TypeAlias

from logic_aic.errors import InputError

Say: TypeAlias = Callable[[str], object]

PYODIDE = "pyodide@314.0.8"
_ABI = "pyemscripten_2026_0_wasm32"
# Each group of wheels is one download. A group other than "checker" is named after the import that needs it.
WHEELS = {
    "checker": (
        "charset-normalizer==3.5.3",
        "lark==1.3.1",
        "msgspec==0.23.0",
        "python-sat==1.9.dev27",
        "six==1.17.0",
    ),
    "sympy": ("mpmath==1.3.0", "sympy==1.14.0"),
}
_PACKAGE = Path(__file__).parents[2]
_NOT_FOR_THE_BROWSER = shutil.ignore_patterns("__pycache__", "batch", "cli", "site", "static")
_NODE_HELP = "install Node.js, which brings npm; only the computer that writes the site needs it"


def require_tools() -> None:
    for name in ("node", "npm"):
        if shutil.which(name) is None:
            raise InputError("missing-tool", f"writing the site needs {name}", help=_NODE_HELP)
    if find_spec("pip") is None:
        help = f"install it with `{Path(sys.executable).name} -m ensurepip`"
        raise InputError("missing-tool", "writing the site needs pip in this Python", help=help)


def _fetched(tool: str, part: str, command: Sequence[str], say: Say) -> Path:
    """The folder in the cache that holds a part. The command, which ends where a folder is due, fills it."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "logic-aic" / "site"
    kept = cache / f"{part}-{_ABI}"
    if not kept.is_dir():
        say(f"Fetching {part} with {tool}")
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            fresh = Path(scratch, "part")
            _run(f"{tool} could not fetch {part}", [*command, str(fresh)])
            if not kept.is_dir():  # another run may have been quicker
                fresh.rename(kept)
    return kept


def fetch_pyodide(say: Say) -> Path:
    """The folder of the runtime, as its makers publish it."""
    command = ["npm", "install", PYODIDE, "--no-save", "--ignore-scripts", "--no-audit", "--loglevel=error"]
    return _fetched("npm", PYODIDE, [*command, "--prefix"], say) / "node_modules" / "pyodide"


def unpack_wheel(wheel: str, folder: Path, say: Say) -> None:
    command = [sys.executable, "-m", "pip", "download", wheel, "--quiet", "--disable-pip-version-check"]
    options = ["--no-deps", "--only-binary=:all:", f"--platform={_ABI}", "--python-version=3.14", "--dest"]
    for file in _fetched("pip", wheel, [*command, *options], say).iterdir():
        with zipfile.ZipFile(file) as archive:
            archive.extractall(folder, [name for name in archive.namelist() if _is_library(name)])


def _is_library(name: str) -> bool:
    folders = name.split("/")[:-1]
    return not any(folder in ("tests", "examples") or folder.endswith(".data") for folder in folders)


def compile_checker(scratch: Path, pyodide: Path) -> None:
    """Adds our package to the checker's wheels and compiles them, which only the browser's Python can do."""
    package = scratch / "checker" / _PACKAGE.name
    shutil.copytree(_PACKAGE, package, ignore=_NOT_FOR_THE_BROWSER)
    if not (package / "grammar").is_dir():  # a checkout keeps it beside the package
        shutil.copytree(_PACKAGE.with_name("grammar"), package / "grammar")
    for name in ("compile.mjs", "bytecode.py"):
        shutil.copy(Path(__file__).with_name(name), scratch)
    command = ["node", str(scratch / "compile.mjs"), (pyodide / "pyodide.mjs").as_uri()]
    _run("node could not run Pyodide", command)


def _run(failure: str, command: Sequence[str]) -> None:
    program = shutil.which(command[0]) or command[0]  # on Windows, npm is npm.cmd
    done = subprocess.run([program, *command[1:]], capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = "\n".join(line[:200] for line in done.stderr.strip().splitlines()[-6:])
        raise InputError("missing-part", failure, help=f"it said:\n{said}")
