"""Print messages for the terminal, which may quote a file that someone else wrote."""

import sys

from tetris.user_text import escaped


def complain(message: str) -> None:
    """Print to standard error, with every control character but a line break spelt out."""
    print(*map(escaped, message.split("\n")), sep="\n", file=sys.stderr)
