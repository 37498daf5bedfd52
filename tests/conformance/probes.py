"""Asks the real scheduler about one unscheduled pod at a time, and reads its answer from its log."""
from __future__ import annotations

import copy
import json
import time
from pathlib import Path
from typing import Callable, Iterator

import yaml

from case import pod_key, write_case
from controlplane import ControlPlane, Object, object_path, wait_for
from generate import Generator

PLACED = ("Attempting to bind pod to node", "AssumePodVolumes")
NOT_PLACED = ("Unable to schedule pod; no fit; waiting", "Error scheduling pod; retrying")


class SchedulerLog:
    def __init__(self, path: Path) -> None:
        self._file = path.open("rb")

    def until(self, done: Callable[[Object], object]) -> Iterator[Object]:
        while True:
            line = wait_for("the scheduler", self._next_line)
            if line.startswith(b"{"):
                # A record can name two pods under one key; the first is the one being scheduled.
                record = json.loads(line, object_pairs_hook=lambda pairs: dict(reversed(pairs)))
                yield record
                if done(record):
                    return

    def skip_to(self, pod: str, *messages: str) -> None:
        for _ in self.until(lambda r: r["msg"] in messages and r.get("pod", {}).get("name") == pod):
            pass

    def position(self) -> int:
        return self._file.tell()

    def rewind(self, position: int) -> None:
        self._file.seek(position)

    def _next_line(self) -> bytes:
        start, line = self._file.tell(), self._file.readline()
        if line.endswith(b"\n"):
            return line
        self._file.seek(start)
        return b""


def remove_now(plane: ControlPlane, pod: Object) -> None:
    plane.call("DELETE", object_path(pod), {"gracePeriodSeconds": 0})


def link_claims(plane: ControlPlane, pod: Object) -> list[str]:
    """Makes the pod own its ephemeral volumes' claims, as their controller would; returns each link's UID."""
    linked = []
    for volume in pod["spec"].get("volumes", []):
        if "ephemeral" in volume:
            meta = plane.call("GET", object_path(pod))["metadata"]
            claim = {"namespace": meta["namespace"], "name": f"{meta['name']}-{volume['name']}"}
            owner = {"apiVersion": "v1", "kind": "Pod", "name": meta["name"], "uid": meta["uid"], "controller": True}
            status, _ = plane.raw("PATCH", object_path({"kind": "PersistentVolumeClaim", "metadata": claim}),
                                  {"metadata": {"ownerReferences": [owner]}}, "application/merge-patch+json")
            if status != 404:  # some probes lack their claim on purpose
                linked.append(meta["uid"])
    return linked


def submit(plane: ControlPlane, log: SchedulerLog, probe: Object) -> None:
    if not any("ephemeral" in volume for volume in probe["spec"].get("volumes", [])):
        plane.create(probe)
        return
    # The claims must name the pod's new UID, so a gate holds the pod until the scheduler has seen that they do.
    plane.create(probe | {"spec": probe["spec"] | {"schedulingGates": [{"name": "example.com/claims"}]}})
    for uid in link_claims(plane, probe):
        for _ in log.until(lambda r: uid in r.get("assumeCache", "")):
            pass
    plane.call("PATCH", object_path(probe), {"spec": {"schedulingGates": None}})


def standing_verdict(plane: ControlPlane, pod: Object) -> Object:
    """For a pod that is gated or waits for a victim: its own condition holds the answer."""
    def messages() -> list[str]:
        conditions = plane.call("GET", object_path(pod))["status"].get("conditions", [])
        return [condition["message"] for condition in conditions if condition["type"] == "PodScheduled"]
    return {"pod": pod_key(pod["metadata"]), "feasible": [], "message": wait_for("a condition", messages)[0],
            "preemption": None}


def probe_gated(plane: ControlPlane, probe: Object) -> Object:
    plane.create(probe)
    verdict = standing_verdict(plane, probe)
    remove_now(plane, probe)
    return verdict


def victims_since(log: SchedulerLog, start: int, preemptor: str) -> list[str]:
    """Victims are deleted in the background, so their records may precede the verdict's."""
    log.rewind(start)
    records = log.until(lambda r: r["msg"] == "Async Preemption finished completely"
                        and r["preemptor"]["name"] == preemptor)
    return sorted({pod_key(r["victim"]) for r in records if "victim" in r and r["preemptor"]["name"] == preemptor})


def probe_once(plane: ControlPlane, log: SchedulerLog, probe: Object, running: dict[str, Object]) -> Object:
    """Schedules one pod, then puts the cluster back as it was."""
    if "schedulingGates" in probe["spec"]:
        return probe_gated(plane, probe)
    name = probe["metadata"]["name"]
    verdict: Object = {"pod": pod_key(probe["metadata"])}
    submit(plane, log, probe)
    log.skip_to(name, "Attempting to schedule pod")
    scores: dict[str, dict[str, int]] = {}
    nominated = None
    start = log.position()
    for record in log.until(lambda r: r["msg"] in PLACED + NOT_PLACED and r["pod"]["name"] == name):
        if record["msg"] == "Plugin scored node for pod":
            scores.setdefault(record["node"], {})[record["plugin"]] = record["score"]
        elif record["msg"] == "the target node for the preemption is determined":
            nominated = record["node"]
    if record["msg"] in PLACED:
        verdict["feasible"] = sorted(scores) or [record["node"]["name"]]
        verdict["scores"] = {node: {k: v for k, v in sorted(by.items()) if v} for node, by in sorted(scores.items())}
        log.skip_to(name, "Successfully bound pod to node", "BindPodVolumes")
        remove_now(plane, probe)
        log.skip_to(name, "Delete event for scheduled pod", "Pod doesn't exist in informer cache")
        return verdict
    verdict |= {"feasible": [], "message": record["err"]}
    victims = victims_since(log, start, name) if nominated else []
    verdict["preemption"] = {"node": nominated, "victims": victims} if nominated else None
    remove_now(plane, probe)
    log.skip_to(name, "Delete event for unscheduled pod")
    for victim in sorted(running.keys() & victims):
        remove_now(plane, running[victim])
        plane.create(running[victim])
    return verdict


def record_explain(cluster: Generator, folder: Path) -> None:
    pods = [obj for obj in cluster.objects if obj["kind"] == "Pod"]
    running = {pod_key(pod["metadata"]): pod for pod in pods if pod not in cluster.terminating}
    with ControlPlane() as plane:
        plane.create_all(cluster.objects + copy.deepcopy(cluster.probes))
        for pod in pods + cluster.probes:
            link_claims(plane, pod)
        for pod in cluster.terminating:
            plane.call("DELETE", object_path(pod))  # no kubelet runs, so it never ends
        if plane.get("PodDisruptionBudget"):
            plane.start_controllers("disruption")
            wait_for("PDB status", lambda: all(
                pdb["status"].get("observedGeneration") for pdb in plane.get("PodDisruptionBudget")))
            plane.stop_last_started()
        snapshot = plane.dump()
        for probe in cluster.probes:
            remove_now(plane, probe)
        log = SchedulerLog(plane.start_scheduler("--secure-port=0", "-v=10", profiles=cluster.profiles))
        time.sleep(2)
        verdicts = [standing_verdict(plane, pod) for pod in cluster.nominees]
        verdicts += [probe_once(plane, log, probe, running) for probe in cluster.probes]
    write_case(folder, snapshot, {"pods": verdicts})
    if cluster.profiles:
        (folder / "scheduler.yaml").write_text(yaml.safe_dump({
            "apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration",
            "profiles": cluster.profiles}))
