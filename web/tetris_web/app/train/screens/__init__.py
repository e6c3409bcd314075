"""The screens of a puzzle, an exercise and the practice board."""
