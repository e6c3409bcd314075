"""A module does the same without its types."""

import ast
import dataclasses
import sys
from types import ModuleType

import pytest

from tetris_web.site.guest.untyped import Untyped

SOURCE = """
from __future__ import annotations

from dataclasses import InitVar, dataclass, field
from typing import TYPE_CHECKING, ClassVar, NamedTuple

if TYPE_CHECKING:
    from nowhere import Unknown

LIMIT: Unknown = 4

class Cell(NamedTuple):
    x: Unknown
    y: Unknown = 7

@dataclass(frozen=True, slots=True)
class Stack:
    width: Unknown
    rows: list[Unknown] = field(default_factory=list)
    extra: InitVar[Unknown] = 0
    made: ClassVar[Unknown] = []

    def __post_init__(self, extra: Unknown) -> Unknown:
        self.made.append(extra)

class Bare:
    only: Unknown

async def later(*many: Unknown, **named: Unknown) -> Unknown: ...

def count() -> Unknown:
    total: Unknown

    def start() -> None:
        nonlocal total
        total = LIMIT

    start()
    return total
"""


@pytest.fixture
def module(monkeypatch):
    monkeypatch.setitem(sys.modules, "sample", module := ModuleType("sample"))
    tree = ast.fix_missing_locations(Untyped().visit(ast.parse(SOURCE)))
    exec(compile(tree, "sample.py", "exec"), vars(module))
    return module


def test_no_type_is_left_but_one_that_declares_a_local_name():
    left = ast.unparse(ast.fix_missing_locations(Untyped().visit(ast.parse(SOURCE))))
    assert [line.strip() for line in left.splitlines() if "Unknown" in line] == ["total: Unknown"]


def test_a_named_tuple_keeps_its_fields_and_defaults(module):
    assert module.Cell(1)._asdict() == {"x": 1, "y": 7}


def test_a_dataclass_keeps_each_kind_of_field(module):
    assert dataclasses.asdict(module.Stack(10, extra=3)) == {"width": 10, "rows": []}
    assert module.Stack.made == [3]


def test_names_keep_their_values_and_their_scopes(module):
    assert module.count() == 4
