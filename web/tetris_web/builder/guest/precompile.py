"""Copy source/ to out/, with bytecode in place of each Python file."""

import marshal
import os
from importlib.util import MAGIC_NUMBER

# PEP 552: flags that say "never compare this with its source", then an unused hash.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
WITHOUT_DOCSTRINGS = 2


def emit(name: str, content: bytes) -> None:
    if name.endswith(".py"):
        try:
            code = compile(content, name, "exec", dont_inherit=True, optimize=WITHOUT_DOCSTRINGS)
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
