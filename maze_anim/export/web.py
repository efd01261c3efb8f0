"""A run as one web page: the files in `page/`, with its recording inside."""

import gzip
import json
from base64 import b64encode
from html import escape
from importlib.resources import files
from string import Template
from typing import BinaryIO

from ..errors import MazeError
from ..scene.question import RIGHT, TALLY
from ..scene.run import PSEUDOCODE, PYTHON, Run, Shown
from ..wording import printable
from .film import Film
from .recording import CODE_KEYS, legend_value, record
from .still import still

MOST_STEPS, MOST_CELLS = 10_000, 12_000
TOO_LARGE = "a page holds {limit} at most; {instead}"
TITLES, THE_RULE = {PSEUDOCODE: "Pseudocode", PYTHON: "Python"}, "The rule"
PLAYING = "Playing on to the next question..."
RESULT = "You predicted {right} of {asked} at the first try."
SCRIPTS = "tape.js", "board.js", "panes.js", "predict.js", "player.js"
PAGE = files(__package__) / "page"


def write_lesson(film: Film, file: BinaryIO) -> None:
    file.write(web_page(film.run, film.delay, "export a .gif instead").encode())


def web_page(run: Run, delay: float, instead: str = "use --watch", has_lead: bool = True) -> str:
    first = run.scene(run.reach(run.stop or 0), Shown())
    if first.board.rows * first.board.cols > MOST_CELLS:
        raise MazeError(TOO_LARGE.format(limit=f"{MOST_CELLS:,} cells", instead=instead))
    last = run.reach(MOST_STEPS + 1, with_tree=True)
    if (last if run.stop is None else run.stop) > MOST_STEPS:
        raise MazeError(TOO_LARGE.format(limit=f"{MOST_STEPS:,} steps", instead=instead))
    answers = [pair for group in run.options for pair in group.labels.items()]
    words = {"right": RIGHT, "tally": TALLY, "result": RESULT, "playing": PLAYING}
    lesson = record(run, last) | {
        "legend": [legend_value(*entry) for entry in run.legend],
        "stop": run.stop,
        "delay": delay,
        "codes": [(CODE_KEYS[code], THE_RULE if run.lead else TITLES[code]) for code in run.codes],
        "hasTree": run.has_tree,
        "treeLeads": run.opens_with.tree,
        "quiz": bool(answers) and {"answers": answers, **words},
    }
    packed = gzip.compress(json.dumps(lesson, separators=(",", ":")).encode(), 6, mtime=0)
    lead = "".join(f"<p>{as_text(line)}</p>" for line in run.lead) * has_lead
    return Template(page_file("page.html")).substitute(
        title=as_text(run.header.name),
        rules=as_text(run.header.rules[0]),
        lead=lead and f'<div id="lead" class="{"good" * (run.stop is None)}">{lead}</div>',
        still=still(first.board),
        sentence=as_text(first.sentence),
        style=page_file("palette.css") + page_file("page.css"),
        lesson=b64encode(packed).decode(),
        script="\n".join(map(page_file, SCRIPTS)),
    )


def as_text(text: str) -> str:
    return escape(printable(text))


def page_file(file: str) -> str:
    return (PAGE / file).read_text("utf-8")
