"""The rules that keep a true conclusion from excusing what is said beside it."""

import pytest

from logic_aic import check
from tests.puzzles import PUZZLES, example, stuck

GRID = example("als")[0]
WING = "(6=8)r7c7 - r8c9 = (8-6)r1c9 = (6)r1c8"
RECTANGLE = stuck(PUZZLES[1])


def outcome(text, grid=GRID, **options):
    result = check(text, grid, fixes=False, **options)
    return result.verdict, [problem.code for problem in result.problems]


def marked(text, grid=GRID):
    problem = check(text, grid, fixes=False).problems[0]
    return problem.span.start, text[problem.span.start : problem.span.end]


@pytest.mark.parametrize(
    ("text", "verdict", "codes"),
    [
        # Column 7 has 8 only in these two cells, but a weak link may not lean on that.
        ("(6)r7c7 - (2)r2c7", "invalid", ["link-not-weak"]),
        ("(6-8)r7c7 = (8-2)r2c7", "valid", ["no-elimination"]),
        ("r7c7=6 -> r2c7<>2 -> r2c7=8", "invalid", ["does-not-follow"]),
        ("r7c7=6 -> r7c7<>8 -> r2c7=8 -> r2c7<>2", "valid", ["no-elimination"]),
        ("(6=8*)r7c7 - r8c9 = (8)r1c9 - (8)r7c4 = (9)r7c4", "invalid", ["link-not-weak"]),
    ],
)
def test_the_nodes_of_a_weak_link_must_conflict(text, verdict, codes):
    assert outcome(text) == (verdict, codes)


class TestListedDigits:
    def test_each_must_be_a_candidate(self):
        text = WING.replace("(6=8)", "(61=8)") + " => -6 r9c8"
        (problem,) = check(text, GRID, fixes=False).problems
        assert (problem.code, problem.severity) == ("no-such-digit", "error")
        assert (problem.message, problem.help) == (
            "there is no 1 in r7c7",
            ("the candidates there are 6 and 8",),
        )

    def test_one_cell_of_a_set_is_enough(self):
        assert outcome("(2=86)r27c7 - (613=2)r689c8 => r12c8<>2") == ("valid", [])

    def test_factored_digits_are_one_term(self):
        assert "no-such-digit" not in outcome("(69)(r7c7 = r7c45)")[1]

    def test_one_that_an_earlier_step_removed_earns_a_note(self):
        steps = "(8)r2c7 = r7c7 - r8c9 = (8)r8c5 => r2c5<>8\n(3)r2c3 = (3|8)r2c5 - (3)r5c5 = r5c1 => r1c1<>3"
        result = check(steps, GRID)
        assert [(problem.code, problem.severity) for problem in result.problems] == [("stale-digit", "note")]

    def test_a_set_that_fails_is_one_mistake(self):
        assert outcome("(1|3=8)r7c7 - r8c9 = (8)r1c9")[1] == ["no-such-candidate"]


@pytest.mark.parametrize(
    ("label", "verdict", "codes"),
    [
        ("UR(78)r12c19", "valid", []),
        ("UR(78)", "valid", []),
        ("UR(578)r12c19", "valid", []),
        ("UR(57)r12c19", "invalid", ["wrong-label"]),
        ("UR(79)", "invalid", ["wrong-label"]),
        ("UR(789)", "invalid", ["wrong-label"]),
        ("UR(78)r13c19", "invalid", ["wrong-label"]),
        ("UR(49)r45c45", "invalid", ["wrong-label"]),
    ],
)
@pytest.mark.parametrize("form", ["{}: (5)r2c1 = (5)r2c9 => -5 r2c3", "(5)r2c1 =[{}]= (5)r2c9 => -5 r2c3"])
def test_a_label_must_be_its_patterns(form, label, verdict, codes):
    assert outcome(form.format(label), RECTANGLE) == (verdict, codes)


@pytest.mark.parametrize(
    ("label", "verdict"),
    [
        ("UR(12)r78c36", "valid"),
        ("UR(12)r18c36", "invalid"),
        ("UR(17)r46c19", "valid"),
        ("UR(14)r46c19", "invalid"),
        ("DP(12)r468c19", "conditional"),
    ],
)
def test_a_label_that_no_link_needs_is_still_a_statement(label, verdict):
    assert outcome(f"{label}: {WING} => -6 r9c8")[0] == verdict


@pytest.mark.parametrize(
    ("text", "verdict", "codes"),
    [
        (f"After r1c3=9: {WING} => -6 r9c8", "valid", []),
        (f"After r1c1=3: {WING} => -6 r9c8", "invalid", ["claim-false"]),
        (f"After r5c2=2: {WING} => -6 r9c8", "conditional", ["taken-on-trust"]),
        (f"{WING} => -6 r9c8, so r1c8=6, r1c1=2", "valid", []),
        (f"{WING} => -6 r9c8, so r1c8=6, r1c1=3", "invalid", ["claim-false"]),
    ],
)
def test_premises_and_fallout_are_claims(text, verdict, codes):
    assert outcome(text) == (verdict, codes)


def test_a_premise_is_applied_and_strict_takes_none_on_trust():
    assert not check("After r1c3=9: (8)r2c2 = (8)r3c2", GRID).steps[0].links[0].holds
    assert check("After r1c2<>8: (8)r2c2 = (8)r3c2", GRID).steps[0].links[0].holds
    assert outcome(f"After r5c2=2: {WING} => -6 r9c8", strict=True) == ("invalid", ["claim-unproved"])


def test_a_true_result_that_singles_do_not_reach_is_unproved():
    assert outcome("(8)r2c7 = r7c7 - r8c9 = (8)r8c5 => r2c5<>8, so r5c2=2")[0] == "invalid"


def test_a_net_has_the_follow_ups_of_a_chain():
    net = "r7c7=6 -> r9c8<>6\nr7c7=8 -> r8c9<>8 -> r1c9=8 -> r1c9<>6 -> r1c8=6 -> r9c8<>6\n=> r1c8=6"
    assert [(claim.status, claim.reason) for claim in check(net, GRID).claims] == [("proved", "follow-up")]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (f"Continuous loop: {WING} => -6 r9c8", "not-a-loop"),
        (f"Skyscraper: {WING} => -6 r9c8", "title-mismatch"),
        (f"X-Wing: {WING} => -6 r9c8", "title-mismatch"),
        (WING.replace(" - r8c9", " = r8c9") + " => -6 r9c8", "used-as-weak"),
        ("(8)r2c7 = r7c7 - r8c9 = (8)r8c5 => r2c5<>8; stte", "wrong-finish"),
    ],
)
def test_a_blemish_is_a_warning_and_under_strict_an_error(text, code):
    assert outcome(text) == ("valid", [code])
    assert outcome(text, strict=True) == ("invalid", [code])
    assert check(text, GRID).report().endswith("valid: 1 step valid; 1 warning\n")


@pytest.mark.parametrize("end", [" - loop", "", " - (4)r2c7"])
def test_a_loop_may_be_called_one_however_it_is_closed(end):
    grid, chain = example("loop")
    assert outcome("Continuous loop: " + chain.replace(" - loop", end), grid) == ("valid", [])


def test_unread_prose_makes_the_post_conditional_and_is_counted():
    result = check(f"{WING} => -6 r9c8\n\nMy cat dreams of r5c5 and a 3 all day.", GRID)
    assert (result.verdict, result.steps[0].verdict) == ("conditional", "valid")
    assert result.report().endswith("conditional: 1 step valid; 1 sentence not checked\n")


def test_a_mere_mention_counts_only_under_strict():
    text = f"{WING} => -6 r9c8\n\nI am fond of r9c8."
    assert (outcome(text), outcome(text, strict=True)) == (("valid", []), ("conditional", ["unread-text"]))


@pytest.mark.parametrize("conclusion", [" => r1c1<>3", ""])
@pytest.mark.parametrize("at", [8, 22])
def test_a_dash_typed_for_an_equals_sign_is_located(at, conclusion):
    chain = "(3)r2c3 = r2c5 - r5c5 = (3)r5c1"
    assert marked(f"{chain[:at]}-{chain[at + 1 :]}{conclusion}") == (at, "-")


def test_a_dash_inside_a_set_is_told_that_it_is_strong():
    (problem,) = check("(2-86)r27c7 - (613=2)r689c8 => r12c8<>2", GRID, fixes=False).problems[:1]
    assert problem.span.start == 2 and "write `=` here" in " ".join(problem.help)


def test_with_no_grid_a_group_may_lack_the_cells_that_spoil_a_weak_link():
    assert outcome("(8)r6c7 = (8)b6p4568 - r5c3 = r3c3 => r3c7<>8", None)[0] == "conditional"
    assert outcome("r1c1=1 -> r5c5<>2 -> r5c5=3", None)[0] == "invalid"
    assert outcome("r1c1=1 -> r1c5<>1 -> r1c5=3 -> r9c1<>1", None)[0] == "conditional"


def test_it_is_located_in_a_branch_of_a_kraken():
    grid, kraken = example("kraken")
    at = kraken.rindex("=", 0, kraken.index("=>"))
    assert marked(f"{kraken[:at]}-{kraken[at + 1 :]}", grid) == (at, "-")


def test_an_unproved_claim_is_told_what_the_chain_does_show():
    assert check(f"{WING} => -6 r4c7", GRID, fixes=False).problems[0].help == (
        "its ends show only that r7c7 is 6 or r1c8 is 6",
        "it does prove r9c8<>6",
    )
    (problem,) = check("(6=8)r7c7 - r8c9 - r1c9 => -6 r4c7", GRID, fixes=False).problems
    assert problem.help == ("it has two weak links in a row, and nothing carries across them",)


def test_the_solution_is_shown_only_on_request():
    helps = [check(f"{WING} => -6 r1c8", GRID, spoil=spoil).problems[0].help for spoil in (False, True)]
    assert set(helps[1]) - set(helps[0]) == {"it has 6 in r1c8"}


def test_a_resolved_kraken_starts_each_branch_at_its_head():
    branches = "(5=3)r6c2 - (3)r5c2\n||\n(5)r5c2\n||\n(5=4)r5c8 - (4=9)r5c4 - (9)r5c2"
    kraken = check(f"{branches}\n=> -5 r5c13", RECTANGLE).steps[0].resolved.body
    assert [(b.nodes[0].digits, b.nodes[0].cells) for b in kraken.branches] == [
        ((d,), (37,)) for d in (3, 5, 9)
    ]
