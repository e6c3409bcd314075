"""Stored items that no release would write are kept, and break nothing."""

import json

import pytest

from tests.support.storage import Storage, Tab
from tetris.rules.fields import MAX_NESTING


def nested(depth):
    return '{"version": 1, "das_ms": 90, "later": ' + "[" * depth + "]" * depth + "}"


def test_the_deepest_item_that_is_read_survives_a_backup():
    here, there = Tab(Storage({"fourfold:settings": nested(MAX_NESTING - 1)})), Storage()
    Tab(there).restore(here.export())
    assert Tab(there).preferences.now.das_ms == 90


@pytest.mark.parametrize("depth", [MAX_NESTING, 900, 100_000])
def test_a_deeper_item_is_set_aside_and_exported_as_text(depth):
    tab = Tab(Storage({"fourfold:settings": nested(depth)}))
    assert tab.said == ["damaged"]
    assert list(json.loads(tab.export())["unread"].values()) == [nested(depth)]
