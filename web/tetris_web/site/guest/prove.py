"""On the trimmed library: rehearse with code.zip, as the page will import it.

The methods that dataclasses and named tuples write meanwhile go to out/, by the hash of their text,
for stand_ins/sitecustomize/generated_code.py to find.
"""

import marshal
import sys
from types import CodeType, ModuleType

from .lines import no_lines, throughout
from .precompile import emit
from .rehearsal import rehearse


def main() -> None:
    compiled: dict[bytes, CodeType] = {}
    sys.modules["generated"] = ModuleType("generated")
    vars(sys.modules["generated"])["CODE"] = compiled
    sys.path.append("/job/code.zip")
    rehearse()
    small = {key: throughout(code, no_lines) for key, code in compiled.items()}
    source = f"import marshal; CODE = marshal.loads({marshal.dumps(small)!r})"
    emit("generated.py", source.encode())
