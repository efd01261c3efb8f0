"""Writes a lesson as one web page: its slides, one player, and a recording of each run."""

import json
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from maze_anim.lessons.lesson import Block, Lesson
from maze_anim.lessons.slides import Exhibit, Slide
from maze_anim.scene.run import Run, Shown
from maze_anim.scene.timing import USUAL_DELAY
from maze_anim.system.errors import MazeError
from maze_anim.terminal.events import SAME_KEY
from maze_anim.words.wording import printable

from . import web
from .recording import CODE_KEYS, record

# A page has every step of a short run. Of a long one it has the first steps, those round each
# stop, and enough between two stops for the eye to see them play.
FIRST_STEPS = 200
STEPS_ROUND_A_STOP = 10
STEPS_BETWEEN_STOPS = 60

MOST_STEPS = 20_000  # in all the recordings together; more would be slow to write
MOST_MEGABYTES = 5  # more would be slow to fetch on a phone
MEGABYTE = 1_000_000
TOO_LONG = "a lesson's page holds {limit} at most, and this command passes that; split the lesson"
RECORDING_GAP = "@recording@"  # lesson.js puts a run's recording here


def lesson_page(lesson: Lesson, slides: Sequence[Slide], exhibits: Mapping[int, Exhibit]) -> str:
    """Returns the page. If it would be too large, raises MazeError with a command's line."""
    contents = {
        "parts": [printable(part.name) for part in lesson.parts],
        "slides": _slide_values(slides, exhibits),
        "exhibits": _exhibit_values(slides, exhibits),
        "player": _empty_player(),
        "recordingGap": RECORDING_GAP,
        "sameKey": SAME_KEY,
    }
    text = json.dumps(contents, ensure_ascii=False, separators=(",", ":"))
    return web.filled_page(
        "lesson.html",
        title=web.as_text(lesson.title),
        style=web.joined_styles("palette.css", "page.css", "lesson.css"),
        lesson=text.replace("<", "\\u003c"),  # so that no text can end its script
        script=web.joined_scripts("elements.js", "frames.js", "slide.js", "lesson.js"),
    )


def _empty_player() -> str:
    """Returns the usual page without a run. Each frame of the lesson is a copy of it."""
    return web.filled_page(
        "page.html",
        title="",
        rules="",
        lead="",
        still="",
        sentence="",
        style=web.joined_styles(*web.STYLES, "guided.css"),
        recording=RECORDING_GAP,
        script=web.joined_scripts(*web.SCRIPTS, "guided.js"),
    )


# Slides


def _slide_values(slides: Sequence[Slide], exhibits: Mapping[int, Exhibit]) -> list[dict[str, Any]]:
    values = []
    for before, slide in pairwise([Slide(part=0), *slides]):
        if slide.card:
            blocks = [_block_value(block) for block in slide.card.blocks]
            values.append({"part": slide.part, "card": blocks})
        else:
            values.append(_stop_value(slide, before, exhibits[slide.command]))
    return values


def _block_value(block: Block) -> dict[str, str]:
    lines = [printable(line) for line in block.text.split("\n")]
    return {"kind": block.kind.name.lower(), "text": "\n".join(lines), "bullet": block.bullet}


def _stop_value(slide: Slide, before: Slide, exhibit: Exhibit) -> dict[str, Any]:
    start = before.step if before.command == slide.command else 0
    return {
        "part": slide.part,
        "command": slide.command,
        "step": slide.step,
        "delay": exhibit.delay_for(slide.step - start),
        "question": printable(slide.question),
        "answer": printable(slide.answer),
        "isOpen": slide.is_open,
        "isPrediction": slide.is_prediction,
    }


# Exhibits


def _exhibit_values(slides: Sequence[Slide], exhibits: Mapping[int, Exhibit]) -> dict[int, Any]:
    """Returns each command's recordings, by its line."""
    values = {}
    size = 0
    for line, steps in _steps_of_each(slides, exhibits).items():
        exhibit = exhibits[line]
        recordings = [_recording(run, steps, exhibit) for run in exhibit.runs]
        size += sum(map(len, recordings))
        if size > MOST_MEGABYTES * MEGABYTE:
            raise MazeError(TOO_LONG.format(limit=f"{MOST_MEGABYTES} MB"), line)
        values[line] = {
            "steps": steps,
            "names": [printable(run.header.name) for run in exhibit.runs],
            "recordings": recordings,
            "isQuiz": exhibit.is_quiz,
            "answerKeys": _answer_keys(exhibit),
        }
    return values


def _steps_of_each(
    slides: Sequence[Slide], exhibits: Mapping[int, Exhibit]
) -> dict[int, list[int]]:
    """Returns the steps to record for each command. It checks the limits before the slow work."""
    steps_of = {}
    total = 0
    for line, exhibit in exhibits.items():
        stops = [slide.step for slide in slides if slide.command == line]
        try:
            board = exhibit.runs[0].scene(0, Shown()).board
            web.refuse_large_board(board, instead="use a smaller board")
            steps_of[line] = _steps_to_record(exhibit, stops)
        except MazeError as error:
            raise MazeError(str(error), line) from None
        total += len(steps_of[line]) * len(exhibit.runs)
        if total > MOST_STEPS:
            raise MazeError(TOO_LONG.format(limit=f"{MOST_STEPS:,} steps"), line)
    return steps_of


def _steps_to_record(exhibit: Exhibit, stops: Sequence[int]) -> list[int]:
    furthest = max(FIRST_STEPS, max(stops) + STEPS_ROUND_A_STOP)
    ends = [run.reach(furthest, with_tree=True) for run in exhibit.runs]

    steps = set(range(FIRST_STEPS + 1))
    steps.update(ends)
    for start, stop in pairwise([0, *stops]):
        steps.update(range(stop - STEPS_ROUND_A_STOP, stop + STEPS_ROUND_A_STOP + 1))
        stride = max(1, (stop - start) // STEPS_BETWEEN_STOPS)
        steps.update(range(start, stop, stride))
    return sorted(step for step in steps if 0 <= step <= max(ends))


def _recording(run: Run, steps: Sequence[int], exhibit: Exhibit) -> str:
    last = run.reach(steps[-1], with_tree=True)  # in a race, one run may end before another
    numbers = [step for step in steps if step <= last]
    delay = USUAL_DELAY if exhibit.delay is None else exhibit.delay
    recording = record(run, numbers, in_lesson=True) | web.settings(run, delay)
    recording["guide"] = {
        "name": printable(run.header.name),
        "rules": printable(run.header.rules[0]) if run.header.rules else "",
        "numbers": numbers,
        "code": CODE_KEYS.get(exhibit.shown.code),
        "tree": exhibit.shown.tree,
        "isQuiz": exhibit.is_quiz,
        "isRacing": len(exhibit.runs) > 1,
        "cut": _cut_note(run, last) if exhibit.is_quiz else "",
    }
    return web.packed(recording)


def _cut_note(run: Run, last: int) -> str:
    if run.reach(last + 1) == last:
        return ""
    return web.ONLY_THE_FIRST.format(steps=last)


def _answer_keys(exhibit: Exhibit) -> list[str]:
    if not exhibit.is_quiz:
        return []
    return [key for group in exhibit.runs[0].options for key in group.labels]
