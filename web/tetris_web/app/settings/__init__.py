"""The settings: handling, keys, touch, sound, display, and the backup of everything."""
