"""Scripts that the builder runs inside Pyodide, each in a folder that holds its inputs."""
