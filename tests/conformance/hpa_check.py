#!/usr/bin/env python3
"""Replays what hpa_record.py recorded.

    hpa_check.py PROGRAM FOLDER
"""
from __future__ import annotations

import collections
import datetime
import json
import subprocess
import sys
from pathlib import Path

import hpa_cases as cases
from controlplane import Object
from metrics_server import pod_metrics

NOW = datetime.datetime(2026, 1, 1, 12, tzinfo=datetime.timezone.utc)
# The real controller's turns are not aligned with the change of load, and drift a little.
SLACK_SECONDS = 2 * cases.SYNC_SECONDS


def simulate(program: str, objects: list[Object], steps: list[str]) -> dict[str, list[tuple[int, int]]]:
    """By ReplicaSet: the second and the new count of each change."""
    done = subprocess.run(
        [program, "simulate", "--from", "-", "-o", "json", "--start-up-time", "0s", "--horizon", "1s",
         "--with", f"hpa.syncPeriod={cases.SYNC_SECONDS}s",
         "--with", f"hpa.downscaleStabilization={cases.WINDOW_SECONDS}s", "--do", "\n".join(steps)],
        input=json.dumps({"kind": "List", "apiVersion": "v1", "items": [cases.NODE, *objects]}),
        capture_output=True, text=True, check=False)
    outcome = json.loads(done.stdout or sys.exit(done.stderr))
    if outcome["warnings"] or any(step["result"] != "ok" for step in outcome["steps"]):
        sys.exit(f"the replay itself is at fault: {outcome['warnings']} {outcome['summary']}")
    changes = collections.defaultdict(list)
    for event in outcome["events"]:
        if event["type"] == "Scaled":
            changes[event["object"].split("/")[-1]].append((event["time"], int(event["message"].split()[3].strip(":"))))
    return changes


def metric_step(case: Object, load: int) -> list[str]:
    names = {"Pods": "rps", "Object": "queue", "External": "queue"}
    if "loads" in case:
        names["Resource"] = "cpu"
    given = {names[each["type"]] for each in case["spec"]["metrics"] if each["type"] in names}
    loads = " ".join(f"{name}={load}{'m' if name == 'cpu' else ''}" for name in sorted(given))
    return [f"metric rs/{case['name']} {loads}"] if loads else []


def check_decisions(program: str, recorded: list[Object]) -> list[str]:
    objects: list[Object] = []
    for case in recorded:
        owner = cases.replica_set(case)
        objects += [{**owner, "metadata": {**owner["metadata"], "uid": case["name"]}}, cases.autoscaler(case),
                    *cases.pods(case, NOW),
                    *(pod_metrics(pod, used, NOW.isoformat()) for pod, used in cases.usage(case).items())]
    steps = [step for case in recorded for step in metric_step(case, case["load"])]
    changes = simulate(program, objects, ["configure hpa enabled=false", *steps, "configure hpa enabled=true",
                                          f"wait {2 * cases.WINDOW_SECONDS}s"])
    ours = {case["name"]: (changes[case["name"]] or [(0, len(case["pods"]))])[0][1] for case in recorded}
    return [f"we go to {ours[case['name']]} in {case}" for case in recorded if ours[case["name"]] != case["decision"]]


def check_timelines(program: str, recorded: list[Object]) -> list[str]:
    problems = []
    for case in recorded:
        steps = [step for load in case["loads"] for step in (*metric_step(case, load), f"wait {cases.PHASE_SECONDS}s")]
        ours = simulate(program, [cases.replica_set(case), cases.autoscaler(case)], steps)[case["name"]]
        if [count for _, count in ours] != [count for _, count in case["changes"]] or any(
                abs(mine[0] - theirs[0]) > SLACK_SECONDS for mine, theirs in zip(ours, case["changes"])):
            problems.append(f"{case['name']}: we have {ours}, and Kubernetes {case['changes']}")
    return problems


def main() -> None:
    program, folder = sys.argv[1], Path(sys.argv[2])
    problems = [problem for name, check in (("decisions", check_decisions), ("timelines", check_timelines))
                for problem in check(program, json.loads((folder / f"{name}.json").read_text())["cases"])]
    sys.exit("\n".join(problems) or None)


if __name__ == "__main__":
    main()
