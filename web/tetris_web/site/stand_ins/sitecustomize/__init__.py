"""Python runs this first. It spares each start jobs that need not be done."""

from . import archives, generated_code

archives.install()
generated_code.install()
