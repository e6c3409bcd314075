"""An address's options are read as people type them, and a wrong one is named."""

import pytest

from tests.support.site import SITE
from tests.support.visit import Visit
from tetris_web.app.modes.address import Address


def test_options_as_people_type_them():
    query = {"Mode": " Classic", "SEED": "0", "width": "12", "speed": ".5", "sound": "Off"}
    address = Address(query | {"height": "", "utm_source": "post"}, SITE)
    rules, problems = address.rules(address.mode)
    assert (address.seed, address.sound, problems) == (0, False, [])
    assert (rules.name, rules.width, rules.height) == ("Classic", 12, 20)
    assert rules.row_us_at(0) == 1_200_000


@pytest.mark.parametrize(
    "option",
    [
        "mode=blitz",
        "seed=-1",
        "seed=1.5",
        "width=3",
        "height=61",
        "speed=0",
        "speed=nan",
        "speed=21",
        "theme=pink",
        "sound=loud",
        "autoload=2",
    ],
)
def test_a_wrong_option_is_named_and_left_out(option):
    rules, [problem] = Address(dict([option.split("=")]), SITE).rules("marathon")
    assert option in problem
    assert (rules.width, rules.height, rules.row_us_at(0)) == (10, 20, 1_000_000)


def test_a_field_too_small_for_the_mode_is_named_and_left_out():
    rules, [problem] = Address({"width": "4"}, SITE).rules("pentomino")
    assert "width = 4" in problem
    assert rules.width == 12


@pytest.mark.parametrize("name", ["amp;seed", "AMP;seed", "amp;amp;seed"])
def test_an_address_copied_out_of_html_is_read(name):
    address = Address({"mode": "classic", name: "7"}, SITE)
    assert (address.seed, address.query) == (7, {"mode": "classic", "seed": "7"})


def test_a_fumen_that_begins_with_a_plus_is_read():
    page = Visit("?board=v115@+gI8AeI8AeI8AeI8JeAgH&queue=I&goal=4")
    assert str(page.start().board).split() == [".#########"] * 4
