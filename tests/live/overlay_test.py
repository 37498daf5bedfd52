"""--from beside --context: files without nodes are laid over the live cluster."""
from __future__ import annotations

import json
import os
import subprocess
import unittest

from fake_server import PODS, FakeServerTest, pod, status
from harness import Object, environment

NODE = {"metadata": {"name": "live", "uid": "1"}, "status": {"allocatable": {"cpu": "4", "pods": "110"}}}
MANIFEST = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "new"},
            "spec": {"containers": [{"name": "app", "image": "app"}]}}


class OverlayTest(FakeServerTest):
    def whatif(self, command: str, overlay: Object | str, *flags: str) -> subprocess.CompletedProcess[str]:
        self.server.items |= {"/api/v1/nodes": [NODE], PODS: [pod("a", nodeName="live")]}
        config = self.server.config()
        config["contexts"][0]["context"]["namespace"] = "team"
        return subprocess.run([os.environ["CLI_PROGRAM"], command, "-o", "json", *flags,
                               "--from", self.write(overlay, "overlay.yaml")], capture_output=True, text=True,
                              env=environment(KUBECONFIG=str(self.write(config))), check=False)

    def summary(self, overlay: Object | str, *flags: str) -> Object:
        done = self.whatif("summary", overlay, *flags)
        return dict(json.loads(done.stdout or json.dumps({"error": done.stderr})))

    def test_manifests_are_laid_over_the_context_that_is_named(self) -> None:
        answer = self.summary(MANIFEST, "--context", "test")
        self.assertEqual((answer["counts"], answer["missing"], answer["warnings"], answer["cluster"]),
                         ({"Node": 1, "Pod": 2}, [], [], "test"))

    def test_no_cluster_is_read_unless_it_is_named_and_needed(self) -> None:
        self.assertEqual(self.summary(MANIFEST)["counts"], {"Pod": 1})
        self.assertEqual(self.summary({"apiVersion": "v1", "kind": "Node", **NODE}, "--context", "test")["counts"],
                         {"Node": 1})
        self.assertEqual(self.server.requests, [])

    def test_what_is_wrong_with_the_files_is_still_said(self) -> None:
        invalid = json.dumps(MANIFEST | {"metadata": {"name": "Invalid"}})
        warnings = self.summary(f"{invalid}\nError: the chart is broken\n", "--context", "test")["warnings"]
        self.assertRegex("\n".join(warnings), "(?s)Invalid is left out.*the chart is broken")

    def test_manifests_go_to_the_namespace_of_the_context(self) -> None:
        items = json.loads(self.whatif("snapshot", MANIFEST, "--context", "test").stdout)["items"]
        self.assertEqual(items[-1]["metadata"], {"name": "new", "namespace": "team"})

    def test_a_context_that_is_not_read_is_mentioned(self) -> None:
        done = self.whatif("summary", {"apiVersion": "v1", "kind": "Node", **NODE}, "--context", "test")
        self.assertIn("test is not read", done.stderr)

    def test_the_pods_of_a_dump_may_be_gone(self) -> None:
        warnings = self.summary({**MANIFEST, "status": {"phase": "Running"}}, "--context", "test")["warnings"]
        self.assertIn("may be gone", "\n".join(warnings))

    def test_a_snapshot_says_what_it_lacks(self) -> None:
        self.server.always["/apis/policy/v1/poddisruptionbudgets"] = status(403)
        done = self.whatif("snapshot", MANIFEST | {"metadata": {"name": "Invalid"}}, "--context", "test")
        self.assertRegex(done.stderr, "(?s)PodDisruptionBudget is incomplete: forbidden.*Invalid is left out")

    def test_an_unknown_context_fails(self) -> None:
        self.fails(self.summary(MANIFEST, "--context", "absent"), "absent")


if __name__ == "__main__":
    unittest.main()
