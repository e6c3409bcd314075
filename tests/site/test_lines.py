"""Joining a table of lines loses none of them."""

from pathlib import Path
from types import CodeType

import tetris.fumen
from tetris_web.site.guest.lines import joined_lines, throughout


def lines_of(code):
    own = {at: line for start, end, line in code.co_lines() for at in range(start, end, 2) if line}
    return [own, *(each for c in code.co_consts if isinstance(c, CodeType) for each in lines_of(c))]


def test_every_instruction_keeps_its_line():
    code = compile(Path(tetris.fumen.__file__).read_text(), "fumen.py", "exec")
    pairs = zip(lines_of(code), lines_of(throughout(code, joined_lines)), strict=True)
    assert all(before.items() <= after.items() for before, after in pairs)
