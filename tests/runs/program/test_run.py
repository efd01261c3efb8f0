import json
import re
from pathlib import Path
from textwrap import dedent

import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_anim.mazes.catalog import examples
from maze_anim.runs.program import launch
from maze_anim.scene.roles import Role
from maze_anim.scene.run import Shown
from tests.students import BUGS, hand_in
from tests.students import source as student

from .recording import recorded

PUSH_AND_POP = "s = [1]\ns.append(2)\ns.pop()\n"
# How a program may keep its stack and its grid: the opening, and each thing that it does.
STACKS = [
    ("s = []", "s.append({})", "s.pop()", "s"),
    ("from collections import deque\ns = deque()", "s.append({})", "s.popleft()", "s"),
    ("s = []", "s = s + [{}]", "s = s[:-1]", "s"),
    ("import queue\ns = queue.LifoQueue()", "s.put({})", "s.get()", "s.queue"),
    (
        "class Pila:\n def __init__(self): self.datos = []\n"
        " def apilar(self, x): self.datos.insert(0, x)\n"
        " def quitar(self): del self.datos[0]\ns = Pila()",
        "s.apilar({})",
        "s.quitar()",
        "s.datos",
    ),
]
GRIDS = [
    ("迷宫 = [[0] * 3 for _ in range(3)]", "迷宫[{0}][{1}] = {2}"),
    ("迷宫 = ['000'] * 3", "迷宫[{0}] = 迷宫[{0}][:{1}] + '{2}' + 迷宫[{0}][{1} + 1:]"),
    ("import numpy\n迷宫 = numpy.zeros((3, 3), int)", "迷宫[{0}, {1}] = {2}"),
]
digit = st.integers(0, 2)


@pytest.fixture
def program():
    def write(source, name="mine.py"):
        Path(name).write_text(dedent(source), encoding="utf-8")
        return name

    return write


@pytest.mark.parametrize("stack", STACKS)
@settings(max_examples=4)
@given(
    st.sampled_from(GRIDS), st.lists(st.none() | st.tuples(digit, digit), min_size=6, max_size=25)
)
def test_each_step_has_the_grid_and_the_stack_that_the_program_logged(
    tmp_path_factory, stack, grid, moves
):
    (opening, push, pop, entries), (start, write) = stack, grid
    log = f"print(json.dumps([[int(v) for row in 迷宫 for v in row], [*map(repr, {entries})]]))"
    lines, size = ["import json", opening, start, log], 0
    for count, cell in enumerate([(0, 0), (0, 1), None, *moves]):
        if cell:
            lines += [push.format(cell), log, write.format(*cell, count % 9 + 1), log]
        lines += [pop, log] * (not cell and size > 0)
        size = size + 1 if cell else max(0, size - 1)
    (path := tmp_path_factory.mktemp("program") / "mine.py").write_text("\n".join(lines), "utf-8")
    run = recorded(path, grid="迷宫", stack="s")
    logged = [json.loads(line) for line in run.log.output.splitlines()]
    changed = [now for before, now in zip([None, *logged], logged, strict=False) if now != before]
    shown = []
    for step in range(run.last + 1):
        scene = run.scene(step, Shown())
        labels = [row.label for row in scene.panel.rows()]
        cells = [int(scene.board.look(divmod(n, 3)).label) for n in range(9)]
        shown.append([cells, labels[::-1] if scene.panel.is_stack else labels])
    assert shown == changed


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("stack-maze", ("maze", "stack", None)),
        ("recursive-maze", ("maze", None, "solve")),
        ("flood-fill", ("picture", None, "fill")),
        ("recursive-queens", ("board", None, "place")),
        ("brackets", (None, "stack", None)),
    ],
)
def test_each_example_is_short_and_is_drawn(run, desk, name, drawn):
    result = run("run", name, "--json").json
    assert (result["grid"], result["stack"], result["function"]) == drawn
    assert (
        run("maps", name).out == examples()[name].read_text() and f"run {name}" in run("maps").out
    )
    assert len(run("maps", name).out.splitlines()) < 30
    for size in (40, 12), (80, 24), (200, 50):
        screen = desk("run", name, "--step", size=size)
        for keys in "d", "t", "c", "tc", "vwx", "G":
            assert "Step" in screen.press(*keys).text
        assert "Keys" in screen.press("?").text
        screen.root.helping = 0
    assert "Finished after" in screen.text


def test_a_step_is_said_in_the_programs_own_names_on_its_own_line(desk):
    screen = desk("run", "stack-maze", "--step").press("right")
    assert "maze[1][1] = 2, which was 0" in screen.text and "15> maze[1][1] = 2" in screen.text
    assert screen.cell((0, 0))[1] == {Role.DARK} and screen.cell((1, 1))[1] == {Role.PUSH}
    screen = desk("run", "recursive-maze", "--step").go_to(20)
    assert "solve(3, 5) returns False" in screen.text and "row = 3   col = 5" in screen.text
    assert (
        screen.cell((3, 4))[1] == {Role.WALKER} and "solve(3, 5) → False" in screen.press("t").text
    )
    assert "True" in screen.press("end").text.partition("Printed")[2] + screen.press("t").text


def test_entries_light_their_cells_in_the_order_that_the_program_uses(desk, program):
    source = """
        grid = [[0] * 5 for _ in range(5)]
        todo = [(0, 1)]
        while todo:
            x, y = todo.pop()
            grid[y][x] = 1
            if x < 4:
                todo.append((x + 1, y))
    """
    screen = desk("run", program(source), "--step").go_to(9)
    assert (
        Role.WALKER in screen.cell((1, 3))[1] and Role.WALKER in screen.press("x").cell((3, 1))[1]
    )


def test_a_second_grid_colours_the_first_and_files_are_followed(desk, run, program):
    program("def mark(seen, n):\n    seen[n][n] = True\n", "recorder.py")
    source = """
        from recorder import mark
        maze = [".#.", "#.#", "#.."]
        seen = [[False] * 3 for _ in maze]
        for n in [0, 1, 2]:
            print(maze[n].upper())
            mark(seen, n)
    """
    screen = desk("run", program(source), "--step").go_to(2)
    assert "grid: seen + maze" in screen.text and "recorder.py" in screen.text
    assert "#" in screen.cell((0, 1))[0] and screen.cell((0, 0))[1] == {Role.TRAIL}


def test_recording_changes_nothing_but_sleeping_and_clearing(run, program):
    source = """
        import os, sys, time
        class Loud:
            def __repr__(self): raise SystemExit
            def __eq__(self, other): print("compared")
            def __getattr__(self, name): print("asked")
        def down(n): return n and down(n - 1)
        s = [0]
        s[0] = Loud(); s.append(Loud())
        s.pop()
        time.sleep(600); os.system("clear")
        print(down(995), sys.argv[1:], __name__, input(), sys.getrecursionlimit())
        sys.exit(3)
    """
    result = run("run", program(source), "--input", "first", "--json", "--", "-x").json
    assert result["output"] == "0 ['-x'] __main__ ###### 1000\n" and result["ending"] == "finished"


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (PUSH_AND_POP + "s[5]", "Line 4: IndexError"),
        ("def f(n):\n    f(n + 1)\nf(0)", "Line 2: RecursionError"),
        (PUSH_AND_POP + "eval('#S.')", "Line 4: SyntaxError"),
        (PUSH_AND_POP + "raise SystemExit('usage')", "Line 4: SystemExit: usage"),
        (
            PUSH_AND_POP + "import threading\ndef f(): 1 / 0\nthreading.Thread(target=f).start()",
            "Line 5: Zero",
        ),
        (PUSH_AND_POP + "import os; os.abort()", "ended by signal 6"),
        (PUSH_AND_POP + "while True: pass", "Stopped after 0.5 seconds"),
        (PUSH_AND_POP + "while True: print('x' * 99999)", "Stopped after printing"),
    ],
)
def test_what_was_recorded_plays_however_it_ends(desk, program, monkeypatch, source, said):
    monkeypatch.setattr(launch, "MOST_SECONDS", 0.5 if "pass" in source else 20)
    screen = desk("run", program(source), "--step")
    assert said not in screen.text and said in screen.press("end").words and screen.step >= 2


def test_no_process_is_left(run, program):
    starter = (
        "import subprocess\nprint(subprocess.Popen(['sleep', '99'], start_new_session=True).pid)"
    )
    assert not psutil.pid_exists(
        int(run("run", program(PUSH_AND_POP + starter), "--json").json["output"])
    )


def test_prompts_show_and_ctrl_c_plays_what_there_is(terminal, program):
    session = terminal(f"maze-anim run --step {program(PUSH_AND_POP + 'input(input(123) * 2)')}")
    session.expect("123").press("ab\r").expect("abab").press("\x03").expect("q quit")
    assert session.press("G").expect("Stopped by Ctrl-C").press("q").exit_code() == 0


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        ("x = (1,\ny", (), "mine.py:1: SyntaxError"),
        ("print(1)", (), "nothing to draw"),
        ("import nowhere", (), "No module named 'nowhere'"),
        ("g = [0, 0]\ng[1] = 1", ("--grid", "h"), "choose g"),
        (PUSH_AND_POP, ("--python", "no-such-python"), "cannot be started"),
        (PUSH_AND_POP, ("-o", "sheet.pdf"), "no worksheet"),
    ],
)
def test_what_cannot_be_shown_gets_one_line(run, program, source, options, cause):
    assert cause in run("run", program(source), *options).refusal


def test_the_programs_text_stays_text(desk, run, program):
    name = program("s = ['\x1b[2J']  # \x1b[2J</script>\ns.append(1)\nprint('\\a')\ns.pop()")
    screen = desk("run", name, "--step").press("end")
    assert "\x1b" not in screen.text and "\a" not in screen.text and "\\x1b" in screen.text
    assert run("run", name, "-o", "page.html").code == 0
    assert Path("page.html").read_text("utf-8").count("</script>") == 3


@pytest.mark.parametrize("kind", ["png", "gif", "cast", "html"])
@pytest.mark.parametrize("name", ["brackets", "recursive-maze"])
def test_every_export(run, name, kind):
    assert run("run", name, "-o", f"out.{kind}").code == 0
    assert Path(f"out.{kind}").stat().st_size > 1000


def test_a_failure_in_grade_offers_to_run_the_program(run):
    hand_in("solver.py", student(next(iter(BUGS))))
    command = re.search(r"maze-anim (run .*)", run("grade", "solver.py").out)[1]
    assert run(*command.split(), "--json").json["stack"] == "stack"


def test_a_caught_recursion_error_is_not_passed_off_as_the_end(run, program):
    source = "def f(n):\n    f(n + 1)\ntry: f(0)\nexcept RecursionError: print('on')"
    result = run("run", program(source), "--json").json
    assert (result["ending"], result["output"]) == ("limit", "on\n")


def test_an_error_past_the_last_step_leaves_a_whole_sentence(run, program):
    steps = "s = []\nfor n in range(100_001):\n s.append(1)\n s.pop()\n1 / 0"
    assert run("run", program(steps)).out == "Stopped at the limit of 200,000 steps.\n"


def test_a_text_that_is_cut_says_so(desk, program):
    screen = desk("run", program("s = []\ns.append(('a' * 30, 'b' * 30))\ns.pop()"), size=(200, 50))
    assert re.search(r"'b+\.\.\. is pushed", screen.press("right").text)


@pytest.mark.parametrize(
    "reading",
    [
        "maze = []\nfor line in text.split():\n row = []\n"
        " for c in line: row.append(c)\n maze.append(row)",
        "maze = [list(line) for line in (text + ' ').split(' ')]\nmaze.pop()",
    ],
)
def test_a_grid_that_is_read_in_piece_by_piece_is_drawn(run, program, reading):
    source = f"text = ' '.join(['.' * 9] * 6)\n{reading}\nfor n in range(6): maze[n][n] = '*'"
    result = run("run", program(source), "--json").json
    assert (
        result["grid"] == "maze"
        and len(result["last_grid"]) == 6
        and result["last_grid"][5][5] == "*"
    )


def test_a_second_maze_has_none_of_the_first_ones_colours(desk, program):
    source = """
        def walk(grid, row, col):
            grid[row][col] = 1
            if col + 1 < len(grid):
                walk(grid, row, col + 1)
        for size in 4, 3:
            walk([[0] * size for _ in range(size)], 0, 0)
    """
    screen = desk("run", program(source), "--step").go_to(14)
    assert "grid[0][0] = 1" in screen.text and screen.cell((0, 2))[1] == {Role.OPEN}


def test_a_large_window_shows_the_whole_of_a_short_program(desk):
    text = desk("run", "recursive-maze", "--step", size=(200, 50)).press("d").text
    assert "a function that calls itself" in text and " 20  " in text
