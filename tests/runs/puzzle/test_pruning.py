"""Pruning changes how many steps a search takes, and never what it finds."""

import json
import re
from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_anim import show
from maze_anim.algorithms.puzzles.no_pruning import without_pruning
from maze_anim.algorithms.puzzles.search import Puzzle, search
from maze_anim.algorithms.steps import FOUND
from maze_anim.runs.puzzle import problem
from maze_anim.runs.puzzle.table import PUZZLES, open_problem
from maze_anim.runs.puzzle.unpruned import unpruned
from maze_anim.system.errors import MazeError

FULL_GRID = "1432231441233241"
DEEPEST = 4  # choices on the stack of a generated puzzle


def solutions_and_steps(puzzle):
    solutions = []
    steps = 0
    for action, stack in search(puzzle):
        if action is FOUND:
            solutions.append(tuple(stack))
        else:
            steps += 1
    return solutions, steps


def assert_pruning_only_saves_steps(puzzle):
    solutions, steps = solutions_and_steps(puzzle)
    unpruned_solutions, unpruned_steps = solutions_and_steps(without_pruning(puzzle))
    assert unpruned_solutions == solutions
    assert unpruned_steps >= steps


@st.composite
def built_in_puzzles(draw):
    numbers = draw(st.lists(st.integers(0, 9), min_size=2, max_size=4))
    items = ",".join(map(str, numbers))
    emptied = draw(st.sets(st.integers(0, 15), max_size=5))
    grid = "".join("." if index in emptied else cell for index, cell in enumerate(FULL_GRID))
    names = [
        f"queens:{draw(st.integers(1, 5))}",
        f"knight:{draw(st.integers(1, 3))}",
        f"sudoku:{grid}",
        f"permutations:{items}",
        f"subsets:{items}",
        f"subsets:{items}={draw(st.integers(0, 15))}",
    ]
    name = draw(st.sampled_from(names))
    fewest_first = name.startswith(("knight", "sudoku")) and draw(st.booleans())
    return open_problem(name, fewest_first=fewest_first).puzzle


@st.composite
def generated_puzzles(draw):
    """Returns random rules, under which one solution may be the beginning of another."""
    stacks = st.lists(st.integers(0, 2), max_size=DEEPEST).map(tuple)
    clashing = draw(st.sets(stacks, max_size=8))
    solved = draw(st.sets(stacks, max_size=20))
    order = draw(st.permutations(range(3)))
    return Puzzle(
        choices=lambda stack: order if len(stack) < DEEPEST else [],
        clash=lambda stack, choice: (*stack, choice) in clashing,
        is_solved=lambda stack: tuple(stack) in solved,
    )


@given(built_in_puzzles())
def test_pruning_never_changes_the_solutions_of_a_built_in_puzzle_or_their_order(puzzle):
    assert_pruning_only_saves_steps(puzzle)


@given(generated_puzzles())
def test_pruning_never_changes_the_solutions_of_a_generated_puzzle_or_their_order(puzzle):
    assert_pruning_only_saves_steps(puzzle)


def test_choices_that_only_a_clash_ends_stop_at_a_full_stack():
    orders = Puzzle(
        choices=lambda stack: "ab",
        clash=lambda stack, letter: letter in stack,
        is_solved=lambda stack: len(stack) == 2,
    )
    assert solutions_and_steps(without_pruning(orders)) == ([("a", "b"), ("b", "a")], 12)


@pytest.mark.parametrize(
    ("command", "pruned", "not_pruned"),
    [
        ("queens:4", 12, 304),
        ("queens:4 --all", 32, 680),
        ("queens:6", 56, 30_624),
        ("queens:6 --all", 304, 111_972),
    ],
)
def test_compare_counts_the_steps_with_pruning_and_without(run, command, pruned, not_pruned):
    first, second = json.loads(run("compare", *command.split(), "--json").out)
    assert (first["search"], first["steps"]) == ("pruning", pruned)
    assert (second["search"], second["steps"]) == ("no-pruning", not_pruned)
    assert first["solution"] == second["solution"]


def test_solve_and_trace_take_the_option(run):
    assert "Solved in 304 steps." in run("solve", "queens:4", "--no-pruning").out
    lines = run("trace", "queens:4", "--no-pruning", "--format", "csv").out.splitlines()
    assert lines[2] == '2,push,"(1,0)",2,0'
    assert lines[-1] == '304,push,"(3,2)",4,1'


@pytest.mark.parametrize("name", PUZZLES)
def test_each_built_in_puzzle_ends_or_gives_up_at_the_limit(run, monkeypatch, name):
    monkeypatch.setattr(problem, "MOST_STEPS", 500)
    result = json.loads(run("solve", name, "--no-pruning", "--json").out)
    assert (result["outcome"] == "gave-up") == (result["steps"] == 500)


@pytest.mark.parametrize(
    ("name", "step", "reason"),
    [
        ("queens:4", 4, "Choice 2 clashes: (1,0) is attacked by the queen on (0,0)."),
        ("knight:3", 9, "Choice 9 clashes: (0,2) is on the stack already."),
        ("permutations", 3, "Choice 2 clashes: a is on the stack already."),
        ("subsets:3,5,7,2=12", 4, "Choice 3 clashes: 8+7 is over 12."),
        ("puzzle:colouring", 6, "Choice 2 clashes: red (a neighbour has it)."),
        ("sudoku:4", 12, "Choice 2 clashes: there is a 1 in its"),
    ],
)
def test_a_full_stack_that_fails_says_which_choice_clashes(desk, name, step, reason):
    screen = desk(name, "--no-pruning", "--step").go_to(step)
    assert "no pruning" in screen.text.splitlines()[0]
    assert reason in screen.words
    assert "!" in screen.text
    assert "clashes" not in screen.press("left").words


@pytest.mark.parametrize("name", PUZZLES)
def test_nothing_is_called_safe_before_it_is_tested(desk, name):
    screen = desk(name, "--no-pruning", "--step")
    for _ in range(30):
        assert not re.search("safe|free|fits", screen.press("right").words)


def test_the_code_says_that_nothing_is_ruled_out(desk):
    screen = desk("queens:4", "--no-pruning", "--step", size=(120, 50))
    assert "nothing is ruled out" in screen.press("c").text
    assert "first_clash(puzzle, stack) is None" in screen.press("c").text


@pytest.mark.parametrize("name", ["colouring", "parentheses"])
def test_an_example_file_has_the_same_solutions_without_pruning(run, name):
    first, second = json.loads(run("compare", f"puzzle:{name}", "--all", "--json").out)
    assert first["solutions"] == second["solutions"] > 0
    assert first["steps"] < second["steps"]


@pytest.mark.parametrize(
    "command", ["solve --no-pruning", "compare", "export --no-pruning -o a.png"]
)
def test_a_file_that_only_clash_stops_is_told_so_without_pruning(run, command):
    coins = """
        def choices(stack):
            return [2, 3]
        def clash(stack, coin):
            return sum(stack) + coin > 5
        def is_solved(stack):
            return sum(stack) == 5
    """
    Path("coins.py").write_text(dedent(coins))
    error = run(*command.split(), "puzzle:coins.py").err
    assert "without pruning the choices never end, since only clash stops this stack" in error
    with pytest.raises(MazeError, match="only clash"):  # before the first step is shown
        unpruned(open_problem("puzzle:coins.py"))


def test_a_mistake_that_only_a_search_without_pruning_meets_says_so(run):
    letters = """
        def choices(stack):
            return "xa"
        def clash(stack, letter):
            return letter == "x"
        def is_solved(stack):
            return sum({"a": 1}[letter] for letter in stack) == 2
    """
    Path("letters.py").write_text(dedent(letters))
    assert run("solve", "puzzle:letters.py").code == 0
    error = run("compare", "puzzle:letters.py").err
    assert "KeyError: 'x' (the stack was [x]; clash rules this stack out, but a search" in error


def test_a_notebook_shows_a_puzzle_without_pruning_but_not_a_maze():
    assert show("queens:3", no_pruning=True).html != show("queens:3").html
    with pytest.raises(MazeError, match="no_pruning= are for a puzzle"):
        show("first", no_pruning=True)


def test_a_race_says_how_to_reach_its_end_and_shows_both_counts(desk):
    screen = desk("compare", "queens:4", "--step")
    assert "End jumps" not in screen.text
    assert "End jumps to the finish" in screen.go_to(12).text
    screen.press("end")
    assert re.search(r"steps 12 .*steps 304\b", screen.text)
    assert screen.text.count("Solved") == 2
    assert "End jumps" not in screen.text


@pytest.mark.parametrize("command", ["queens:6", "queens:8", "sudoku:9 --fewest-first"])
def test_both_boards_are_whole_in_a_small_window(desk, command):
    assert desk("compare", *command.split(), "--step").root.viewport().whole


def test_without_a_terminal_the_race_is_a_table(run):
    assert run("compare", "sudoku:9", "--fewest-first").out.splitlines() == [
        "search       outcome            steps solutions",
        "usual order  Solved                55         1",
        "fewest first Solved                39         1",
    ]


def test_a_sudoku_from_a_pipe_can_race_itself(run):
    result = run("compare", "sudoku:-", "--fewest-first", "--json", stdin="..32........31..")
    assert [each["outcome"] for each in json.loads(result.out)] == ["solved", "solved"]


def test_options_for_the_other_kind_of_subject_are_refused(run):
    assert "--solvers is for a maze" in run("compare", "queens", "--solvers", "dfs,bfs").err
    assert "--no-pruning is for a puzzle" in run("compare", "near", "--no-pruning").err
