"""The dialog that writes the line which puts the game in a post."""
