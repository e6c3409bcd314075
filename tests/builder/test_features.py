"""A folder of the app holds its own markup and styles, and the builder finds them."""

import json
import re

import pytest

from tests.support.built_site import archive_of, data_of, file_of
from tests.support.miniature import FILES, miniature
from tetris_web.builder.assemble import STYLE_END, assemble
from tetris_web.builder.config import SiteConfig
from tetris_web.builder.errors import BuildError

pytestmark = pytest.mark.builds

INDEX = FILES["static/index.html"].replace("</html>", "<nav>{{menu}}</nav>{{first}}</html>")
LAB = {
    "static/lab.html": "<main>{{include:ui/menu.html}}</main>",
    "static/lab/lab.css": ".lab{top:0}",
    "static/lab/editor.js": "",
    "tetris/bots/simple.py": "",
    "tetris/bots/dellacherie.py": "",
}


def folder(name):
    return {
        f"{name}/markup.html": f"<p>{name}</p>",
        f"{name}/menu.html": f"<a>{name}</a>",
        f"{name}/first.css": f".{name}-first {{ top: 0px }}",
        f"{name}/style.css": f".{name} {{ top: 0px }}",
    }


FOLDERS = folder("zoo") | folder("ui") | folder("arcade") | folder("shell")


@pytest.fixture
def build(tmp_path_factory):
    def build(app, others=(), features=("zoo",), **settings):
        app = {"main.py": f"FEATURES = {features}", **app}
        files = {f"tetris_web/app/{name}": text for name, text in app.items()}
        files |= {"static/index.html": INDEX, **dict(others)}
        return assemble(
            SiteConfig(**settings), miniature(tmp_path_factory.mktemp("sources"), files)
        )

    return build


def classes_in(sheet):
    return re.findall(r"\.([\w-]+)\{top:0\}", sheet.decode())


def test_the_shared_folders_come_first_and_the_rest_in_the_order_of_features(build):
    site, order = build(FOLDERS, features=("zoo", "arcade")), ["shell", "ui", "zoo", "arcade"]
    menu, markup = ("".join(f"<{tag}>{name}</{tag}>" for name in order) for tag in "ap")
    assert f"<nav>{menu}</nav></html>" in site["index.html"].decode()
    assert json.loads(file_of(site, "texts-en"))["screens.html"] == markup
    assert classes_in(file_of(site, "game-style")) == order
    assert classes_in(file_of(site, "style")) == [f"{name}-first" for name in order]
    assert file_of(site, "style").endswith(STYLE_END)


def test_a_folder_that_is_not_listed_is_not_shipped(build):
    site = build(FOLDERS | {"arcade/routes.py": "", "zoo/routes.py": ""})
    assert [name for name, file in site.items() if b"arcade" in file] == []
    routes = [name for name in archive_of(site, "code").namelist() if "routes" in name]
    assert routes == ["tetris_web/app/zoo/routes.pyc"]


def test_a_listed_feature_needs_its_folder(build):
    with pytest.raises(BuildError, match="lists zoo, which has no folder"):
        build({})


def test_a_mode_goes_with_its_feature(build):
    site = build(
        {}, features=("daily",), modes=("versus", "daily", "puzzle"), default_mode="versus"
    )
    assert list(data_of(site)["modes"]) == ["daily"]
    with pytest.raises(BuildError, match="lacks versus"):
        build({}, features=(), modes=("versus",), default_mode="versus")


def test_no_folder_and_no_file_is_needed(build):
    site = build({"zoo/b.css": ".b{top:0}", "zoo/a.css": ".a{top:0}"})
    assert "<nav></nav></html>" in site["index.html"].decode()
    assert classes_in(file_of(site, "game-style")) == ["a", "b"]


def test_the_menu_may_be_in_a_folders_markup(build):
    site = build(
        {"home/first.html": "<ul>{{menu}}</ul>", "zoo/menu.html": "<li>Zoo</li>"},
        features=("home", "zoo"),
    )
    assert "<ul><li>Zoo</li></ul>" in site["index.html"].decode()


def test_the_lab_has_only_the_shared_folders(build):
    site = build(FOLDERS, LAB)
    assert site["lab.html"] == b"<main><a>ui</a></main>"
    assert classes_in(file_of(site, "lab-style")) == ["shell", "ui", "lab"]


def test_a_poster_carries_the_translations_of_home_but_not_of_what_python_shows(build):
    nested = "<template><template></template><b>{{text:result.again}}</b></template>"
    site = build({"zoo/markup.html": nested, "zoo/first.html": "<b>{{text:title.play}}</b>"})
    assert '</nav><b data-text="title.play">Play</b></html>' in site["index.html"].decode()
    templates = json.loads(file_of(site, "texts-en"))["templates.html"]
    assert templates == "<template><template></template><b>Play again</b></template>"
    assert data_of(site)["texts"].keys() & {"title.play", "result.again"} == {"title.play"}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("zoo/markup.html", "<template>{{text:no.such.key}}</template>", "{{text:no.such.key}}"),
        ("zoo/markup.html", "{{include:zoo/absent.html}}", "{{include:zoo/absent.html}}"),
        ("zoo/style.css", "\na { top: 1px", "zoo/style.css, line 2"),
    ],
)
def test_a_mistake_fails_the_build(build, name, text, message):
    with pytest.raises(BuildError, match=re.escape(message)):
        build({name: text})
