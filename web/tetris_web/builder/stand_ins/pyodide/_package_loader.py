"""Stand in for the package installer, with only the names that Pyodide's start asks for."""

import site
from collections import UserString

# JavaScript calls their __str__, which a plain str would lose on its way there.
SITE_PACKAGES = UserString(site.getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    pass
