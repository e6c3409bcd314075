"""Released links, saves and replays of puzzles and free play open as what they were."""

import pytest

from tests.support.storage import Storage
from tests.support.visit import Visit
from tetris import Button, Replay
from tetris_web.app.ui.resuming import resume_game

from . import released

SAMPLES = released("1a7b79a", "positions")


def waits_on_the_floor(page):
    pieces = page.game.pieces
    page.tap(*[Button.SOFT_DROP] * 25)
    page.wait(600_000)
    return (page.screen, page.game.pieces) == ("playing", pieces)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_link_has_the_same_slot_and_its_piece_waits(name):
    page = Visit(SAMPLES[name]["address"])
    page.start()
    assert page.scene.kind.slot == SAMPLES[name]["slot"]
    assert waits_on_the_floor(page)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_save_resumes_and_a_retry_of_it_waits(name):
    sample = SAMPLES[name]
    storage = Storage(sample["storage"])
    storage.database.update(sample["database"])
    page = Visit("?mode=zen", storage)
    [save] = page.saves().values()
    resume_game(page.app, save)
    page.wait(2000)
    assert (page.scene.kind.slot, page.scene.name) == (sample["slot"], sample["name"])
    assert (str(page.game.board), page.game.pieces) == (sample["board"], 2)
    page.scene.restart()
    assert (page.scene.kind.slot, page.game.pieces) == (sample["slot"], 0)
    assert waits_on_the_floor(page)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_replay_plays_as_it_did_and_is_of_the_same_puzzle(name):
    sample = SAMPLES[name]
    assert str(Replay.decode(sample["replay"]).play().board) == sample["board"]
    page = Visit("#replay=" + sample["replay"])
    page.scene.play_on()
    assert page.scene.kind.slot == (sample["slot"] if "puzzle" in name else "@practice")


@pytest.mark.parametrize("drill", ["tki", "finesse", "lesson"])
def test_a_piece_waits_in_a_drill_too(drill):
    page = Visit(f"?drill={drill}")
    page.scene.confirm()
    page.wait(1000)
    assert waits_on_the_floor(page)
