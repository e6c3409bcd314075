"""What is kept in the browser: settings, saved games and records. See docs/storage.md."""
