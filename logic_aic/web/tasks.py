"""The page's own requests. The server's processes call `answer`, and the site's Web Worker calls `reply`."""

import json
from collections.abc import Mapping
from importlib import import_module

from logic_aic.api.request import Json, Request
from logic_aic.errors import InputError

TASKS = {
    "view": "logic_aic.web.view",
    "export": "logic_aic.web.export",
    "solve": "logic_aic.web.solving",
    "verify": "logic_aic.api.verify",
}


def answer(task: str, line: object, options: Mapping[str, object]) -> Json:
    if not isinstance(line, dict):
        raise InputError("bad-line", "the request must be a JSON object")
    try:
        result: Json = import_module(TASKS[task]).answer(Request(line))
    except InputError as error:
        return {"error": {"code": error.code, "message": error.message, "help": error.help}}
    return result


def reply(task: str, body: str) -> str:
    """The result as JSON. If it `lacks` sympy, the worker fetches that and asks again."""
    try:
        result = answer(task, json.loads(body), {})
    except Exception as fault:  # Python takes seconds to start in a browser, so it must outlive a fault
        is_sympy = isinstance(fault, ModuleNotFoundError) and fault.name == "sympy"
        message = f"this is a fault of logic-aic; please report it: {fault!r}"
        result = {"lacks": "sympy"} if is_sympy else {"error": {"code": "internal", "message": message}}
    return json.dumps(result)
