"""How often the first fix for a seeded slip is the chain that was meant."""

import random
from collections.abc import Callable, Iterator

from benchmarks.agreement import cases_of
from benchmarks.measuring import HAS_SHARED, Rows
from logic_aic import Chain, InputError, check, find
from logic_aic.read.text import clean
from logic_aic.read.tokens import tokens_of
from tests.puzzles import PUZZLES, stuck

Slip = Callable[[str, random.Random], str]


def run(quick: bool) -> Rows:
    sets = {"found chains": found_chains(2 if quick else len(PUZZLES))}
    if HAS_SHARED and not quick:
        sets["posted chains"] = list(_posted_chains())
    for source, cases in sets.items():
        for name, slip in SLIPS.items():
            yield f"{name}: {source}", "{} of {}".format(*recovered(cases, slip))


def found_chains(puzzles: int) -> list[tuple[str, str]]:
    grids = [stuck(puzzle) for puzzle in PUZZLES[:puzzles]]
    levels = ("plain", "grouped", "als")
    found = (
        (grid, one.text)
        for grid in grids
        for level in levels
        for one in find(grid, level=level, all=True).chains[::5]
    )
    return [case for case in dict.fromkeys(found) if _is_open_chain(case[1])]


def _posted_chains() -> Iterator[tuple[str, str]]:
    for case in cases_of("posted"):
        chain = clean(case.get("chain", ""))
        is_eureka = case["tier"] == "core" and _is_open_chain(chain) and "=>" in chain and "[" not in chain
        if is_eureka and chain[0] == "(" and check(chain, case["grid"], fixes=False).verdict == "valid":
            yield case["grid"], chain


def _is_open_chain(chain: str) -> bool:
    return "\n" not in chain and "loop" not in chain and len(_outer_signs(chain)) > 1


def recovered(cases: list[tuple[str, str]], slip: Slip) -> tuple[int, int]:
    """Of the slips that spoil a chain, those whose first fix equals it, node for node; and all of them."""
    rng, outcomes = random.Random(0), []
    for grid, chain in cases:
        result = check(slip(chain, rng), grid)
        if result.verdict != "valid":
            fixes = [fix for problem in result.problems for fix in problem.fixes]
            outcomes.append(bool(fixes) and _is_same(fixes[0], chain))
    return sum(outcomes), len(outcomes)


def _is_same(fix: str, chain: str) -> bool:
    try:
        return fix == chain or Chain.read(fix) == Chain.read(chain)
    except InputError:
        return False


def _outer_signs(chain: str) -> list[int]:
    depth, places = 0, []
    for token in tokens_of(chain.partition("=>")[0]):
        depth += (token.text == "(") - (token.text == ")")
        if token.text in ("=", "-") and not depth:
            places.append(token.span.start)
    return places


def node_left_out(chain: str, rng: random.Random) -> str:
    """A node as it is written, with the sign before or after it."""
    signs = _outer_signs(chain)
    at, after = rng.randrange(len(signs) - 1), rng.randrange(2)
    return chain[: signs[at] + after] + chain[signs[at + 1] + after :]


def last_node_left_out(chain: str, rng: random.Random) -> str:
    return chain[: _outer_signs(chain)[-1]] + chain[chain.index("=>") :]


def signs_inverted(chain: str, rng: random.Random) -> str:
    body, arrow, conclusion = chain.partition("=>")
    return body.translate(str.maketrans("=-", "-=")) + arrow + conclusion


def wrong_digit(chain: str, rng: random.Random) -> str:
    at = rng.choice([at for at, char in enumerate(chain) if char.isdigit()])
    return chain[:at] + rng.choice("123456789".replace(chain[at], "")) + chain[at + 1 :]


def any_character(chain: str, rng: random.Random) -> str:
    """A character is dropped, added, or typed as another of its kind."""
    at = rng.choice([at for at, char in enumerate(chain) if char != " "])
    kind = next((kind for kind in ("1234567890", "=-+", "()", "rcbpex") if chain[at] in kind), "<>,.")
    other = rng.choice(kind.replace(chain[at], ""))
    return chain[:at] + rng.choice(("", other, chain[at] + other)) + chain[at + 1 :]


SLIPS: dict[str, Slip] = {
    "a node left out": node_left_out,
    "the last node left out": last_node_left_out,
    "all signs inverted": signs_inverted,
    "one wrong digit": wrong_digit,
    "any one character": any_character,
}
