"""What is kept in the browser: settings, saved games and history. See docs/storage.md."""
