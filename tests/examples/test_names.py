"""The examples use only what the docs describe."""

import ast
import re

import pytest

from tests.support.paths import ROOT

EXAMPLES = ["terminal.py", "pygame_game.py", "page/main.py"]
PAGES = ["engine.md", "rules.md", "session.md", "binding.md", "front-end.md"]


def described():
    """Return each name, plain or dotted, that prose or a table quotes. Code blocks do not count."""
    text = "\n".join((ROOT / "docs" / page).read_text(encoding="utf-8") for page in PAGES)
    quoted = " ".join(re.findall(r"`([^`]+)`", re.sub(r"(?ms)^```.*?^```", "", text)))
    return {*re.findall(r"\w+", quoted), *re.findall(r"[\w.]+", quoted)}


def nodes_of(path):
    return list(ast.walk(ast.parse(path.read_bytes())))


def imported(nodes):
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("tetris"):
            yield from (node.module, *(alias.name for alias in node.names))
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name.startswith("tetris"))


def our_members():
    """Return the methods, fields and attributes of every class in the engine and the binding."""
    for path in [*ROOT.glob("tetris/**/*.py"), *ROOT.glob("web/tetris_web/binding/*.py")]:
        if path.parent.name == "gym":  # no front end uses it, and pygame's fonts `render` too
            continue
        for node in nodes_of(path):
            match node:
                case ast.Attribute(value=ast.Name(id="self"), attr=name, ctx=ast.Store()):
                    yield name
                case ast.ClassDef(body=body):
                    yield from (re.match(r"(?s)(?:.*?def )?(\w*)", ast.unparse(s))[1] for s in body)


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_import_is_described(example):
    names = set(imported(nodes_of(ROOT / "docs/examples" / example)))
    assert "tetris.session" in names
    assert names - described() == set()


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_member_of_our_classes_is_described(example):
    nodes = nodes_of(ROOT / "docs/examples" / example)
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)} & set(our_members())
    assert {"phase", "previews", "PAUSED"} <= used
    assert used - described() == set()
