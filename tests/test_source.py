"""Rules for the source that no linter holds."""

import ast
from collections import Counter

from .pages import ROOT


def statements(folder):
    for path in (ROOT / folder).rglob("*.py"):
        yield from ast.parse(path.read_text("utf-8")).body


def test_no_two_classes_share_a_name():
    names = Counter(s.name for s in statements("maze_anim") if isinstance(s, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_test_file_imports_another():
    modules = [s.module or "" for s in statements("tests") if isinstance(s, ast.ImportFrom)]
    assert [module for module in modules if "test_" in module] == []
