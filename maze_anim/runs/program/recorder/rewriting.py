"""Puts calls to the hooks into a program's syntax tree. Every line keeps its number.

stack.append(cell)     becomes     hooks.callee(stack.append, ...)(cell)
grid[r][c] = 1                     hooks.items_of(grid[hooks.row(r)], ...)[hooks.col(c)] = 1
path = []                          path = []; hooks.assigned(7, path)
"""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterable
from itertools import count
from typing import Any

from .calls import Function
from .hooks import CHANGING_METHODS, Hooks, NameSetting
from .recorder import Recorder
from .recursion import FUNCTIONS, may_recurse
from .variables import Variable

HOOKS = "__maze_anim__"  # their name among the built-ins
CHANGE_AN_OBJECT = {"setattr", "delattr"}
RUN_ANY_CODE = {"exec", "eval"}
ANNOTATIONS = "annotation", "returns", "type_params"

_function_numbers = count(1)


class Scope:
    """A function, a class or the file."""

    def __init__(self, node: ast.AST, outer: Scope | None, function: Function | None) -> None:
        self.node = node
        self.outer = outer
        self.function = function
        self.is_recorded = False  # each call of it goes into the journal
        self.globals: set[str] = set()
        self.nonlocals: set[str] = set()
        self.variables: dict[str, Variable] = {}

    def owner_of(self, name: str) -> Scope:
        """Returns the scope whose variable an assignment to this name sets."""
        scope = self
        if name in self.globals:
            while scope.outer:
                scope = scope.outer
        elif name in self.nonlocals and self.outer:
            scope = self.outer
            while scope.outer and (name in scope.nonlocals or not scope._sets(name)):
                scope = scope.outer
        return scope

    def _sets(self, name: str) -> bool:
        if not isinstance(self.node, FUNCTIONS):
            return False
        statements = [each for each in self.node.body if not isinstance(each, FUNCTIONS)]
        return name in _parameters(self.node) or name in _names_set_in(statements)


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, path: str, hooks: Hooks, recorder: Recorder) -> None:
        self._path = path
        self._hooks = hooks
        self._recorder = recorder
        self._scope = Scope(tree, None, None)
        self._may_recurse = may_recurse(tree)
        self._targets_so_far = 0  # in the statement at hand
        self._is_update = False

        nodes = list(ast.walk(tree))
        defined = {node.name for node in nodes if isinstance(node, (*FUNCTIONS, ast.ClassDef))}
        reused = {*_names_set_in([tree]), *(n.arg for n in nodes if isinstance(n, ast.arg))}
        # A call of one of these needs no hook. The program's own functions have their own.
        self._harmless = (defined | set(dir(builtins))) - reused - CHANGE_AN_OBJECT
        self._reads = _reads_that_may_add(nodes)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        """Leaves annotations alone, since a dataclass reads them as text."""
        kept = {name: getattr(node, name) for name in ANNOTATIONS if getattr(node, name, None)}
        for name in kept:
            setattr(node, name, None)
        super().generic_visit(node)
        for name, value in kept.items():
            setattr(node, name, value)
        return node

    # Scopes

    def visit_FunctionDef(self, node: Any) -> Any:
        if any("jit" in ast.dump(decorator) for decorator in node.decorator_list):
            return node  # a compiler such as Numba would refuse our hooks
        function = Function(next(_function_numbers), node.name, node.end_lineno)
        scope = self._scope = Scope(node, self._scope, function)
        scope.is_recorded = node.name in self._may_recurse
        has_docstring = ast.get_docstring(node) is not None
        self.generic_visit(node)

        docstring = node.body[:1] if has_docstring else []
        body = node.body[len(docstring) :] or [ast.Pass()]
        names = _parameters(node)
        if scope.is_recorded:
            start = self._hook_on_names("call", names, node, may_grow=True, function=function)
            body = [ast.copy_location(ast.With([ast.withitem(start, None)], body), node)]
        elif names:
            start = self._hook_on_names("entered", names, node, may_grow=True)
            body = [ast.copy_location(ast.Expr(start), start), *body]
        node.body = docstring + body
        assert scope.outer
        self._scope = scope.outer
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_ClassDef(self, node: ast.ClassDef) -> Any:
        outer = self._scope
        self._scope = Scope(node, outer, None)
        self.generic_visit(node)
        self._scope = outer
        return [node, *self._after_setting([node.name], node)]

    def visit_Lambda(self, node: ast.Lambda) -> Any:
        outer = self._scope
        self._scope = Scope(node, outer, None)
        self.generic_visit(node)
        self._scope = outer
        return node

    def visit_Global(self, node: ast.Global) -> Any:
        self._scope.globals.update(node.names)
        return node

    def visit_Nonlocal(self, node: ast.Nonlocal) -> Any:
        self._scope.nonlocals.update(node.names)
        return node

    # Statements that set names

    def visit_Assign(self, node: ast.Assign) -> Any:
        names = _names_set_in(node.targets)
        used = {part.id for part in ast.walk(node.value) if isinstance(part, ast.Name)}
        self._targets_so_far = 0
        self.generic_visit(node)
        return [node, *self._after_setting(names, node, may_grow=not used.isdisjoint(names))]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> Any:
        if not node.value:
            return node
        self._targets_so_far = 0
        self.generic_visit(node)
        return [node, *self._after_setting(_names_set_in([node.target]), node)]

    def visit_AugAssign(self, node: ast.AugAssign) -> Any:
        self._targets_so_far = 0
        self._is_update = not isinstance(node.value, ast.Constant)  # `+= 1` changes no container
        node.target = self.visit(node.target)
        self._is_update = False
        node.value = self.visit(node.value)
        if not isinstance(node.target, ast.Name):
            return node
        method = "extend" if isinstance(node.op, ast.Add) else ""
        return [node, *self._after_setting([node.target.id], node, may_grow=True, method=method)]

    def visit_Delete(self, node: ast.Delete) -> Any:
        self._targets_so_far = 0
        return self.generic_visit(node)

    def visit_For(self, node: Any) -> Any:
        names = _names_set_in([node.target])
        self._targets_so_far = 0
        self.generic_visit(node)
        node.body[:0] = self._after_setting(names, node.target)
        return node

    visit_AsyncFor = visit_For

    def visit_With(self, node: Any) -> Any:
        names = _names_set_in(item.optional_vars for item in node.items if item.optional_vars)
        self.generic_visit(node)
        node.body[:0] = self._after_setting(names, node.items[0].context_expr)
        return node

    def visit_match_case(self, node: Any) -> Any:
        captured = (getattr(part, "name", None) for part in ast.walk(node.pattern))
        self.generic_visit(node)
        node.body[:0] = self._after_setting([name for name in captured if name], node.pattern)
        return node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> Any:
        self.generic_visit(node)
        if self._has_variables():
            number = self._assignment([node.target.id], node)
            node.value = _hook("named", node, ast.Constant(number), node.value)
        return node

    # Expressions

    def visit_Subscript(self, node: ast.Subscript) -> Any:
        is_update = self._is_update
        self._is_update = False
        self.generic_visit(node)
        _mark_cell(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = self._written_to("items_of", node.value, is_update)
        elif node in self._reads:
            return _hook("item_read", node, node)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> Any:
        is_update = self._is_update
        self._is_update = False
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = self._written_to("attributes_of", node.value, is_update)
        return node

    def visit_Call(self, node: ast.Call) -> Any:
        # The two halves of `groups.setdefault(key, []).append(item)` are one step.
        is_second_half = isinstance(getattr(node.func, "value", None), ast.Call)
        self.generic_visit(node)
        for index, argument in enumerate(node.args):
            if isinstance(argument, ast.Attribute) and argument.attr in CHANGING_METHODS:
                node.args[index] = _hook("handed_over", argument, argument)
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if name in RUN_ANY_CODE:
            return _hook("after_anything", node, node)
        if name not in self._harmless:
            node.func = _hook("callee", node.func, node.func, ast.Constant(int(is_second_half)))
        return node

    def visit_Return(self, node: ast.Return) -> Any:
        self.generic_visit(node)
        is_async = isinstance(self._scope.node, ast.AsyncFunctionDef)  # it may allow no value
        if self._scope.is_recorded and (node.value or not is_async):
            node.value = _hook("returns", node, node.value or ast.Constant(None))
        return node

    def visit_Yield(self, node: ast.Yield) -> Any:
        self.generic_visit(node)
        if not self._scope.is_recorded:
            return node
        node.value = _hook("yields", node, node.value or ast.Constant(None))
        return _hook("resumes", node, node)

    # Making the calls

    def _written_to(self, hook: str, owner: ast.expr, is_update: bool) -> ast.Call:
        target = ast.Constant(self._targets_so_far)
        self._targets_so_far += 1
        return _hook(hook, owner, owner, target, ast.Constant(is_update))

    def _has_variables(self) -> bool:
        """A class's names are followed as its attributes."""
        return not isinstance(self._scope.node, (ast.ClassDef, ast.Lambda))

    def _after_setting(self, names: list[str], at: Any, **details: Any) -> list[ast.stmt]:
        if not names or not self._has_variables():
            return []
        call = self._hook_on_names("assigned", names, at, **details)
        return [ast.copy_location(ast.Expr(call), call)]

    def _hook_on_names(self, hook: str, names: list[str], at: Any, **details: Any) -> ast.Call:
        number = self._assignment(names, at, **details)
        values = [ast.Name(name, ast.Load()) for name in names]
        return _hook(hook, at, ast.Constant(number), *values)

    def _assignment(self, names: list[str], at: Any, **details: Any) -> int:
        lines = range(at.lineno, at.end_lineno + 1)
        if isinstance(at, (*FUNCTIONS, ast.ClassDef)):
            lines = range(0)
        variables = [self._variable(name) for name in names]
        self._hooks.assignments.append(NameSetting(variables, lines, **details))
        return len(self._hooks.assignments) - 1

    def _variable(self, name: str) -> Variable:
        scope = self._scope.owner_of(name)
        if name not in scope.variables:
            recorder = self._recorder
            scope.variables[name] = Variable(name, scope.function, recorder.heap, recorder.journal)
            if not scope.outer:
                self._hooks.globals[self._path, name] = scope.variables[name]
        return scope.variables[name]


def _hook(name: str, at: Any, *arguments: ast.expr) -> ast.Call:
    """Returns a call of that hook, on the first line of the node `at`."""
    function = ast.Attribute(ast.Name(HOOKS, ast.Load()), name, ast.Load())
    call = ast.Call(function, list(arguments), [])
    for node in call, function, function.value:
        ast.copy_location(node, at)
        node.end_lineno = at.lineno
        node.end_col_offset = at.col_offset
    return call


def _reads_that_may_add(nodes: list[ast.AST]) -> set[ast.AST]:
    """Returns the subscripts that may read a defaultdict, if no other hook will follow them."""
    names = (getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes)
    if "defaultdict" not in names:
        return set()
    owners = {node.value for node in nodes if isinstance(node, (ast.Subscript, ast.Attribute))}
    return {node for node in nodes if isinstance(node, ast.Subscript) and node not in owners}


def _mark_cell(node: ast.Subscript) -> None:
    """In `grid[r][c]` and `grid[r, c]`, the program itself says which number is the row."""
    inner = node.value
    if isinstance(inner, ast.Subscript) and _may_be_a_cell(inner.slice, node.slice):
        inner.slice = _hook("row", node, inner.slice)
        node.slice = _hook("col", node, node.slice)
    elif isinstance(node.slice, ast.Tuple) and len(node.slice.elts) == 2:
        row, col = node.slice.elts
        if _may_be_a_cell(row, col):
            node.slice.elts = [_hook("row", node, row), _hook("col", node, col)]


def _may_be_a_cell(*subscripts: ast.expr) -> bool:
    """A constant is a field, as in `moves[way][0]`."""
    fixed = ast.Constant, ast.Slice, ast.Tuple, ast.Starred, ast.UnaryOp
    return not any(isinstance(subscript, fixed) for subscript in subscripts)


def _parameters(node: Any) -> list[str]:
    given = node.args
    every = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
    return [parameter.arg for parameter in every if parameter]


def _names_set_in(nodes: Iterable[ast.AST]) -> list[str]:
    parts = (part for node in nodes for part in ast.walk(node))
    names = [p.id for p in parts if isinstance(p, ast.Name) and isinstance(p.ctx, ast.Store)]
    return list(dict.fromkeys(names))


def rewritten(tree: ast.Module, path: str, hooks: Hooks, recorder: Recorder) -> ast.Module:
    Rewriter(tree, path, hooks, recorder).visit(tree)
    return ast.fix_missing_locations(tree)
