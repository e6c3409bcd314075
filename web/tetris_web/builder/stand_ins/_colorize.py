"""Stand in for the colours of tracebacks, which a page never shows and is slow to import."""


class _Plain:
    def __getattr__(self, name: str) -> object:
        return self if name == "traceback" else ""


def can_colorize(**options: object) -> bool:
    return False


def get_theme(**options: object) -> _Plain:
    return _Plain()
