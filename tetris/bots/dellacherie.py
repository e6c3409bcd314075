"""Pierre Dellacherie's six measures and weights. It looks at one piece, and almost never loses."""

from tetris import Placement
from tetris.bots import View, column_transitions, holes, row_transitions, wells


def merit(placement: Placement) -> float:
    board = placement.board
    rows = [y for _, y in placement.cells]
    landing_height = (min(rows) + max(rows)) / 2
    cleared = placement.cleared_rows
    eroded_cells = len(cleared) * sum(y in cleared for y in rows)
    return (
        -landing_height
        + eroded_cells
        - row_transitions(board, placement.rules.height)
        - column_transitions(board)
        - 4 * holes(board)
        - wells(board)
    )


def bot(view: View) -> Placement:
    return max(view.placements, key=merit)
