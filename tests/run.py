"""Run the tests on a fresh machine: `python3 tests/run.py [pytest arguments]`.

It makes .venv, installs the tools pinned in pyproject.toml, and finds or installs Chromium.
"""

import os
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

from browser.chromium import installed_chromium

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command).returncode == 0


def install_tools() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    tools = project["dependency-groups"]["dev"]
    record = VENV / "installed.txt"
    if record.exists() and record.read_text().splitlines() == tools:
        return
    print("Installing the test tools in .venv ...", flush=True)
    venv.create(VENV, with_pip=True)
    if not succeeds(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", *tools):
        sys.exit("error: pip could not install the test tools")
    record.write_text("\n".join(tools))


def playwright_has_chromium() -> bool:
    script = "import playwright.sync_api as p; p.sync_playwright().start().chromium.launch()"
    return subprocess.run([PYTHON, "-c", script], capture_output=True).returncode == 0


def install_system_chromium() -> bool:
    if not shutil.which("apt-get"):
        return False
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    print("Installing the system's Chromium package ...", flush=True)
    return (
        shutil.which(apt[0]) is not None
        and succeeds(*apt, "update")
        and succeeds(*apt, "install", "--yes", "chromium")
    )


def provide_chromium() -> None:
    if chosen := installed_chromium():
        if not shutil.which(chosen):
            sys.exit(f"error: FOURFOLD_CHROMIUM is {chosen}, which is not a program")
    elif not (
        playwright_has_chromium()
        or succeeds(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")
        or install_system_chromium()
    ):
        sys.exit("error: could not get Chromium; install it, or name one in FOURFOLD_CHROMIUM")


def main() -> int:
    install_tools()
    provide_chromium()
    return subprocess.run([PYTHON, "-m", "pytest", "-n", "2", *sys.argv[1:]], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main())
