#!/usr/bin/env python3
"""Exports steps as a script, runs it with the real kubectl on the real control plane, and compares the state that
it reaches with the predicted one.

    exported_script.py COMMAND_LINE_BINARY WINDOW_BINARY
"""
from __future__ import annotations

import json
import os
import subprocess
import sys
from pathlib import Path

import check
import fresh

HERE = Path(__file__).resolve().parent
CLUSTER = HERE.parents[1] / "resources/examples/small.yaml"
STEPS = ["--steps", str(HERE / "exported/steps.txt"), "-n", "shop"]
NOTES = {"Node/node-c": '<img src=x> $(id) `id` "it\'s" \\n', "Deployment/web": "\x1b[31mred\nline",
         "Pod/near": "EOF\n$HOME $(id)\n"}


def main(command_line: str, window: str) -> int:
    if skipped := fresh.status_without_programs("exported scripts"):
        return skipped
    # These need PyYAML, whose absence is only a skip.
    from controlplane import ControlPlane, binary, read_objects, timestamp
    from playback import fresh_dump, outcome, retry_pending, settle

    objects = read_objects(CLUSTER)
    for node in (obj for obj in objects if obj["kind"] == "Node"):
        node["status"]["conditions"] = [{"type": "Ready", "status": "True", "lastHeartbeatTime": timestamp()}]
    with ControlPlane() as plane:
        plane.start_cluster()
        plane.create_all(objects)
        settle(plane)
        dump, script = plane.dir / "snapshot.json", plane.dir / "steps.sh"
        dump.write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": fresh_dump(plane)}))
        predicted = check.run(command_line, plane.dir, "simulate", *STEPS)
        subprocess.run([window, dump, *STEPS, "--export-script", script], check=True)
        print(script.read_text(), flush=True)
        path = f"{Path(binary('kubectl')).parent}:{os.environ['PATH']}"
        subprocess.run(["bash", script], check=True, timeout=400,
                       env={"PATH": path, "KUBECONFIG": str(plane.kubeconfig), "HOME": str(plane.dir)})
        retry_pending(plane)
        end = fresh_dump(plane)

    real = outcome(end)
    budgets = {row["pdb"]: row for row in predicted["pdbs"]}
    want, got = check.differences(real | {"notes": NOTES, "results": {"ok"}}, {
        "workloads": check.summarize_pods(predicted["pods"]),
        "pdbs": [{key: budgets[row["pdb"]][key] for key in row} for row in real["pdbs"]],
        "cordoned": [check.workloads_on("node-a", predicted["pods"])],
        "results": {step["result"] for step in predicted["steps"]},
        "notes": {name: obj["metadata"]["annotations"]["note"]
                  for obj in end if (name := f"{obj['kind']}/{obj['metadata']['name']}") in NOTES}})
    print(f"expected: {want}\nfound:    {got}" if want else "The script reached the predicted state.")
    return int(bool(want))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.exit(main(*(str(Path(name).resolve()) for name in sys.argv[1:])))
