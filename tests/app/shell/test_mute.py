"""Mute is remembered, except in a post."""

import pytest

from tests.support.storage import Storage, Tab
from tetris_web.app.shell.mute import Mute


@pytest.mark.parametrize(
    ("asked", "embedded", "at_first", "stored"),
    [(None, False, False, True), (False, False, True, False), (None, True, True, None)],
)
def test_mute_is_stored_but_not_in_a_post(asked, embedded, at_first, stored):
    tab = Tab(storage := Storage())
    mute = Mute(tab.preferences, asked, embedded)
    assert mute.on == at_first
    mute.toggle()
    assert mute.levels == ((80, 100) if at_first else (0, 0))
    assert (tab.preferences.now.muted if storage else None) == stored
