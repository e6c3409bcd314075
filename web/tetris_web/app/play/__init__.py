"""One person's game of a mode, such as Marathon or Sprint."""
