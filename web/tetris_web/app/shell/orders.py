"""What the embedding page may ask for. See docs/embedding.md."""

from __future__ import annotations

from collections.abc import Collection

VERSION = 1
ORDERS = ("pause", "resume", "restart")


def read_order(message: object, orders: Collection[str]) -> str | None:
    """Return a message's order, or None if it is not for us. A wrong one raises ValueError."""
    version = getattr(message, "fourfold", None)
    if version is None:
        return None
    if type(version) is not int or version != VERSION:
        raise ValueError(f"fourfold must be {VERSION}, the version of the messages")
    kind = getattr(message, "type", None)
    if not isinstance(kind, str) or kind not in orders:
        raise ValueError(f"type must be one of: {', '.join(orders)}")
    return kind
