"""The words for a pattern that is not there as described."""

from collections.abc import Iterator, Mapping

from logic_aic.model.pattern_faults import MisnamedPattern, NoSuchPattern, PatternOmission, UncheckedPattern
from logic_aic.model.patterns import Flaw
from logic_aic.report.phrases import candidates, listed, say, spell
from logic_aic.report.wording import always, describe
from logic_aic.sudoku.cells import cells_name
from logic_aic.sudoku.grid import Grid

# By `Flaw.why`. In `{has}`, `{holds}` and `{is}` the verb agrees with the cells.
_SENTENCES = {
    "not-found": "the grid has no such {name}",
    "no-such-house": "this kind of Sudoku has no {houses}",
    "foreign-digit": "{any_digit} is not {as_digit} of this {name}",
    "foreign-cell": "{cells} {is} not {as_place} of this {name}",
    "foreign-house": "{houses} is not {as_place} of this {name}",
    "not-removed": "Z is said to be {any_digit}, but the step removes no {any_digit}",
    "count": "the number of {counted} is {0}, not {1}",
    "repeated": "this list has the same digit or cell twice",
    "cell-count": "this lists {0} cells where such a pattern has {1}",
    "holds": "{cells} {holds} {digits}",
    "lacks": "{cells} {has} no {any_digit}",
    "absent": "{houses} has no place left for {digits}",
    "solved": "{cells} {is} already solved",
    "placed": "{houses} already has its {digits}",
    "outside": "{cells} {is} not in {houses}",
    "no-house": "{cells} lie in no one house",
    "apart": "{cells} {is} not joined to the other cells",
    "stray": "{houses} has another {digits}, in {others}",
    "no-single": "{cells} has other candidates, and each of its houses has another {digits}",
    "not-locked": "the {digits}s of {houses} are in {cells}, which share no other house",
    "no-naked-set": "{houses} does not have as many cells that hold only {digits} as there are digits",
    "too-many-digits": "the {cell_count} cells {cells} hold {digit_count} digits: {digits}",
    "too-many-cells": "{houses} has {digits} in {cell_count} cells: {cells}",
    "unequal": "a fish has as many covers as bases, and this has {0} bases and {1} covers",
    "base-is-cover": "{houses} is both a base and a cover",
    "idle-cover": "{houses} covers no {digits} of the pattern",
    "spare-cover": "{houses} covers no {digits} that the other covers do not",
    "idle-cell": "{cells} covers no candidate of the truths",
    "fin": "{houses} has another {digits}, in {others}",
    "unlisted-fin": "the {digits} in {others} is a fin, which the line does not list",
    "no-links": "this lists the cells of a cycle, but not its links",
    "no-strong-link": "{houses} has its {digits}s in {cells}, which is no strong link",
    "uncoloured": "no conjugate pair of {digits}s gives {cells} that colour",
    "two-colours": "{cells} do not all have one colour",
    "not-strong": "{cells} make no strong link",
    "even-ring": "an oddagon has an odd number of cells, and {cells} are {cell_count}",
    "no-pivot": "none of {cells} sees both of the others",
    "unrestricted": "{digits} can each occur twice in {cells}, and a wing allows that of one digit only",
    "not-twins": "{cells} do not hold the same two digits and no others",
    "not-shared": "{any_digit} is not a candidate at both ends, {cells}",
    "blind": "{houses} has {digits} in {others} too, out of sight of {cells}",
    "not-almost-locked": "{cells} {holds} {digits}, and an almost locked set has one digit more than cells",
    "not-almost-hidden": "{digits} in {cells} is no almost hidden set, which has one cell more than digits",
    "no-common": "{cells} and {others} have no restricted common digit",
    "not-restricted": "{digits} is not restricted between {cells} and {others}",
    "no-two-houses": "{cells} do not lie in two houses that cross",
    "too-much-room": "the {cell_count} cells {cells} have room for {0} digits, so none is locked",
    "several-solutions": "this grid has several solutions, so no uniqueness test holds on it",
    "not-deadly": "{cells} make no deadly pattern: their digits cannot be swapped without breaking a house",
    "cannot-fill": "{cells} cannot be filled with {digits} at all, so there is no deadly pattern to avoid",
    "no-guardians": "{cells} have no other candidates",
    "given": "{cells} {is} given, so the digits of the pattern cannot be swapped",
    "needs-givens": "{cells} {has} no {any_digit}, so this is deadly only if none of its cells is a given",
    "no-grave": "this is no BUG: no choice of two digits a cell leaves each digit twice in each house",
    "grave-count": "this is a BUG+{0}, not a BUG+{1}: the extra candidates are in {cells}",
    "can-fill": "{cells} can be filled with {digits}",
    "no-odd-ring": "{cells} make no odd ring of houses whose other {digits}s are all guardians",
    "not-firework": "outside the box, {houses} has {any_digit} in more than one cell: {others}",
    "uncovered": "no cover holds the {digits} in {cells}",
    "covers-short": "the truths prove this, but only with covers that are not listed",
}
_AS_PLACE = {
    "": "part",
    "path": "part",
    "end": "an end",
    "link": "part of the link",
    "set": "part of a set",
    "subset": "part of the subset",
}
_AS_DIGIT = {"common": "a restricted common", "target": "the Z digit", "link": "the linking digit"}
_COUNTED = {"base": "truths", "results": "removals", "rank": "covers less truths", "freedom": "spare digits"}
_KINDS = {"r": "a row", "c": "a column", "b": "a box"}


def flaw_text(flaw: Flaw, name: str, grid: Grid, sentences: Mapping[str, str] = _SENTENCES) -> str:
    known, is_one = grid.variant.house, len(flaw.cells) == 1
    houses = listed(known[name].title if name in known else _KINDS.get(name, name) for name in flaw.houses)
    facts = {
        "name": name,
        "cells": cells_name(flaw.cells),
        "others": cells_name(flaw.others),
        "digits": listed(flaw.digits),
        "any_digit": listed(flaw.digits, "or"),
        "houses": houses,
        "subject": " in ".join(filter(None, (listed(flaw.digits), houses or cells_name(flaw.cells)))),
        "candidates": candidates(flaw.candidates),
        "any_candidate": candidates(flaw.candidates, "or"),
        "facts": [say(fact, grid) for fact in flaw.facts],
        "nodes": listed(map(spell, flaw.facts)),
        "cell_count": len(flaw.cells),
        "digit_count": len(flaw.digits),
        "is": "is" if is_one else "are",
        "has": "has" if is_one else "have",
        "holds": "holds" if is_one else "hold",
        "as_place": _AS_PLACE.get(flaw.role, f"a {flaw.role}"),
        "as_digit": _AS_DIGIT.get(flaw.role, f"a {flaw.role} digit".replace("  ", " ")),
        "counted": _COUNTED.get(flaw.role, f"{flaw.role}s"),
    }
    return {**_SENTENCES, **sentences}[flaw.why].format(*flaw.numbers, **facts)


@describe.register
def _no_such_pattern(fault: NoSuchPattern, grid: Grid) -> Iterator[str]:
    from logic_aic.write.patterns import describe as described  # only a wrong pattern needs a writer

    message = flaw_text(fault.flaw, fault.pattern.name, grid)
    yield message + (f"; as a fin it would leave {listed(fault.unproved)} unproved" if fault.unproved else "")
    if nearest := fault.nearest():
        yield f"this holds: {described(nearest)}"


@describe.register
def _omission(fault: PatternOmission, grid: Grid) -> Iterator[str]:
    yield flaw_text(fault.flaw, "", grid)
    if fault.flaw.why == "needs-givens":
        yield "give the grid in a form that marks the givens, such as HoDoKu's library line"


always(MisnamedPattern, "the pattern holds, but its name is {right_name}, not {name}")
always(UncheckedPattern, "this says too little for the pattern to be found", "name its cells or its houses")
