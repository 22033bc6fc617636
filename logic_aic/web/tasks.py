"""The page's own requests, as a worker process takes them."""

from collections.abc import Mapping
from importlib import import_module

from logic_aic.api.request import Json, Request
from logic_aic.errors import InputError

TASKS = ("view", "export")


def answer(task: str, line: object, options: Mapping[str, object]) -> Json:
    if not isinstance(line, dict):
        raise InputError("bad-line", "the request must be a JSON object")
    try:
        result: Json = import_module(f"logic_aic.web.{task}").answer(Request(line))
    except InputError as error:
        return {"error": {"code": error.code, "message": error.message, "help": error.help}}
    return result
