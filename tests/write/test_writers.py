"""Reading what was written gives the same chain, in each notation that can express it."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from logic_aic.model.outline import outline
from logic_aic.model.steps import Chain, Claim, Compound, Contradiction, Kraken, Link, Net, Step, Term
from logic_aic.sudoku.variants import CLASSIC
from logic_aic.write import bracket, eureka, forcing, nice_loop, nrc, stored, sudokuwiki
from tests.read.reading import shown, step_of

digits = st.integers(1, 9)
cells = st.integers(0, 80)
houses = st.sampled_from(CLASSIC.houses)
claims = st.lists(st.builds(Claim, digits, st.tuples(cells), st.booleans()), max_size=3, unique=True).map(
    tuple
)
finishes = st.sampled_from([None, "singles", "basics"])


@st.composite
def terms(draw, most_digits=1):
    chosen = draw(st.lists(st.sampled_from(draw(houses).cells), min_size=1, max_size=3, unique=True))
    return Term(tuple(draw(st.lists(digits, min_size=1, max_size=most_digits, unique=True))), tuple(chosen))


@st.composite
def chains(draw, most_digits=1, alternating=True, loops=True):
    """Neighbours often share their cells or their digit, as in real chains. No node comes twice."""
    nodes = [draw(terms(most_digits))]
    for _ in range(draw(st.integers(2, 8))):
        node = draw(terms(most_digits))
        kept = draw(st.sampled_from(["cells", "digits", None]))
        node = replace(node, **{kept: getattr(nodes[-1], kept)}) if kept else node
        if all((set(node.digits), set(node.cells)) != (set(n.digits), set(n.cells)) for n in nodes):
            nodes.append(node)
    if len(nodes) < 2:
        nodes.append(Term((nodes[0].digits[0] % 9 + 1,), nodes[0].cells))
    is_loop = loops and len(nodes) > 2 and len(nodes) % 2 == 0 and draw(st.booleans())
    first = draw(st.integers(0, 1))
    count = len(nodes) - 1 + is_loop
    kinds = [(first + at) % 2 if alternating or is_loop else draw(st.integers(0, 1)) for at in range(count)]
    return Chain(tuple(nodes), tuple(Link(("strong", "weak")[kind]) for kind in kinds))


@st.composite
def lines(draw):
    statements = st.builds(lambda term, off: replace(term, negated=off), terms(2), st.booleans())
    either = st.builds(Compound, st.sampled_from("&|"), st.tuples(statements, statements))
    nodes = draw(st.lists(statements | either, min_size=2, max_size=7, unique=True))
    nodes += [Contradiction()] * draw(st.booleans())
    path, links = [0], []
    for index in range(1, len(nodes)):
        del path[draw(st.integers(1, len(path))) :]
        links.append(Link("implies", back=index - path[-1]))
        path.append(index)
    return Chain(tuple(nodes), tuple(links))


def assert_reads_back(step, text):
    assert outline(step_of(text)) == outline(step), text


@given(
    st.builds(Step, chains(3, alternating=False), claims, finishes),
    st.booleans(),
    st.sampled_from(["compact", "rc"]),
)
def test_eureka(step, full, style):
    assert_reads_back(step, eureka.write(step, full=full, cells=style))


@given(st.builds(Step, st.builds(Kraken, st.tuples(*[chains(loops=False)] * 3)), claims))
def test_krakens(step):
    assert_reads_back(step, eureka.write(step))


@pytest.mark.parametrize("writer", [bracket, nice_loop, sudokuwiki, stored])
@given(chain=chains(), conclusion=claims, finish=finishes)
def test_plain_chains(writer, chain, conclusion, finish):
    step = Step(chain, conclusion, finish)
    # Both ends in one cell, on like links with different digits, is how a Nice Loop shows a ring.
    if writer is not nice_loop or set(chain.nodes[0].cells) != set(chain.nodes[-1].cells) or chain.is_loop:
        assert_reads_back(step, writer.write(step))


@given(
    st.lists(st.tuples(st.sampled_from(CLASSIC.truths), st.permutations(range(9))), min_size=1, max_size=5),
    claims,
)
def test_nrc(picks, conclusion):
    pairs = [
        [[m for m in range(729) if truth.mask >> m & 1][at] for at in order[:2]] for truth, order in picks
    ]
    nodes = tuple(Term((member % 9 + 1,), (member // 9,)) for pair in pairs for member in pair)
    step = Step(Chain(nodes, ((Link("strong"), Link("weak")) * len(pairs))[:-1]), conclusion)
    assert_reads_back(step, nrc.write(step))


@pytest.mark.parametrize("writer", [forcing, stored])
@given(
    net=st.builds(Net, st.lists(lines(), min_size=1, max_size=3).map(tuple)), conclusion=claims.filter(bool)
)
def test_nets(writer, net, conclusion):
    step = Step(net, conclusion)
    assert_reads_back(step, writer.write(step))


def test_a_link_into_a_closed_side_branch_says_its_node_again():
    nodes = tuple(Term((digit,), (0,)) for digit in range(1, 5))
    line = Chain(nodes, (Link("implies"), Link("implies", back=2), Link("implies", back=2)))
    assert forcing.write(Step(Net((line,)))).endswith("r1c1=1 (-> r1c1=2) -> r1c1=3 -> r1c1=2 -> r1c1=4")


@pytest.mark.parametrize(
    "text",
    [
        "(1)r1c1 = (1)r1c5 = (2)r5c5",
        "(1=2)r1c1 = (3)r1c1",
        "(9=782)b5p124 - (2)r1c4 = (2)r1c9",
        "(45)r96c4 = (1)r1c4",
        "(7)r7c2 - (47)(r8c1 = r8c79) - (1)r8c7",
        "(8/9)r9c4 = r1c4 - r2c56 = (8/9)r2c8",
        "(2)r2c56 =[(89)UR:r26c56]= (5)r2c5",
        "(9)r3c1 == (89)r4c37",
        "[!] = (9)r38c1 - (4|5=2)r4c6&r9c9",
        "(8)r6c1 = [(2=5)r6c1 - r5c3 = (5-2)r3c3 = (2)r45c3 -] - (8)r3c3",
        "UR 89 in r26c56: (2)r2c5 = (5)r2c6",
    ],
)
def test_eureka_keeps_what_has_a_meaning(text):
    assert shown(text) == text
