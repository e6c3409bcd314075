"""Fetch the pinned npm packages, run Python inside Pyodide, and bundle with esbuild."""

import json
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from .cache import cached
from .errors import BuildError
from .files import Files, read_files, write_files

HERE = Path(__file__).parent
OLDEST_NODE = 20
TYPEFACE = "@fontsource/oxanium"
BINARIES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


@dataclass(frozen=True)
class Runtime:
    home: Path

    @classmethod
    def install(cls) -> Self:
        project = read_files(HERE / "node", ["package*.json", "*.mjs"])

        def fetch(folder: Path) -> None:
            _check_node()
            write_files(folder, project)
            npm = _call("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)
            if npm.returncode:
                reason = next((line for line in npm.stderr.splitlines() if "error" in line), "")
                raise BuildError(f"could not download Pyodide; check the network ({reason})")

        return cls(cached("runtime", project, fetch))

    @property
    def package(self) -> Path:
        return self.home / "node_modules" / "pyodide"

    @property
    def stock_library(self) -> Path:
        return self.package / "python_stdlib.zip"

    @property
    def version(self) -> str:
        return str(self._read_json("package.json")["version"])

    @property
    def platform(self) -> dict[str, str]:
        """Return what Pyodide's lock file says of its Python and its ABI."""
        return dict(self._read_json("pyodide-lock.json")["info"])

    def binaries(self) -> Files:
        return read_files(self.package, BINARIES)

    def typeface(self) -> bytes:
        files = self.home / "node_modules" / TYPEFACE / "files"
        return (files / "oxanium-latin-800-normal.woff2").read_bytes()

    def typeface_licence(self) -> str:
        return (self.home / "node_modules" / TYPEFACE / "LICENSE").read_text(encoding="utf-8")

    def run(self, script: str, library: Path, inputs: Files, seconds: int | None = None) -> Files:
        """Run one of the scripts in guest/ beside `inputs`; return what it writes in out/.

        If it takes more than `seconds`, this raises `subprocess.TimeoutExpired`.
        """
        with tempfile.TemporaryDirectory() as job:
            write_files(Path(job), {**read_files(HERE / "guest", ["*.py"], "guest/"), **inputs})
            command = ("node", "run.mjs", job, str(library), f"guest.{script}")
            node = _call(*command, cwd=self.home, timeout=seconds)
            if node.returncode:
                # A traceback ends with its cause.
                last_line = node.stderr.strip().rpartition("\n")[2]
                raise BuildError(f"in Pyodide: {last_line.removeprefix('SystemExit: ')}")
            return read_files(Path(job, "out"), ["**/*"])

    def esbuild(self, folder: Path) -> None:
        """Make the builds that a folder's builds.json lists, in its out/."""
        node = _call("node", "bundle.mjs", str(folder.absolute()), cwd=self.home)
        if node.returncode:
            raise BuildError(f"in esbuild: {' '.join(node.stderr.split())}")

    def _read_json(self, name: str) -> Any:
        return json.loads((self.package / name).read_bytes())


def _check_node() -> None:
    version = _call("node", "--version").stdout.strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Node {version} is too old; install Node {OLDEST_NODE} or later")


def find_program(name: str) -> str:
    """Return the path of `node` or `npm`."""
    # On Windows a shell script with the bare name lies beside npm.cmd. Python 3.12.0 would find
    # that one, which Windows cannot run.
    for suffix in (".exe", ".cmd", ".bat") if sys.platform == "win32" else ("",):
        if program := shutil.which(name + suffix):
            return program
    raise BuildError(f"{name} was not found; install Node {OLDEST_NODE} or later, with npm")


def _call(name: str, *arguments: str, **options: Any) -> subprocess.CompletedProcess[str]:
    command = [find_program(name), *arguments]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace", **options
    )
