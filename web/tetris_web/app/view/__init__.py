"""A board on the page. A view only reads its game."""
