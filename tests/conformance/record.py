#!/usr/bin/env python3
"""Records what real Kubernetes does, as case folders for check.py.

    record.py explain FAMILY SEED OUT_DIR    a random cluster, and the scheduler's verdict on each probe
    record.py simulate CASE_DIR...           CASE_DIR/setup.yaml, then the lines of CASE_DIR/steps.txt
    record.py all                            every case in cases/, in place
"""
from __future__ import annotations

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from case import CASES
from families import generate
from playback import record_simulate
from probes import record_explain

SIDE_BY_SIDE = 3  # a scenario mostly sleeps


def record(folder: Path) -> bool:
    try:
        if (folder / "steps.txt").exists():
            record_simulate(folder)
        else:
            family, seed = folder.name.rsplit("-", 1)
            record_explain(generate(family, int(seed)), folder)
    except (RuntimeError, OSError) as error:
        print(f"{folder.name}: NOT recorded: {error}", flush=True)
        return False
    print(f"{folder.name}: recorded", flush=True)
    return True


def record_each(folders: list[Path]) -> int:
    with ThreadPoolExecutor(SIDE_BY_SIDE) as pool:
        return list(pool.map(record, folders)).count(False)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["explain", family_name, seed_text, out]:
            record_explain(generate(family_name, int(seed_text)), Path(out))
        case ["simulate", *names] if names:
            sys.exit(record_each([Path(name).resolve() for name in names]) > 0)
        case ["all"]:
            sys.exit(record_each(sorted(CASES.glob("*/*/"))) > 0)
        case _:
            sys.exit(__doc__)
