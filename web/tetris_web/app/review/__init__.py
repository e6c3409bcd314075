"""The coach's review of a game: the viewer, with notes to step through."""
