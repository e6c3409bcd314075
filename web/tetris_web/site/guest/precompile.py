"""Copy source/ to out/, with bytecode in place of each Python file."""

import ast
import marshal
import os
from importlib.util import MAGIC_NUMBER

from .lines import joined_lines, no_lines, throughout

# PEP 552: flags that say "never compare this with its source", then an unused hash.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
WITHOUT_DOCSTRINGS = 2
# Nothing reads the annotations of these. Those of an owner's own page are left alone.
WITHOUT_ANNOTATIONS = ("tetris/", "tetris_web/", "tomllib/", "_pyodide/_core_docs")


def drop_annotations(tree: ast.Module) -> None:
    """Those of functions, each of which is a code object; and what is imported only for them."""
    tree.body = [node for node in tree.body if not _is_only_for_types(node)]
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def _is_only_for_types(node: ast.stmt) -> bool:
    match node:
        case ast.If(test=ast.Name(id="TYPE_CHECKING"), orelse=[]):
            return True
    return False


def emit(name: str, content: bytes, *, with_lines: bool = True) -> None:
    if name.endswith(".py"):
        try:
            tree = ast.parse(content, name)
            if name.startswith(WITHOUT_ANNOTATIONS):
                drop_annotations(tree)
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
