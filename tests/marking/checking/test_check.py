import json
from itertools import pairwise, repeat
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_anim import MazeError, backtrack, load, solve
from maze_anim.marking.checking.check import check
from maze_anim.marking.checking.output import Output
from maze_anim.marking.checking.patterns import Stated
from maze_anim.marking.checking.question import question_about
from maze_anim.marking.checking.report import verdict_json, verdict_text
from maze_anim.marking.checking.stream import lines_of
from maze_anim.runs.maze.search import SOLVERS, Search
from maze_anim.scene.roles import Role
from tests.sample_mazes import any_maze, any_order

WALK = [state.cell for state in backtrack(load("first"))]


PATH = solve(load("first")).path


def lines(cells, pattern="{} {}"):
    return "\n".join(pattern.format(*cell) for cell in cells) + "\n"


def checked(text, search, *accepted):
    verdict = check(search, Output(lines_of([text.encode()]), search.maze), accepted)
    if not verdict.is_sure:
        raise question_about(verdict)
    return verdict


@pytest.fixture
def grade(run):
    return lambda output, *options, maze="first": run(
        "check", maze, "-", "--json", *options, stdin=output
    )


def student(maze, bug):
    """A backtracker as a student might write it."""
    order = [(0, 1), (-1, 0), (0, -1), (1, 0)]
    if bug == "clockwise":
        order = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    cell = maze.start
    stack = []
    printed = []
    visited = {cell}
    while len(printed) < 60 and (cell not in maze.goals or bug == "no goal test"):
        tried = order[:3] if bug == "loop one short" and stack else order
        shunned = stack[-1:] if bug == "shuns only the last cell" else visited
        ways = [(cell[0] + dr, cell[1] + dc) for dr, dc in tried]
        ways = [w for w in ways if w not in shunned and (maze.is_open(w) or bug == "no wall test")]
        if ways:
            stack.append(cell)
            cell = ways[0]
            visited.add(cell)
        elif not stack or bug == "never pops":
            break
        else:
            cell = stack.pop()
            if bug == "pops twice":
                cell = stack.pop()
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


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("trace_format", ["csv", "jsonl", "table"])
def test_our_own_traces_are_correct(run, grade, trace_format, solver):
    output = run("trace", "first", "--format", trace_format, "--solver", solver).out
    assert grade(output, "--solver", solver).json["correct"]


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
        lambda cells: f"5 6\n{lines(cells)}Final path:\n{lines(PATH)}",
        lambda cells: lines(cells, "(np.int64({}), np.int64({}))"),
        lambda cells: lines(cells, "maze[{}][{}]"),
        lambda cells: lines(cells, "{{'row': {}, 'col': {}}}"),
        lambda cells: f"Start: (1,1)\nGoal: (3,4)\n{lines(cells)}Reached (3,4)",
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
    "output",
    [
        "RRRLLDDRR",
        "Moves: r r r l l d d r r",
        "EEEWWSSEE",
        "R\nR\nright, left\nLDDRR\nDone",
    ],
)
def test_in_a_string_of_moves_a_pop_is_the_move_back(grade, output):
    assert grade(output).json["correct"]


def test_a_goal_that_was_announced_does_not_make_up_for_a_missing_step(grade):
    done = grade(f"Goal (3,4)\n{lines(WALK[:-1], 'Go {} {}')}Goal (3,4)")
    assert done.code == 2 and "would be: wrong at step 9. Stopped early" in done.err


@pytest.mark.parametrize("figure", ["depth=1", "visits: 1"])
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
    ("output", "conventions"),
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
def test_another_convention_is_named_but_wrong_unless_accepted(grade, output, conventions):
    verdict = grade(output).json
    assert not verdict["correct"] and verdict["conventions"] == conventions
    accepted = [f"--accept={name}" for name in conventions]
    assert (
        grade(output, *accepted).json["correct"] and grade(lines(WALK), *accepted).json["correct"]
    )


def test_under_an_accepted_convention_steps_are_still_numbered_as_in_the_walk(grade):
    output = lines(list(dict.fromkeys(WALK))[:-2])
    assert grade(output, "--accept", "first-visits").json["first_wrong_step"] == 8


@given(any_maze, any_order, st.randoms())
def test_another_order_of_moves_is_always_recognised(maze, order, rng):
    theirs = tuple(rng.sample(order, len(order)))
    cells = [state.cell for state in backtrack(maze, theirs)]
    right = checked(lines(cells), Search(maze, order=order), "any-order").attempt
    assert right.is_right and [state.cell for state in backtrack(maze, right.search.order)] == cells


def test_the_report_draws_the_board_and_the_stack_and_offers_the_order(run):
    text = run("check", "room", "-", stdin=run("trace", "room", "--order", "rdlu").out).out
    assert text.startswith("You try down before left. Try the moves in the order right, up, left,")
    assert "\nWrong at step 10: wrong order: left comes before down" in text
    assert "Stack (9)" in text and "@" in text and "correct with --accept any-order" in text


def test_an_empty_trace_is_correct_only_for_a_walk_of_no_steps(grade):
    assert grade("").json["first_wrong_step"] == 1
    assert grade("\n", "--goal", "1,1").json["correct"]


@pytest.mark.parametrize(
    "text",
    [
        "I could not finish it",
        "I was ill on May 3, 2024.",
        "IndexError at maze[7][7] in solve",
        "Segmentation fault (core dumped)",
        "That is right, no moves left",
        "#####\n#S.$#",
        "row,col\n1,two",
        '{"name": "maze"}',
        '[{"a":' * 50_000,
        "for i in range(4):\n    walk(grid, i)",
    ],
    ids=lambda text: text[:12],
)
def test_a_file_that_is_not_a_trace_is_never_graded(grade, text):
    assert "standard input" in grade(text).refusal


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*'12 ,;\n()[]{}":R.-', "row", "col", "->", "push"])).map("".join))
def test_any_text_gives_a_verdict_or_a_clear_error(text):
    try:
        verdict = checked(text, Search(load()))
    except MazeError as error:
        assert "\n" not in str(error)
    else:
        assert not verdict.is_right and verdict_text(verdict) and verdict_json(verdict)


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("push (1,2)/push (1,3)/push (1,4)/pop (1,4)/pop (1,3)/push (2,2)/push (3,2)", 8),
        ("push (1,1)/push (1,2)/push (1,3)/pop (1,3)/pop (1,2)/push (1,2)/push (2,2)", 8),
        ("push (1,1)/push (1,2)/push (2,2)/push (3,2)", 2),
        ("push (1,2), pop (1,3)", 2),
        ("push (1,1)/push (1,2)/push (1,3)/pop (1,4)/pop (1,3)/push (1,2)/push (2,2)", 8),
        ("push (1,2)/push (1,3)/push (1,4)/pop/pop/push (2,2)/push (3,2)", 8),
        ("x = 1 y = 2/x = 1 y = 3", 3),
        ("(1,1) -> (1,2)/(1,2) -> (1,3)/(1,3) -> (1,4)/(7,7) -> (1,3)", 4),
        ("right to (1,2)/up to (1,3)", 3),
        ("col=2 row=1/col=3 row=1", 3),
        ("Name: Ruud/Moves: RRRLLDDRR/Path: RDDRR", None),
        ("RRRLLDDRR/RDDRR", None),
        ("RRRLLDDRRL", 10),
    ],
)
def test_our_own_words_are_checked_and_no_others(grade, text, wrong):
    assert grade(text.replace("/", "\n")).json["first_wrong_step"] == wrong


@pytest.mark.parametrize("indent", [None, 2])
def test_json_is_read_however_it_is_laid_out(run, grade, indent):
    steps = [*map(json.loads, run("trace", "first", "--format", "jsonl").out.splitlines())]
    assert grade(json.dumps(steps, indent=indent)).json["correct"]
    assert grade(json.dumps(WALK, indent=indent)).json["correct"]
    steps[3]["visits"] = 1
    assert grade(json.dumps(steps, indent=indent)).json["cause"] == "wrong visit count"


def test_the_verdict_says_what_was_read_and_what_was_not(run, grade):
    text = "Maze 1\n" + lines(WALK, "enter {},{}\nthinking")
    assert 'like "enter 1,1". Ignored 11 lines like "thinking" and "Maze 1".' in (
        run("check", "first", "-", stdin=text).out
    )
    verdict = grade(text.replace("enter 2,2", "enter 2,1")).json
    assert [verdict[key] for key in ("steps", "steps_right", "ignored_lines")] == [9, 5, 11]


def test_a_worksheets_stack_and_the_cell_of_its_action_are_checked(grade):
    sheet = 'Step,Action,Walker\'s cell,"Stack after the step, top first"\n0,start,(1,1),empty\n'
    sheet += "1,push (1,1),(1,2),(1,1)\n2,push (1,2),(1,3),{}\n3,,,\n"
    assert grade(sheet.format("(1,2) (1,1)")).json["cause"] == "stopped early"
    wrong_cell = grade(sheet.format("").replace("push (1,2)", "push (1,3)")).json
    assert wrong_cell["reason"] == "Wrong action: this step pushes (1,2), not (1,3)."
    own_table = "step;action;cell;stack\n1;push (1,2);(1,2);(1,1)\n"
    assert grade(own_table).json["cause"] == "stopped early"
    assert grade(sheet.format("(1,3) (1,2)")).json["cause"] == "wrong stack"
    assert grade(sheet.format('"(1,2)\n(1,1)"')).json["cause"] == "stopped early"
    assert grade(sheet.format('"(1,2)\n(1,4)"')).json["cause"] == "wrong stack"


@pytest.mark.parametrize("solver", ["unmark", "bfs", "wall"])
def test_another_solvers_walk_is_named(run, grade, solver):
    steps = run("trace", "sealed", "--solver", solver, "--format", "jsonl").out.splitlines()
    text = lines((step["row"], step["col"]) for step in map(json.loads, steps))
    assert f"This is the walk of the {solver} solver" in grade(text, maze="sealed").json["reason"]


def test_a_wrong_walk_may_still_end_in_a_legal_path(grade):
    wandering = [*WALK[:3], WALK[1], *WALK[6:]]
    assert grade(lines(wandering)).json["ends_in_legal_path"]
    assert not grade(lines(wandering[:-1])).json["ends_in_legal_path"]


SQUARE = "S.../.#../.#../...$"


@pytest.mark.parametrize(
    ("accept", "text", "wrong"),
    [
        ("any-path", "0 0/0 1/0 2/1 2/1 3/2 3/2 2/3 2/3 3", None),
        ("any-shortest", "0 0/0 1/0 2/1 2/1 3/2 3/2 2/3 2/3 3", 6),
        ("any-shortest", "(3,3) <- (3,2) <- (3,1) <- (3,0) <- (2,0) <- (1,0) <- (0,0)", None),
        ("any-path", "(0,0) (0,1) (1,1) (2,1) (3,1)", 2),
        ("any-path", "(0,0) (1,0) (2,0) (3,0) (3,1) (3,2) (3,3) (2,3)", 7),
        ("any-path", "0 0/1 0/0 0/0 1/Path/0 0/1 0/2 0/3 0/3 1/3 2/3 3", None),
        ("any-path", "DDDRRR", None),
        ("any-path", "S.../.#../.#../...$//S***/.#**/.#**/...$", None),
        ("path", "S.../*#../*#../***$", 1),
        ("any-path", "v.../v#../v#../>>>$", None),
    ],
)
def test_a_path_from_either_end_or_drawn_on_a_board(grade, file, accept, text, wrong):
    verdict = grade(text.replace("/", "\n"), "--accept", accept, maze=file(SQUARE)).json
    assert verdict["first_wrong_step"] == wrong


@pytest.mark.parametrize(
    ("board", "symbol", "wrong"),
    [
        ("1 0 0 0/1 0 0 0/1 0 0 0/1 1 1 1", "1", None),
        ("S+++/-#-+/-#-+/---$", "+", None),
        ("Sxxx/x#../.#../...$", "x", 4),
        ("S***/*#**/*#**/***$", "*", 9),
    ],
)
def test_a_board_without_one_plain_path_is_asked_about(grade, file, board, symbol, wrong):
    output = board.replace("/", "\n")
    options = {"maze": file(SQUARE)}
    asked = grade(output, "--accept", "any-path", **options)
    assert asked.code == 2 and "--path-symbol" in asked.err
    stated = grade(output, "--accept", "any-path", "--path-symbol", symbol, **options)
    assert stated.json["first_wrong_step"] == wrong


@pytest.mark.parametrize(
    ("accept", "text", "wrong"),
    [
        ("path", "(0,0) (0,1) (0,2) (1,2) (2,2)/(0,0) (1,0) (2,0) (2,1) (2,2)", None),
        ("path", "RRDD/DDRR", None),
        ("path", "DDRR/RRDD", 1),
        ("any-path", "['DDRR', 'RRDD']", None),
        ("any-path", "DDRR/RRDD", None),
        ("any-path", "S**/.#*/..$//S../*#./**$", None),
        ("any-path", "RRDD", 5),
        ("any-path", "RRDD/RRDD", 5),
        ("any-path", "RRDD/DRDR", 6),
        ("path", "RRDD/DDRR/DDRR", 9),
    ],
)
def test_under_all_paths_every_path_is_checked(grade, file, accept, text, wrong):
    options = "--solver", "all-paths", "--accept", accept
    verdict = grade(text.replace("/", "\n"), *options, maze=file("S../.#./..$")).json
    assert verdict["first_wrong_step"] == wrong


def test_no_path_is_the_right_answer_only_where_there_is_none(grade, file):
    options = {"maze": file("S.#$")}
    assert grade("From (0,0) to (0,3): impossible", "--accept=any-path", **options).code == 0
    assert grade("(0,0) (0,1) (0,2) (0,3)", "--accept=any-path", **options).code == 1
    assert grade("impossible", "--accept=any-path").code == 2


def test_order_takes_compass_letters(run):
    assert run("trace", "room", "--order", "NESW") == run("trace", "room", "--order", "urdl")


@pytest.mark.parametrize("end", ["\n", " "])
def test_an_endless_output_gets_its_verdict(end):
    endless = repeat(f"(1,2){end}(1,3){end}".encode() * 1000)
    assert (
        check(Search(load("first")), Output(lines_of(endless), load("first")), []).wrong_step == 3
    )


def test_an_endless_output_without_a_step_is_refused():
    verdict = check(Search(load()), Output(repeat("thinking"), load()), [])
    assert not verdict.is_sure and "limit" in str(question_about(verdict))


def test_a_pause_changes_no_verdict(terminal, file):
    maze = file("#####/#S..#/#.###/#..$#/#####")
    looks = "printf '%s\\n' 1,2 1,3"
    moves = "printf '%s\\n' 1,2 1,1 2,1 3,1 3,2 3,3"
    assert terminal(f"({looks}; sleep 1.5; {moves}) | maze-anim check {maze} -").exit_code() == 0


@pytest.mark.parametrize(
    ("row", "text"),
    [
        ("#S..#$#", "1 1/1 2/1 3/1 4/1 5"),
        ("#S..#$#", "1 5/1 4/1 3/1 2/1 1"),
        (".S#.#$#", "(1,1) (1,2) (1,3) (1,4) (1,5)"),
        (".S#.#$#", "(1,5) (1,4) (1,3) (1,2) (1,1)"),
        ("#S..#$#", "#######/#S***$#/#######"),
        ("#S..#$#", "#######/#S>>>$#/#######"),
    ],
)
def test_a_path_through_a_wall_is_wrong_where_there_is_no_path(grade, file, row, text):
    maze = file(f"#######/{row}/#######", "shut.txt")
    done = grade(text.replace("/", "\n"), "--accept", "any-path", maze=maze)
    assert done.json["cause"] == "through a wall"
    honest = f"#######\n{row}\n#######\nNo path from (1,1) to (1,5)"
    assert grade(honest, "--accept", "any-path", maze=maze).json["correct"]


@pytest.mark.parametrize(
    ("text", "cause", "sign"),
    [
        ("1 2/1 3/1 4/1 5/1 6", "through a wall", "━►"),
        ("1 2/1 3/1 4/3 3/3 4", "a jump", "!"),
    ],
)
def test_watch_stops_on_the_wrong_step_with_both_moves_and_can_go_on(desk, file, text, cause, sign):
    screen = desk("check", "first", file(text), "--watch").wait(10)
    made = "({},{})".format(*text.split("/")[3].split())
    assert screen.step == 3 and "◄◄◄" in screen.cell((1, 3))[0]
    assert f"Step 4 will be wrong: {cause}. Rule's move: (1,3). Program's: {made}" in screen.text
    drawn, roles = screen.cell(tuple(map(int, text.split("/")[3].split())))
    assert sign in drawn and Role.BAD in roles and "1 right: wall   2 up: wall" in screen.text
    assert "the program goes to" in screen.press("right").text and "Dead end" not in screen.text
    assert "The output ends here" in screen.press("space").wait(10).text and screen.step == 5
    assert f"Wrong at step 4: {cause}" in screen.text and screen.press("m").step == 3


def test_watch_says_what_else_the_output_is_right_as_and_plays_all_of_it(desk, file):
    text = " ".join(f"({row + 1},{col + 1})" for row, col in WALK)
    screen = desk("check", "first", file(text), "--watch", size=(120, 30))
    assert "You count rows and columns from 1." in screen.text
    assert screen.press("end").step == len(WALK)


def test_watch_asks_for_no_other_cell_when_the_cell_is_right(desk, file):
    screen = desk("check", "first", file("(1,2) depth=7"), "--watch")
    assert "wrong depth" in screen.text and "Rule's move" not in screen.text


def test_watch_calls_a_right_walk_correct_from_its_first_frame(desk, file):
    assert "Correct" in desk("check", "first", file("RRRLLDDRR"), "--watch", "--step").text


def test_watch_shows_a_loop_looping(terminal):
    session = terminal("yes $'1 2\\n1 3' | maze-anim check first - --watch --delay 0")
    assert "►" in session.expect("Step 3 will be wrong").expect("paused").text
    session.press("G").expect("3 rounds").expect("q quit")
    assert "Step 8 " in session.text and "The output repeats itself" in session.text
    session.press("q")
    assert session.exit_code() == 1


def chatty(maze, bug, start="", look="", move="{} {}"):
    """The same programs, with an opening line, and a line for each wall beside the walker."""
    printed = [start.format(*maze.start)]
    for row, col in (map(int, line.split()) for line in student(maze, bug).splitlines()):
        walls = [c for c in ((row, col + 1), (row - 1, col)) if not maze.is_open(c)]
        printed += [move.format(row, col), *(look.format(*wall) for wall in walls)]
    return "\n".join(printed)


@pytest.mark.parametrize("bug", ["clockwise", "loop one short", "pops twice", "no wall test"])
@pytest.mark.parametrize("name", ["classroom", "room", "loop"])
def test_remarks_about_cells_never_move_the_blame(bug, name):
    search = Search(load(name))
    text = chatty(search.maze, bug, "Start ({},{})", "  ({}; {}) - muro", "Move to ({},{})")
    stated = Output(text.splitlines(), search.maze, Stated(["Move to {cell}"]))
    bare = checked(student(search.maze, bug), search)
    assert check(search, stated, []).wrong_step == bare.wrong_step


@pytest.mark.parametrize(
    ("output", "step"),
    [
        ("Start (1,1)\nMove to (2,1)\nMove to (3,1)", 1),
        (lines([(1, n) for n in range(1, 6)], "Visito {},{}") + "Salgo de 1,5\nSalgo de 1,4", 5),
    ],
)
def test_no_step_is_made_up_for_a_cell_that_was_never_printed(grade, output, step):
    lines = "--step-line=Move to {cell}", "--step-line=Visito {cell}", "--pop-line=Salgo de {cell}"
    assert grade(output, *lines, maze="classroom").json["first_wrong_step"] == step


def test_every_path_as_moves_is_right_where_a_path_is_asked_for(grade, file):
    assert grade("RD\nDR\n", "--accept", "any-path", maze=file("S./.$")).code == 0


def test_an_accepted_convention_holds_at_any_length(run, grade):
    Path("long.txt").write_text(run("generate", "--size", "100x100", "--seed", 1).out)
    cells = [
        (row + 1, col + 1) for row, col in (state.cell for state in backtrack(load("long.txt")))
    ]
    text = lines(cells, "the walker " * 30 + "({},{})")
    assert len(text) > 2_000_000 and grade(text, "--accept=one-based", maze="long.txt").code == 0


def test_a_line_that_was_cut_off_is_not_a_step():
    assert [*filter(None, lines_of([b"1 2\n1 1"], is_cut=True))] == ["1 2"]


def test_a_walk_on_one_very_long_line_is_one_line(run, grade):
    Path("long.txt").write_text(run("generate", "--size", "200x200", "--seed", 1).out)
    cells = [state.cell for state in backtrack(load("long.txt"))]
    text = f"Walk: {cells}"
    assert len(text) > 200_000 and grade(text, maze="long.txt").code == 0
    assert grade(f"Walk: {cells[:-1]}", maze="long.txt").json["first_wrong_step"] == len(cells) - 1
