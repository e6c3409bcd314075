"""Stand in for Pyodide's event loop, since the browser's is enough for the game."""


def _initialize_event_loop() -> None:
    pass
