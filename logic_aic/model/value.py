"""Values that mypy, and not the interpreter, keeps from being changed.

A check makes some hundred of them, and a frozen dataclass takes five times as long to make.
"""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

Class = TypeVar("Class", bound=type)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value(cls: Class) -> Class:
    return dataclass(slots=True, unsafe_hash=True)(cls)  # type: ignore[return-value]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def large_value(cls: Class) -> Class:
    """It has no slots, so that `copying.changed` takes it."""
    return dataclass(unsafe_hash=True)(cls)  # type: ignore[return-value]
