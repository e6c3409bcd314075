"""Bots play whether they answer at once or late, and so do recordings."""

import pytest

from tests.support.scenario import locks, play, start, state
from tetris import bots, placements
from tetris.bots import BotError, simple
from tetris.replay.playback import Playback
from tetris.session import BotPlayer, Match, Pace, Person, Phase, Recording, Round


@pytest.mark.parametrize("gravity", [False, True])
def test_a_bot_keeps_its_pace_and_puts_each_piece_where_it_chose(gravity):
    game = start(seed=1, gravity=gravity, start_level=8)
    happened = BotPlayer(game, simple.bot, Pace(400)).advance(12_000)
    assert [lock.time_ms for lock in locks(happened)] == list(range(400, 12_001, 400))
    assert game.board == bots.play(simple.bot, game.rules, 1, pieces=30).board


def test_a_bots_presses_are_spread_out_before_the_lock():
    game = start("O", gravity=False)
    BotPlayer(game, lambda view: view.placements[-1], Pace(1000, press_ms=100)).advance(1000)
    presses = [entry.time_ms for entry in game.replay().inputs if entry.action.name == "PRESS"]
    assert presses == [600, 700, 800, 900, 1000]


def test_a_bot_holds_and_outwaits_a_lock_timer_and_a_clear_delay():
    game = start(preset="rainbow", hold=True, previews=1, gravity=False)
    BotPlayer(game, lambda v: min(v.hold_placements, key=simple.badness)).advance(20_000)
    assert (game.time_ms, game.lines > 3, game.held is not None) == (20_000, True, True)


def test_a_bot_may_answer_late_and_is_asked_once_for_each_piece():
    asked, game = [], start(gravity=False)
    player = BotPlayer(game, asked.append, Pace(100))
    assert player.advance(5000) == []
    player.answer(choice := simple.bot(asked[0]))
    [lock] = locks(player.advance(0))
    assert (lock.piece.cells, len(asked)) == (choice.cells, 2)
    player.answer(choice)  # again, for a piece that has gone
    assert player.advance(5000) == []


def test_an_answer_for_another_piece_on_the_same_board_is_ignored():
    asked, game = [], start("IO", "####....##", gravity=False)
    player = BotPlayer(game, asked.append)
    player.advance(0)
    player.answer(placements(game.board, "O", game.rules)[0])
    assert player.advance(5000) == []
    with pytest.raises(BotError):
        player.answer(None)


def test_a_late_answer_that_gravity_has_spoilt_is_asked_for_again():
    asked, game = [], start("O", "......#...\n" * 12)
    player = BotPlayer(game, asked.append)
    player.advance(12_000)
    player.answer(max(asked[0].placements, key=lambda placement: placement.cells))
    player.advance(0)
    assert max(x for placement in asked[1].placements for x, _ in placement.cells) == 5


def test_a_bot_that_answers_nonsense_is_refused():
    with pytest.raises(BotError):
        BotPlayer(start(), lambda view: 3).advance(0)


def recorded():
    game = start(preset="zen")
    game.receive(2)
    play(game, "left 900ms cw 700ms hard_drop +right 800ms -right hard_drop " * 15)
    return game


def test_a_recording_plays_beside_a_person_and_takes_no_garbage():
    original, own = recorded(), start("I", "#.........\n" + "#########.\n" * 4, "zen")
    rival = Recording(original.replay())
    match = Match([Person(own), rival])
    match.report(0, play(own, "cw right*4 hard_drop"))
    happened = match.advance(original.time_ms)
    assert (state(rival.game), rival.finished) == (state(original), True)
    assert len(locks([event for side, event in happened if side])) == original.pieces


def test_a_recording_runs_at_the_clocks_speed_and_can_be_wound_back_from_its_end():
    watched = Round(player := Recording(recorded().replay()))
    watched.clock.speed = 0.25
    watched.start(0)
    for at_ms in range(1001):
        watched.tick(at_ms)
    assert player.game.time_ms == 250
    player.seek(35_990)
    watched.tick(2000)
    assert watched.phase is Phase.OVER
    player.seek(0)
    assert watched.phase is Phase.PAUSED


def prepared(game):
    recording = Recording(game.replay())
    list(recording.timeline.prepare())
    return recording


def test_seeking_either_way_finds_the_game_as_it_was():
    game = recorded()
    recording = prepared(game)
    for time_ms in (35_000, 0, 20_000, 9_999, 10_000, 99_000, 1):
        straight = Playback(game.replay())
        straight.play_to(time_ms)
        recording.seek(time_ms)
        assert state(recording.game) == state(straight.game)


@pytest.mark.parametrize(
    "script", ["300ms hard_drop " * 5 + "100ms", "9000ms"], ids=["drop", "fall"]
)
def test_a_step_is_one_piece(script):
    game = start(start_level=12)
    play(game, script)
    recording, seen = prepared(game), []
    for direction in [1] * 4 + [-1] * 5:
        recording.seek(recording.timeline.next_stop_ms(direction))
        seen.append(recording.game.pieces)
    assert seen == [1, 2, 3, 4, 3, 2, 1, 0, 0]
