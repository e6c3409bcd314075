"""Each dataclass and named tuple writes its methods as text. The build has compiled ours."""

import sys


def install() -> None:
    _stand_in_for("exec", "dataclasses")
    _stand_in_for("eval", "collections")


def _stand_in_for(builtin: str, module: str) -> None:
    from importlib.util import source_hash

    def run(source: str, *scopes: dict[str, object]) -> object:
        # Until the engine is imported, Pyodide may still be starting, and our code be on its way.
        compiled = __import__("generated").CODE if "tetris" in sys.modules else {}
        if (key := source_hash(source.encode())) not in compiled:
            compiled[key] = compile(source, "<string>", builtin)
        return eval(compiled[key], *scopes)

    vars(__import__(module))[builtin] = run
