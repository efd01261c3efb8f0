"""Whatever the run, the size and the step, a tree keeps its lit branch and its names."""

from functools import cache
from importlib.resources import files
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_anim.mazes.moves import cell_name
from maze_anim.runs.maze.recipe import Recipe
from maze_anim.runs.maze.run import run_of
from maze_anim.runs.maze.search import SOLVERS, Search
from maze_anim.runs.puzzle.run import PuzzleRun
from maze_anim.runs.puzzle.table import open_problem
from maze_anim.scene.run import Shown
from maze_anim.scene.tree import TO_COME, NodeState, QuizTree
from maze_anim.scene.tree_form import Room, TreeForm, plan_for
from maze_anim.scene.tree_layout import lay_out, size_text
from maze_anim.terminal.view.frame import Frame, Rect, Size
from maze_anim.terminal.view.tree import draw_tree
from tests.runs.program.recording import recorded
from tests.sample_mazes import searches

PUZZLES = [
    "queens:4",
    "queens:6",
    "queens:12",
    "sudoku",
    "knight:5",
    "permutations",
    "permutations:apple,pear,plum,fig,quince",
    "subsets",
    "subsets:a,b,c,d,e,f,g,h,i",
]
PROGRAMS = {
    "fib": "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(4)\n",
    "wide": "def fan(n):\n    for i in range(30 * n):\n        fan(0)\nfan(1)\nfan(2)\n",
    "deep": "def down(n):\n    return n == 0 or down(n - 1)\ndown(120)\n",
    "maze": (files("maze_anim") / "examples/recursive-maze.py").read_text(),
}
rooms = st.builds(Room, st.integers(24, 140), st.integers(3, 50))


@cache
def puzzle(source):
    return PuzzleRun(open_problem(source))


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    runs = []
    for name, source in PROGRAMS.items():
        path = tmp_path_factory.mktemp("programs") / f"{name}.py"
        path.write_text(source)
        runs.append(recorded(path))
    return runs


def scene_at_some_step(run, data):
    last = run.reach(400, with_tree=True)
    return run.scene(data.draw(st.integers(0, last)), Shown(tree=True))


def stack_of(scene):
    return [row.label for row in scene.panel.rows()][::-1]


def spots_of(tree, room):
    rows = lay_out(tree, plan_for(tree.survey, room))
    assert all(row.y < room.height for row in rows)
    return [spot for row in rows for spot in row.spots]


def assert_lit_branch_is(stack, tree, room):
    """Checks the layout, and then that the terminal really writes each name."""
    lit = [spot.node for spot in spots_of(tree, room) if spot.is_lit and spot.node.name]
    names = [node.name for node in lit]
    if NodeState.GAP in [node.state for node in lit]:
        bottom, gap, *top = names
        assert [bottom, *top] == [stack[0], *stack[-len(top) :]]
        assert gap == f"{len(stack) - 1 - len(top)} more"
    else:
        assert names == stack
    assert not lit or lit[-1].state is NodeState.TOP

    frame = Frame(Size(*room))
    draw_tree(frame, Rect(0, 0, *room), tree)
    assert all(name in str(frame) for name in stack[:1] + stack[-1:])
    assert " more" in str(frame) or all(name in str(frame) for name in stack)


def count_below(tree, node):
    pushed = [child for child in tree.children(node) if child > 0]
    return len(pushed) + sum(count_below(tree, child) for child in pushed)


def has_solution(tree, node):
    below = (has_solution(tree, child) for child in tree.children(node))
    return tree.node(node).is_solution or any(below)


def finished_beside_the_lit_branch(tree):
    lit = [tree.current]
    while tree.level(lit[-1]):
        lit.append(tree.parent(lit[-1]))
    return [
        child for node in lit for child in tree.children(node) if child > 0 and child not in lit
    ]


def assert_folded_branches_are_counted(tree):
    for node in finished_beside_the_lit_branch(tree):
        assert tree.contents(node) == (count_below(tree, node), has_solution(tree, node))


@settings(max_examples=150)
@given(st.sampled_from(PUZZLES), rooms, st.data())
def test_a_puzzles_lit_branch_is_its_stack(source, room, data):
    scene = scene_at_some_step(puzzle(source), data)
    assert_lit_branch_is(stack_of(scene), scene.tree, room)
    assert_lit_branch_is(stack_of(scene), QuizTree(scene.tree), room)
    assert_folded_branches_are_counted(scene.tree)


@settings(max_examples=100)
@given(room=rooms, data=st.data())
def test_a_programs_lit_branch_is_its_calls(programs, room, data):
    scene = scene_at_some_step(data.draw(st.sampled_from(programs)), data)
    assert_lit_branch_is(stack_of(scene), scene.tree, room)
    for node in finished_beside_the_lit_branch(scene.tree):
        assert scene.tree.contents(node).size == count_below(scene.tree, node)


def forks_on_the_way(now):
    """Returns the start, each fork or goal on the way to the walker, and the walker's cell."""
    way = [moment.cell for moment in (now, *now.trail())][::-1]
    kept = way[:1]
    for before, cell in pairwise(way[:-1]):
        ways_on = set(now.maze.neighbours(cell, now.order)) - {before}
        if len(ways_on) > 1 or now.maze.is_goal(cell):
            kept.append(cell)
    if len(way) > 1:
        kept.append(now.cell)
    return [cell_name(cell) for cell in kept]


@pytest.mark.parametrize("solver", SOLVERS)
@settings(max_examples=30)
@given(rooms, st.data())
def test_a_mazes_lit_branch_is_the_forks_on_the_way_to_the_walker(solver, room, data):
    run = run_of(data.draw(searches(solver)), "maze")
    step = data.draw(st.integers(0, run.reach(400, with_tree=True)))
    tree = run.scene(step, Shown(tree=True)).tree
    assert_lit_branch_is(forks_on_the_way(run.timeline.at(step)), tree, room)
    if not tree.survey.keeps_shape:
        assert_folded_branches_are_counted(tree)


@pytest.mark.parametrize("solver", ["backtrack", "bfs"])
@settings(max_examples=20)
@given(rooms, st.integers(0, 1500))
def test_a_large_maze_keeps_its_lit_branch_too(solver, room, step):
    run = large_maze(solver)
    step = run.reach(step, with_tree=True)
    tree = run.scene(step, Shown(tree=True)).tree
    assert_lit_branch_is(forks_on_the_way(run.timeline.at(step)), tree, room)


@cache
def large_maze(solver):
    return run_of(Search(Recipe(30, 30, 1, "prim", 40).maze(), solver), "maze")


@pytest.mark.parametrize("source", ["queens:4", "permutations", "subsets"])
def test_no_node_of_a_whole_tree_ever_moves(source):
    run = puzzle(source)
    places = {}
    for step in range(run.reach(400) + 1):
        tree = run.scene(step, Shown(tree=True)).tree
        assert plan_for(tree.survey, Room(200, 20)).form is TreeForm.WHOLE
        for spot in spots_of(tree, Room(200, 20)):
            if spot.node.step is not None:
                assert places.setdefault(spot.node.step, spot.x) == spot.x


@settings(max_examples=40)
@given(st.sampled_from(PUZZLES), rooms, st.data())
def test_a_quiz_has_nothing_that_is_still_to_come(source, room, data):
    tree = QuizTree(scene_at_some_step(puzzle(source), data).tree)
    assert not any(spot.node.state in TO_COME for spot in spots_of(tree, room))
    assert plan_for(tree.survey, room).form is not TreeForm.WHOLE


def test_a_level_with_more_choices_than_columns_counts_the_others():
    run = puzzle("queens:12")
    tree = run.scene(5, Shown(tree=True)).tree
    plan = plan_for(tree.survey, Room(140, 30))._replace(columns=5)
    rows = lay_out(tree, plan)
    assert [spot.text for spot in rows[3].spots] == ["+3", "(2,3)", "(2,4)", "(2,5)", "+6"]


def test_a_size_takes_three_characters_at_most():
    sizes = [999, 1000, 99_999, 100_000, 2_500_000]
    assert [size_text(size) for size in sizes] == ["999", "1k", "99k", ".1M", "2M"]
