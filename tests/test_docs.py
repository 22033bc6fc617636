"""The manual's examples are run, and its lists are held to the code."""

import ast
import doctest
import re
import shlex
import shutil

import pytest

import logic_aic
from logic_aic.cli import main
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
README = PAGES[0].read_text("utf-8")
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)


@pytest.fixture(autouse=True)
def beside_the_examples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", ["README.md", "docs/api.md", "docs/tutorial.md"])
def test_python_examples(name):
    failed, attempted = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert attempted and not failed


@pytest.mark.parametrize(("command", "output"), re.findall(r"(?ms)^\$ aic (.*?)\n(.*?)(?=^\$ |^```)", MANUAL))
def test_a_transcript_is_what_the_command_prints(command, output, capsys):
    main(shlex.split(command))
    assert capsys.readouterr().out == output


def test_the_readmes_other_commands_succeed():
    commands = [command for command in re.findall(r"(?m)^\| `aic (.*?)` \|", README) if command != "serve"]
    assert [main(shlex.split(command)) for command in commands] == [0] * 8


def test_ci_runs_the_readmes_test_command():
    assert re.search(r"(?m)^python3 .*pytest.*", README)[0] in (ROOT / ".ci/run").read_text()


@pytest.mark.parametrize("path", sorted((ROOT / "examples").glob("*.txt")), ids=lambda path: path.stem)
def test_each_example_has_the_verdict_of_its_name(path):
    expected = {"wrong": 1, "no": 3}.get(path.stem.split("-")[0], 0)
    assert main(["check", str(path)]) == expected


def test_every_code_and_public_name_is_in_the_manual():
    calls = (
        node
        for path in (ROOT / "logic_aic").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
    )
    codes = {
        call.args[0].value
        for call in calls
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("Problem", "InputError")
        if isinstance(call.args[0], ast.Constant)
    }
    assert len(codes) > 40
    assert [name for name in (*codes, *logic_aic.__all__) if f"`{name}`" not in MANUAL] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([\w./-]+)(?:#([\w-]+))?\)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", (page.parent / target).read_text("utf-8"))
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]
