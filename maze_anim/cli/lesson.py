"""The `lesson` command, which gives a whole lecture from one Markdown file."""

import os
import sys
from contextlib import chdir
from typing import TYPE_CHECKING

import click

from maze_anim.lessons.files import BUILT_IN_LESSONS, LessonFile, fetch_lesson
from maze_anim.lessons.lesson import Lesson
from maze_anim.system.errors import MazeError
from maze_anim.system.files import refuse_existing, write_text
from maze_anim.words.language import say
from maze_anim.words.wording import all_of, listed, printable

from . import options as shared
from .shell import WROTE, has_screen, remark
from .streams import is_terminal

if TYPE_CHECKING:
    from maze_anim.terminal.screens.lecture import Lecture

OUTPUT_KINDS = (".html", ".md")


@click.command()
@click.argument(
    "name",
    type=shared.PATH,
    required=False,
    metavar="[LESSON]",
    shell_complete=lambda ctx, param, typed: shared.complete_name(typed, BUILT_IN_LESSONS),
)
@click.option("--part", type=click.IntRange(0), default=0, metavar="N", help="Start at this part.")
@click.option("--trust", is_flag=True, help="Run the Python files that it names, without asking.")
@click.option(
    "-o", "--output", type=shared.PATH, help="Write it as a .html page, or copy it to a .md file."
)
@shared.force_option
def lesson(name: str | None, part: int, trust: bool, output: str | None, force: bool) -> None:
    """Give a whole lecture with one button. Press ? for the keys.

    LESSON is a Markdown file or a built-in lesson. Without it, those are listed.

    \b
    Examples:
      maze-anim lesson maze
      maze-anim lesson pattern --part 4
      maze-anim lesson maze -o maze.html
      maze-anim lesson maze -o mine.md
    """
    if name is None:
        shared.refuse("needs a lesson, such as maze", "part", "trust", "output", "force")
        _list_lessons()
        return
    kind = _kind_of(output, force)
    try:
        file = fetch_lesson(name)
        if not output:
            _give(file, part, trust)
            return
        text = file.text if kind == ".md" else _page_of(file, trust)
    except MazeError as error:
        raise error.in_file(name) from None
    write_text(output, text, force)
    remark(WROTE.format(files=output))


def _give(file: LessonFile, part: int, trust: bool) -> None:
    lecture = open_lecture(file, part, trust)
    if not has_screen():
        _list_parts(lecture.lesson)
        return
    from maze_anim.terminal.screens.loop import show

    # A teacher's puzzle may read the files beside it at any step.
    with chdir(os.curdir if file.is_built_in else file.folder):
        show(lecture)


def _kind_of(output: str | None, force: bool) -> str:
    """Returns the output's ending, or "" if there is no output. It checks the options for it."""
    if not output:
        shared.refuse("needs -o", "force")
        return ""
    shared.refuse("is for the screen", "part")
    _, suffix = os.path.splitext(output)
    if suffix.lower() not in OUTPUT_KINDS:
        raise MazeError(f"{output}: the name must end in {listed(OUTPUT_KINDS, 'or')}")
    refuse_existing(output, force)
    return suffix.lower()


def open_lecture(file: LessonFile, part: int = 0, trust: bool = False) -> "Lecture":
    """Checks every command, file and step, so that nothing fails in class. Returns the screen."""
    from maze_anim.lessons.slides import slides_of
    from maze_anim.terminal.screens.lecture import Lecture

    from .staging import open_stage, parse_command, programs_of

    script = _read(file)
    if part > script.last_part:
        raise MazeError(f"--part {part} is past the end: it has parts 0 to {script.last_part}")
    commands = script.commands()
    with chdir(file.folder):
        contexts = [parse_command(command) for command in commands]
        programs = [program for context in contexts for program in programs_of(context)]
        if programs and not trust:
            _ask_to_run(list(dict.fromkeys(programs)))
        stages = {}
        for command, context in zip(commands, contexts, strict=True):
            stages[command.line] = open_stage(command, context)
        exhibits = {line: stage.exhibit for line, stage in stages.items()}
        slides = slides_of(script, exhibits)
    return Lecture(script, slides, stages, part)


def _read(file: LessonFile) -> Lesson:
    from maze_anim.lessons.markdown import read_lesson  # only now, so that --help comes sooner

    title, _ = os.path.splitext(os.path.basename(file.name))
    return read_lesson(file.text, title)


def _ask_to_run(programs: list[str]) -> None:
    """Raises MazeError unless the user agrees. A lesson may have come from anyone."""
    refusal = MazeError(f"it runs {listed(programs)} as you; read first, and then pass --trust")
    if not (sys.stdin and is_terminal(sys.stdin) and is_terminal(sys.stderr)):
        raise refusal
    question = say("This lesson runs {programs} as you. Go on?", programs=all_of(programs))
    if not click.confirm(printable(question), err=True):
        raise refusal


def _page_of(file: LessonFile, trust: bool) -> str:
    from maze_anim.export.lesson import lesson_page

    lecture = open_lecture(file, trust=trust)
    exhibits = {line: stage.exhibit for line, stage in lecture.stages.items()}
    with chdir(file.folder):
        return lesson_page(lecture.lesson, lecture.slides, exhibits)


def _list_lessons() -> None:
    for name in BUILT_IN_LESSONS:
        print(printable(f"{name:<8} {_read(fetch_lesson(name)).title}"))


def _list_parts(script: Lesson) -> None:
    print(printable(script.title))
    for number, part in enumerate(script.parts[1:], 1):
        print(printable(f"{number:>3}  {part.name}"))
