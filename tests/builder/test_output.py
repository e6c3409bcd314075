"""Writing a site replaces the last one whole, and touches no one else's files."""

import pytest

from tetris_web.builder.errors import BuildError
from tetris_web.builder.files import read_files, write_files
from tetris_web.builder.output import MANIFEST, write_site


def test_a_rebuild_deletes_its_own_stale_files_and_no_others(tmp_path):
    write_site({"index.html": b"old", "old/a.js": b""}, tmp_path)
    (tmp_path / "CNAME").write_text("example.org")
    write_site({"index.html": b"new", "b.js": b""}, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {MANIFEST, "CNAME", "b.js", "index.html"}
    assert (tmp_path / "index.html").read_bytes() == b"new"


@pytest.mark.parametrize("out", [".", "index.html"])
def test_someone_elses_folder_or_file_is_left_alone(tmp_path, out):
    (tmp_path / "index.html").write_bytes(b"my blog")
    with pytest.raises(BuildError, match="not made by this builder"):
        write_site({"index.html": b"game"}, tmp_path / out)
    assert read_files(tmp_path, ["**/*"]) == {"index.html": b"my blog"}


def test_a_folder_with_only_hidden_files_counts_as_empty_and_keeps_them(tmp_path):
    hidden = {".git/HEAD": b"main", ".DS_Store": b"", "Thumbs.db": b""}
    write_files(tmp_path, hidden)
    write_site({"index.html": b"game"}, tmp_path)
    assert read_files(tmp_path, [*hidden, "index.html"]) == {**hidden, "index.html": b"game"}


def test_a_write_that_fails_halfway_leaves_the_last_site_whole(tmp_path):
    old = {"index.html": b"old", "old.js": b""}
    write_site(old, tmp_path)
    (tmp_path / "sounds").write_text("a file where a folder must go")
    with pytest.raises(OSError, match="sounds"):
        write_site({"index.html": b"new", "sounds/move.mp3": b""}, tmp_path)
    assert read_files(tmp_path, old) == old


def test_a_stale_file_is_still_deleted_after_a_write_that_failed(tmp_path):
    write_site({"index.html": b"old", "private.json": b""}, tmp_path)
    (tmp_path / "sounds").write_text("a file where a folder must go")
    with pytest.raises(OSError, match="sounds"):
        write_site({"index.html": b"new", "sounds/move.mp3": b""}, tmp_path)
    write_site({"index.html": b"new"}, tmp_path)
    assert not (tmp_path / "private.json").exists()
