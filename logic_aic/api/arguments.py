"""The types of a public function's arguments, held against its annotations."""

from collections.abc import Callable, Iterable
from functools import wraps
from types import NoneType, UnionType
from typing import Any, Literal, ParamSpec, TypeVar, Union, get_args, get_origin

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_WORDS = {
    str: "a string",
    int: "a whole number",
    float: "a number",
    bytes: "bytes",
    NoneType: "None",
    Iterable: "a list",
    Callable: "a function",
}


def typed(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Makes a wrong type a `TypeError` that names the argument. A flag may be anything true or false."""
    names = function.__code__.co_varnames[: function.__code__.co_argcount]
    allowed = {name: _classes(hint) for name, hint in function.__annotations__.items() if hint is not bool}

    @wraps(function)
    def checked(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Result:
        for name, value in (*zip(names, args, strict=False), *kwargs.items()):
            if name in allowed and not _fits(value, allowed[name]):
                kinds = " or ".join(dict.fromkeys(_WORDS.get(c, f"a {c.__name__}") for c in allowed[name]))
                found = "None" if value is None else type(value).__name__
                raise TypeError(f"{function.__qualname__}(): `{name}` must be {kinds}, not {found}")
        return function(*args, **kwargs)

    return checked


def _classes(hint: Any) -> tuple[type, ...]:
    origin = get_origin(hint)
    if origin in (Union, UnionType):
        return tuple(kind for part in get_args(hint) for kind in _classes(part))
    if origin is Literal:
        return (str,)
    kind = origin or hint
    return (kind if isinstance(kind, type) and kind is not Any else object,)


def _fits(value: object, classes: tuple[type, ...]) -> bool:
    is_number = hasattr(value, "__index__") and (int in classes or float in classes)
    return is_number or isinstance(value, classes)
