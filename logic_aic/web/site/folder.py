"""The site's folder.

All but three small files lie in a folder named after its contents, so no cache can mix two versions.
"""

import gzip
import hashlib
import json
import shutil
import tempfile
from pathlib import Path

from logic_aic.errors import InputError
from logic_aic.web.examples import examples
from logic_aic.web.site import parts

_SHARED = Path(__file__).parents[1] / "static"
_OWN = Path(__file__).with_name("static")
_AT_THE_TOP = ("index.html", "manifest.webmanifest", "service-worker.js")
_VERSION = "logic-aic-" + "[0-9a-f]" * 12
_HEAD = """<meta http-equiv="Content-Security-Policy" content="default-src 'self'; base-uri 'none'; \
form-action 'none'; object-src 'none'">
  <link rel="manifest" href="manifest.webmanifest">
  <link rel="apple-touch-icon" href="static/icon.png">
  <title>"""


def write_site(folder: Path, say: parts.Say = lambda news: None) -> None:
    """An earlier site in the folder is replaced. No other file there is touched."""
    earlier = _earlier_versions(folder)
    parts.require_tools()
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        python = _python(Path(scratch), say)
    publish(folder, {**page_files(), **python}, earlier)


def page_files() -> dict[str, bytes]:
    """The served page, with the site's transport in place of the server's."""
    files = {path.name: path.read_bytes() for home in (_SHARED, _OWN) for path in home.iterdir()}
    return {**files, "examples.json": json.dumps(examples()).encode()}


def _earlier_versions(folder: Path) -> list[Path]:
    if folder.exists() and not folder.is_dir():
        raise InputError("io", f"{folder} is a file; the site needs a folder")
    versions = list(folder.glob(_VERSION))
    for name in _AT_THE_TOP:
        if (folder / name).exists() and not versions:
            help = "choose a new folder; it may lie inside this one"
            raise InputError("io", f"{folder / name} is another site's, and would be overwritten", help=help)
    return versions


def _python(scratch: Path, say: parts.Say) -> dict[str, bytes]:
    """The names and the packing are such that a host need know neither `.mjs`, `.wasm` nor compression."""
    pyodide = parts.fetch_pyodide(say)
    for group, wheels in parts.WHEELS.items():
        for wheel in wheels:
            parts.unpack_wheel(wheel, scratch / group, say)
    say("Compiling")
    parts.compile_checker(scratch, pyodide)
    plain = {
        "runtime": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "library": (scratch / "library.zip").read_bytes(),
        **{group: _archive(scratch / group) for group in parts.WHEELS},
    }
    packed = {name: gzip.compress(data, 6, mtime=0) for name, data in plain.items()}
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    listed = {"sizes": {name: len(data) for name, data in packed.items()}, "lock": {**lock, "packages": {}}}
    return {
        **{f"{name}.bin": data for name, data in packed.items()},
        **{f"{name}.js": (pyodide / f"{name}.mjs").read_bytes() for name in ("pyodide", "pyodide.asm")},
        "parts.js": f"export default {json.dumps(listed)};\n".encode(),
    }


def _archive(folder: Path) -> bytes:
    """A line of JSON that gives each file's name and size, and then the files."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    sizes = json.dumps({name: len(data) for name, data in files.items()})
    return b"".join((sizes.encode(), b"\n", *files.values()))


def publish(folder: Path, files: dict[str, bytes], earlier: list[Path]) -> None:
    digest = hashlib.sha256(b"".join(name.encode() + files[name] for name in sorted(files)))
    version = folder / f"logic-aic-{digest.hexdigest()[:12]}"
    top = {name: files[name].decode().replace("static/", f"{version.name}/") for name in _AT_THE_TOP}
    top["index.html"] = top["index.html"].replace("<title>", _HEAD.replace("static/", f"{version.name}/"))
    inner = sorted(files.keys() - top.keys())
    on_demand = {f"{group}.bin" for group in parts.WHEELS if group != "checker"}
    copy = {"version": version.name, "files": [name for name in inner if name not in on_demand]}
    top["service-worker.js"] = f"const SITE = {json.dumps(copy)};\n\n{top['service-worker.js']}"
    version.mkdir(exist_ok=True)
    for name in inner:
        (version / name).write_bytes(files[name])
    for name, text in top.items():
        (folder / name).write_text(text, encoding="utf-8")
    for old in earlier:
        if old != version:
            shutil.rmtree(old)
