"""The coach: what went wrong in a game, and what would have been better. See docs/coach.md."""

from .review import Kind, Note, notes
from .styles import can_judge

__all__ = ["Kind", "Note", "can_judge", "notes"]
