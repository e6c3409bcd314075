"""The owner's config and the player's settings decide the skin and the ghost."""

from copy import copy

import pytest

from tests.support.site import SITE
from tetris import Game, Rules
from tetris_web.app.shell.board_theme import board_theme
from tetris_web.app.storage.settings import CHOICES, Settings
from tetris_web.binding.picture import Painter, Style
from tetris_web.builder.config import SKINS


def looks(mode="marathon", site=SITE, **settings):
    game = Game(Rules.preset(mode), seed=1)
    theme = board_theme(site, Settings(**settings), system_wants_still=False)
    return set(Painter(game.rules, theme.appearance).field(game).values())


def test_a_player_s_skin_beats_the_owner_s():
    site = copy(SITE)
    site.skin = "neon"
    assert {look.skin for look in looks(site=site)} == {"neon"}
    assert {look.skin for look in looks(site=site, skin="gem")} == {"gem"}


def test_a_player_has_the_same_skins_as_an_owner():
    assert CHOICES["skin"] == ("site", *SKINS)


@pytest.mark.parametrize(
    ("ghost", "styles"),
    [("outline", {Style.GHOST}), ("filled", {Style.FILLED_GHOST}), ("off", set())],
)
def test_the_ghost_is_as_chosen_where_the_rules_have_one(ghost, styles):
    assert {look.style for look in looks(ghost=ghost)} == {Style.SOLID} | styles
    assert {look.style for look in looks("classic", ghost=ghost)} == {Style.SOLID}
