"""Orders from the page around an embed are read, and wrong ones are refused."""

from types import SimpleNamespace

import pytest

from tetris_web.app.shell.orders import read_order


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
