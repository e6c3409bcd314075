"""The game's music and effects, and the synthesiser that makes them.

The page loads only the MP3 files, and plays each at gain 1: their balance is set here. To make them
again, install `lame` and run `python -m synthesiser` from `web/`.
"""
