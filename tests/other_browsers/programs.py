"""Find the programs that the Firefox and WebKit tests need, and say where to get each."""

import shutil
from pathlib import Path

CONDA_PREFIX = Path(__file__).resolve().parents[2] / ".venv" / "conda"
DEBIAN_PACKAGES = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}


def find(name: str) -> str | None:
    return shutil.which(name, path=CONDA_PREFIX / "bin") or shutil.which(name)


def require(name: str) -> str:
    if program := find(name):
        return program
    raise FileNotFoundError(f"{name} is missing; `python3 tests/run.py --all-browsers` installs it")
