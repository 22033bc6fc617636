"""Users' text, made harmless for a terminal."""

import re

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Control and direction-changing characters become one visible character each, so columns hold."""
    return _CONTROL.sub("\ufffd", text)
