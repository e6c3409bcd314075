"""Define the one error that the builder raises on purpose."""


class BuildError(Exception):
    """Says in one line a mistake that the person building can put right."""
