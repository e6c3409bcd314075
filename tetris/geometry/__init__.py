"""The board, and the pieces with their turns and kicks. Nothing here knows of rules or time."""
