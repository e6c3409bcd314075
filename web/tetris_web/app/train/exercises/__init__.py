"""What an exercise can ask for. Each follows a game, and says what to show above it."""
