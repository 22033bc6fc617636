"""Keeping other sites out: they may neither call the routes nor pass themselves off as this server."""

import ipaddress
import socket

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Hosts:
    """The names by which this server may be called. Any other may be a foreign site's, pointed here."""

    def __init__(self, host: str, *, is_public: bool) -> None:
        self.is_public = is_public
        self.names = {"localhost", host.lower()}
        if is_public:
            own = socket.gethostname().lower()
            self.names |= {own, f"{own.partition('.')[0]}.local"}

    def __contains__(self, header: str) -> bool:
        name, _, port = header.lower().rpartition(":")
        name = name if name and port.isdecimal() else header.lower()
        try:
            return ipaddress.ip_address(name.strip("[]")).is_loopback or self.is_public
        except ValueError:
            return name in self.names


class Guard:
    def __init__(self, app: ASGIApp, hosts: Hosts) -> None:
        self.app, self.hosts = app, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        error = self._refusal(Headers(scope=scope)) if scope["type"] == "http" else None
        app = JSONResponse({"error": error}, 403) if error else self.app
        await app(scope, receive, send_guarded)

    def _refusal(self, headers: Headers) -> dict[str, str] | None:
        host = headers.get("host", "").lower()
        if host not in self.hosts:
            return {"code": "foreign-host", "message": "this server does not go by that name; see --host"}
        if any(o.lower() not in (f"http://{host}", f"https://{host}") for o in headers.getlist("origin")):
            return {"code": "foreign-origin", "message": "pages of other sites may not use this server"}
        return None
