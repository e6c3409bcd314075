"""A folder of the app holds its own markup and styles, and the builder finds them."""

import re

import pytest

from tests.builder.test_assemble import data_of, file_of
from tests.support.miniature import FILES, miniature
from tetris_web.builder.assemble import STYLE_END, assemble
from tetris_web.builder.config import SiteConfig
from tetris_web.builder.errors import BuildError

pytestmark = pytest.mark.builds

INDEX = FILES["static/index.html"].replace("</html>", "<nav>{{menu}}</nav>{{markup}}</html>")
LAB = {
    "static/lab.html": "<main>{{markup}}</main>",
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
    def build(app, others=()):
        files = {f"tetris_web/app/{name}": text for name, text in app.items()}
        files |= {"static/index.html": INDEX, **dict(others)}
        return assemble(SiteConfig(), miniature(tmp_path_factory.mktemp("sources"), files))

    return build


def classes_in(sheet):
    return re.findall(r"\.([\w-]+)\{top:0\}", sheet.decode())


def test_the_shared_folders_come_first_and_the_rest_in_name_order(build):
    site, order = build(FOLDERS), ["shell", "ui", "arcade", "zoo"]
    menu, markup = ("".join(f"<{tag}>{name}</{tag}>" for name in order) for tag in "ap")
    assert f"<nav>{menu}</nav>{markup}</html>" in site["index.html"].decode()
    assert classes_in(file_of(site, "game-style")) == order
    assert classes_in(file_of(site, "style")) == [f"{name}-first" for name in order]
    assert file_of(site, "style").endswith(STYLE_END)


def test_no_folder_and_no_file_is_needed(build):
    site = build({"zoo/b.css": ".b{top:0}", "zoo/a.css": ".a{top:0}"})
    assert "<nav></nav></html>" in site["index.html"].decode()
    assert classes_in(file_of(site, "game-style")) == ["a", "b"]


def test_the_menu_may_be_in_a_folders_markup(build):
    site = build({"home/markup.html": "<ul>{{menu}}</ul>", "zoo/menu.html": "<li>Zoo</li>"})
    assert "<ul><li>Zoo</li></ul>" in site["index.html"].decode()


def test_the_lab_has_only_the_shared_folders(build):
    site = build(FOLDERS, LAB)
    assert site["lab.html"] == b"<main><p>shell</p><p>ui</p></main>"
    assert classes_in(file_of(site, "lab-style")) == ["shell", "ui", "lab"]


def test_a_poster_carries_the_translations_of_fixed_screens_but_not_of_templates(build):
    nested = "<template><template></template><b>{{text:result.again}}</b></template>"
    site = build({"zoo/markup.html": nested + "<b>{{text:title.play}}</b>"})
    assert nested + '<b data-text="title.play">Play</b>' in site["index.html"].decode()
    assert data_of(site)["texts"]["es"].keys() & {"title.play", "result.again"} == {"title.play"}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("zoo/markup.html", "<template>{{text:no.such.key}}</template>", "{{text:no.such.key}}"),
        ("zoo/style.css", "\na { top: 1px", "zoo/style.css, line 2"),
    ],
)
def test_a_mistake_fails_the_build(build, name, text, message):
    with pytest.raises(BuildError, match=re.escape(message)):
        build({name: text})
