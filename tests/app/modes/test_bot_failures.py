from pathlib import Path

import pytest

import tetris_web
from tests.support.site import site_with
from tests.support.visit import Visit
from tetris_web.app.modes.bots.failures import CODES
from tetris_web.binding.controls import Command

SPANISH = site_with(language="es")


@pytest.mark.parametrize(
    ("problem", "says"),
    [
        ("the worker's script did not load", "No se pudo descargar el bot."),
        ("Error: could not download library.bin", "No se pudo descargar el bot."),
        ("the worker did not start in time", "El bot tardó demasiado"),
        ("out of memory", "El bot se quedó sin memoria."),
        ("SecurityError: not here", "El bot no pudo funcionar. Inténtalo de nuevo."),
    ],
)
@pytest.mark.parametrize("mode", ["versus", "zen"])
def test_a_failed_bot_is_explained_in_spanish(mode, problem, says):
    page = Visit(f"?mode={mode}", site=SPANISH)
    page.start()
    page.tap(Command.HINT)
    page.workers[0].fail(problem)
    assert page.notices[-1].startswith(says)


def test_the_failures_that_are_recognised_are_those_that_a_worker_reports():
    files = ("app/shell/browser/worker.py", "app/shell/watchdog.py", "static/scripts/worker.js")
    source = "".join((Path(tetris_web.__file__).parent / name).read_text("utf-8") for name in files)
    assert [words for words in CODES if words not in source] == []
