"""The coach leads from a result to a note, to a second try, and back."""

from tests.support.scenario import play, start
from tests.support.visit import Visit
from tetris import Button, coach
from tetris_web.binding.controls import Command

RIGHT, LEFT, DROP = Button.RIGHT, Button.LEFT, Button.HARD_DROP


def flawed():
    """Play a game with a wasted pair of keys, a long think, and a blocked well."""
    game = start("[L]OOOOSZT", "#########./" * 4, "sprint")
    play(
        game, "300ms +left 400ms -left hard_drop 300ms left*2 hard_drop 300ms left right hard_drop"
    )
    play(game, "+right 4000ms -right hard_drop 100ms")
    return game.replay()


def reviewed(replay=None):
    page = Visit("#replay=" + (replay or flawed()).encode())
    page.scene.review()
    page.wait(100)
    return page


def second_try(kind):
    page = reviewed()
    page.scene.show([mark.kind for mark in page.scene.findings.marks].index(kind))
    page.scene.try_again()
    return page


def test_it_opens_on_the_costliest_moments_with_the_notes_that_python_gives():
    page = Visit("#replay=" + flawed().encode())
    page.scene.review()
    assert page.scene.remark == "The coach is looking through the game…"
    page.wait(100)
    findings = page.scene.findings
    assert [findings.note(n) for n in range(len(findings.marks))] == coach.notes(flawed())
    assert [findings.marks[n][:2] for n in findings.moments] == [(3, "blunder"), (2, "finesse")]
    assert (page.scene.note.reason, page.game.pieces, page.scene.running) == (
        "blocks the well",
        3,
        False,
    )


def test_the_arrows_step_through_notes_and_playing_closes_them():
    page, seen = reviewed(), []
    for _ in range(3):
        page.tap(Button.SOFT_DROP)
        seen.append(page.scene.note.kind)
    assert seen == ["hesitation", "finesse", "blunder"]
    page.scene.confirm()
    assert (page.scene.note, page.scene.running) == (None, True)
    page.scene.show_nearest(1000, within_ms=50)
    assert page.scene.note.kind == "finesse"


def test_someone_who_has_started_watching_is_not_interrupted():
    page = Visit("#replay=" + flawed().encode())
    page.scene.review()
    page.scene.confirm()
    page.wait(100)
    assert (page.scene.findings.whole, page.scene.note, page.scene.running) == (True, None, True)


def test_a_second_try_has_that_position_and_says_whether_it_is_better():
    page = second_try("blunder")
    game, task = page.game, page.scene.exercise
    assert (game.held.name, game.piece.name, game.previews[0].name) == ("L", "O", "S")
    page.tap(*[RIGHT] * 4, DROP)
    assert task.prompt[:2] == ("That is where it went before", "Blocks the well")
    page.tap(Command.UNDO, Command.HINT)
    assert task.prompt.words == "Find a better place for this piece"
    assert sorted(page.scene.hints.cells) == [(6, 4), (6, 5), (7, 4), (7, 5)]
    page.tap(RIGHT, RIGHT, DROP)
    assert task.prompt.words == "Better!"
    page.scene.buttons["Back to the review"]()
    assert (page.scene.note.kind, len(page.workers)) == ("blunder", 1)
    assert (page.saves(), [m["type"] for m in page.messages]) == ({}, ["ready"])


def test_a_hesitation_is_tried_against_the_clock():
    page = second_try("hesitation")
    page.wait(700)
    page.tap(RIGHT, RIGHT, DROP)
    assert page.scene.exercise.prompt[:2] == (
        "Good, and quicker!",
        "0.7 s now, and 4.0 s in the game",
    )


def test_a_finesse_fault_is_tried_until_the_keys_are_the_fewest():
    page = second_try("finesse")
    page.tap(RIGHT, LEFT, DROP)
    page.wait(1000)
    assert (page.scene.exercise.prompt.words, page.game.pieces) == ("Too many keys. Once more", 0)
    page.tap(DROP)
    assert page.scene.exercise.prompt.words == "The fewest keys!"


def test_it_says_when_it_cannot_judge_or_has_nothing_to_say():
    game = start(preset="pentomino")
    play(game, "left right hard_drop hard_drop")
    page = reviewed(game.replay())
    assert "cannot judge" in page.scene.remark
    assert {mark.kind for mark in page.scene.findings.marks} == {"finesse"}
    assert reviewed(start().replay()).scene.remark == "The coach has no fault to find."


def test_a_result_is_reviewed_and_then_comes_back():
    page = Visit("?seed=3")
    page.start()
    card = page.top_out()
    page.scene.review()
    page.wait(100)
    assert page.scene.note.kind == "blunder"
    page.scene.back()
    assert page.scene.card == card


def test_a_worker_that_fails_can_be_tried_again():
    page = Visit("#replay=" + flawed().encode())
    page.scene.review()
    page.workers[0].stop()
    page.workers[0].fail("no luck")
    assert "could not start (no luck)" in page.scene.remark
    page.scene.review()
    page.wait(100)
    assert page.scene.note
