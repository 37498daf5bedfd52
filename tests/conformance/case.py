"""The files of a recorded case."""
from __future__ import annotations

import json
from pathlib import Path

from controlplane import Object

CASES = Path(__file__).resolve().parent / "cases"


def write_case(folder: Path, snapshot: list[Object], expected: Object) -> None:
    def one_a_line(rows: list[Object]) -> str:
        return "[\n" + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "snapshot.json").write_text(f'{{"apiVersion":"v1","kind":"List","items":{one_a_line(snapshot)}}}\n')
    body = ",\n".join(f'"{key}":{one_a_line(rows)}' for key, rows in expected.items())
    (folder / "expected.json").write_text(f"{{{body}}}\n")


def pod_key(meta: Object) -> str:
    return f"{meta['namespace']}/{meta['name']}"
