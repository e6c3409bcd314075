"""The binding joins the engine to a browser: frames, canvas, keys, touch, gamepads and audio.

It knows nothing of Fourfold's own page, so any page can be built on it. docs/binding.md is the
manual. Import each name from its module: those that touch no browser then run anywhere.
"""
