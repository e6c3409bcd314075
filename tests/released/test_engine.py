"""Replays and programs that were written for a release work as they did."""

import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests.conftest import ROOT
from tetris import Button, Replay
from tetris.playback import Playback

from . import games, names

REPLAYS, MODULES, NAMES, ATTRIBUTES = (
    json.loads((Path(__file__).parent / "data" / f"{name}.json").read_text())
    for name in ("replays", "modules", "names", "attributes")
)


@pytest.mark.parametrize("name", REPLAYS)
def test_a_replay_goes_and_ends_as_it_did(name):
    sample = REPLAYS[name]
    replay = Replay.decode(sample["replay"])
    assert games.story(Playback(replay).play_to(replay.duration_ms)) == sample["events"]
    game = replay.play()
    assert games.standing(game) == sample["end"]
    assert game.replay() == replay, "it must still be the same game when it is saved again"


@pytest.mark.parametrize("name", dict(games.rule_sets()))
def test_the_replays_use_every_input_that_their_rules_allow(name):
    replays = [Replay.decode(s["replay"]) for key, s in REPLAYS.items() if f"{name}," in key]
    inputs, rules = [entry for replay in replays for entry in replay.inputs], replays[0].rules
    kinds = {"PRESS", "RELEASE", "CHARGE", "HANDLING", "RECEIVE", *["UNDO"] * rules.undo}
    assert {entry.action.name for entry in inputs} == kinds
    pressed = {entry.button for entry in inputs if entry.action.name == "PRESS"}
    assert pressed == set(filter(rules.allows, Button))


@pytest.mark.parametrize("path", MODULES)
def test_a_module_has_the_names_that_it_had(path):
    module = import_module(path)
    assert [name for name in MODULES[path] if not hasattr(module, name)] == []


@pytest.mark.parametrize("path", MODULES)
def test_a_module_can_be_a_programs_first_import(path):
    subprocess.run([sys.executable, "-S", "-c", f"import {path}; {path}"], cwd=ROOT, check=True)


def test_importing_the_package_is_enough_to_reach_its_modules():
    paths = ["tetris.board.Tile", "tetris.presets.NEWEST", "tetris.text.render", "tetris.tape.Tape"]
    program = f"import tetris; {', '.join(paths)}"
    subprocess.run([sys.executable, "-S", "-c", program], cwd=ROOT, check=True)


@pytest.mark.parametrize("path", [path for path in NAMES if "." not in path.partition(":")[2]])
def test_a_public_name_takes_the_calls_that_it_took(path):
    """A later release may add to the end of a list, and any parameter that it adds is optional."""
    now = names.describe(path)
    for name, before in NAMES.items():
        if name == path or name.startswith(f"{path}."):
            assert now[name][: len(before)] == before, name
            assert all("=" in added for added in now[name][len(before) :]), name


@pytest.mark.parametrize("name", ATTRIBUTES)
def test_a_value_has_the_attributes_that_it_had(name):
    value = names.samples()[name]
    assert [attribute for attribute in ATTRIBUTES[name] if not hasattr(value, attribute)] == []
