"""`push-new`, `pop-front` and `shared-rows`, against programs that really have those bugs."""

import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_anim.export.recording import cell_value, record
from maze_anim.marking.checking.check import check
from maze_anim.marking.checking.output import Output
from maze_anim.mazes.formats.own import to_text
from maze_anim.mazes.moves import cell_name
from maze_anim.runs.maze.recipe import Recipe
from maze_anim.runs.maze.run import run_of
from maze_anim.runs.maze.search import Search
from maze_anim.scene.roles import Role
from maze_anim.scene.run import Shown
from tests.sample_mazes import any_maze, drawn, walk
from tests.students import RIGHT, hand_in

PUSH_NEW = {"stack.append(cell)": "stack.append(ways[0])"}
START_PUSHED = {"stack, visited = [],": "stack, visited = [start],"}
POP_FRONT = {"stack.pop()": "stack.pop(0)"}
WALKER_ON_TOP = {
    **PUSH_NEW,
    **START_PUSHED,
    "elif stack:": "elif len(stack) > 1:",
    "cell = stack.pop()": "stack.pop()\n        cell = stack[-1]",
}
SHARED_ROWS = {
    "{start}": "[[False] * cols] * rows\nvisited[start[0]][start[1]] = True",
    "way not in visited": "not visited[way[0]][way[1]]",
    "visited.add(cell)": "visited[cell[0]][cell[1]] = True",
}
NAMES_ACTIONS = {"print(*cell)": 'print("push" if ways else "pop", *cell)'}


def changed(*changes, text=RIGHT):
    for change in changes:
        for old, new in change.items():
            assert old in text
            text = text.replace(old, new)
    return text


# For each bug, the program that `--bug` shows, and then its variants.
PROGRAMS = {
    "push-new": [changed(PUSH_NEW), changed(PUSH_NEW, START_PUSHED)],
    "pop-front": [
        changed(POP_FRONT),
        changed(WALKER_ON_TOP, POP_FRONT),
        changed(PUSH_NEW, POP_FRONT),
        changed(PUSH_NEW, START_PUSHED, POP_FRONT),
    ],
    "shared-rows": [changed(SHARED_ROWS)],
}
VARIANTS = [(bug, number) for bug in PROGRAMS for number in range(len(PROGRAMS[bug]))]
RIGHT_PROGRAMS = [RIGHT, changed(WALKER_ON_TOP), changed(WALKER_ON_TOP, NAMES_ACTIONS)]


def run_on(maze, program, on_print):
    """Run the program, and give `on_print` what it prints and its variables at that time."""
    variables = {"print": lambda *words: on_print(words, variables)}
    exec(program.replace("fileinput.input()", repr(to_text(maze).split())), variables)


def printed_by(program, maze):
    lines = []
    run_on(maze, program, lambda words, _: lines.append(words))
    return lines


def graded(run, program, seed):
    path = hand_in("solver.py", program)
    command = sys.executable, "-I", "-S", path
    return run("grade", "--seed", seed, "--format", "json", "--", *command).json


@given(any_maze, st.sampled_from(VARIANTS))
def test_our_walk_is_the_programs(maze, variant):
    bug, number = variant
    search = Search(maze, bug=bug, variant=number)
    ours = [(state.action, *state.cell) for state in walk(search)[1:]]
    program = changed(NAMES_ACTIONS, text=PROGRAMS[bug][number])
    assert ours == printed_by(program, maze)


@given(any_maze, st.sampled_from([*PROGRAMS]))
def test_the_panel_the_board_and_the_tree_show_the_programs_state(maze, bug):
    run = run_of(Search(maze, bug=bug), "maze")
    cells = [(row, col) for row in range(maze.rows) for col in range(maze.cols)]
    plain = {cell for cell in cells if maze.is_open(cell)} - {maze.start, *maze.goals}
    entered = []

    def compare(cell, variables):
        entered.append(cell)
        scene = run.scene(run.reach(len(entered), with_tree=True), Shown(tree=True))
        stack = variables["stack"]
        assert [row.label for row in scene.panel.rows()] == [*map(cell_name, stack[::-1])]
        assert not stack or scene.panel.last.label == cell_name(stack[0])
        roles = {each: scene.board.look(each).role for each in plain - {cell}}
        stacked = {each for each in roles if roles[each] in (Role.TRAIL, Role.PATH)}
        assert stacked == set(stack) & set(roles)
        if bug == "shared-rows":
            marked = {(row, col) for row, col in roles if variables["visited"][row][col]}
            assert {each for each in roles if roles[each] is Role.CLASH} == marked - set(entered)
        if entered.count(cell) == 1 and cell != maze.start:
            assert scene.tree.node(scene.tree.current).name == cell_name(cell)

    run_on(maze, PROGRAMS[bug][0], compare)


@pytest.mark.parametrize("bug", PROGRAMS)
def test_the_web_page_gets_every_change_to_the_board(bug):
    maze = Recipe(5, 5, 3, "prim", 4).maze()
    run = run_of(Search(maze, bug=bug), "maze")
    page = record(run, range(run.reach(10_000, with_tree=True) + 1))
    shown = list(page["ground"])
    for step, changes in enumerate(page["steps"]):
        for key, place in zip(changes[::2], changes[1::2], strict=True):
            if isinstance(key, int):
                shown[key] = place
        look = run.scene(step, Shown()).board.look
        for index, place in enumerate(shown):
            assert page["values"][place] == cell_value(look(divmod(index, maze.cols)))


def test_under_push_new_the_first_pop_gives_the_walkers_own_cell(desk):
    screen = desk("first", "--bug", "push-new", "--step").press("right", "right", "right")
    assert "│(1,4)│ ◄ pops next" in screen.text and "so it stays" in screen.words
    assert "push that neighbour  WRONG" in screen.text
    assert "stack.append(ahead)  # SHOULD BE" in screen.press("c").text


def test_under_push_new_a_fork_is_lost_with_its_last_branch(desk, file):
    maze = file("#####/##.##/#S..#/##$##")
    screen = desk(maze, "--bug", "push-new", "--step").press("end", "t")
    assert "No way out" in screen.text and "(3,2)?" in screen.text


def test_under_pop_front_the_bottom_entry_leaves(desk):
    screen = desk("first", "--bug", "pop-front", "--step").press("right", "right", "right")
    assert "│(1,1)│ ◄ pops next" in screen.text and "pop the bottom  WRONG" in screen.text
    assert "│(1,1)│" not in screen.press("right").text
    assert "stack.pop(0)  # SHOULD BE" in screen.press("c").text


def test_under_shared_rows_the_screen_says_whose_mark_a_cell_has(desk):
    screen = desk("first", "--bug", "shared-rows", "--step").press(*["right"] * 5)
    assert "(2,2) shares its mark with (1,2)" in screen.words and "down: marked" in screen.text
    assert "[[False] * cols] * rows" in screen.press("c").text


def test_a_stack_that_is_no_path_is_not_given_as_one(run):
    for bug in "push-new", "pop-front":
        done = run("solve", "first", "--bug", bug)
        assert done.code == 1 and "stack + cell is not a path" in done.out
    assert list(Search(drawn("S.$"), bug="pop-front").result().path) == [(0, 0), (0, 1), (0, 2)]


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize(("bug", "number"), VARIANTS)
def test_grade_names_each_variant(run, bug, number, seed):
    program = PROGRAMS[bug][number]
    if seed == 3:
        program = changed(NAMES_ACTIONS, text=program)
    report = graded(run, program, seed)
    assert report["bug"] == bug and report["score"] < 10
    assert not any("for ever" in test["reason"] for test in report["tests"])


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("number", range(len(RIGHT_PROGRAMS)))
def test_grade_gives_a_right_program_no_bug(run, number, seed):
    report = graded(run, RIGHT_PROGRAMS[number], seed)
    assert report["bug"] is None and report["score"] == 10


@pytest.mark.parametrize("seed", range(20))
def test_a_right_program_whose_pops_name_the_cell_left_is_not_taken_for_push_new(seed):
    maze = Recipe(4, 4, seed, "prim", seed % 4).maze()
    names_cell_left = {
        "    global cell\n": "    global cell\n    old = cell\n",
        "print(*cell)": 'print("push", *cell) if ways else print("pop", *old)',
    }
    lines = [" ".join(map(str, words)) for words in printed_by(changed(names_cell_left), maze)]
    verdict = check(Search(maze), Output(lines, maze), [])
    assert verdict.is_right and verdict.bug is None
