"""Build someone's own page: their folder, with the engine and the binding and none of the app.

Of the files that the page uses, the Python is compiled, index.html gains a script, and the rest
is copied as it is.
"""

import ast
import html
import re
import sys
from collections.abc import Iterator
from pathlib import PurePosixPath
from urllib.parse import quote

from . import bundles, content, markup, offline
from .assemble import notices
from .bytecode import OUR_PACKAGES, make_page_archives, with_source
from .config import SiteConfig, Sources
from .errors import BuildError
from .files import Files, digest, read_files
from .imports import module_name
from .page_checks import likely_mistakes, where_imported
from .page_folder import SOUND, WELL_KNOWN, PageFolder
from .runtime import Runtime
from .start_up import SiteFiles

MAIN = "tetris_web.binding.own_page"
TAKEN_NAMES = {*OUR_PACKAGES, *sys.stdlib_module_names, "js", "pyodide"}
COVER_TEXTS = re.compile(r"(language|load)\..*|title\.(wake|loading)|dialog\.close|offline\.page")
OUR_SCRIPT = re.compile(rb'<script defer src="fourfold\.\w+\.js"></script>')
MOST_KEPT_BYTES = 10_000_000  # of one file, since every visitor downloads what is kept offline
UNESCAPED = "/!$&'()*+,:;=@[]|"  # by a browser, in an address


def assemble_page(folder: PageFolder, sources: Sources, *, developing: bool = False) -> Files:
    """Return the site. While `developing`, the author's Python goes as it is written."""
    own = dict(folder.files)
    python = {name: own.pop(name) for name in list(own) if name.endswith(".py")}
    _check(python)
    runtime, page = Runtime.install(), own.pop("index.html")
    try:
        library, code = make_page_archives(runtime, sources, python)
    except BuildError as error:
        missing = re.search(r"cannot import ([\w.]+).*", str(error))
        if missing and (place := where_imported(missing[1], python)):
            raise BuildError(place + missing[0]) from error
        raise
    code = with_source(code, python) if developing else code
    site = SiteFiles({**read_files(sources.static, ["sounds/*.mp3"]), **own})
    bundled = bundles.bundle(runtime, sources.static, bundles.OWN_PAGE)
    script = site.add("fourfold.js", bundled["scripts/own-page.js"])
    cover = (sources.static / "cover" / "cover.html").read_text(encoding="utf-8")
    languages = _languages(sources)
    data = {
        **site.start_up(runtime, MAIN, site.add_python(runtime, library, code)),
        "sounds": _sounds(folder, sources),
        "texts": markup.texts_by_key(languages, COVER_TEXTS),
        "own": {
            "cover": f"<style>{bundled['cover/cover.css'].decode()}</style>{cover}",
            "hasOwnWorker": "sw.js" in own,
        },
    }
    release = digest({**site, "index.html": page, "": markup.as_script(data).encode()})
    # The author's page may not say that it is UTF-8.
    text = markup.as_script(data | {"release": release}, only_ascii=True)
    scripts = (
        f'<script type="application/json" id="site-data">{text}</script>\n'
        f'<script defer src="{script}"></script>\n'
    )
    kept = {quote(name, UNESCAPED): file for name, file in site.items() if _is_kept(name, file)}
    no_connection = html.escape(languages["en"]["offline.page"]).encode()
    worker = offline.service_worker(
        bundled["scripts/sw.js"], release, {"index.html": kept}, no_connection
    )
    made = {"sw.js": worker, "notices.txt": notices(runtime), ".nojekyll": b""}
    return {**made, **site, "index.html": _with(scripts, page)}


def with_build_error(site: Files, message: str) -> Files:
    """Return the last good build with an error in place of its game, for an author who reloads."""
    style = "position:fixed;inset:0;z-index:9999;margin:0;padding:1em;white-space:pre-wrap"
    report = f'<pre role="alert" style="{style};background:#0e1220;color:#ff9dab">'
    report += f"{html.escape(message)}</pre>"
    words = report.encode("ascii", "xmlcharrefreplace")
    return {**site, "index.html": OUR_SCRIPT.sub(lambda _: words, site["index.html"])}


def warnings_for(folder: PageFolder, sources: Sources) -> Iterator[str]:
    """Yield the likely mistakes, and what will not work offline."""
    yield from likely_mistakes(folder.files, _sounds(folder, sources))
    if "sw.js" in folder.files:
        yield "the page has its own sw.js, so it gets no offline play from Fourfold"
    for name, file in sorted(folder.files.items()):
        if len(file) > MOST_KEPT_BYTES:
            yield f"{name} is over {MOST_KEPT_BYTES:,} bytes, so it is not kept for offline play"


def _sounds(folder: PageFolder, sources: Sources) -> dict[str, str]:
    """Return each sound's address by its name. The folder's own come after the shipped ones."""
    names = [*read_files(sources.static, ["sounds/*.mp3"]), *sorted(folder.files)]
    paths = map(PurePosixPath, filter(SOUND.fullmatch, names))
    return {path.stem: str(path) for path in paths if str(path.parent) == "sounds"}


def _is_kept(name: str, file: bytes) -> bool:
    """Say whether a file is kept offline. A host may hide its own files, and add to any HTML."""
    is_page = name.lower().endswith((".html", ".htm"))
    is_small = len(file) <= MOST_KEPT_BYTES or name.startswith("pyodide.")
    return is_small and not is_page and name not in WELL_KNOWN


def _languages(sources: Sources) -> dict[str, dict[str, str]]:
    """Return each language's texts, with those for an own page in place of the game's."""
    languages = content.languages(SiteConfig(), sources.static)
    for texts in languages.values():
        texts |= {f"load.{name}": texts[f"own_page.{name}"] for name in ("from_disk", "fatal")}
    return languages


def _check(python: Files) -> None:
    for name in python:
        if (top := module_name(name).partition(".")[0]) in TAKEN_NAMES:
            raise BuildError(f"{name}: there is already a module named {top}; choose another name")
    if not any(map(_is_start, ast.parse(python["main.py"]).body)):
        raise BuildError("main.py needs a function `def start(sounds):`, for the page to call")


def _is_start(node: ast.stmt) -> bool:
    match node:
        case ast.FunctionDef(name="start", args=arguments):
            return bool(arguments.posonlyargs or arguments.args or arguments.vararg)
    return False


def _with(scripts: str, page: bytes) -> bytes:
    """Put scripts at the end of the body. HTML lets one leave out the closing tags."""
    ends = [found.start() for found in re.finditer(rb"(?i)</body\s*>", page)]
    end = ends[-1] if ends else len(page)
    whole = page[:end] + scripts.encode() + page[end:]
    return whole if b"</html>" in whole else whole + b"</html>"  # by which sw.js knows it is whole
