"""A run as one web page: the files in `page/`, with its recording inside."""

import json
from html import escape
from importlib.resources import files
from string import Template
from typing import BinaryIO

from ..checking.quiz import RIGHT, TALLY
from ..errors import MazeError
from ..maze import edge_of
from ..moves import has_diagonals
from ..scene.board import GROUND
from ..scene.roles import Look, Role
from ..scene.run import Run, Shown
from ..scene.tree import KEY
from ..view.palette import STYLES, rgb
from ..wording import printable
from .film import Film
from .recording import ANSWERS, cell_value, name, record, sight_value

MOST_STEPS, MOST_CELLS = 10_000, 12_000
TOO_LARGE = "a page holds {limit} at most; {instead}"
PAGE = files(__package__) / "page"


def write_lesson(film: Film, file: BinaryIO) -> None:
    search = film.search
    asks = search.can_quiz and not has_diagonals(search.order)
    file.write(web_page(film.run, film.delay, asks, "export a .gif instead").encode())


def web_page(run: Run, delay: float, asks: bool = False, instead: str = "use --watch") -> str:
    maze = run.scene(0, Shown()).board.maze
    if len(maze.tiles) > MOST_CELLS:
        raise MazeError(TOO_LARGE.format(limit=f"{MOST_CELLS:,} cells", instead=instead))
    last = run.reach(MOST_STEPS + 1, with_tree=True)
    if (last if run.stop is None else run.stop) > MOST_STEPS:
        raise MazeError(TOO_LARGE.format(limit=f"{MOST_STEPS:,} steps", instead=instead))
    legend = [
        (cell_value(look), look.sight and sight_value(look.sight), words)
        for look, words in run.narration.legend
    ]
    lesson = record(run, last, asks) | {
        "rows": maze.rows,
        "cols": maze.cols,
        "tiles": "".join(map(str, maze.tiles)),
        "ground": {tile: cell_value(look) for tile, look in GROUND.items()},
        "start": (maze.start[0] * maze.cols + maze.start[1], cell_value(Look(Role.START))),
        "hasOpenEdge": any(edge_of(maze.tiles, maze.cols)),
        "legend": legend,
        "stop": run.stop,
        "delay": delay,
        "quiz": asks and {"answers": ANSWERS, "right": RIGHT, "tally": TALLY},
    }
    return Template(_read("page.html")).substitute(
        title=escape(printable(run.header.name)),
        rules=escape(run.header.rules[0]),
        tree_key=escape(KEY),
        style=_read("page.css") + _colours(),
        lesson=json.dumps(lesson, separators=(",", ":")).replace("<", "\\u003c"),
        script="\n".join(map(_read, ("tape.js", "draw.js", "player.js"))),
    )


def _read(file: str) -> str:
    return (PAGE / file).read_text("utf-8")


def _colours() -> str:
    """The terminal's, for each role that has its own paper."""
    return "".join(
        f".{name(role)} {{ --ink: rgb{rgb(style.ink)}; --paper: rgb{rgb(style.paper)} }}\n"
        for role, (style, *_) in STYLES.items()
        if style.ink and style.paper
    )
