"""Where a piece can go, and by which buttons. Nothing here knows of time."""
