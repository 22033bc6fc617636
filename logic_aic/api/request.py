"""The fields of one batch line or request, each checked as it is asked for."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from logic_aic.errors import InputError

Json: TypeAlias = dict[str, Any]
_Choice = TypeVar("_Choice", bound=str)


class Request:
    """A field that is null counts as missing."""

    def __init__(self, fields: Mapping[str, object]) -> None:
        self.fields = fields

    def text(self, name: str) -> str | None:
        value = self.fields.get(name)
        if value is None or isinstance(value, str):
            return value
        raise InputError("bad-field", f'"{name}" must be a string')

    def required(self, name: str) -> str:
        if (value := self.text(name)) is None:
            raise InputError("bad-field", f'"{name}" is missing')
        return value

    def texts(self, name: str) -> str | list[str] | None:
        """One string or a list of them, such as the `proves` of another result."""
        value = self.fields.get(name)
        if isinstance(value, list) and all(isinstance(one, str) for one in value):
            return value
        return self.text(name)

    def flag(self, name: str, default: bool = False) -> bool:
        value = self.fields.get(name)
        if value is None or isinstance(value, bool):
            return default if value is None else value
        raise InputError("bad-field", f'"{name}" must be true or false')

    def count(self, name: str) -> int | None:
        value = self.fields.get(name)
        if value is None or (type(value) is int and value > 0):
            return value
        raise InputError("bad-field", f'"{name}" must be a whole number, 1 or more')

    def choice(self, name: str, choices: Sequence[_Choice]) -> _Choice | None:
        if (value := self.text(name)) is None:
            return None
        if value not in choices:
            raise InputError("bad-field", f'"{name}" must be one of {", ".join(choices)}')
        return choices[choices.index(value)]
