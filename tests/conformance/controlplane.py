#!/usr/bin/env python3
"""A real Kubernetes control plane on loopback, with a stand-in for the kubelets.

    controlplane.py [MANIFEST...]    start, load the manifests, print KUBECONFIG, run until Ctrl-C

Binaries come from $KUBE_BIN, else PATH. Everything listens on 127.0.0.1 only.
"""
from __future__ import annotations

import datetime
import http.client
import json
import os
import secrets
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Any, Callable, Iterable

import yaml

Object = dict[str, Any]

# kind: (API prefix, plural, namespaced), in an order in which objects can be created.
# Webhooks and APIServices are left out on purpose: they would make the API server dial out.
KINDS = {
    "Namespace": ("api/v1", "namespaces", False),
    "PriorityClass": ("apis/scheduling.k8s.io/v1", "priorityclasses", False),
    "RuntimeClass": ("apis/node.k8s.io/v1", "runtimeclasses", False),
    "StorageClass": ("apis/storage.k8s.io/v1", "storageclasses", False),
    "CSIDriver": ("apis/storage.k8s.io/v1", "csidrivers", False),
    "CSIStorageCapacity": ("apis/storage.k8s.io/v1", "csistoragecapacities", True),
    "Node": ("api/v1", "nodes", False),
    "CSINode": ("apis/storage.k8s.io/v1", "csinodes", False),
    "LimitRange": ("api/v1", "limitranges", True),
    "ResourceQuota": ("api/v1", "resourcequotas", True),
    "PersistentVolume": ("api/v1", "persistentvolumes", False),
    "PersistentVolumeClaim": ("api/v1", "persistentvolumeclaims", True),
    "Service": ("api/v1", "services", True),
    "DaemonSet": ("apis/apps/v1", "daemonsets", True),
    "ReplicaSet": ("apis/apps/v1", "replicasets", True),
    "Deployment": ("apis/apps/v1", "deployments", True),
    "StatefulSet": ("apis/apps/v1", "statefulsets", True),
    "Job": ("apis/batch/v1", "jobs", True),
    "Pod": ("api/v1", "pods", True),
    "PodDisruptionBudget": ("apis/policy/v1", "poddisruptionbudgets", True),
}
CONTROLLERS = (
    "deployment,replicaset,statefulset,daemonset,job,disruption,nodelifecycle,"
    "taint-eviction-controller,garbagecollector,podgc,resourcequota,persistentvolume-binder"
)


class ApiError(RuntimeError):
    pass


def binary(name: str) -> str:
    found = shutil.which(name, path=os.environ.get("KUBE_BIN")) or shutil.which(name)
    if not found:
        sys.exit(f"{name} not found: see docs/conformance.md")
    return found


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def timestamp() -> str:
    return datetime.datetime.now(datetime.timezone.utc).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def wait_for(what: str, probe: Callable[[], Any], seconds: float = 90) -> Any:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if result := probe():
            return result
        time.sleep(0.05)
    raise TimeoutError(f"gave up waiting for {what}")


def read_objects(path: Path) -> list[Object]:
    text = path.read_text()
    documents = [json.loads(text)] if path.suffix == ".json" else yaml.safe_load_all(text)
    return [item for doc in documents if doc for item in doc.get("items", [doc])]


def object_path(obj: Object, named: bool = True) -> str:
    prefix, plural, namespaced = KINDS[obj["kind"]]
    scope = f"/namespaces/{obj['metadata'].get('namespace', 'default')}" if namespaced else ""
    return f"/{prefix}{scope}/{plural}" + (f"/{obj['metadata']['name']}" if named else "")


def running_status(started: str, ready: bool = True) -> Object:
    conditions = [{"type": kind, "status": str(ready), "lastTransitionTime": started}
                  for kind in ("Ready", "ContainersReady")]
    return {"phase": "Running", "startTime": started, "conditions": conditions}


class ControlPlane:
    """etcd and kube-apiserver; the scheduler, controllers and kubelets start on request."""

    def __init__(self, api_flags: Iterable[str] = (), users: Iterable[str] = ()) -> None:
        """Each of `users` gets a token in `user_tokens`, and no role."""
        self.api_flags = list(api_flags)
        self.user_tokens = {name: secrets.token_hex(16) for name in users}
        self.dir = Path(tempfile.mkdtemp(prefix="control-plane-"))
        self.kubeconfig = self.dir / "kubeconfig"
        self.port = free_port()
        self.token = secrets.token_hex(16)
        self.failed_nodes: set[str] = set()
        self._processes: list[subprocess.Popen[bytes]] = []
        self._stopping = threading.Event()
        self._local = threading.local()
        self._uids: dict[tuple[str, str | None, str], str] = {}

    def __enter__(self) -> ControlPlane:
        try:
            self._prepare()
            self.start_api_server()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        for process in reversed(self._processes):
            process.kill()
            process.wait()
        shutil.rmtree(self.dir)

    def _spawn(self, name: str, *flags: str) -> Path:
        log = self.dir / f"{name}.log"
        with log.open("wb") as out:
            self._processes.append(subprocess.Popen([binary(name), *flags], stdout=out, stderr=out))
        return log

    def _prepare(self) -> None:
        client, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
        self._spawn("etcd", f"--data-dir={self.dir}/etcd", "--unsafe-no-fsync",
                    f"--listen-client-urls={client}", f"--advertise-client-urls={client}",
                    f"--listen-peer-urls={peer}", f"--initial-advertise-peer-urls={peer}",
                    f"--initial-cluster=default={peer}")
        key = self.dir / "sa.key"
        subprocess.run(["openssl", "genrsa", "-out", key, "2048"], check=True, capture_output=True)
        (self.dir / "tokens.csv").write_text(f"{self.token},admin,1,system:masters\n" + "".join(
            f"{token},{name},{name}\n" for name, token in self.user_tokens.items()))
        self.api_flags += [f"--etcd-servers={client}", f"--cert-dir={self.dir}",
                           "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1",
                           f"--secure-port={self.port}", "--endpoint-reconciler-type=none",
                           "--service-cluster-ip-range=127.96.0.0/16", "--authorization-mode=RBAC",
                           f"--token-auth-file={self.dir}/tokens.csv", "--allow-privileged",
                           f"--service-account-key-file={key}", f"--service-account-signing-key-file={key}",
                           "--service-account-issuer=https://localhost",
                           "--disable-admission-plugins=ServiceAccount,TaintNodesByCondition"]
        self.kubeconfig.write_text(yaml.safe_dump({
            "apiVersion": "v1", "kind": "Config", "current-context": "reference",
            "clusters": [{"name": "reference", "cluster": {
                "server": f"https://127.0.0.1:{self.port}",
                "certificate-authority": str(self.dir / "apiserver.crt")}}],
            "users": [{"name": "admin", "user": {"token": self.token}}],
            "contexts": [{"name": "reference", "context": {"cluster": "reference", "user": "admin"}}],
        }))

    def start_api_server(self) -> None:
        """Also after `stop_last_started` has stopped it: it comes back with the same port, certificate and data."""
        self._spawn("kube-apiserver", *self.api_flags)
        wait_for("the API server", self._is_ready)

    def _is_ready(self) -> bool:
        try:
            return self.raw("GET", "/readyz")[0] == 200 and self.raw("GET", "/api/v1/namespaces/default")[0] == 200
        except (OSError, http.client.HTTPException):
            self._local.connection = None
            return False

    def start_scheduler(self, *flags: str, profiles: list[Object] | None = None) -> Path:
        """Returns the scheduler's log, one JSON record a line."""
        config = self.dir / "scheduler.yaml"
        config.write_text(yaml.safe_dump({
            "apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration",
            "clientConnection": {"kubeconfig": str(self.kubeconfig), "qps": 5000, "burst": 5000},
            "leaderElection": {"leaderElect": False}, "profiles": profiles or [],
        }))
        return self._spawn("kube-scheduler", f"--config={config}", "--bind-address=127.0.0.1",
                           "--logging-format=json", *(flags or ["--secure-port=0"]))

    def start_controllers(self, names: str = CONTROLLERS, *flags: str) -> None:
        self._spawn("kube-controller-manager", f"--kubeconfig={self.kubeconfig}", "--secure-port=0",
                    "--leader-elect=false", f"--controllers={names}", "--kube-api-qps=500",
                    "--kube-api-burst=500", *flags)

    def start_cluster(self) -> None:
        self.start_controllers()
        self.start_scheduler()
        self.start_kubelets()

    def freeze_cluster(self) -> None:
        """Undoes `start_cluster`, so that nothing changes any more."""
        self._stopping.set()
        self.stop_last_started()
        self.stop_last_started()

    def stop_last_started(self) -> None:
        process = self._processes.pop()
        process.kill()
        process.wait()

    def start_kubelets(self) -> None:
        """Bound pods turn Ready, terminating pods vanish and nodes renew their leases,
        except on the nodes in `failed_nodes`."""
        def loop() -> None:
            renewed = 0.0
            while not self._stopping.wait(0.3):
                try:
                    if time.monotonic() - renewed > 5:
                        renewed = time.monotonic()
                        self._renew_leases()
                    self._sync_pods()
                except (OSError, http.client.HTTPException, ApiError):
                    self._local.connection = None
        threading.Thread(target=loop, daemon=True).start()

    def _renew_leases(self) -> None:
        for name in {node["metadata"]["name"] for node in self.get("Node")} - self.failed_nodes:
            lease = {"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": {"name": name},
                     "spec": {"holderIdentity": name, "renewTime": timestamp()}}
            self.raw("PATCH", f"/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/{name}"
                     "?fieldManager=kubelet", lease, "application/apply-patch+yaml")

    def _sync_pods(self) -> None:
        for pod in self.get("Pod"):
            node = pod["spec"].get("nodeName")
            if not node or node in self.failed_nodes:
                continue
            if "deletionTimestamp" in pod["metadata"]:
                self.raw("DELETE", object_path(pod), {
                    "gracePeriodSeconds": 0, "preconditions": {"uid": pod["metadata"]["uid"]}})
            elif pod["status"]["phase"] == "Pending":
                self.raw("PATCH", object_path(pod) + "/status", {"status": running_status(timestamp())})

    def raw(self, method: str, path: str, body: Any = None, content_type: str = "") -> tuple[int, bytes]:
        idle = time.monotonic() - getattr(self._local, "used", 0.0)
        self._local.used = time.monotonic()
        if not getattr(self._local, "connection", None) or idle > 30:  # the server drops idle connections
            context = ssl.create_default_context(cafile=self.dir / "apiserver.crt")
            self._local.connection = http.client.HTTPSConnection("127.0.0.1", self.port, context=context)
        default_type = "application/strategic-merge-patch+json" if method == "PATCH" else "application/json"
        self._local.connection.request(method, path, None if body is None else json.dumps(body), {
            "Authorization": f"Bearer {self.token}", "Content-Type": content_type or default_type})
        response = self._local.connection.getresponse()
        return response.status, response.read()

    def call(self, method: str, path: str, body: Any = None) -> Object:
        status, reply = self.raw(method, path, body)
        if status >= 300:
            raise ApiError(f"{method} {path}: {json.loads(reply).get('message')}")
        answer: Object = json.loads(reply)
        return answer

    def get(self, kind: str) -> list[Object]:
        prefix, plural, _ = KINDS[kind]
        reply = self.call("GET", f"/{prefix}/{plural}")
        return [{"apiVersion": reply["apiVersion"], "kind": kind, **item} for item in reply["items"]]

    def create(self, obj: Object) -> None:
        """Creates the object, links its owners by name, and writes the status that a POST drops."""
        meta = obj["metadata"]
        for owner in meta.get("ownerReferences", []):
            owner["uid"] = self._uids.get((owner["kind"], meta.get("namespace"), owner["name"]), owner.get("uid"))
        created = self.call("POST", object_path(obj, named=False), obj)
        self._uids[obj["kind"], meta.get("namespace"), meta["name"]] = created["metadata"]["uid"]
        if obj.get("status") and obj["kind"] != "Node":
            self.call("PATCH", object_path(obj) + "/status", {"status": obj["status"]})

    def create_all(self, objects: Iterable[Object]) -> None:
        known = [obj for obj in objects if obj["kind"] in KINDS]
        for obj in sorted(known, key=lambda obj: list(KINDS).index(obj["kind"])):
            self.create(obj)

    def kubectl(self, *words: str, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
        return subprocess.run([binary("kubectl"), f"--kubeconfig={self.kubeconfig}",
                               f"--cache-dir={self.dir}/cache", *words],
                              capture_output=True, text=True, cwd=cwd, check=False)

    def dump(self) -> list[Object]:
        """What a user gets from `kubectl get KINDS -A -o json`."""
        done = self.kubectl("get", ",".join(plural for _, plural, _ in KINDS.values()), "-A", "-o", "json")
        done.check_returncode()
        return list(json.loads(done.stdout)["items"])


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with ControlPlane() as plane:
        plane.start_cluster()
        plane.create_all(obj for name in sys.argv[1:] for obj in read_objects(Path(name)))
        print(f"KUBECONFIG={plane.kubeconfig}", flush=True)
        signal.pause()


if __name__ == "__main__":
    main()
