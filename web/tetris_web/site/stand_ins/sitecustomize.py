"""Python runs this first. It spares each start jobs that need not be done."""

from importlib import import_module
from zipimport import zipimporter


def _file_name(importer: zipimporter, module: str) -> str:
    """The real method unpacks the whole module to learn this, and then throws it away."""
    ending = "/__init__.py" if importer.is_package(module) else ".py"
    return f"{importer.archive}/{module.replace('.', '/')}{ending}"


def _run_generated(source: str, *scopes: dict[str, object]) -> None:
    """Each dataclass writes its methods as text. The build has compiled ours."""
    try:
        compiled = import_module("generated").CODE
    except ImportError:  # Pyodide is still starting, and our code has not come
        compiled = {}
    if source not in compiled:
        compiled[source] = compile(source, "<string>", "exec")
    exec(compiled[source], *scopes)


setattr(zipimporter, "get_filename", _file_name)  # noqa: B010
vars(import_module("dataclasses"))["exec"] = _run_generated
