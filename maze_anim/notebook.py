"""The web page, in a notebook's cell."""

import os
from collections.abc import Callable, Iterable

from .catalog import DEFAULT_MAP, described, is_puzzle, without_advice
from .errors import MazeError
from .formats.meaning.guess import End
from .language import languages, say, speaking, system_language
from .library import load
from .maze import Maze
from .moves import STRAIGHT, Order, parse_order
from .solvers.bugs import BUGS
from .solvers.table import plan
from .wording import listed

FRAME = (
    '<div><iframe title="maze-anim" sandbox="allow-scripts" srcdoc="{page}" '
    'style="width: 100%; height: {height}px; border: 0"></iframe></div>'
)


class Lesson:
    """A notebook displays it, as it does any value with `_repr_html_`."""

    def __init__(self, html: str, height: int) -> None:
        self.html, self._height = html, height

    def _repr_html_(self) -> str:
        from html import escape

        return FRAME.format(page=escape(self.html), height=self._height)

    def __repr__(self) -> str:
        return "<maze-anim lesson: end a notebook's cell with it, or save its .html>"


def show(
    source: Maze | str | os.PathLike[str] = DEFAULT_MAP,
    solver: str = "backtrack",
    order: Order | str = STRAIGHT,
    *,
    bug: str | None = None,
    die_on_return: bool = False,
    stack_limit: int | None = None,
    start: End | None = None,
    goals: Iterable[End] = (),
    walls: str = "",
    board: int = 1,
    all: bool = False,
    fewest_first: bool = False,
    delay: float = 0.5,
    height: int = 560,
    lang: str | None = None,
) -> Lesson:
    """A maze, a file, a built-in map or a puzzle, to step through in a notebook."""
    from .export.web import web_page  # only now, so that the program starts sooner
    from .puzzles.narration.run import PuzzleRun
    from .puzzles.table import open_problem
    from .scene.run import Run

    if lang not in (None, *languages()):
        raise MazeError(f"lang= is {listed(languages(), 'or')}")
    name = "" if isinstance(source, Maze) else os.fspath(source)
    language = lang or system_language()

    def lesson(run: Callable[[], Run]) -> Lesson:
        with speaking(language):
            return Lesson(web_page(run(), delay, "use a smaller one"), height)

    if not 0 <= delay <= 600:
        raise MazeError("delay= is a number of seconds from 0 to 600")
    if is_puzzle(name):
        others = bug, die_on_return, stack_limit, start, [*goals], walls, board - 1
        if any(others) or (solver, order) != ("backtrack", STRAIGHT):
            raise MazeError("a puzzle takes only all=, fewest_first=, delay= and height=")
        return lesson(lambda: PuzzleRun(open_problem(name, all, fewest_first)))
    if all or fewest_first:
        raise MazeError("all= and fewest_first= are for a puzzle, and not for a maze")
    if bug and (die_on_return or bug not in BUGS):
        raise MazeError(f"give one bug: {listed([*BUGS], 'or')}")
    moves = parse_order(order) if isinstance(order, str) else order
    if not isinstance(source, Maze):
        source = load(name, start=start, goals=goals, walls=walls, board=board, order=moves)
    (search,) = plan(
        source, [solver], moves, "die-on-return" if die_on_return else bug, stack_limit
    )
    title, opening = os.path.basename(name), without_advice(source.description)
    return lesson(lambda: search.run(title or say("maze"), described(opening)))
