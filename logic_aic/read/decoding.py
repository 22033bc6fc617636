"""Bytes to text, whether they were saved as UTF-8, UTF-16, UTF-32 or Windows-1252."""

import codecs

from logic_aic.errors import InputError

HEAD_BYTES = 400
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
# An error handler. Bytes that are not UTF-8 are Windows-1252, so a file may be either, or a mix of the two.
STRAYS = "logic_aic.strays"


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(STRAYS, _as_windows)


def wide_encoding(data: bytes) -> str | None:
    """The form of UTF-16 or UTF-32 that a file starts in, if it does."""
    head = data[:HEAD_BYTES]
    if head.count(0) * 4 <= len(head) and not head.startswith((codecs.BOM_LE, codecs.BOM_BE)):
        return None
    from charset_normalizer import from_bytes

    # The sample must not end in the middle of a character.
    end = max((n for n in range(4, len(head) + 1, 4) if 0 in head[n - 2 : n]), default=len(head))
    readings = list(from_bytes(head[:end], cp_isolation=_WIDE, threshold=100, enable_fallback=False))
    if not readings:
        raise InputError("bad-encoding", "the file starts as UTF-16 or UTF-32 does, but is not such text")
    # The library's favourite is the one most like prose, which a row of dots is not.
    return max(readings, key=lambda reading: _plain_share(str(reading))).encoding


def _plain_share(text: str) -> float:
    return sum(" " <= char <= "~" for char in text) / max(len(text), 1)


def decode(data: bytes) -> str:
    """A file's text, without its byte order mark."""
    if (encoding := wide_encoding(data)) is None:
        return data.decode("utf-8-sig", STRAYS)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        name = encoding.replace("_", "-")
        raise InputError("bad-encoding", f"the {name} text is damaged at byte {error.start}") from None
