"""The parts of a pattern, from a description in which words give the roles."""

from dataclasses import replace
from typing import TypeAlias

from lark import v_args

from logic_aic.errors import InputError
from logic_aic.model.pattern_names import Kind
from logic_aic.model.patterns import Part, Role
from logic_aic.read.patterns.lists import KINDS, Lists, cells_part, joined
from logic_aic.read.patterns.solvers import houses_part
from logic_aic.read.tokens import Token, Tokens, touch

Item: TypeAlias = "Part | Token | list[Item]"  # a list is a bracket
ROLES: dict[str, Role] = {
    "BASE": "base", "COVER": "cover", "FIN": "fin", "PIVOT": "pivot", "ENDS": "end", "LINK": "link",
    "SET": "set", "HIDDEN_SET": "hidden set", "COMMON": "common", "TARGET": "target", "COLOUR": "colour",
    "GUARDIAN": "guardian", "SUBSET": "subset",
}  # fmt: skip
_MADE_OF_SETS = ("als", "w wing", "wing", "xyz ring", "sue de coq", "blossom")
_ONE_LIST_EACH = ("set", "hidden set", "colour")
_FISHY = ("fish", "turbot")


def with_houses(tokens: Tokens, kind: Kind) -> list[Token]:
    """`r59c4` is three houses beside a slash or a box. In `row 1 and 4` and `r14\\28` the digits are houses."""
    found = list(tokens)
    for at, token in enumerate(tokens):
        beside = [other for other in (*tokens[at - 1 : at], *tokens[at + 1 : at + 2]) if _touch(token, other)]
        before = found[at - 2] if at > 1 and found[at - 2].type == "HOUSE" else None
        if token.type == "CELLS" and kind.family == "fish" and token.text[0] == "r":
            if any(other.type == "HOUSE" or other.text == "\\" for other in beside):
                found[at] = token._replace(type="HOUSE")
        elif (
            token.type == "DIGITS" and before and tokens[at - 1].text in ("\\", "/") and kind.family == "fish"
        ):
            found[at] = token._replace(type="HOUSE", text="rc"[before.text[0] == "r"] + token.text)
        elif (
            token.type == "DIGITS"
            and before
            and tokens[at - 1].text in ("and", "&")
            and " " in before.written
        ):
            found[at] = token._replace(type="HOUSE", text=before.text[0] + token.text)
    return found


def _touch(token: Token, other: Token) -> bool:
    return touch(token, other) or touch(other, token)


@v_args(inline=True)
class Description(Lists):
    def __init__(self, kind: Kind) -> None:
        super().__init__()
        self.kind = kind

    def description(self, *items: Item) -> list[Item]:
        return list(items)

    def bracket(self, items: list[Item]) -> list[Item]:
        return items

    def role(self, token: Token) -> Token:
        return token

    def path(self, *tokens: Token) -> Part:
        return replace(cells_part(*tokens), role="path")

    def houses(self, first: Token, numbers: Part | None = None) -> Part:
        if first.type == "HOUSE":
            return houses_part(first)
        axis = KINDS[first.text[:2]]
        houses = tuple(f"{axis}{number}" for number in numbers.digits) if numbers else (axis,)
        return Part(houses=houses, span=first.span.to(numbers.span) if numbers else first.span)

    def count(self, number: Part, role: Token) -> Part:
        return Part(ROLES[role.type], number=number.digits[0], span=number.span)

    def also_common(self, digits: Part) -> Part:
        return replace(digits, role="common")


def parts_of(items: list[Item], kind: Kind) -> list[Part]:
    """Give each thing the role that the words before it say, and join what belongs together."""
    parts = _Roles(kind).read(items, "")
    lists = [part for part in parts if part.cells and not part.role]
    if (
        kind.family == "colouring"
        and len(lists) > 1
        and len(lists) % 2 == 0
        and any(isinstance(i, list) or getattr(i, "type", "") == "SLASH" for i in items)
    ):
        return [replace(part, role="colour") if part in lists else part for part in parts]
    if kind.family == "als" and any(part.role == "target" for part in parts):
        return parts
    commons = [part for part in parts if part.role == "common"]
    if kind.family == "als" and len(commons) == 2 and len(commons[0].digits) > 1:  # `RCs=6,2, X=9`
        return [replace(part, role="target") if part is commons[1] else part for part in parts]
    return parts


class _Roles:
    def __init__(self, kind: Kind) -> None:
        self.kind = kind
        self.parts: list[Part] = []
        self.is_open = False  # the last part may take more
        self.waiting: Token | None = None  # a role that nothing has yet been given

    def read(self, items: list[Item], role: Role) -> list[Part]:
        self._read(items, role)
        self._settle(None)
        return self.parts

    def _read(self, items: list[Item], outer: Role) -> None:
        role = outer
        for at, item in enumerate(items):
            following = items[at + 1] if at + 1 < len(items) else None
            if isinstance(item, list):
                self._bracket(item, role, following)
            elif isinstance(item, Part):
                role = item.role if item.number is not None else role
                self._add(replace(item, role=item.role or role))
            else:
                role = self._word(item, role, outer, items[at + 1 : at + 3])

    def _word(self, token: Token, role: Role, outer: Role, rest: list[Item]) -> Role:
        """The role of what follows it."""
        parts = [item for item in rest if isinstance(item, Part)]
        if token.type in ROLES:
            self._settle(token)
            self.is_open = False
            return ROLES[token.type]
        if token.type == "SLASH" and self.kind.family in _FISHY and self.parts and self.parts[-1].houses:
            if parts and parts[0].houses:
                self.parts[-1] = replace(self.parts[-1], role=self.parts[-1].role or "base")
                self.is_open = False
                return "cover"
        is_list = role in _ONE_LIST_EACH or (
            token.type == "JOIN" and (role or not self.parts or not self.parts[-1].cells)
        )
        self.is_open = self.is_open and bool(is_list) and token.type in ("JOIN", "PLUS")
        if token.type == "PLUS" and len(parts) == 2 and parts[0].digits and parts[1].houses:
            return "link"
        return outer if token.type == "END" or (token.type == "PLUS" and not self.is_open) else role

    def _settle(self, role: Token | None) -> None:
        """A role with nothing after it may speak of what stands before it, which this grammar does not read."""
        waiting, self.waiting = self.waiting, role
        if waiting and waiting.type != "SUBSET" and (role is None or role.type != waiting.type):
            raise InputError("syntax", f"nothing follows `{waiting.written}`", waiting.span)

    def _bracket(self, items: list[Item], role: Role, following: "Item | None") -> None:
        only = items[0] if len(items) == 1 and isinstance(items[0], Part) else None
        last = self.parts[-1] if self.is_open else None
        if only and last and last.cells and not last.holds and self._are_candidates(only, last):
            self.parts[-1] = replace(last, holds=only.digits, span=last.span.to(only.span))
            self.is_open = False
        elif (
            only
            and isinstance(following, Part)
            and following.cells
            and self._are_candidates(only, replace(following, role=role))
        ):
            self.is_open = False
            self._add(Part(role, holds=only.digits, span=only.span))
        else:
            self.is_open = (self.is_open and bool(last and not last.cells and not last.houses)) or bool(
                only and only.digits and self.is_open
            )
            self._read(items, role)
            self.is_open = self.is_open and bool(only and only.digits and not self.parts[-1].cells)

    def _are_candidates(self, digits: Part, cells: Part) -> bool:
        """Whether digits in brackets beside cells are all that the cells hold, and not the pattern's digits."""
        is_set = self.kind.family in _MADE_OF_SETS or (
            len(cells.cells) == 1 and "hidden" not in self.kind.words
        )
        return (
            len(digits.digits) > 1
            and is_set
            and cells.role not in ("link", "guardian")
            and self.kind.family != "fireworks"
        )

    def _add(self, part: Part) -> None:
        if (
            self.is_open
            and part.role == "set" == self.parts[-1].role
            and part.digits
            and self.parts[-1].cells
        ):
            part = Part("set", holds=part.digits, span=part.span)  # `A=r1c12 358`
        if self.is_open and part.number is None and _goes_with(self.parts[-1], part):
            self.parts[-1] = joined(part.role, self.parts[-1], part)
            self.is_open = not self.parts[-1].holds
        else:
            self.parts.append(part)
            self.is_open = part.number is None
        self.waiting = None


def _goes_with(last: Part, part: Part) -> bool:
    if last.role != part.role:
        return False
    if last.holds and not last.cells:
        return bool(part.cells)
    if part.holds and not part.cells:
        return bool(last.cells)
    if last.houses and part.houses and not last.digits:
        return last.span.end == part.span.start or {house[0] for house in last.houses} == {part.houses[0][0]}
    if last.cells and part.cells:
        return part.role in _ONE_LIST_EACH
    is_bare = not last.cells and not last.houses
    return bool(part.role and last.digits and not part.digits and (is_bare or (last.cells and part.houses)))
