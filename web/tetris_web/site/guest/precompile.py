"""Copy source/ to out/, with bytecode in place of each Python file."""

import ast
import marshal
import os
from importlib.util import MAGIC_NUMBER

from .lines import joined_lines, no_lines, throughout
from .untyped import Untyped

# PEP 552: flags that say "never compare this with its source", then an unused hash.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
WITHOUT_DOCSTRINGS = 2
# Nothing reads the annotations of these. Those of an owner's own page are left alone.
WITHOUT_ANNOTATIONS = ("tetris/", "tetris_web/", "tomllib/", "_pyodide/_core_docs")


def emit(name: str, content: bytes, *, with_lines: bool = True) -> None:
    if name.endswith(".py"):
        try:
            tree = ast.parse(content, name)
            if name.startswith(WITHOUT_ANNOTATIONS):
                tree = ast.fix_missing_locations(Untyped().visit(tree))
            code = compile(tree, name, "exec", dont_inherit=True, optimize=WITHOUT_DOCSTRINGS)
        except SyntaxError as error:
            raise SystemExit(f"{name}, line {error.lineno}: {error.msg}") from error
        code = throughout(code, joined_lines if with_lines else no_lines)
        name, content = name + "c", HEADER + marshal.dumps(code)
    os.makedirs(os.path.dirname(f"out/{name}"), exist_ok=True)
    with open(f"out/{name}", "wb") as file:
        file.write(content)


def main() -> None:
    for folder, _, names in sorted(os.walk("source")):
        for name in sorted(names):
            with open(f"{folder}/{name}", "rb") as file:
                emit(file.name.removeprefix("source/"), file.read())
