"""The public surface of the `logic_aic` on the path, as one fact a line.

A release's fixture is this program's output, run in a checkout of that release:

    PYTHONPATH=. python -P PATH/TO/surface.py > surface-RELEASE.txt
"""

import contextlib
import inspect
import io
import json
import re
import tempfile
from pathlib import Path

import logic_aic
from logic_aic.cli import COMMANDS, build_parser, main

PUZZLE = "....27.38.7..6.1..8....9...1..2.64.......8.....84.376.4519.....3...8..4.7.......1"
RIGHT = "(2)r2c1 = r2c8 - r9c8 = (2)r9c3 => -2 r3c3; stte"
WRONG = "(2)r2c1 = r2c8 - r9c8 = (2)r9c4 => -2 r3c3"


def signatures():
    for name in logic_aic.__all__:
        yield f"name {name}"
        value = getattr(logic_aic, name)
        if inspect.isfunction(value) or value is logic_aic.InputError:
            yield from parameters(name, value)


def parameters(name, function):
    listed = inspect.signature(function).parameters.values()
    required = sum(each.default is each.empty for each in listed)
    yield from (f"callable {name} with {count} arguments" for count in range(required, len(listed) + 1))
    for place, each in enumerate(listed):
        if each.kind is not each.POSITIONAL_ONLY:
            yield f"keyword {name} {each.name}"
        if each.kind is not each.KEYWORD_ONLY:
            yield f"position {name} {place} {each.name}"
        if each.default is not each.empty and each.default is not None and each.name != "variant":
            yield f"default {name} {each.name} {each.default!r}"


def attributes(path, value, names, depth=3):
    if isinstance(value, list | tuple) and not hasattr(value, "_fields"):
        for item in value[:4]:
            yield from attributes(f"{path}[]", item, names, depth)
    elif depth and type(value).__module__.startswith("logic_aic"):
        for name in dir(value):
            if name in names and (name[0] != "_" or name == "_repr_svg_"):
                yield f"attribute {path}.{name}"
                found = getattr(value, name)
                if inspect.ismethod(found):
                    yield from parameters(f"{path}.{name}", found)
                elif name != "grid":  # the manual lists no attribute of a grid
                    yield from attributes(f"{path}.{name}", found, names, depth - 1)


def results(names):
    proof = logic_aic.certify(RIGHT, PUZZLE)
    values = [logic_aic.check(RIGHT, PUZZLE), logic_aic.check(WRONG, PUZZLE), proof]
    values += [logic_aic.verify(proof.text), logic_aic.find(PUZZLE), logic_aic.solve(PUZZLE)]
    for value in (*values, logic_aic.InputError("code", "message")):
        yield from attributes(type(value).__name__, value, names)


def options():
    (commands,) = (action.choices for action in build_parser()._actions if action.dest == "command")
    for command in COMMANDS:
        for action in commands[command]._actions:
            for flag in action.option_strings or ["ARGUMENT"]:
                yield f"option {command} {flag} {'alone' if action.nargs == 0 else 'with a value'}"
                for choice in action.choices or variants_taken(action):
                    yield f"choice {command} {flag} {choice}"


def variants_taken(action):
    """`--variant` has no list of choices, since variants combine. It refuses a name by raising."""
    return [action.type(name) for name in ("classic", "x", "windoku")] if action.dest == "variant" else []


def fields(path, value):
    if isinstance(value, dict):
        for name, item in value.items():
            if name != "argument":  # a certificate's own affair, which its format's version covers
                yield from fields(f"{path}.{name}", item)
    elif isinstance(value, list):
        for item in value:
            yield from fields(f"{path}[]", item)
    if value is not None:
        yield f"json {path} {type(value).__name__}"


def printed(*words):
    with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")) as out:
        main(words)
    return out.buffer.getvalue().decode()


def outputs(folder):
    proof, batch = folder / "proof.json", folder / "batch.jsonl"
    proof.write_text(printed("certify", RIGHT, "--grid", PUZZLE))
    for command, *words in (
        *(["check", chain] for chain in (RIGHT, WRONG, "(2)r2c1 = r2c")),
        *(["certify", given] for given in (RIGHT, WRONG, "--claim=r1c5<>2")),
        ["verify", str(proof)],
        *(["find", option] for option in ("--best=1", "--hint", "--links=2r2c1")),
        ["solve"],
    ):
        yield from fields(command, json.loads(printed(command, *words, "--grid", PUZZLE, "--json")))
    line = {"id": 1, "grid": PUZZLE, "chain": RIGHT, "certificate": json.loads(proof.read_text())}
    batch.write_text(f"{json.dumps(line)}\n{json.dumps({**line, 'chain': WRONG})}\n[1]\n")
    for command in ("check", "convert", "grid", "certify", "verify", "find", "solve"):
        for answer in printed(command, "--batch", str(batch)).splitlines():
            yield from fields(f"batch:{command}", json.loads(answer))


def routes():
    from tests.web.running import serving

    with serving() as server:
        yield f"route GET / {server.fetch('GET', '/')[0].status}"
        for command in ("check", "convert", "grid", "certify", "verify", "find", "solve"):
            status, result = server.post(f"/api/{command}", {"grid": PUZZLE, "chain": RIGHT})
            yield f"route POST /api/{command} {status}"
            yield from (f"route POST /api/{command} gives {name}" for name in result)


def surface(names):
    """`names` are the attributes to look for: those that the release's manual mentions."""
    with tempfile.TemporaryDirectory() as folder:
        return {*signatures(), *results(names), *options(), *outputs(Path(folder)), *routes()}


if __name__ == "__main__":
    manual = "".join(path.read_text("utf-8") for path in Path("docs").glob("*.md"))
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", manual, re.DOTALL))
    names = set(re.findall(r"\w+", code)) - {"origin", "results", "nodes"}  # there, in other senses
    print(*sorted(surface(names)), sep="\n")
