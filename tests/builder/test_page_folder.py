"""`--page` publishes only those of a folder's files that the page uses."""

import pytest

from tetris_web.builder.errors import BuildError
from tetris_web.builder.files import write_files
from tetris_web.builder.page_folder import PageFolder

ENTRIES = {"index.html": "", "main.py": ""}
PRIVATE = ["credentials.json", "deploy.py", "notes/plan.txt", "sounds/make.sh", ".env"]


@pytest.fixture
def used(tmp_path):
    """Write files beside the private ones and the `empty`, and name the others that are used."""

    def find(files, empty=()):
        files = dict.fromkeys([*PRIVATE, *empty], "") | ENTRIES | files
        write_files(tmp_path, {name: text.encode() for name, text in files.items()})
        return PageFolder(tmp_path).files.keys() - ENTRIES.keys()

    return find


@pytest.mark.parametrize(
    ("html", "names"),
    [
        ("<IMG SRC=a.png><a href='./b%20c.pdf?v=2#top'>", ["a.png", "b c.pdf"]),
        (
            '<img srcset="a.png 1x, b/c.png 2x"><video poster="/d.jpg">',
            ["a.png", "b/c.png", "d.jpg"],
        ),
        ('<a href="help/"><a href="about"><a href="./">', ["help/index.html", "about.html"]),
        ('<p style="background:url(a.png)"><style>@import "b.css";</style>', ["a.png", "b.css"]),
        ('<script>fetch("a.json")</script><b onclick="show(\'b.png\')">', ["a.json", "b.png"]),
        ('<meta property="og:image" content="a.png"><b data-tune="b.ogg">', ["a.png", "b.ogg"]),
        ('<base href="static/"><img src="a.png">', ["static/a.png"]),
        ('<link rel="prefetch" href="levels/">', ["levels/1.txt", "levels/2.txt"]),
        ("", ["CNAME", "favicon.ico", "sounds/boom.OGG"]),
    ],
)
def test_html_uses_what_it_refers_to(used, html, names):
    assert used({"index.html": html}, names) == set(names)


@pytest.mark.parametrize(
    ("python", "names"),
    [
        ("import a.b.c", ["a/__init__.py", "a/b/__init__.py", "a/b/c.py"]),
        ("def later():\n    from a import b", ["a/b.py"]),
        ("importlib.import_module('a.b')", ["a/b.py"]),
        ("importlib.import_module(f'levels.{name}')", ["levels/one.py", "levels/two.py"]),
        ("js.fetch('levels/1.json?fresh')", ["levels/1.json"]),
        ("js.fetch(f'level{n}.json')", ["level1.json", "level2.json"]),
        ("image.src = 'art/' + name + '.png'", ["art/I.png"]),
        (
            "image.src = 'art/%s.png' % name, 'more/{}.png'.format(name)",
            ["art/I.png", "more/I.png"],
        ),
        ("image.src = f'{piece}.png'", ["I.png"]),
        ("js.fetch(f'{BASE}/words.txt')", ["en/words.txt"]),
        ("ART = 'art/'", ["art/I.png"]),
        ("""box.innerHTML = '<img src="a.png">'""", ["a.png"]),
        ("box.style.background = 'url(a.png)'", ["a.png"]),
    ],
)
def test_python_uses_what_it_imports_or_has_the_address_of(used, python, names):
    assert used({"main.py": python}, names) == set(names)


def test_what_a_used_file_uses_is_used_too(used):
    files = {
        "index.html": "<link href=css/a.css><script src=js/a.js></script><link href=app.json>",
        "css/a.css": "@import url(b.css);",
        "css/b.css": '@import "a.css"; a { src: url( "../fonts/a.woff2?#iefix" ) }',
        "js/a.js": "import './b.js'; fetch(`maps/${name}.txt`); load('tile' + n + '.bin')",
        "app.json": '{"icons": [{"src": "icons\\/a.svg"}]}',
        "icons/a.svg": '<svg><image href="b.png"/></svg>',
        "main.py": "from parts import *",
        "parts/__init__.py": "__all__ = ['a']",
        "parts/a.py": "from . import b",
        "parts/b.py": "URL = 'words.txt'",
    }
    leaves = ["fonts/a.woff2", "js/b.js", "maps/a.txt", "tile1.bin", "icons/b.png", "words.txt"]
    assert used(files, [*leaves, "parts/unused.py"]) == {*files, *leaves} - ENTRIES.keys()


@pytest.mark.parametrize(
    "files",
    [
        {"index.html": '<!-- <a href="credentials.json"> --><p title="notes/">credentials.json'},
        {"index.html": '<a href="deploy.py"><a href=".env"><a href="/"><a href="notes">'},
        {"index.html": '<a href="https://example.org/credentials.json">'},
        {"index.html": '<a href="../credentials.json">'},
        {"index.html": "<style>/* url(credentials.json) */</style>"},
        {"index.html": '<script>// "credentials.json"\n/* "notes/" */</script>'},
        {"main.py": '"""credentials.json"""\n# import deploy\nword = "deploy"'},
        {"main.py": "f'{name}.json', f'./{name}', f'c{name}', f'{a}/{b}', '/', './', '*', '{}'"},
        {"main.py": "importlib.import_module(f'{name}')"},
        {"main.py": "if TYPE_CHECKING:\n    import deploy"},
        {"unused.html": '<a href="credentials.json">', "unused.py": "import deploy; ("},
    ],
)
def test_a_mere_mention_publishes_nothing(used, files):
    assert used(files) == set()


def test_a_link_is_followed_only_to_a_visible_file_of_the_folder(tmp_path):
    html = b'<img src="a.png"><img src="b.png"><img src="c.png"><img src="out/key">'
    files = {"index.html": html, "main.py": b"import lib", ".env": b"", "art/c.png": b"mine"}
    write_files(page := tmp_path / "page", files)
    (key := tmp_path / "key").write_text("")
    (page / "sounds").mkdir()
    links = {"a.png": key, "lib.py": key, "sounds/move.mp3": key, "b.png": page / ".env"}
    for name, target in (links | {"c.png": page / "art/c.png", "out": tmp_path}).items():
        (page / name).symlink_to(target)
    folder = PageFolder(page)
    assert folder.files == {"index.html": html, "main.py": b"import lib", "c.png": b"mine"}
    assert {warning.split()[0] for warning in folder.warnings} == links.keys()

    (page / "index.html").unlink()
    (page / "index.html").symlink_to(key)
    with pytest.raises(BuildError, match=r"index\.html is a link"):
        PageFolder(page)
