"""What the tests of live clusters share: certificates, kubeconfigs, and the probe that calls core/live."""
from __future__ import annotations

import atexit
import base64
import functools
import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any, Callable

Object = dict[str, Any]

ROOT = Path(__file__).resolve().parents[2]
SCRATCH = Path(tempfile.mkdtemp(prefix="live-test-"))
atexit.register(shutil.rmtree, SCRATCH)
EXEC_V1 = "client.authentication.k8s.io/v1"


def environment(**variables: str) -> dict[str, str]:
    """Nothing of the developer's own: no kubeconfig, and no proxy."""
    kept = {name: value for name, value in os.environ.items() if name == "PATH" or name.endswith("SAN_OPTIONS")}
    return {**kept, "HOME": str(SCRATCH), "KUBECONFIG": str(SCRATCH / "no-kubeconfig"), "LANG": "C.UTF-8", **variables}


@functools.cache
def certificate(name: str, signer: str = "") -> tuple[Path, Path]:
    """A certificate and its key, for a user or a host of that name. Without a signer it is an authority."""
    crt, key = SCRATCH / f"{name}.crt", SCRATCH / f"{name}.key"
    words: list[str | Path] = []
    if signer:
        hosts = "IP:127.0.0.1" if name == "loopback" else f"DNS:{name}"
        words = ["-CA", certificate(signer)[0], "-CAkey", certificate(signer)[1],
                 "-addext", f"subjectAltName={hosts}", "-addext", "basicConstraints=CA:FALSE"]
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                    "-subj", f"/CN={name}", "-out", crt, "-keyout", key, *words], check=True, capture_output=True)
    return crt, key


def inline(path: Path) -> str:
    return base64.b64encode(path.read_bytes()).decode()


def kubeconfig(cluster: Object, user: Object, **context: str) -> Object:
    return {"apiVersion": "v1", "kind": "Config", "current-context": "test",
            "clusters": [{"name": "test", "cluster": cluster}], "users": [{"name": "me", "user": user}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "me", **context}}]}


def exec_credential(api_version: str = EXEC_V1, **status: str) -> str:
    return json.dumps({"kind": "ExecCredential", "apiVersion": api_version, "status": status})


def names(answer: Object, kind: str = "Pod") -> list[str]:
    return [obj["metadata"]["name"] for obj in answer["objects"] if obj["kind"] == kind]


def eventually(what: str, check: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + 120
    while not (result := check()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return result


class Probe:
    """A running live_probe."""

    def __init__(self, mode: str, env: dict[str, str] | None = None, **options: object) -> None:
        options.setdefault("retry", 20)
        words = [f"{name}={value}" for name, value in options.items()]
        self._process = subprocess.Popen([os.environ["LIVE_PROBE"], mode, *words], env=env or environment(), text=True,
                                         stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                                         cwd=SCRATCH, start_new_session=True)
        self.last: Object = {}

    def answer(self) -> Object:
        assert self._process.stdout
        self.last = json.loads(self._process.stdout.readline() or json.dumps({"error": "the probe has ended"}))
        return self.last

    def ask(self) -> Object:
        assert self._process.stdin
        print(file=self._process.stdin, flush=True)
        return self.answer()

    def until(self, what: str, check: Callable[[Object], Any]) -> Object:
        try:
            eventually(what, lambda: check(self.ask()))
        except AssertionError as error:
            raise AssertionError(f"{error}: {({**self.last, 'objects': names(self.last)})}") from None
        return self.last

    def close(self) -> str:
        """Gives its stderr. The limit is below every timeout of the product, so only a prompt end passes."""
        if self._process.returncode is not None:
            return ""
        try:
            said = self._process.communicate(timeout=25)[1]
        finally:
            self._process.kill()
        assert self._process.returncode == 0, said
        return said


def probe(mode: str, env: dict[str, str] | None = None, **options: object) -> Object:
    running = Probe(mode, env, **options)
    return {**running.answer(), "stderr": running.close()}


@functools.cache
def resources() -> list[Object]:
    return list(probe("resources")["resources"])


class LiveTest(unittest.TestCase):
    def setUp(self) -> None:
        self.dir = Path(tempfile.mkdtemp(dir=SCRATCH))

    def write(self, content: Object | str, name: str = "config") -> Path:
        """Whole or not at all, since a watch may be reading it."""
        path, draft = self.dir / name, self.dir / "draft"
        path.parent.mkdir(exist_ok=True)
        draft.write_text(content if isinstance(content, str) else json.dumps(content, indent=1))
        return draft.replace(path)

    def plugin(self, script: str, **fields: object) -> Object:
        """A user whose plugin is the shell script. Its runs are counted by `plugin_runs`."""
        self.write(f"#!/bin/sh\necho >> '{self.dir}/runs'\n{script}\n", "bin/plugin").chmod(0o755)
        return {"exec": {"apiVersion": EXEC_V1, "command": "./bin/plugin", "interactiveMode": "Never", **fields}}

    def plugin_runs(self) -> int:
        return len((self.dir / "runs").read_text()) if (self.dir / "runs").exists() else 0

    def read(self, config: Object | str, **options: Any) -> Object:
        return probe("read", kubeconfig=self.write(config), **options)

    def watch(self, config: Object, **options: Any) -> Probe:
        watch = Probe("watch", kubeconfig=self.write(config), **options)
        self.addCleanup(watch.close)
        self.succeeds(watch.answer())
        return watch

    def succeeds(self, answer: Object) -> Object:
        self.assertIsNone(answer.get("error"))
        return answer

    def fails(self, answer: Object, *fragments: str) -> None:
        for fragment in fragments:
            self.assertIn(fragment, answer.get("error", "it succeeded"))
        self.assertNotIn("s3cret", answer["error"])
