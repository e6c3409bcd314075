"""No lock file records a download address."""

import pytest

from tests.support.paths import ROOT


@pytest.mark.parametrize("project", ["web/tetris_web/builder/node", "tests/javascript"])
def test_a_lock_file_works_with_any_registry(project):
    assert '"resolved"' not in (ROOT / project / "package-lock.json").read_text()
