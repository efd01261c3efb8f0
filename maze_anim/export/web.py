"""A run as one web page: the files in `page/`, with its recording inside."""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Callable
from html import escape
from importlib.resources import files
from string import Template
from typing import BinaryIO

from maze_anim.scene.question import RIGHT, TALLY
from maze_anim.scene.run import PSEUDOCODE, PYTHON, Run, Shown
from maze_anim.system.errors import MazeError
from maze_anim.terminal.events import SAME_KEY
from maze_anim.words.language import Phrase, Text, spoken
from maze_anim.words.wording import printable

from .film import Film
from .recording import CODE_KEYS, legend_value, record
from .still import still

MOST_STEPS, MOST_CELLS = 10_000, 12_000
TOO_LARGE = "a page holds {limit} at most; {instead}"
TITLES: dict[int, Text] = {PSEUDOCODE: Phrase("Pseudocode"), PYTHON: "Python"}
THE_RULE = Phrase("The rule")
SCRIPTS = "tape.js", "board.js", "panes.js", "predict.js", "player.js"
PAGE = files(__package__) / "page"
MARKED, CONTEXT = re.compile("«(.+?)»"), "page"  # its words, which are translated


def write_lesson(film: Film, file: BinaryIO) -> None:
    file.write(web_page(film.run, film.delay, "export a .gif instead").encode())


def web_page(run: Run, delay: float, instead: str = "use --watch", has_lead: bool = True) -> str:
    first = run.scene(run.reach(run.stop or 0), Shown())
    if first.board.rows * first.board.cols > MOST_CELLS:
        raise MazeError(TOO_LARGE.format(limit=f"{MOST_CELLS:,} cells", instead=instead))
    last = run.reach(MOST_STEPS + 1, with_tree=True)
    if (last if run.stop is None else run.stop) > MOST_STEPS:
        raise MazeError(TOO_LARGE.format(limit=f"{MOST_STEPS:,} steps", instead=instead))
    answers = [(key, str(label)) for group in run.options for key, label in group.labels.items()]
    words = {"right": RIGHT.template, "tally": TALLY.template}
    lesson = record(run, last) | {
        "legend": [legend_value(*entry) for entry in run.legend],
        "stop": run.stop,
        "delay": delay,
        "sameKey": SAME_KEY,
        "codes": [
            (CODE_KEYS[code], str(THE_RULE if run.lead else TITLES[code])) for code in run.codes
        ],
        "hasTree": run.has_tree,
        "treeLeads": run.opens_with.tree,
        "quiz": bool(answers) and {"answers": answers, **words},
    }
    packed = gzip.compress(json.dumps(lesson, separators=(",", ":")).encode(), 6, mtime=0)
    lead = "".join(f"<p>{as_text(line)}</p>" for line in run.lead) * has_lead
    return filled_page(
        "page.html",
        title=as_text(run.header.name),
        rules=as_text(run.header.rules[0]),
        lead=lead and f'<div id="lead" class="{"good" * (run.stop is None)}">{lead}</div>',
        still=still(first.board),
        sentence=as_text(first.sentence),
        style=page_file("palette.css") + page_file("page.css"),
        lesson=b64encode(packed).decode(),
        script=_translated("\n".join(map(page_file, SCRIPTS)), _in_a_script),
    )


def as_text(text: Text) -> str:
    return escape(printable(str(text)))


def filled_page(file: str, **gaps: str) -> str:
    markup = _translated(page_file(file), lambda words: as_text(words).replace("$", "$$"))
    return Template(markup).substitute(gaps, lang=spoken())


def _translated(text: str, escaped: Callable[[str], str]) -> str:
    return MARKED.sub(lambda words: escaped(Phrase(words[1], CONTEXT).template), text)


def _in_a_script(words: str) -> str:
    return json.dumps(words)[1:-1].replace("<", "\\u003c")


def page_file(file: str) -> str:
    return (PAGE / file).read_text("utf-8")
