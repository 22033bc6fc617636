"""A pattern as prose describes it, as the parts that its judge takes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, cast

from logic_aic.model.pattern_names import kind_of
from logic_aic.model.patterns import Part, Pattern, Role
from logic_aic.model.remarks import Remark
from logic_aic.read.english.clauses import FILLERS, Clause
from logic_aic.read.english.facts import cells_of_houses, crossing, terms_in
from logic_aic.read.english.focus import Statement
from logic_aic.read.english.words import Word
from logic_aic.sudoku.cells import Cell

# What each role of english.words is in a family. Any other only says that something belongs to the pattern.
_ROLES: dict[str, dict[str, Role]] = {
    "wing": {"pivot": "pivot", "end": "end", "target": "target"},
    "fish": {"base": "base", "cover": "cover", "fin": "fin", "guardian": "fin"},
    "turbot": {"end": "end", "base": "base", "link": "link"},
    "w wing": {"end": "end", "link": "link", "pivot": "link", "target": "target", "common": "link"},
    "als": {"common": "common", "link": "common", "target": "target"},
    "blossom": {"pivot": "pivot", "set": "set", "target": "target"},
    "deadly": {"guardian": "guardian"},
    "grave": {"guardian": "guardian"},
    "oddagon": {"guardian": "guardian"},
    "broken wing": {"guardian": "guardian"},
    "remote pair": {"end": "end"},
}
_VAGUE = frozenset(("subset", "locked"))  # `pair` and `pointing` also turn up beside other names
_JOINING = frozenset(("joins", "joining", "connects", "connecting", "linking", "ties", "bridges"))  # the ends
_IDLE = FILLERS | {"AND", "OR", "JOIN", "DASH", "HOLDS", "BOTH"}


class _Group(NamedTuple):
    """A list of cells, houses or digits, with the role that its clause gives it."""

    role: str
    words: list[Word]
    is_predicate: bool = False


def _groups(clause: Clause) -> list[_Group]:
    """A role goes with what follows it, unless it is the last thing said of a list that has none."""
    groups: list[_Group] = []
    role, last = "", ""
    for at, word in enumerate(clause.words):
        if word.kind in ("ROLE", "COLOUR", "STRONG"):
            named = word.value or ("link" if word.kind == "STRONG" else f"colour {word.text.rstrip('s')}")
            is_verb = word.text.endswith(("ed", "ing")) and word.value in ("link", "pivot", "base", "cover")
            if word.value == "link" and word.text in _JOINING:
                continue
            if not _labels_previous(clause, at, groups, role, is_verb=is_verb):
                role = named
            else:
                unnamed = [index for index, group in enumerate(groups) if group.role in ("", role)]
                places = [index for index in unnamed if groups[index].words[0].kind != "DIGIT"]
                is_digit = named in ("link", "common", "target")
                for index in unnamed[-2:] if is_digit else places[-1:]:
                    groups[index] = groups[index]._replace(role=named)
                role = named if is_digit else ""
        elif word.kind in ("CELL", "HOUSE", "DIGIT"):
            if last == word.kind and not (
                word.kind == "HOUSE" and groups[-1].words[0].houses[0][0] != word.houses[0][0]
            ):
                groups[-1].words.append(word)
            else:
                groups.append(_Group(role, [word]))
        elif word.kind == "HOLDS":
            groups[-1].words.append(word) if groups and last == "CELL" else groups.append(
                _Group(role, [word._replace(kind="DIGIT")])
            )
        if (
            word.kind == "HOLDS"
            and groups
            and len(Clause(words=groups[-1].words).having("CELL"))
            > len(Clause(words=groups[-1].words).having("HOLDS"))
        ):
            last = ""
        last = (
            last
            if word.kind in _IDLE
            and (
                word.text not in ("with", "to")
                or clause.words[at + 1 : at + 2]
                and clause.words[at + 1].kind == "CELL" == last
                and word.text == "with"
                and not groups[-1].role
            )
            else word.kind
        )
    return groups


def _labels_previous(clause: Clause, at: int, groups: Sequence[_Group], role: str, *, is_verb: bool) -> bool:
    if not groups or (
        groups[-1].role
        and groups[-1].role == role
        and not clause.words[at - 1].text == "as"
        and not clause.words[at - 2].text == "as"
        and False
    ):
        return False
    before = [word for word in clause.words[:at] if word.span.start >= groups[-1].words[-1].span.end]
    rest = Clause(words=clause.words[at + 1 :])
    rest.words = rest.words[: rest.index("ROLE", "COLOUR", "STRONG")]
    is_predicate = any(word.kind in ("IS", "MAKE") or word.text == "as" for word in before) and not is_verb
    if any(word.kind == "NAME" for word in before) and rest.has("CELL", "HOUSE", "DIGIT"):
        return False
    return not groups[-1].role and (is_predicate or not rest.has("CELL", "HOUSE", "DIGIT"))


def roles_in(clause: Clause) -> dict[str, tuple[Cell, ...]]:
    listed = ((group.role, Clause(words=group.words).cells) for group in _groups(clause))
    return {role: cells for role, cells in listed if role and cells}


def best_name(names: Sequence[Word]) -> Word | None:
    """Of the first family that is named, the name that says the most."""
    family = next((name.value for name in names if name.value not in _VAGUE), names[0].value if names else "")
    if family in _VAGUE and any(kind_of(name.text).words - {"pair", "triple"} for name in names):
        family = next(name.value for name in names if kind_of(name.text).words - {"pair", "triple"})
    own = [(kind_of(name.text), name) for name in names if name.value == family]
    return (
        max(own, key=lambda one: (bool(one[0].type), bool(one[0].size), len(one[0].words)))[1]
        if own
        else None
    )


class Description:
    """`claimed` are the cells of the step's claims, which prose also mentions without making them parts."""

    def __init__(self, name: Word, claimed: set[Cell]) -> None:
        self.name, self.family, self.claimed = name, name.value, claimed
        self.parts: list[Part] = []
        self.remarks: list[Remark] = []
        self._colours: dict[str, int] = {}

    @property
    def has_places(self) -> bool:
        return any(part.cells or part.houses for part in self.parts)

    def pattern(self, qualifiers: Sequence[Word]) -> Pattern:
        name, said = self.name.text, kind_of(self.name.text).words
        has_fin = any(part.role == "fin" for part in self.parts) or any(
            word.value == "fin" for word in qualifiers
        )
        if self.family == "fish" and has_fin and said.isdisjoint(("finned", "sashimi")):
            name = f"{'Sashimi' if any(word.text == 'sashimi' for word in qualifiers) else 'Finned'} {name}"
        cells = {cell for part in self.parts for cell in part.cells}
        houses = list(dict.fromkeys(house for part in self.parts for house in part.houses))
        if self.family == "deadly" and len(cells) == 3 and len(self.claimed - cells) == 1:
            self.parts.append(Part(cells=tuple(self.claimed - cells)))
        lone = [house for house in houses if sum(other[0] == house[0] for other in houses) == 1]
        if self.family == "subset" and len(lone) == 1 and len(houses) > 2 and not cells:
            runs = crossing(lone[0], [house for house in houses if house not in lone])
            self.parts = [replace(part, houses=tuple(set(part.houses) & set(lone))) for part in self.parts]
            self.parts.append(Part(cells=tuple(cell for run in runs for cell in run)))
        return Pattern(name, parts=tuple(self.parts), name_span=self.name.span)

    def add(self, statement: Statement) -> bool:
        """Takes what the statement says of the pattern. True if that is all that it says."""
        clause = statement.clause
        if statement.kind == "described":
            self._add_groups(clause)
            return True
        if statement.kind == "mention" and (
            clause.houses or not clause.cells or not set(clause.cells) <= self.claimed
        ):
            self._add_groups(clause)
            return True
        if statement.kind in ("fact", "remark") and "SO" not in statement.leads:
            self.parts += self._implied(statement)
        return False

    def _implied(self, statement: Statement) -> Iterator[Part]:
        """`Row 2 has 4 only in r2c1 and r2c5` also says where the pattern is."""
        clause, terms = statement.clause, terms_in(statement.node)
        cells, houses = clause.cells, tuple(house for house in clause.houses if house[1:])
        if clause.has("SEES"):
            if self.family == "wing" and not any(set(r.cells) & self.claimed for r in statement.remarks):
                yield Part(cells=tuple(cell for cell in cells if cell not in self.claimed), span=clause.span)
        elif self.family == "als":
            if (
                len(clause.digits) == len(cells) + 1
                and cells
                and not any(set(cells) & set(p.cells) for p in self.parts)
            ):
                yield Part("set", cells=cells, span=clause.span)
        elif self.family == "w wing" and len(clause.digits) == 1:
            if clause.has("ONLY", "STRONG", "COUNT"):
                yield Part("link", clause.digits, cells, houses, span=clause.span)
        elif (
            (cells or houses)
            and not any(term.negated for term in terms)
            and not clause.has("OFF", "OUT", "NOT")
        ):
            is_own = self.family in ("deadly", "subset", "grave") or not set(cells) & self.claimed
            digits = (
                clause.digits
                if self.family in ("fish", "turbot", "locked", "colouring", "subset")
                and (len(clause.digits) == 1 or houses)
                else ()
            )
            if is_own and (self.family != "wing" or cells):
                yield from (Part(digits=digits, cells=cells, span=clause.span),)
                yield from (
                    Part(houses=tuple(h for h in word.houses if h[1:]), span=word.span)
                    for word in clause.having("HOUSE")
                    if word.houses[0][1:] and self.family not in ("wing", "deadly")
                )

    def _add_groups(self, clause: Clause) -> None:
        groups = _groups(clause)
        for at, group in enumerate(groups):
            listed = Clause(words=group.words)
            role = _ROLES.get(self.family, {}).get(group.role, "")
            if listed.cells:
                self._add_cells(listed, group.role, role)
            elif listed.digits:
                self._add_digits(listed, role, groups[max(at - 1, 0) : at + 2], clause)
            elif houses := tuple(house for house in listed.houses if house[1:]):
                self._add_houses(listed, houses, role, groups[max(at - 1, 0) : at + 2])

    def _add_cells(self, listed: Clause, said: str, role: Role) -> None:
        cells, held = listed.cells, listed.having("HOLDS")
        if said.startswith("colour") and self.family == "colouring":
            at = self._colours.setdefault(said, len(self.parts))
            earlier = self.parts.pop(at).cells if at < len(self.parts) else ()
            self.parts.insert(
                at, Part("colour", cells=tuple(dict.fromkeys(earlier + cells)), span=listed.span)
            )
        else:
            role = "set" if self.family == "als" and not role else role
            self.parts.append(Part(role, cells=cells, span=listed.span))
        for word in held:
            owner = listed.words[listed.words.index(word) - 1].cells
            is_of_all = len(held) == 1 and word is listed.words[-1] and (owner != cells or len(cells) > 1)
            if is_of_all and self.family in ("deadly", "subset", "oddagon", "sue de coq"):
                self.parts.append(Part(digits=word.digits, span=word.span))
            else:
                self.remarks.append(Remark(word.span, "holds", cells if is_of_all else owner, word.digits))

    def _add_digits(self, listed: Clause, role: Role, beside: Sequence[_Group], clause: Clause) -> None:
        cells = next((cells for group in beside if (cells := Clause(words=group.words).cells)), ())
        if (
            self.family in ("wing", "als", "w wing")
            and cells
            and listed.digits[1:]
            and role not in ("common", "link")
        ):
            says = "holds" if not clause.has("NAME") or self.family == "als" else "has"
            is_all = says == "holds" and (len(listed.digits) > len(cells) or self.family == "w wing")
            self.remarks += [Remark(listed.span, "holds", cells, listed.digits)] * is_all
        if role in ("common", "target", "link", "guardian") or self.family != "als" or not cells:
            role = (
                role
                if role in ("common", "target", "link", "guardian")
                and (role != "link" or not listed.digits[1:])
                else cast(Role, "")
            )
            self.parts.append(Part(role, listed.digits, span=listed.span))

    def _add_houses(
        self, listed: Clause, houses: tuple[str, ...], role: Role, beside: Sequence[_Group]
    ) -> None:
        cells = next((cells for group in beside if (cells := Clause(words=group.words).cells)), ())
        is_address = bool(cells) and set(cells) <= set(cells_of_houses(houses))
        if is_address:
            self.remarks.append(Remark(listed.span, "within", cells, houses=houses))
        if (
            not is_address
            or (self.family in ("subset", "locked", "fish", "turbot") and role not in ("fin", "end"))
            or role == "link"
        ):
            is_plain = role in ("pivot", "end", "guardian", "target")
            self.parts.append(
                replace(Part(role, houses=houses, span=listed.span), role="" if is_plain else role)
            )
