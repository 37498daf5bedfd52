#!/usr/bin/env python3
"""Records in hpa/ what kube-controller-manager's HPA controller does in the cases of hpa_cases.py.

    hpa_record.py [decisions|timelines]
"""
from __future__ import annotations

import collections
import datetime
import http.client
import json
import ssl
import sys
import threading
import time
from pathlib import Path

import hpa_cases as cases
from controlplane import ControlPlane, Object, wait_for
from metrics_server import MetricsServer

AUTOSCALERS = "/apis/autoscaling/v2/namespaces/default/horizontalpodautoscalers"
Changes = dict[str, list[tuple[float, int]]]


def watch_replicas(plane: ControlPlane) -> Changes:
    """By ReplicaSet, and filled in as time goes: each count that it has had, and since when."""
    changes: Changes = collections.defaultdict(list)
    context = ssl.create_default_context(cafile=plane.dir / "apiserver.crt")
    connection = http.client.HTTPSConnection("127.0.0.1", plane.port, context=context)
    connection.request("GET", "/apis/apps/v1/replicasets?watch=1&resourceVersion=0",
                       headers={"Authorization": f"Bearer {plane.token}"})

    def follow() -> None:
        for line in connection.getresponse():
            changed = json.loads(line)["object"]
            counts = changes[changed["metadata"]["name"]]
            if not counts or counts[-1][1] != changed["spec"]["replicas"]:
                counts.append((time.monotonic(), changed["spec"]["replicas"]))
    threading.Thread(target=follow, daemon=True).start()
    return changes


def start_autoscalers(plane: ControlPlane, all_cases: list[Object]) -> None:
    for case in all_cases:
        plane.call("POST", AUTOSCALERS, cases.autoscaler(case))
    plane.start_controllers("horizontalpodautoscaling",
                            f"--horizontal-pod-autoscaler-sync-period={cases.SYNC_SECONDS}s",
                            f"--horizontal-pod-autoscaler-downscale-stabilization={cases.WINDOW_SECONDS}s")
    while not all(each["status"].get("conditions") for each in plane.call("GET", AUTOSCALERS)["items"]):
        time.sleep(1)


def record_decisions(plane: ControlPlane) -> list[Object]:
    by_name = {case["name"]: case for case in cases.decisions()}

    def per_pod(app: str) -> dict[str, str]:
        running = [f"{app}-{index}" for index, (state, _) in enumerate(by_name[app]["pods"]) if state != "pending"]
        return cases.shares(by_name[app]["load"] * 1000, running)
    MetricsServer(plane, lambda app: cases.usage(by_name[app]), per_pod, lambda app: str(by_name[app]["load"]))
    now = datetime.datetime.now(datetime.timezone.utc)
    for case in by_name.values():
        plane.create_all([{**cases.replica_set(case), "status": {"replicas": len(case["pods"])}},
                          *cases.pods(case, now)])
    changes = watch_replicas(plane)
    start_autoscalers(plane, list(by_name.values()))
    time.sleep(3 * cases.WINDOW_SECONDS)
    return [{**case, "decision": changes[name][:2][-1][1]} for name, case in by_name.items()]


def record_timelines(plane: ControlPlane) -> list[Object]:
    all_cases = cases.timelines()
    loads = {case["name"]: case["replicas"] * (250 if case["spec"]["metrics"][0]["type"] == "Resource" else 100)
             for case in all_cases}

    def ready(app: str) -> list[str]:
        listed = plane.call("GET", f"/api/v1/pods?labelSelector=app%3D{app}&fieldSelector=status.phase%3DRunning")
        return [pod["metadata"]["name"] for pod in listed["items"] if "deletionTimestamp" not in pod["metadata"]]

    def usage(app: str) -> dict[str, dict[str, Object]]:
        return {pod: {"app": {"cpu": share}} for pod, share in cases.shares(loads[app], ready(app)).items()}
    MetricsServer(plane, usage, lambda app: cases.shares(loads[app] * 1000, ready(app)), lambda app: str(loads[app]))
    plane.create_all([cases.NODE, *map(cases.replica_set, all_cases)])
    plane.start_controllers("replicaset")
    plane.start_kubelets()
    wait_for("the pods", lambda: all(len(ready(case["name"])) == case["replicas"] for case in all_cases))
    changes = watch_replicas(plane)
    start_autoscalers(plane, all_cases)
    time.sleep(cases.WINDOW_SECONDS)
    began = time.monotonic()
    for phase in range(2):
        loads.update({case["name"]: case["loads"][phase] for case in all_cases})
        time.sleep(cases.PHASE_SECONDS)
    return [{**case, "changes": [[round(moment - began, 1), count] for moment, count in changes[case["name"]][1:]]}
            for case in all_cases]


def main() -> None:
    recorders = {"decisions": record_decisions, "timelines": record_timelines}
    for name in sys.argv[1:] or recorders:
        with ControlPlane() as plane:
            version = plane.call("GET", "/version")["gitVersion"]
            lines = ",\n".join(json.dumps(case, separators=(",", ":")) for case in recorders[name](plane))
        (Path(__file__).parent / "hpa" / f"{name}.json").write_text(
            f'{{"kubernetes": "{version}", "cases": [\n{lines}\n]}}\n')


if __name__ == "__main__":
    main()
