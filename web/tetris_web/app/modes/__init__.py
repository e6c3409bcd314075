"""From a mode, an address and the settings to the kind of game to play, and to its name."""
