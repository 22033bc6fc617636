import pkgutil
from importlib import import_module

import logic_aic
from logic_aic import check
from logic_aic.model.problems import Fault
from logic_aic.report.wording import describe
from tests.support import ROOT, shared_lines


def kinds_of(base):
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_of(kind)


def test_every_fault_has_words_and_a_row_in_the_manual():
    for room in ("model", "logic", "checking", "report"):
        for module in pkgutil.walk_packages([f"{logic_aic.__path__[0]}/{room}"], f"logic_aic.{room}."):
            import_module(module.name)
    manual = (ROOT / "docs/problems.md").read_text("utf-8")
    kinds = [kind for kind in kinds_of(Fault) if not kind.__subclasses__()]
    assert len(kinds) > 30
    assert [kind for kind in kinds if describe.dispatch(kind) is describe.dispatch(object)] == []
    assert {kind.code for kind in kinds if f"`{kind.code}`" not in manual} == set()


def test_every_link_shows_a_reason_with_its_grid_or_without():
    for case in shared_lines("corpus/posted.jsonl")[::3]:
        for grid in (case["grid"], None):
            result = check(case["chain"], grid, fixes=False)
            assert all(len(link.reason.split()) > 2 for step in result.steps for link in step.links), case[
                "id"
            ]
            assert all(problem.message for problem in result.problems), case["id"]
