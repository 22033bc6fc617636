"""A pattern as prose describes it, as the parts that its judge takes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from logic_aic.model.pattern_names import kind_of
from logic_aic.model.patterns import Part, Pattern, Role
from logic_aic.model.remarks import Remark
from logic_aic.read.english.facts import cells_of_houses, crossing, is_off
from logic_aic.read.english.groups import OF_DIGITS, groups_in
from logic_aic.read.english.statement import Statement
from logic_aic.read.english.word import Clause, Word
from logic_aic.sudoku.cells import Cell

# What each role of english.words is in a family. Any other only says that something belongs to the pattern.
_ROLES: dict[str, dict[str, Role]] = {
    "wing": {"pivot": "pivot", "end": "end", "target": "target"},
    "fish": {"base": "base", "cover": "cover", "fin": "fin", "guardian": "fin"},
    "turbot": {"end": "end", "base": "base", "link": "link"},
    "w wing": {"end": "end", "link": "link", "pivot": "link", "target": "target", "common": "link"},
    "als": {"common": "common", "link": "common", "target": "target"},
    "blossom": {"pivot": "pivot", "set": "set", "target": "target"},
    "remote pair": {"end": "end"},
    **{family: {"guardian": "guardian"} for family in ("deadly", "grave", "oddagon", "broken wing")},
}
BASIC = frozenset(("subset", "locked"))  # `pair` and `pointing` also turn up beside other names
_IN_HOUSES = BASIC | {"fish", "turbot"}  # these are told by their houses
_SELF_CLEARING = frozenset(("deadly", "subset", "grave"))  # these remove candidates from their own cells


def best_name(names: Sequence[Word]) -> Word | None:
    """Of the first family that is named, the name that says the most."""
    kinds = {name: kind_of(name.text) for name in names}
    first = min(
        names, key=lambda name: (name.value in BASIC, kinds[name].words <= {"pair", "triple"}), default=None
    )
    own = (name for name in names if first and name.value == first.value)
    return max(
        own,
        key=lambda name: (bool(kinds[name].type), bool(kinds[name].size), len(kinds[name].words)),
        default=None,
    )


def _digit_of_sets(statement: Statement) -> Part | None:
    """`Only one set can have the 6` gives the restricted common, and `the other must have a 7` the target."""
    clause = statement.clause
    if statement.kind != "described" or clause.cells or len(clause.digits) != 1 or not clause.has_verb:
        return None
    if any(word.value != "set" for word in clause.having("ROLE", "NAME")):
        return None
    is_common = clause.has("ONLY", "NOT") or clause.says("most")
    is_target = clause.has("MUST", "EITHER", "OTHER")
    return Part("common" if is_common else "target" if is_target else "", clause.digits, span=clause.span)


class Description:
    """`claimed` are the cells of the step's claims, which prose also mentions without making them parts."""

    def __init__(self, name: Word, claimed: set[Cell]) -> None:
        self.name, self.family, self.claimed = name, name.value, claimed
        self.parts: list[Part] = []
        self.remarks: list[Remark] = []
        self._colours: dict[str, int] = {}  # where the part of each stands
        self._has_fin = False

    @property
    def has_places(self) -> bool:
        return any(part.cells or part.houses for part in self.parts)

    def pattern(self) -> Pattern:
        name = self.name.text
        if self.family == "fish" and self._has_fin and kind_of(name).words.isdisjoint(("finned", "sashimi")):
            name = f"Finned {name}"
        return Pattern(name, parts=tuple(dict.fromkeys(self._completed())), name_span=self.name.span)

    def _completed(self) -> list[Part]:
        """A rectangle's last corner may be named only in the claim, and a subset's cells by their lines."""
        cells = {cell for part in self.parts for cell in part.cells}
        if self.family == "deadly" and len(cells) == 3 and len(self.claimed - cells) == 1:
            return [*self.parts, Part(cells=tuple(self.claimed - cells))]
        houses = list(dict.fromkeys(house for part in self.parts for house in part.houses))
        lone = [house for house in houses if sum(other[0] == house[0] for other in houses) == 1]
        if self.family != "subset" or cells or len(lone) != 1 or len(houses) < 3:
            return self.parts
        runs = crossing(lone[0], [house for house in houses if house not in lone])
        parts = [replace(part, houses=tuple(set(part.houses) & set(lone))) for part in self.parts]
        return [*parts, Part(cells=sum(runs, ()))]

    def add(self, statement: Statement) -> None:
        """Takes what the statement says of the pattern."""
        clause = statement.clause
        self._has_fin = self._has_fin or (clause.means("fin") and not clause.has("NOT"))
        if self.family == "als" and (part := _digit_of_sets(statement)):
            self.parts.append(part)
        elif statement.kind in ("described", "mention"):
            if not self._is_about_the_rest(statement):
                self.add_lists(clause)
        elif statement.kind in ("fact", "remark") and not statement.is_led("SO"):
            self.parts += self._implied(statement)

    def _is_about_the_rest(self, statement: Statement) -> bool:
        """Whether it only speaks of the targets, or of cells that are in a set already."""
        clause, cells = statement.clause, set(statement.clause.cells)
        if clause.has("NAME"):
            return False
        if not cells:
            return clause.has("SEES")
        if statement.kind == "mention" and self.family == "als":
            return cells <= self.claimed | {cell for part in self.parts for cell in part.cells}
        is_apart = not clause.houses if statement.kind == "mention" else self.family not in _SELF_CLEARING
        return cells <= self.claimed and is_apart and (statement.kind == "mention" or clause.says("in"))

    def _implied(self, statement: Statement) -> Iterator[Part]:
        """`Row 2 has 4 only in r2c1 and r2c5` also says where the pattern is."""
        clause, cells = statement.clause, statement.clause.cells
        if clause.has("SEES"):
            if self.family == "wing" and all(self.claimed.isdisjoint(one.cells) for one in statement.remarks):
                yield Part(cells=tuple(cell for cell in cells if cell not in self.claimed), span=clause.span)
        elif self.family == "als":
            is_new = all(set(cells).isdisjoint(part.cells) for part in self.parts)
            if cells and is_new and len(clause.digits) == len(cells) + 1:
                yield Part("set", cells=cells, span=clause.span)
        elif self.family == "w wing" and len(clause.digits) == 1:
            if clause.has("ONLY", "STRONG", "COUNT"):
                yield Part("link", clause.digits, cells, clause.numbered_houses, span=clause.span)
        elif not clause.has("OFF", "OUT", "NOT", "GONE") and not is_off(statement.node):
            yield from self._places(clause)

    def _places(self, clause: Clause) -> Iterator[Part]:
        if self.family not in _SELF_CLEARING and self.claimed.intersection(clause.cells):
            return
        houses = (
            []
            if self.family in ("wing", "deadly")
            else [w for w in clause.having("HOUSE") if w.houses[0][1:]]
        )
        has_digit = self.family in _IN_HOUSES | {"colouring"} and (len(clause.digits) == 1 or bool(houses))
        if clause.cells or houses:
            yield Part(digits=clause.digits if has_digit else (), cells=clause.cells, span=clause.span)
        yield from (Part(houses=word.houses, span=word.span) for word in houses)

    def add_lists(self, clause: Clause) -> None:
        groups = groups_in(clause)
        for at, group in enumerate(groups):
            role = _ROLES.get(self.family, {}).get(group.role, "")
            beside = next(
                (one.listed.cells for one in groups[max(at - 1, 0) : at + 2] if one.listed.cells), ()
            )
            if group.listed.cells:
                self._add_cells(group.listed, group.role, role)
            elif group.listed.digits:
                self._add_digits(group.listed, role, beside, is_named=clause.has("NAME"))
            elif group.listed.numbered_houses:
                self._add_houses(group.listed, role, beside)

    def _add_cells(self, listed: Clause, said: str, role: Role) -> None:
        cells, held = listed.cells, listed.having("HOLDS")
        if said.startswith("colour") and self.family == "colouring":
            at = self._colours.setdefault(said, len(self.parts))
            earlier = self.parts.pop(at).cells if at < len(self.parts) else ()
            self.parts.insert(
                at, Part("colour", cells=tuple(dict.fromkeys(earlier + cells)), span=listed.span)
            )
        elif self.family != "als" or not self.claimed.issuperset(cells):
            self.parts.append(
                Part(role or ("set" if self.family == "als" else ""), cells=cells, span=listed.span)
            )
        for word in held:
            is_of_all = held == listed.words[-1:] and len(cells) > 1
            if is_of_all and self.family in ("deadly", "subset", "oddagon", "sue de coq"):
                self.parts.append(Part(digits=word.digits, span=word.span))
            else:
                owner = cells if is_of_all else listed.words[listed.words.index(word) - 1].cells
                self.remarks.append(Remark(word.span, "holds", owner, word.digits))

    def _add_digits(self, listed: Clause, role: Role, cells: tuple[Cell, ...], *, is_named: bool) -> None:
        digits, is_own = listed.digits, role in OF_DIGITS | {"guardian"}
        are_candidates = self.family == "als" or (self.family in ("wing", "w wing") and not is_named)
        is_enough = len(digits) > (1 if self.family == "w wing" else len(cells))
        if cells and are_candidates and is_enough and role not in ("common", "link"):
            self.remarks.append(Remark(listed.span, "holds", cells, digits))
        if is_own or self.family != "als" or not cells:
            self.parts.append(
                Part(role if is_own and not (role == "link" and digits[1:]) else "", digits, span=listed.span)
            )

    def _add_houses(self, listed: Clause, role: Role, cells: tuple[Cell, ...]) -> None:
        houses = listed.numbered_houses
        is_address = bool(cells) and set(cells) <= set(cells_of_houses(houses))
        if is_address:
            self.remarks.append(Remark(listed.span, "within", cells, houses=houses))
        if not is_address or role == "link" or (self.family in _IN_HOUSES and role not in ("fin", "end")):
            is_joint = role == "link" and self.family == "turbot"  # its strings are also tied in a house
            self.remarks += [Remark(listed.span, "joins", houses=houses)] if is_joint else []
            role = "" if is_joint or role in ("pivot", "end", "guardian", "target") else role
            self.parts.append(Part(role, houses=houses, span=listed.span))
