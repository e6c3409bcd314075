"""Python runs this first. It spares each start jobs that need not be done."""

import gc
from importlib import import_module
from zipimport import zipimporter


def _file_name(importer: zipimporter, module: str) -> str:
    """The real method unpacks the whole module to learn this, and then throws it away."""
    ending = "/__init__.py" if importer.is_package(module) else ".py"
    return f"{importer.archive}/{module.replace('.', '/')}{ending}"


def _run_generated(source: str, *scopes: dict[str, object]) -> object:
    """Each dataclass and named tuple writes its methods as text. The build has compiled ours."""
    try:
        compiled = import_module("generated").CODE
    except ImportError:  # Pyodide is still starting, and our code has not come
        compiled = {}
    if source not in compiled:
        mode = "eval" if source.startswith("lambda") else "exec"
        compiled[source] = compile(source, "<string>", mode)
    return eval(compiled[source], *scopes)


gc.set_threshold(20_000)  # importing makes many objects, and next to no garbage
setattr(zipimporter, "get_filename", _file_name)  # noqa: B010
vars(import_module("collections"))["eval"] = _run_generated
vars(import_module("dataclasses"))["exec"] = _run_generated
