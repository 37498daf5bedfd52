#!/usr/bin/env python3
"""How fast a cluster loads, and in how much memory, beside a peer that reads the same thing in the same run.

    loading.py BUILD_DIR json|shapes|yaml|live|watch NODES

PYTHONPATH must hold tests/conformance and tests/live. kubectl and the control plane come from $KUBE_BIN, else PATH.
"""
from __future__ import annotations

import dataclasses
import itertools
import json
import os
import queue
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import IO, Iterator

import large
import yaml
from controlplane import KINDS, ControlPlane, Object, binary, object_path
from fake_server import PODS, FakeServer, Handler, event
from harness import Probe, resources

RUNS = 3
EVENTS_A_MINUTE = 500 * 60


@dataclasses.dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_bytes: int


@dataclasses.dataclass(frozen=True)
class Comparison:
    ours: Cost
    peer: Cost
    peer_name: str


@dataclasses.dataclass(frozen=True)
class WatchCost:
    seconds: float  # to take in all the traffic, which is sent as fast as it is read
    peak_bytes: list[int]  # after each minute's worth
    baseline_seconds: float  # the least that a new baseline took


def measure(*command: str | Path, kubeconfig: Path = Path(os.devnull), runs: int = 1) -> Cost:
    """The quickest run. A child's peak starts at this process's own, so nothing large may be held here."""
    costs = []
    for _ in range(runs):
        started = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL,
                              env={**os.environ, "KUBECONFIG": str(kubeconfig)}) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
        costs.append(Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024))
    return min(costs, key=lambda cost: cost.seconds)


def summary(build: Path, *flags: str | Path, kubeconfig: Path = Path(os.devnull)) -> Cost:
    return measure(build / "bin/kubectl-whatif", "summary", *flags, kubeconfig=kubeconfig, runs=RUNS)


def with_own_shapes(objects: Iterator[Object]) -> Iterator[Object]:
    """Each pod differs from its replicas in one toleration, and in nothing that is more obvious."""
    for number, obj in enumerate(objects):
        if obj["kind"] == "Pod":
            obj["spec"]["tolerations"] = [{"key": "own", "operator": "Exists", "effect": "NoExecute",
                                           "tolerationSeconds": number}]
        yield obj


def write_yaml(objects: Iterator[Object], out: IO[str]) -> None:
    out.write("apiVersion: v1\nitems:\n")
    for obj in objects:
        # Parts that are shared would be written as aliases, which kubectl never does.
        yaml.dump([json.loads(json.dumps(obj))], out, Dumper=yaml.CSafeDumper)
    out.write("kind: List\n")


def load_json(build: Path, nodes: int, own_shapes: bool = False) -> Comparison:
    objects = large.cluster(nodes)
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        large.write(with_own_shapes(objects) if own_shapes else objects, file.file)
        file.flush()
        return Comparison(summary(build, "--from", file.name), measure("jq", ".items | length", file.name), "jq")


def load_yaml(build: Path, nodes: int) -> Comparison:
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
        write_yaml(large.cluster(nodes), file.file)
        file.flush()
        peer = measure(binary("kubectl"), "label", "--local", "-f", file.name, "a=b", "-o", "name")
        return Comparison(summary(build, "--from", file.name), peer, "kubectl label --local")


def read_live(build: Path, nodes: int) -> Comparison:
    """Most of the time that this takes goes into filling the API server."""
    with ControlPlane() as plane, ThreadPoolExecutor(6) as pool:
        for kind in KINDS:
            of_kind = (obj for obj in large.cluster(nodes) if obj["kind"] == kind)
            while batch := list(itertools.islice(of_kind, 300)):
                list(pool.map(lambda obj: plane.call("POST", object_path(obj, named=False), obj), batch))
        os.environ["LIVE_PROBE"] = str(build / "tests/live/live_probe")
        kubectl = [binary("kubectl"), f"--kubeconfig={plane.kubeconfig}", f"--cache-dir={plane.dir}/cache"]
        served = subprocess.check_output([*kubectl, "api-resources", "-o", "name"], text=True).split()
        # ConfigMaps are read only by name.
        wanted = {each["plural"] for each in resources()} - {"configmaps"}
        kinds = sorted(wanted & {name.partition(".")[0] for name in served})
        peer = measure(*kubectl, "get", ",".join(kinds), "-A", "-o", "json")
        return Comparison(summary(build, kubeconfig=plane.kubeconfig), peer, "kubectl get")


def churn(pods: list[Object]) -> Iterator[bytes]:
    """Pods are replaced in turn, for ever, in five events. One in ten has a label of its own, as a Job's pod does."""
    for number in itertools.count():
        old = pods[number % len(pods)]
        labels = old["metadata"]["labels"] | ({"job-name": f"report-{number:08}"} if number % 10 == 0 else {})
        meta = {"name": f"new-{number}", "uid": f"{number:08x}", "labels": labels, "resourceVersion": str(number + 2)}
        new = pods[number % len(pods)] = old | {"metadata": old["metadata"] | meta}
        leaving = old | {"metadata": old["metadata"] | {"deletionTimestamp": large.CREATED, "resourceVersion": "2"}}
        pending = new | {"status": {"phase": "Pending"}}
        yield from (event("MODIFIED", leaving), event("ADDED", pending | {"spec": new["spec"] | {"nodeName": ""}}),
                    event("MODIFIED", pending), event("DELETED", leaving), event("MODIFIED", new))


def follow_watch(build: Path, nodes: int, minutes: int = 10) -> WatchCost:
    """There is no peer. The peak is read from /proc, since it is wanted while the process lives."""
    os.environ["LIVE_PROBE"] = str(build / "tests/live/live_probe")
    server, due = FakeServer(""), queue.SimpleQueue[int]()
    server.items.clear()
    for obj in large.cluster(nodes):
        server.items.setdefault("/{}/{}".format(*KINDS[obj["kind"]]), []).append(obj)
    traffic = churn(list(server.items[PODS]))

    def send(handler: Handler) -> None:
        handler.send_response(200)
        handler.end_headers()
        while count := due.get():
            handler.wfile.writelines(itertools.islice(traffic, count))

    server.always[f"watch {PODS}"] = send
    with tempfile.NamedTemporaryFile("w") as config:
        print(json.dumps(server.config(cluster={"certificate-authority": ""})), file=config, flush=True)
        probe = Probe("follow", kubeconfig=config.name)
        first, started, peaks, baselines = probe.answer()["revision"], time.perf_counter(), [], []
        try:
            for minute in range(1, minutes + 1):
                due.put(EVENTS_A_MINUTE)
                while probe.ask()["revision"] < first + minute * EVENTS_A_MINUTE:
                    baselines.append(probe.last["baselineSeconds"])
                    time.sleep(0.5)
                status = Path(f"/proc/{probe.last['pid']}/status").read_text()
                peaks.append(int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024)
        finally:
            probe.close()
            due.put(0)
            server.stop()
    return WatchCost(time.perf_counter() - started, peaks, min(baselines))


if __name__ == "__main__":
    match sys.argv[1:]:
        case [folder, "json" | "shapes" as row, size]:
            print(load_json(Path(folder).resolve(), int(size), row == "shapes"))
        case [folder, "yaml" | "live" as row, size]:
            print((load_yaml if row == "yaml" else read_live)(Path(folder).resolve(), int(size)))
        case [folder, "watch", size]:
            print(follow_watch(Path(folder).resolve(), int(size)))
        case _:
            sys.exit(__doc__)
