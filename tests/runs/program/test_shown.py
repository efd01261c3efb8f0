"""What `run` shows of each kind of program, and that the program is none the worse for it."""

import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from random import Random
from textwrap import dedent
from time import sleep

import psutil
import pytest

from maze_anim.runs.program import launch
from maze_anim.runs.program.log import Log
from maze_anim.scene.roles import Role
from maze_anim.scene.run import Shown
from tests.pages import blocks

from .recording import recorded


def saved(source, name="mine.py"):
    Path(name).write_text(dedent(source), encoding="utf-8")
    return name


@pytest.fixture
def watch(desk):
    def watch(source, *options, size=(80, 24)):
        return desk("run", saved(source), "--step", *options, size=size)

    return watch


def until(screen, words):
    while words not in screen.words:
        assert "finished" not in screen.text.split("\n")[0], screen.text
        screen.press("right")
    return screen


def in_role(screen, role):
    rows = zip(screen.frame.chars, screen.frame.roles, strict=True)
    return "".join(char for row in rows for char, its in zip(*row, strict=True) if its == role)


TEAMS = """
    team = {}
    def assign(players):
        if not players:
            return
        team[players[0]] = "red"
        assign(players[1:])
        del team[players[0]]
    assign(["ana", "li"])
"""


def test_a_dictionary_is_in_the_pane_with_its_latest_change_marked(watch):
    screen = until(watch(TEAMS), "team['li'] = 'red'")
    assert "team {'ana': 'red', 'li': 'red'}" in screen.text
    assert in_role(screen, Role.PUSH) == "'li': 'red'"
    assert "'red'} 'li': 'red' taken out" in until(screen, "is taken from team").text


def test_a_list_of_results_that_holds_one_list_many_times_shows_it(watch):
    source = """
        results, path = [], []
        for digit in range(3):
            path.append(digit)
            results.append(path)
            path.pop()
    """
    assert "results [[2], [2], [2]]" in until(watch(source), "results [[2], [2], [2]]").text


def test_the_homeworks_visited_set_is_shown_and_colours_the_board(watch):
    (solution,) = blocks("teaching.md", "python")
    screen = until(watch(solution, "--input", "first"), "(1, 3) is popped")
    assert "visited {(1, 1), (1, 2), (1, 3), (1, 4)}" in screen.text
    assert screen.cell((1, 4))[1] == {Role.DONE} and screen.cell((3, 3))[1] == {Role.OPEN}


@pytest.mark.parametrize("size", [(80, 24), (40, 12), (200, 50)])
def test_four_long_variables_leave_room_for_the_board_and_the_source(watch, size):
    source = """
        grid = [[0] * 5 for _ in range(5)]
        a, b, c, d = set(), set(), {}, []
        for n in range(25):
            grid[n // 5][n % 5] = 1
            a.add(n); b.add(-n); c[n] = n; d.append(n)
    """
    screen = watch(source, size=size).press("end")
    assert "24]" in screen.text and "d " in screen.text
    if size != (40, 12):
        assert "-24}" in screen.text and "for n in range(25):" in screen.text
        assert "1" in screen.cell((4, 4))[0]


def test_a_saved_copy_does_not_take_the_live_boards_place(watch):
    source = """
        grid = [[".", "."], [".", "."]]
        kept = []
        for col in 0, 1, 0:
            grid[1][col] = "Q"
            copy = ["".join(row) for row in grid]
            kept.append(copy)
            grid[1][col] = "."
    """
    screen = until(watch(source), "grid[1][1] = 'Q'")
    assert "Q" in screen.cell((1, 1))[0] and "Q" not in screen.cell((1, 0))[0]


def test_a_table_that_was_filled_beforehand_is_not_drawn_on_top(watch):
    source = """
        maze = [list("..#"), list("#.."), list("#..")]
        cost = [[0] * 3 for _ in maze]
        for r in range(3):
            for c in range(3):
                cost[r][c] = r + c
        def walk(r, c):
            maze[r][c] = "*"
            if r < 2:
                walk(r + 1, 1)
        walk(0, 1)
    """
    screen = watch(source, size=(200, 50))
    assert "grid: maze, calls: walk" in screen.text and "walk(0, 1)" in screen.press("right").text


@pytest.mark.parametrize("seed", range(24))
def test_the_cell_that_is_lit_is_the_one_that_the_program_is_on(seed):
    """The program prints its true cell. Its entries have the two numbers in any order and place."""
    rng = Random(seed)
    rows = ["".join(rng.choices(".#", [4, 1], k=7)) for _ in range(5)]
    rows[0] = "..." + rows[0][3:]
    rows[1] = rows[1][:2] + "." + rows[1][3:]
    fields = rng.choice(["r, c", "c, r", "n, r, c", "c, r, n", "n, c, r"])
    start = fields.replace("r", "0").replace("c", "0").replace("n", "0")
    ahead = fields.replace("r", "r + down").replace("c", "c + across").replace("n", "n + 1")
    marking = rng.choice(["seen.add((r, c))", "grid[r][c] = '*'"])
    source = f"""
        grid = [list(row) for row in {rows}]
        seen = set()
        def go({fields}):
            print(r, c)
            if not (0 <= r < 5 and 0 <= c < 7) or grid[r][c] != "." or (r, c) in seen:
                return
            {marking}
            for down, across in (0, 1), (1, 0), (0, -1), (-1, 0):
                go({ahead})
        go({start})
    """
    run = recorded(saved(source))
    scenes = [run.scene(step, Shown()) for step in range(run.last + 1)]
    calls = [scene.board for scene in scenes if "is called" in scene.sentence]
    cells = [(row, col) for row in range(5) for col in range(7)]
    for board, line in zip(calls, run.log.output.splitlines(), strict=True):
        true_cell = tuple(map(int, line.split()))
        lit = [cell for cell in cells if board.look(cell).role is Role.WALKER]
        assert lit == [cell for cell in cells if cell == true_cell]


def test_numbers_that_are_no_cell_light_nothing():
    source = """
        grid = [[0] * 4 for _ in range(4)]
        def place(row, count):
            if row < 4:
                grid[row][(row * 2 + 1) % 4] = 1
                place(row + 1, 3 - row)
        place(0, 2)
    """
    run = recorded(saved(source))
    boards = [run.scene(step, Shown()).board for step in range(run.last + 1)]
    assert Role.WALKER not in {board.look(divmod(n, 4)).role for board in boards for n in range(16)}


def test_a_crash_keeps_its_variables_and_shows_its_caller_in_another_file(watch):
    saved("def mark(grid, row):\n    grid[row][0] = 1\n", "helper.py")
    source = """
        from helper import mark
        grid = [[0, 0], [0, 0]]
        for row in range(3):
            mark(grid, row)
    """
    words = watch(source).press("end").words
    assert "Line 2: IndexError" in words and "row = 2" in words
    assert "Called from mine.py, line 5: mark(grid, row)" in words


def test_a_search_that_is_never_called_is_told_so(run):
    source = "def safe(n): return n\ndef solve(n):\n    if safe(n):\n        solve(n - 1)\n"
    assert "it defines solve, but never calls it" in run("run", saved(source)).refusal


ALONE = {
    "threads": """
        import threading
        total = []
        def work():
            for n in range(300):
                own = [n]
                total.append(own.pop())
        threads = [threading.Thread(target=work) for _ in range(3)]
        for thread in threads: thread.start()
        for thread in threads: thread.join()
        print(len(total))
    """,
    "a deep search in a thread": """
        import sys, threading
        sys.setrecursionlimit(10**6)
        class Walker:
            def down(self, n): return n and 1 + self.down(n - 1)
        threading.Thread(target=lambda: print(Walker().down(20_000))).start()
    """,
    "what looks at its caller": """
        from __future__ import annotations
        import collections, dataclasses, functools, inspect, pickle, typing
        Cell = collections.namedtuple("Cell", "row col")
        @dataclasses.dataclass
        class Box:
            "A box."
            kind: typing.ClassVar[str] = "box"
            items: list[int] = dataclasses.field(default_factory=list)
            def __setitem__(self, key, value): self.__hidden = key; self.items.append(value)
        class Crate(Box):
            def __init__(self): super().__init__([1])
        @functools.cache
        def fib(n):
            "Counts."
            print(sorted(locals()), inspect.currentframe().f_lineno) if n == 1 else None
            return n if n < 2 else fib(n - 1) + fib(n - 2)
        crate = Crate()
        crate[0] = pickle.loads(pickle.dumps(Cell(1, 2)))
        print(fib(9), fib.__doc__, crate, vars(crate), Cell.__module__)
    """,
    "the order of evaluation": """
        def say(value): print(value); return value
        s = [[0, 1], [2, 3]]
        s[say(0)][say(1)], s[say(1)] = say(5), say([7, 8])
        s[say(1)][say(0)] += say(1)
        try: s.remove(say(9))
        except ValueError as error: print(error)
        print(s.pop(), [x := 1, x], s)
    """,
    "a coroutine": """
        import asyncio
        async def count(n, seen):
            seen.append(n)
            await asyncio.sleep(0)
            if n: await count(n - 1, seen)
            return seen.pop()
        async def main(): print(await asyncio.gather(count(2, []), count(3, [])))
        asyncio.run(main())
    """,
}


@pytest.mark.parametrize("kind", ALONE)
def test_a_program_does_what_it_would_do_alone(run, kind):
    name = saved(ALONE[kind])
    alone = subprocess.run([sys.executable, name], capture_output=True, text=True, check=True)
    result = run("run", name, "--python", sys.executable, "--json").json
    assert (result["output"], result["ending"]) == (alone.stdout, "finished")
    assert os.listdir() == [name]


def test_a_line_that_is_half_written_waits_for_its_other_half():
    lines = "".join(json.dumps([["moment", 1, n, 0, "", []]]) + "\n" for n in range(1, 4)).encode()
    for cut in range(len(lines)):
        log = Log()
        log.read(io.BytesIO(lines[:cut]))
        log.read(io.BytesIO(lines[cut:]))
        assert [moment.line.number for moment in log.moments[1:]] == [1, 2, 3]


def test_past_the_limit_a_program_may_finish_or_is_stopped_soon(run, monkeypatch):
    monkeypatch.setattr(launch, "SECONDS_TO_FINISH", 1)
    endless = "s = []\nfor n in range(115_000): s.append(1); s.pop()\nprint('done')\nwhile True: 0"
    result = run("run", saved(endless), "--json").json
    assert (result["steps"], result["ending"], result["output"]) == (200_000, "limit", "done\n")


def test_ctrl_z_stops_the_program_too_and_it_goes_on_afterwards():
    source = """
        import os
        s = [1]; s.pop()
        open("pid", "w").write(f"{os.getpid()}\\n")
        while not os.path.exists("go"): pass
    """
    command = f"{sys.prefix}/bin/maze-anim", "run", saved(source)
    with subprocess.Popen(command, process_group=0, stdout=subprocess.PIPE) as ours:
        while not (os.path.exists("pid") and Path("pid").read_text().endswith("\n")):
            sleep(0.01)
        program = psutil.Process(int(Path("pid").read_text()))
        ours.send_signal(signal.SIGTSTP)
        os.waitpid(ours.pid, os.WUNTRACED)
        for _ in range(500):
            if program.status() == psutil.STATUS_STOPPED:
                break
            sleep(0.01)
        status = program.status()
        Path("go").touch()
        ours.send_signal(signal.SIGCONT)
        assert status == psutil.STATUS_STOPPED and b"Finished" in ours.stdout.read()


def test_an_empty_set_does_not_look_like_a_dictionary(watch):
    screen = watch("""
        taken = set()
        def choose(n):
            if n:
                taken.add(n)
                choose(n - 1)
                taken.remove(n)
        choose(2)
    """)
    assert "taken set()" in screen.press("end").words


def test_a_row_that_is_only_made_to_print_the_results_is_not_the_board():
    source = """
        todo = [0, 1, 2, 3]
        found = []
        while todo:
            found.append(todo.pop())
        for place in found:
            line = ["."] * 4
            line[place] = "*"
            print(*line)
    """
    assert recorded(saved(source)).drawn.grid is None


def test_choices_that_are_undone_are_shown_though_each_start_has_a_new_set():
    source = """
        def climb(n, taken):
            if n % 3:
                taken.add(n)
                climb(n + 1, taken)
                taken.remove(n)
        for start in range(6):
            climb(start, set())
    """
    assert [variable.name for variable in recorded(saved(source)).variables] == ["taken"]


def test_a_call_shows_only_the_list_that_tells_it_from_the_others(watch):
    screen = watch("""
        def spell(words, word, letters):
            if len(word) == 2:
                words.append(word)
                return
            for letter in letters:
                spell(words, word + [letter], letters)
        spell([], [], [4, 5])
    """)
    assert "│spell([5])" in until(screen, "spell([5, 4]) is called").text


def test_the_list_of_one_short_search_does_not_hide_the_calls_of_a_longer_one():
    source = """
        path = []
        def down(n):
            if n:
                path.append(n)
                down(n - 1)
                path.pop()
        def fib(n):
            return n if n < 2 else fib(n - 1) + fib(n - 2)
        down(4)
        fib(6)
    """
    run = recorded(saved(source))
    assert run.drawn.stack is None
    assert [variable.name for variable in run.variables] == ["path"]


@pytest.mark.parametrize("finding", ["print(n)", "found.append(n)", "return True"])
def test_a_solution_is_no_dead_end(finding):
    source = f"""
        found = []
        def go(n):
            if n == 2:
                {finding}
            for ahead in [1, 2][: 2 * (n == 0)]:
                go(ahead)
        go(0)
    """
    run = recorded(saved(source))
    dead_ends = [step for step in range(run.last + 1) if run.is_dead_end(step)]
    assert [run.scene(step, Shown()).sentence for step in dead_ends] == ["go(1) is called"]
