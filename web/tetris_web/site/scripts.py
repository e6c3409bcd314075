"""Join the page's JavaScript modules into classic scripts.

A classic script runs in any browser, from disk and as a service worker, and is one request.
This is no general bundler: modules import by name from their own folder, share one scope,
and keep each `//` comment on a line of its own.
"""

import re
from pathlib import Path

IMPORT = re.compile(r'^import \{[^}]*\} from "\./(.+)";$', re.MULTILINE)
UNWANTED = re.compile(r"/\*\*.*?\*/|^ *//[^\n]*|^export ", re.MULTILINE | re.DOTALL)


def bundle(entry: Path) -> bytes:
    """The module and its imports as one function, so that a copy cut short does not run at all."""
    source = UNWANTED.sub("", "\n".join(_modules(entry).values()))
    lines = filter(None, map(str.strip, source.splitlines()))
    return "\n".join(["(() => {", '"use strict";', *lines, "})();"]).encode()


def _modules(path: Path) -> dict[Path, str]:
    """Each module's source, after that of the modules it imports."""
    source = path.read_text(encoding="utf-8")
    modules: dict[Path, str] = {}
    for name in IMPORT.findall(source):
        modules |= _modules(path.with_name(name))
    return modules | {path: IMPORT.sub("", source)}
