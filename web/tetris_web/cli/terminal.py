"""Print messages for the terminal, which may quote a file that someone else wrote."""

import sys
from collections.abc import Callable

from tetris.user_text import escaped

INTERRUPTED = 130  # the exit status that shells use for Ctrl+C


def complain(message: str) -> None:
    """Print to standard error, with every control character but a line break spelt out."""
    print(*map(escaped, message.split("\n")), sep="\n", file=sys.stderr)


def exit_status(command: Callable[[], object], *mistakes: type[Exception]) -> int:
    """Run a command and return its exit status. Its `mistakes` are told with no traceback."""
    try:
        command()
    except mistakes as error:
        complain(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return INTERRUPTED
    return 0
