import json

import pytest

from logic_aic.cli import main
from tests.search.positions import CLASSIC, EASY


def test_find_reads_a_file_and_prints_named_chains(tmp_path, capsys):
    (tmp_path / "grid.txt").write_text(CLASSIC[1], encoding="utf-16")
    assert main(["find", "--grid", str(tmp_path / "grid.txt"), "--technique", "aic", "--best", "2"]) == 0
    assert [line[:5] for line in capsys.readouterr().out.splitlines() if "=>" in line] == ["AIC ("] * 2


def test_json(capsys):
    assert main(["find", "--grid", CLASSIC[1], "--json", "--best", "1"]) == 0
    assert len(json.loads(capsys.readouterr().out)["chains"]) == 1


@pytest.mark.parametrize(("arguments", "status"), [(["--grid", EASY], 1), ([], 2), (["--grid", "123"], 2)])
def test_exit_status(arguments, status):
    assert main(["find", *arguments]) == status
