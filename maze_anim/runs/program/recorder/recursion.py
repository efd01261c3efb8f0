"""What the source alone tells about a file's functions, going by their names."""

from __future__ import annotations

import ast

FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef


def _names_in(node: ast.AST) -> list[str]:
    names = []
    for part in ast.walk(node):
        if isinstance(part, ast.Name):
            names.append(part.id)
        elif isinstance(part, ast.Attribute):
            names.append(part.attr)
    return names


def may_recurse(tree: ast.AST) -> set[str]:
    """Returns the names of the functions that name themselves, directly or through others."""
    mentions: dict[str, set[str]] = {}
    for node in ast.walk(tree):
        if isinstance(node, FUNCTIONS):
            mentions.setdefault(node.name, set()).update(_names_in(node))

    def reaches_itself(name: str) -> bool:
        reached = list(mentions[name] & mentions.keys())
        for each in reached:  # the list grows as it is read
            reached += (mentions[each] & mentions.keys()).difference(reached)
        return name in reached

    return set(filter(reaches_itself, mentions))


def never_called(tree: ast.AST) -> list[str]:
    """Returns the functions that nothing outside them names. The longest comes first."""
    everywhere = _names_in(tree)
    unused = [
        node
        for node in ast.walk(tree)
        if isinstance(node, FUNCTIONS) and not node.name.startswith("__")
        if everywhere.count(node.name) == _names_in(node).count(node.name)
    ]
    unused.sort(key=lambda node: node.lineno - (node.end_lineno or 0))
    return [node.name for node in unused]
