"""The builder runs these scripts inside Pyodide, each in a folder that holds its inputs.

Whatever they import ends up in the player's download, so they do without pathlib.
"""
