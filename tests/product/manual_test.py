"""Runs every `kubectl whatif` example of the README, the docs, the man page and --help, as typed, in a shell.

The current context is a server on loopback that holds the bundled `production` cluster. The files that the examples
name are made from the same cluster, and `kubectl cluster-info` and `helm` are stand-ins that print one.
"""
from __future__ import annotations

import dataclasses
import json
import os
import re
import subprocess
import tarfile
import unittest
from typing import Iterator

import yaml
from fake_server import FakeServerTest
from harness import ROOT, Object, environment, resources

PLACEHOLDERS = {r"\bPOD\b": "deploy/reports", r"\bNODE\b": "general-a1 --ignore-daemonsets", r"\[(--[a-z-]+)\]": r"\1"}
SHELL = """set -o pipefail
kubectl() { if [[ $1 == whatif ]]; then "$CLI_PROGRAM" "${@:2}"; else cat dump.json; fi; }
helm() { cat main.yaml; }
"""
MANIFEST = """{apiVersion: apps/v1, kind: Deployment, metadata: {name: banner},
  spec: {selector: {matchLabels: {app: banner}},
  template: {metadata: {labels: {app: banner}}, spec: {containers: [{name: app, image: app}]}}}}"""
POLICY = """{apiVersion: descheduler/v1alpha2, kind: DeschedulerPolicy, profiles: [{name: all,
  pluginConfig: [{name: RemoveDuplicates}], plugins: {balance: {enabled: [RemoveDuplicates]}}}]}"""


@dataclasses.dataclass
class Example:
    source: str
    command: str
    output: list[str] = dataclasses.field(default_factory=list)  # of one that is shown with a prompt


def examples_in(source: str, text: str) -> Iterator[Example]:
    for inline in re.findall(r"`([^`\n]*kubectl whatif [^`]+)`", text):
        for placeholder, value in PLACEHOLDERS.items():
            inline = re.sub(placeholder, value, inline)
        yield Example(source, inline)
    for command, output in re.findall(r"^    \$ (.*kubectl whatif .*)\n((?:    (?!\$).*\n|\n)*)", text, re.MULTILINE):
        yield Example(source, command, [line[4:] for line in output.rstrip().splitlines()])
    for line in re.findall(r"^ {4}([a-z][^`\n]*\| )?(kubectl whatif .*)", text, re.MULTILINE):
        yield Example(source, re.split(r" {2,}", "".join(line))[0])


def all_examples() -> list[Example]:
    texts = {path.name: path.read_text() for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
    page = (ROOT / "packaging/man/kubectl-whatif.1.in").read_text().partition(".EX\n")[2].partition(".EE")[0]
    texts["the man page"] = re.sub("(?m)^", "    ", page.replace("\\-", "-"))
    shown = subprocess.run([os.environ["CLI_PROGRAM"], "--help"], capture_output=True, text=True, check=True).stdout
    texts["--help"] = re.sub("(?m)^", "  ", shown.partition("Examples:\n")[2].partition("\n\n")[0])
    return [example for source, text in texts.items() for example in examples_in(source, text)]


class ManualTest(FakeServerTest):
    def setUp(self) -> None:
        super().setUp()
        dump = (ROOT / "resources/examples/production.yaml").read_text()
        cluster: Object = yaml.load(dump, yaml.CSafeLoader)
        self.server.items = {
            f"/{'apis' if '/' in version else 'api'}/{version}/{resource['plural']}":
                [item for item in cluster["items"] if (item["apiVersion"], item["kind"]) == (version, resource["kind"])]
            for resource in resources() for version in resource["versions"]}
        config = self.server.config()
        config["contexts"].append({**config["contexts"][0], "name": "staging"})
        self.config = self.write(config, "team.yaml")

        for name in ("dump.json", "cluster.json", "prod.json"):
            self.write(json.dumps(cluster), name)
        with tarfile.open(self.dir / "support-bundle.tar.gz", "w:gz") as archive:
            archive.add(self.dir / "dump.json", "dump.json")
        self.write(dump, "dump.yaml")
        self.write(MANIFEST, "main.yaml")
        self.write(POLICY, "policy.yaml")
        self.write((ROOT / "resources/lessons/09-drain.lesson.yaml").read_text(), "week-3.lesson.yaml")
        self.write("wait 1s\n", "answer.txt")
        self.write({"format": "kubewhatif-scenario", "version": 1, "steps": [{"command": "cordon general-a1"}]},
                   "friday.whatif")
        (self.dir / "resources").symlink_to(ROOT / "resources")

    def test_every_example_runs_and_prints_what_is_shown(self) -> None:
        for example in all_examples():
            with self.subTest(example.command, source=example.source):
                done = subprocess.run(["bash", "-c", SHELL + example.command], cwd=self.dir, capture_output=True,
                                      text=True, env=environment(CLI_PROGRAM=os.environ["CLI_PROGRAM"],
                                                                 HOME=str(self.dir), KUBECONFIG=str(self.config)))
                self.assertIn(done.returncode, (0, 1, 3), done.stderr)
                self.assertTrue(done.stdout or re.search("> |--save ", example.command))
                self.assertNotRegex(done.stdout, r"(?i)\bnot found\b|NotFound")
                if example.output:
                    self.assertEqual(done.stdout.splitlines()[:len(example.output)], example.output)

    def test_no_example_is_written_in_a_way_that_is_missed(self) -> None:
        found = all_examples()
        for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
            with self.subTest(path.name):
                self.assertEqual(len(re.findall(r"kubectl whatif [a-z-]", path.read_text())),
                                 sum(example.source == path.name for example in found))


if __name__ == "__main__":
    unittest.main()
