"""Stand in for the disassembler, of which `inspect` wants only the names of a function's flags."""

_LOW_FLAGS = (
    *("OPTIMIZED", "NEWLOCALS", "VARARGS", "VARKEYWORDS", "NESTED", "GENERATOR", "NOFREE"),
    *("COROUTINE", "ITERABLE_COROUTINE", "ASYNC_GENERATOR"),
)
_NAMES_BY_BIT = {**dict(enumerate(_LOW_FLAGS)), 26: "HAS_DOCSTRING", 27: "METHOD"}
COMPILER_FLAG_NAMES = {1 << bit: name for bit, name in _NAMES_BY_BIT.items()}
