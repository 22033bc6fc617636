"""What stands in front of a chain: numbering, a name, and the patterns that it names."""

import re

from logic_aic.errors import Span
from logic_aic.model.steps import Label
from logic_aic.notation.coordinates import CELLS, find_cells

# "3.", "1)", "Step 4:", "#5", "I.", "a)", a bullet. A regular expression without groups.
NUMBERING = (
    r"(?:(?:[Ss]tep *|#)?\d{1,4}[a-z]?[.):](?!\d)|(?:[IVX]{1,5}|[a-z])[.)]"
    r"|[Ss]tep *\d{1,4}\b|#\d+ |[*•] |#+ )"
)

_DEADLY = (
    r"(?<![A-Za-z])(?:[AH]?URs?|U[LR]|A?DPs?|BUG(?:[- ]?(?i:lite))?(?: ?\+ ?\d)?|MUG)(?![A-Za-z])"
    r"|(?i:\b(?:(?:unique(?:ness)?|avoidable|hidden) (?:rectangle|loop|test)s?|deadly|uniqueness|bug ?\+ ?\d"
    r"|bivalue universal grave)\b)"
)
_KINDS = re.compile(rf"(?P<deadly>{_DEADLY})|(?P<oddagon>(?i:oddagon|odd loop|broken wing))")


def read_labels(text: str, span: Span) -> tuple[Label, ...]:
    """The deadly patterns and oddagons that a title or a line of prose names."""
    found = list(_KINDS.finditer(text[:2000]))
    if not found:
        return ()
    cells = find_cells(text, span) if "0" not in "".join(re.findall(CELLS, text)) else ()
    rest = _KINDS.sub(" ", re.sub(rf"^{NUMBERING}|{CELLS}|(?i:type ?\d)", " ", text))
    pair = re.search(r"(?<!\d)[1-9](?:[/,]?[1-9]){1,3}(?!\d)", rest)
    digits = tuple(sorted({int(char) for char in pair[0] if char.isdigit()})) if pair else ()
    labels = (Label("deadly" if match["deadly"] else "oddagon", match[0], cells, digits) for match in found)
    return tuple(dict.fromkeys(labels))


def plain_title(text: str) -> str:
    """The title without its numbering and its closing colon."""
    return re.sub(rf"^[-\s]*(?:{NUMBERING})?", "", text).strip(" :.-\n")
