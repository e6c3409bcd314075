"""Build the game as a static site, on the owner's machine, with only Python, Node and npm."""
