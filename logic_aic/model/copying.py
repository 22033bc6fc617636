"""Quick copies of the large dataclasses, which have no slots for this. Building one anew is far slower."""

from typing import TYPE_CHECKING, TypeVar

__all__ = ["changed", "copied_as"]

Value = TypeVar("Value")


def copied_as(kind: type[Value], value: object, /, **fields: object) -> Value:
    """The value as another class with the same fields, some of them changed."""
    copy = object.__new__(kind)
    object.__setattr__(copy, "__dict__", value.__dict__ | fields)
    return copy


if TYPE_CHECKING:  # which then checks the fields
    from dataclasses import replace as changed
else:

    def changed(value, /, **fields):
        copy = object.__new__(type(value))
        object.__setattr__(copy, "__dict__", value.__dict__ | fields)
        return copy
