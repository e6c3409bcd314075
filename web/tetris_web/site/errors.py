"""The one error that the builder raises on purpose."""


class BuildError(Exception):
    """Something that the person building can put right, said in one line."""
