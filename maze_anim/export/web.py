"""A run as one web page: the files in `page/`, with its recording inside."""

import json
from html import escape
from importlib.resources import files
from string import Template
from typing import BinaryIO

from ..errors import MazeError
from ..scene.question import RIGHT, TALLY
from ..scene.run import Run, Shown
from ..view.palette import STYLES, rgb
from ..wording import printable
from .film import Film
from .recording import legend_value, name, record

MOST_STEPS, MOST_CELLS = 10_000, 12_000
TOO_LARGE = "a page holds {limit} at most; {instead}"
PAGE = files(__package__) / "page"


def write_lesson(film: Film, file: BinaryIO) -> None:
    file.write(web_page(film.run, film.delay, "export a .gif instead").encode())


def web_page(run: Run, delay: float, instead: str = "use --watch") -> str:
    board = run.scene(0, Shown()).board
    if board.rows * board.cols > MOST_CELLS:
        raise MazeError(TOO_LARGE.format(limit=f"{MOST_CELLS:,} cells", instead=instead))
    last = run.reach(MOST_STEPS + 1, with_tree=True)
    if (last if run.stop is None else run.stop) > MOST_STEPS:
        raise MazeError(TOO_LARGE.format(limit=f"{MOST_STEPS:,} steps", instead=instead))
    answers = [pair for group in run.options for pair in group.labels.items()]
    lesson = record(run, last) | {
        "legend": [legend_value(*entry) for entry in run.legend],
        "stop": run.stop,
        "delay": delay,
        "hasSolutions": run.has_solutions,
        "treeLeads": run.opens_with.tree,
        "quiz": bool(answers) and {"answers": answers, "right": RIGHT, "tally": TALLY},
    }
    return Template(_read("page.html")).substitute(
        title=escape(printable(run.header.name)),
        rules=escape(run.header.rules[0]),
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
