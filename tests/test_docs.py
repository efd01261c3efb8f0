"""Every command and example in the docs is run."""

import re
import shlex
from dataclasses import replace

import pytest

from maze_anim import parse
from maze_anim.cli.program import COMMANDS

from .pages import PAGES, ROOT, blocks
from .students import hand_in


@pytest.fixture(autouse=True)
def with_homework(in_an_empty_folder):
    hand_in("solver.py")
    hand_in("handed-in/s1234567.py")


def commands(page):
    """Installing and testing are left to `.ci/run`, and the benchmark to its own test."""
    lines = "".join(blocks(page, "sh")).splitlines()
    return [line for line in lines if "maze-anim" in line and "venv" not in line]


def run_on_a_terminal(terminal, command):
    session = terminal(command)
    session.until(lambda: "q quit" in session.text or not session.read(0.05))
    return (session.press("q") if session.child.isalive() else session).exit_code()


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
def test_the_commands_of_a_page_work_in_order(terminal, page):
    for command in commands(page):
        assert run_on_a_terminal(terminal, command) == 0, command


@pytest.mark.parametrize("name", COMMANDS)
def test_the_examples_in_help_work(run, desk, file, name):
    file("S.$", "week3.txt")
    file(run("trace").out, "answer.txt")
    examples = re.findall(r"^ +maze-anim (.*)", run(name, "--help").out, re.MULTILINE)
    assert examples
    for example in examples:
        done = run(*shlex.split(example))
        assert done.code == 0 or ("needs a terminal" in done.err and desk(*shlex.split(example)))


def test_the_benchmark_runs(terminal):
    """Only the part that counts bytes, since no test is timed."""
    (command,) = re.findall(r"python -m .*", blocks("performance.md", "sh")[0])
    session = terminal(f"cd {shlex.quote(str(ROOT))} && {command} painting")
    assert session.exit_code() == 0 and "met    a step on classroom" in session.text


def test_the_readmes_five_lines_print_the_walk(capsys):
    (code,) = blocks("README.md", "python")
    exec(code, {})
    assert len(code.splitlines()) == 5
    assert capsys.readouterr().out.splitlines()[4] == "pop (1, 3) [(1, 1), (1, 2)]"


def test_the_library_example_holds():
    names = {}
    exec(*blocks("solvers.md", "python"), names)
    assert names["result"].steps == 5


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
