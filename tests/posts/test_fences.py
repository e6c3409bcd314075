"""Only real `fourfold` blocks are replaced, whichever fence handler a blog uses."""

import re
from html import unescape
from textwrap import indent

import pytest
from markdown import markdown

from tetris_web.posts.blocks import BlockError, FourfoldExtension

GOOD = '```fourfold rows=5 caption="A <slot>"\nslot\n```'
PLAIN = "```fourfold\nslot\n```"
FAULTY = "```fourfold rows=many\nX..<\n```"
CODE = "```python\nprint(1)\n```"
# Pelican holds Pygments to a version that is too old for pymdown-extensions.
UNCOLOURED = {"pymdownx.highlight": {"use_pygments": False}}
HANDLERS = {
    "fenced_code": {"fenced_code": {}},
    "codehilite": {"extra": {}, "codehilite": {}, "nl2br": {}, "smarty": {}, "toc": {}},
    "superfences": UNCOLOURED | {"pymdownx.superfences": {}},
    "preserve_tabs": UNCOLOURED | {"pymdownx.superfences": {"preserve_tabs": True}},
    "relaxed_headers": UNCOLOURED
    | {"pymdownx.superfences": {"preserve_tabs": True, "relaxed_headers": True}},
}


@pytest.fixture(params=HANDLERS.values(), ids=HANDLERS)
def convert(request):
    def html_of(*parts):
        extensions = [*request.param, "admonition", FourfoldExtension()]
        html = markdown("\n\n".join(parts), extensions=extensions, extension_configs=request.param)
        assert not re.search(r"line\d+z", html)
        return html

    return html_of


def prose(html):
    return unescape(re.sub("<.*?>", "", html))


@pytest.mark.parametrize(
    "before",
    [
        "    Traceback:\n      total = a / b\n              ~~^~~\n      f(x)\n      ~~~~^^^",
        "    ~~~",
        "> ~~~ quoted, and never closed",
        "~~~",
        "~~~struck~~~ out",
        "````\n    ````\n````",
        "````markdown\n```fourfold\n````",
        "    ```fourfold",
        "A comment starts with `<!--`.",
    ],
)
def test_a_stray_fence_hides_no_later_block(convert, before):
    html = convert(before, GOOD, CODE, PLAIN)
    assert (html.count("<figure"), prose(html).count("print(1)")) == (2, 1)
    assert "```python" not in html and "<p><figure" not in html


@pytest.mark.parametrize(
    "text",
    [
        f"Before\n{GOOD}\nAfter",
        indent(f"Before\n{GOOD}\nAfter", "> "),
        f"- Before\n\n{indent(GOOD, '    ')}\n\n- After",
        f"- Before\n\n{indent(GOOD, chr(9))}\n\n- After",
        f"!!! note\n    Before\n{indent(GOOD, '    ')}\n    After",
        f"<details>\nBefore\n{GOOD}\nAfter\n</details>",
        f"Before\n{GOOD}\nAfter".replace("\n", "\r\n"),
    ],
    ids=["paragraph", "quotation", "list", "tabs", "admonition", "html", "windows"],
)
def test_a_block_is_drawn_wherever_prose_can_be(convert, text):
    html = convert(text)
    assert re.search("(?s)Before.*<figure.*</figure>.*After", html) and "<pre" not in html
    assert not re.search("<p>[^/]*<figure", html)


@pytest.mark.parametrize(
    "text",
    [
        f"<!--\n{FAULTY}\n-->",
        f"<!-- later\n\n{FAULTY}\n\n-->",
        f"Words <!--\n{FAULTY}\n-->",
        f"<div>\n<!--\n{FAULTY}\n-->\n</div>",
    ],
)
def test_a_block_in_a_comment_is_left_there(convert, text):
    html = convert(text, GOOD)
    assert html.count("<figure") == 1 and FAULTY in re.search("(?s)<!--.*-->", html)[0]


@pytest.mark.parametrize(
    "text", [f"````markdown\n{FAULTY}\n````", f"~~~\n{FAULTY}\n~~~", indent(FAULTY, "    ")]
)
def test_a_block_in_code_is_shown_as_it_was_written(convert, text):
    assert prose(convert("An example:", text)).strip() == f"An example:\n{FAULTY}"


def test_only_real_blocks_are_counted(convert):
    with pytest.raises(BlockError, match="block 2: rows must"):
        convert(f"<!--\n{GOOD}\n-->", f"~~~\n{GOOD}\n~~~", GOOD, FAULTY)


def test_a_pictures_styles_and_title_are_not_prose(convert):
    html = convert('```fourfold title="A well"\nXX.X\n```')
    assert prose(html) == "" and 'aria-label="A well"' in html and "prefers-color-scheme" in html
