"""A quick `dataclasses.replace`, for the large values without slots that every check copies."""

from typing import TYPE_CHECKING

__all__ = ["changed"]

if TYPE_CHECKING:  # which then knows the fields
    from dataclasses import replace as changed
else:

    def changed(value, /, **fields):
        copy = object.__new__(type(value))
        vars(copy).update(vars(value), **fields)
        return copy
