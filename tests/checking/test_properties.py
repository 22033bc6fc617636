"""Soundness with the whole-grid veto off, symmetry, and no traceback whatever the text."""

import json
import re
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

import logic_aic
from logic_aic.checking.options import Options
from logic_aic.checking.post import check_post
from logic_aic.model.steps import Claim
from logic_aic.search.prove import prove
from logic_aic.write.eureka import write
from tests.puzzles import PUZZLES, brute_force, example, holds_in, stuck
from tests.support import grid_of

NO_VETO = Options(veto=False, fixes=False)
WRITTEN = [
    (6, "(6*=8)r7c7 - r2c7 = (8-6)r1c9 = (6)r1c8 - (6)r9c8 = (6)r9c7 => -6 r4c7"),
    (6, "(6)r7c7 = [(6)r9c7 = r9c8 - r1c8 = (6-8)r1c9 = r2c7 - (8=6)r7c7] => -6 r4c7"),
    (1, example("kraken")[1]),
    (1, "UR: (5)r2c1 = (5)r2c9 => -5 r2c3"),
    (1, "UR: (8)r2c3 = (8)r2c6 - (8=9)r3c6 - (9=5)r3c2 => -5 r2c3"),
    (13, "BUG+2: (7)r6c6 = (7)r9c2 - r4c2 = r4c6 => -7 r3c6"),
    (5, example("loop")[1]),
]


@cache
def found_chains():
    grids = [stuck(puzzle) for puzzle in PUZZLES[:6]]
    return [(grid, chain.text) for grid in grids for chain in logic_aic.find(grid, best=12).chains]


@cache
def hard_steps():
    """Krakens, nets, memory chains, embedded chains and uniqueness chains."""
    steps = [(stuck(PUZZLES[number]), text) for number, text in WRITTEN]
    for words in (stuck(PUZZLES[1]), stuck(PUZZLES[3])):
        (solution,) = brute_force(words)
        false = [
            (cell, int(d)) for cell, held in enumerate(words.split()) for d in held if d != solution[cell]
        ]
        texts = [write(prove(grid_of(words), Claim(digit, (cell,)))) for cell, digit in false[::4]]
        steps += [(words, text) for text in texts if "||" in text or "->" in text][:6]
    return steps


@st.composite
def mutated(draw, source):
    grid, text = draw(st.sampled_from(source()))
    for _ in range(draw(st.integers(0, 2))):
        pattern, options = draw(
            st.sampled_from(
                [
                    (r"\d", "123456789"),
                    (r"\d(?=[^>]*$)", "123456789"),  # in the claim
                    (r"[-=](?!>)", "-="),
                    (r"\*|UR: |\|\|\n.*\n|\n.*(?=\n)", [""]),  # a star, a name, a branch or a line
                    (r"(?<=[rc]\d)\d| [-=] \S+| -> \S+", [""]),  # a guardian, a cell or a node
                ]
            )
        )
        if places := [match.span() for match in re.finditer(pattern, text)]:
            start, end = draw(st.sampled_from(places))
            text = text[:start] + draw(st.sampled_from(options)) + text[end:]
    return grid, text


def assert_sound(grid, text):
    result = check_post(text, grid, NO_VETO)
    if not any(problem.code == "incomplete-pattern" for problem in result.problems):
        assert all(holds_in(claim, solution) for claim in result.proves for solution in brute_force(grid))


def test_the_seeds_are_valid_and_varied():
    assert {check_post(text, grid, NO_VETO).verdict for grid, text in found_chains() + hard_steps()} == {
        "valid"
    }
    assert any("->" in text for _, text in hard_steps())


@settings(max_examples=400)
@given(
    mutated(found_chains), st.lists(st.tuples(st.integers(0, 80), st.sampled_from("123456789")), max_size=6)
)
def test_a_proved_claim_holds_in_every_solution(case, extras):
    """Candidates are put back, which breaks links and may give the grid more solutions."""
    grid, text = case
    words = grid.split()
    for cell, digit in extras:
        words[cell] = "".join(sorted({*words[cell], digit}))
    assert_sound(" ".join(words), text)


@settings(max_examples=600)
@given(mutated(hard_steps))
def test_no_damaged_net_proves_a_false_claim(case):
    assert_sound(*case)


@st.composite
def line_orders(draw):
    return [
        band * 3 + line
        for band in draw(st.permutations(range(3)))
        for line in draw(st.permutations(range(3)))
    ]


@given(
    mutated(lambda: found_chains() + hard_steps()),
    line_orders(),
    line_orders(),
    st.permutations("123456789"),
    st.booleans(),
)
def test_a_symmetry_of_grid_and_chain_keeps_the_verdict(case, rows, columns, digits, transpose):
    grid, text = case
    relabel = str.maketrans("123456789", "".join(digits))

    def moved(row, column):
        return (columns[column], rows[row]) if transpose else (rows[row], columns[column])

    def moved_text(match):
        if match[1]:
            cells = [(int(row) - 1, int(column) - 1) for row in match[1] for column in match[2]]
        elif match[3]:
            box = int(match[3]) - 1
            cells = [(box // 3 * 3 + (int(p) - 1) // 3, box % 3 * 3 + (int(p) - 1) % 3) for p in match[4]]
        else:
            return match[0].translate(relabel)
        return ",".join("r{}c{}".format(*(at + 1 for at in moved(*cell))) for cell in cells)

    words = [""] * 81
    for cell, held in enumerate(grid.split()):
        row, column = moved(*divmod(cell, 9))
        words[row * 9 + column] = held.translate(relabel)
    other = re.sub(r"r(\d+)c(\d+)|b(\d)p(\d+)|(?<![+\d])\d+", moved_text, text)
    before, after = check_post(text, grid, NO_VETO), check_post(other, " ".join(words), NO_VETO)
    assert (before.verdict, len(before.proves)) == (after.verdict, len(after.proves))


PIECES = [
    *"()[]{}=-|&,*:;\n 159",
    "r1c1",
    "r9c12",
    "b7p8",
    "(5=6)",
    "=>",
    "->",
    "<>",
    "||",
    "UR",
    "loop",
    "stte",
    "r19\\c12",
    "\x1b",
    "A1",
]


@settings(max_examples=150)
@given(
    st.text(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=25).map("".join),
    st.integers(0, 70),
    st.booleans(),
)
def test_any_text_gives_a_result(noise, at, with_grid):
    grid, chain = example("chain")
    result = logic_aic.check(
        chain[:at] + noise + chain[at:] if at % 3 else noise, grid if with_grid else None
    )
    assert json.loads(json.dumps(result.to_json()))["verdict"] == result.verdict
    assert "\x1b" not in result.report(explain=True)
