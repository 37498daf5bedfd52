#!/usr/bin/env python3
"""Holds the command-line tool against recorded answers of real Kubernetes.

    check.py BINARY CASE_DIR...    prints each difference, then the share that matches; exit 1 on any
"""
from __future__ import annotations

import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any, Iterator

Object = dict[str, Any]
Comparison = tuple[str, Any, Any]  # what, expected, actual
EXIT_STATUS = {"safe": 0, "unsafe": 1, "unknown": 3}


def summarize_pods(pods: list[Object]) -> list[Object]:
    """Per workload, what does not depend on how score ties fall: phases, and why pods are Pending."""
    rows = []
    for workload in sorted({pod["workload"] for pod in pods}):
        own = [pod for pod in pods if pod["workload"] == workload]
        rows.append({"workload": workload, "phases": dict(sorted(Counter(pod["phase"] for pod in own).items())),
                     "why": sorted({filter_reasons(pod.get("message")) for pod in own if pod["phase"] == "Pending"})})
    return rows


def workloads_on(node: str, pods: list[Object]) -> Object:
    return {"node": node, "workloads": sorted({pod["workload"] for pod in pods if pod["node"] == node})}


def filter_reasons(message: str | None) -> str:
    return re.split(r"(?<=\.) (?:no new claims|preemption:|not found$)", message or "")[0]


def comparable_messages(want: str, got: str | None) -> tuple[str, str]:
    """Drops two quirks of v1.34's text that tell a user nothing."""
    if want.endswith(". not found"):
        return filter_reasons(want), filter_reasons(got)
    quirk = "no new claims to deallocate, "
    return want.replace(quirk, ""), (got or "").replace(quirk, "")


def run(binary: str, folder: Path, *words: str) -> Object:
    files = [f"--from={name}" for name in ("snapshot.json", "scheduler.yaml") if (folder / name).exists()]
    done = subprocess.run([binary, *words, *files, "-o", "json"], cwd=folder,
                          capture_output=True, text=True, timeout=50, check=False)
    if done.returncode not in EXIT_STATUS.values() or not done.stdout:
        print(f"{folder.name}: exit {done.returncode}: {done.stderr.strip()[-300:]}")
        return {}
    answer: Object = json.loads(done.stdout)
    return answer | {"exit": done.returncode}


def differences(want: Object, actual: Object) -> tuple[Object, Object]:
    keys = [key for key in want if want[key] != actual[key]]
    return {key: want[key] for key in keys}, {key: actual[key] for key in keys}


def compare_explain(binary: str, folder: Path, expected: Object) -> Iterator[Comparison]:
    answers = {row["pod"]: row for row in run(binary, folder, "explain", "--all-nodes").get("pods", [])}
    for want in expected["pods"]:
        got = answers.get(want["pod"], {})
        feasible = {node["node"]: node for node in got.get("nodes", []) if node["feasible"]}
        actual: Object = {"pod": got.get("pod"), "feasible": sorted(feasible)}
        if want["feasible"]:
            # The real scheduler skips scoring when only one node fits.
            actual["scores"] = {name: {plugin: score for plugin, score in node.get("scores", {}).items() if score}
                                for name, node in feasible.items() if len(want["feasible"]) > 1}
        else:
            plan = got.get("preemption")
            want["message"], actual["message"] = comparable_messages(want["message"], got.get("message"))
            actual["preemption"] = plan and {"node": plan["node"], "victims": sorted(plan["victims"])}
        actual["nodes without a reason"] = [
            node["node"] for node in got.get("nodes", []) if not node["feasible"] and not node.get("reasons")]
        yield want["pod"], *differences(want | {"nodes without a reason": []}, actual)


def compare_simulate(binary: str, folder: Path, expected: Object) -> Iterator[Comparison]:
    got = run(binary, folder, "simulate", "--steps=steps.txt", "--assume-complete")
    pods, budgets = got.get("pods", []), {row["pdb"]: row for row in got.get("pdbs", [])}
    verdicts = re.findall(r"^# verdict: (.*)", (folder / "steps.txt").read_text(), re.M)[0].split(" or ")
    verdict = got["verdict"] if got.get("verdict") in verdicts else verdicts[0]
    want = expected | {"steps": [step["result"] for step in expected["steps"]],
                       "verdict": verdict, "exit": EXIT_STATUS[verdict], "dipped below budget": []}
    yield "outcome", *differences(want, {
        "steps": [step["result"] for step in got.get("steps", [])],
        "workloads": summarize_pods(pods),
        "pdbs": [{key: budgets.get(row["pdb"], {}).get(key) for key in row} for row in expected["pdbs"]],
        "cordoned": [workloads_on(row["node"], pods) for row in expected["cordoned"]],
        "verdict": got.get("verdict"), "exit": got.get("exit"),
        "dipped below budget": [name for name, row in budgets.items() if verdict == "safe"
                                and row["lowestHealthy"] < min(row["desiredHealthy"], row["currentHealthy"])]})


def main(binary: str, folders: list[Path]) -> int:
    matched = total = 0
    for folder in folders:
        compare = compare_simulate if (folder / "steps.txt").exists() else compare_explain
        for what, want, got in compare(binary, folder, json.loads((folder / "expected.json").read_text())):
            total += 1
            matched += want == got
            if want != got:
                print(f"{folder.name} {what}\n  kubernetes: {json.dumps(want)}\n  ours:       {json.dumps(got)}")
    print(f"{matched} of {total} answers match Kubernetes")
    return int(total == 0 or matched < total)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    sys.exit(main(str(Path(sys.argv[1]).resolve()), [Path(name) for name in sys.argv[2:]]))
