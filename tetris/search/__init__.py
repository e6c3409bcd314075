"""Where a piece can go, and by which buttons. Here no time passes between two moves."""
