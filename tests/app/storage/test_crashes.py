"""A game opens after a crash at any moment, whichever of the two stores is behind."""

import re
from itertools import product

from tests.support.scheduler import finish
from tests.support.storage import Storage
from tests.support.visit import Visit
from tetris import Button, Replay
from tetris_web.app.modes.days import DAY_MS
from tetris_web.app.storage.store import write_item

DROP = Button.HARD_DROP


class Disk:
    """Keep each state that either store has been in while a page is played."""

    def __init__(self, address="?mode=zen"):
        self.storage = Storage()
        self.storage.database.delay_ms = 1
        self.page = Visit(address, self.storage)
        self.small, self.large = [{}], [{}]

    def wait(self, ms=20):
        for _ in range(ms):
            for states, store in ((self.small, self.storage), (self.large, self.storage.database)):
                if dict(store) not in states[-1:]:
                    states.append(dict(store))
            self.page.wait(1)

    def play(self, pieces):
        self.page.start()
        self.page.tap(Button.LEFT, *[DROP] * pieces)
        self.page.pause()
        self.wait()


def after_crash(small, large, address="?mode=zen"):
    storage = Storage(small)
    storage.database.update(large)
    page = Visit(address, storage)
    page.wait(500)
    return page


def most_pieces_in(*states):
    """Return the most pieces in any replay that these stores hold."""
    texts = re.findall(r"v1-[\w-]+", str(states))
    return max((Replay.decode(text).play().pieces for text in texts), default=None)


def test_the_game_opens_as_far_on_as_either_store_has_it():
    disk = Disk()
    for pieces in (1, 2, 3):
        disk.play(pieces)
    assert len(disk.small) > 3 and len(disk.large) > 3
    for small, large in product(disk.small, disk.large):
        page, pieces = after_crash(small, large), most_pieces_in(small, large)
        assert len(page.saves()) == (pieces is not None)
        assert (page.start().pieces, page.notices) == (pieces or 0, [])


def test_a_game_that_has_left_local_storage_opens_from_an_earlier_database():
    disk = Disk()
    disk.play(1)
    earlier = disk.large[-1]
    disk.play(2)
    disk.page.date_ms += 1
    disk.page.app.home()
    disk.page.scene.choose_mode("dig")
    disk.play(0)
    assert most_pieces_in(disk.small[-1]) == 0
    assert after_crash(disk.small[-1], earlier).game.pieces == 1


def test_a_save_that_names_a_revision_which_the_last_release_dropped_opens():
    disk = Disk()
    disk.play(1)
    [save] = disk.page.data.saves.all()
    disk.play(2)
    header = write_item(save._replace(replays=()).as_item())
    replays = {key: text for key, text in disk.large[-1].items() if key.startswith("saved:")}
    page = after_crash({f"fourfold:{save.key}": header}, replays)
    assert page.start().pieces == 3
    page.tap(DROP)
    assert page.reload_and_wait().game.pieces == 4


def test_a_finished_game_is_in_the_history_or_the_saves_and_never_in_both():
    disk = Disk()
    disk.play(2)
    first_small, first_large = len(disk.small) - 1, len(disk.large) - 1
    disk.page.scene.finish()
    disk.wait(100)
    for small, large in product(disk.small[first_small:], disk.large[first_large:]):
        page = after_crash(small, large)
        assert len(page.saves()) + len(page.records("zen")) == 1
    assert len(after_crash(disk.small[first_small], disk.large[-1]).records("zen")) == 1


def test_a_deleted_game_stays_deleted_and_the_note_of_that_goes_after_a_day():
    disk = Disk()
    disk.play(2)
    disk.page.app.home()
    finish(disk.page.data.delete(disk.page.scene.saved))
    page = after_crash(disk.small[-1], disk.storage.database)
    assert (page.saves(), page.screen) == ({}, "ready")
    Visit("", page.storage, date_ms=2 * DAY_MS).wait(100)
    assert page.storage.database == {}


def test_a_daily_keeps_its_attempt_though_local_storage_never_had_it():
    disk = Disk("?mode=daily")
    disk.page.scene.confirm()
    disk.page.wait(1500)
    disk.page.tap(DROP)
    disk.page.wait(4000)
    disk.page.pause()
    disk.wait()
    storage = Storage()
    storage.database.update(disk.large[-1])
    storage.database.delay_ms = 5
    page = Visit("?mode=daily", storage)
    page.scene.confirm()  # before the database has answered
    page.wait(1500)
    assert (page.game.pieces, page.scene.is_first_attempt) == (1, True)


def test_a_game_that_local_storage_has_no_room_for_comes_back_from_the_database():
    storage = Storage()
    storage.room = 0
    page = Visit("?mode=zen", storage)
    page.start()
    page.tap(DROP)
    page.pause()
    later = Visit("?mode=zen", storage)
    later.wait(100)
    assert later.start().pieces == 1
