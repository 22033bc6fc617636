"""One request in, one result out: what a batch and the server's routes share."""

from collections.abc import Mapping
from importlib import import_module

from logic_aic.api.request import Json, Request
from logic_aic.errors import InputError

# The field that a command's result always has, with its value when the input is refused.
_REFUSED: dict[str, Json] = {"check": {"verdict": "unreadable"}, "verify": {"verified": False}}


def refusal(command: str, error: InputError) -> Json:
    return {**_REFUSED.get(command, {}), "error": {"code": error.code, "message": error.message}}


def answer(command: str, line: object, options: Mapping[str, object] | None = None) -> Json:
    """The result for one decoded line. The line's own fields override the options."""
    if not isinstance(line, dict):
        return refusal(command, InputError("bad-line", "each line must be a JSON object"))
    fields = {**(options or {}), **{name: value for name, value in line.items() if value is not None}}
    try:
        result: Json = import_module(f"logic_aic.api.{command}").answer(Request(fields))
    except InputError as error:
        result = refusal(command, error)
    return {"id": line["id"], **result} if "id" in line else result
