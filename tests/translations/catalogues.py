"""Updates the Qt Linguist catalogues from the source, or checks them against it."""

import argparse
import re
import string
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from sources import Message, all_messages

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "resources/translations"
LEFT_OUT = ".0"

Catalogue = dict[Message, str]


def read(path: Path) -> Catalogue:
    catalogue: Catalogue = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            if message.find("translation[@type]") is None:
                key = context.findtext("name", ""), message.findtext("source", "")
                catalogue[key] = message.findtext("translation", "")
    return catalogue


def write(path: Path, messages: set[Message], catalogue: Catalogue) -> None:
    """Sorted, a line for each message and no locations, so that changes are small and merge well."""
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>", f'<TS version="2.1" language="{path.stem}">']
    for context in sorted({context for context, _ in messages}):
        lines.append(f"<context><name>{context}</name>")
        for source in sorted(source for each, source in messages if each == context):
            translation = catalogue.get((context, source), "")
            state = "" if translation else ' type="unfinished"'
            line = f"<source>{escape(source)}</source><translation{state}>{escape(translation)}</translation>"
            lines.append("<message>" + line.replace("\n", "&#10;") + "</message>")
        lines.append("</context>")
    path.write_text("\n".join([*lines, "</TS>", ""]), encoding="utf-8")


def fields_of(text: str) -> dict[int, str]:
    """The format of each argument, by its position."""
    fields = [(name, spec or "") for _, name, spec, _ in string.Formatter().parse(text) if name is not None]
    if len({name == "" for name, _ in fields}) > 1:
        raise ValueError("numbered and unnumbered placeholders are mixed")
    return {int(name or index): spec for index, (name, spec) in enumerate(fields)}


def placeholders_match(context: str, source: str, translation: str) -> bool:
    if context == "window":
        return set(re.findall(r"%L?(\d+)", source)) == set(re.findall(r"%L?(\d+)", translation))
    if "{" not in source:
        return "{" not in translation
    try:
        wanted, given = fields_of(source), fields_of(translation)
    except ValueError:
        return False
    return wanted.keys() == given.keys() and all(spec in (wanted[at], LEFT_OUT) for at, spec in given.items())


def faults_of(catalogue: Catalogue, messages: set[Message]) -> Iterator[str]:
    for context, source in sorted(messages):
        translation = catalogue.get((context, source))
        if not translation:
            yield f"no translation of {source!r}"
        elif not placeholders_match(context, source, translation):
            yield f"the placeholders of {translation!r} are not those of {source!r}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/translations", description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--check", action="store_true", help="change nothing")
    choice.add_argument("--add", metavar="CODE", help="start a catalogue, such as de or pt_BR")
    arguments = parser.parse_args()
    messages = all_messages(ROOT)
    faults: list[str] = []
    for path in sorted({*FOLDER.glob("*.ts"), *([FOLDER / f"{arguments.add}.ts"] if arguments.add else [])}):
        catalogue = read(path) if path.exists() else {}
        if not arguments.check:
            write(path, messages, catalogue)
        faults += [f"{path.relative_to(ROOT)}: {fault}" for fault in faults_of(catalogue, messages)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
