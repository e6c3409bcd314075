"""Nobody reads help on Pyodide's methods in a game, and writing it is slow."""


def get_cmeth_docstring(function: object) -> str:
    return ""
