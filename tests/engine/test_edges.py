"""Values at the very ends of their allowed ranges work."""

import pytest

from tests.support.scenario import start
from tetris import Rules, RulesError


def test_an_attack_of_no_rows_is_allowed_and_does_nothing():
    game = start()
    assert (game.receive(0), game.waiting, game.replay().inputs) == ([], (), ())


@pytest.mark.parametrize(("key", "most"), [("lines", 6), ("mini", 6), ("t_spin", 6), ("combo", 30)])
def test_an_attack_list_has_a_longest_length(key, most):
    rules = Rules.preset("marathon")
    assert len(getattr(rules.changed(attack={key: [1] * most}).attack, key)) == most
    with pytest.raises(RulesError, match=f"1 to {most} whole"):
        rules.changed(attack={key: [1] * (most + 1)})


def test_a_negative_seed_wraps_round_at_64_bits():
    assert start(seed=-1).previews == start(seed=2**64 - 1).previews
