from tetris_web.app.cues import FlashLimit, call_outs
from tetris_web.binding.sounds import sounds_for

from ..engine.scenario import last_clear, play, start
from .site import SITE


def test_a_single_is_heard_but_not_called_out():
    happened = play(start("I", "#.........\n###....###"), "hard_drop")
    assert call_outs(last_clear(happened), SITE.texts) == []
    assert sounds_for(happened) == {"drop", "clear"}


def test_two_quads_that_empty_the_board():
    game = start("II", "\n".join(["#########."] * 8))
    clears = [last_clear(play(game, "cw right*5 hard_drop")) for _ in range(2)]
    assert [call_outs(clear, SITE.texts) for clear in clears] == [
        ["Quad"],
        ["Back to back", "Quad", "Combo ×1", "Perfect clear"],
    ]


def test_no_second_has_more_than_three_flashes():
    limit = FlashLimit()
    shown = [ms for ms in range(0, 5000, 50) if limit.allows(ms, major=ms % 150 == 0)]
    assert len(shown) > 10
    assert all(fourth - first > 1000 for first, fourth in zip(shown, shown[3:], strict=False))


def test_minor_flashes_leave_room_for_a_major_one():
    limit = FlashLimit()
    assert [limit.allows(ms, major=ms == 3) for ms in range(4)] == [True, True, False, True]
