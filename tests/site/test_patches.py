"""A patch that no longer fits Python would do nothing and say nothing, so each is seen at work."""

import json

import pytest

from tests.site.test_readers_in_pyodide import shipped
from tetris_web.site.files import zipped
from tetris_web.site.runtime import Runtime

START = """
import json, os, sys, traceback

def main():
    compiled, opened, locked = [], [], []
    def note(event, details):
        if event == "compile":
            compiled.append(str(details[0]))
        elif event == "open":
            opened.append(details[0])
    def note_lock(frame, event, details):
        if event == "call" and frame.f_code.co_qualname == "_ModuleLockManager.__enter__":
            locked.append(frame.f_locals["self"]._name)
    import js
    sys.addaudithook(note)
    sys.setprofile(note_lock)
    sys.path.append("/job/code.zip")
    import tetris_web.app.main, tetris_web.app.scenes.solo
    sys.setprofile(None)
    from tetris import Rules
    import tetris.rules.presets as presets
    try:
        presets.__spec__.loader.get_data("/job/code.zip/absent.toml")
    except FileNotFoundError as error:
        absent = str(error)
    del sys.modules["tetris.rules.json_text"]
    scanner, sys.modules["json.scanner"] = sys.modules["json.scanner"], object()  # which it needs
    try:
        import tetris.rules.json_text
    except ImportError as error:
        frames = [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]
    sys.modules["json.scanner"] = scanner
    seen = json.dumps({
        "frames": frames,
        "compiled": compiled, "opened": opened, "locked": locked, "absent": absent,
        "file": presets.__file__, "path": presets.__path__, "width": Rules.preset("sprint").width,
    })
    os.mkdir("out")
    with open("out/seen.json", "w") as file:
        file.write(seen)
"""


@pytest.fixture(scope="module")
def start(site, tmp_path_factory):
    """What Python does as it imports the shipped game, on the shipped library."""
    library = tmp_path_factory.mktemp("start") / "library.zip"
    library.write_bytes(zipped(shipped(site, "library")))
    inputs = {"code.zip": zipped(shipped(site, "code")), "guest/start.py": START.encode()}
    return json.loads(Runtime.install().run("start", library, inputs)["seen.json"])


def test_no_dataclass_or_named_tuple_is_compiled(start):
    assert start["compiled"] == []


def test_our_archive_is_opened_once(start):
    assert start["opened"] == ["/job/code.zip"]


def test_an_import_takes_no_lock(start):
    assert start["locked"] == []


def test_a_package_knows_its_place_and_reads_its_files(start):
    assert start["file"] == "/job/code.zip/tetris/rules/presets/__init__.py"
    assert start["path"] == ["/job/code.zip/tetris/rules/presets"]
    assert start["width"] == 10
    assert "absent.toml" in start["absent"]


def test_an_error_in_an_import_shows_none_of_the_machinery(start):
    assert start["frames"] == ["/job/guest/start.py", "tetris/rules/json_text.py"]
