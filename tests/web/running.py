"""`aic serve` as a user starts it, and a file server, each on a free port of the loopback address."""

import gzip
import json
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from logic_aic.web.examples import examples

POSTS = {example["title"]: example["post"] for example in examples()}
GRID, CHAIN = POSTS["A chain"].strip().split("\n\n")


class Server:
    def __init__(self, process):
        self.process = process
        self.url = process.stdout.readline().split()[4]
        self.port = urlsplit(self.url).port

    def connect(self):
        return HTTPConnection("127.0.0.1", self.port, timeout=60)

    def fetch(self, method, path, body=None, headers=None):
        connection = self.connect()
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return response, response.read()
        finally:
            connection.close()

    def post(self, path, fields, **headers):
        body = fields if isinstance(fields, bytes) else json.dumps(fields).encode()
        response, data = self.fetch("POST", path, body, headers)
        return response.status, json.loads(data)


@contextmanager
def serving(*options):
    command = [sys.executable, "-m", "logic_aic", "serve", "--port", "0", "--no-browser", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process)
        finally:
            process.terminate()


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.endswith("runtime.bin"):
            self.server.open.wait()
        super().do_GET()

    def log_request(self, code, *_):
        if code == 200:
            self.server.sent.append(Path(self.translate_path(self.path)))

    def log_message(self, *_):
        pass


def gzipped_size(sent):
    """Of all that a host has sent, as often as it was sent."""
    files = (path / "index.html" if path.is_dir() else path for path in sent)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


@contextmanager
def hosting(folder):
    """A plain file server. It has a `url` and the files `sent`, and sends Python only while `open`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as host:
        host.url, host.sent = f"http://127.0.0.1:{host.server_port}/", []
        host.open = threading.Event()
        host.open.set()
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.open.set()
            host.shutdown()
