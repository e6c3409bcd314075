"""What every page with Python in it is built from: Pyodide's files, and a list of its downloads."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from .files import digest, packed
from .runtime import Runtime


class SiteFiles(dict[str, bytes]):
    """The files of a site that is being built, by their addresses."""

    def add(self, name: str, content: bytes) -> str:
        """Add a file under a name with its hash in it, and return that name."""
        path = PurePosixPath(name)
        url = str(path.with_stem(f"{path.stem}.{digest({name: content})}"))
        self[url] = content
        return url

    def add_python(self, runtime: Runtime, library: bytes, code: bytes) -> dict[str, str]:
        """Add what scripts/launch.js downloads, and return each file's address by its role."""
        # Pyodide looks for its files by name, so the hash goes on their folder.
        binaries = runtime.binaries()
        folder = f"pyodide.{digest(binaries)}"
        self.update({f"{folder}/{name}": file for name, file in binaries.items()})
        return {
            "api": f"{folder}/pyodide.mjs",
            "glue": f"{folder}/pyodide.asm.mjs",
            "wasm": f"{folder}/pyodide.asm.wasm",
            # Not .gz, which some hosts would unpack on the way.
            "library": self.add("library.bin", packed(library)),
            "code": self.add("code.bin", packed(code)),
        }

    def sized(self, urls: Mapping[str, str]) -> dict[str, object]:
        return {key: {"url": url, "size": len(self[url])} for key, url in urls.items()}

    def start_up(self, runtime: Runtime, main: str, urls: Mapping[str, str]) -> dict[str, object]:
        """Return what scripts/launch.js needs to know. It calls `start` in the module `main`."""
        lock = {"info": runtime.platform, "packages": {}}
        return {"main": main, "downloads": self.sized(urls), "lock": lock}
