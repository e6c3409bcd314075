"""Flashes are limited to three a second."""

from tetris_web.app.ui.cues import FlashLimit


def test_no_second_has_more_than_three_flashes():
    limit = FlashLimit()
    shown = [ms for ms in range(0, 5000, 50) if limit.allows(ms, major=ms % 150 == 0)]
    assert len(shown) > 10
    assert all(fourth - first > 1000 for first, fourth in zip(shown, shown[3:], strict=False))


def test_minor_flashes_leave_room_for_a_major_one():
    limit = FlashLimit()
    assert [limit.allows(ms, major=ms == 3) for ms in range(4)] == [True, True, False, True]
