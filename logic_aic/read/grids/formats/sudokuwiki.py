"""SudokuWiki: strings whose first letter gives the rules, and older ones that leave those to the link."""

from string import ascii_letters, digits

from logic_aic.read.grids.formats.rules import Rules, no_grid
from logic_aic.read.grids.raw_grid import ANY, RawGrid, damaged, packed, position, puzzle, unsupported
from logic_aic.sudoku.variants import CLASSIC, variant_with

_WHAT = "SudokuWiki string"
_CHARACTERS = ascii_letters + digits
_VARIANTS = {"S9B": CLASSIC, "X9B": variant_with(["x"]), "W9B": variant_with(["windoku"])}
_OTHER_KINDS = {
    "L": "killer",
    "M": "killer jigsaw",
    "K": "KenKen",
    "D": "KenDoku",
    **dict.fromkeys("TBUV", "Str8ts"),
}
_OTHER_PAGES = {
    "killer": "killer",
    "kenken": "KenKen",
    "kendoku": "KenDoku",
    "str8ts": "Str8ts",
    "colour": "colour",
}
_PAGES = {"sudokux": "x", "windoku": "windoku"}


def read_link(page: str, fields: dict[str, str]) -> RawGrid | None:
    board, page = fields["bd"], page.replace("_", "").replace("-", "")
    word = board.rstrip(".*_")
    if word[:3] in (*_VARIANTS, "J9B") and (stray := word.strip(_CHARACTERS)):
        raise damaged(f"the {_WHAT} has a stray {stray[0]!r}")
    raw = read_state(word) or (_other_kind(word) if _has_header(word) else None)
    return raw if raw and raw.variant else _with_rules_of_link(raw, page, fields)


def _with_rules_of_link(raw: RawGrid | None, page: str, fields: dict[str, str]) -> RawGrid | None:
    board = fields["bd"]
    kinds = [kind for name, kind in _OTHER_PAGES.items() if name in page] + ["killer"] * (board[81:82] == ",")
    if kinds:
        raise unsupported(f"the SudokuWiki link is to a {kinds[0]} puzzle, whose rules cannot be checked")
    extras, regions = [extra for name, extra in _PAGES.items() if name in page], fields.get("jigmap")
    if not regions and ("shape" in fields or "jigsaw" in page):
        raise no_grid("the SudokuWiki link is to a jigsaw, but only names its shape and holds no regions")
    if not extras and not regions:
        return raw  # 81 characters are read as any others are
    layout = Rules("SudokuWiki link", list(map(ord, regions.rstrip(".*_"))) if regions else None)
    raw = layout.applied_to(raw or _puzzle(board))
    return raw._replace(variant=variant_with(extras, raw.variant.regions if raw.variant else None))


def _puzzle(board: str) -> RawGrid:
    board = board.removesuffix(".") if len(board) == 82 else board
    if len(board) != 81 or board.strip(digits + ".*_-"):
        raise damaged("the grid in the SudokuWiki link is neither 81 digits nor 162 characters in base 32")
    return puzzle(board)


def _has_header(word: str) -> bool:
    return word[:1].isupper() and word[1:2].isdigit() and word[1:4].lstrip(digits)[:1].isupper()


def _other_kind(word: str) -> RawGrid:
    kind = _OTHER_KINDS.get(word[0])
    raise unsupported(
        f"the {_WHAT} is of a {kind} puzzle, whose rules cannot be checked"
        if kind
        else f"a {_WHAT} of the kind `{word[:3]}` is not a 9 by 9 classic, X, Windoku or jigsaw grid"
    )


def read_state(word: str) -> RawGrid | None:
    if word.strip(_CHARACTERS):
        return None
    head = word[:3].upper()
    if head == "J9B" and len(word) != 162:
        values = _values(word, 3)
        raw = _position([value % 1024 for value in values])
        return Rules(_WHAT, [value // 1024 for value in values]).applied_to(raw)
    if head in _VARIANTS and (len(word) != 162 or word[0].isupper()):
        return _position(_values(word, 2))._replace(variant=_VARIANTS[head])
    if _has_header(word) and (len(word) == 165 or (word[0] in _OTHER_KINDS and word[3:] == word[3:].lower())):
        return _other_kind(word)
    if len(word) == 162 and max(word.lower()) <= "v" and not word.isdigit():
        return _base_32(word)
    return None


def _values(word: str, width: int) -> list[int]:
    if len(word) - 3 != 81 * width:
        raise damaged(f"the {_WHAT} has {len(word) - 3} characters after `{word[:3]}`, not {81 * width}")
    return [int(word[start : start + width], 36) for start in range(3, len(word), width)]


def _position(values: list[int]) -> RawGrid:
    """Per cell: 0 is empty, 1 to 9 a given, 10 to 18 a placed digit, and above that 18 plus the marks."""
    if max(values) > ANY + 18:
        row, column = divmod(values.index(max(values)), 9)
        raise damaged(f"the {_WHAT} is damaged in row {row + 1}, column {column + 1}")
    return position(
        ((v - 1) % 9 + 1, v < 10, 0) if 0 < v <= 18 else (0, False, max(v - 18, 0)) for v in values
    )


def _base_32(word: str) -> RawGrid:
    """A cell's marks, then one bit for a given."""
    values = [int(word[start : start + 2], 32) for start in range(0, 162, 2)]
    givens = packed((value >> 1) * (value & 1) for value in values)
    return RawGrid([value >> 1 for value in values], givens=givens or None)
