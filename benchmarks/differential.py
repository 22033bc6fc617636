"""Three judges on right and wrong chains:  python -m benchmarks.differential [--count N] [--seed N]

`check` runs with the whole-grid veto off. They disagree if it refuses an undamaged chain, if it proves
what brute force refutes, if the kernel refuses the certificate of a valid chain or proves something
else, or if the kernel accepts that certificate with a claim that brute force refutes.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator

import logic_aic
from benchmarks.measuring import shuffled
from logic_aic import kernel
from logic_aic.checking.options import Options
from logic_aic.checking.post import check_post
from logic_aic.proof.builder import builders_for
from logic_aic.proof.certificate import certificate_of
from logic_aic.sudoku.cells import cell_at
from tests.puzzles import PUZZLES, brute_force, holds_in

OPTIONS = Options(veto=False, fixes=False, unstated=False)


def positions(rng: random.Random) -> Iterator[tuple[str, list[str]]]:
    """Positions with their chains. Each is a puzzle shuffled, less a few false candidates or one clue."""
    while True:
        relabelled = str.maketrans("123456789", "".join(rng.sample("123456789", 9)))
        puzzle = "".join(shuffled(rng.choice(PUZZLES).translate(relabelled), rng))
        has_several = rng.random() < 0.15
        if has_several:
            at = rng.choice([at for at, char in enumerate(puzzle) if char != "."])
            puzzle = f"{puzzle[:at]}.{puzzle[at + 1 :]}"
        words = logic_aic.convert_grid(puzzle, "words", basics=True).split()
        for cell in () if has_several else rng.sample(range(81), 4):
            (solution,) = brute_force(" ".join(words))
            words[cell] = words[cell].replace(rng.choice("123456789".replace(solution[cell], "")), "")
        grid = logic_aic.convert_grid(" ".join(words), "words", basics=True)
        if len(brute_force(grid)) <= 200:
            level = rng.choice(("plain", "grouped", "als"))
            yield grid, [chain.text for chain in logic_aic.find(grid, level=level, all=True).chains]


def slipped(chain: str, rng: random.Random) -> str:
    """With one digit or one sign changed."""
    at = rng.choice([at for at, char in enumerate(chain.replace("=>", "  ")) if char in "123456789-="])
    others = ("123456789" if chain[at].isdigit() else "-=").replace(chain[at], "")
    return chain[:at] + rng.choice(others) + chain[at + 1 :]


def disagreement(grid: str, chain: str, is_right: bool, counts: Counter[str]) -> str | None:
    result, solutions = check_post(chain, grid, OPTIONS), brute_force(grid)
    counts[f"{'right' if is_right else 'damaged'}, {result.verdict}"] += 1
    if is_right and result.verdict != "valid":
        return "check refuses a right chain"
    if not all(holds_in(claim, solution) for claim in result.proves for solution in solutions):
        return "check proves what brute force refutes"
    if result.verdict != "valid" or not result.proves:
        return None
    certificate = certificate_of(builders_for(result.steps)[0].finish())
    proves = kernel.verify(certificate).proves
    if not {claim.claim for claim in result.claims if claim.status == "proved"} <= set(proves):
        return "the kernel proves less than check"
    if not all(holds_in(claim, solution) for claim in proves for solution in solutions):
        return "the kernel proves what brute force refutes"
    row, column = result.proves[0][1], result.proves[0][3]
    true_digit = solutions[-1][cell_at(int(row), int(column))]
    certificate["steps"][-1]["proves"].append(f"r{row}c{column}<>{true_digit}")
    try:
        kernel.verify(certificate)
    except kernel.Refused:
        return None
    return "the kernel accepts a false claim"


def compare(count: int, seed: int) -> tuple[Counter[str], list[str]]:
    rng, counts, faults = random.Random(seed), Counter[str](), []
    for grid, chains in positions(rng):
        for right in chains:
            for chain in dict.fromkeys([right, *(slipped(right, rng) for _ in range(3))]):
                if counts.total() == count:
                    return counts, faults
                if fault := disagreement(grid, chain, chain == right, counts):
                    faults.append(f"{fault}: {chain} on {grid}")
    raise AssertionError("the positions never end")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    counts, faults = compare(args.count, args.seed)
    print(*faults[:20], *(f"{kind}: {number:,}" for kind, number in sorted(counts.items())), sep="\n")
    print(f"{counts.total():,} chains, {len(faults)} disagreements")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
