"""An `on_lock` function changes the board, adds points or ends the game, and all else holds."""

import copy
import json
import pickle
from functools import partial

import pytest

from tests.support.replays import written
from tests.support.scenario import DATA, locks, play, start, state
from tetris import (
    Board,
    BoardError,
    Button,
    Game,
    Handling,
    LockError,
    LockResult,
    Replay,
    ReplayError,
    Review,
    Rules,
    RulesError,
    Spin,
    bots,
    events,
    placements,
    svg,
)
from tetris.bots import dellacherie, simple, strong
from tetris.geometry.board import GARBAGE
from tetris.replay.timeline import Timeline
from tetris.session import BotPlayer, Match, Person, Player, Recording, Round

PIT = """
    ####.####.
    #########.
    #########.
"""
CRATER = """
    ###...###.
    ###...###.
    #########.
"""


def explode(lock):
    """Blow up a B. The frozen replay was made with this, so what it does must not change."""
    if lock.piece.name != "B":
        return None
    [(x, y)] = lock.piece.cells
    board = lock.board.erased((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
    return LockResult(board, points=10 * (lock.board.tile_count - board.tile_count))


BOMB_PIECE = {"B": {"shape": "#"}}
BOMBS = Rules.preset("marathon").changed(add_pieces=BOMB_PIECE, on_lock=explode)


def bombs(queue, board="", preset="marathon", **settings):
    return start(queue, board, preset, add_pieces=BOMB_PIECE, on_lock=explode, **settings)


def giving(**result):
    return lambda lock: LockResult(**result)


def kinds(happened):
    return [type(event).__name__ for event in happened]


# What the function can do


def test_a_bomb_empties_the_cells_around_it_and_scores_for_each_tile():
    game = bombs("B", PIT, scoring={"hard_drop": 0})
    happened = play(game, "hard_drop")
    assert (game.board, game.score) == (Board.parse(CRATER), 60)
    assert kinds(happened) == ["HardDropped", "Locked", "BoardChanged", "Spawned"]
    _, lock, change, spawned = happened
    assert (lock.board, lock.points, spawned.board) == (game.board, 60, game.board)
    assert change == events.BoardChanged(tuple((x, y) for y in (1, 2) for x in (3, 4, 5)), ())


def test_a_bomb_in_a_corner_does_not_reach_round_the_wall():
    game = bombs("B", ".#.......#\n.#.......#")
    play(game, "left*4 hard_drop")
    assert game.board == Board.parse(".........#\n.........#")


def test_a_scoring_rule_adds_to_the_usual_points_at_any_level():
    def floor_bonus(lock):
        return LockResult(points=7) if 0 in lock.rows else None

    game = start("I", "###....###", on_lock=floor_bonus, start_level=3, scoring={"perfect": [0]})
    happened = play(game, "hard_drop")
    assert locks(happened)[0].points == 3 * 100 + 7 and "BoardChanged" not in kinds(happened)


@pytest.mark.parametrize(
    "nothing", [lambda lock: None, giving(), lambda lock: LockResult(lock.board)]
)
def test_a_function_that_does_nothing_leaves_the_game_as_it_is(nothing):
    rules = Rules.preset("dig")
    plain = bots.play(simple.bot, rules, pieces=30, pace=2)
    other = bots.play(simple.bot, rules.changed(on_lock=nothing), pieces=30, pace=2)
    assert state(other) == state(plain)


def test_the_function_sees_the_piece_in_the_board_with_its_full_rows_and_spin():
    seen = []
    game = start("T", "####......\n###...####\n####.#####", on_lock=seen.append)
    [spin] = [p for p in placements(game.board, "T", Rules.preset("marathon")) if p.lines == 2]
    game.place(spin)
    [lock] = seen
    assert lock.board == Board.parse("####......\n###TTT####\n####T#####")
    assert (lock.piece.name, lock.rows, lock.spin) == ("T", (0, 1), Spin.FULL)


# Its place in the order


def test_a_full_row_that_it_breaks_does_not_clear():
    game = bombs("B", "####.#####")
    play(game, "hard_drop")
    assert (game.board, game.lines) == (Board.parse("###...####"), 0)


def test_a_full_row_that_it_makes_clears_scores_and_attacks_like_any():
    def flood(lock):
        return LockResult(lock.board.painted([(x, y) for x in range(10) for y in (0, 1)], "O"))

    game = start("O", on_lock=flood, clear_delay_ms=100, attack={"perfect": 0})
    _, lock, change = play(game, "hard_drop")
    assert (lock.rows, lock.clear.perfect, lock.sent, len(change.painted)) == ((0, 1), True, 1, 16)
    assert game.board.full_rows() == (0, 1)
    game.advance(100)
    assert (game.board.tile_count, game.lines) == (0, 2)


def test_a_board_that_it_empties_is_no_perfect_clear():
    game = start("O", "#.........", on_lock=giving(board=Board.empty(4)), goal={"perfect": True})
    assert not locks(play(game, "hard_drop"))[0].clear.perfect
    assert (game.board.width, game.board.rows, game.over) == (10, (), False)


def test_garbage_rises_after_it():
    game = bombs("B")
    game.receive(1)
    assert kinds(play(game, "hard_drop"))[2:4] == ["BoardChanged", "GarbageRose"]
    assert game.board.tile_count == 9


def test_a_piece_that_it_removes_does_not_lock_out():
    tower = "....#.....\n" * 20
    game, dud = bombs("B", tower), start("B", tower, add_pieces=BOMB_PIECE)
    play(game, "hard_drop"), play(dud, "hard_drop")
    assert (game.ending, dud.ending) == (None, "lock_out")


def test_tiles_that_it_puts_where_pieces_come_in_block_out():
    game = start("OO", on_lock=lambda lock: LockResult(lock.board.painted([(4, 20)])))
    play(game, "hard_drop")
    assert game.ending == "block_out"


@pytest.mark.parametrize(("board", "ending"), [("...#.#....", "goal"), ("#..#.#....", None)])
def test_removing_the_last_garbage_reaches_that_goal(board, ending):
    game = bombs("B", board, goal={"garbage": True})
    play(game, "hard_drop")
    assert game.ending == ending


@pytest.mark.parametrize("ending", ["goal", "lost"])
def test_its_ending_comes_after_the_clear_and_before_any_other(ending):
    function = giving(ending=ending)
    game = start("I", "###....###", "zen", on_lock=function, goal={"lines": 1}, clear_delay_ms=100)
    assert kinds(play(game, "hard_drop"))[-2:] == ["RowsRemoved", "GameOver"]
    assert (game.ending, game.lines, game.piece, game.board.rows) == (ending, 1, None, ())


@pytest.mark.parametrize(("ending", "winner"), [("goal", 0), ("lost", 1)])
def test_its_ending_decides_a_match(ending, winner):
    games = [start(on_lock=giving(ending=ending, points=500)) for _ in range(2)]
    games[0].receive(3)
    match = Match([Player(game) for game in games])
    assert "GarbageRose" not in kinds(play(games[0], "hard_drop"))
    assert (match.over, match.winner) == (True, winner)


# What still holds


def test_undo_and_redo_take_back_and_restore_all_that_it_did():
    game = bombs("BT", PIT, "zen")
    before = state(game)
    play(game, "hard_drop")
    after = state(game)
    game.undo()
    assert state(game) == before
    game.redo()
    assert state(game) == after == state(game.replay().play())


@pytest.mark.parametrize(
    "twin_of",
    [Game.copy, partial(Game.copy, seed=3), copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))],
)
def test_a_copy_has_the_function_and_goes_its_own_way(twin_of):
    game = bombs("B", PIT)
    twin = twin_of(game)
    play(twin, "hard_drop")
    assert (game.board, twin.board) == (Board.parse(PIT), Board.parse(CRATER))
    assert Replay.decode(twin.replay().encode(), on_lock=explode).play().board == twin.board


def test_every_placement_says_what_placing_it_does():
    game = bombs("B", "####.#####\n.#########", scoring={"hard_drop": 0, "soft_drop": 0})
    found = bots.View.of(game).placements
    assert len(found) == 10
    for placement in found:
        twin = game.copy()
        twin.place(placement)
        assert (twin.board, twin.lines) == (placement.board, placement.lines)
        assert twin.score == placement.result.points > 0


@pytest.mark.parametrize("bot", [simple.bot, dellacherie.bot, strong.with_budget(1)])
def test_the_shipped_bots_see_what_it_does(bot):
    def trapdoor(lock):
        return LockResult(Board.empty()) if (8, 4) in lock.piece.cells else None

    game = start("O", "#.#.#.#.##\n.#.#.#.#.#\n" * 2, on_lock=trapdoor, hold=False)
    bots.play_piece(game, bot)
    assert game.board.rows == ()


@pytest.mark.parametrize("short", [False, True])
def test_a_replay_plays_back_exactly_and_can_be_wound_reviewed_and_drawn(short):
    game = bots.play(simple.bot, BOMBS, seed=2, pieces=40, pace=2)
    replay = Replay.decode(game.replay().encode(short=short), on_lock=explode)
    assert replay == game.replay() and state(replay.play()) == state(game)
    timeline, straight = Timeline(replay), Recording(replay)
    list(timeline.prepare())
    assert "BoardChanged" in kinds(straight.advance(9000))
    timeline.seek(replay.duration_ms)
    timeline.seek(9000)
    assert state(timeline.playback.game) == state(straight.game)
    assert len(Review.of(replay).lock_times_ms) == 40
    assert svg.render(replay, animate=True).startswith("<svg")


def test_the_frozen_replay_plays_as_it_did():
    sample = json.loads((DATA / "replay-on-lock.json").read_text("utf-8"))
    for text in sample["replays"]:
        game = Replay.decode(text, on_lock=explode).play()
        assert (str(game.board).split(), game.score) == (sample["board"], sample["score"])


# Replays that are refused


@pytest.mark.parametrize("read", [Replay.decode, Replay.peek])
@pytest.mark.parametrize(
    ("made_with", "given", "says"),
    [
        (explode, None, 'the on_lock function "explode", and only a program that has it'),
        (explode, giving(), 'function "explode", but "<lambda>" was given'),
        (partial(explode), None, '"explode"'),
        (None, explode, 'no on_lock function, but "explode" was given'),
    ],
)
def test_a_replay_needs_the_function_that_it_was_made_with(read, made_with, given, says):
    with pytest.raises(ReplayError, match=says) as refusal:
        read(start(on_lock=made_with).replay().encode(), on_lock=given)
    assert refusal.value.fault == "on_lock"


@pytest.mark.parametrize("result", [{"points": 2}, {"board": Board.empty()}, {"ending": "lost"}])
def test_a_function_of_the_same_name_that_leads_to_another_game_is_refused(result):
    game = start(on_lock=giving(points=1))
    play(game, "hard_drop 100ms hard_drop")
    replay = Replay.decode(game.replay().encode(), on_lock=giving(**{"points": 1} | result))
    for play_through in (replay.play, lambda: Recording(replay).advance(100)):
        with pytest.raises(ReplayError, match="does not end as its game did"):
            play_through()


@pytest.mark.parametrize(
    "mark", ["explode", {}, {"name": "explode"}, {"name": "explode", "checksum": -1}, None]
)
def test_a_damaged_mark_is_refused(mark):
    with pytest.raises(ReplayError, match="on_lock") as refusal:
        Replay.decode(written(on_lock=mark), on_lock=explode)
    assert refusal.value.fault == "damaged"


# The setting


def test_only_python_can_give_a_function():
    with pytest.raises(RulesError, match=r"on_lock = .*no such setting"):
        Rules.from_toml('on_lock = "explode"')
    with pytest.raises(ReplayError, match="no such setting"):
        Replay.decode(written(rules={"on_lock": "explode"}))
    with pytest.raises(RulesError, match='on_lock = "explode": must be a function'):
        BOMBS.changed(on_lock="explode")


def test_changed_rules_keep_the_function_until_it_is_taken_away():
    assert BOMBS.changed(width=12).unhurried().on_lock is explode
    assert BOMBS.changed(on_lock=None) == Rules.from_recipe(BOMBS.recipe) != BOMBS


def test_pieces_must_take_time_since_the_function_may_keep_the_stack_low():
    with pytest.raises(RulesError, match=r"lock_delay_ms = 0.*with an on_lock function"):
        start(on_lock=explode, lock_delay_ms=0, clear_delay_ms=100)


# A function that goes wrong


def mistaken(lock):
    return int(lock.piece.name)


@pytest.mark.parametrize(
    ("function", "says"),
    [
        (mistaken, r"mistaken raised ValueError\(.*\) at line \d+ of .*test_on_lock.py"),
        (lambda: None, "raised TypeError.*0 positional arguments"),
        (lambda lock: lock.board, "returned a Board; it must return None, or a LockResult"),
        (lambda lock: 0, "returned 0; it must"),
        (giving(points=-1), "points = -1: must be a whole number from 0 to 1000000"),
        (giving(points=1_000_001), "points = 1000001"),
        (giving(points=10**5000), "points = a huge number"),
        (giving(points=1.5), "points = 1.5"),
        (giving(points=True), "points = True"),
        (giving(ending=True), 'ending = True: must be "goal", "lost" or None'),
        (giving(board="#........."), "board = '#.........': must be a Board"),
        (giving(board=Board.parse("#...")), "4 wide, but the rules have width 10"),
        (giving(board=Board.empty().painted([(0, 40)])), "41 rows, but .* room for 40"),
        (giving(board=Board.empty().with_cells([(-1, 1)], GARBAGE)), "a damaged board"),
        (giving(board=Board.of_rows(10, [("#",) * 10])), "a damaged board"),
        (giving(board=Board.of_rows(10, [[GARBAGE] * 10])), "a damaged board"),
    ],
)
def test_a_bad_result_is_explained(function, says):
    with pytest.raises(LockError, match=f"^when T locked, the on_lock function .*{says}"):
        play(start("T", on_lock=function), "hard_drop")


def fails_on_t(lock):
    return mistaken(lock) if lock.piece.name == "T" else None


@pytest.mark.parametrize(
    ("script", "call"),
    [
        ("hard_drop", lambda game: game.press(Button.HARD_DROP)),
        ("hard_drop", lambda game: game.tap(Button.HARD_DROP)),
        ("+left 300ms", lambda game: game.advance(100_000)),
        ("hard_drop +left", lambda game: game.place(bots.View.of(game).placements[0])),
        (
            "right*4 hard_drop soft_drop_to_floor left right",
            lambda game: game.charge(Button.LEFT, 500),
        ),
    ],
)
def test_a_call_in_which_it_fails_changes_nothing(script, call):
    game = start("OTI", on_lock=fails_on_t, lock_resets=3, handling=Handling(arr_ms=0))
    play(game, script)
    untouched = game.copy()
    with pytest.raises(LockError) as failure:
        call(game)
    assert isinstance(failure.value.__cause__, ValueError)
    assert (game._state, game.replay()) == (untouched._state, untouched.replay())
    play(game, "10ms hold left")
    assert state(Replay.decode(game.replay().encode(), on_lock=fails_on_t).play()) == state(game)


def test_a_session_passes_a_failure_on():
    round = Round(Person(start("T", on_lock=mistaken)))
    round.start(0)
    with pytest.raises(LockError):
        round.tap(Button.HARD_DROP, 10)
    with pytest.raises(LockError):
        BotPlayer(start("T", on_lock=mistaken), lambda view: view.placements[0]).advance(600)


# The board's methods


def test_erasing_and_painting_ignore_cells_that_are_off_the_board():
    board, off = Board.parse("T...\n##.#"), [(-1, 0), (4, 0), (0, -1), (0, 10**9)]
    assert board.erased(off) == board.painted(off) == board
    erased, painted = board.erased([(0, 1), (2, 0), (3, 9)]), board.painted([(2, 0), (0, 1)], "b")
    assert (str(erased), erased.tile_count) == ("##.#", 3)
    assert (str(painted), painted.tile_count) == ("B...\n##B#", 5)


@pytest.mark.parametrize("letter", ["", ".", "AB", None])
def test_a_tile_is_garbage_or_a_letter(letter):
    with pytest.raises(BoardError, match="a tile is '#' for garbage, or a piece's letter"):
        Board.empty().painted([(0, 0)], letter)
