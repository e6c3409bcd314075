"""esbuild bundles the page's scripts and styles."""

import re
import shutil
import subprocess

import pytest

from tetris_web.builder.bundles import GAME, LAB, bundle
from tetris_web.builder.config import Sources
from tetris_web.builder.errors import BuildError
from tetris_web.builder.files import write_files
from tetris_web.builder.runtime import Runtime

pytestmark = pytest.mark.builds


@pytest.fixture
def build(tmp_path_factory):
    def build(files, entries=GAME):
        page = tmp_path_factory.mktemp("page")
        write_files(page, {name: text.encode() for name, text in files.items()})
        return bundle(Runtime.install(), page, entries)

    return build


def printed_by(script):
    return subprocess.run([shutil.which("node")], input=script, capture_output=True).stdout.decode()


def test_a_script_means_what_its_modules_did(build):
    files = {
        "scripts/part.js": 'const own = "/**"; export const first = own; /** A comment. */',
        "scripts/loader.js": 'import { first } from "./part.js";\n'
        "const own = `\n  // kept\nexport /* too */`;\nconsole.log(first + own);",
    }
    assert printed_by(build(files)["scripts/loader.js"]) == "/**\n  // kept\nexport /* too */\n"


def test_the_labs_strings_that_look_like_comments_survive(build):
    text = '"/** a */ // b /* c */"'
    files = {"lab/editor.js": f"export const a = {text};", "lab/lab.css": f"a {{content: {text}}}"}
    assert [text.encode() in file for file in build(files, LAB).values()] == [True, True]


def test_a_script_is_strict_even_after_a_header(build):
    script = build({"scripts/sw.js": "console.log(typeof function () { return this }());"})
    assert printed_by(b"globalThis.header = 1;\n" + script["scripts/sw.js"]) == "undefined\n"


def test_a_script_cut_short_does_not_run_at_all(build):
    script = build({"scripts/loader.js": "console.log(1);\nconsole.log(2);"})["scripts/loader.js"]
    assert printed_by(script) == "1\n2\n"
    ends = [found.end() for found in re.finditer(rb"[;)\n]", script.removesuffix(b");"))]
    assert {printed_by(script[:end]) for end in ends} == {""}


def test_newer_syntax_is_lowered_in_the_first_script_alone(build):
    source = "try { console.log(globalThis.absent?.name ?? 7) } catch {}"
    built = build({"scripts/check.js": source, "scripts/loader.js": source})
    assert re.findall(rb"\?\.|\?\?|catch\{", built["scripts/check.js"]) == []
    assert len(re.findall(rb"\?\.|\?\?|catch\{", built["scripts/loader.js"])) == 3
    assert printed_by(built["scripts/check.js"]) == "7\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("scripts/loader.js", "\nconst = 1;"),
        ("scripts/loader.js", '\nimport "./absent.js";'),
        ("scripts/part.js", "\n)"),
        ("example/bad.css", "\na { top: 1px"),
        ("example/bad.css", "\n/* never closed"),
        ("example/post.css", '\na { content: "never closed }'),
    ],
)
def test_a_mistake_is_one_line_that_names_its_file(build, name, text):
    with pytest.raises(BuildError, match=re.escape(f": {name}, line 2: ")) as refusal:
        build({"scripts/loader.js": 'import "./part.js";', "scripts/part.js": "", name: text})
    assert "\n" not in str(refusal.value)


def test_the_same_sources_anywhere_start_no_node(build, monkeypatch):
    first = build({"example/a.css": "a { top: 0px }"})
    monkeypatch.setenv("PATH", "")
    assert build({"example/a.css": "a { top: 0px }"}) == first


def test_the_folders_around_the_sources_and_the_cache_change_nothing(tmp_path, monkeypatch):
    runtime, page = Runtime.install(), Sources().static
    usual = [bundle(runtime, page, entries) for entries in (GAME, LAB)]
    neighbours = {
        "package.json": b'{"type": "commonjs", "sideEffects": false}',
        "tsconfig.json": b'{"compilerOptions": {"alwaysStrict": true}}',
    }
    write_files(tmp_path, neighbours)
    elsewhere = shutil.copytree(page, tmp_path / "a b" / "page")
    monkeypatch.setenv("FOURFOLD_CACHE", str(tmp_path / "cache"))
    assert [bundle(runtime, elsewhere, entries) for entries in (GAME, LAB)] == usual
