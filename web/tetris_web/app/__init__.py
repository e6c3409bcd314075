"""The Python that runs in the page, on Pyodide."""
