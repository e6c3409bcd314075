"""Copy source/ to out/, with bytecode in place of each Python file."""

import ast
import marshal
import os
from importlib.util import MAGIC_NUMBER

# PEP 552: flags that say "never compare this with its source", then an unused hash.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
WITHOUT_DOCSTRINGS = 2
OURS = ("tetris/", "tetris_web/")


def without_annotations(tree: ast.Module) -> ast.Module:
    """Drop the functions' annotations, which are a tenth of our bytecode and only mypy reads."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def emit(name: str, content: bytes) -> None:
    if name.endswith(".py"):
        try:
            is_ours = name.startswith(OURS)
            source = without_annotations(ast.parse(content, name)) if is_ours else content
            code = compile(source, name, "exec", dont_inherit=True, optimize=WITHOUT_DOCSTRINGS)
        except SyntaxError as error:
            raise SystemExit(f"{name}, line {error.lineno}: {error.msg}") from error
        name, content = name + "c", HEADER + marshal.dumps(code)
    os.makedirs(os.path.dirname(f"out/{name}"), exist_ok=True)
    with open(f"out/{name}", "wb") as file:
        file.write(content)


def main() -> None:
    for folder, _, names in sorted(os.walk("source")):
        for name in sorted(names):
            with open(f"{folder}/{name}", "rb") as file:
                emit(file.name.removeprefix("source/"), file.read())
