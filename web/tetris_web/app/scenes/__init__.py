"""What the page can be doing: one scene is open at a time. A screen draws it."""
