"""One listing, from a server that misbehaves."""
from __future__ import annotations

import re
import unittest

from fake_server import METRICS, PODS, FakeServerTest, Handler, SocksHandler, cut_short, hang, page, pod, status
from harness import ROOT, Probe, environment, eventually, names, probe, resources

BUDGETS = "/apis/policy/v1/poddisruptionbudgets"
PORTAL = "<!DOCTYPE html>\n<html><head><TITLE>Sign in</TITLE></head><body>Bearer s3cret</body></html>"


class ListingTest(FakeServerTest):
    def test_every_kind_that_the_engine_reads_is_listed(self) -> None:
        table = (ROOT / "core/formats/kinds.cpp").read_text()
        read = dict(re.findall(r'\{"(\w+)",\s+"([\w./-]+)",\s+(?:Namespaced|Cluster),', table))
        del read["DeschedulerPolicy"]  # a file, which a cluster holds in a ConfigMap
        self.assertEqual({each["kind"]: each["versions"][0] for each in resources()},
                         {**read, "Event": "v1", "ConfigMap": "v1"})
        answer = self.read(self.server.config())
        self.assertEqual(answer["listed"], sorted(read))
        self.assertEqual([answer[name] for name in ("cluster", "minor", "allNamespaces", "denied", "gaps")],
                         ["test", 31, True, {}, []])

    def test_an_add_on_that_is_not_installed_is_simply_absent(self) -> None:
        self.server.always["/apis/keda.sh/v1alpha1/scaledobjects"] = status(404)
        self.server.always["/apis/karpenter.sh/v1/nodepools"] = status(403)
        answer = self.read(self.server.config())
        self.assertEqual((list(answer["denied"]), "ScaledObject" in answer["listed"]), (["NodePool"], False))

    def test_pages_are_gzipped_scrubbed_and_share_shapes(self) -> None:
        containers = [{"name": "app", "image": "app", "env": [{"name": "PASSWORD", "value": "s3cret"}]}]
        self.server.items[PODS] = [pod(f"p{index:04}", containers=containers) for index in range(1001)]
        self.server.once[PODS].append(page(200, '{"kind":"PodList","metadata":{"continue":"a+b/0="},"items":[]}'))
        answer = self.read(self.server.config())
        self.assertEqual(names(answer), [f"p{index:04}" for index in range(1001)])
        self.assertEqual([answer[name] for name in ("shapes", "progress", "warnings", "gaps")], [1, 1001, [], []])
        self.assertNotIn("s3cret", str(answer))
        self.assertEqual([seen.query for seen in self.server.asked()],
                         [{"limit": "500"}] + [{"limit": "500", "continue": f"a+b/{at}="} for at in (0, 500, 1000)])
        self.assertEqual({seen.headers["Accept-Encoding"] for seen in self.server.requests}, {"gzip"})
        self.succeeds(self.read(self.server.config(cluster={"disable-compression": True})))
        self.assertIsNone(self.server.asked()[-1].headers["Accept-Encoding"])

    def test_an_expired_page_starts_the_list_again(self) -> None:
        self.server.items[PODS] = [pod(f"old{index}") for index in range(501)]

        def expire(handler: Handler) -> None:
            self.server.items[PODS] = [pod("new")]
            handler.reply(410, {"kind": "Status", "code": 410, "metadata": {"continue": "inconsistent"}})
        self.server.once[PODS].extend([Handler.serve, expire])
        self.assertEqual(names(self.read(self.server.config())), ["new"])

    def test_what_is_worth_retrying(self) -> None:
        self.server.once[PODS].extend([status(429, headers={"Retry-After": "1"}), status(429), cut_short,
                                       status(503, headers={"Retry-After": "0"})])
        self.server.always[BUDGETS] = status(429, "slow down", {"Retry-After": "0"})
        answer = self.read(self.server.config())
        self.assertEqual(names(answer), ["a"])
        self.assertIn("HTTP 429: slow down", answer["denied"]["PodDisruptionBudget"]["reason"])
        self.assertEqual(len(self.server.asked(BUDGETS)), 11)

    def test_a_kind_that_fails_is_never_empty(self) -> None:
        listing = '{"kind":"PodDisruptionBudgetList",'
        for action, reason in [(status(403), "forbidden"), (status(500, "etcd is down"), "etcd is down"),
                               (page(502, PORTAL), 'titled "Sign in"'), (page(200, PORTAL), "web page"),
                               (page(400, "bad header Bearer s3cret"), "Bearer (hidden)"), (page(200, ""), "no reason"),
                               (page(200, listing + '"items":[{'), "cut short"), (page(200, "{}"), "another kind"),
                               (page(200, listing + '"items":7}'), "another kind"), (status(410), "HTTP 410"),
                               (page(200, listing + '"items":[7]}'), "not of this kind"),
                               (page(200, listing + '"metadata":{"continue":"x"}}'), "circle")]:
            self.server.always[BUDGETS] = action
            self.server.always[BUDGETS.replace("v1", "v1/namespaces/default")] = action
            answer = self.succeeds(self.read(self.server.config()))
            self.assertIn(reason, answer["denied"]["PodDisruptionBudget"]["reason"])
            self.assertNotIn("PodDisruptionBudget", answer["listed"])
            self.assertNotIn("s3cret", str(answer))

    def test_an_older_version_stands_in(self) -> None:
        self.server.always[BUDGETS] = status(404)
        self.server.items[BUDGETS.replace("v1", "v1beta1")] = [{"metadata": {"name": "old", "uid": "1"}, "spec": {}}]
        answer = self.read(self.server.config())
        self.assertEqual((names(answer, "PodDisruptionBudget"), answer["denied"]), (["old"], {}))

    def test_metrics_where_they_exist(self) -> None:
        self.server.items[METRICS] = [{"metadata": {"name": "a", "namespace": "default"}, "window": "15.1s",
                                       "containers": [{"name": "app", "usage": {"cpu": "1234567n", "memory": "9Ki"}}]}]
        self.assertEqual(names(self.read(self.server.config()), "PodMetrics"), ["a"])
        for action, denied in [(status(404), []), (status(503), ["PodMetrics"]), (status(401), ["PodMetrics"]),
                               (hang, ["PodMetrics"])]:
            self.server.always[METRICS] = action
            answer = self.succeeds(self.read(self.server.config(), silence=8000 if action is hang else 60_000))
            self.assertEqual((list(answer["denied"]), "PodMetrics" in answer["listed"]), (denied, False))

    def test_a_server_that_is_not_one(self) -> None:
        elsewhere = self.start()
        for action, fragment in [(page(200, PORTAL), 'titled "Sign in"'), (page(502, PORTAL), "HTTP 502: a web page"),
                                 (status(401), 'the token of the user "me"'), (status(403, "who?"), "who?. Name"),
                                 (page(404, "nothing here"), "nothing can be read"), (cut_short, "broke"),
                                 (status(302, headers={"Location": f"{elsewhere.url}/?s3cret"}), "not followed")]:
            self.server.always["*"] = action
            self.fails(self.read(self.server.config()), self.server.url, fragment)
        self.assertEqual(elsewhere.requests, [])

    def test_a_timeout(self) -> None:
        self.server.always["*"] = hang
        self.fails(self.read(self.server.config(), silence=200), f"timed out waiting for {self.server.url}")

    def test_cancel_does_not_wait_for_the_server(self) -> None:
        for action in (hang, status(429, headers={"Retry-After": "60"})):
            self.server.requests.clear()
            self.server.always[PODS] = action
            reading = Probe("read", kubeconfig=self.write(self.server.config()), cancel=1, silence=900_000)
            eventually("the request", self.server.asked)
            self.fails(reading.ask(), "cancelled")
            reading.close()

    def test_only_six_kinds_are_asked_for_at_once(self) -> None:
        self.server.once["/version"].append(Handler.serve)
        self.server.always["*"] = hang
        reading = Probe("read", kubeconfig=self.write(self.server.config()), cancel=1)
        eventually("six requests", lambda: len(self.server.requests) >= 1 + 6)
        reading.ask()
        reading.close()
        self.assertEqual(len(self.server.requests), 1 + 6)


class ProxyTest(FakeServerTest):
    def test_proxy_url_beats_the_environment(self) -> None:
        proxy, named = self.start(""), self.start("api.cluster.test")
        config = named.config(cluster={"proxy-url": proxy.url.replace("//", "//me:s3cret@"),
                                       "tls-server-name": "api.cluster.test"})
        self.succeeds(self.read(config, env=environment(NO_PROXY="*", no_proxy="*")))
        self.assertEqual({(seen.method, seen.headers["Host"], seen.headers["Authorization"])
                          for seen in proxy.requests},
                         {("CONNECT", f"127.0.0.1:{named.server_port}", None)})
        self.assertEqual(proxy.requests[0].headers["Proxy-Authorization"], "Basic bWU6czNjcmV0")
        proxy.always["*"] = page(407, "")
        self.fails(self.read(config), f"{named.url} through the proxy {proxy.url}", "HTTP 407")

    def test_an_https_proxy(self) -> None:
        proxy = self.start()
        self.succeeds(self.read(self.server.config(cluster={"proxy-url": proxy.url})))
        self.assertEqual({seen.method for seen in proxy.requests}, {"CONNECT"})

    def test_a_socks_proxy_resolves_the_name(self) -> None:
        proxy, named = self.start(""), self.start("localhost")
        proxy.RequestHandlerClass = SocksHandler
        self.succeeds(self.read(named.config(cluster={"server": named.url.replace("127.0.0.1", "localhost"),
                                                      "proxy-url": proxy.url.replace("http", "socks5")})))
        self.assertEqual({seen.path for seen in proxy.requests}, {"localhost"})

    def test_https_proxy_from_the_environment(self) -> None:
        """A name under localhost is not exempt as localhost is, yet leads nowhere else if the proxy is missed."""
        proxy, named = self.start(""), self.start("api.localhost")
        config = named.config(cluster={"server": named.url.replace("127.0.0.1", "api.localhost")})
        self.succeeds(self.read(config, env=environment(HTTPS_PROXY=proxy.url, NO_PROXY="api.localhost")))
        self.assertEqual(proxy.requests, [])
        self.succeeds(self.read(config, env=environment(HTTPS_PROXY=proxy.url)))
        self.assertEqual({(seen.method, seen.headers["Host"]) for seen in proxy.requests},
                         {("CONNECT", f"api.localhost:{named.server_port}")})

    def test_loopback_is_never_proxied(self) -> None:
        proxy = self.start("")
        self.succeeds(self.read(self.server.config(), env=environment(https_proxy=proxy.url, ALL_PROXY=proxy.url)))
        self.assertEqual(proxy.requests, [])

    def test_no_proxy(self) -> None:
        """Only the choice is made: nothing is connected to."""
        for host, exempt, direct in [
            ("a.test", "", False), ("a.test", "*", True), ("a.test", "b.test, A.TEST", True),
            ("ba.test", "a.test", False), ("192.0.2.1", "2.1", False),
            ("x.a.test", "a.test", True), ("a.test", ".a.test", False), ("x.a.test", "*.a.test", True),
            ("a.test", "a.test:443", True), ("a.test:6443", "a.test:443", False), ("localhost", "", True),
            ("192.0.2.130", "192.0.2.128/25", True), ("192.0.2.127", "192.0.2.128/25", False),
            ("192.0.2.1:6443", "192.0.2.1:6443", True), ("192.0.2.1", "192.0.2.1/x", False),
            ("[2001:db8::1]", "2001:db8::/32", True), ("[2001:db8::1]", "192.0.2.0/0", False), ("[::1]", "", True),
        ]:
            chosen = probe("proxy", environment(HTTPS_PROXY="proxy.test:3128", https_proxy="other", no_proxy=exempt),
                           url=f"https://{host}")["proxy"]
            self.assertEqual(chosen, "" if direct else "http://proxy.test:3128", (host, exempt))


if __name__ == "__main__":
    unittest.main()
