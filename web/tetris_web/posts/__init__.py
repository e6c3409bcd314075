"""For the author of a post: from a board, puzzle, fumen or replay to its address, and back.

docs/posts.md is the manual. Only the Markdown extension needs more than the standard library.
"""

from .addresses import address, iframe
from .reading import read

__all__ = ["address", "iframe", "read"]
