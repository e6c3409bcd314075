"""Stored items and messages that no release of the game would write."""

import json
from types import SimpleNamespace

import pytest

from tests.support.storage import Storage, Tab
from tetris.rules.fields import MAX_NESTING
from tetris_web.app.shell.orders import read_order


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


def test_an_order_is_read_and_other_messages_are_ignored():
    assert read_order(SimpleNamespace(fourfold=1, type="pause"), ["pause"]) == "pause"
    assert read_order("pause", ["pause"]) is None


@pytest.mark.parametrize(
    ("version", "kind", "wrong"),
    [(2, "pause", "fourfold"), (True, "pause", "fourfold"), (1, "stop", "type"), (1, [], "type")],
)
def test_a_wrong_order_is_refused(version, kind, wrong):
    with pytest.raises(ValueError, match=f"^{wrong} must be"):
        read_order(SimpleNamespace(fourfold=version, type=kind), {"pause": None})
