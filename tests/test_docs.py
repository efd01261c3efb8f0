"""Every command and example in the docs is run."""

import re
import shlex
from dataclasses import replace
from pathlib import Path

import pytest

from maze_anim import parse
from maze_anim.cli.program import COMMANDS

from .pages import PAGES, ROOT, blocks
from .students import hand_in

LONGEST_LINE = 120  # columns, so that a page also reads well in an editor


@pytest.fixture(autouse=True)
def with_homework(in_an_empty_folder):
    hand_in("solver.py")
    hand_in("handed-in/s1234567.py")
    Path("short.md").write_text(example_lesson(), "utf-8")


def example_lesson():
    """Its fence has four marks, since it holds a fence of three."""
    _, lesson, _ = PAGES["teaching.md"].read_text("utf-8").split("````")
    return lesson.removeprefix("markdown\n")


def commands(page):
    """Installing and testing are left to `.ci/run`, and the benchmark to its own test."""
    lines = "".join(blocks(page, "sh")).splitlines()
    return [line for line in lines if not line.startswith(("python", "pip"))]


def run_on_a_terminal(terminal, command):
    session = terminal(command)
    session.until(lambda: re.search(r"  q \w+ *$", session.text) or not session.read(0.05))
    return (session.press("q") if session.child.isalive() else session).exit_code()


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
def test_the_commands_of_a_page_work_in_order(terminal, page):
    for command in commands(page):
        is_wrong = command.startswith("maze-anim check first answer.txt")
        assert run_on_a_terminal(terminal, command) == is_wrong, command


@pytest.mark.parametrize("name", COMMANDS)
def test_the_examples_in_help_work(run, desk, file, name):
    file("S.$", "week3.txt")
    file(run("trace").out, "answer.txt")
    examples = re.findall(r"^ +maze-anim (.*)", run(name, "--help").out, re.MULTILINE)
    assert examples
    for example in examples:
        command, _, _ = example.partition(" > ")  # the rest is for the shell
        words = shlex.split(command)
        done = run(*words)
        assert done.code == 0 or ("needs a terminal" in done.err and desk(*words))


def test_the_benchmark_runs(terminal):
    """Only the part that counts bytes, since no test is timed."""
    (command,) = re.findall(r"python -m .*", blocks("performance.md", "sh")[0])
    session = terminal(f"cd {shlex.quote(str(ROOT))} && {command} painting")
    assert session.exit_code() == 0 and "met    a step on classroom" in session.text


def test_the_library_examples_hold(capsys):
    names = {}
    exec("".join(blocks("library.md", "python")), names)
    assert capsys.readouterr().out.splitlines()[4] == "pop (1, 3) [(1, 1), (1, 2)]"
    assert names["result"].steps == 5


def test_the_homeworks_solution_gets_full_marks_until_it_is_spoiled(run):
    (solution,) = blocks("teaching.md", "python")
    assert "Score 10/10" in run("grade", hand_in("right.py", solution)).out
    spoiled = run("grade", hand_in("solver.py", solution.replace("elif stack:", "elif False:"))).out
    shown = blocks("grading.md", "text")[0].splitlines()
    assert {line for line in shown if "/tmp" not in line} - {*spoiled.splitlines()} == {"..."}


@pytest.mark.parametrize(
    ("page", "command"),
    [
        ("commands.md", "solve first"),
        ("commands.md", "trace first"),
        ("puzzles.md", "solve queens:4"),
        ("making-mazes.md", "generate --size 2x3 --seed 1"),
    ],
)
def test_an_output_that_is_shown_is_what_its_command_prints(run, page, command):
    after = PAGES[page].read_text("utf-8").partition(f"maze-anim {command}\n```\n\n```text\n")[2]
    assert after and run(*command.split()).out.startswith(after.partition("```")[0])


def test_the_files_that_are_shown_are_read_as_the_manual_says(run, file):
    digits, stray = blocks("maze-files.md", "grid")
    assert "3x3, walls '1', start (0,0), goal (2,2)" in run("solve", file(digits)).err
    assert [run("solve", file(stray, "week4.txt")).err] == blocks("maze-files.md", "console")
    assert run("solve", f"sudoku:{file(*blocks('puzzles.md', 'sudoku'))}").code == 0
    typed = file(*blocks("exporting.md", "csv"))
    assert run("check", "first", typed, "--goal", "1,3").code == 0


def test_every_notation_shown_is_the_same_maze():
    mazes = [replace(parse(text), description="") for text in blocks("maze-files.md", "maze")]
    assert len(mazes) >= 8 and set(mazes) == {parse("#####\n#S..#\n###$#")}
    assert parse(*blocks("maze-files.md", "text")) == parse("S#.\n..$")


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", PAGES[page].read_text("utf-8")):
        target = PAGES[page].parent / (path or page)
        assert target.exists()
        if anchor:
            text = target.read_text("utf-8").lower().replace("'", "").replace(":", "")
            assert f"# {anchor.replace('-', ' ')}\n" in text


@pytest.mark.parametrize("page", PAGES)
def test_prose_is_wrapped(page):
    """Code and the rows of a table cannot be wrapped."""
    text = PAGES[page].read_text("utf-8")
    without_code = re.sub(r"^(`{3,}).*?^\1$", "", text, flags=re.DOTALL | re.MULTILINE)
    prose = [line for line in without_code.splitlines() if not line.startswith("|")]
    assert [line for line in prose if len(line) > LONGEST_LINE] == []
