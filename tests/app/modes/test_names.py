"""A replay is named in the player's language."""

import pytest

from tests.support.site import SITE, site_with
from tests.support.visit import Visit
from tetris import Button, Game, Rules
from tetris.puzzles import PUZZLES

SPANISH = site_with(language="es")


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (PUZZLES["tuck"].rules, "Reto"),
        (Rules.from_recipe(SITE.modes["custom"].rules), "A medida"),
        (Rules.preset("tromino"), "Trominó"),
        (Rules.preset("dig"), "Excavar"),
        (Rules.preset("dig").changed(name="Office"), "Office"),
    ],
)
def test_a_replay_is_named_in_spanish_unless_a_rule_file_named_it(rules, name):
    game, page = Game(rules, queue="II"), Visit(site=SPANISH)
    game.press(Button.HARD_DROP)
    page.go("replays.watch", [game.replay()])
    assert page.scene.name == f"Repetición: {name}"
