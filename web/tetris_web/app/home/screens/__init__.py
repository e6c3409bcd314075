"""The title's screen and its dialogs."""
