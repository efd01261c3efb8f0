import json
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_anim import MazeError, backtrack, load, solve
from maze_anim.grading.check import check
from maze_anim.grading.traces import read_trace
from maze_anim.solvers.table import Search

from .mazes import any_maze, any_order

WALK = [state.cell for state in backtrack(load("first"))]


def lines(cells, pattern="{} {}"):
    return "\n".join(pattern.format(*cell) for cell in cells) + "\n"


@pytest.fixture
def grade(run):
    return lambda trace, *options, maze="first": run(
        "check", maze, "-", "--json", *options, stdin=trace
    )


def student(maze, bug):
    """A backtracker as a student might write it."""
    order = [(0, 1), (-1, 0), (0, -1), (1, 0)]
    order = [(0, 1), (1, 0), (0, -1), (-1, 0)] if bug == "clockwise" else order
    cell, stack, printed = maze.start, [], []
    visited = {cell}
    while len(printed) < 60 and (cell not in maze.goals or bug == "no goal test"):
        tried = order[:3] if bug == "loop one short" and stack else order
        shunned = stack[-1:] if bug == "shuns only the last cell" else visited
        ways = [(cell[0] + dr, cell[1] + dc) for dr, dc in tried]
        ways = [w for w in ways if w not in shunned and (maze.is_open(w) or bug == "no wall test")]
        if ways:
            stack.append(cell)
            visited.add(cell := ways[0])
        elif not stack or bug == "never pops":
            break
        else:
            cell = stack.pop()
            cell = stack.pop() if bug == "pops twice" else cell
        printed.append(cell)
    return lines(printed)


@pytest.mark.parametrize(
    ("bug", "maze", "step", "cause"),
    [
        (None, "classroom", None, None),
        ("clockwise", "room", 10, "wrong order"),
        ("no wall test", "classroom", 5, "through a wall"),
        ("loop one short", "classroom", 5, "popped too early"),
        ("pops twice", "classroom", 11, "a jump"),
        ("never pops", "classroom", 11, "stopped early"),
        ("no goal test", "classroom", 29, "went past the goal"),
        ("shuns only the last cell", "loop", 16, "a visited cell"),
    ],
)
def test_typical_bugs_are_caught_at_the_right_step_with_the_right_cause(
    grade, bug, maze, step, cause
):
    done = grade(student(load(maze), bug), maze=maze)
    assert (done.code, done.json["first_wrong_step"], done.json["cause"]) == (
        bool(bug),
        step,
        cause,
    )


@pytest.mark.parametrize("solver", ["backtrack", "recursive"])
@pytest.mark.parametrize("trace_format", ["csv", "jsonl", "table"])
def test_our_own_traces_are_correct(run, grade, trace_format, solver):
    trace = run("trace", "first", "--format", trace_format, "--solver", solver).out
    assert grade(trace, "--solver", solver).json["correct"]


@pytest.mark.parametrize("cells", [WALK, WALK[1:]], ids=["with the start", "without"])
@pytest.mark.parametrize(
    "write",
    [
        *(lambda cells, p=p: lines(cells, p) for p in ("{} {}", "{},{}", "({}, {})", "<{},{}>")),
        lambda cells: lines(cells, "now at row={} col={}"),
        lambda cells: " -> ".join(lines(cells, "({},{})").split()),
        lambda cells: "->".join(lines(cells, "{},{}").split()),
        lambda cells: "".join(f"Step {n}: {cell}\n" for n, cell in enumerate(cells)),
        lambda cells: (
            f"Maze 1\nGoal: (3,4)\n{lines(cells)}Found the goal at (3,4)\nDone in 9 steps"
        ),
        lambda cells: "Row;Col\n" + lines(cells, "{};{}"),
        lambda cells: "col\trow\n" + lines(cells, "{1}\t{0}"),
        lambda cells: lines(cells, "\x1b[32m{} {}\x1b[0m"),
        lambda cells: f"```\nrow,col\n{lines(cells, '{},{}')}```",
        lambda cells: f"5 6\n{lines(cells)}Final path:\n{lines(cells[:2])}",
        lambda cells: lines(cells, "(np.int64({}), np.int64({}))"),
        lambda cells: lines(cells).replace("1 4\n", "1 4\nCannot move to (1,5)\nNo path here\n"),
        lambda cells: lines(cells, "maze[{}][{}]"),
        lambda cells: lines(cells, "{{'row': {}, 'col': {}}}"),
        lambda cells: lines(cells, "at ({},{}), stack: [(9,9), (8,8)]"),
        lambda cells: "".join(f"{n} {row} {col}\n" for n, (row, col) in enumerate(cells)),
        lambda cells: f"Start: (1,1)\nGoal: (3,4)\n{lines(cells)}Reached (3,4)\nStack: (1,1) (1,2)",
        lambda cells: f"{lines(cells[:-1])}Found the goal at {cells[-1]}",
        lambda cells: lines(cells).replace("1 4\n", "1 4\nDead end at (1,4)\n"),
        lambda cells: f"Path: {' -> '.join(map(str, cells))}\nGoal found at (3,4)",
        lambda cells: "".join(f"{a} -> {b}\n" for a, b in pairwise([(1, 1), *cells])),
        lambda cells: f"row col\n{lines(cells)}Goal reached at 3 4",
        json.dumps,
    ],
)
def test_cells_as_students_print_them(grade, write, cells):
    assert grade(write(cells)).json["correct"]
    assert grade(write([*cells[:-3], (1, 1), *cells[-2:]])).json["first_wrong_step"] == 7


@pytest.mark.parametrize(
    "trace",
    [
        "RRRLLDDRR",
        "Moves: r r r l l d d r r",
        "EEEWWSSEE",
        "RRR\nBacktracking left\nBack left\nMoving down\nDRR",
        "R\nR\nright, left\nLDDRR\nDone",
    ],
)
def test_in_a_string_of_moves_a_pop_is_the_move_back(grade, trace):
    assert grade(trace).json["correct"]


@pytest.mark.parametrize(
    "closing", ["Goal (3,4) not found", "No path to 3 4", "Gave up. The goal was at (3, 4)"]
)
def test_a_closing_message_does_not_make_up_for_a_missing_step(grade, closing):
    assert grade(lines(WALK[:-1]) + closing).json["first_wrong_step"] == 9


@pytest.mark.parametrize("figure", ["depth=1", "stack size 1", "visits: 1"])
def test_figures_beside_a_cell_are_checked(grade, figure):
    verdict = grade(lines(WALK[1:], "({},{}) " + figure)).json
    assert verdict["first_wrong_step"] == (4 if "visits" in figure else 2)


def test_a_pop_may_name_the_cell_that_it_leaves(grade):
    back = lines([(1, 4), (1, 3)], "Backtrack from ({},{})")
    there, onward = (lines(cells, "Visit ({},{})") for cells in (WALK[:4], WALK[6:]))
    assert grade(there + back + onward).json["correct"]
    assert grade(there + onward).json["first_wrong_step"] == 4


def test_a_table_from_a_spreadsheet_reads_like_a_clean_one(run, grade):
    clean = run("trace", "first", "--format", "csv").out
    table = "Homework 3;;;;;\n;;;;;\n" + clean.upper().replace(",", ";") + ";;;;;\n"
    assert grade(table.replace("\n", "\r\n").encode("utf-16")).json["correct"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("4,push,1,3,2,2", "wrong action"),
        ("4,pop,1,3,1,2", "wrong visit count"),
        ("4,pop,1,3,2,3", "wrong depth"),
    ],
)
def test_actions_counts_and_depths_are_checked(run, grade, row, cause):
    verdict = grade(run("trace", "first", "--format", "csv").out.replace("4,pop,1,3,2,2", row)).json
    assert (verdict["first_wrong_step"], verdict["cause"]) == (4, cause)


@pytest.mark.parametrize(
    ("trace", "conventions"),
    [
        (lines(WALK, "{1} {0}"), ["swapped"]),
        (lines((row + 1, col + 1) for row, col in WALK), ["one-based"]),
        (lines(dict.fromkeys(WALK)), ["first-visits"]),
        (lines(solve(load("first")).path), ["path"]),
        (
            lines((col + 1, row + 1) for row, col in dict.fromkeys(WALK)),
            ["swapped", "one-based", "first-visits"],
        ),
        (
            "row,col,depth\n"
            + lines(((*s.cell, s.depth + 1) for s in backtrack(load("first"))), "{},{},{}"),
            ["depth"],
        ),
    ],
)
def test_another_convention_is_named_but_wrong_unless_accepted(grade, trace, conventions):
    verdict = grade(trace).json
    assert not verdict["correct"] and verdict["conventions"] == conventions
    accepted = [f"--accept={name}" for name in conventions]
    assert grade(trace, *accepted).json["correct"] and grade(lines(WALK), *accepted).json["correct"]


def test_under_an_accepted_convention_steps_are_still_numbered_as_in_the_walk(grade):
    trace = lines(list(dict.fromkeys(WALK))[:-2])
    assert grade(trace, "--accept", "first-visits").json["first_wrong_step"] == 8


@given(any_maze, any_order, st.randoms())
def test_another_order_of_moves_is_always_recognised(maze, order, rng):
    theirs = tuple(rng.sample(order, len(order)))
    cells = [state.cell for state in backtrack(maze, theirs)]
    trace = read_trace(lines(cells), maze)
    right = check(Search(maze, order=order), trace, ["any-order"]).graded
    assert not right.fault and [state.cell for state in backtrack(maze, right.order)] == cells


def test_the_report_draws_the_board_and_the_stack_and_offers_the_order(run):
    text = run("check", "room", "-", stdin=run("trace", "room", "--order", "rdlu").out).out
    assert text.startswith("Wrong at step 10: wrong order: left comes before down")
    assert "Stack (9)" in text and "@" in text and "--order right,up,down,left allows that" in text


def test_an_empty_trace_is_correct_only_for_a_walk_of_no_steps(grade):
    assert grade("").json["first_wrong_step"] == 1
    assert grade("\n", "--goal", "1,1").json["correct"]


@pytest.mark.parametrize(
    "text",
    [
        "I could not finish it",
        "I was ill on May 3, 2024.",
        "IndexError at maze[1][1] in solve",
        "import sys\nstart = (1, 1)\nwalk(start)\nprint(done)",
        "RRRLLDDRR\nRRX",
        "#####\n#S.$#",
        "1 2\n1 3 4\n1 4",
        "0 1 0 1\n1 0 1 1",
        "row,col\n1,two",
        '{"name": "maze"}',
        '[{"a":' * 50_000,
        "for i in range(4):\n    walk(grid, i)",
    ],
    ids=lambda text: text[:12],
)
def test_a_file_that_is_not_a_trace_is_never_graded(grade, text):
    assert "standard input" in grade(text, "--goal", "1,1").refusal


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*'12 ,;\n()[]{}":R.-', "row", "col", "->", "push"])).map("".join))
def test_any_text_gives_a_verdict_or_a_clear_error(text):
    try:
        trace = read_trace(text, load())
    except MazeError as error:
        assert "\n" not in str(error)
    else:
        assert check(Search(load("classroom")), trace).graded.fault
