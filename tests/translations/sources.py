"""Finds the English texts that are meant to be translated."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|R"\(.*?\)"|"(?:[^"\\\n]|\\.)*"|\d[\w'.]*|'(?:[^'\\\n]|\\.)+'|\w+|\S""", re.DOTALL)
CONTEXTS = {"tr": "window", "QT_TR_NOOP": "window", "say": "engine", "sayLater": "engine", "failure": "engine"}
SHORTCUT = re.compile(r"((Ctrl|Shift|Alt|Meta)\+)+\S+")

# A context, and a text in it.
Message = tuple[str, str]


def is_literal(token: str) -> bool:
    return token.startswith(('"', 'R"'))


def value_of(literal: str) -> str:
    if literal.startswith("R"):
        return literal[3:-2]
    return str(ast.literal_eval(literal))


def literals_in(code: str) -> Iterator[tuple[str, bool, str]]:
    """Each literal, after the function that it is given to and whether it is the first argument."""
    tokens = [token for token in TOKEN.findall(code) if not token.startswith(("//", "/*"))]
    opened: list[int] = []
    for index, token in enumerate(tokens):
        if token in ("(", "[", "{"):
            opened.append(index)
        elif token in (")", "]", "}"):
            opened.pop()
        elif is_literal(token) and opened and not is_literal(tokens[index - 1]):
            function = tokens[opened[-1] - 1]
            if function in CONTEXTS or function == "counted":
                end = next(at for at in range(index, len(tokens)) if not is_literal(tokens[at]))
                yield function, opened[-1] == index - 1, "".join(map(value_of, tokens[index:end]))


def messages_in(code: str) -> Iterator[Message]:
    for function, first, text in literals_in(code):
        only_relays = function == "failure" and not re.search("[a-z]", text)
        if function == "counted":
            yield "engine", "{} " + text
            yield "engine", "{} " + text + "s"
        elif first and not only_relays and not SHORTCUT.fullmatch(text):
            yield CONTEXTS[function], text


def all_messages(root: Path) -> set[Message]:
    messages: set[Message] = set()
    for pattern in ("core/**/*", "ui/**/*", "app/window/*"):
        for path in root.glob(pattern):
            if path.suffix in (".cpp", ".h"):
                messages.update(messages_in(path.read_text(encoding="utf-8")))
    for path in root.glob("resources/examples/*.whatif"):
        example = json.loads(path.read_text(encoding="utf-8"))
        messages.update(("engine", example[field]) for field in ("title", "description") if field in example)
    return messages
