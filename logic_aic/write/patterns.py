"""A pattern as one line, in the manner of HoDoKu."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from logic_aic.model.patterns import Part, Pattern
from logic_aic.model.steps import Step
from logic_aic.sudoku.cells import cell_name, cells_name
from logic_aic.write.spelling import numbers, write_conclusion, write_houses

_WORDS = {
    "base": "base",
    "cover": "cover",
    "fin": "fin",
    "pivot": "pivot",
    "end": "ends",
    "link": "connected by",
    "hidden set": "AHS",
    "guardian": "guardians",
    "subset": "subset",
}
_KINDS = {"r": "row", "c": "column", "b": "box"}
_HEADINGS = {"base": "truths", "cover": "covers", "deadly": "deadly"}


def write(step: Step) -> str:
    """A step whose body is a pattern."""
    assert isinstance(step.body, Pattern)
    return describe(step.body) + write_conclusion(step)


def describe(pattern: Pattern) -> str:
    """Its name and its parts. Counts follow from the rest, so only truths and covers keep theirs."""
    family = pattern.kind.family if pattern.parts else ""
    once = pattern.parts if family == "blossom" else dict.fromkeys(pattern.parts)  # a petal may serve twice
    parts = [part for part in once if part.digits or part.cells or part.houses]
    own = ""
    if family == "sets":
        own = ", ".join(_sections(pattern.parts))
    elif family == "fish":
        own = _fish(parts, lists_fins=any(part.role == "fin" for part in pattern.parts))
    elif family == "turbot" and [part.role for part in parts] == ["path", ""]:
        own = f"Cells {','.join(map(cell_name, parts[0].cells))} on value {numbers(parts[1].digits, ',')}"
    elif family == "colouring":
        own = _colours(parts)
    return ": ".join(filter(None, (pattern.name, own or _general(parts))))


def _colours(parts: Sequence[Part]) -> str:
    colours = " / ".join(f"({_places(part)})" for part in parts if part.role == "colour")
    return f"{_general([part for part in parts if part.role != 'colour'])} {colours}".strip()


def _houses(houses: Sequence[str]) -> str:
    """`r14b2`. A row and a column stand apart, or they would be a cell."""
    runs = [write_houses(list(run)) for _, run in groupby(houses, lambda house: house[0])]
    return ", ".join(_KINDS.get(run, run) for run in runs)


def _places(part: Part) -> str:
    return " in ".join(filter(None, (cells_name(part.cells), _houses(part.houses))))


def _fish(parts: Sequence[Part], *, lists_fins: bool) -> str:
    """The solvers' form, which promises to list every fin; or "" if the parts do not fit it."""
    roles = [part.role for part in parts if part.role != "fin"]
    lists = [part.houses for part in parts if part.houses and part.houses[0][1:]]
    if not lists_fins or len(lists) != len(roles) - 1 or len(lists) < 2 or not parts[0].digits:
        return ""
    bases, *covers = (write_houses(sorted(one, key=lambda house: "rcb".find(house[0]))) for one in lists)
    fins = "".join(f" f{cell_name(cell)}" for part in parts if part.role == "fin" for cell in part.cells)
    between = "\\" if "base" in roles else " "
    return f"{parts[0].digits[0]} {bases}{between}{'/'.join(covers)}{fins}"


def _general(parts: Sequence[Part]) -> str:
    text, letters, last = "", iter("ABCDEFGH"), Part()
    for part in parts:
        digits, places = numbers(part.digits, "/"), _places(part)
        said = " in ".join(filter(None, (digits, places)))
        said += f" {{{numbers(part.holds)}}}" if part.holds else ""
        if part.role == "set":
            said = f"{letter}={said}" if (letter := next(letters, "")) else f"ALS {said}"
        elif part.role in ("common", "target"):
            said = f"{'X' if part.role == 'common' else 'Z'}={said}"
        elif part.role in _WORDS:
            said = f"{_WORDS[part.role]} {said}"
        if part.role not in ("", "path", "colour"):
            text += f", {said}"
        elif last.role or last.holds or not places:
            text += f"; {said}"
        else:
            text += f" and {said}" if _places(last) else f" in {said}"
        last = part
    return text.removeprefix(" in ").lstrip(",; ")


def _sections(parts: Sequence[Part]) -> Iterator[str]:
    counts: dict[str, int] = {part.role: part.number for part in parts if part.number is not None}
    if any(not part.role for part in parts):  # a digit whose covers are listed in two ways
        counts.pop("cover", None)
    for role, heading in _HEADINGS.items():
        units = [unit for part in parts if part.role == role and part.number is None for unit in _units(part)]
        count = counts.get(role)
        if units:
            title = heading if count is None else f"{count} {heading.removesuffix('s' * (count == 1))}"
            yield f"{title} {{{' '.join(units)}}}"
    if counts.get("rank", -1) >= 0:
        yield f"rank {counts['rank']}"


def _units(part: Part) -> list[str]:
    places = cells_name(part.cells).split(",") if part.cells else _houses(part.houses).split(", ")
    return [numbers(part.digits) + place for place in places if place]
