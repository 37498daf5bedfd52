"""The families of random clusters. A family never changes what a seed gives: new ground gets a new family."""
from __future__ import annotations

from generate import Generator
from generate_lifecycle import NominatedPods, TerminatingPods
from generate_sizing import Sizing
from generate_storage import InlineVolumes, StaticVolumes

FAMILIES: dict[str, tuple[type[Generator], set[str]]] = {
    "basic": (Generator, set()),
    "topology": (Generator, {"topology"}),
    "preemption": (Generator, {"preemption"}),
    "volumes": (Generator, {"volumes"}),
    "profiles": (Generator, {"profiles", "topology"}),
    "mixed": (Generator, {"topology", "preemption", "volumes"}),
    "sizing": (Sizing, set()),
    "static": (StaticVolumes, {"volumes"}),
    "inline": (InlineVolumes, {"volumes"}),
    "terminating": (TerminatingPods, {"topology", "preemption"}),
    "nominated": (NominatedPods, {"topology", "preemption"}),
}


def generate(family: str, seed: int) -> Generator:
    if family not in FAMILIES:
        raise SystemExit(f"There is no family {family}. Choose from: {', '.join(FAMILIES)}")
    generator, features = FAMILIES[family]
    return generator(f"{family}-{seed}", features)
