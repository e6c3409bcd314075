"""What a program can import from the engine, and how it may call what it finds."""

import dataclasses
import enum
import inspect
import re
from importlib import import_module

# Besides these modules' own names, those in a package's `__all__` are public.
DOCUMENTED = {
    "tetris.bots.dellacherie": ["bot"],
    "tetris.bots.simple": ["bot"],
    "tetris.fumen": ["FumenError", "Page", "read", "write"],
    "tetris.svg": ["render"],
}
PACKAGES = ["tetris", "tetris.bots", "tetris.bots.strong", "tetris.puzzles"]


def public_names():
    events = import_module("tetris.events")
    own = [n for n, v in vars(events).items() if getattr(v, "__module__", "") == "tetris.events"]
    listed = {package: import_module(package).__all__ for package in PACKAGES}
    modules = listed | DOCUMENTED | {"tetris.events": own}
    return [f"{module}:{name}" for module, names in modules.items() for name in names]


def find(path):
    """From "module:name" or "module:name.member"."""
    module, _, names = path.partition(":")
    found = import_module(module)
    for name in names.split("."):
        found = getattr(found, name)
    return found


def parameters(function):
    """Each as "name", "name=default", or with "*" before it if it must be passed by name."""
    return [
        "*" * (each.kind is each.KEYWORD_ONLY)
        + "**" * (each.kind is each.VAR_KEYWORD)
        + each.name
        + ("" if each.default is each.empty else "=" + re.sub(r"\(.*", "", repr(each.default)))
        for each in inspect.signature(function).parameters.values()
    ]


def describe(path):
    """An enum's values, an error's bases, or the parameters of all that can be called."""
    found = find(path)
    if inspect.isfunction(found):
        return {path: parameters(found)}
    if not inspect.isclass(found):
        return {path: []}
    if issubclass(found, enum.Enum):
        return {path: [f"{member.name}={member.value!r}" for member in found]}
    if issubclass(found, Exception):
        return {path: [base.__name__ for base in found.__mro__[:-3]]}
    # The docs make these only through other calls, and their fields are covered as attributes.
    made_by_us = found.__name__ in ("Rules", "Replay")
    described = {path: [] if made_by_us else parameters(found)}
    for name, member in inspect.getmembers(found, inspect.isroutine):
        if not name.startswith("_") and (inspect.isfunction(member) or inspect.ismethod(member)):
            described[f"{path}.{name}"] = parameters(member)
    return described


def attributes(value):
    names = {name for name in dir(value) if not name.startswith("_")}
    if dataclasses.is_dataclass(value):  # a field that no caller gives is the class's own business
        names -= {field.name for field in dataclasses.fields(value) if not field.init}
    return sorted(names)


def samples():
    """One value of each class that a program is handed."""
    tetris, puzzles = import_module("tetris"), import_module("tetris.puzzles")
    game = tetris.Game(tetris.Rules.preset("marathon"))
    view = import_module("tetris.bots").View.of(game)
    values = [game, game.rules, game.board, game.piece, game.handling, game.replay(), game.streak]
    values += [view, view.placements[0], tetris.Review.of(game.replay()), puzzles.PUZZLES["slot"]]
    return {type(value).__name__: value for value in values}
