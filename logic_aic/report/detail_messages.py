"""The words for a wrong detail of a chain."""

from collections.abc import Iterator

from logic_aic.model.wrong_details import WrongDetail
from logic_aic.report.patterns import flaw_text
from logic_aic.report.wording import describe
from logic_aic.sudoku.grid import Grid

# By `Flaw.why`, with the blanks of report/patterns.py. The sentences there serve too.
_SENTENCES = {
    "other-heads": "the header names {subject}, but the branches start from {candidates}",
    "no-branch": "the header names {subject}, but no branch starts from {any_candidate}",
    "unused-digit": "this step neither uses nor removes {any_digit}",
    "unremoved-digit": "these are the digits that the chain removes, but it removes no {any_digit}",
    "unlinked-digit": "no weak link of this step is on {any_digit}",
    "unused-cell": "the chain does not run through {cells}",
    "stub": "the chain has {digits} at this end, not {0}",
    "not-emptied": "there is no contradiction in {houses}",
    "digit-not-emptied": "there is no contradiction on {digits} in {houses}",
    "not-derived": "no line of this step shows that {facts[0]}",
    "not-implied": "no line of this step shows that if {facts[0]}, then {facts[1]}",
    "reason-leaves-more": "this is not the reason: {houses} still has {candidates}",
    "no-reason": "this is not the reason: nothing in {houses} shows that {facts[0]}",
    "no-link": "the chain has no link between {nodes}",
    "terms": "the number of terms in this chain is {0}, not {1}",
    "nodes": "the number of nodes in this chain is {0}, not {1}",
    "kraken type": "this kraken fish is of type {0}, not {1}: type 2 has chains from other cells than fins",
    "whip": "this is a braid, not a {1}: term {0} does not hang on the one before it",
    "z-chain": "this is a whip, not a {1}: term {0} needs an earlier term",
    "t-whip": "this is a whip, not a {1}: term {0} needs the target",
    "fish-name": "the fish holds, but it has another name",
}


@describe.register
def _wrong_detail(fault: WrongDetail, grid: Grid) -> Iterator[str]:
    yield flaw_text(fault.flaw, "fish", grid, _SENTENCES)
    if fault.instead:
        yield f"write `{fault.instead}`"
