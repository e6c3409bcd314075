"""The site builder. It runs on the owner's machine and needs only Python, Node and npm."""
