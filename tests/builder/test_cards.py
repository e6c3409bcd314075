"""Home has a card for each of a site's modes, with a few in front."""

from dataclasses import replace
from itertools import chain

import pytest

from tetris import Rules
from tetris_web.builder import cards, emblems
from tetris_web.builder.config import BUILT_IN_MODES, SiteConfig


def own(count):
    rules = {f"own-{n}": Rules.preset("marathon") for n in range(count)}
    return SiteConfig(modes=tuple(rules), default_mode="own-0", own_rules=rules)


def test_every_usual_mode_has_one_card():
    front, training, more = cards.layout(SiteConfig())
    assert front == ["daily", "marathon", "sprint", "versus"]
    assert sorted([*front, *training, *chain(*more.values())]) == sorted(BUILT_IN_MODES)


@pytest.mark.parametrize(("count", "in_front"), [(2, 2), (6, 6), (7, 5), (20, 5)])
def test_an_owners_modes_keep_their_order(count, in_front):
    front, _, more = cards.layout(config := own(count))
    assert (len(front), (*front, *more[""])) == (in_front, config.modes)


def test_each_mode_has_an_emblem_of_its_own():
    for config in (SiteConfig(), own(20)):
        mosaics = [mosaic for _, mosaic in emblems.looks(config).values()]
        assert len(set(mosaics)) == len(mosaics) > len(config.modes)


def test_an_owners_accent_is_the_colour_of_every_mode():
    assert b'[data-mode="own-1"]' in emblems.colour_rules(own(2))
    assert emblems.colour_rules(replace(own(2), colours={"accent": "#ff8800"})) == b""
