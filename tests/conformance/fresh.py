#!/usr/bin/env python3
"""Records a few seeds that nobody has seen on the real control plane, and checks our answers to them.

    fresh.py BINARY OUT_DIR
"""
from __future__ import annotations

import importlib.util
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import check

SEEDS = 4
SKIPPED = 77  # SKIP_RETURN_CODE in CMakeLists.txt
PROGRAMS = ["git", "etcd", "openssl", "kube-apiserver", "kube-scheduler", "kube-controller-manager", "kubectl"]


def missing() -> list[str]:
    absent = [name for name in PROGRAMS
              if not (shutil.which(name, path=os.environ.get("KUBE_BIN")) or shutil.which(name))]
    return absent + ([] if importlib.util.find_spec("yaml") else ["PyYAML"])


def status_without_programs(tests: str) -> int:
    """0 when a control plane can be started. Otherwise the status to end with, which in CI is a failure."""
    if not (absent := missing()):
        return 0
    in_ci = os.environ.get("CI") == "true"
    print(f"{'Failed' if in_ci else 'Skipped'}: {tests} need {', '.join(absent)}. "
          "Run: export KUBE_BIN=$(scripts/install-control-plane)")
    return 1 if in_ci else SKIPPED


def main(binary: str, out: Path) -> int:
    if skipped := status_without_programs("fresh seeds"):
        return skipped
    # These need PyYAML, whose absence is only a skip.
    from families import FAMILIES, generate
    from probes import record_explain

    # Each commit draws its own seeds, and draws the same ones again, so a failure can be repeated.
    commit = subprocess.run(["git", "rev-parse", "HEAD"], capture_output=True, text=True, check=False).stdout
    rng = random.Random(commit)
    folders = []
    for family in rng.sample(sorted(FAMILIES), SEEDS):
        seed = rng.randrange(1000, 10**9)
        folders.append(out / f"{family}-{seed}")
        print(f"Fresh seed: record.py explain {family} {seed} {folders[-1]}", flush=True)
        record_explain(generate(family, seed), folders[-1])
    status = check.main(binary, folders)
    if status == 0:
        for folder in folders:
            shutil.rmtree(folder)
    return status


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.exit(main(str(Path(sys.argv[1]).resolve()), Path(sys.argv[2])))
