#!/usr/bin/env python3
"""Runs the benchmarks and their peers, and prints Markdown tables. Start it with scripts/bench."""
from __future__ import annotations

import argparse
import functools
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Callable, Iterator

import large
import loading

Row = list[str]
MEGABYTE = 1_000_000
GROWTH_SIZES = (500, 5000, 8000)
PEER_SIZE = 500  # for YAML and live reading, where the peers are slow


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def megabytes(count: int) -> str:
    return f"{count / MEGABYTE:,.0f} MB"


def target(text: str, met: bool) -> str:
    return text if met else f"{text}: **missed**"


class Bench:
    def __init__(self, build: Path, nodes: int) -> None:
        self.build, self.nodes = build, nodes

    def cluster(self, nodes: int) -> Path:
        path = self.build / f"large-{nodes}.json"
        if not path.exists():
            with path.with_suffix(".part").open("w") as out:
                subprocess.run([sys.executable, "-B", large.__file__, "write", str(nodes)], stdout=out, check=True)
            path.with_suffix(".part").rename(path)
        return path

    @functools.cache
    def engine(self, nodes: int) -> dict[str, tuple[float, int]]:
        """The mean seconds of each case in engine.cpp, and the pods that it moved."""
        printed = subprocess.check_output([self.build / "bin/engine_benchmarks", "--benchmark_format=json",
                                           "--benchmark_min_time=1", self.cluster(nodes)])
        cases = json.loads(printed)["benchmarks"]
        for case in cases:
            if case.get("error_occurred"):
                sys.exit(f"{case['name']}: {case['error_message']}")
        return {case["name"].removesuffix("/process_time/real_time"): (case["real_time"] / 1000, case.get("pods", 0))
                for case in cases}

    def burst(self) -> Iterator[Row]:
        yield ["Burst", "Ours, a pod", "kube-scheduler, a pod", "Ratio", "Target"]
        printed = subprocess.check_output([sys.executable, "-B", large.__file__, "time", str(self.nodes)], text=True)
        for rule, milliseconds in re.findall(r"^(\S+): (\S+) ms a pod", printed, re.M):
            seconds, pods = self.engine(self.nodes)[f"burst/{rule}"]
            ratio = float(milliseconds) / 1000 / (seconds / pods)
            yield [f"{pods:,.0f} pods, {rule}", f"{seconds / pods * 1e6:.1f} µs", f"{milliseconds} ms",
                   f"{ratio:,.0f}x", target("300x", ratio >= 300)]

    def steps(self) -> Iterator[Row]:
        yield ["Work", f"{self.nodes:,} nodes", "Target"]
        large_one, small_one = self.engine(self.nodes), self.engine(GROWTH_SIZES[0])
        for name, limit in {"step/taint": 0.016, "step/label": 0.016, "step/drain": 0.016, "explain/pending": 0.02,
                            "explain/running": 0.02, "zone": 5, "sweep": 30}.items():
            seconds = large_one[name][0]
            yield [name, duration(seconds), target(duration(limit), seconds <= limit)]
            if name.startswith("step/"):
                ratio = seconds / small_one[name][0]
                yield [f"{name}, against {GROWTH_SIZES[0]} nodes", f"{ratio:.1f}x", target("2x", ratio <= 2)]

    @staticmethod
    def beside_peer(work: str, result: loading.Comparison, ratio: int, peak: int | None = None) -> Row:
        ours, peer = result.ours, result.peer
        goals = [target(f"{ratio}x", peer.seconds / ours.seconds >= ratio)]
        if peak:
            goals.append(target(megabytes(peak * MEGABYTE), ours.peak_bytes <= peak * MEGABYTE))
        return [work, f"{duration(ours.seconds)}, {megabytes(ours.peak_bytes)}",
                f"`{result.peer_name}`: {duration(peer.seconds)}, {megabytes(peer.peak_bytes)}",
                f"{peer.seconds / ours.seconds:.1f}x", ", ".join(goals)]

    def load(self) -> Iterator[Row]:
        yield ["Load", "Ours", "Peer", "Ratio", "Target"]
        yield self.beside_peer(f"{self.nodes:,} nodes, JSON", loading.load_json(self.build, self.nodes), 3, 1000)
        yield self.beside_peer("the same, each pod with a shape of its own",
                               loading.load_json(self.build, self.nodes, own_shapes=True), 3)
        yield self.beside_peer(f"{PEER_SIZE} nodes, YAML", loading.load_yaml(self.build, PEER_SIZE), 3, 250)

    def live(self) -> Iterator[Row]:
        yield ["Read", "Ours", "Peer", "Ratio", "Target"]
        yield self.beside_peer(f"{PEER_SIZE} nodes, live", loading.read_live(self.build, PEER_SIZE), 2)

    def window(self) -> Iterator[Row]:
        yield ["Window", f"{self.nodes:,} nodes", "The UI thread's own time", "Target"]
        figures: dict[str, float] = json.loads(
            subprocess.check_output([self.build / "bin/window_benchmarks", self.cluster(self.nodes)]))
        for name, pattern, limit in [("slowest mean frame", r"frame\..*\.mean", 16),
                                     ("slowest frame", r"frame\..*\.worst", 16),
                                     ("longest stall in a load, a sweep or a watch",
                                      r"stall\.(load|connect|sweep|watch).*(?<!_cpu)", 50),
                                     ("longest stall of any kind", r"stall\..*(?<!_cpu)", 50)]:
            figure, where = max((figure, key) for key, figure in figures.items() if re.fullmatch(pattern, key))
            yield [f"{name} (`{where}`)", f"{figure:.1f} ms", f"{figures[where + '_cpu']:.1f} ms",
                   target(f"{limit} ms", figure <= limit)]
        for edit in ("taint", "drain", "fail_zone"):
            seconds = figures[f"latency.{edit}.mean"] / 1000
            yield [f"{edit}, until the map is painted", duration(seconds), "", ""]

    def growth(self) -> Iterator[Row]:
        yield ["Work", *(f"{nodes:,} nodes" for nodes in GROWTH_SIZES)]
        loads = [loading.summary(self.build, "--from", self.cluster(nodes)) for nodes in GROWTH_SIZES]
        yield ["load", *(duration(cost.seconds) for cost in loads)]
        yield ["load, peak memory", *(megabytes(cost.peak_bytes) for cost in loads)]
        for name in self.engine(GROWTH_SIZES[0]):
            yield [name, *(duration(self.engine(nodes)[name][0]) for nodes in GROWTH_SIZES)]

    def watch(self) -> Iterator[Row]:
        cost = loading.follow_watch(self.build, self.nodes)
        yield ["Minutes of 500 watch events a second", *map(str, range(1, len(cost.peak_bytes) + 1))]
        yield ["Peak memory", *map(megabytes, cost.peak_bytes)]


PARTS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "burst": Bench.burst, "engine": Bench.steps, "load": Bench.load, "live": Bench.live, "window": Bench.window,
    "growth": Bench.growth, "watch": Bench.watch}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--nodes", type=int, default=5000)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    bench = Bench(arguments.build.resolve(), arguments.nodes)
    for part in arguments.parts or PARTS:
        for number, row in enumerate(PARTS[part](bench)):
            print("| " + " | ".join(row) + " |" + ("\n|" + "---|" * len(row) if number == 0 else ""), flush=True)
        print()


if __name__ == "__main__":
    main()
