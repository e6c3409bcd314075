"""The dialogs of `compete`. Its scenes are drawn by the game's own screens."""
