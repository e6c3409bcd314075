"""Replays that a release wrote play as they did."""

import pytest

from tetris import Button, Replay
from tetris.replay.playback import Playback

from . import games, released

KINDS = {"PRESS", "RELEASE", "CHARGE", "HANDLING", "RECEIVE", "UNDO"}
# How each release's samples start, and the kinds of input that they have.
FORMS = {
    "a445e49": ("v1-", KINDS),
    "1a7b79a": ("v2-", KINDS | {"LONG_HANDLING", "UNDO_GARBAGE", "REDO"}),
}
REPLAYS = {
    f"{commit}: {name}": sample
    for commit in FORMS
    for name, sample in released(commit, "replays").items()
}


@pytest.mark.parametrize("name", REPLAYS)
def test_a_replay_goes_and_ends_as_it_did(name):
    sample = REPLAYS[name]
    replay = Replay.decode(sample["replay"])
    assert games.story(Playback(replay).play_to(replay.duration_ms)) == sample["events"]
    game = replay.play()
    assert games.standing(game) == sample["end"]
    assert game.replay() == replay, "it must still be the same game when it is saved again"


@pytest.mark.parametrize("commit", FORMS)
def test_the_replays_use_every_kind_of_input(commit):
    texts = [sample["replay"] for sample in released(commit, "replays").values()]
    inputs = [entry for text in texts for entry in Replay.decode(text).inputs]
    start, kinds = FORMS[commit]
    assert {text[:3] for text in texts} == {start}
    assert {entry.action.name for entry in inputs} == kinds


@pytest.mark.parametrize("rule_set", sorted({name.partition(",")[0] for name in REPLAYS}))
def test_each_rule_sets_replays_use_every_input_that_it_allows(rule_set):
    replays = [Replay.decode(s["replay"]) for name, s in REPLAYS.items() if f"{rule_set}," in name]
    inputs, rules = [entry for replay in replays for entry in replay.inputs], replays[0].rules
    used = {entry.action.name.replace("UNDO_GARBAGE", "UNDO") for entry in inputs}
    assert used - {"LONG_HANDLING", "REDO"} == (KINDS if rules.undo else KINDS - {"UNDO"})
    pressed = {entry.button for entry in inputs if entry.action.name == "PRESS"}
    assert pressed == set(filter(rules.allows, Button))
