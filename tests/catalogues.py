"""`python -m tests.catalogues` brings the catalogues up to date. Name a language to begin one."""

import ast
import sys
from copy import deepcopy
from datetime import datetime
from inspect import getfile, getsource
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from maze_anim import load
from maze_anim.algorithms.puzzles.search import search
from maze_anim.export.web import CONTEXT, MARKED
from maze_anim.mazes.catalog import (
    DESCRIPTION,
    built_in_maps,
    description_of,
    examples,
    puzzle_examples,
)
from maze_anim.mazes.directions import FORMS
from maze_anim.mazes.moves import MOVES
from maze_anim.runs.maze.bugs.table import BUGS
from maze_anim.runs.maze.carving.table import NARRATIONS
from maze_anim.runs.maze.run import narration_of
from maze_anim.runs.maze.search import SOLVERS, Search
from maze_anim.runs.puzzle.narration.own import EXAMPLE_CONTEXT
from maze_anim.runs.puzzle.table import PUZZLES, open_problem
from maze_anim.scene.code import COMMENT, COMMENT_CONTEXT
from maze_anim.words.locale.build import SOURCES, compile_into

PACKAGE = SOURCES.parents[1]


def phrases():
    """Each one's English, its context, and its file."""
    for path in sorted(PACKAGE.rglob("*.py")):
        calls = (n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if not (call.args and isinstance(call.args[0], ast.Constant)):
                continue
            texts = [getattr(argument, "value", None) for argument in call.args]
            match getattr(call.func, "id", ""):
                case "Phrase" | "say":
                    yield texts[0], "".join(texts[1:]), path
                case "Plural":
                    yield tuple(texts), "", path
                case "Lines":
                    yield "\n".join(texts), "", path
    for context in FORMS.values():
        yield from ((name, context, PACKAGE / "mazes/directions.py") for name in MOVES)
    for path in sorted((PACKAGE / "export" / "page").iterdir()):
        yield from ((words, CONTEXT, path) for words in MARKED.findall(path.read_text("utf-8")))
    for function in shown_functions():
        comments = COMMENT.findall(getsource(function))
        yield from ((text, COMMENT_CONTEXT, Path(getfile(function))) for text in comments)
    maps = [load(path).description for path in built_in_maps().values()]
    for text in *maps, *map(description_of, examples().values()):
        yield text, DESCRIPTION, PACKAGE / "mazes/catalog.py"
    for path in puzzle_examples().values():
        yield description_of(path), DESCRIPTION, path
        yield from ((text, EXAMPLE_CONTEXT, path) for text in words_of_example(path))


def words_of_example(path):
    """The reasons that it returns, and the colours that it chooses from."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Return(value=ast.Constant(value=str(reason))):
                yield reason
            case ast.Assign(targets=[ast.Name(id="COLOURS")]):
                yield from ast.literal_eval(node.value)


def shown_functions():
    """Those that `c` can show."""
    maze = load("first")
    makers = [Search(maze, name) for name in SOLVERS] + [Search(maze, bug=bug) for bug in BUGS]
    for narration in *map(narration_of, makers), *NARRATIONS.values():
        yield from narration.python.source
    yield from (search, *(open_problem(name).narration.clash for name in PUZZLES))


def template():
    catalogue = Catalog()
    for english, context, path in phrases():
        place = path.relative_to(PACKAGE).as_posix(), None
        catalogue.add(english, context=context or None, locations=[place])
    return catalogue


def read(language):
    with (SOURCES / f"{language}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(language, english):
    """A phrase that has changed keeps its old translation, marked as fuzzy."""
    path = SOURCES / f"{language}.po"
    nobody = dict.fromkeys(("msgid_bugs_address", "last_translator", "language_team"), "none")
    new = Catalog(language, None, "", "maze-anim", "1", revision_date=datetime.now(), **nobody)
    catalogue = read(language) if path.exists() else new
    catalogue.update(deepcopy(english), update_creation_date=False)
    catalogue.fuzzy = False
    for message in catalogue:
        message.flags &= {"fuzzy"}  # other tools would take {way:to} for a faulty format
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True)


if __name__ == "__main__":
    for language in sys.argv[1:] or [path.stem for path in SOURCES.glob("*.po")]:
        update(language, template())
        left = [m for m in read(language) if m.id and (m.fuzzy or not any(m.string))]
        print(f"{language}.po: {len(left)} entries are empty, or marked as fuzzy")
    compile_into(SOURCES)
