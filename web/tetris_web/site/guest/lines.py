"""A code object's table of lines is a sixth of its download. These make it smaller."""

from collections.abc import Callable
from itertools import groupby
from types import CodeType

# From CPython's InternalDocs/code_objects.md. An entry covers 1 to 8 units of two bytes.
LINE_ONLY, NO_LINE, MOST_UNITS = 0x80 | 13 << 3, 0x80 | 15 << 3, 8


def throughout(code: CodeType, change: Callable[[CodeType], CodeType]) -> CodeType:
    inner = (throughout(c, change) if isinstance(c, CodeType) else c for c in code.co_consts)
    return change(code.replace(co_consts=tuple(inner)))


def no_lines(code: CodeType) -> CodeType:
    """A traceback still names the file and the function."""
    # A table may run on past its code, and a few lengths compress better than many.
    entries = max(16, 1 << (len(code.co_code) // (2 * MOST_UNITS)).bit_length())
    return code.replace(co_linetable=bytes([NO_LINE | MOST_UNITS - 1]) * entries, co_firstlineno=1)


def joined_lines(code: CodeType) -> CodeType:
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
    return code.replace(co_linetable=bytes(table))
