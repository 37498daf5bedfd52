"""Plays the steps of a scenario on the real control plane, and records where they lead."""
from __future__ import annotations

import argparse
import json
import shlex
import sys
import time
from pathlib import Path

from case import pod_key, write_case
from check import summarize_pods, workloads_on
from controlplane import ControlPlane, Object, object_path, read_objects, running_status, timestamp
from generate import HOST, ZONE, resource

QUIET_SECONDS = 12  # longer than the scheduler's largest back-off
DRAIN_SECONDS = 40  # a drain still retrying after this long counts as blocked
# A waiting `kubectl delete` can hang for ever when a StatefulSet takes the pod's name again at once.
ADDED_FLAGS = {"drain": [f"--timeout={DRAIN_SECONDS}s"], "delete": ["--wait=false"]}


def settle(plane: ControlPlane) -> None:
    last, since = None, time.monotonic()
    while time.monotonic() - since < QUIET_SECONDS:
        now = [(p["metadata"]["uid"], p["spec"].get("nodeName"), p["status"]["phase"]) for p in plane.get("Pod")]
        if now != last:
            last, since = now, time.monotonic()
        time.sleep(0.5)


def retry_pending(plane: ControlPlane) -> None:
    """A new scheduler retries every Pending pod, so no message is stale."""
    plane.stop_last_started()
    plane.start_scheduler()
    settle(plane)


def fresh_dump(plane: ControlPlane) -> list[Object]:
    """Touches every PDB first: a pod under two of them refreshes only one."""
    plane.kubectl("annotate", "pdb", "--all", "-A", "--overwrite", f"refreshed={time.time()}")
    time.sleep(2)
    return plane.dump()


def named_nodes(plane: ControlPlane, kind: str, *names: str) -> set[str]:
    if kind == "node":
        return set(names)
    return {node["metadata"]["name"] for node in plane.get("Node") if node["metadata"]["labels"].get(ZONE) in names}


def recover(plane: ControlPlane, nodes: set[str]) -> None:
    """Reports what a returning kubelet would: the node and its pods are Ready."""
    plane.failed_nodes -= nodes
    for name in nodes:
        plane.call("PATCH", f"/api/v1/nodes/{name}/status", {"status": {"conditions": [
            {"type": "Ready", "status": "True", "lastHeartbeatTime": timestamp()}]}})
    for pod in plane.get("Pod"):
        if pod["spec"].get("nodeName") in nodes:
            plane.raw("PATCH", object_path(pod) + "/status", {"status": running_status(timestamp())})


def add_node(plane: ControlPlane, flags: list[str]) -> None:
    parser = argparse.ArgumentParser("add node")
    parser.add_argument("--like", required=True)
    parser.add_argument("--zone")
    given = parser.parse_args(flags)
    model, name = plane.call("GET", f"/api/v1/nodes/{given.like}"), f"added-{time.monotonic_ns()}"
    labels = model["metadata"]["labels"] | {HOST: name} | ({ZONE: given.zone} if given.zone else {})
    taints = [taint for taint in model["spec"].get("taints", []) if not taint["key"].startswith("node.kubernetes.io/")]
    plane.create(resource("v1", "Node", name, meta={"labels": labels}, spec={"taints": taints}, status=model["status"]))


def run_step(plane: ControlPlane, line: str, folder: Path) -> str:
    match words := shlex.split(line):
        case ["wait", duration]:
            time.sleep(int(duration.removesuffix("s")))
        case ["fail", *target]:
            plane.failed_nodes |= named_nodes(plane, *target)
        case ["recover", *target]:
            recover(plane, named_nodes(plane, *target))
        case ["add", "node", *flags]:
            add_node(plane, flags)
        case ["crash", *flags]:  # set-up only: the pods under a selector stop being Ready
            for pod in json.loads(plane.kubectl("get", "pods", "-o", "json", *flags).stdout)["items"]:
                plane.call("PATCH", object_path(pod) + "/status", {"status": running_status(timestamp(), ready=False)})
        case _:
            done = plane.kubectl(*words, *ADDED_FLAGS.get(words[0], []), cwd=folder)
            if done.returncode != 0:
                print(f"{folder.name}: {line}: {done.stderr.strip()[-400:]}", file=sys.stderr)
                return "blocked" if "global timeout reached" in done.stderr else "refused"
    return "ok"


def pod_row(pod: Object, owners: dict[str, Object]) -> Object:
    top = pod
    while (links := top["metadata"].get("ownerReferences")) and links[0]["uid"] in owners:
        top = owners[links[0]["uid"]]
    scheduled = [c for c in pod["status"].get("conditions", []) if c["type"] == "PodScheduled"]
    return {"pod": pod_key(pod["metadata"]), "workload": f"{top['kind']}/{pod_key(top['metadata'])}",
            "node": pod["spec"].get("nodeName"), "message": scheduled[0].get("message") if scheduled else None,
            "phase": "Terminating" if "deletionTimestamp" in pod["metadata"] else pod["status"]["phase"]}


def outcome(end: list[Object]) -> Object:
    owners = {obj["metadata"]["uid"]: obj for obj in end}
    budgets = [{"pdb": pod_key(obj["metadata"]), **{field: obj["status"][field] for field in (
        "currentHealthy", "desiredHealthy", "expectedPods", "disruptionsAllowed")}}
        for obj in end if obj["kind"] == "PodDisruptionBudget"]
    pods = [pod_row(obj, owners) for obj in end if obj["kind"] == "Pod"]
    cordoned = [workloads_on(obj["metadata"]["name"], pods)
                for obj in end if obj["kind"] == "Node" and obj["spec"].get("unschedulable")]
    return {"workloads": summarize_pods(pods), "pdbs": budgets, "cordoned": cordoned}


def script(path: Path) -> list[str]:
    lines = path.read_text().splitlines() if path.exists() else []
    return [line for line in lines if line.strip() and not line.startswith("#")]


def play(folder: Path) -> tuple[list[Object], Object]:
    """Returns the snapshot before the steps, and the answers after them."""
    with ControlPlane() as plane:
        plane.start_cluster()
        plane.create_all(read_objects(folder / "setup.yaml"))
        settle(plane)
        for line in script(folder / "setup.txt"):
            if run_step(plane, line, folder) != "ok":
                raise RuntimeError(f"set-up failed at: {line}")
            settle(plane)
        snapshot, steps = fresh_dump(plane), []
        if any(claim["status"]["phase"] == "Lost" for claim in plane.get("PersistentVolumeClaim")):
            raise RuntimeError("a claim lost its volume during set-up")
        for line in script(folder / "steps.txt"):
            steps.append({"command": line, "result": run_step(plane, line, folder)})
            settle(plane)
        retry_pending(plane)
        return snapshot, {"steps": steps, **outcome(fresh_dump(plane))}


def record_simulate(folder: Path) -> None:
    """Plays the scenario twice, and keeps it only if chance played no part in the answers."""
    (_, first), (snapshot, second) = play(folder), play(folder)
    # What is left on a cordoned node follows from the placement in each snapshot.
    for key in ("steps", "workloads", "pdbs"):
        if first[key] != second[key]:
            raise RuntimeError(f"two recordings differ:\n  {json.dumps(first[key])}\n  {json.dumps(second[key])}")
    write_case(folder, snapshot, second)
