import csv
import io
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from itertools import permutations
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep

import psutil
import pytest

from maze_anim import backtrack, parse, solve
from maze_anim.marking.fair.mazes import set_of_tests
from maze_anim.mazes.formats.own import to_text
from maze_anim.mazes.moves import STRAIGHT
from tests.pages import blocks
from tests.students import BUGS, IN_EACH_LANGUAGE, RIGHT, hand_in, is_installed, source

PYTHON = sys.executable, "-I", "-S"
SPAWNS = """\
import subprocess, sys, time
for alone in False, True:
    nap = [sys.executable, "-c", "import time; time.sleep(60)"]
    child = subprocess.Popen(nap, start_new_session=alone)
    print(child.pid, file=open("children", "a"), flush=True)
time.sleep(60)
"""


@pytest.fixture
def grade(run):
    def grade(text, *options):
        return run("grade", *options, "--", *PYTHON, hand_in("solver.py", text), "{maze}")

    return grade


def printed_by(text, maze):
    """Returns its cells, then None if it crashes or never ends. For speed, no process starts."""
    printed = []
    room = iter(range(2000))
    text = text.replace("fileinput.input()", repr(to_text(maze).split()))
    try:
        exec(text, {"print": lambda *cell: printed.insert(next(room), cell)})
    except (IndexError, RecursionError, StopIteration):
        printed.append(None)
    return printed


def cells(maze, **options):
    return [state.cell for state in backtrack(maze, **options)][1:]


def children_have_ended():
    pids = [int(pid) for pid in Path("children").read_text().split()]
    for pid in pids:
        with suppress(psutil.NoSuchProcess, psutil.TimeoutExpired):
            psutil.Process(pid).wait(0.3)
    alive = [p for p in psutil.process_iter(["status"]) if p.pid in pids]
    return len(pids) >= 2 and all(p.info["status"] == psutil.STATUS_ZOMBIE for p in alive)


@pytest.mark.parametrize("seed", range(25))
def test_each_bug_is_caught_by_the_maze_that_is_named_for_it(seed):
    mazes = {str(name): maze for name, maze in set_of_tests(seed, STRAIGHT, False).items()}
    assert all(printed_by(RIGHT, maze) == cells(maze) for maze in mazes.values())
    for bug, (*_, name) in BUGS.items():
        assert printed_by(source(bug), mazes[name]) != cells(mazes[name]), bug
    pairs = mazes["every pair of directions"]
    assert [cells(pairs, order=order) for order in permutations(STRAIGHT)].count(cells(pairs)) == 1
    assert sorted(len(cells(maze)) for maze in mazes.values())[-2] < 80


def test_a_right_program_gets_full_marks_from_a_file_or_standard_input(grade, run):
    done = grade(RIGHT)
    assert done.code == 0 and done.out.endswith("Score 10/10\n")
    assert run("grade", "--", *PYTHON, "solver.py") == done


def test_recursion_is_not_tested_where_it_is_the_assignment(grade):
    done = grade(source("recursion"))
    assert "FAIL  a long corridor" in done.out
    assert "RecursionError" in done.out and "Score 9/10" in done.out
    assert grade(source("recursion"), "--solver", "recursive").code == 0


def test_a_failure_has_its_step_its_cause_and_a_command_that_shows_it(grade, terminal):
    done = grade(source("dies on return"), "--format", "json", "--accept", "swapped")
    (failed,) = (test for test in done.json["tests"] if test["name"] == "a branch at the start")
    assert done.code == 1 and failed["cause"] == "stopped early"
    assert failed["bug"] == "die-on-return" and not {*"<|"} & {*failed["replay"]}
    session = terminal(f"{failed['replay']} --delay 0")
    session.until(lambda: "will be wrong" in session.text)
    assert f"Step {failed['first_wrong_step']} will be wrong: stopped early" in session.text


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        ("1 / 0", "crashed"),
        ("import os; os.kill(os.getpid(), 9)", "crashed"),
        ("import time; time.sleep(60)", "timed out"),
        ("while True: print('thinking ' * 99)", "endless output"),
    ],
)
def test_a_bad_ending_fails_that_test_alone(grade, file, ending, cause):
    text = f"{RIGHT}import sys\nif cols == 4:\n  print('\\x1b[2Joh', file=sys.stderr)\n  {ending}"
    mazes = "--maze", file("S..$", "a.txt"), "--maze", file("S.$", "b.txt")
    bad, good = grade(text, *mazes, "--timeout", 1, "--format", "json").json["tests"]
    assert (bad["cause"], bad["first_wrong_step"], good["correct"]) == (cause, None, True)
    assert "oh" in bad["reason"] and "\x1b" not in bad["reason"]


def test_a_time_out_ends_the_children_too(grade):
    assert "timed out" in grade(SPAWNS, "--maze", "first", "--timeout", 1).out
    assert children_have_ended()


def test_ctrl_c_ends_the_children_too(terminal):
    session = terminal(f"maze-anim grade -- {sys.executable} {hand_in('solver.py', SPAWNS)}")
    session.until(
        lambda: os.path.exists("children") and Path("children").read_text().count("\n") > 1
    )
    session.child.sendintr()
    assert session.exit_code() == 130 and children_have_ended()


def test_the_program_gets_the_teachers_file_as_it_is_and_nothing_beside_it(grade):
    data = b"\xef\xbb\xbf1 3\r\nS.E\r\n"
    Path("week 3.txt").write_bytes(data)
    spy = "import sys, os, shutil; shutil.copytree(os.path.dirname(sys.argv[1]), 'seen')"
    grade(spy, "--maze", "week 3.txt")
    assert [path.read_bytes() for path in Path("seen").iterdir()] == [data]


def test_no_path_is_the_right_answer_only_where_there_is_none(grade):
    only_path = RIGHT.replace("    print(*cell)\n", "") + "print(stack + [cell] if stack else 'no')"
    assert grade(only_path, "--accept", "any-path").code == 0
    for old, new in ("0 <= r", "0 < r"), ("< cols", "< cols - 1"), BUGS["index -1"][:2]:
        assert "FAIL  no outer" in grade(only_path.replace(old, new), "--accept", "any-path").out


@pytest.mark.parametrize("accept", ["path", "any-path", "any-shortest,any-order,first-visits"])
@pytest.mark.parametrize(
    "text",
    ["", "print('no')", "print(open(0).read())", "print(open(0).read().replace('.', '*'))"],
)
def test_a_program_that_finds_no_path_earns_nothing(grade, text, accept):
    assert not grade(text, "--accept", accept, "--format", "json").json["score"]


def test_a_program_has_one_order_on_all_its_mazes(grade):
    only_path = RIGHT.replace("    print(*cell)\n", "") + "print(stack + [cell] if stack else '')"
    scores = [
        grade(only_path, "--format=json", *more).json["score"]
        for more in ([], ["--accept=any-order"])
    ]
    assert scores[0] == scores[1] < 5
    clockwise = RIGHT.replace("(-1, 0), (0, -1), (1, 0)", "(1, 0), (0, -1), (-1, 0)")
    assert grade(clockwise).out.count("You try the moves in the order right, down, left, up.") == 1
    assert grade(clockwise, "--accept", "any-order").code == 0


def test_one_bug_gets_one_explanation_and_one_command(grade):
    text = grade(RIGHT.replace(" and way not in visited", "")).out
    assert text.count("You never mark a cell") == text.count("maze-anim ") == 1
    assert (
        grade(RIGHT.replace("step():\n    global", "step(:\n    global")).out.count("SyntaxError")
        == 1
    )


def test_a_right_walk_that_then_fails_is_told_just_that(grade):
    text = grade(
        RIGHT.replace("fileinput.input()", "__import__('sys').stdin") + "input('Enter')"
    ).out
    assert "The walk is right, but then it waited for more input" in text and "Wrong" not in text
    assert "--watch" not in text and "maze-anim grade --maze" in text


def test_a_board_in_colour_at_each_step_is_not_endless(grade):
    paint = "''.join(f'\\x1b[38;2;200;200;200m{tile}\\x1b[0m' for tile in line)"
    text = RIGHT.replace("print(*cell)", "print(*cell); print(picture)")
    text = text.replace("def step", f"picture = '\\n'.join({paint} for line in board)\ndef step")
    assert grade(text).code == 0


def test_memory_is_limited_with_the_childrens(grade):
    hog = "import os, time\nos.fork()\nkept = b'x' * (90 << 20)\ntime.sleep(60)"
    assert "out of memory" in grade(hog, "--maze", "first", "--memory", 150).out


def test_a_child_that_has_left_is_ended_after_a_right_run(grade):
    assert grade(SPAWNS.removesuffix("time.sleep(60)\n") + RIGHT, "--maze", "first").code == 0
    assert children_have_ended()


@pytest.mark.parametrize("stop", [signal.SIGTSTP, signal.SIGSTOP, signal.SIGHUP])
def test_a_pause_or_an_ignored_hang_up_changes_no_mark(stop):
    waits = "import os, time\nopen('began', 'w')\ntime.sleep(0.2)\nprint('thinking ' * 20_000)\n"
    command = "nohup", f"{sys.prefix}/bin/maze-anim", "grade", "--maze=first", "--timeout=1", "--"
    with subprocess.Popen(
        [*command, *PYTHON, hand_in("solver.py", waits + RIGHT)],
        process_group=0,
        stdout=subprocess.PIPE,
    ) as process:
        while not os.path.exists("began") and process.poll() is None:
            sleep(0.01)
        os.killpg(process.pid, stop)
        sleep(1.5)
        os.killpg(process.pid, signal.SIGCONT)
        assert b"Score 1/1" in process.stdout.read()


def test_no_shell_reads_the_command(run):
    assert run("grade", "--maze", "first", "--", "echo", "> made", "$(touch made)").code == 2
    assert not os.path.exists("made")
    assert "no such program" in run("grade", "--", "./missing").refusal


def test_a_class_is_graded_past_any_bad_submission(run):
    names = ["=1+1", "007", "Zoë 张三.py", 'a,"b"\x1b[31m', "crash.py"]
    for name, text in zip(names, [RIGHT, RIGHT, RIGHT, "print(0, 1)", "1 / 0"], strict=True):
        hand_in(f"class/{name}", text)
    os.mkdir("class/empty")
    command = "--class", "class", "--maze", "first", "--", *PYTHON, "{submission}"
    text = run("grade", *command)
    assert text.code == 1 and "3 of 6 submissions passed" in text.out and "\x1b" not in text.out
    assert "1  crashed" in text.out and "ZeroDivisionError" in text.out
    scores = {r["submission"]: r["score"] for r in run("grade", "--format=json", *command).json}
    assert [scores[name] for name in names] == [1, 1, 1, 0, 0]

    table = run("grade", "--format=csv", *command).out
    assert table.startswith("\ufeffsubmission,score,max_score,")
    rows = [row[:2] for row in csv.reader(io.StringIO(table))]
    assert rows[1:4] == [["'007", "1"], ["'=1+1", "1"], ["Zoë 张三.py", "1"]] and len(rows) == 7
    alone = run("grade", "--format=csv", "--maze=first", "--", *PYTHON, "class/007", "--fast").out
    assert "class/007 --fast,0,1," in alone


def test_the_gradescope_scripts_write_its_results():
    """With stand-ins for the installers, and for changing user unless the tests run as root."""
    stand_ins = {
        "apt-get": "",
        "python3.11": "mkdir -p $3/bin; cd $3/bin; ln -s /usr/bin/true pip; "
        f"ln -s {sys.prefix}/bin/maze-anim .",
    }
    if os.getuid() or not (shutil.which("setpriv") and os.path.exists("/usr/bin/python3")):
        stand_ins["setpriv"] = f'shift 4; exec {sys.executable} "$@"'
    with TemporaryDirectory() as root:
        os.chmod(root, 0o755)
        for name, line in stand_ins.items():
            os.chmod(hand_in(f"{root}/bin/{name}", f"#!/bin/sh\n{line}"), 0o755)
        hand_in(f"{root}/submission/solver.py", source("dies on return"))
        os.mkdir(f"{root}/results")
        hand_in(f"{root}/source/maze_anim.whl")
        env = os.environ | {"PATH": f"{root}/bin:{os.environ['PATH']}"}
        for script in blocks("grading.md", "bash"):
            subprocess.run(["bash", "-c", script.replace("/autograder", root)], env=env, check=True)
        tests = json.loads(Path(root, "results/results.json").read_text())["tests"]
        assert {os.stat(f"{root}/{name}").st_mode & 0o77 for name in ("source", "venv")} == {0}
    failed = {test["name"]: test["output"] for test in tests if test["score"] < test["max_score"]}
    assert len(failed) < len(tests) == 10 and "maze.txt" in failed["a branch at the start"]


def test_a_command_gives_no_score_to_a_program_in_another_language(run):
    hand_in("class/a.py"), hand_in("class/b.js", IN_EACH_LANGUAGE["solver.js"])
    reports = run("grade", "--class", "class", "--format=json", "--", *PYTHON, "{program}").json
    assert [report["score"] for report in reports] == [10, None]


@pytest.mark.skipif(not is_installed("a.js"), reason="there is no node")
def test_a_crash_in_javascript_shows_its_error(run):
    assert "ReferenceError: stak is not defined" in run("grade", hand_in("a.js", "stak.pop()")).out


def test_a_student_is_shown_what_a_step_line_looks_like(run):
    done = run("grade", hand_in("a.py", "print('Moving to (5, 2)')"), "--step-line", "{cell}")
    assert 'a step is like "1 2"' in done.out


@pytest.mark.parametrize(("size", "students"), [("4x6", 30), ("4x4", 5), ("8x9", 5)])
def test_homework_mazes_differ_and_are_equally_hard(run, size, students):
    command = "generate", "--homework", "--size", size, "--seed"
    texts = [run(*command, f"s{1234567 + n}").out for n in range(students)]
    assert len(set(texts)) == students and run(*command, "s1234567").out == texts[0]
    mazes = [parse(text) for text in texts]
    lengths = [solve(maze).steps for maze in mazes]
    assert max(lengths) <= 1.1 * min(lengths) and all(solve(maze).path for maze in mazes)
    for maze in mazes:
        others = [cells(maze, order=order) for order in permutations(STRAIGHT)]
        others += [printed_by(source(bug), maze) for bug in [*BUGS][:3]]
        assert others.count(cells(maze)) == 1


def test_a_size_that_holds_no_homework_is_refused(run):
    assert "4x4, 3x6 or more" in run("generate", "--homework", "--size", "2x9").refusal


def test_a_program_that_prints_for_ever_is_not_told_of_a_broken_pipe(run):
    done = run("grade", "--maze", "first", hand_in("a.py", "while True: print('x' * 9999)"))
    assert "printed without end" in done.out and "Pipe" not in done.out
