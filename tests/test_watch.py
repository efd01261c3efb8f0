import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_anim.formats.reader import Reading
from maze_anim.moves import cell_name
from maze_anim.roles import Look, Role
from maze_anim.screens.watch import Watch
from maze_anim.search.result import VERDICTS
from maze_anim.solvers import SOLVERS, Search
from maze_anim.view.tiles import tile

from .desk import Desk
from .mazes import any_maze, any_order, straight_orders


def test_a_step_shows_the_board_the_stack_and_why(desk):
    screen = desk("--step").go_to(15)
    assert "Right and up were visited, left is open: push (3,5), move to (3,4)." in screen.text
    assert "3 ####    ####     @  [2]  2   2  ####" in screen.text
    assert screen.panel == [
        *("Stack (7)", "(3,5)  top", "(2,5)", "(1,5)", "(1,4)", "(1,3)", "(1,2)", "(1,1)  start")
    ]


def test_a_dead_end_is_explained(desk):
    sentence = (
        "Right, up and left are walls, down was visited: dead end, so pop (2,7) and move back"
    )
    assert sentence in desk("--step").go_to(11).words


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
    assert [screen.press("d").step for _ in range(4)] == [10, 20, 28, 28]


def test_go_to_can_be_corrected_cancelled_or_aimed_past_the_end(desk):
    screen = desk("--step")
    assert screen.press("g", "1", "x", "9", "backspace", "2", "enter").step == 12
    assert screen.press("g", "3", "escape").step == 12 and not screen.left
    assert screen.go_to("9" * 40).step == 28


@pytest.mark.parametrize("key", ["home", "r"])
def test_a_restart_is_a_clean_board(desk, key):
    screen = desk("--step")
    first = screen.frame
    assert screen.press("end", key).frame == first


def test_the_pseudocode_waits_behind_c_and_marks_the_current_line(desk):
    screen = desk("--step").go_to(11)
    assert "else if" not in screen.text
    assert re.findall(r"> +(dead end|push the)", screen.press("c").text) == ["dead end"]
    assert re.findall(r"> +(dead end|push the)", screen.press("left").text) == ["push the"]


def test_help_lists_the_keys_and_the_legend_and_any_key_closes_it(desk):
    screen = desk("--step").press("?")
    assert "on to the next dead end" in screen.text and "*1*  on the path found" in screen.text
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
    while "finished" not in screen.text:
        seen = screen.text + screen.press("?").text
        assert not any(word in seen for word in VERDICTS.values())
        screen.press("?", "right")
    assert verdict in screen.press("right", "p").wait(3).text
    assert screen.press("q").root.farewell().startswith(verdict)


def test_giving_up_names_the_untried_branch(desk):
    assert "going left, to (1,3), untried" in desk("fork", "--die-on-return").press("end").words


def test_a_long_stack_shows_its_top_and_its_bottom(desk):
    panel = desk("room").press("end").panel
    assert panel[:2] == ["Stack (45)", "(5,9)  top"]
    assert panel[-4:] == ["... 28 more", "(1,3)", "(1,2)", "(1,1)  start"]


@pytest.mark.parametrize(
    ("solver", "step", "sentence", "panel"),
    [
        (
            "recursive",
            4,
            "explore(1,4) returns false to explore(1,3)",
            ["Call stack (3)", "(1,3)  next: up"],
        ),
        (
            "dfs",
            1,
            "put (2,2) and (1,3) on the stack",
            ["Stack (2)", "(1,3)  top", "(2,2)  bottom"],
        ),
        (
            "bfs",
            2,
            "from the front, at distance 2",
            ["Queue (2)", "(2,2)  d=2  front", "(1,4)  d=3  back"],
        ),
        ("astar", 2, "g+h = 2+3 = 5", ["Queue (2) by g+h", "(1,4)  g=3 h=2", "(2,2)  g=2 h=3"]),
        ("shortest", 9, "keep this path", ["Stack (5)", "best so far: 5"]),
        ("wall", 2, "turn right, and move down", ["Stack (none)", "no memory", "heading: down"]),
    ],
)
def test_each_solver_has_its_own_sentence_and_panel(desk, solver, step, sentence, panel):
    screen = desk("first", "--solver", solver).go_to(step)
    assert sentence in screen.words and screen.panel[: len(panel)] == panel


def test_each_reason_to_prune_is_explained(desk, file):
    screen = desk(file("S../.../$.."), "--solver", "shortest", "--step")
    said = " ".join(screen.press("right").words for _ in range(40))
    assert all(why in said for why in ("is on the stack", "no nearer this way", "cannot beat 4"))


@pytest.mark.parametrize("size", [(1, 1), (2, 1), (4, 2), (10, 5)])
def test_every_kind_of_cell_differs_by_character(size):
    plain = [Role.WALL, Role.OPEN, Role.WALKER, Role.START, Role.GOAL, Role.WAITING]
    looks = [*map(Look, plain), *(Look(role, 1, ">") for role in (Role.TRAIL, Role.PATH))]
    faces = {tuple(line for line, _ in tile(look, *size)) for look in [*looks, Look(Role.DONE, 1)]}
    assert len(faces) == 9


def test_cells_grow_with_the_window_and_a_small_one_recovers(desk):
    screen = desk("--step").go_to(7)
    before = screen.frame
    assert screen.resize(200, 50).text.count("#" * 90) == 10
    assert "too small" in screen.resize(30, 8).text
    assert screen.resize(80, 24).frame == before


def test_a_large_board_scrolls_pans_and_ends_on_its_overview(desk):
    screen = desk("labyrinth", "--step").go_to(600)
    assert "rows 19-35 of 61, cols 60-89 of 97" in screen.text and "@" in screen.text
    assert "rows 24-40 of 61, cols 50-79" in screen.press("shift-down", "shift-left").text
    assert "rows 19-35" in screen.press("right").text
    assert "overview of 61x97" in screen.press("z").text and "+++" in screen.text
    assert "overview of" not in screen.press("z").text
    assert "overview of 61x97" in screen.press("end").text and "***" in screen.text
    assert "overview of" not in screen.press("z").text


def test_a_wide_title_does_not_push_the_counter_aside(desk, file):
    frame = desk(file("S.$", "迷" * 60)).frame
    assert "Step 0" in str(frame) and len(frame.chars[0]) == 80


def test_compare_runs_on_one_clock_and_each_search_waits_at_its_end(desk):
    screen = desk("compare", "near").go_to(10)
    assert re.findall(r"steps (\d+) +visited (\d+)", screen.text) == [("10", "11"), ("6", "7")]
    assert re.findall(r"peak +(\d+) +path +(\S+)", screen.text) == [("10", "-"), ("2", "3")]
    assert screen.press("end").text.count("Solved") == 2 and screen.step == 87
    assert screen.press("q").root.farewell().split("\n")[2].split()[:3] == ["bfs", "Solved", "6"]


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
    assert "circle for ever" in screen.press("c", "end").words
    assert "circle for ever" in screen.root.farewell()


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
        "> +if on the start: die", desk("fork", "--die-on-return").press("end", "c").text
    )


def test_a_resumed_call_looks_only_at_the_directions_it_has_left(desk):
    assert " Up was visited, left is open: call" in desk("--solver", "recursive").go_to(15).text


def test_a_small_window_shows_all_the_help_page_by_page(desk):
    screen, pages = desk("--step", size=(40, 12)).press("?"), ""
    while "any key" in screen.text:
        pages += screen.words + " "
        screen.press("x")
    assert "edit the maze" in pages and "on the path found" in pages and screen.step == 0


def watching(maze, solver, order, size=(80, 24)):
    return Desk(Watch(Search(maze, solver, order), Reading(maze), 0.5, stepping=True), size)


@pytest.mark.parametrize("solver", SOLVERS)
@settings(max_examples=20)
@given(any_maze, st.data(), st.sampled_from([(80, 24), (40, 12)]))
def test_a_frame_is_the_same_however_its_step_was_reached(solver, maze, data, size):
    order = data.draw(straight_orders if SOLVERS[solver].straight_only else any_order)
    keys = data.draw(st.lists(st.sampled_from(["right", "left", "end", "home", "d"]), max_size=12))
    wandered = watching(maze, solver, order, size).press("end", *keys)
    walked = watching(maze, solver, order, size).press(*["right"] * wandered.step)
    assert wandered.frame == walked.frame


@settings(max_examples=20)
@given(any_maze, any_order)
def test_the_panel_shows_the_generators_own_stack(maze, order):
    screen = watching(maze, "backtrack", order, (60, 100))
    for state in Search(maze, order=order).walk():
        listed = [line.split()[0] for line in screen.panel if line.startswith("(")]
        assert listed == [cell_name(cell) for cell in reversed(state.stack)]
        screen.press("right")


@pytest.mark.parametrize("solver", ["dfs", "bfs", "astar"])
def test_the_first_cell_in_the_panel_is_the_next_one_taken(desk, solver):
    screen = desk("labyrinth", "--solver", solver, "--step")
    for step in (0, 100, 511, 512, 513, 1030):
        first = screen.go_to(step).panel[1].split()[0]
        assert f"Take {first}" in screen.press("right").words
