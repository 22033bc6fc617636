"""The routes. Those under /api are public; those under /page serve the page and may change."""

import asyncio
import json
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from logic_aic.api.lines import refusal
from logic_aic.batch.answers import Job, refused
from logic_aic.batch.source import Line
from logic_aic.errors import InputError
from logic_aic.read.decoding import decode
from logic_aic.web import tasks
from logic_aic.web.examples import examples
from logic_aic.web.guard import Guard, Hosts
from logic_aic.web.workers import Workers

COMMANDS = ("check", "convert", "certify", "verify", "find", "solve", "grid")
_STATIC = Path(__file__).with_name("static")
# Not from `mimetypes`, which on Windows takes the registry's word that a script is plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_STATUS = {"bad-line": 400, "internal": 500, "worker-died": 500, "busy": 503, "timeout": 504}


def make_app(workers: Workers, hosts: Hosts) -> ASGIApp:
    jobs = {f"/api/{name}": Job(name, {}) for name in COMMANDS}
    jobs |= {f"/page/{name}": Job(name, {}, answer=tasks.answer) for name in tasks.TASKS}
    files = {f"/static/{path.name}": path for path in _STATIC.iterdir() if path.suffix in _TYPES}
    files["/"] = files.pop("/static/index.html")

    async def file(request: Request) -> Response:
        path = files[request.scope["path"]]
        return Response(path.read_bytes(), media_type=_TYPES[path.suffix])

    async def command(request: Request) -> Response:
        return await _answer(request, jobs[request.scope["path"]], workers)

    async def listed(request: Request) -> Response:
        return JSONResponse(examples())

    routes = [
        *(Route(path, file) for path in files),
        *(Route(path, command, methods=["POST"]) for path in jobs),
        Route("/page/examples", listed),
    ]
    return Guard(Starlette(routes=routes, exception_handlers={HTTPException: _no_route}), hosts)


async def _no_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    message = f"the routes are GET / and POST /api/{', /api/'.join(COMMANDS)}"
    return JSONResponse({"error": {"code": "no-route", "message": message}}, error.status_code, error.headers)


async def _answer(request: Request, job: Job, workers: Workers) -> Response:
    try:
        async with asyncio.timeout(workers.seconds):
            line = Line(1, decode(await _body(request, job.limit)).strip())
    except InputError as error:
        return JSONResponse(refusal(job.command, error), 413 if error.code == "limit" else 400)
    except (TimeoutError, ClientDisconnect):
        late = InputError("timeout", f"the request did not arrive within {workers.seconds:g} seconds")
        return JSONResponse(refusal(job.command, late), 408, {"Connection": "close"})
    try:
        answer = await workers.answer(job, line, request.receive())
    except InputError as error:
        answer = refused(job, line, error)
    status = next((_STATUS[code] for code in answer.codes if code in _STATUS), 200)
    if status == 200:
        return Response(answer.line, media_type="application/json")
    result = json.loads(answer.line)
    result["error"]["message"] = result["error"]["message"].replace("line 1", "the request", 1)
    return Response(json.dumps(result), status, media_type="application/json")


async def _body(request: Request, limit: int) -> bytes:
    too_long = InputError("limit", f"the request is longer than the limit of {limit // 1_000_000} MB")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_long
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_long
    return bytes(body)
