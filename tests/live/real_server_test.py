"""Against a real kube-apiserver on loopback, which all the cases share."""
from __future__ import annotations

import contextlib
import json
import os
import subprocess
import sys
import unittest

import fresh
from harness import (ROOT, SCRATCH, LiveTest, Object, certificate, environment, eventually, exec_credential, inline,
                     kubeconfig, names, resources)

if __name__ == "__main__" and (skipped := fresh.status_without_programs("the tests of a real API server")):
    sys.exit(skipped)

from controlplane import ControlPlane, read_objects  # noqa: E402 (they need PyYAML)

ROLE = read_objects(ROOT / "resources/rbac/cluster-role.yaml")[0]
RBAC = "/apis/rbac.authorization.k8s.io/v1"
AUDIT_LOG = SCRATCH / "audit.log"
BULK_PODS = 510
READERS = ["reader", "audited"]

plane: ControlPlane
cleanup = contextlib.ExitStack()


def grant(user: str, rules: list[Object], ns: str = "") -> None:
    """Replaces what the user may do, in the namespace or else everywhere."""
    kind, base = ("Role", f"{RBAC}/namespaces/{ns}/") if ns else ("ClusterRole", f"{RBAC}/cluster")
    meta = {"metadata": {"name": user}}
    plane.call("PUT", f"{base}roles/{user}", {**meta, "rules": rules})
    plane.call("PUT", f"{base}rolebindings/{user}", {**meta, "subjects": [{"kind": "User", "name": user}],
                                                     "roleRef": {"kind": kind, "name": user}})


def install_add_ons() -> None:
    for each in resources():
        group, _, version = each["versions"][0].partition("/")
        if each["kind"] != "PodMetrics" and plane.raw("GET", f"/api{'s' if version else ''}/{each['versions'][0]}/"
                                                      f"{each['plural']}")[0] == 404:
            plane.call("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", {
                "metadata": {"name": f"{each['plural']}.{group}",
                             "annotations": {"api-approved.kubernetes.io": "unapproved"}},
                "spec": {"group": group, "scope": "Cluster" if "Node" in each["kind"] else "Namespaced",
                         "names": {"plural": each["plural"], "kind": each["kind"]},
                         "versions": [{"name": version, "served": True, "storage": True, "schema": {
                             "openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}}]}})
    scaled = {"apiVersion": "keda.sh/v1alpha1", "kind": "ScaledObject", "metadata": {"name": "queue"}, "spec": {
        "scaleTargetRef": {"name": "absent"},
        "triggers": [{"type": "rabbitmq", "metadata": {"value": "5", "host": "amqp://me:s3cret@mq"}}]}}
    eventually("the definitions", lambda: plane.raw(
        "POST", "/apis/keda.sh/v1alpha1/namespaces/shop/scaledobjects", scaled)[0] == 201)
    policy = "{apiVersion: descheduler/v1alpha2, kind: DeschedulerPolicy}"
    for name, data in (("descheduler", {"policy.yaml": policy, "key": "s3cret"}), ("settings", {"key": "s3cret"})):
        plane.call("POST", "/api/v1/namespaces/kube-system/configmaps", {"metadata": {"name": name}, "data": data})


def settled() -> bool:
    pods = plane.get("Pod")
    running = [pod for pod in pods if pod["status"]["phase"] == "Running"]
    events = plane.call("GET", "/api/v1/events?fieldSelector=reason%3DFailedScheduling")["items"]
    healthy = plane.get("PodDisruptionBudget")[0]["status"]["currentHealthy"]
    return (len(pods), len(running), healthy) == (9, 8, 3) and bool(events)


def setUpModule() -> None:
    global plane
    unittest.addModuleCleanup(cleanup.close)
    policy = SCRATCH / "audit-policy.json"
    policy.write_text(json.dumps({"apiVersion": "audit.k8s.io/v1", "kind": "Policy", "rules": [
        {"level": "None", "users": ["admin", "system:apiserver"]}, {"level": "Metadata"}]}))
    plane = cleanup.enter_context(ControlPlane(
        [f"--audit-policy-file={policy}", f"--audit-log-path={AUDIT_LOG}", f"--client-ca-file={certificate('ca')[0]}"],
        users=[*READERS, "tenant", "impersonator", "nobody", "lister"]))
    plane.create_all(read_objects(ROOT / "tests/live/cluster.yaml"))
    plane.call("POST", "/api/v1/namespaces/shop/secrets", {"metadata": {"name": "key"}, "stringData": {"a": "s3cret"}})
    install_add_ons()
    for user in READERS:
        grant(user, ROLE["rules"])
    grant("tenant", ROLE["rules"], "shop")
    grant("lister", [{**rule, "verbs": ["list"]} for rule in ROLE["rules"]])
    grant("impersonator", [{"apiGroups": [""], "resources": ["users", "groups"], "verbs": ["impersonate"]}])
    plane.start_cluster()
    eventually("the cluster to settle", settled)
    plane.freeze_cluster()
    for index in range(BULK_PODS):
        plane.create({"kind": "Pod", "metadata": {"name": f"bulk-{index:03}", "namespace": "kube-system"},
                      "spec": {"nodeName": "full", "containers": [{"name": "app", "image": "app"}]}})


def config(user: str | Object = "reader", cluster: Object | None = None, **context: str) -> Object:
    return kubeconfig({"server": f"https://127.0.0.1:{plane.port}",
                       "certificate-authority-data": inline(plane.dir / "apiserver.crt"), **(cluster or {})},
                      {"token": plane.user_tokens[user]} if isinstance(user, str) else user, **context)


def audited(user: str = "") -> list[Object]:
    records = [json.loads(line) for line in AUDIT_LOG.read_text().split("\n")[:-1]]
    return [record for record in records if not user or record["user"].get("username") == user]


def use_of(record: Object) -> tuple[str, str, str]:
    return record["objectRef"].get("apiGroup", ""), record["objectRef"]["resource"], record["verb"]


def label_node(value: str) -> None:
    plane.call("PATCH", "/api/v1/nodes/a", {"metadata": {"labels": {"v": value}}})


def shows_label(state: Object, value: str) -> bool:
    return state["connected"] and any(obj["metadata"].get("labels", {}).get("v") == value for obj in state["objects"])


class RealServerTest(LiveTest):
    def reads_everything(self, answer: Object) -> None:
        self.succeeds(answer)
        self.assertEqual(names(answer), [pod["metadata"]["name"] for pod in plane.get("Pod")])
        self.assertEqual((answer["denied"], answer["allNamespaces"]), ({}, True))

    def whatif(self, *words: str, user: str = "reader") -> tuple[int, str]:
        done = subprocess.run([os.environ["CLI_PROGRAM"], *words], capture_output=True, text=True, check=False,
                              env=environment(KUBECONFIG=str(self.write(config(user)))))
        self.assertNotEqual(done.returncode, 2, done.stderr)
        return done.returncode, done.stdout

    def test_a_token_reads_more_than_one_page(self) -> None:
        answer = self.read(config())
        self.reads_everything(answer)
        self.assertGreater(len(names(answer)), 500)
        self.assertTrue(any("/pods?limit=500&continue=" in record["requestURI"] for record in audited("reader")))
        self.assertEqual(answer["minor"], int(plane.call("GET", "/version")["minor"]))
        self.assertTrue(any("Insufficient cpu" in message for message in answer["events"]))
        self.assertFalse(any("Successfully assigned" in message for message in answer["events"]))

    def test_a_client_certificate(self) -> None:
        crt, key = certificate("reader", "ca")
        self.reads_everything(self.read(config({"client-certificate-data": inline(crt), "client-key": str(key)})))
        crt, key = certificate("stranger", "other-ca")
        self.fails(self.read(config({"client-certificate": str(crt), "client-key": str(key)})), "client certificate")

    def test_an_exec_plugin(self) -> None:
        crt, key = certificate("reader", "ca")
        for issued in (exec_credential(token=plane.user_tokens["reader"]),
                       exec_credential(clientCertificateData=crt.read_text(), clientKeyData=key.read_text())):
            self.reads_everything(self.read(config(self.plugin(f"cat '{self.write(issued, 'issued')}'"))))
        self.assertEqual(self.plugin_runs(), 2)

    def test_logins_that_fail(self) -> None:
        self.fails(self.read(config({"token": "s3cret"})), "HTTP 401", "may have expired")
        self.fails(self.read(config("nobody")), "nothing can be read", 'User "nobody" cannot list', "with -n")
        self.fails(self.read(config({})), "system:anonymous")

    def test_trust(self) -> None:
        self.reads_everything(self.read(config(cluster={"tls-server-name": "kubernetes.default.svc"})))
        self.fails(self.read(config(cluster={"tls-server-name": "other.test"})), "another name")
        self.fails(self.read(config(cluster={"certificate-authority-data": inline(certificate("ca")[0])})),
                   "unknown authority")

    def test_impersonation(self) -> None:
        token = plane.user_tokens["impersonator"]
        self.reads_everything(self.read(config({"token": token, "as": "reader", "as-groups": ["a", "b"]})))
        self.assertEqual(audited("impersonator")[-1]["impersonatedUser"],
                         {"username": "reader", "groups": ["a", "b", "system:authenticated"]})
        self.fails(self.read(config({"token": plane.user_tokens["nobody"], "as": "reader"})), "cannot impersonate")

    def test_a_user_allowed_one_namespace(self) -> None:
        in_shop = [pod["metadata"]["name"] for pod in plane.get("Pod") if pod["metadata"]["namespace"] == "shop"]
        for answer in (self.read(config("tenant", namespace="shop")),
                       self.watch(config("tenant", namespace="kube-system"), ns="shop").last):
            self.assertEqual(names(answer), in_shop)
            self.assertEqual((answer["listed"], answer["allNamespaces"]), ([], False))
            self.assertEqual(answer["denied"]["PodDisruptionBudget"], {"reason": "forbidden", "in": ["shop"]})
            self.assertEqual(answer["denied"]["Node"], {"reason": "forbidden", "in": []})
        eventually("a watch of the namespace", lambda: any(
            "/shop/pods?watch" in record["requestURI"] and record.get("responseStatus", {}).get("code") == 200
            for record in audited("tenant")))
        self.assertEqual(self.whatif("scale", "deploy/web", "--replicas=4", "-n", "shop", user="tenant")[0], 3)

    def test_a_watch_sees_edits_and_outlives_a_restart(self) -> None:
        watch, poll = self.watch(config(), retry=200, poll=1000), self.watch(config("lister"), poll=1000)
        label_node("before")
        poll.until("the polled edit", lambda state: shows_label(state, "before"))
        poll.close()
        before = watch.until("the edit", lambda state: shows_label(state, "before"))
        self.assertEqual(before["objects"], self.read(config())["objects"])
        plane.stop_last_started()
        try:
            lost = watch.until("the outage", lambda state: "connection refused" in state["problem"])
        finally:
            plane.start_api_server()
        self.assertEqual((lost["connected"], lost["objects"]), (False, before["objects"]))
        watch.until("the connection", lambda state: state["connected"] and not state["denied"])
        label_node("after")
        self.assertGreater(watch.until("the edit", lambda state: shows_label(state, "after"))["revision"],
                           before["revision"])

    def test_the_role_is_exactly_enough(self) -> None:
        """It has every right that is used, and no other; and the server takes it as it is shipped."""
        plane.call("POST", f"{RBAC}/clusterroles", ROLE)
        granted = {(group, plural, verb) for rule in ROLE["rules"]
                   for group in rule["apiGroups"] for plural in rule["resources"] for verb in rule["verbs"]}
        self.reads_everything(self.watch(config("audited")).last)

        def answered() -> list[Object]:
            return [record for record in audited("audited") if "objectRef" in record and "responseStatus" in record]
        eventually("every right to be used", lambda: granted <= set(map(use_of, answered())))
        self.assertEqual(set(map(use_of, answered())), granted)
        self.assertEqual({record["annotations"]["authorization.k8s.io/decision"] for record in answered()}, {"allow"})

    def test_the_objects_of_add_ons_are_read_without_their_secrets(self) -> None:
        snapshot = self.whatif("snapshot")[1]
        self.assertEqual([(obj["kind"], obj["metadata"]["name"]) for obj in json.loads(snapshot)["items"]
                          if obj["kind"] in ("ScaledObject", "ConfigMap")],
                         [("ScaledObject", "queue"), ("ConfigMap", "descheduler")])
        self.assertNotIn("s3cret", snapshot)

    def test_every_source_gives_the_same_answers(self) -> None:
        kinds = ",".join({each["plural"]: None for each in resources() if each["kind"] != "PodMetrics"})
        dumps = [self.write(plane.kubectl("get", kinds, "-A", "-o", form).stdout, form) for form in ("yaml", "json")]
        dumps.append(self.write(self.whatif("snapshot")[1], "snapshot"))
        sources: list[list[str]] = [[], *(["--from", str(dump)] for dump in dumps)]
        live = {}
        for command in (["summary"], ["explain"], ["drain", "a", "--ignore-daemonsets"]):
            answers: list[Object] = []
            for source in sources:
                status, output = self.whatif(*command, *source, "-o", "json")
                answers.append({**json.loads(output), "status": status, "timings": None})
            if command == ["summary"]:  # the rest tells of the source itself
                answers = [{name: answer[name] for name in ("counts", "missing", "agreement", "kubernetesVersion")}
                           for answer in answers]
            live[command[0]] = answers[0]
            for dump, answer in zip(dumps, answers[1:]):
                with self.subTest(command[0], source=dump.name):
                    self.assertEqual(answer, answers[0])
        self.assertEqual(live["summary"]["counts"]["Pod"], 9 + BULK_PODS)
        self.assertIn("Insufficient cpu", live["explain"]["pods"][0]["message"])
        self.assertEqual((live["drain"]["verdict"], live["drain"]["steps"][0]["result"]), ("safe", "ok"))

    def tearDown(self) -> None:
        """Whatever a case did, the audit log shows only reading, no Secret, and ConfigMaps only by name."""
        records = audited()
        self.assertEqual({record.get("userAgent") for record in records}, {"kubewhatif"})
        self.assertLessEqual({record["verb"] for record in records}, {"get", "list", "watch"})
        self.assertEqual({record["requestURI"] for record in records if record["verb"] == "get"}, {"/version"})
        touched = {(use_of(record)[1], record["objectRef"].get("name")) for record in records if "objectRef" in record}
        self.assertLessEqual({each for each in touched if each[0] in ("secrets", "configmaps")},
                             {("configmaps", name) for rule in ROLE["rules"] for name in rule.get("resourceNames", [])})


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # ControlPlane leaves its connections to the collector
