import pytest

from tetris_web.site.cache import cached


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

    assert [path.name for path in cached("step", {}, slow).iterdir()] == ["quick"]
