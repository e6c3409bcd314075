"""Replays are short enough for links, and the short form loses nothing."""

import json
import random

import pytest

from tests.support.replays import sprint_of_five_presses, tidiest_keys
from tests.support.scenario import DATA, play, start
from tetris import Replay, ReplayError
from tetris.game import short_form
from tetris.game.tape import Tape


def test_a_slow_wasteful_sprint_fits_in_a_link():
    """The player taps every column, turns one way only, and dithers over every piece."""
    game, chance = start(preset="sprint", seed=1), random.Random(1)
    while not game.over:
        play(game, f"{chance.randint(300, 1500)}ms")
        dither = chance.choice(["left right", "right left", "cw ccw", "left left right right"])
        for key in [*dither.split(), *tidiest_keys(game)]:
            play(game, f"{chance.randint(60, 400)}ms +{key} {chance.randint(40, 130)}ms -{key}")
    link = f"https://someone.github.io/fourfold/#replay={game.replay().encode()}"
    assert game.ending == "goal"
    assert game.time_ms > 240_000
    assert len(link) < 4000


@pytest.mark.parametrize(
    "pace", [((0, 200), (10, 90), (30, 90)), ((300, 2500), (40, 500), (30, 140))]
)
def test_a_sprint_of_five_presses_a_piece_fits_in_a_chat_with_nothing_lost(pace):
    replay = sprint_of_five_presses(2**32 - 2, *pace)
    text = replay.encode(short=True)
    assert len(f"https://someone.github.io/fourfold/#race={text}&by={'%C3%A9' * 24}") < 2000
    assert Replay.decode(text) == replay


RELEASED = json.loads((DATA.parents[1] / "released/data/a445e49/replays.json").read_text())


@pytest.mark.parametrize("name", RELEASED)
def test_the_short_form_keeps_every_kind_of_input(name):
    replay = Replay.decode(RELEASED[name]["replay"])
    recorded = Tape()
    for time_ms, action, button, amounts in replay.inputs:
        recorded.record(time_ms, action, button, *amounts)
    line, tape = short_form.unpack(short_form.pack(b"{}", recorded), 100)
    assert (line, tuple(tape)) == (b"{}", replay.inputs)
    assert Replay.decode(replay.encode(short=True)) == replay


def test_a_short_replay_that_was_sent_still_plays():
    game = Replay.decode((DATA / "replay-v2.txt").read_text()).play()
    assert (game.ending, game.time_ms, game.pieces) == ("goal", 67658, 106)


def test_a_short_replay_with_any_character_changed_or_cut_off_is_refused():
    text = (DATA / "replay-v2.txt").read_text().strip()
    for place in range(3, len(text) - 1, 7):
        changed = text[:place] + "AB"[text[place] == "A"] + text[place + 1 :]
        for damaged in (changed, text[:place]):
            with pytest.raises(ReplayError, match="damaged"):
                Replay.decode(damaged)


def test_a_long_game_has_no_short_form():
    game = start(preset="zen")
    play(game, "left*1001 right*1000")
    assert game.replay().encode(short=True) == game.replay().encode()
