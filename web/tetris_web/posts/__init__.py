"""Help the author of a post turn a board, puzzle, fumen or replay into its address, and back.

docs/posts.md is the manual. Only the Markdown extension needs more than the standard library.
"""

from .addresses import address, iframe
from .reading import read

__all__ = ["address", "iframe", "read"]
