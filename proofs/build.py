"""Rebuild the truth tables and the worked certificates:  python -m proofs.build"""

from collections.abc import Iterator
from pathlib import Path

from sympy import Not

from logic_aic import certify, check
from logic_aic.proof.builder import builders_for
from logic_aic.report.proofs.lean import prelude, theorems_of
from logic_aic.write.formula import Clause, conjunction, letter, link_clause, spell, truth_table

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parent / "examples"
EXPORTED = "chain"  # the example that also gets LaTeX
_KINDS = {"=": "strong", "-": "weak"}

# By file, each theorem: what it says, its chains, and the links that follow from them.
THEOREMS = {
    "strong-ends": [
        ("Strong ends are strongly linked.", "A=B-C=D", "A=D"),
        ("The same, with three strong links.", "A=B-C=D-E=F", "A=F"),
    ],
    "weak-ends": [
        ("Weak ends are weakly linked.", "A-B=C-D", "A-D"),
        ("The same, with three weak links.", "A-B=C-D=E-F", "A-F"),
    ],
    "loop": [
        (
            "Broken at a weak link, a loop has strong ends: its weak links turn strong.",
            "A=B-C=D-A",
            "B=C D=A",
        ),
        ("Broken at a strong link, it has weak ends: its strong links turn weak.", "A=B-C=D-A", "A-B C-D"),
        ("Both, with six nodes.", "A=B-C=D-E=F-A", "B=C D=E F=A A-B C-D E-F"),
    ],
    "discontinuous-loop": [
        ("Two strong links that meet at a node make it true.", "A=B-C=D-E=A", "A=A"),
        ("Two weak links that meet at a node make it false.", "A-B=C-D=E-A", "A-A"),
    ],
    "als-xy-wing": [
        (
            "A: z is in the first set. B: x is. C: x is in the pivot. D: y is. E: y is in the last set.\n"
            "F: z is. G: a z that sees every z of both outer sets. x and y are restricted commons.",
            "A=B-C=D-E=F G-A G-F",
            "A=F G-G",
        )
    ],
}


def links_of(chains: str) -> list[Clause]:
    clauses = []
    for chain in chains.split():
        nodes = [letter(ord(name) - ord("A")) for name in chain[::2]]
        for sign, left, right in zip(chain[1::2], nodes, nodes[1:], strict=False):
            clauses.append(tuple(dict.fromkeys(link_clause(_KINDS[sign], left, right))))
    return clauses


def table(says: str, chains: str, follows: str) -> str:
    premise, conclusion = conjunction(links_of(chains)), conjunction(links_of(follows))
    rows = truth_table(sorted(premise.free_symbols, key=str), {"formula": premise, "conclusion": conclusion})
    if (premise & Not(conclusion)).simplify():
        raise ValueError(f"{follows} does not follow from {chains}")
    heading = (
        f"{says}\nchain: {chains}\nformula: {spell(links_of(chains))}\nconclusion: {spell(links_of(follows))}"
    )
    return f"{heading}\n\n{rows}\nThe conclusion is true in each of them.\n"


def files() -> Iterator[tuple[str, str]]:
    for name, theorems in THEOREMS.items():
        yield f"tables/{name}.txt", "\n\n".join(table(*theorem) for theorem in theorems)
    lean = [prelude()]
    for path in sorted(EXAMPLES.glob("*.txt")):
        post = path.read_text(encoding="utf-8")
        if (result := check(post)).verdict != "valid":
            continue
        yield f"examples/{path.stem}.json", certify(post).text
        yield f"examples/{path.stem}.txt", certify(post, format="text").text
        refutation = certify(post, format="lrat")
        yield f"examples/{path.stem}.cnf", refutation.cnf
        yield f"examples/{path.stem}.lrat", refutation.text
        if path.stem == EXPORTED:
            yield f"examples/{path.stem}.tex", certify(post, format="latex").text
        namespace = "".join(word.title() for word in path.stem.split("-"))
        lean.append(theorems_of(builders_for(result.steps)[0].finish(), namespace))
    yield "Examples.lean", "\n".join(lean)


def main(folder: Path = HERE) -> None:
    built = dict(files())
    for stale in folder.glob("examples/*"):
        stale.unlink()
    for name, text in built.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
