"""Every feature, route and screen that the app names in a string exists.

Screens import `js`, so these tests read syntax trees and import nothing that draws.
"""

import ast
import re
from functools import cache

import pytest

from tests.support.paths import APP
from tetris_web.app.main import FEATURES
from tetris_web.app.modes import kinds

SHARED_ROOMS = {"shell", "ui", "storage", "modes"}


@cache
def tree_of(path):
    return ast.parse(path.read_text("utf-8"))


def nodes_of_the_app():
    return [node for path in APP.rglob("*.py") for node in ast.walk(tree_of(path))]


def defines(dotted, kind):
    """Say whether a dotted path under `app` names a top-level definition of this kind."""
    *folders, name = dotted.split(".")
    path = APP.joinpath(*folders).with_suffix(".py")
    return path.exists() and any(
        isinstance(node, kind) and node.name == name for node in tree_of(path).body
    )


def is_a_route(route):
    feature, _, name = route.partition(".")
    function = ast.FunctionDef | ast.AsyncFunctionDef
    return feature in FEATURES and defines(f"{feature}.routes.{name}", function)


def strings_in(expression):
    """Return the strings that a constant, or a choice between constants, can be."""
    match expression:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(body=body, orelse=otherwise):
            return strings_in(body) + strings_in(otherwise)
    return []


def routes_taken(nodes):
    for node in nodes:
        match node:
            case ast.Call(func=ast.Name("go") | ast.Attribute(attr="go"), args=[route, *_]):
                yield from strings_in(route)


def test_the_features_are_the_folders_beside_the_shared_rooms():
    folders = {path.parent.name for path in APP.glob("*/__init__.py")}
    assert sorted(FEATURES) == sorted(folders - SHARED_ROOMS)
    assert sorted(FEATURES) == sorted(path.parent.name for path in APP.glob("*/routes.py"))


def test_every_route_that_the_code_takes_exists():
    routes = set(routes_taken(nodes_of_the_app()))
    assert routes and {route for route in routes if not is_a_route(route)} == set()


def test_every_route_in_the_markup_exists():
    pages = [path for path in APP.parent.rglob("*.html") if "node_modules" not in path.parts]
    markup = "".join(path.read_text("utf-8") for path in pages)
    routes = set(re.findall(r'data-route="(.*?)"', markup))
    assert routes and {route for route in routes if not is_a_route(route)} == set()


def test_every_kind_of_game_has_a_route_that_starts_it():
    types = [each for each in vars(kinds).values() if isinstance(each, type)]
    games = [each for each in types if kinds.GameKind in each.__mro__[1:]]
    assert games and [game for game in games if not is_a_route(f"{game.feature}.start")] == []


def test_every_scene_and_dialog_is_drawn_by_a_class_that_exists():
    named = set()
    for node in nodes_of_the_app():
        match node:
            case (
                ast.Assign(targets=[ast.Name("drawn_by")])
                | ast.AnnAssign(target=ast.Name("drawn_by"), value=ast.expr())
            ):
                named.add(ast.literal_eval(node.value))
    assert named and {name for name in named if not defines(name, ast.ClassDef)} == set()


@pytest.mark.parametrize(
    "call", ['go("home.missing")', 'app.navigator.go("home.open" if near else "nowhere.open", 1)']
)
def test_a_wrong_route_would_be_found(call):
    assert not all(map(is_a_route, routes_taken(ast.walk(ast.parse(call)))))
