"""Run the tests on a fresh machine: `python3 tests/run.py [--fast | --all-browsers] [arguments]`.

It makes .venv, installs the tools pinned in pyproject.toml, and finds or installs the browsers.
`--site=DIR` only tries a site that is already built. Other arguments go to pytest.
"""

import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036 (an older Python must get this far)
    sys.exit("error: Fourfold needs Python 3.11 or later")

from provide import PYTHON, ROOT, provide_chromium, provide_other_browsers, provide_tools

FAST, ALL_BROWSERS = "--fast", "--all-browsers"
NOT_CHROMIUM = ["--ignore=tests/other_browsers"]
NO_BROWSER_OR_BUILD = [*NOT_CHROMIUM, "--ignore=tests/browser", "-m", "not builds and not browser"]
TWO_WORKERS = ["-n", "2", "--dist", "worksteal"]  # so that neither is left with all the slow tests


def main(arguments: list[str]) -> int:
    provide_tools()
    if FAST in arguments:
        chosen, left_out = NO_BROWSER_OR_BUILD, "Tests that open a browser or build the site"
    elif any(each.startswith("--site") for each in arguments):
        chosen, left_out = ["tests/browser/test_any_site.py"], "Tests of the code"
    elif ALL_BROWSERS in arguments:
        chosen, left_out = [], ""
        provide_other_browsers()
    else:
        chosen, left_out = NOT_CHROMIUM, "Firefox and WebKit"
    if FAST not in arguments:
        provide_chromium()
    chosen = [*chosen, *(each for each in arguments if each not in (FAST, ALL_BROWSERS))]
    status = subprocess.run([PYTHON, "-m", "pytest", *TWO_WORKERS, *chosen], cwd=ROOT).returncode
    if left_out:
        print(f"{left_out} were left out. To include them: python3 tests/run.py {ALL_BROWSERS}")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
