"""The parts of a pattern, from a description in which words give the roles."""

from dataclasses import replace
from typing import TypeAlias

from lark import v_args

from logic_aic.errors import InputError
from logic_aic.model.pattern_names import Kind
from logic_aic.model.patterns import Part, Role
from logic_aic.read.patterns.lists import KINDS, Lists, cells_part, houses_part, joined
from logic_aic.read.scanning import runs
from logic_aic.read.tokens import Token, Tokens

Item: TypeAlias = "Part | Token | list[Item]"  # a list is a bracket
ROLES: dict[str, Role] = {
    "BASE": "base", "COVER": "cover", "FIN": "fin", "PIVOT": "pivot", "ENDS": "end", "LINK": "link",
    "SET": "set", "HIDDEN_SET": "hidden set", "COMMON": "common", "TARGET": "target", "COLOUR": "colour",
    "GUARDIAN": "guardian", "SUBSET": "subset",
}  # fmt: skip
_MADE_OF_SETS = ("als", "w wing", "wing", "xyz ring", "sue de coq", "blossom")
_ONE_LIST_EACH = ("set", "hidden set", "colour")
_STRONG = ("strong", "sl", "conjugate", "cp", "bilocal")  # how the words for a strong link start
_FISHY = ("fish", "turbot")


def with_houses(tokens: Tokens, kind: Kind) -> list[Token]:
    """Beside a slash or a box, `r59c4` is houses. So are the last digits of `row 1 and 4` and `r14/28`."""
    found, is_fish = list(tokens), kind.family == "fish"
    for at, token in enumerate(tokens):
        before, sign = found[max(at - 2, 0)], tokens[at - 1].text
        if token.type == "CELLS" and is_fish and _is_beside_houses(tokens, at):
            found[at] = token._replace(type="HOUSE")
        elif token.type == "DIGITS" and at > 1 and before.type == "HOUSE":
            if is_fish and sign in ("\\", "/"):
                found[at] = token._replace(type="HOUSE", text="rc"[before.text[0] == "r"] + token.text)
            elif sign in ("and", "&") and " " in before.written:
                found[at] = token._replace(type="HOUSE", text=before.text[0] + token.text)
    return found


def _is_beside_houses(tokens: Tokens, at: int) -> bool:
    run = next(run for run in runs(tokens[max(at - 1, 0) : at + 2]) if tokens[at] in run)
    return tokens[at].text[0] == "r" and any(token.type == "HOUSE" or token.text == "\\" for token in run)


@v_args(inline=True)
class Description(Lists):
    def description(self, *items: Item) -> list[Item]:
        return list(items)

    def path(self, *tokens: Token) -> Part:
        """Two cells are only a pair."""
        return replace(cells_part(*tokens), role="path" if len(tokens) > 3 else "")

    def houses(self, first: Token, numbers: Part | None = None) -> Part:
        if first.type == "HOUSE":
            return houses_part(first)
        axis = KINDS[first.text[:2]]
        houses = tuple(f"{axis}{number}" for number in numbers.digits) if numbers else (axis,)
        return Part(houses=houses, span=first.span.to(numbers.span) if numbers else first.span)

    def count(self, number: Part, role: Token) -> Part:
        return Part(ROLES[role.type], number=int("".join(map(str, number.digits))), span=number.span)

    def also_common(self, digits: Part) -> Part:
        return replace(digits, role="common")


def parts_of(items: list[Item], kind: Kind) -> list[Part]:
    """Give each thing the role that the words beside it say, and join what belongs together."""
    parts = _Roles(kind).read(_roles_first(items))
    if kind.family == "colouring" and any(_is(item, "PLUS") for item in items):
        raise InputError("syntax", "colours that are marked by signs are not read here")
    if kind.family == "colouring" and any(_parts_colours(item) for item in items):
        lists = [part for part in parts if part.cells and not part.role]
        return [replace(part, role="colour") if part in lists and len(lists) > 1 else part for part in parts]
    return _with_target(parts) if kind.family == "als" else parts


def _parts_colours(item: Item) -> bool:
    return _is(item, "SLASH") or (isinstance(item, list) and not _only_digits(item))


def _with_target(parts: list[Part]) -> list[Part]:
    """In `RCs=6,2, X=9` the X is the digit that goes."""
    commons = [part for part in parts if part.role == "common"]
    if len(commons) != 2 or len(commons[0].digits) < 2 or any(part.role == "target" for part in parts):
        return parts
    return [replace(part, role="target") if part is commons[1] else part for part in parts]


def _is(item: "Item | None", *types: str) -> bool:
    return isinstance(item, Token) and item.type in types


def _only_digits(item: "Item | None") -> Part | None:
    """The digits of a bracket that holds nothing else."""
    inner = item[0] if isinstance(item, list) and len(item) == 1 else None
    return inner if isinstance(inner, Part) and inner.digits and not inner.role else None


def _is_of_list(item: Item) -> bool:
    return bool(item.cells) if isinstance(item, Part) else _is(item, "JOIN") or bool(_only_digits(item))


def _roles_first(items: list[Item]) -> list[Item]:
    """`r1c1 (pivot)` and `r1c1 pivot; r1c5 and r2c2 pincers`, with each role before its cells."""
    all_follow = bool(items) and _is(items[-1], "PIVOT", "ENDS", "FIN")
    moved: list[Item] = []
    for item in items:
        is_bracketed = isinstance(item, list) and len(item) == 1 and _is(item[0], *ROLES)
        if not is_bracketed and not (all_follow and _is(item, *ROLES)):
            moved.append(item)
            continue
        at = len(moved)
        while at and _is_of_list(moved[at - 1]):
            at -= 1
        moved[at:] = [[item[0] if isinstance(item, list) else item, *moved[at:]]]
    return moved


class _Roles:
    def __init__(self, kind: Kind) -> None:
        self.kind = kind
        self.parts: list[Part] = []
        self.open: Part | None = None  # the last part, while it may take more
        self.waiting: Token | None = None  # a role that nothing has yet been given
        self.is_strong = False  # the last role calls a link so

    def read(self, items: list[Item]) -> list[Part]:
        self._read(items, "")
        self._await(None)
        return self.parts

    def _read(self, items: list[Item], outer: Role) -> None:
        role = outer
        for at, item in enumerate(items):
            ahead = [other for other in items[at + 1 : at + 3] if isinstance(other, Part)]
            if isinstance(item, list):
                self._bracket(item, role, ahead[0] if ahead and ahead[0] is items[at + 1] else None)
                role = outer if role == "pivot" and self.open is None else role
            elif isinstance(item, Part):
                role = item.role if item.number is not None else role
                self._add(replace(item, role=item.role or role))
            elif item.type in ROLES:
                self._await(item)
                role, self.open, self.is_strong = ROLES[item.type], None, item.text.startswith(_STRONG)
            else:
                role = self._after_mark(item, role, outer, ahead)

    def _after_mark(self, mark: Token, role: Role, outer: Role, ahead: list[Part]) -> Role:
        """The role of what follows a slash, a plus, a semicolon or an `and`."""
        if mark.type == "SLASH" and self.open and self.open.houses and ahead and ahead[0].houses:
            return self._after_slash(self.open, ahead[0], mark, role)
        if not (mark.type == "JOIN" or (mark.type == "PLUS" and role in _ONE_LIST_EACH)):
            self.open = None
        if mark.type == "PLUS" and [bool(part.houses) for part in ahead] == [False, True] and ahead[0].digits:
            return "link"
        return outer if mark.type == "END" or (mark.type == "PLUS" and not self.open) else role

    def _after_slash(self, before: Part, after: Part, slash: Token, role: Role) -> Role:
        """It parts bases from covers, except in a list such as `c2/c4`."""
        is_list = slash.text == "/" and len(after.houses) == 1 and before.houses[0][0] == after.houses[0][0]
        if is_list or self.kind.family not in _FISHY:
            return role
        self.parts[-1], self.open = replace(before, role=before.role or "base"), None
        return "cover"

    def _await(self, role: Token | None) -> None:
        waiting, self.waiting = self.waiting, role
        if waiting and waiting.type != "SUBSET" and (role is None or role.type != waiting.type):
            raise InputError("syntax", f"nothing follows `{waiting.written}`", waiting.span)

    def _bracket(self, items: list[Item], role: Role, following: Part | None) -> None:
        digits, before = _only_digits(items), self.open
        if digits is None:
            self.open = before if before and not before.cells and not before.houses else None
            self._read(items, role)
            self.open = None
        elif before and self._are_candidates(digits, before):
            self._add(Part(before.role, holds=digits.digits, span=digits.span))
        elif following and self._are_candidates(digits, replace(following, role=role)):
            self.open = None
            self._add(Part(role, holds=digits.digits, span=digits.span))
        else:
            self._add(replace(digits, role=role))

    def _are_candidates(self, digits: Part, cells: Part) -> bool:
        """Whether digits in brackets are all that the cells beside them hold, and not the pattern's own."""
        if not cells.cells or len(digits.digits) < 2 or cells.role in ("link", "guardian"):
            return False
        is_hidden = "hidden" in self.kind.words or self.kind.family == "fireworks"
        return (len(cells.cells) == 1 and not is_hidden) or self.kind.family in _MADE_OF_SETS

    def _add(self, part: Part) -> None:
        before, self.waiting = self.open, None
        if before and before.cells and part.digits and before.role == part.role == "set":
            part = Part("set", holds=part.digits, span=part.span)  # `A=r1c12 358`
        if before and part.number is None and _goes_with(before, part):
            part = joined(part.role, self.parts.pop(), part)
        self.parts.append(replace(part, is_strong=self.is_strong and part.role == "link"))
        self.open = None if part.number is not None or (part.holds and part.cells) else part


def _goes_with(before: Part, part: Part) -> bool:
    if before.role != part.role:
        return False
    if before.holds or part.holds:
        return bool(before.cells or part.cells)
    if before.houses and part.houses and not before.digits:
        is_one_kind = {house[0] for house in before.houses} == {part.houses[0][0]}
        return is_one_kind or before.span.end == part.span.start
    if before.cells and part.cells:
        return part.role in _ONE_LIST_EACH
    return bool(part.role and before.digits and not part.digits and not (before.houses and part.cells))
