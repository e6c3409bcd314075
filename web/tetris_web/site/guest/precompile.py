"""Copy source/ to out/, with bytecode in place of each Python file."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# PEP 552: flags that say "never compare this with its source", then an unused hash.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
WITHOUT_DOCSTRINGS = 2


def parse(source: bytes, name: str) -> ast.Module:
    """A dataclass with no docstring works hard at each start to write one, so each gets a stub."""
    tree = ast.parse(source, name)
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and any(
            "dataclass" in ast.dump(decorator) for decorator in node.decorator_list
        ):
            node.body += ast.parse("__doc__ = '-'").body
    return tree


def emit(name: str, content: bytes) -> None:
    if name.endswith(".py"):
        try:
            tree = parse(content, name)
            code = compile(tree, name, "exec", dont_inherit=True, optimize=WITHOUT_DOCSTRINGS)
        except SyntaxError as error:
            raise SystemExit(f"{name}, line {error.lineno}: {error.msg}") from error
        name, content = name + "c", HEADER + marshal.dumps(code)
    target = Path("out", name)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(content)


def main() -> None:
    for path in sorted(Path("source").rglob("*.*")):
        emit(str(path.relative_to("source")), path.read_bytes())
