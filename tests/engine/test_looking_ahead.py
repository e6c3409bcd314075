"""A copy with a new seed knows only what a player could."""

import pickle

import pytest

from tetris import Button, Game, Replay, Rules

ZEN = Rules.preset("zen")


def dealt(game, count):
    names = ""
    while len(names) < count and game.piece:
        names += game.piece.name
        game.tap(Button.HARD_DROP)
    return names


@pytest.mark.parametrize("played", range(9))
def test_what_was_in_view_stays_and_every_bag_is_whole(played):
    game = Game(ZEN, 1)
    before = dealt(game, played)
    futures = {dealt(game.copy(seed=seed), 28 - played) for seed in range(20)}
    assert {future[:6] for future in futures} == {dealt(game.copy(), 6)} and len(futures) == 20
    for names in (before + future for future in futures):
        assert all(len(set(names[start : start + 7])) == 7 for start in range(0, 28, 7))
    assert dealt(game, 30) == dealt(Game(ZEN, 1), played + 30)[played:]


def test_it_tells_nothing_of_the_true_order():
    rules = ZEN.changed(previews=1)
    games = [game for seed in range(300) if dealt((game := Game(rules, seed)).copy(), 2) == "IO"]
    assert len({dealt(game.copy(), 14) for game in games}) > 1
    assert len({dealt(game.copy(seed=7), 14) for game in games}) == 1
    assert len({dealt(games[0].copy(seed=7).copy(seed=seed), 7) for seed in range(9)}) > 1


@pytest.mark.parametrize("preset", ["zen", "dig", "rainbow", "classic"])
def test_its_replay_and_its_pickle_are_the_game_that_it_became(preset):
    game = Game(Rules.preset(preset), 1, queue="[T]IO" if preset == "zen" else "")
    game.receive(1)
    game.advance(12_000)
    twin = game.copy(seed=2)
    twin.advance(45_000)
    for other in (Replay.decode(twin.replay().encode()).play(), pickle.loads(pickle.dumps(twin))):
        assert (str(other), other.piece, other.previews) == (str(twin), twin.piece, twin.previews)
    assert twin.pieces > game.pieces


def test_pieces_that_were_given_or_seen_before_an_undo_stay():
    assert dealt(Game(ZEN, queue="IIIIIIIIIT").copy(seed=1), 10) == "IIIIIIIIIT"
    game = Game(ZEN, 1)
    names = dealt(game, 9)
    for _ in names:
        game.undo()
    assert dealt(game.copy(seed=2), 9) == names


def test_a_seed_is_checked():
    with pytest.raises(ValueError, match="seed = 'x'"):
        Game(ZEN).copy(seed="x")


def test_random_colours_go_on_as_they_would_have():
    def colours(game):
        seen = []
        while len(seen) < 8:
            seen.append(game.piece.colour)
            game.tap(Button.HARD_DROP)
        return seen

    game = Game(Rules.preset("rainbow").changed(height=40, hard_drop=True), 1)
    assert colours(game.copy(seed=2)) == colours(game)
