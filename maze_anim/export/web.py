"""Writes a run as one web page: the files in `page/`, with the run's recording inside."""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Callable
from html import escape
from importlib.resources import files
from string import Template
from typing import Any, BinaryIO

from maze_anim.scene.board import Board
from maze_anim.scene.question import RIGHT, TALLY
from maze_anim.scene.run import PSEUDOCODE, PYTHON, Run, Shown
from maze_anim.system.errors import MazeError
from maze_anim.terminal.events import SAME_KEY
from maze_anim.words.language import Phrase, Text, spoken
from maze_anim.words.wording import printable

from .film import Film
from .recording import CODE_KEYS, legend_value, record
from .still import still

# With more than these, a page would be slow to write and to open.
MOST_STEPS = 10_000
MOST_CELLS = 12_000
TOO_LARGE = "a page holds {limit} at most; {instead}"
TITLES: dict[int, Text] = {PSEUDOCODE: Phrase("Pseudocode"), PYTHON: "Python"}
ONLY_THE_FIRST = Phrase("This page holds only the first {steps:,} steps.")
THE_RULE = Phrase("The rule")
SCRIPTS = (
    "elements.js",
    "tape.js",
    "pieces.js",
    "board.js",
    "viewport.js",
    "tree.js",
    "pointing.js",
    "panel.js",
    "code.js",
    "variables.js",
    "words.js",
    "panes.js",
    "playing.js",
    "predict.js",
    "address.js",
    "controls.js",
    "actions.js",
    "player.js",
)
STYLES = (
    "palette.css",
    "board.css",
    "tree.css",
    "page.css",
    "panel.css",
    "code.css",
    "controls.css",
    "layout.css",
)
PAGE = files(__package__) / "page"
MARKED = re.compile("«(.+?)»")  # the words in the page's files that are translated
COMMENT = re.compile(r"//.*|/\*[^*]*\*/")
CONTEXT = "page"  # of their translations


def write_page(film: Film, file: BinaryIO) -> None:
    page = web_page(film.run, film.delay, instead="export a .gif instead")
    file.write(page.encode())
    if film.run.reach(MOST_STEPS + 1) > MOST_STEPS:
        film.listener.remark(ONLY_THE_FIRST.format(steps=MOST_STEPS))


def refuse_large_board(board: Board, instead: str) -> None:
    if board.rows * board.cols > MOST_CELLS:
        raise MazeError(TOO_LARGE.format(limit=f"{MOST_CELLS:,} cells", instead=instead))


def web_page(run: Run, delay: float, instead: str = "use --watch", has_lead: bool = True) -> str:
    """Returns the page. If the board is too large for one, the error ends with `instead`."""
    first = run.scene(run.reach(run.stop or 0), Shown())
    refuse_large_board(first.board, instead)
    is_cut = run.reach(MOST_STEPS + 1, with_tree=True) > MOST_STEPS
    if run.stop is not None and run.stop > MOST_STEPS:
        raise MazeError(TOO_LARGE.format(limit=f"{MOST_STEPS:,} steps", instead=instead))
    last = run.reach(MOST_STEPS, with_tree=True)
    lead = _lead(run) if has_lead else ""
    if is_cut:
        lead += f'<p id="cut">{as_text(ONLY_THE_FIRST.filled(steps=last))}</p>'

    recording = record(run, range(last + 1)) | settings(run, delay)
    return filled_page(
        "page.html",
        title=as_text(run.header.name),
        rules=as_text(run.header.rules[0]),
        lead=lead,
        still=still(first.board),
        sentence="" if run.stop is not None else as_text(first.sentence),  # the verdict says it
        style=joined_styles(*STYLES),
        recording=packed(recording),
        script=joined_scripts(*SCRIPTS, "alone.js"),
    )


def settings(run: Run, delay: float) -> dict[str, Any]:
    """Returns what the page needs besides the steps."""
    codes = []
    for code in run.codes:
        title = THE_RULE if run.lead else TITLES[code]
        codes.append((CODE_KEYS[code], str(title)))
    return {
        "legend": [legend_value(look, words) for look, words in run.legend],
        "stop": run.stop,
        "delay": delay,
        "sameKey": SAME_KEY,
        "codes": codes,
        "hasTree": run.has_tree,
        "treeLeads": run.opens_with.tree,
        "quiz": _quiz(run) or False,
    }


def _quiz(run: Run) -> dict[str, Any] | None:
    answers = []
    for group in run.options:
        for key, label in group.labels.items():
            answers.append((key, str(label)))
    if not answers:
        return None
    return {"answers": answers, "right": RIGHT.template, "tally": TALLY.template}


def _lead(run: Run) -> str:
    """Returns the verdict on a student's walk, for the top of the page."""
    if not run.lead:
        return ""
    paragraphs = "".join(f"<p>{as_text(line)}</p>" for line in run.lead)
    kind = "good" if run.stop is None else ""
    return f'<div id="lead" class="{kind}">{paragraphs}</div>'


def joined_scripts(*names: str) -> str:
    script = _without_layout("\n".join(map(page_file, names)))
    return _translated(script, _escaped_for_script)


def joined_styles(*names: str) -> str:
    return _without_layout("".join(map(page_file, names)))


def _without_layout(source: str) -> str:
    """Returns a script or a style without its indents, its empty lines and its lines of comment."""
    lines = [line.strip() for line in source.splitlines()]
    return "".join(f"{line}\n" for line in lines if line and not COMMENT.fullmatch(line))


def packed(recording: dict[str, Any]) -> str:
    text = json.dumps(recording, separators=(",", ":"))
    # With no time in it, the same run always gives the same page.
    compressed = gzip.compress(text.encode(), compresslevel=6, mtime=0)
    return b64encode(compressed).decode()


def as_text(text: Text) -> str:
    """Returns HTML that shows the text as it is, whatever it holds."""
    return escape(printable(str(text)))


def filled_page(file: str, **gaps: str) -> str:
    markup = _translated(page_file(file), _escaped_for_template)
    return Template(markup).substitute(gaps, lang=spoken())


def _translated(text: str, escaped: Callable[[str], str]) -> str:
    def translation(match: re.Match[str]) -> str:
        english = match[1]
        return escaped(Phrase(english, CONTEXT).template)

    return MARKED.sub(translation, text)


def _escaped_for_template(words: str) -> str:
    return as_text(words).replace("$", "$$")


def _escaped_for_script(words: str) -> str:
    without_quotes = json.dumps(words)[1:-1]
    return without_quotes.replace("<", "\\u003c")  # so that it cannot end the script


def page_file(file: str) -> str:
    return (PAGE / file).read_text("utf-8")
