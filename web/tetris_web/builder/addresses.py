"""Find the addresses that a page's HTML, CSS, scripts and Python mention, without running them.

Comments and prose mention nothing. Where code works out part of an address, as in
f"tiles/{name}.png", that part is `ANY`.
"""

import ast
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import PurePosixPath

ANY = "\0"  # which no file's name can hold
ADDRESS_ATTRIBUTES = ("src", "href", "xlink:href", "poster", "data", "action", "value", "content")
CSS_TOKEN = re.compile(
    r"""/\*.*?\*/ | "([^"\n]*)" | '([^'\n]*)' | url\(\s*([^"'\s)]+)\s*\)""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
SCRIPT_TOKEN = re.compile(
    r"""/\*.*?\*/ | //[^\n]* | \\.
    | "((?:\\.|[^"\\\n])*)" | '((?:\\.|[^'\\\n])*)' | `((?:\\.|[^`\\])*)`""",
    re.DOTALL | re.VERBOSE,
)
# As in "level" + number + ".json", and in `level${number}.json`.
SCRIPT_GAP = re.compile(r"""(["'])\s*\+\s*[\w.\[\]()]+\s*\+\s*\1|\$\{[^{}]*\}""")
FORMAT_GAP = re.compile(r"\{\w*(:\w*)?\}|%\d*[sd]")


def addresses_in(name: str, content: bytes) -> Iterator[str]:
    """Yield each text in a file that may be an address. Its name says what kind of file it is."""
    suffix = PurePosixPath(name).suffix.lower()
    if suffix == ".py":
        for text in python_strings(ast.parse(content)):
            yield from _in_string(FORMAT_GAP.sub(ANY, text))
    elif reader := READERS.get(suffix):
        yield from reader(content.decode("utf-8-sig", "replace"))


def python_strings(node: ast.AST) -> Iterator[str]:
    """Yield each string that the code can use, which leaves out docstrings."""
    match node:
        case ast.Expr(value=ast.Constant()):
            return
        case ast.Constant(value=str()) | ast.JoinedStr() | ast.BinOp(op=ast.Add()):
            parts = list(_joined(node))
            yield "".join(part if isinstance(part, str) else ANY for part in parts)
            children = [part for part in parts if not isinstance(part, str)]
        case _:
            children = list(ast.iter_child_nodes(node))
    for child in children:
        yield from python_strings(child)


def _joined(node: ast.AST) -> Iterator[str | ast.AST]:
    """Yield the texts and the other expressions that an f-string or a sum joins."""
    pending = [node]
    while pending:
        match pending.pop():
            case ast.Constant(value=str(text)):
                yield text
            case ast.JoinedStr(values=values):
                pending += reversed(values)
            case ast.BinOp(left=left, op=ast.Add(), right=right):
                pending += [right, left]
            case other:
                yield other


def _in_string(text: str) -> Iterator[str]:
    """Yield a string of a program, and the addresses in any HTML or CSS that it holds."""
    yield text
    if re.search(r"<\w", text):
        yield from _in_html(text)
    elif "url(" in text:
        yield from _in_css(text)


def _in_css(text: str) -> Iterator[str]:
    return (found[found.lastindex] for found in CSS_TOKEN.finditer(text) if found.lastindex)


def _in_script(text: str) -> Iterator[str]:
    for found in SCRIPT_TOKEN.finditer(SCRIPT_GAP.sub(ANY, text)):
        if found.lastindex:
            yield from _in_string(re.sub(r"""\\(["'/])""", r"\1", found[found.lastindex]))


def _in_html(text: str) -> Iterator[str]:
    markup = _Markup()
    markup.feed(text)
    return (markup.base + address for address in markup.addresses)


class _Markup(HTMLParser):
    """Collects the addresses in HTML or SVG."""

    def __init__(self) -> None:
        super().__init__()
        self.addresses: list[str] = []
        self.base = ""  # the folder that a <base> has them count from
        self._inside = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._inside = tag
        for name, value in attrs:
            if not value:
                continue
            if tag == "base":
                if name == "href" and not re.match(r"/|\w+:", value):
                    self.base = value[: value.rfind("/") + 1]
            elif name.endswith("srcset"):
                self.addresses += re.findall(r"(?:^|,)\s*([^\s,]+)", value)
            elif name in ADDRESS_ATTRIBUTES or name.startswith("data-"):
                self.addresses.append(re.sub(r"(?i)^\d+\s*;\s*url=", "", value))  # of a refresh
            elif name.startswith("on"):
                self.addresses += _in_script(value)
            elif "url(" in value:
                self.addresses += _in_css(value)

    def handle_endtag(self, tag: str) -> None:
        self._inside = ""

    def handle_data(self, data: str) -> None:
        if self._inside in ("style", "script"):
            self.addresses += _in_css(data) if self._inside == "style" else _in_script(data)


READERS = {
    ".css": _in_css,
    **dict.fromkeys([".html", ".htm", ".svg"], _in_html),
    **dict.fromkeys([".js", ".mjs", ".json", ".webmanifest"], _in_script),
}
