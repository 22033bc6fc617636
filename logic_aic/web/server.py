"""Listening on an address, until Ctrl-C."""

import ipaddress
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence

import uvicorn

from logic_aic.errors import InputError
from logic_aic.web.app import make_app
from logic_aic.web.guard import Hosts
from logic_aic.web.workers import Workers


class _Server(uvicorn.Server):
    workers: Workers

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Work in hand is ended first, so that Ctrl-C does not wait for it."""
        self.workers.close()
        await super().shutdown(sockets)


def serve(host: str, ports: Sequence[int], seconds: float, *, opens_browser: bool) -> None:
    """Serve on the first of the ports that is free."""
    with _listener(host, ports) as listener:
        bound, port = listener.getsockname()[:2]
        address = ipaddress.ip_address(bound)
        name = "localhost" if address.is_unspecified else f"[{host}]" if ":" in host else host
        url = f"http://{name}:{port}/"
        print(f"The page is at {url} (Ctrl-C stops it)", flush=True)
        if not address.is_loopback:
            print("warning: whoever can reach this computer can use the page", file=sys.stderr)
        if opens_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        workers = Workers(seconds)
        app = make_app(workers, Hosts(host, is_public=not address.is_loopback))
        config = uvicorn.Config(
            app, log_level="warning", ws="none", proxy_headers=False, timeout_graceful_shutdown=2
        )
        server = _Server(config)
        server.workers = workers
        # uvicorn stops on Ctrl-C even where it came ignored, as in a background job; exit alike in both.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            server.run([listener])
        finally:
            workers.close()


def _listener(host: str, ports: Sequence[int]) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if not host.strip() or not host.isascii():
        raise InputError("bad-option", "--host must be an address or a name, such as 127.0.0.1")
    for port in ports:
        try:
            return socket.create_server((host, port), family=family)
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
    help = "choose another with --port or --host"
    raise InputError("io", f"cannot listen on {host}, port {ports[0]}: {cause}", help=help)
