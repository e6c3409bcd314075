"""A fumen's quiz moves on page by page, and a replay a piece at a time."""

from random import Random

import pytest

from tests.support.fumens import ask_oracle
from tetris import Board, Rules, bots, fumen, placements, slides
from tetris.bots import simple

MARATHON = Rules.preset("marathon")


def random_quiz(dice):
    """Return a fumen whose pages take their pieces from a quiz as a player with a hold could."""
    queue = dice.choices("IJLOSTZ", k=dice.randint(2, 9))
    hold = dice.choice(["", *"IJLOSTZ"])
    comment = f"#Q=[{hold}]({queue[0]}){''.join(queue[1:])}"
    board, pages = Board.empty(), []
    while len(queue) > 1:
        name, lock = queue[0], dice.random() < 0.85
        if lock and dice.random() < 0.4 and (hold or queue[1]) != name:
            name, hold = (hold, queue.pop(0)) if hold else (queue.pop(1), queue.pop(0))
        elif lock:
            queue.pop(0)
        placement = min(placements(board, name, MARATHON), key=lambda p: p.board.height)
        pages.append(fumen.Page(board, placement.piece, comment, lock))
        board = placement.board if lock else board
    return fumen.write([*pages, fumen.Page(board, None, comment)] if queue else pages)


def test_a_quiz_moves_on_as_in_tetris_fumen(node_modules):
    texts = [random_quiz(Random(seed)) for seed in range(150)]
    for text, theirs in ask_oracle(node_modules, texts):
        pages = fumen.read(text)
        ours = [f"#Q=[{s.hold}]({s.queue[0]}){s.queue[1:]}" for s in slides.of_fumen(pages)]
        assert ours == [comment for _, _, comment, *_ in theirs]
        assert {page.comment for page in pages} == {ours[0]}


def test_the_words_after_a_quiz_show_when_its_pieces_have_run_out():
    [first, *_] = placements(Board.empty(), "O", MARATHON)
    pages = [fumen.Page(Board.empty(), first.piece, "#Q=[](O);Done"), fumen.Page(first.board)]
    pages[1] = pages[1]._replace(comment=pages[0].comment)
    assert [(s.queue, s.comment) for s in slides.of_fumen(pages)] == [("O", ""), ("", "Done")]


@pytest.mark.parametrize("mode", ["marathon", "classic", "rainbow", "dig"])
def test_a_paced_game_is_the_same_game_and_has_a_slide_for_each_piece(mode):
    rules = Rules.preset(mode)
    paced, plain = (bots.play(simple.bot, rules, 2, pieces=12, pace=pace) for pace in (2, None))
    assert (paced.board, paced.pieces) == (plain.board, 12)
    assert 6000 <= paced.replay().duration_ms <= 6000 + plain.time_ms
    *locks, end = slides.of_replay(paced.replay())
    assert (len(locks), end.board) == (12, paced.board)
