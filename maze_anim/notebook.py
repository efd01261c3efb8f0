"""Shows the web page of a maze or a puzzle in a notebook's cell."""

import os
from collections.abc import Iterable

from maze_anim.mazes.catalog import DEFAULT_MAP
from maze_anim.mazes.formats.meaning.guess import End
from maze_anim.mazes.formats.reader import Reading
from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import STRAIGHT, Order, parse_order
from maze_anim.runs.maze.bugs.table import BUGS
from maze_anim.runs.maze.subject import MazeSubject
from maze_anim.runs.opener import OptionsOfNoUse, open_subject, refuse_puzzle_options
from maze_anim.runs.subject import SearchOptions, Subject
from maze_anim.system.errors import MazeError
from maze_anim.words.language import languages, say, speaking, system_language
from maze_anim.words.wording import listed

LONGEST_DELAY = 600  # seconds
PUZZLE_ARGUMENTS = "all=, fewest_first= and no_pruning="
FRAME = (
    '<div><iframe title="maze-anim" sandbox="allow-scripts" srcdoc="{page}" '
    'style="width: 100%; height: {height}px; border: 0"></iframe></div>'
)


class NotebookPage:
    """A web page. A notebook displays it, as it does any value that has `_repr_html_`."""

    def __init__(self, html: str, height: int) -> None:
        self.html = html
        self._height = height

    def _repr_html_(self) -> str:
        from html import escape  # only now, so that the program starts sooner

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
    no_pruning: bool = False,
    delay: float = 0.5,
    height: int = 560,
    lang: str | None = None,
) -> NotebookPage:
    """Returns a page that steps through a maze, a file, a built-in map or a puzzle."""
    from maze_anim.export.web import web_page  # only now, so that the program starts sooner

    if lang is not None and lang not in languages():
        raise MazeError(f"lang= is {listed(languages(), 'or')}")
    if not 0 <= delay <= LONGEST_DELAY:
        raise MazeError(f"delay= is a number of seconds from 0 to {LONGEST_DELAY}")
    if bug and (die_on_return or bug not in BUGS):
        raise MazeError(f"give one bug: {listed(list(BUGS), 'or')}")

    options = SearchOptions(
        solver=solver,
        order=parse_order(order) if isinstance(order, str) else order,
        bug="die-on-return" if die_on_return else bug,
        stack_limit=stack_limit,
        start=start,
        goals=tuple(goals),
        walls=walls or None,
        board=board,
        wants_all=all,
        fewest_first=fewest_first,
        no_pruning=no_pruning,
    )
    with speaking(lang or system_language()):
        run = _open(source, options).run()
        html = web_page(run, delay, "use a smaller one")
    return NotebookPage(html, height)


def _open(source: Maze | str | os.PathLike[str], options: SearchOptions) -> Subject:
    """Returns the subject. An error names the options as a notebook writes them."""
    defaults = SearchOptions()._asdict()
    given = [name for name, value in options._asdict().items() if value != defaults[name]]
    try:
        if isinstance(source, Maze):
            refuse_puzzle_options(given)
            return MazeSubject(Reading(source, say("maze")), options)
        return open_subject(os.fspath(source), options, given)
    except OptionsOfNoUse as error:
        if error.are_for_a_puzzle:
            raise MazeError(f"{PUZZLE_ARGUMENTS} are for a puzzle, and not for a maze") from None
        raise MazeError(
            "a puzzle takes only board=, all=, fewest_first=, no_pruning=, delay= and height="
        ) from None
