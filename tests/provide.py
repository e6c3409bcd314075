"""Install what the tests need and the machine lacks.

As a script, it makes .venv. Given `--blogs`, it installs Jekyll and Hugo instead; given
`--browsers`, those and the browsers that .ci/run uses.
"""

import os
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

from other_browsers.programs import CONDA_PREFIX, DEBIAN_PACKAGES, find
from support.browser.chromium import installed_chromium

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
HEADLESS_SHELL = "chromium-headless-shell"  # both a program and its Debian package
BLOG_PACKAGES = {"jekyll": "jekyll", "hugo": "hugo"}  # by their programs


def succeeds(*command: str | Path) -> bool:
    return shutil.which(command[0]) is not None and subprocess.run(command).returncode == 0


def provide_tools() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    tools = project["dependency-groups"]["dev"]
    record = VENV / "installed.txt"
    if record.exists() and record.read_text().splitlines() == tools:
        return
    print("Installing the test tools in .venv ...", flush=True)
    venv.create(VENV, with_pip=True)
    flags = ["-q", "--disable-pip-version-check", "--no-compile"]
    if not succeeds(PYTHON, "-m", "pip", "install", *flags, *tools):
        sys.exit("error: pip could not install the test tools")
    record.write_text("\n".join(tools))


def apt_installs(packages: list[str]) -> bool:
    if not shutil.which("apt-get"):
        return False
    apt = ["apt-get", "-qq"] if os.geteuid() == 0 else ["sudo", "apt-get", "-qq"]
    print(f"Installing the system's {', '.join(packages)} ...", flush=True)
    flags = ["--yes", "--no-install-recommends"]
    return succeeds(*apt, "update") and succeeds(*apt, "install", *flags, *packages)


def playwright_has_chromium() -> bool:
    script = "import playwright.sync_api as p; p.sync_playwright().start().chromium.launch()"
    return subprocess.run([PYTHON, "-c", script], capture_output=True).returncode == 0


def provide_chromium() -> None:
    if chosen := installed_chromium():
        if not shutil.which(chosen):
            sys.exit(f"error: FOURFOLD_CHROMIUM is {chosen}, which is not a program")
    elif not (
        playwright_has_chromium()
        or succeeds(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")
        or apt_installs(["chromium"])
    ):
        sys.exit("error: could not get Chromium; install it, or name one in FOURFOLD_CHROMIUM")


def provide_other_browsers(wanted: dict[str, str] = DEBIAN_PACKAGES) -> None:
    if packages := [package for name, package in wanted.items() if not find(name)]:
        # One visit to apt is quicker than a second download from Playwright.
        chromium = [] if installed_chromium() else ["chromium"]
        if not apt_installs(packages + chromium):
            sys.exit(f"error: could not install Debian's {', '.join(packages)}")
    if not find("geckodriver") and not succeeds(
        "micromamba", "create", "-qy", "-p", CONDA_PREFIX, "-c", "conda-forge", "geckodriver"
    ):
        sys.exit("error: could not get geckodriver; put it, or micromamba, on PATH")


def provide_blog_programs() -> None:
    missing = [package for name, package in BLOG_PACKAGES.items() if not shutil.which(name)]
    if missing and not apt_installs(missing):
        sys.exit(f"error: the example blogs' tests need {' and '.join(missing)} on PATH")


if __name__ == "__main__":
    if "--browsers" in sys.argv:
        provide_other_browsers(DEBIAN_PACKAGES | BLOG_PACKAGES | {HEADLESS_SHELL: HEADLESS_SHELL})
    elif "--blogs" in sys.argv:
        provide_blog_programs()
    else:
        provide_tools()
