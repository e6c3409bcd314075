"""These helpers serve the built site and drive it in a browser."""
