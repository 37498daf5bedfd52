"""A watch, of a server that misbehaves."""
from __future__ import annotations

import unittest

from fake_server import CUT, END, METRICS, PODS, FakeServerTest, event, hang, page, pod, status
from harness import Object, Probe, eventually, exec_credential, names

NODES = "/api/v1/nodes"
EVENTS = "/api/v1/events"
WATCH_PODS = f"watch {PODS}"


def node(version: int, ready: str = "True", **labels: str) -> Object:
    condition = {"type": "Ready", "status": ready, "lastHeartbeatTime": f"2026-01-01T00:00:{version:02}Z"}
    return {"metadata": {"name": "n", "uid": "n", "resourceVersion": str(version), "labels": labels},
            "status": {"conditions": [condition]}}


def warning(name: str, message: str) -> Object:
    return {"metadata": {"name": name, "namespace": "default", "resourceVersion": "2"}, "type": "Warning",
            "involvedObject": {"kind": "Pod", "name": "a"}, "reason": "FailedScheduling", "message": message}


def sees(watch: Probe, *pods: str) -> Object:
    return watch.until(f"the pods {pods}", lambda state: state["connected"] and names(state) == list(pods))


def loses(watch: Probe, cause: str) -> Object:
    return watch.until(cause, lambda state: not state["connected"] and cause in state["problem"])


class WatchTest(FakeServerTest):
    def test_events_cut_anywhere_are_applied(self) -> None:
        watch = self.watch(self.server.config())
        stream = event("ADDED", pod("c", 2)) + event("ADDED", pod("b", 3)) + event("DELETED", pod("a", 4))
        self.server.push(*(stream[at:at + 37] for at in range(0, len(stream), 37)))
        self.assertEqual(sees(watch, "b", "c")["shapes"], 1)
        self.server.push(event("MODIFIED", pod("b", 5, nodeName="n")))
        watch.until("the binding", lambda state: state["objects"][0]["spec"].get("nodeName") == "n")
        query = self.server.asked(watch=True)[0].query
        self.assertIn(int(query.pop("timeoutSeconds")), range(300, 601))
        self.assertEqual(query, {"watch": "1", "resourceVersion": "1", "allowWatchBookmarks": "true"})

    def test_a_stream_resumes_from_its_last_whole_event(self) -> None:
        watch = self.watch(self.server.config())
        self.server.push(event("BOOKMARK", {"metadata": {"resourceVersion": "x/7"}}), END,
                         event("ADDED", pod("b", 8)), event("ADDED", pod("half", 9))[:-20], CUT,
                         event("ADDED", pod("c", 10)))
        sees(watch, "a", "b", "c")
        self.assertEqual([seen.query["resourceVersion"] for seen in self.server.asked(watch=True)], ["1", "x/7", "8"])
        self.assertEqual(len(self.server.asked()), 1)

    def test_what_breaks_a_watch_brings_a_new_list(self) -> None:
        watch = self.watch(self.server.config(), poll=200)
        for index, action in enumerate([
                page(200, event("ERROR", {"kind": "Status", "code": 410}).decode()), status(410), status(500),
                page(200, "<html>\n"), page(200, event("ADDED", pod("bad", priority="high")).decode())]):
            self.server.items[PODS] = [pod(f"p{index}")]
            self.server.once[WATCH_PODS].append(action)
            self.server.push(END)
            sees(watch, f"p{index}")

    def test_a_429_only_delays_a_watch(self) -> None:
        self.server.once[WATCH_PODS].extend([status(429, headers={"Retry-After": "0"})] * 2)
        self.server.push(event("ADDED", pod("b", 2)))
        sees(self.watch(self.server.config()), "a", "b")
        self.assertEqual(len(self.server.asked()), 1)

    def test_heartbeats_do_not_move_the_revision(self) -> None:
        self.server.items[NODES] = [node(1)]
        watch = self.watch(self.server.config())
        first = watch.last["revision"]
        for version, (obj, moves) in enumerate([(node(2), 0), (node(3, "False"), 1), (node(4, "False"), 1),
                                                (node(5, "False", timestamp="1"), 2),
                                                (node(6, "False", timestamp="2"), 3)], 2):
            self.server.push(event("MODIFIED", obj), path=NODES)
            watch.until("the node", lambda state: state["objects"][1]["metadata"]["resourceVersion"] == str(version))
            self.assertEqual(watch.ask()["revision"], first + moves)

    def test_warnings_come_and_go(self) -> None:
        self.server.items[EVENTS] = [warning("e1", "first"), warning("e2", "second")]
        watch = self.watch(self.server.config())
        self.assertEqual(watch.last["events"], ["first", "second"])
        self.server.push(event("DELETED", warning("e1", "first")), event("MODIFIED", warning("e2", "new")), path=EVENTS)
        watch.until("the events", lambda state: state["events"] == ["new"])

    def test_what_cannot_be_watched_is_polled(self) -> None:
        self.server.always[WATCH_PODS] = status(403)
        watch = self.watch(self.server.config(), poll=100)
        eventually("two polls", lambda: len(self.server.asked()) > 2)
        self.assertEqual(watch.last["revision"], watch.ask()["revision"])
        self.server.items.update({PODS: [pod("b")], METRICS: [{"metadata": {"name": "b"}, "containers": []}]})
        sees(watch, "b")
        watch.until("metrics", lambda state: names(state, "PodMetrics") == ["b"])
        self.assertEqual(self.server.asked(METRICS, watch=True), [])

    def test_a_kind_that_fails_goes_stale_and_one_that_is_forbidden_goes(self) -> None:
        watch = self.watch(self.server.config(), poll=100)
        self.server.always.update({PODS: status(500, "etcd is down"), WATCH_PODS: status(500)})
        self.server.push(END)
        eventually("several tries", lambda: len(self.server.asked()) > 5)
        self.assertEqual(names(loses(watch, "etcd is down")), ["a"])
        self.server.always.update({PODS: status(403), "/api/v1/namespaces/default/pods": status(403)})
        state = sees(watch)
        self.assertEqual((state["denied"]["Pod"]["reason"], state["allNamespaces"]), ("forbidden", False))
        self.server.always.clear()
        self.assertEqual(sees(watch, "a")["denied"], {})

    def test_a_lost_connection_keeps_the_state_and_rereads_the_same_context(self) -> None:
        watch = self.watch(self.server.config(), poll=200)
        first = watch.last
        self.server.always["*"] = page(502, "")
        state = loses(watch, "HTTP 502")
        self.assertEqual((state["objects"], state["revision"]), (first["objects"], first["revision"]))
        self.write("clusters: [")
        loses(watch, "config:1")
        moved = self.start()
        moved.items[PODS] = [pod("b")]
        self.write({**moved.config(), "current-context": "another"})
        sees(watch, "b")

    def test_a_401_runs_the_plugin_again_and_an_outage_does_not(self) -> None:
        script = f"[ -e '{self.dir}/offline' ] && exit 9; echo '{exec_credential(token='s3cret')}'"
        watch = self.watch(self.server.config(self.plugin(script)), poll=200)
        self.server.always["/version"] = status(503)
        loses(watch, "HTTP 503")
        self.server.always.clear()
        sees(watch, "a")
        self.assertEqual(self.plugin_runs(), 1)
        offline = self.write("", "offline")
        self.server.once["/version"].append(status(401))
        loses(watch, "exit code 9")
        offline.unlink()
        sees(watch, "a")

    def test_a_plugin_that_waits_for_a_login_makes_the_state_stale(self) -> None:
        script = f"[ -e '{self.dir}/wait' ] && exec sleep 900; echo '{exec_credential(token='s3cret')}'"
        watch = self.watch(self.server.config(self.plugin(script)), poll=100, silence=5000)
        self.write("", "wait")
        self.server.once["/version"].append(status(401))
        self.assertEqual(names(loses(watch, "waiting for a login")), ["a"])

    def test_a_token_file_is_reread(self) -> None:
        self.write("first", "token")
        self.watch(self.server.config({"tokenFile": "token"}), poll=100)
        self.write("second", "token")
        eventually("the new token", lambda: self.server.requests[-1].headers["Authorization"] == "Bearer second")

    def test_it_closes_while_it_waits(self) -> None:
        for action in (hang, status(429, headers={"Retry-After": "60"})):
            self.server.requests.clear()
            self.server.always[WATCH_PODS] = action
            watch = self.watch(self.server.config(), silence=900_000)
            eventually("the request", lambda: self.server.asked(watch=True))
            self.assertEqual(watch.close(), "")


if __name__ == "__main__":
    unittest.main()
