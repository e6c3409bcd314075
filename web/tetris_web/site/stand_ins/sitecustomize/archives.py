"""Import from the build's own zips, which hold bytecode and are not compressed.

`zipimport` is ready for any zip, so it opens the file and checks it again for each module.
This reads each zip once. Whatever it does not find is left to Python.
"""

import _frozen_importlib
import marshal
import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import _LoaderBasics
from _struct import unpack_from

FOLDERS = ("/lib/", "/job/")  # where the page and the builder put the zips
PACKAGE = "/__init__.pyc"
ENTRY_MARK, ENTRY_HEADER, PYC_HEADER = b"PK\3\4", 30, 16


def install() -> None:
    sys.meta_path.insert(0, Archives())
    vars(_frozen_importlib)["_ModuleLockManager"] = NoLock


def read_zip(path: str) -> dict[str, memoryview]:
    """An entry is a header, a name, some extra fields and the content. The next follows at once."""
    with open(path, "rb") as file:  # noqa: PTH123 (the game's library has no pathlib)
        whole = file.read()
    files, start = {}, 0
    while whole.startswith(ENTRY_MARK, start):
        size, name_size, extra_size = unpack_from("<22xIHH", whole, start)
        name = whole[start + ENTRY_HEADER : start + ENTRY_HEADER + name_size].decode()
        start += ENTRY_HEADER + name_size + extra_size + size
        files[f"{path}/{name}"] = memoryview(whole)[start - size : start]
    return files


class Archives(_LoaderBasics):
    """Both the finder and the loader, as importlib names them."""

    def __init__(self) -> None:
        self._path: list[str] = []  # as last seen
        self._zips: list[str] = []
        self._files: dict[str, memoryview] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if self._path != sys.path:
            self._follow_path()
        if not (file := self._file_of(name)):
            return None
        spec = ModuleSpec(name, self, origin=file[:-1])  # type: ignore[arg-type]
        spec.has_location, spec.cached = True, file
        if file.endswith(PACKAGE):
            spec.submodule_search_locations = [file.removesuffix(PACKAGE)]
        return spec

    def get_code(self, name: str) -> object:
        return marshal.loads(self._files[self._file_of(name)][PYC_HEADER:])

    def get_data(self, path: str) -> bytes:
        if path not in self._files:
            raise FileNotFoundError(path)
        return bytes(self._files[path])

    def _file_of(self, name: str) -> str:
        for place in self._zips:
            for ending in (PACKAGE, ".pyc"):
                if (file := f"{place}/{name.replace('.', '/')}{ending}") in self._files:
                    return file
        return ""

    def _follow_path(self) -> None:
        self._path = list(sys.path)
        for place in self._path:
            if place not in self._zips and place.startswith(FOLDERS) and place.endswith(".zip"):
                self._zips.append(place)
                self._files |= read_zip(place)


class NoLock:
    """Each import takes a lock against other threads, and Pyodide has none."""

    def __init__(self, module: str) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(self, *error: object) -> None: ...
