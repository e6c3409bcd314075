"""A code object's table of lines is a sixth of its download. These make it smaller."""

from collections.abc import Callable
from itertools import groupby
from types import CodeType

# From CPython's InternalDocs/code_objects.md: a line with no columns, for 1 to 8 units.
LINE_ONLY, MOST_UNITS = 0x80 | 13 << 3, 8


def throughout(code: CodeType, change: Callable[[CodeType], bytes]) -> CodeType:
    inner = (throughout(c, change) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_consts=tuple(inner), co_linetable=change(code))


def no_lines(code: CodeType) -> bytes:
    """A traceback then gives the line where each function begins. The table may run on too far."""
    return bytes([LINE_ONLY | MOST_UNITS - 1, 0]) * 2 ** (len(code.co_code) // 16).bit_length()


def joined_lines(code: CodeType) -> bytes:
    """The same lines, with one entry for each run of instructions that share one."""
    table, last = bytearray(), code.co_firstlineno
    for line, spans in groupby(code.co_lines(), key=lambda span: span[2]):
        units = sum(end - start for start, end, _ in spans) // 2
        for done in range(0, units, MOST_UNITS):
            step, last = (line or last) - last, line or last
            table.append(LINE_ONLY | min(MOST_UNITS, units - done) - 1)
            number = abs(step) << 1 | (step < 0)
            while number > 63:
                table.append(64 | number & 63)
                number >>= 6
            table.append(number)
    return bytes(table)
