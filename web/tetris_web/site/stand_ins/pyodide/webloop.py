"""The game runs no event loop of Python's; the browser's is enough."""


def _initialize_event_loop() -> None:
    pass
