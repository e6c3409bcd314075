"""What a board shows beside its field, and how big it is. `screens/board.py` draws it."""
