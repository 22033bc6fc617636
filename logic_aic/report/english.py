"""Links and results as sentences."""

from collections.abc import Iterable, Iterator, Sequence

from logic_aic.logic.conclusions import applied
from logic_aic.model.results import LinkResult, ResolvedStep
from logic_aic.model.steps import Claim
from logic_aic.report.phrases import listed, say
from logic_aic.sudoku.grid import Grid
from logic_aic.write.spelling import write_claims

STATES = {"after-singles": "after singles", "after-basics": "after basics"}


def link_sentence(link: LinkResult, grid: Grid | None) -> str:
    """What the link says: `If r1c2 is not 5, then r1c7 is 5`."""
    grid = grid or Grid()
    said = [node.proposition for node in link.nodes]
    if link.kind == "cases":
        cases = [say(case, grid) for case in said]
        return f"Either {', or '.join(cases)}" if len(cases) > 1 else f"It must be that {cases[0]}"
    if link.kind == "contradiction":
        return f"It cannot be that {listed(dict.fromkeys(say(end, grid) for end in said))}"
    premise, consequence = (
        say(said[0], grid, true=link.kind != "strong"),
        say(said[1], grid, true=link.kind != "weak"),
    )
    return f"If {premise}, then {consequence}"


def claims_text(claims: Iterable[Claim]) -> str:
    """`r1c5=3, r7c46<>2`: placements first, then the removals of each digit together."""
    return write_claims(sorted(claims, key=lambda claim: not claim.placed), "rc")


def failures(step: ResolvedStep) -> str:
    """`2 of 7 links fail`, or nothing."""
    failed = sum(link.holds is False for link in step.links)
    return f"{failed} of {len(step.links)} links fail{'s' * (failed == 1)}" if failed else ""


def news(step: ResolvedStep) -> Sequence[Claim]:
    """What the step proves beyond its claims, leaving out what merely follows from a placement."""
    claimed = [result.written for result in step.claims if result.status == "proved"]
    known = {(claim.mask, claim.placed) for claim in claimed}
    placements = [claim for claim in (*claimed, *step.results) if claim.placed]
    left = applied(step.grid or Grid(), placements).live
    return [c for c in step.results if (c.mask, c.placed) not in known and (c.placed or c.mask & left)]


_BECAUSE = {
    "ends": "One end of the chain or the other holds, so",
    "loop": "The chain is a loop, in which every link is both strong and weak, so",
    "sub-chain": "By a part of the chain,",
    "net": "Taking all the links together,",
    "pattern": "By the cells and houses that the pattern names,",
    "basics": "By basics,",
    "follow-up": "That leaves",
}


def conclusion_sentences(step: ResolvedStep) -> Iterator[str]:
    for reason, opening in _BECAUSE.items():
        if claims := [result.written for result in step.claims if result.reason == reason]:
            yield f"{opening} {claims_text(claims)}."


def remarks(step: ResolvedStep) -> Iterator[str]:
    """What else there is to say of a step that holds."""
    if step.verdict in ("invalid", "unreadable"):
        return
    if step.claims and (missed := news(step)):
        yield f"it also proves {claims_text(missed)}"
    if not step.results and step.derived:
        yield f"it shows {step.derived[0]}"
    if step.assumes:
        yield "it assumes that the puzzle has one solution"
    if step.finish and step.finish.holds:
        yield f"{step.finish.claimed} then finish the puzzle"
