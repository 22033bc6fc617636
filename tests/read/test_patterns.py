import pytest

from logic_aic.model.steps import Label
from logic_aic.notation.patterns import take_pattern, write
from logic_aic.read.text import Page
from logic_aic.sudoku.cells import cell_at, cells_name


def taken(text):
    found = take_pattern(Page(text), 0)
    return found and found[0]


CHECKABLE = [
    ("Hidden Single: r1c1=5", "", ""),
    ("Hidden Single: R1C1: 5 in block", "", ""),
    ("Naked Pair: 1,2 in r1c12 => r1c5<>1", "r1c12", ""),
    ("Naked pair 12 in r1c12, so r1c5<>1", "r1c12", ""),
    ("Hidden Pair: 12 in r1 => r1c1<>3", "", "1r1 2r1"),
    ("hidden-pairs-in-a-column: c6{n2 n6}{r6 r9} ==> r9c6≠8", "", "2c6 6c6"),
    ("Locked Candidates Type 1 (Pointing): 5 in b1 => r1c4<>5", "", "5b1"),
    ("X-Wing: 5 r14 c18 => r2c1<>5", "", "5r1 5r4"),
    ("X-Wing:6r37\\c47 => r1c4<>6", "", "6r3 6r7"),
    ("X-wing on 5 in rows 1 and 4, columns 1 and 8 => -5 r1c2", "", "5c1 5c8"),
    ("X-Wing (5)r14c18 => -5r2c1", "r14c18", ""),
    ("Finned Franken Swordfish: 8 r14b9 c278 fr1c1 => r2c2<>8", "", "8r1 8r4 8b9"),
    ("finned-x-wing-in-columns: n2{c7 c2}{r3 r8} ==> r8c1≠2", "", "2c7 2c2"),
    ("Skyscraper: 9 in r1c1,r2c5 (connected by r5c15) => r2c2<>9", "r15c1,r25c5", ""),
    ("Empty Rectangle: 9 in b8 (r39c1) => r3c6<>9", "r39c1", "9b8"),
    ("W-Wing: 1/5 in r4c8,r8c6 connected by 5r6 => r4c6<>1", "r4c8,r8c6", "5r6"),
    ("XY-Wing (123) r1c1, r1c5, r2c2 eliminates 3 from r2c5", "r1c15,r2c2", ""),
    ("ALS-XZ: A=r78c7 {569}, B=r78c6,r8c45 {12459}, X=9, Z=5 => r8c9<>5", "r78c7 r7c6,r8c456", ""),
    ("Sue de Coq: r78c7 - {3459} (r2c7 - {45}, r9c8 - {39}) => r1c7<>4", "r78c7 r2c7 r9c8", ""),
    ("UR type 2 (38)r26c23 => -5 r2c5", "r26c23", ""),
    ("Bivalue Universal Grave + 1 => r1c1<>2, r1c1<>3", "r1c1", ""),
]


@pytest.mark.parametrize(("text", "groups", "truths"), CHECKABLE)
def test_what_a_pattern_names(text, groups, truths):
    pattern = taken(text).body
    assert pattern.checkable
    assert " ".join(map(cells_name, pattern.groups)) == groups
    assert " ".join(pattern.truths) == truths


@pytest.mark.parametrize("text", [case[0] for case in CHECKABLE])
def test_a_written_pattern_reads_back(text):
    step = taken(text)
    again = taken(write(step))
    assert (again.body.checkable, again.claims, again.labels) == (True, step.claims, step.labels)
    assert set(again.body.truths) == set(step.body.truths)
    assert list(map(set, again.body.groups)) == list(map(set, step.body.groups))


@pytest.mark.parametrize(
    "text",
    [
        "2-String Kite: 2 in r5c6,r8c2 => r8c6<>2",
        "X-Wing: 5 r1234 c1234 => r5c1<>5",
        "Naked Pair: 1,2 in r1c123 => r1c5<>1",
        "XY-Wing: 1/2/3 in r123c123 => r2c5<>3",
        "ALS-XZ: A=r1234c1234, B=r5c5 => r8c9<>5",
        "ALS-XZ: A=r1c12, B=r2c12, C=r3c12 => r8c9<>5",
        "Uniqueness Test 3: 3/8 in r26c23 => r2c5<>1",
        "Simple Colors Trap: 3 (r1c4,r4c7) / (r4c4,r8c7) => r1c9<>3",
        "7.1, Forcing Chain: R1C2.5 off",
        "4.3, Grouped 2 Strong links 101: Cell r9c7,r7c9,r7c5,r1c5 on value 4: r1c6<>4",
        "some trick of mine => r1c1<>5",
    ],
)
def test_too_little_or_too_much_cannot_be_checked(text):
    step = taken(text)
    assert len(step.claims) == 1
    assert not step.body.checkable


@pytest.mark.parametrize(
    "text",
    [
        "I tried an X-Wing: it did not help with r1c1.",
        "After basics => see the 2 chains below",
        "130 candidates.",
    ],
)
def test_prose_is_no_pattern(text):
    assert taken(text) is None


def test_a_rectangle_names_its_deadly_pattern():
    cells = tuple(cell_at(row, column) for row in (2, 6) for column in (2, 3))
    assert taken("UR type 2 (38)r26c23 => -5 r2c5").labels == (Label("deadly", "UR", cells, (3, 8)),)


def test_a_chain_of_sets_with_its_commons_is_a_chain():
    chain = taken("ALS Chain: A=r1c1 {69}, B=r3c1 {26}, C=r3c2 {29}, RCs=6,2, X=9 => r2c1<>9").body
    assert [node.digits[0] for node in chain.nodes] == [9, 6, 6, 2, 2, 9]
