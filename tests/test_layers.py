"""Imports run one way, and the engine depends on nothing that could differ between two runs."""

import ast
import os
import re
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest

from tests.conftest import ROOT
from tetris_web.site.config import BUILT_IN_MODES, ENGINE, LATE_PARTS, WEB
from tetris_web.site.files import read_files
from tetris_web.site.imports import module_name

FILES = read_files(ENGINE, ["**/*.py"], "tetris/") | read_files(WEB, ["**/*.py"], "tetris_web/")
SOURCE = {module_name(name): text.decode() for name, text in FILES.items()}
PACKAGES = {module_name(name) for name in FILES if name.endswith("__init__.py")}

# Each imports only from those before it. `tetris` itself gathers names from those up to `replay`.
ENGINE_LAYERS = [
    *("user_text", "geometry", "rules", "events", "search", "game", "replay"),
    *("text", "fumen", "slides", "session", "bots", "puzzles", "coach", "drills", "svg", "gym"),
]
DISPLAY_HOOKS = ("__str__", "_repr_svg_")
PAGE = [f"tetris_web.{part}" for part in ("binding", "app", "lab", "learn", "compete")]
TESTED_WITH_NO_BROWSER = ["tetris_web.app", "tetris_web.learn", "tetris_web.compete"]
BROWSER = ["js", "pyodide"]
IN_THE_APPS_BROWSER = [
    f"tetris_web.app.{part}" for part in ("main", "browser", "screens", "dialogs")
] + [f"tetris_web.{late}.{part}" for late in LATE_PARTS for part in ("main", "screens")]

CLOCKS = {"asyncio", "datetime", "sched", "threading", "time"}
ENTROPY = {"secrets", "uuid"}
OUTSIDE_WORLD = {"http", "shutil", "socket", "subprocess", "tempfile", "urllib", "webbrowser"}


def within(module, packages):
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def modules_of(*packages):
    modules = [module for module in SOURCE if within(module, packages)]
    assert modules
    return modules


def imported(module, node):
    """Every module that it names, even inside a function or only for types, but in a hook."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        package = module if module in PACKAGES else module.rpartition(".")[0]
        parent = resolve_name("." * node.level + (node.module or ""), package)
        children = (f"{parent}.{alias.name}" for alias in node.names)
        yield from (child if child in SOURCE else parent for child in children)
    elif not (isinstance(node, ast.FunctionDef) and node.name in DISPLAY_HOOKS):
        for child in ast.iter_child_nodes(node):
            yield from imported(module, child)


IMPORTS = {module: set(imported(module, ast.parse(text))) for module, text in SOURCE.items()}


def imports_of(*packages):
    return {(module, other) for module in modules_of(*packages) for other in IMPORTS[module]}


@pytest.mark.parametrize(
    ("layer", "may_use"),
    [
        ("tetris", []),
        ("tetris.gym", ["tetris", "gymnasium", "numpy"]),
        ("tetris_web.binding", ["tetris", *BROWSER]),
        ("tetris_web.app", ["tetris", *PAGE[:1], *BROWSER]),
        ("tetris_web.lab", ["tetris", *PAGE[:2], *BROWSER]),
        ("tetris_web.learn", ["tetris", *PAGE[:2], *BROWSER]),
        ("tetris_web.compete", ["tetris", *PAGE[:2], *BROWSER]),
        ("tetris_web.posts", ["tetris", "tetris_web.app.link_options", "markdown", "pelican"]),
        ("tetris_web.site", ["tetris", "tetris_web.posts"]),
        ("tetris_web.site.guest", ["tetris", *PAGE]),
    ],
)
def test_a_layer_imports_only_the_standard_library_and_what_is_below_it(layer, may_use):
    allowed = [layer, *may_use, *sys.stdlib_module_names]
    # These have rows of their own. The guest scripts run in Pyodide, on the page's own archive.
    apart = {"tetris": "tetris.gym", "tetris_web.site": "tetris_web.site.guest"}
    ours = imports_of(layer) - (imports_of(apart[layer]) if layer in apart else set())
    assert {(name, m) for name, m in ours if not within(m, allowed)} == set()


def test_the_engines_folders_are_in_order():
    def height(module):
        """The package's own names count as the highest of the layers that they come from."""
        return ENGINE_LAYERS.index(module.split(".")[1] if "." in module else "replay")

    ours = [(module, other) for module, other in imports_of("tetris") if other in SOURCE]
    assert {(module, other) for module, other in ours if height(other) > height(module)} == set()
    assert {height(module) for module in modules_of("tetris")} == set(range(len(ENGINE_LAYERS)))


def circle_in(imports):
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_there_is_no_circle_of_imports():
    assert circle_in(IMPORTS) is None
    assert circle_in(IMPORTS | {"tetris.geometry.board": {"tetris.game"}})


def test_nothing_else_imports_the_environments():
    assert {
        m for m, other in imports_of("tetris", "tetris_web") if within(other, ["tetris.gym"])
    } <= set(modules_of("tetris.gym"))


def test_the_apps_logic_never_imports_what_draws_it():
    logic = {
        pair
        for pair in imports_of(*TESTED_WITH_NO_BROWSER)
        if not within(pair[0], IN_THE_APPS_BROWSER)
    }
    assert {pair for pair in logic if within(pair[1], IN_THE_APPS_BROWSER + BROWSER)} == set()


TRY_IMPORTS = """
import importlib, sys
for module in sys.argv[1:]:
    try:
        importlib.import_module(module)
    except ModuleNotFoundError as error:
        assert error.name in ("js", "pyodide"), error
        print(module)
"""


def test_at_most_half_of_the_pages_python_needs_a_browser_to_import():
    command = [sys.executable, "-c", TRY_IMPORTS, *modules_of(*PAGE)]
    paths = {"PYTHONPATH": str(ROOT / "web")}
    needy = subprocess.check_output(command, cwd=ROOT, env=os.environ | paths, text=True).split()
    assert [
        m for m in needy if within(m, TESTED_WITH_NO_BROWSER) and not within(m, IN_THE_APPS_BROWSER)
    ] == []
    lines = [sum(SOURCE[m].count("\n") for m in part) for part in (needy, modules_of(*PAGE))]
    assert 0 < lines[0] <= lines[1] / 2


def test_no_code_tests_a_modes_name():
    names = "|".join(BUILT_IN_MODES.keys() - {"puzzle"} | {"practice"})
    # As a constant, "puzzle" is also what a mode offers.
    tested, constant = rf'(==|!=|\bin|\bcase) [(\[{{]?"({names}|puzzle)"', rf'[A-Z] = "({names})"'
    comparison = re.compile(f"{tested}|{constant}")
    assert comparison.search('if mode == "zen":') and comparison.search('VERSUS = "versus"')
    assert [m for m in modules_of("tetris", "tetris_web") if comparison.search(SOURCE[m])] == []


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
    found = {name: unrepeatable_lines(SOURCE[name]) for name in modules_of("tetris")}
    assert {name: lines for name, lines in found.items() if lines} == {}
