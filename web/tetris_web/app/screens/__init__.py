"""Each screen draws a scene in its part of index.html, and reports clicks to it."""
