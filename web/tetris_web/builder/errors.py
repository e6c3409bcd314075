"""Define the one error that the builder raises on purpose."""


class BuildError(Exception):
    """A mistake that the person building can put right, said in one line."""
