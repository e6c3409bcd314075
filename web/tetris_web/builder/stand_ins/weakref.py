"""Stand in for weak collections. `copy` and `inspect` want only the plain reference."""

from _weakref import ref

__all__ = ["ref"]
