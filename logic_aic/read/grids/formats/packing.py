"""Unpacking what a link holds, under a limit, and holding it to the shape that its format has."""

import base64
import json
import zlib
from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec

from logic_aic.errors import InputError
from logic_aic.read.grids import lz_string
from logic_aic.read.grids.raw_grid import damaged

MAX_UNPACKED = 100_000
Shape = TypeVar("Shape")
Json: TypeAlias = dict[str, Any]
Digit: TypeAlias = Annotated[int, msgspec.Meta(ge=1, le=9)]
Index: TypeAlias = Annotated[int, msgspec.Meta(ge=0, le=8)]


def _too_large(what: str) -> InputError:
    return InputError("limit", f"the {what} unpacks to more than the limit of 100 kB")


def from_base_32(packed: str, what: str) -> str:
    """Text that zlib has compressed."""
    inflater = zlib.decompressobj()
    try:
        data = base64.b32hexdecode(packed + "0" * (-len(packed) % 8), casefold=True)
        text = inflater.decompress(data, MAX_UNPACKED + 1)
    except (ValueError, zlib.error):
        raise damaged(f"the {what} is damaged") from None
    if len(text) > MAX_UNPACKED:
        raise _too_large(what)
    if not inflater.eof:
        raise damaged(f"the {what} is cut short")
    return text.decode("utf-8", "replace")


def from_lz_string(packed: str, what: str) -> str:
    try:
        return lz_string.unpacked(packed, MAX_UNPACKED)
    except OverflowError:
        raise _too_large(what) from None
    except EOFError:
        raise damaged(f"the {what} is cut short") from None
    except ValueError:
        raise damaged(f"the {what} is damaged") from None


def json_object(text: str, what: str) -> Json:
    try:
        value = json.loads(text, strict=False)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise damaged(f"the {what} is damaged: it is not a JSON object")
    return value


def shaped(value: object, shape: type[Shape], what: str) -> Shape:
    """The value as `shape`. Numbers may be written as text."""
    try:
        return msgspec.convert(value, shape, strict=False)
    except (msgspec.ValidationError, ValueError) as error:
        raise damaged(f"the {what} is damaged: {error}") from None


def stated(fields: Json) -> Json:
    """Without the false and empty values, which mean nothing."""
    return {name: value for name, value in fields.items() if value}


def bits(digits: list[int]) -> int:
    return sum(1 << digit - 1 for digit in set(digits))
