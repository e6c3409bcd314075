"""A step of the build runs once for each set of inputs, and a bad entry is made again."""

import shutil

import pytest

from tetris_web.builder.cache import cached


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FOURFOLD_CACHE", str(tmp_path))


def test_a_step_runs_once_for_each_set_of_inputs():
    runs = []
    first, again, other = (cached("step", {"in": n}, runs.append) for n in (b"1", b"1", b"2"))
    assert first == again != other
    assert len(runs) == 2


def test_a_step_that_fails_leaves_nothing(tmp_path):
    def fail(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("step", {}, fail)
    assert list(tmp_path.iterdir()) == []


def test_a_build_that_is_overtaken_uses_the_winners_result():
    def slow(folder):
        (folder / "slow").touch()
        cached("step", {}, lambda other: (other / "quick").touch())

    assert [path.name for path in cached("step", {}, slow).glob("[!.]*")] == ["quick"]


DAMAGE = {
    "cut in half": lambda entry: (entry / "wasm").write_bytes(b"wh"),
    "a file gone": lambda entry: (entry / "wasm").unlink(),
    "emptied": lambda entry: [path.unlink() for path in entry.iterdir()],
    "a file in its place": lambda entry: (shutil.rmtree(entry), entry.touch()),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_entry_is_made_again(damage):
    def make(folder):
        (folder / "wasm").write_bytes(b"whole")

    DAMAGE[damage](cached("step", {}, make))
    assert (cached("step", {}, make) / "wasm").read_bytes() == b"whole"
