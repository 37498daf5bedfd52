"""A stand-in on loopback for the three metrics APIs that the HPA controller reads."""
from __future__ import annotations

import json
import ssl
import threading
import urllib.parse
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Callable

from controlplane import ControlPlane, Object, timestamp, wait_for

RESOURCE = "metrics.k8s.io/v1beta1"
CUSTOM, EXTERNAL = "custom.metrics.k8s.io/v1beta2", "external.metrics.k8s.io/v1beta1"


def pod_metrics(pod: str, containers: dict[str, Object], now: str) -> Object:
    return {"apiVersion": RESOURCE, "kind": "PodMetrics", "metadata": {"name": pod, "namespace": "default"},
            "timestamp": now, "window": "0s",
            "containers": [{"name": name, "usage": usage} for name, usage in containers.items()]}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: MetricsServer

    def log_message(self, *_: Any) -> None:
        pass

    def do_GET(self) -> None:
        url = urllib.parse.urlsplit(self.path)
        app = dict(urllib.parse.parse_qsl(url.query)).get("labelSelector", "").removeprefix("app=")
        answer = self.server.answer(urllib.parse.unquote(url.path).split("/")[2:], app)
        body = json.dumps(answer).encode()
        self.send_response(200 if answer else 404)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


class MetricsServer(ThreadingHTTPServer):
    """Each function takes an app's name: usage by pod and container, a custom metric by pod, and a single value."""

    def __init__(self, plane: ControlPlane, usage: Callable[[str], dict[str, dict[str, Object]]],
                 per_pod: Callable[[str], dict[str, str]], whole: Callable[[str], str]) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.usage, self.per_pod, self.whole = usage, per_pod, whole
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(plane.dir / "apiserver.crt", plane.dir / "apiserver.key")
        self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        threading.Thread(target=self.serve_forever, daemon=True).start()
        plane.create({"kind": "Service", "metadata": {"name": "metrics"},
                      "spec": {"type": "ExternalName", "externalName": "127.0.0.1"}})
        for api in (RESOURCE, CUSTOM, EXTERNAL):
            group, version = api.split("/")
            plane.call("POST", "/apis/apiregistration.k8s.io/v1/apiservices", {
                "metadata": {"name": f"{version}.{group}"},
                "spec": {"group": group, "version": version, "groupPriorityMinimum": 100, "versionPriority": 100,
                         "insecureSkipTLSVerify": True,
                         "service": {"namespace": "default", "name": "metrics", "port": self.server_port}}})
            wait_for(api, lambda: plane.raw("GET", f"/apis/{api}")[0] == 200)

    def handle_error(self, *_: Any) -> None:
        """The API server hangs up when it is stopped."""

    def answer(self, path: list[str], app: str) -> Object:
        api, rest, now = "/".join(path[:2]), path[4:], timestamp()
        if api not in (RESOURCE, CUSTOM, EXTERNAL):
            return {}
        if not rest:
            return {"kind": "APIResourceList", "apiVersion": "v1", "groupVersion": api,
                    "resources": [{"name": "pods", "namespaced": True, "kind": "Metric", "verbs": ["get", "list"]}]}
        if api == RESOURCE:
            kind, items = "PodMetricsList", [pod_metrics(pod, used, now) for pod, used in self.usage(app).items()]
        elif api == EXTERNAL:
            kind, items = "ExternalMetricValueList", [
                {"metricName": rest[0], "timestamp": now, "value": self.whole(app)}]
        else:
            values = self.per_pod(app) if rest[0] == "pods" else {rest[1]: self.whole(rest[1])}
            kind, items = "MetricValueList", [
                {"describedObject": {"name": name, "namespace": "default"}, "metric": {"name": rest[2]},
                 "timestamp": now, "value": value} for name, value in values.items()]
        return {"kind": kind, "apiVersion": api, "metadata": {}, "items": items}
