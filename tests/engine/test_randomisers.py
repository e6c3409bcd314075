"""Each randomiser deals as it promises, and the seed fixes the order."""

import copy
from collections import Counter

import pytest

from tests.support.scenario import play, start
from tetris import Game, Rules, events
from tetris.game.dealer import Dealer

SEVEN = "IJLOSTZ"


def dealt(count, preset="marathon", seed=0, queue="", **settings):
    """Return the first pieces, from a dealer, since a game would top out before so many."""
    dealer = Dealer(Rules.preset(preset).changed(**settings), seed, queue)
    return "".join(piece.name for piece in dealer.first(count))


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("preset", "copies"), [("marathon", 1), ("classic", 4)])
def test_each_bag_holds_every_piece_equally(preset, copies, seed):
    size = 7 * copies
    order = dealt(size * 10, preset, seed=seed)
    bags = [order[at : at + size] for at in range(0, len(order), size)]
    assert all(Counter(bag) == Counter(SEVEN * copies) for bag in bags)
    assert len(set(bags)) > 5


def test_the_classic_bag_is_not_four_bags_of_seven():
    assert any(len(set(dealt(7, "classic", seed=seed))) < 7 for seed in range(5))


def test_uniform_is_fair_and_has_no_memory():
    order = dealt(7000, "rainbow")
    assert all(900 < order.count(name) < 1100 for name in SEVEN)
    assert 900 < sum(order[at] == order[at + 1] for at in range(6999)) < 1100


def test_the_seed_fixes_the_order():
    assert dealt(30, seed=7) == dealt(30, seed=7)
    assert len({dealt(30, seed=seed) for seed in (7, -7, 8, 2**63)}) == 4


def test_colours_do_not_disturb_the_order():
    assert dealt(50, colour_by="random") == dealt(50)


def test_the_randomiser_follows_the_queue():
    assert dealt(10, queue="TTO") == "TTO" + dealt(7)
    game = start("t t o")
    assert "".join(piece.name for piece in (game.piece, *game.previews)) == "TTO" + dealt(3)


def test_a_randomiser_that_the_dealer_does_not_know_is_refused_and_never_taken_for_a_bag():
    rules = copy.copy(Rules.preset("marathon"))
    object.__setattr__(rules, "randomiser", "history")  # as if rule files had just gained it
    with pytest.raises(ValueError, match="randomiser = 'history'"):
        Game(rules, queue="TTTTTTT")


@pytest.mark.parametrize(("preset", "count"), [("marathon", 5), ("classic", 1), ("rainbow", 0)])
def test_how_many_previews(preset, count):
    assert len(start(preset=preset).previews) == count


def test_the_previews_are_the_pieces_that_come():
    game = start()
    promised = [piece.name for piece in game.previews]
    spawns = [event for event in play(game, "hard_drop*5") if isinstance(event, events.Spawned)]
    assert [spawn.piece.name for spawn in spawns] == promised


@pytest.mark.parametrize(
    ("options", "message"),
    [({"seed": 2**64}, "at most 64 bits"), ({"seed": "7"}, "seed"), ({"queue": "TX"}, "piece 'X'")],
)
def test_a_bad_seed_or_queue_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        start(**options)
