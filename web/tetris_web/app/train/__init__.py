"""The ways to practise: puzzles, the practice board, drills and the first lesson."""
