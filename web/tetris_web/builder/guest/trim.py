"""Compile into out/ each module of the stock library that a rehearsal loads."""

import sys
from zipimport import zipimporter

from .precompile import emit
from .rehearsal import rehearse


def main() -> None:
    rehearse()
    for _, module in sorted(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        if spec and isinstance(spec.loader, zipimporter):
            name = spec.origin.removeprefix(f"{spec.loader.archive}/")
            emit(name, spec.loader.get_data(name))
