"""Imports run one way, and the engine depends on nothing that could differ between two runs."""

import ast
import sys

import pytest

from tetris_web.site.config import ENGINE, WEB
from tetris_web.site.files import read_files
from tetris_web.site.imports import imported_modules, module_name

SOURCE = read_files(ENGINE, ["**/*.py"], "tetris/") | read_files(WEB, ["**/*.py"], "tetris_web/")
MODULES = {module_name(name) for name in SOURCE}

CLOCKS = {"asyncio", "datetime", "sched", "threading", "time"}
ENTROPY = {"secrets", "uuid"}
OUTSIDE_WORLD = {"http", "shutil", "socket", "subprocess", "tempfile", "urllib", "webbrowser"}


def within(module, packages):
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def files_of(package):
    files = {name: text for name, text in SOURCE.items() if within(module_name(name), [package])}
    assert files
    return files


def imports_of(package):
    return {
        (name, module)
        for name, text in files_of(package).items()
        for module in imported_modules(name, text, MODULES)
    }


@pytest.mark.parametrize(
    ("layer", "may_use"),
    [
        ("tetris", []),
        ("tetris_web.app", ["tetris", "js", "pyodide"]),
        ("tetris_web.lab", ["tetris", "tetris_web.app", "js", "pyodide"]),
        ("tetris_web.site", ["tetris"]),
    ],
)
def test_a_layer_imports_only_the_standard_library_and_what_is_below_it(layer, may_use):
    allowed = [layer, *may_use, *sys.stdlib_module_names]
    assert {(name, m) for name, m in imports_of(layer) if not within(m, allowed)} == set()


def test_the_engine_has_no_clock_and_no_way_out():
    banned = CLOCKS | ENTROPY | OUTSIDE_WORLD
    assert {(name, m) for name, m in imports_of("tetris") if within(m, banned)} == set()


def is_unrepeatable(node):
    match node:
        case ast.ImportFrom(module="random", names=names):
            return any(alias.name != "Random" for alias in names)
        case ast.Attribute(value=ast.Name(id="random"), attr=name):
            return name != "Random"
        case ast.Call(func=ast.Name(id="Random") | ast.Attribute(attr="Random"), args=[]):
            return True
        case ast.Attribute(attr="urandom" | "shuffle" | "randrange" | "randint" | "sample"):
            return True
    return False


def unrepeatable_lines(source):
    return [node.lineno for node in ast.walk(ast.parse(source)) if is_unrepeatable(node)]


@pytest.mark.parametrize(
    "source",
    ["random.random()", "from random import choice", "Random()", "Random(1).shuffle(bag)"],
)
def test_unrepeatable_randomness_is_recognised(source):
    assert unrepeatable_lines(source) == [1]


def test_the_engine_draws_only_from_seeded_streams():
    found = {name: unrepeatable_lines(text) for name, text in files_of("tetris").items()}
    assert {name: lines for name, lines in found.items() if lines} == {}
