"""A bot's failure is explained in the player's language."""

import pytest

from tests.support.site import site_with
from tests.support.visit import Visit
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
