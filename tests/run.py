"""Run the tests on a fresh machine: `python3 tests/run.py [--all-browsers] [pytest arguments]`.

It makes .venv, installs the tools pinned in pyproject.toml, and finds or installs the browsers.
"""

import subprocess
import sys

from provide import PYTHON, ROOT, provide_chromium, provide_other_browsers, provide_tools

ALL_BROWSERS = "--all-browsers"


def pytest(*arguments: str) -> int:
    provide_chromium()
    return subprocess.run([PYTHON, "-m", "pytest", "-n", "2", *arguments], cwd=ROOT).returncode


def main(arguments: list[str]) -> int:
    provide_tools()
    if ALL_BROWSERS in arguments:
        provide_other_browsers()
        return pytest(*(argument for argument in arguments if argument != ALL_BROWSERS))
    status = pytest("--ignore=tests/other_browsers", *arguments)
    print(f"Firefox and WebKit were left out. To include them: python3 tests/run.py {ALL_BROWSERS}")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
