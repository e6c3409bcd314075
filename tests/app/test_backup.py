import json

import pytest

from tetris_web.app.stored.backup import export_all, import_all
from tetris_web.app.stored.store import NewerError, StorageError

from .storage import DATA, Storage, Tab, game, record

FILE = (DATA / "backup-v1.json").read_text("utf-8")


def used():
    tab = Tab(storage := Storage())
    tab.preferences.change(music=1)
    tab.saves.keep("marathon", game(3))
    tab.records.add("sprint", record(1, race=True, time_ms=10**7))
    return storage, tab


def with_item(key, item):
    backup = json.loads(FILE)
    backup["items"][key] = item
    return json.dumps(backup)


@pytest.mark.parametrize("text", [FILE, "\ufeff" + FILE.replace("\n", "\r\n")], ids=["lf", "crlf"])
def test_a_version_1_file_opens_whole_and_exports_the_same(text):
    import_all(Tab(storage := Storage()).store, text)
    assert len(storage) == 3
    assert json.loads(export_all(Tab(storage).store)) == json.loads(FILE)


def test_an_import_replaces_settings_adds_records_once_and_keeps_our_save():
    storage, tab = used()
    import_all(tab.store, FILE)
    import_all(tab.store, FILE)
    later = Tab(storage)
    assert later.preferences.now.music == 40
    assert len(later.scores("sprint")) == 2
    assert later.saves.find("marathon") == (game(3).replay(),)


def test_an_export_has_what_is_only_in_memory_and_what_cannot_be_read():
    storage = Storage({"fourfold:save:a": "{", "fourfold:save:b": '{"version":2}', "other": "x"})
    storage.leave_room(0)
    tab = Tab(storage)
    tab.preferences.change(music=1)
    backup = json.loads(export_all(tab.store))
    assert backup["items"] == {"settings": {"music": 1, "version": 1}}
    assert backup["unread"] == {"save:a": "{", "save:b": '{"version":2}'}


BAD = {
    "empty": "",
    "cut off": FILE[:-20],
    "a list": "[]",
    "nested": "[" * 100_000,
    "another program's": '{"version": 3, "items": {}}',
    "no items": '{"fourfold": "backup", "version": 1}',
    "no version": '{"fourfold": "backup", "items": {}}',
    "unknown item": with_item("other", {"version": 1}),
    "bad setting": with_item("settings", {"version": 1, "music": -1}),
    "bad save": with_item("save:zen", {"version": 1, "replay": "v1-AA"}),
    "bad record": with_item("record:zen:1", {**record(1)._asdict(), "version": 1, "replay": ""}),
    "newer file": '{"fourfold": "backup", "version": 2}',
    "newer item": with_item("save:zen", {"version": 2}),
    "newer replay": with_item("save:zen", {"version": 1, "replay": "v2-AA"}),
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_file_changes_nothing(kind):
    storage, tab = used()
    before = dict(storage)
    with pytest.raises(ValueError) as refusal:
        import_all(tab.store, BAD[kind])
    assert isinstance(refusal.value, NewerError) == kind.startswith("newer")
    assert storage == before


def test_an_import_that_fills_the_storage_halfway_is_taken_back():
    storage, tab = used()
    before, text = dict(storage), with_item("save:zen", json.loads(FILE)["items"]["save:marathon"])
    import_all(Tab(roomy := Storage(storage)).store, text)
    storage.room = sum(map(len, roomy.values())) - 1
    with pytest.raises(StorageError):
        import_all(tab.store, text)
    assert storage == before


def test_an_import_leaves_newer_data_alone():
    storage = Storage({"fourfold:settings": '{"version":2}'})
    import_all(Tab(storage).store, FILE)
    assert (len(storage), storage["fourfold:settings"]) == (3, '{"version":2}')
