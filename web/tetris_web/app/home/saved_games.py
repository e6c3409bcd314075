"""The list of every unfinished game, to continue or delete."""

from __future__ import annotations

from ..modes import attempts
from ..modes.days import day_of
from ..modes.names import save_name, settings_of
from ..shell.scene import Presenter
from ..storage.changes import Topic
from ..storage.saves import Save, Status
from ..ui.resuming import resume_game


class SavedGames(Presenter):
    drawn_by = "home.screens.saved_games.SavedGamesDialog"
    problem = ""

    def open(self) -> None:
        self.follow(self.changed, Topic.SAVES)
        self.changed()

    @property
    def saves(self) -> list[Save]:
        return [save._replace(replays=()) for save in self.app.data.saves.listed()]

    def name(self, save: Save) -> str:
        return save_name(save, self.app.site)

    def facts(self, save: Save) -> list[str]:
        texts = self.texts
        facts = [texts("saves.played", time=texts.clock(save.time_ms))]
        if settings_of(save.rules)["daily_seed"] and (day := day_of(save.seed)):
            facts += [texts.day(day), *[texts("daily.practice").lower()] * save.is_retry]
        elif save.seed_chosen:
            facts.append(texts("records.seed", seed=save.seed))
        facts += [texts("saves.restarted")] if save.status is not Status.OPEN else []
        return facts

    def question(self, save: Save) -> str:
        """Return what to ask before it is deleted."""
        key = "saves.confirm_first" if attempts.is_open(save, self.app.site) else "saves.confirm"
        return self.texts(key, name=self.name(save))

    def resume(self, save: Save) -> None:
        resume_game(self.app, save)

    def delete(self, save: Save) -> None:
        def failed() -> None:
            self.problem = self.texts("storage.not_deleted")
            self.changed()

        self.problem = ""
        self.app.data.run(self.app.data.delete(save), failed)
