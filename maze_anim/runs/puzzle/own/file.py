"""Loads a puzzle's file, and turns whatever goes wrong in it into one line."""

import ast
import os
import sys
from collections.abc import Callable
from difflib import get_close_matches
from inspect import signature
from traceback import walk_tb
from types import CodeType, ModuleType
from typing import Any

from maze_anim.mazes.catalog import own_puzzle_names, puzzle_examples
from maze_anim.system import signals
from maze_anim.system.errors import MazeError
from maze_anim.system.inputs import decode, read_bytes, unify_newlines
from maze_anim.words.wording import listed, printable

from . import guard
from .guard import Guard, Result, TooSlow

PARAMETERS = {
    "choices": ("stack",),
    "clash": ("stack", "choice"),
    "is_solved": ("stack",),
    "board": ("stack",),
}
OPTIONAL = ("clash", "board")
MODULE_NAME = "maze_anim_puzzle"  # not __main__, so that the file's own trials do not run
MISSPELLING_LIKENESS = 0.82  # "clashes" is more like "clash" than this, and "flash" is less
LONGEST_CAUSE = 200  # characters of an exception's message


class WrongAnswer(Exception):
    """A rule has returned something that cannot be used. The message says what to do."""


class PuzzleFile:
    """A file that has been run, with its functions."""

    def __init__(self, typed: str) -> None:
        self.name = typed
        self._path = _path_of(typed)
        self._guard = Guard(os.path.dirname(self._path))
        try:
            self.source = unify_newlines(decode(read_bytes(self._path)))
        except MazeError as error:
            raise error.in_file(typed) from None

        self._tree, code = self._compile()
        self.docstring = ast.get_docstring(self._tree) or ""
        self._names = self._run(code)
        self.functions: dict[str, Callable[..., Any]] = {}
        for name in PARAMETERS:
            self._find_function(name)

    def lines_of(self, function: str) -> range:
        """Returns the numbers of the lines that define a function, counted from 1."""
        definition = self._definition_of(function)
        if definition is None:
            return range(1, 2)
        last = definition.end_lineno or definition.lineno
        return range(definition.lineno, last + 1)

    def run(self, function: str, work: Callable[[], Result], when: Callable[[], str]) -> Result:
        """Returns what the work returns. If it fails, the error ends with the words of `when`."""
        try:
            return self._guard.run(work)
        except BaseException as error:
            if _is_from_outside(error):
                raise
            line = self._line_of(error) or self.lines_of(function).start
            raise self.mistake(f"{self._cause_of(error)} ({when()})", line) from None

    def mistake(self, cause: str, line: int = 0) -> MazeError:
        return MazeError(printable(cause), line).in_file(self.name)

    def _definition_of(self, function: str) -> ast.stmt | None:
        for statement in reversed(self._tree.body):
            if function in _names_defined_by(statement):
                return statement
        return None

    def _compile(self) -> tuple[ast.Module, CodeType]:
        def compile_source() -> tuple[ast.Module, CodeType]:
            tree = ast.parse(self.source, self._path)
            return tree, compile(tree, self._path, "exec")

        try:
            return self._guard.run(compile_source)  # the guard keeps warnings off the screen
        except SyntaxError as error:
            raise self.mistake(f"{type(error).__name__}: {error.msg}", error.lineno or 0) from None
        except (RecursionError, MemoryError, TooSlow):
            raise self.mistake("it is too complex for Python to read") from None

    def _run(self, code: CodeType) -> dict[str, Any]:
        """Runs the file, as an import would. Returns what it has defined."""
        module = ModuleType(MODULE_NAME)
        module.__file__ = self._path
        sys.modules[MODULE_NAME] = module  # a dataclass looks for its module here
        self.run("", lambda: exec(code, vars(module)), lambda: "as the file was loaded")
        return vars(module)

    def _find_function(self, name: str) -> None:
        heading = f"{name}({', '.join(PARAMETERS[name])})"
        if name not in self._names:
            self._refuse_misspelling(name)
            if name in OPTIONAL:
                return
            raise self.mistake(f"it has no {name}; add 'def {heading}:'")

        function = self._names[name]
        if not callable(function) and name == "board":
            return  # it is a common name for a puzzle's own data
        try:
            signature(function).bind(*PARAMETERS[name])
        except (TypeError, ValueError):
            line = self.lines_of(name).start
            raise self.mistake(f"{name} must be a function, 'def {heading}:'", line) from None
        self._refuse_stack_second(name, function, heading)
        self._refuse_missing_return(name)
        self.functions[name] = function

    def _refuse_stack_second(self, name: str, function: Callable[..., Any], heading: str) -> None:
        parameters = list(signature(function).parameters)
        if "stack" in parameters[1 : len(PARAMETERS[name])]:
            line = self.lines_of(name).start
            raise self.mistake(f"the stack comes first; write 'def {heading}:'", line)

    def _refuse_missing_return(self, name: str) -> None:
        """Raises an error if a function works out its answer, and then never returns it.

        None is a fair answer from `clash` and `is_solved`, so the count would just be wrong.
        """
        definition = self._definition_of(name)
        if not isinstance(definition, ast.FunctionDef) or definition.decorator_list:
            return
        if name == "clash" and _is_empty(definition):
            return  # a student is to fill it in, and until then it allows every choice
        if not any(map(_gives_an_answer, ast.walk(definition))):
            cause = f"{name} never returns an answer; write 'return' before the answer"
            raise self.mistake(cause, definition.lineno)

    def _refuse_misspelling(self, name: str) -> None:
        """Raises an error if a function that nothing calls has nearly this name."""
        used = {node.id for node in ast.walk(self._tree) if isinstance(node, ast.Name)}
        defined = [each.name for each in self._tree.body if isinstance(each, ast.FunctionDef)]
        unused = [each for each in defined if each not in used]
        close = get_close_matches(name, unused, n=1, cutoff=MISSPELLING_LIKENESS)
        if close:
            line = self.lines_of(close[0]).start
            raise self.mistake(f"nothing calls {close[0]}; did you mean '{name}'?", line)

    def _line_of(self, error: BaseException) -> int:
        """Returns the last line of this file that ran before the error, or 0 if none did."""
        last = 0
        for frame, line in walk_tb(error.__traceback__):
            if frame.f_code.co_filename == self._path:
                last = line or last
        return last

    def _cause_of(self, error: BaseException) -> str:
        if isinstance(error, WrongAnswer):
            return str(error)
        if isinstance(error, TooSlow):
            return f"still running after {guard.MOST_SECONDS} seconds; does a loop never end?"
        if isinstance(error, SystemExit):
            return "a puzzle cannot call exit(); return an answer instead"
        if isinstance(error, EOFError):
            return "a puzzle cannot wait for input(); write the value in the file"
        kind = type(error).__name__
        try:
            message = self._guard.run(lambda: str(error))
        except (Exception, TooSlow):  # the file's own exception may have a faulty __str__
            return kind
        return f"{kind}: {message[:LONGEST_CAUSE]}" if message else kind


def _path_of(typed: str) -> str:
    """Returns the file to run. A file wins over an example of the same name."""
    path = os.path.expanduser(typed)
    if os.path.isfile(path):
        return os.path.abspath(path)
    examples = puzzle_examples()
    if typed in examples:
        return str(examples[typed])
    if os.path.isfile(f"{path}.py"):
        raise MazeError(f"puzzle:{typed}: no such file; did you mean 'puzzle:{typed}.py'?")
    names = listed(own_puzzle_names(), "or")
    raise MazeError(f"puzzle:{typed}: no such file; give puzzle:FILE.py, or try {names}")


def _names_defined_by(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef):
        return [statement.name]
    if isinstance(statement, ast.Assign):
        return [target.id for target in statement.targets if isinstance(target, ast.Name)]
    return []


def _gives_an_answer(node: ast.AST) -> bool:
    if isinstance(node, ast.Return):
        return node.value is not None
    return isinstance(node, ast.Yield | ast.YieldFrom | ast.Raise)


def _is_empty(function: ast.FunctionDef) -> bool:
    """Returns whether it has only a docstring, `pass`, `...` or a plain `return`."""
    for statement in function.body:
        is_constant = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if not is_constant and not isinstance(statement, ast.Pass | ast.Return):
            return False
    return True


def _is_from_outside(error: BaseException) -> bool:
    """Returns whether Ctrl+C or a signal raised it, which is no mistake of the file's."""
    if isinstance(error, KeyboardInterrupt):
        return True
    frames = [frame for frame, _ in walk_tb(error.__traceback__)]
    return frames[-1].f_globals is vars(signals)
