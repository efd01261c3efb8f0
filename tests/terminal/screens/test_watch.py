import re
from inspect import getsource
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_anim import load
from maze_anim.algorithms.solvers.backtrack import backtrack
from maze_anim.mazes.moves import LEFT, RIGHT, cell_name
from maze_anim.runs.maze.search import SOLVERS
from maze_anim.runs.maze.timeline.result import VERDICTS
from maze_anim.scene.board import Look
from maze_anim.scene.roles import Role
from maze_anim.terminal.view.frame import ASCII
from maze_anim.terminal.view.palette import palette
from maze_anim.terminal.view.tiles import tile
from tests.desk import watching
from tests.sample_mazes import searches, walk


def test_a_step_shows_what_the_walker_sees_from_where_it_stands(desk):
    screen = desk("--step").go_to(12)
    assert "1 right: wall   2 up: visited   3 left: visited   4 down: wall" in screen.text
    assert "every neighbour of (3,7) is a wall or visited. Next, pop (3,6)." in screen.text
    assert screen.panel[:3] == ["Stack (8)", "(3,7) popped", "(3,6) ◄ pops next"]
    assert screen.panel[-1] == "(1,1) start"


def test_a_push_adds_one_entry_and_moves_no_other(desk):
    screen = desk("--step")
    lines = {}
    while "finished" not in screen.press("right").text:
        for entry in re.findall(r"│(\(\d,\d\))│", screen.text):
            y = screen.line_of(f"│{entry}│")
            assert lines.setdefault(entry, y) == y
    assert lines["(1,1)"] == lines["(1,2)"] + 1 and len(lines) == 19


@pytest.mark.parametrize("key", ["right", "enter", "pgdown", "n", "x", "down"])
def test_these_keys_make_one_step_and_pause(desk, key):
    assert desk().press(key).wait(5).step == 1


@pytest.mark.parametrize("key", ["left", "backspace", "pgup", "b"])
def test_these_keys_go_one_step_back_and_pause(desk, key):
    screen = desk().wait(1).press(key).wait(5)
    assert screen.step == 1
    assert screen.press(key, key).step == 0


def test_space_plays_and_pauses_but_steps_under_step(desk):
    assert desk().press("space").wait(2).press("space").wait(1).step == 2
    screen = desk("--step").wait(2).press("space").wait(2)
    assert screen.step == 1
    assert screen.press("p").wait(1).step == 3


def test_the_pace_holds_whatever_is_pressed(desk):
    screen = desk()
    for _ in range(16):
        screen.wait(0.125).press("c", "z")
    assert screen.step == 4


def test_plus_and_minus_change_the_pace(desk):
    screen = desk("--step").press("-", "p")
    assert screen.wait(3).step == 3
    assert "playing 0.2 s" in screen.press("+", "=").text


def test_d_goes_from_dead_end_to_dead_end_and_then_to_the_end(desk):
    screen = desk()
    stops = [(screen.press("d").step, "Dead end" in screen.text) for _ in range(4)]
    assert stops == [(10, True), (20, True), (28, False), (28, False)]


def test_go_to_can_be_corrected_cancelled_or_aimed_past_the_end(desk):
    screen = desk("--step")
    assert screen.press("g", "1", "x", "9", "backspace", "2", "enter").step == 12
    assert screen.press("g", "3", "escape").step == 12 and not screen.left
    assert screen.go_to("9" * 40).step == 28


@pytest.mark.parametrize("key", ["home", "r"])
def test_a_restart_is_a_clean_board(desk, key):
    screen = desk("--step")
    first = screen.frame
    assert screen.press("G", key).frame == first


def test_c_shows_the_pseudocode_then_the_python_and_marks_what_happens_next(desk):
    screen = desk("--step").go_to(10)
    plain = screen.frame
    assert "mark cell visited" in screen.press("c").text
    assert screen.marked_code == [
        "while cell is not a goal: yes",
        "if a neighbour is unvisited: no",
        "else if the stack has cells: yes",
        "cell = pop",
    ]
    assert screen.press("left").marked_code[1:3] == [
        "if a neighbour is unvisited: yes",
        "push cell",
    ]
    assert screen.press("c").marked_code[2:4] == ["if ahead: yes", "stack.append(cell)"]
    assert all(line.strip() in screen.text for line in getsource(backtrack).splitlines())
    assert screen.press("right", "c").frame == plain


@pytest.mark.parametrize("key", ["escape", ".", "f5", "shift-f5", "f1"])
def test_a_clickers_other_buttons_do_nothing(desk, key):
    screen = desk("--step").go_to(3)
    assert screen.press(key).step == 3 and not screen.left


def test_help_lists_the_keys_and_the_legend_and_any_key_closes_it(desk):
    screen = desk("--step").press("?")
    assert "on to the next dead end" in screen.text and "═══ the path found" in screen.text
    assert screen.press("q").step == 0 and not screen.left


@pytest.mark.parametrize(
    ("args", "verdict"),
    [
        *((f"first --solver {solver}", "Solved") for solver in SOLVERS),
        ("sealed", "No way out"),
        ("fork --die-on-return", "Gave up"),
        ("island --solver wall", "Gave up"),
        ("first --solver recursive --stack-limit 3", "Stack overflow"),
    ],
)
def test_only_the_last_frame_shows_a_verdict_and_it_stays(desk, args, verdict):
    screen = desk(*args.split(), "--step").press("c")
    for _ in range(30):
        if "finished" in screen.text:
            break
        seen = screen.text + screen.press("?").text
        assert not any(str(word) in seen for word in VERDICTS.values())
        screen.press("?", "right")
    assert verdict in screen.press("right", "p").wait(3).text
    assert screen.press("q").root.exit_message().startswith(verdict)


def test_giving_up_names_the_untried_branch(desk):
    assert "going left, to (1,3), untried" in desk("fork", "--die-on-return").press("end").words


def test_a_long_stack_shows_its_top_and_keeps_its_bottom_still(desk):
    screen = desk("room", "--step")
    bottom = screen.press("right").line_of("│(1,1)")
    panel = screen.press("end").panel
    assert panel[:2] == ["Stack (45)", "(5,9) top"] and screen.line_of("│(1,1)") == bottom
    hidden = int(re.fullmatch(r"... (\d+) more", panel[-2])[1])
    assert hidden + len(panel) - 2 == 45


@pytest.mark.parametrize(
    ("solver", "step", "sentence", "panel"),
    [
        (
            "recursive",
            3,
            "explore(1,4) returns false to (1,3)",
            ["Call stack (4)", "(1,4) ◄ pops next", "(1,3) trying right"],
        ),
        ("unmark", 3, "Next, unmark it and pop (1,3)", ["Stack (3)"]),
        ("all-paths", 9, "that is path 1", ["Stack (5)", "paths so far: 1"]),
        (
            "dfs",
            1,
            "has put 2 cells on the stack. Next, take (1,3) from the top",
            ["Stack (2)", "(1,2) taken", "(1,3) top + new", "(2,2) bottom + new"],
        ),
        (
            "bfs",
            2,
            "Next, take (2,2) from the front",
            ["Queue (2)", "(1,3) taken", "(2,2) d=2 front", "(1,4) d=3 back + new"],
        ),
        ("astar", 2, "g+h = 3+2", ["Queue (2) by g+h", "(1,3) taken", "(1,4) g=3 h=2 + new"]),
        ("shortest", 9, "keep this path", ["Stack (5)", "best so far: 5"]),
        ("wall", 1, "down to (2,2)", ["Stack (none)", "no memory", "heading: right"]),
    ],
)
def test_each_solver_has_its_own_sentence_and_panel(desk, solver, step, sentence, panel):
    screen = desk("first", "--solver", solver).go_to(step)
    assert sentence in screen.words and screen.panel[: len(panel)] == panel


def test_a_solved_recursion_returns_true_in_every_frame(desk):
    screen = desk("--solver", "recursive").press("end")
    assert screen.step == 28 and screen.text.count("│ returns true") == 17


def test_each_reason_to_prune_is_shown(desk, file):
    screen = desk(file("S../.../$.."), "--solver", "shortest", "--step")
    said = " ".join(screen.press("right").words for _ in range(40))
    assert all(why in said for why in (": visited", ": no nearer", ": too long"))


def test_a_textbook_maze_gets_three_columns_a_cell_and_a_line_for_its_trail(desk, run, file):
    screen = desk(file(run("generate", "--size", "5x5", "--seed", 3).out)).go_to(12)
    assert "#" * 33 in screen.text and "┃ 1" in screen.text and "┗━━━━━━━@" in screen.text


@pytest.mark.parametrize("size", [(2, 1), (3, 1), (4, 1), (3, 2), (4, 2), (5, 2), (9, 4)])
@pytest.mark.parametrize("number", [7, 42, 123, 12345])
def test_a_number_is_whole_or_left_out_and_never_touches_the_next(size, number):
    roles = Role.DONE, Role.TRAIL, Role.PATH, Role.WALKER
    for look in (Look(role, number, links) for role in roles for links in ((), (LEFT, RIGHT))):
        for line, _ in tile(look, *size):
            assert set(re.findall(r"\d+", line * 2)) <= {str(number)}


@pytest.mark.parametrize("size", [(1, 1), (2, 1), (4, 2), (10, 5)])
def test_every_kind_of_cell_differs_by_character(size):
    plain = [Role.WALL, Role.OPEN, Role.WALKER, Role.START, Role.GOAL, Role.WAITING]
    looks = [*map(Look, plain), *(Look(role, 1, (LEFT, RIGHT)) for role in (Role.TRAIL, Role.PATH))]
    faces = {
        tuple(line.translate(ASCII) for line, _ in tile(look, *size))
        for look in [*looks, Look(Role.DONE, 1)]
    }
    assert len(faces) == 9


def test_cells_grow_with_the_window_and_a_small_one_recovers(desk):
    screen = desk("--step").go_to(7)
    before = screen.frame
    assert screen.resize(200, 50).text.count("#" * 81) == 8
    assert "too small" in screen.resize(30, 8).text
    assert screen.resize(80, 24).frame == before


def test_a_large_board_scrolls_pans_and_ends_on_its_overview(desk):
    screen = desk("labyrinth", "--step").go_to(600)
    assert "rows 20-35 of 61, cols 64-88 of 97" in screen.text and "@" in screen.text
    assert "rows 25-40 of 61, cols 56-80" in screen.press("shift-down", "H").text
    assert "rows 20-35" in screen.press("right").text
    assert "overview of 61x97" in screen.press("z").text
    assert "overview of" not in screen.press("z").text
    assert "overview of 61x97" in screen.press("end").text
    assert "overview of" not in screen.press("z").text


def test_half_blocks_show_every_wall_of_the_labyrinth(desk):
    frame = desk("labyrinth", "--step", size=(200, 50)).press("z").frame
    maze = load("labyrinth")
    styles = palette(256)
    left = frame.chars[2].index("@") - 1
    for row, col in product(range(2, maze.rows - 3), range(maze.cols)):
        y = 2 + row // 2
        char = frame.chars[y][left + col]
        role = frame.roles[y][left + col]
        colour = styles[role].ink if char == "▀" and row % 2 == 0 else styles[role].paper
        assert (colour == styles[Role.WALL].paper) != maze.is_open((row, col))


def test_a_wide_title_does_not_push_the_counter_aside(desk, file):
    frame = desk(file("S.$", "迷" * 60)).frame
    assert "Step 0" in str(frame) and len(frame.chars[0]) == 80


def test_compare_runs_on_one_clock_and_each_search_waits_at_its_end(desk):
    screen = desk("compare", "near").go_to(10)
    assert re.findall(r"steps (\d+) +visited (\d+)", screen.text) == [("10", "11"), ("6", "7")]
    assert re.findall(r"peak +(\d+) +path +(\S+)", screen.text) == [("10", "-"), ("2", "3")]
    assert screen.press("end").text.count("Solved") == 2 and screen.step == 87
    assert screen.press("q").root.exit_message().split("\n")[2].split()[:3] == [
        "bfs",
        "Solved",
        "6",
    ]


def test_compare_fits_four_boards_whole(desk):
    assert desk("compare", "--solvers", "dfs,bfs,astar,wall").text.count("$") == 4


@pytest.mark.parametrize("name", ["classroom", "near", "labyrinth"])
def test_compare_keeps_every_figure_in_narrow_panes(desk, name):
    text = desk("compare", name, "--solvers", "dfs,bfs,astar,backtrack").press("end").text
    for figure in r"steps \d", r"visited \d", r"peak \d", r"path \d", "Solved":
        assert len(re.findall(figure, text)) == 4


def test_compare_shows_whole_pseudocode_and_why_a_search_gave_up(desk):
    screen = desk("compare", "island", "--solvers", "backtrack,wall")
    assert "if a neighbour is unvisited:" in screen.press("c").text
    assert "circle for ever" in screen.press("c", "c", "end").words
    assert "circle for ever" in screen.root.exit_message()


def test_compare_names_the_options_of_each_search(desk):
    text = desk(
        "compare", "--solvers", "backtrack,recursive", "--die-on-return", "--stack-limit", 9
    ).text
    assert "backtrack, dies on return" in text and "recursive, limit 9" in text


def test_a_long_order_is_shown_by_its_initials(desk):
    order = "right,up,left,down,up-left,down-right"
    assert "backtrack: R, U, L, D, U-L, D-R" in desk("--order", order).text


def test_die_on_return_shows_the_code_with_the_bug_in_it(desk):
    assert re.search(
        "> +if cell is the start: die", desk("fork", "--die-on-return").press("end", "c").text
    )


def test_a_small_window_shows_all_the_help_page_by_page(desk):
    screen = desk("--step", size=(40, 12)).press("?")
    pages = ""
    while "any key" in screen.text:
        pages += screen.words + " "
        screen.press("x")
    assert "edit the maze" in pages and "the path found" in pages and screen.step == 0


@pytest.mark.parametrize("solver", SOLVERS)
@settings(max_examples=20)
@given(st.data(), st.sampled_from([(80, 24), (40, 12)]), st.sampled_from(["", "t", "cct"]))
def test_a_frame_is_the_same_however_its_step_was_reached(solver, data, size, panes):
    search = data.draw(searches(solver))
    keys = data.draw(st.lists(st.sampled_from(["right", "left", "end", "home", "d"]), max_size=12))
    wandered = watching(search, size).press("end", *panes, *keys)
    walked = watching(search, size).press(*["right"] * min(wandered.step, 50), *panes)
    assert wandered.frame == walked.go_to(wandered.step).frame


@settings(max_examples=20)
@given(searches("backtrack"))
def test_the_panel_shows_the_solvers_own_stack(search):
    screen = watching(search, (60, 100))
    for state in walk(search):
        listed = re.findall(r"│(\(\d+,\d+\)) *│", screen.text)
        assert listed == [cell_name(cell) for cell in reversed(state.stack)]
        screen.press("right")


@pytest.mark.parametrize("solver", ["dfs", "bfs", "astar"])
def test_the_first_cell_in_the_panel_is_the_next_one_taken(desk, solver):
    screen = desk("labyrinth", "--solver", solver, "--step")
    for step in (0, 100, 511, 512, 513, 1030):
        first = re.search(r"│(\(\d+,\d+\))", screen.go_to(step).text)[1]
        assert f"Next, take {first}" in screen.words
        assert f"{first} has" in screen.press("right").words


@pytest.mark.parametrize(("text", "width"), [("❤️", 2), ("👩‍🏫", 2), ("迷宫", 4), ("e\u0301", 1)])
def test_text_is_measured_by_what_shows(desk, file, text, width):
    assert desk(file("S.$", f"{text}.txt")).frame.chars[0][1 + width] == "."


def test_a_chinese_description_wraps_whole(desk, file):
    assert desk("edit", file("迷" * 70 + "/S.$")).text.count("迷") == 70
