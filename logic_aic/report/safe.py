"""Users' text, made harmless for a terminal."""

_RANGES = ((0x00, 0x08), (0x0B, 0x1F), (0x7F, 0x9F), (0x202A, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))
_CONTROLS = {code: "\ufffd" for first, last in _RANGES for code in range(first, last + 1)}


def printable(text: str) -> str:
    """Control and direction-changing characters become one visible character each, so columns hold."""
    return text if text.isprintable() else text.translate(_CONTROLS)
