"""Kubeconfigs and credential plugins. Where KUBE_BIN has a kubectl, it must do the same with each."""
from __future__ import annotations

import base64
import json
import os
import shutil
import subprocess
import threading
import unittest
from pathlib import Path

from fake_server import FakeServer, FakeServerTest, Request, status
from harness import (EXEC_V1, SCRATCH, Object, Probe, certificate, environment, eventually, exec_credential, inline,
                     probe)

KUBECTL = shutil.which("kubectl", path=os.environ.get("KUBE_BIN", ""))
BETA = "client.authentication.k8s.io/v1beta1"


def identity(seen: Request) -> Object:
    headers = {name.lower(): seen.headers.get_all(name) for name in seen.headers
               if name.lower().startswith(("authorization", "impersonate-", "host"))}
    return {"path": seen.path, "client": seen.client, **headers}


class ComparedTest(FakeServerTest):
    def kubectl(self, env: dict[str, str], server: FakeServer) -> bool:
        """Whether it succeeded. KUBERNETES_MASTER keeps it from its fallback, localhost:8080."""
        assert KUBECTL
        done = subprocess.run([KUBECTL, "version", "-o", "json"], cwd=SCRATCH, stdin=subprocess.DEVNULL,
                              env={**env, "KUBERNETES_MASTER": f"{server.url}/fallback"}, capture_output=True,
                              check=False)
        return b"serverVersion" in done.stdout

    def sends(self, *configs: Object | str | Path, server: FakeServer | None = None, **variables: str) -> Object:
        """What the first request carried."""
        server = server or self.server
        env = self.listing(configs, **variables)
        server.requests.clear()
        self.succeeds(probe("read", env))
        ours = identity(server.requests[0])
        if KUBECTL:
            server.requests.clear()
            self.assertTrue(self.kubectl(env, server), "kubectl refuses it")
            self.assertEqual(ours, identity(server.requests[-1]))
        return ours

    def token(self, *configs: Object | str | Path, **variables: str) -> str:
        return str(self.sends(*configs, server=None, **variables).get("authorization", [""])[0]).removeprefix("Bearer ")

    def refused(self, config: Object | str, *fragments: str) -> None:
        env = self.listing((config,))
        self.server.requests.clear()
        with self.subTest(fragments):
            self.fails(probe("read", env), *fragments)
            self.assertEqual(self.server.requests, [])
            self.assertFalse(KUBECTL and self.kubectl(env, self.server), "kubectl accepts it")

    def listing(self, configs: tuple[Object | str | Path, ...], **variables: str) -> dict[str, str]:
        paths = [each if isinstance(each, Path) else self.write(each, f"config{index or ''}")
                 for index, each in enumerate(configs)]
        return environment(KUBECONFIG=":".join(map(str, paths)), **variables)

    def yaml(self, user: str = "    token: s3cret") -> str:
        return (f"clusters:\n- name: c\n  cluster: {json.dumps(self.server.cluster())}\ncurrent-context: x\n"
                f"contexts:\n- name: x\n  context: {{cluster: c, user: u}}\nusers:\n- name: u\n  user:\n{user}\n")


class FilesTest(ComparedTest):
    def test_nothing_is_guessed_without_a_context(self) -> None:
        in_a_pod = environment(KUBERNETES_SERVICE_HOST="127.0.0.1", KUBERNETES_MASTER=self.server.url,
                               KUBERNETES_SERVICE_PORT=str(self.server.server_port))
        self.fails(probe("read", in_a_pod), "no kubeconfig at", "no-kubeconfig", "--from")
        self.assertEqual(probe("contexts")["contexts"], [])
        self.fails(probe("read", kubeconfig="absent"), "absent", "No such file")
        self.fails(self.read("# nothing\n"), "no context is chosen", "--from")
        self.fails(self.read(self.yaml(), context="y"), 'no context "y"', "has x", "--from")
        self.assertEqual(self.server.requests, [])

    def test_the_first_file_supplies_a_whole_entry(self) -> None:
        first = {"current-context": "", "users": [{"name": "me", "user": {"token": "first"}}]}
        second = self.server.config({"token": "second", "as": "other"})
        sent = self.sends(self.dir / "absent", "", first, second, {"current-context": "ignored"})
        self.assertEqual((sent["authorization"], "impersonate-user" in sent), (["Bearer first"], False))

    def test_the_home_folder_is_the_default_and_a_named_file_is_used_alone(self) -> None:
        self.write(self.server.config(), ".kube/config")
        self.assertEqual(self.token(HOME=str(self.dir)), "s3cret")
        self.fails(self.read({"current-context": "test"}, env=environment(KUBECONFIG=f"{self.dir}/.kube/config")),
                   'no context "test"')

    def test_paths_start_at_the_file_that_defines_them(self) -> None:
        self.write(" from-file\n", "users/token")
        self.write(certificate("ca")[0].read_text(), "ca.crt")
        users = self.write({"users": [{"name": "me", "user": {"tokenFile": "token", "token": "inline"}}]}, "users/file")
        clusters = self.server.config(cluster={"certificate-authority": "ca.crt"})
        self.assertEqual(self.token(users, clusters), "from-file")
        self.assertEqual(self.token(self.server.config({"tokenFile": "absent", "token": "inline"})), "inline")

    def test_files_as_people_save_them(self) -> None:
        path = self.dir / "saved"
        for data in (self.yaml().replace("\n", "\r\n").encode("utf-16"), self.yaml().encode("utf-8-sig"),
                     f"# mine\n---\n{self.yaml()}---\n: : [\n".encode(),
                     json.dumps(self.server.config(), indent="\t").encode(),
                     self.yaml("    token: old\n    token: s3cret\n    Token: x\n    unknown: 1").encode(),
                     self.yaml("    <<: &shared {token: s3cret}\n    exec: null").encode()):
            path.write_bytes(data)
            self.assertEqual(self.token(path), "s3cret")

    def test_a_pipe(self) -> None:
        os.mkfifo(self.dir / "pipe")
        text = json.dumps(self.server.config(namespace="shop"))
        threading.Thread(target=(self.dir / "pipe").write_text, args=(text,), daemon=True).start()
        self.assertEqual(self.succeeds(probe("read", kubeconfig=self.dir / "pipe"))["ns"], "shop")

    def test_faults_name_their_line(self) -> None:
        for user, fragments in {
            "    token: 12": ["config:11: users[0].user.token", "quote it"],
            "    token: [s3cret": ["config:11: invalid YAML"],
            "    token: |\n      s3cret": ["config:11", "line break"],
            "    token: s3cret\n    password: s3cret": ["config:10", "both a token and"],
            "    token: a\n- name: u": ["config:12", 'already has a user named "u"'],
            "    token: a\n- name: unused\n  user: {client-key-data: s3cret}": ["config:13", "base64"],
            "    token: a\n    as-groups: [a]": ["config:10", 'need a user in "as"'],
            "    tokenFile: absent": ["config:11", f"{self.dir}/absent"],
            "    client-certificate-data: YWFh": ["config:10", "no client-key"],
            "    client-certificate: ~/a": ["config:11", "does not expand ~"],
            "    client-certificate: a\n    client-certificate-data: YWFh": ["config:12", "keep one of the two"],
            "    auth-provider: {name: gcp}": ["config:11", "gke-gcloud-auth-plugin"],
            "    auth-provider: {name: oidc}\n    exec: {command: a}": ["config:11", "keep one of the two"],
            f"    exec: {{command: a, apiVersion: {EXEC_V1}}}": ["config:11", "interactiveMode"],
            f"    exec:\n      command: a\n      apiVersion: {EXEC_V1}alpha1": ["config:13", "update the plugin"],
        }.items():
            self.refused(self.yaml(user), *fragments)
        self.refused(self.yaml().replace("context: x", "context: z"), "config:4", 'no context "z"')
        self.refused(self.yaml().replace("cluster: c", "cluster: d"), "config:7", 'no cluster "d"')
        self.refused(self.yaml().replace("user: u", "user: v"), "config:7", 'no user "v"')
        self.refused("apiVersion: v1\nkind: List\n", "config:2", "--from")
        self.refused("s3cret\n", "config:1", "not a kubeconfig")
        self.refused(self.server.config(cluster={"insecure-skip-tls-verify": True}), "keep one of the two")
        self.refused(self.server.config(cluster={"insecure-skip-tls-verify": "true"}), "without quotes")
        self.refused(self.server.config(cluster={"proxy-url": "ftp://me:s3cret@127.0.0.1"}), "socks5://")
        self.refused(self.server.config(cluster={"server": ""}), "no address")

    def test_a_namespace_cannot_lead_elsewhere(self) -> None:
        self.fails(self.read(self.server.config(namespace="a/secrets?")), "context.namespace", "not a valid name")
        self.fails(self.read(self.server.config(), ns=".."), "not a valid name")
        self.assertEqual(self.server.requests, [])

    def test_contexts_are_listed_without_running_plugins(self) -> None:
        config = self.server.config(self.plugin("exit 1"), namespace="shop")
        config["contexts"].append({"name": "broken", "context": {"cluster": "absent"}})
        self.assertEqual(probe("contexts", kubeconfig=self.write(config))["contexts"], [
            {"name": "broken", "server": "", "ns": "", "current": False},
            {"name": "test", "server": self.server.url, "ns": "shop", "current": True}])
        self.assertEqual(self.plugin_runs(), 0)


class LoginTest(ComparedTest):
    def test_certificates_inline_and_in_files(self) -> None:
        crt, key = certificate("ann", "ca")
        wrapped = base64.encodebytes(certificate("ca")[0].read_bytes()).decode()
        for user in ({"client-certificate": str(crt), "client-key": str(key)},
                     {"client-certificate-data": inline(crt), "client-key-data": inline(key)}):
            config = self.server.config(user, {"certificate-authority": "", "certificate-authority-data": wrapped})
            self.assertEqual(self.sends(config)["client"], "ann")
        self.refused(self.server.config({"client-certificate": str(crt), "client-key": str(certificate("ca")[1])}),
                     "not a matching pair")

    def test_password_oidc_and_impersonation(self) -> None:
        self.assertEqual(self.token(self.server.config({"username": "a", "password": "b"})), "Basic YTpi")
        jwt = "e30." + base64.b64encode(b'{"exp":99999999999}').decode().rstrip("=") + ".x"
        provider = {"name": "oidc", "config": {"id-token": jwt, "idp-issuer-url": self.server.url, "client-id": "a"}}
        self.assertEqual(self.token(self.server.config({"auth-provider": provider})), jwt)
        sent = self.sends(self.server.config({"token": "a", "as": "bob", "as-uid": "7", "as-groups": ["x", "y"],
                                              "as-user-extra": {"acme.com/project": ["p", "q"]}}))
        self.assertEqual([sent[f"impersonate-{name}"] for name in ("user", "uid", "group", "extra-acme.com%2fproject")],
                         [["bob"], ["7"], ["x", "y"], ["p", "q"]])

    def test_credentials_stay_off_plain_http(self) -> None:
        plain = self.start("")
        for address in (plain.url, plain.url.removeprefix("http://")):
            self.assertNotIn("authorization", self.sends(plain.config(cluster={"server": address}), server=plain))

    def test_a_path_prefix_is_kept(self) -> None:
        rancher = self.start(prefix="/k8s/clusters/c-1")
        sent = self.sends(rancher.config(cluster={"server": rancher.url + "/"}), server=rancher)
        self.assertEqual(sent["path"], "/k8s/clusters/c-1/version")

    def test_trust(self) -> None:
        named = self.start("api.cluster.test")
        self.fails(self.read(named.config()), "another name", "tls-server-name")
        sent = self.sends(named.config(cluster={"tls-server-name": "api.cluster.test"}), server=named)
        self.assertEqual(sent["host"], [f"127.0.0.1:{named.server_port}"])
        self.sends(named.config(cluster={"certificate-authority": "", "insecure-skip-tls-verify": True}), server=named)
        self.refused(self.server.config(cluster={"certificate-authority": ""}), "unknown authority", "names no")
        self.refused(self.server.config(cluster={"certificate-authority": str(self.write("x", "ca"))}), "PEM")
        roots = str(certificate("ca")[0])
        self.sends(self.server.config(cluster={"certificate-authority": ""}), SSL_CERT_FILE=roots)
        other = self.server.config(cluster={"certificate-authority": str(certificate("other-ca")[0])})
        self.fails(self.read(other, env=environment(SSL_CERT_FILE=roots)), "unknown authority", self.server.url)


class PluginTest(ComparedTest):
    def test_what_a_plugin_is_given(self) -> None:
        user = self.plugin(f"""printf '%s\\n' "$1" "$A$B" "$KUBERNETES_EXEC_INFO" >> '{self.dir}/given'
                               echo '{exec_credential(token="issued")}'""", args=["$A b"],
                           env=[{"name": "A", "value": "own"}], provideClusterInfo=True, interactiveMode="IfAvailable")
        extension = {"name": "client.authentication.k8s.io/exec", "extension": {"audience": "x"}}
        self.assertEqual(self.token(self.server.config(user, {"extensions": [extension]}), A="a", B="b"), "issued")
        given = (self.dir / "given").read_text().splitlines()
        self.assertEqual(given[:2], ["$A b", "ownb"])
        self.assertEqual(self.plugin_runs(), 2 if KUBECTL else 1)
        for info in given[2::3]:
            self.assertEqual(json.loads(info), {"kind": "ExecCredential", "apiVersion": EXEC_V1, "spec": {
                "interactive": False, "cluster": {"server": self.server.url, "config": {"audience": "x"},
                                                  "certificate-authority-data": inline(certificate("ca")[0])}}})

    def test_a_plugin_on_path_with_nulls(self) -> None:
        user = self.plugin(f"echo '{exec_credential(BETA, token='issued')}'", command="plugin", apiVersion=BETA,
                           args=None, env=None, interactiveMode=None)
        self.assertEqual(self.token(self.server.config(user), PATH=f"{self.dir}/bin"), "issued")

    def test_a_fixed_token_disables_the_plugin(self) -> None:
        self.assertEqual(self.token(self.server.config({"token": "fixed", **self.plugin("exit 1")})), "fixed")
        self.assertEqual(self.plugin_runs(), 0)

    def test_failures_name_their_cause(self) -> None:
        for script, fragment in {
            "echo s3cret; echo 'SSO session\n expired' >&2; exit 3": "exit code 3: SSO session expired",
            "echo s3cret": "did not print an ExecCredential",
            f"echo '{exec_credential(BETA, token='s3cret')}'": f"the kubeconfig says {EXEC_V1}",
            f"echo '{exec_credential()}'": "neither a token nor a certificate",
            f"echo '{exec_credential(clientKeyData='s3cret')}'": "only one of",
            f"echo '{exec_credential(token='s3cret', expirationTimestamp='soon')}'": "expirationTimestamp",
        }.items():
            self.refused(self.server.config(self.plugin(script)), "bin/plugin", fragment)
        self.refused(self.server.config(self.plugin("", command="no-such-plugin", installHint="brew\ninstall it")),
                     "no-such-plugin is not on PATH", "brew install it")
        self.refused(self.server.config(self.plugin("", interactiveMode="Always")), "needs a terminal")
        self.fails(self.read(self.server.config(self.plugin("exec yes"))), "more than 1 MiB")

    def test_a_401_runs_the_plugin_once_more(self) -> None:
        config = self.server.config(self.plugin(f"echo Visit >&2; echo '{exec_credential(token='s3cret')}'"))
        self.server.once["/version"].append(status(401))
        self.assertEqual(self.succeeds(self.read(config))["stderr"], "Visit\nVisit\n")
        self.server.always["*"] = status(401)
        self.fails(self.read(config), "HTTP 401", "log in again")
        self.assertEqual(self.plugin_runs(), 4)

    def test_an_expired_certificate_is_replaced_on_a_new_connection(self) -> None:
        for name, expiry in (("ann", "2001"), ("bob", "2999")):
            crt, key = certificate(name, "ca")
            self.write(exec_credential(clientCertificateData=crt.read_text(), clientKeyData=key.read_text(),
                                       expirationTimestamp=f"{expiry}-01-01T00:00:00Z"), name)
        self.server.once["/version"].append(status(429, headers={"Retry-After": "0"}))
        self.succeeds(self.read(self.server.config(self.plugin(f"cd '{self.dir}'; cat ann && rm ann || cat bob"))))
        self.assertEqual([seen.client for seen in self.server.asked("/version")], ["ann", "bob"])
        self.assertEqual(self.plugin_runs(), 2)

    def test_cancel_ends_a_waiting_plugin(self) -> None:
        reading = Probe("read", kubeconfig=self.write(self.server.config(self.plugin("exec sleep 900"))), cancel=1)
        eventually("the plugin", self.plugin_runs)
        self.fails(reading.ask(), "cancelled")
        reading.close()

    def test_a_desktop_launch_gets_the_shells_variables(self) -> None:
        shell = self.write('#!/bin/sh\necho Welcome\nexport PATH=/tools AWS_PROFILE="a=b" KUBECONFIG=other\n'
                           'eval "$4"\necho logout\n', "shell")
        shell.chmod(0o755)
        self.assertEqual(probe("environment", environment(SHELL=str(shell), KUBECONFIG="own")),
                         {"PATH": "/tools", "AWS_PROFILE": "a=b", "KUBECONFIG": "own", "stderr": ""})


if __name__ == "__main__":
    unittest.main()
