"""Which lines can change a list. Only those are worth looking at, and most lines cannot."""

from __future__ import annotations

import ast
import builtins


def changing_lines(source: str) -> set[int]:
    nodes = list(ast.walk(ast.parse(source)))
    # The program's own functions are traced by their own lines.
    harmless = {node.name for node in nodes if isinstance(node, ast.FunctionDef)} | {*dir(builtins)}
    lines: set[int] = set()
    for node in nodes:
        if isinstance(node, (ast.expr, ast.stmt)) and _may_change(node, harmless):
            lines.update(range(node.lineno, (node.end_lineno or node.lineno) + 1))
    return lines


def _may_change(node: ast.AST, harmless: set[str]) -> bool:
    if isinstance(node, (ast.Subscript, ast.Attribute)):
        return not isinstance(node.ctx, ast.Load)
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", "") not in harmless
    if isinstance(node, ast.AugAssign):
        return not isinstance(node.value, ast.Constant)
    if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
        makers = ast.List, ast.ListComp, ast.Slice, ast.Call, ast.Starred
        return any(isinstance(part, makers) for part in ast.walk(node))
    return False
