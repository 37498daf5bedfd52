"""An API server and a proxy on loopback, for what the real ones cannot be made to do."""
from __future__ import annotations

import collections
import contextlib
import dataclasses
import gzip
import json
import queue
import select
import socket
import ssl
import threading
import urllib.parse
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Callable

from harness import LiveTest, Object, certificate, kubeconfig, resources

PODS = "/api/v1/pods"
METRICS = "/apis/metrics.k8s.io/v1beta1/pods"
CUT = b"cut"  # in a stream: drop the connection
END = b""  # in a stream: end it in good order


def pod(name: str, version: int = 1, ns: str = "default", **spec: object) -> Object:
    return {"metadata": {"name": name, "namespace": ns, "uid": f"uid-{name}", "resourceVersion": str(version)},
            "spec": {"containers": [{"name": "app", "image": "app"}], **spec}, "status": {"phase": "Pending"}}


def event(kind: str, obj: Object) -> bytes:
    return json.dumps({"type": kind, "object": obj}).encode() + b"\n"


@dataclasses.dataclass
class Request:
    method: str
    path: str
    query: dict[str, str]
    headers: Message
    client: str  # the name in the client's certificate


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: FakeServer

    def log_message(self, *_: Any) -> None:
        pass

    def parse_request(self) -> bool:
        """Records every request, whatever its method."""
        if not super().parse_request():
            return False
        url = urllib.parse.urlsplit(self.path)
        peer: Any = self.connection.getpeercert() if isinstance(self.connection, ssl.SSLSocket) else None
        self.seen = Request(self.command, url.path, dict(urllib.parse.parse_qsl(url.query)), self.headers,
                            peer["subject"][0][0][1] if peer else "")
        self.server.requests.append(self.seen)
        return True

    def reply(self, code: int, body: Object | str, headers: dict[str, str] | None = None) -> None:
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(code)
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            data = gzip.compress(data, 1)
            self.send_header("Content-Encoding", "gzip")
        for name, value in {"Content-Length": str(len(data)), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def do_GET(self) -> None:
        path = self.seen.path.removeprefix(self.server.prefix)
        key = f"watch {path}" if "watch" in self.seen.query else path
        if self.server.once[key]:
            self.server.once[key].popleft()(self)
        elif action := self.server.always.get(key) or self.server.always.get("*"):
            action(self)
        else:
            self.serve()

    def serve(self) -> None:
        path = self.seen.path.removeprefix(self.server.prefix)
        if path == "/version":
            self.reply(200, {"major": "1", "minor": "31+"})
        elif "watch" in self.seen.query:
            self.stream(self.server.streams[path])
        elif kind := kind_at(path):
            items = self.server.items.get(path, [])
            start = int(self.seen.query.get("continue", "a+b/0=").removeprefix("a+b/").removesuffix("="))
            end = start + int(self.seen.query["limit"])
            more = {"continue": f"a+b/{end}=", "remainingItemCount": len(items) - end} if end < len(items) else {}
            self.reply(200, {"kind": f"{kind}List", "metadata": {"resourceVersion": "1", **more},
                             "items": items[start:end] or None})
        else:
            self.reply(404, "404 page not found")

    def stream(self, chunks: queue.SimpleQueue[bytes]) -> None:
        self.send_response(200)
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        while (chunk := chunks.get()) != CUT:
            self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
            if chunk == END:
                return
        self.close_connection = True

    def do_CONNECT(self) -> None:
        if action := self.server.always.get("*"):
            return action(self)
        self.send_response(200)
        self.end_headers()
        self.tunnel(int(self.path.rpartition(":")[2]))

    def tunnel(self, port: int) -> None:
        """As a proxy, which leads only to loopback."""
        with socket.create_connection(("127.0.0.1", port)) as far:
            ends = [self.connection, far]
            while data := (ready := select.select(ends, [], [])[0][0]).recv(65536):
                ends[ready is ends[0]].sendall(data)
        self.close_connection = True


class SocksHandler(Handler):
    def handle(self) -> None:
        self.rfile.read(self.rfile.read(2)[1])  # the ways to log in, of which none is needed
        self.wfile.write(b"\5\0")
        host = self.rfile.read(self.rfile.read(1)[0] if self.rfile.read(4)[3] == 3 else 4)
        port = int.from_bytes(self.rfile.read(2))
        self.server.requests.append(Request("SOCKS", host.decode(), {}, Message(), ""))
        self.wfile.write(b"\5\0\0\1" + bytes(6))
        self.tunnel(port)


Action = Callable[[Handler], None]


def kind_at(path: str) -> str | None:
    for resource in resources():
        for version in resource["versions"]:
            if path.endswith(f"/{resource['plural']}") and path.startswith((f"/api/{version}/", f"/apis/{version}/")):
                return str(resource["kind"])
    return None


def status(code: int, message: str = "no", headers: dict[str, str] | None = None) -> Action:
    return lambda handler: handler.reply(code, {"kind": "Status", "code": code, "message": message}, headers)


def page(code: int, text: str) -> Action:
    return lambda handler: handler.reply(code, text)


def hang(handler: Handler) -> None:
    handler.rfile.read(1)  # until the client hangs up
    handler.close_connection = True


def cut_short(handler: Handler) -> None:
    handler.reply(200, '{"kind":"PodList","items":[', {"Content-Length": "9999"})
    handler.close_connection = True


class FakeServer(ThreadingHTTPServer):
    """Serves `items` by path. A path, "watch PATH" or "*" in `once` or `always` is answered by that action instead."""

    request_queue_size = 128

    def __init__(self, host_name: str = "loopback", prefix: str = "") -> None:
        """The name is that of its certificate; without one it speaks plain HTTP."""
        super().__init__(("127.0.0.1", 0), Handler)
        resources()
        self.prefix = prefix
        self.items: dict[str, list[Object]] = {PODS: [pod("a")]}
        self.once: dict[str, collections.deque[Action]] = collections.defaultdict(collections.deque)
        self.always: dict[str, Action] = {}
        self.streams: dict[str, queue.SimpleQueue[bytes]] = collections.defaultdict(queue.SimpleQueue)
        self.requests: list[Request] = []
        self.url = f"{'https' if host_name else 'http'}://127.0.0.1:{self.server_port}{prefix}"
        if host_name:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*certificate(host_name, "ca"))
            context.load_verify_locations(certificate("ca")[0])
            context.verify_mode = ssl.CERT_OPTIONAL
            self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def finish_request(self, request: Any, client_address: Any) -> None:
        with contextlib.suppress(OSError):  # clients hang up, and distrust certificates
            super().finish_request(request, client_address)

    def stop(self) -> None:
        self.shutdown()
        self.server_close()
        for stream in list(self.streams.values()):
            stream.put(CUT)

    def push(self, *chunks: bytes, path: str = PODS) -> None:
        for chunk in chunks:
            self.streams[path].put(chunk)

    def asked(self, path: str = PODS, watch: bool = False) -> list[Request]:
        return [seen for seen in self.requests if seen.path == path and ("watch" in seen.query) == watch]

    def cluster(self) -> Object:
        return {"server": self.url, "certificate-authority": str(certificate("ca")[0])}

    def config(self, user: Object | None = None, cluster: Object | None = None, **context: str) -> Object:
        return kubeconfig({**self.cluster(), **(cluster or {})}, {"token": "s3cret"} if user is None else user,
                          **context)


class FakeServerTest(LiveTest):
    def setUp(self) -> None:
        super().setUp()
        self.server = self.start()

    def start(self, host_name: str = "loopback", prefix: str = "") -> FakeServer:
        server = FakeServer(host_name, prefix)
        self.addCleanup(server.stop)
        return server

    def tearDown(self) -> None:
        self.assertEqual([seen for seen in self.server.requests if seen.method != "GET"], [])
