"""The coach's worker: a replay comes in, and notes go back a few pieces at a time, as JSON."""

from __future__ import annotations

from collections.abc import Callable

from tetris import Button, Replay, Rules, bots
from tetris.coach import Kind, Note
from tetris.coach.played import PlayedPieces
from tetris.coach.reasons import Reason
from tetris.coach.review import notes_by_piece
from tetris.search.finesse import Key

from ..modes.bots.messages import read_placement, read_view, write_placement, write_view
from ..shell.tasks import Message

MODULE = __name__
BATCH = 10  # pieces
PLAYBACK_SHARE = 0.1  # of the whole job


def serve(send: Callable[[Message], None]) -> Callable[[Message], None]:
    """Return what takes a replay. A reply has the `share` done, and more `notes` and `stack`."""

    def review(question: Message) -> None:
        replay = Replay.decode(question["replay"])
        turns, notes, stack = PlayedPieces(replay), list[Message](), []
        for count, time_ms in enumerate(turns.steps(), 1):
            if not count % (10 * BATCH):
                share = PLAYBACK_SHARE * time_ms / max(1, replay.duration_ms)
                send({"share": share, "notes": [], "stack": []})
        every = turns.all
        for count, (turn, found) in enumerate(zip(every, notes_by_piece(every), strict=True), 1):
            board = turn.played.board
            notes += map(write_note, found)
            stack.append((turn.verdict.time_ms, board.height, bots.holes(board)))
            if not count % BATCH and count < len(every):
                share = PLAYBACK_SHARE + (1 - PLAYBACK_SHARE) * count / len(every)
                send({"share": share, "notes": notes, "stack": stack})
                notes, stack = [], []
        send({"share": 1, "notes": notes, "stack": stack})

    return review


def write_note(note: Note) -> Message:
    return note._asdict() | {
        "view": write_view(note.view) | {"rules": ""},  # which the page has
        "played": write_placement(note.played),
        "better": note.better and write_placement(note.better),
    }


def read_note(message: Message, rules: Rules) -> Note:
    view = read_view(message["view"] | {"rules": rules.recipe_json})
    values: Message = message | {"kind": Kind(message["kind"]), "reason": Reason(message["reason"])}
    for name in ("keys", "fewest"):
        values[name] = tuple(Key(Button(code), held) for code, held in message[name])
    for name in ("played", "better"):
        values[name] = message[name] and read_placement(message[name], view)
    values["view"] = view
    return Note(**values)
