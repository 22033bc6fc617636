"""Each spelling reads as the same value as a plain one."""

import pytest

from logic_aic.errors import InputError
from logic_aic.model.steps import Bracket, Chain, Fish, Kraken
from logic_aic.read.steps import read_steps
from logic_aic.read.text import Page
from tests.read.reading import refusal
from tests.read.reading import step_of as read

PLAIN = "(4)r1c2 = (4)r1c5 - (4)r3c5 = (7)r3c5 => r3c2<>4"


@pytest.mark.parametrize(
    "text",
    [
        "(4)r1c2=r1c5-(4=7)r3c5=>-4r3c2",
        "4r1c2 = r1c5 – (4=7)r3c5 ==> r3c2 ≠ 4.",
        "(4) R1C2 = R1C5 − (4 = 7) R3C5 => - 4 R3C2",
        "(4): r1c2 = r1c5 - (4=7)r3c5, so r3c2 cannot be 4",
        "-4 r1c2 = r1c5 - (4=7)r3c5; r3c2 <> 4",
        "4(r1c2=r1c5) - (4=7)r3c5 : <4>r3c2",
        "(4r1c2=4r1c5)-(4=7)b2p8=><>(4)r3c2",
        "4[r1c2] = 4[r1c5] - (4=7)[r3c5] => [r3c2]<>4",
        "r1c2(4) == r1c5(4) -- r3c5(4) == r3c5(7) => r3c2 <> 4",
        "grp(4)r1c2 ======= r1c5 - (4=7)ALS:r3c5 => -4 @ r3c2 - Image",
        "a(#4)r1c2 = r1c5 - als(4=7)r3c5b => -4 r3c2 (a)",
        "3. AIC (ANS, Grouped): (4)r1c2 = r1c5 - (4=7)r3c5 => -4 r3c2",
        "ALS XZ Rule: X = 4, Z = 2: (4)r1c2 = r1c5 - (4=7)r3c5 => -4 r3c2",
        "w-wing(14) (4)r1c2 = r1c5 - (4=7)r3c5 => -4 r3c2",
        "An XY chain, I think? (4)r1c2 = r1c5 - (4=7)r3c5 => -4 r3c2",
        "Set (47)r1c25: (4)r1c2 = r1c5 - (4=7)r3c5 => -4 r3c2",
        "1) (4)r1c2 = r1c5 - (4=7)r3c5   r3c2<>4",
        "C1 = (4)r1c2 = r1c5 - (4=7)r3c5 — r3c2 can't be 4",
        "$(4)L1C2 = z1s5 - (4=7)r3c5 \\Rightarrow r3c2 \\neq 4$",
        "- 4r1c2 = 4r1c5 (strong, row 1)\n- 4r1c5 - 4r3c5 (weak)\n- (4=7)r3c5\n\n=> r3c2<>4",
        "I think (4)r1c2 = r1c5 - (4=7)r3c5 eliminates 4 from r3c2",
        "(4)r1c2 = r1c5 -\n   (4=7)r3c5\n=> -4 r3c2",
        "(4)r1c2 = r1c5\n\n - (4=7)\nr3c5 =>\n-4 r3c2",
        "(4)r1c2 = r1c5 - (4=7)r3c5\nr3c2<>4",
        "> [b](4)r1c2\u00a0= r1c5 - (4=7)r3c5 =&gt; r3c2&lt;&gt;4[/b]",
        "* **AIC**: `(4)r1c2 = r1c5 - (4=7)r3c5 => -4 r3c2`",
    ],
)
def test_spellings_of_one_chain(text):
    assert read(text) == read(PLAIN)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("(1)r1c6=r5c6=(3-7)r6c6", "(1)r1c6 = (1)r5c6 - (3)r5c6 = (3)r6c6 - (7)r6c6"),
        ("(7)r6c79-r4c8-(5=6)r4c9", "(7)r6c79 - (7=5)r4c8 - (5=6)r4c9"),
        ("(7)r6c7=r4c8-(5=6)r4c9", "(7)r6c7 = (7)r4c8 - (5=6)r4c9"),
        ("(1=4=5)r46c8 - r1c8", "(1=45)r46c8 - (5)r1c8"),
        ("(9=14'7)r124c9 - r6c9", "(9=147)r124c9 - (7)r6c9"),
        ("(4={1}2)r4c32 - r1c2", "(4=12)r4c32 - (2)r1c2"),
        ("(5)r1|3c7 = r1c4|r2c1", "(5)r13c7 = (5)r1c4,r2c1"),
        ("(2)r9c5.r7c7 = r2c7", "(2)r9c5,r7c7 = (2)r2c7"),
        ("(4=256) r5c78,r6c7, => r2c7<>2", "(4=256)b6p457 => r2c7<>2"),
        ("(47)(r8c1 = r8c79) - (1)r8c7", "(47)r8c1 = (47)r8c79 - (1)r8c7"),
        ("(9)r1c1 = HP:(91-3)r6c12", "(9)r1c1 = (91)r6c12 - (3)r6c12"),
        ("(5)r5c5 - r4c6<>5", "(5)r5c5 - (-5)r4c6"),
        ("R2c7=r8c7 - r8c5=r6c5 => r2c5<>4", "(4)r2c7 = r8c7 - r8c5 = r6c5 => -4 r2c5"),
        ("(1=2)r1c1 - (2=1)r1c5, loop", "(1=2)r1c1 - (2=1)r1c5 -"),
        ("(1=2)r1c1 - (2=1)r1c5 - (1)r1c1", "(1=2)r1c1 - (2=1)r1c5-loop"),
        ("(1)r1c1 - r1c5 = r5c5 || (2)r1c1 => r5c1<>1", "|(1)r1c1 - r1c5 = r5c5\n|(2)r1c1\n\n=> r5c1<>1"),
    ],
)
def test_pairs_that_mean_the_same(text, plain):
    assert read(text) == read(plain)


@pytest.mark.parametrize(
    ("tail", "claims", "finish"),
    [
        ("=> -18 r89c8", "r8c8<>1 r9c8<>1 r8c8<>8 r9c8<>8", None),
        ("=> -7 r4c4, r5c7; stte", "r4c4<>7 r5c7<>7", "singles"),
        ("=> r1c5, r8c6<>3 ;STE", "r1c5<>3 r8c6<>3", "singles"),
        ("=> r1c2<>4,5,r1c3<>4 lclste", "r1c2<>4 r1c2<>5 r1c3<>4", "basics"),
        ("=> -9 r1c2, -8 r1c5\nbtte", "r1c2<>9 r1c5<>8", "basics"),
        ("=> -1r1c1, 2r2c2", "r1c1<>1 r2c2<>2", None),
        ("=> +9r2c7 => stte", "r2c7=9", "singles"),
        ("=> 8r79c4", "r79c4=8", None),
        ("=> - (89 = 5) r9c8", "r9c8<>8 r9c8<>9 r9c8=5", None),
        ("=> r2c7<>5 -> r5c8=4, r6c5=5", "r2c7<>5", None),
        ("=> r2c7<>5; lcls, 1 placement", "r2c7<>5", None),
    ],
)
def test_conclusions(tail, claims, finish):
    step = read(f"(1=2)r1c1 - (2=1)r1c5 {tail}")
    assert (" ".join(map(str, step.claims)), step.finish) == (claims, finish)


def test_the_next_chain_is_not_taken_for_a_conclusion():
    assert len(read_steps(Page("-5[A7]+9[A7]\n(1=2)r1c1 - (2=3)r1c2\n(1=2)r1c1 - (2=3)r1c2")).entries) == 3


def test_the_nodes_of_the_wider_dialect():
    fish, bracket = read("(8)c36\\68 = [6(r9c7=r8c9-r4c9=r4c4)]").body.nodes
    assert fish == Fish(8, ("c3", "c6"), ("r6", "r8"))
    assert isinstance(bracket, Bracket) and len(bracket.chain.links) == 3
    kraken = read(
        "Kraken cell r1c1 => -5 r2c2\n- chain 1: (1)r1c1 - (1=5)r1c2\n- chain 2: (2)r1c1 - (2=5)r2c1"
    )
    assert isinstance(kraken.body, Kraken) and kraken.body.truths == ("r1c1",) and len(kraken.claims) == 1


@pytest.mark.parametrize(
    ("text", "code", "marked"),
    [
        ("(4)r1c2 = r456 - (4=7)r3c5", "bad-cell", "r456"),
        ("(4)r1c2 = r5c0 - (4=7)r3c5", "bad-cell", "r5c0"),
        ("(4)r1c2 = r1c5 - (4=0)r3c5", "bad-digit", "0"),
        ("(4)r1c2 = r1c5 - = (4=7)r3c5", "syntax", "="),
        ("(4)r1c2 = r1c5 - (4=7)r3c5 => -4 r3c0", "bad-cell", "r3c0"),
        ("(4)r1c2 = r1c5 - (4=7)", "syntax", ")"),
        ("(4)r1c2 = [r1c5 - (4=7)r3c5", "syntax", "5"),
        ("r1c2 = r1c5 - r3c5 = r3c9", "no-digit", "r1c2"),
        ("(4)r1c2 = r1c5 -|- (4=7)r3c5", "drawn-net", "(4)r1c2 = r1c5 -|- (4=7)r3c5"),
    ],
)
def test_a_refusal_points_at_its_cause(text, code, marked):
    assert refusal(text) == (code, marked)


@pytest.mark.parametrize(
    "text",
    [
        "(5)r1c1 (4)r1c2 = r1c5 - (4=7)r3c5",
        "(5)r1c1 ~ (4)r1c2 = r1c5 - (4=7)r3c5",
        "(4=7)r1c2  (7=8)r1c5 - (8=4)r3c5 => -4 r3c2",
        "38=4)r3c36 = r3c3 - (4=5)r7c9",
        "(4)r1c2 = r1c5 oops (4=7)r3c5 - (7=8)r3c9 => -4 r3c2",
        "(457=2)-2=2-(2=479)=>r9c8<>7",
    ],
)
def test_no_part_of_a_chain_passes_for_a_title_or_a_remark(text):
    with pytest.raises(InputError):
        read(text)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (" - ".join(["(1=2)r1c1"] * 1001), "2,000 nodes"),
        ("(1=2)r1c1 => -3r1c1\n" * 2001, "2,000 steps"),
        ("(1)r1c1 = [" * 22 + "(1=2)r1c1" + "]" * 22, "20"),
    ],
    ids=["nodes", "steps", "depth"],
)
def test_limits_are_named(text, limit):
    with pytest.raises(InputError, match=limit):
        read(text)


@pytest.mark.parametrize("between", ["; ", ", then ", " and ", ". Next: ", " stte. ", " 2. "])
def test_two_steps_in_one_line(between):
    first, second = read_steps(Page(PLAIN + between + PLAIN)).entries
    assert first.step.claims == read(PLAIN).claims and second.step == read(PLAIN)


@pytest.mark.parametrize(
    "sentence", ["Look at r1c1-r1c9 first.", "At first I tried (9)r2c5 = (9)r6c5 here, to no avail."]
)
def test_a_link_that_a_sentence_quotes_is_no_step(sentence):
    found = read_steps(Page(f"{sentence}\n\n{PLAIN}"))
    assert ([entry.step for entry in found.entries], len(found.unread)) == ([read(PLAIN)], 1)


def test_a_remark_on_a_listed_link_is_read_only_if_it_names_a_house_of_the_link():
    listed = "4r1c2 = 4r1c5 strong, row {}\n4r1c5 - 4r3c5\n(4=7)r3c5"
    assert (len(read(listed.format(1)).skipped), len(read(listed.format(2)).skipped)) == (0, 1)


def test_digits_before_a_colon_belong_to_the_title_if_no_node_takes_them():
    assert read(f"UR(79): {PLAIN}").labels[0].digits == (7, 9)


def test_signs_that_colour_cells_are_no_links():
    found = read_steps(Page("Coloring (7): r2c3+ r2c9- r5c9+ r5c1- => r3c1<>7"))
    assert not any(isinstance(getattr(entry.step, "body", None), Chain) for entry in found.entries)
