"""Bad input, and the limits past which input is refused."""

from typing import NamedTuple

MAX_TEXT_BYTES = 1_000_000
MAX_CERTIFICATE_BYTES = 50_000_000
MAX_NODES = 2_000
MAX_DEPTH = 20
MAX_STEPS = 2_000
CONFLICT_BUDGET = 500_000


class Span(NamedTuple):
    """A stretch of the text that was read, as offsets from its start."""

    start: int
    end: int

    def to(self, other: "Span") -> "Span":
        """The smallest span that covers both."""
        return Span(min(self.start, other.start), max(self.end, other.end))


NOWHERE = Span(0, 0)


class InputError(ValueError):
    """Input that cannot be used. `code` is stable; `message` names the cause in a player's words."""

    def __init__(self, code: str, message: str, span: Span = NOWHERE, help: str = "") -> None:
        super().__init__(code, message, span, help)
        self.code = code
        self.message = message
        self.span = span
        self.help = help

    def __str__(self) -> str:
        return self.message


def refuse_if_too_long(text: str, what: str = "text") -> None:
    if len(text) > MAX_TEXT_BYTES or len(text.encode("utf-8", "replace")) > MAX_TEXT_BYTES:
        raise InputError("limit", f"the {what} is longer than the limit of 1 MB")
