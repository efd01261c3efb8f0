"""What a puzzle's frame marks and says is true, and is what the next step does."""

import re
from itertools import pairwise, product
from math import isqrt
from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from maze_anim.runs.puzzle.arguments import GRIDS
from maze_anim.runs.puzzle.run import PuzzleRun
from maze_anim.runs.puzzle.table import PUZZLES, open_problem
from maze_anim.scene.board import Piece
from maze_anim.scene.roles import Role
from maze_anim.terminal.screens.replay import Replay
from maze_anim.terminal.view.frame import Size
from maze_anim.terminal.view.large import label_scale, large_label, large_piece
from tests.desk import Desk

CELL = r"\((\d),(\d)\)"
TINTS = {Role.CLASH, Role.CLASH_ON_SHADED}


@st.composite
def grids_with_fewer_givens(draw):
    grid = draw(st.sampled_from(list(GRIDS.values())))
    removed = draw(st.sets(st.integers(0, 80), max_size=12))
    return "".join("." if index in removed else cell for index, cell in enumerate(grid))


@st.composite
def listed_digits(draw):
    digits = draw(st.lists(st.integers(0, 9), min_size=2, max_size=4, unique=True))
    return ",".join(map(str, digits))


@st.composite
def digits_with_a_sum(draw):
    digits = draw(listed_digits())
    goal = draw(st.integers(0, 15))
    return f"{digits}={goal}"


ARGUMENTS = {
    "queens": st.integers(1, 8),
    "knight": st.integers(1, 6),
    "sudoku": grids_with_fewer_givens(),
    "permutations": listed_digits(),
    "subsets": digits_with_a_sum(),
}


def stacks(problem, most):
    """Returns the stack after each step, from the search itself."""
    history = [[]]
    for action, stack in problem.steps():
        if action != "found":
            history.append(list(stack))
        if len(history) > most:
            break
    return history


def text_in(screen, cell):
    text, _ = screen.cell(cell)
    return text


def roles_in(screen, cell):
    _, roles = screen.cell(cell)
    return roles


def blocks_of(lines):
    """Returns the half blocks in these lines, without the blank lines and columns round them."""
    inked = [re.sub("[^▀▄█]", " ", line).rstrip() for line in lines]
    return dedent("\n".join(inked)).strip("\n")


def shows(screen, cell, thing):
    """Says whether the cell shows this label or piece, either small or large."""
    text = text_in(screen, cell)
    lines = text.split("/")
    if not blocks_of(lines):
        return thing in text
    room = Size(len(lines[0]), len(lines))
    if isinstance(thing, Piece):
        return blocks_of(lines) == blocks_of(large_piece(thing, room, False))
    board = screen.root.front().scene().board
    if board.look(cell).borders:
        room = Size(room.width - 1, room.height - 1)
    scale = label_scale(board.large_labels, room, False)
    return blocks_of(lines) == blocks_of(large_label(thing, scale, room, False))


def check_queens(argument, stack, screen, said):
    row = len(stack)
    for numbers in re.findall(rf"(\d): attacked by {CELL}", said):
        col, queen_row, queen_col = map(int, numbers)
        assert stack[queen_row] == queen_col
        assert abs(col - queen_col) in (0, row - queen_row)
        assert shows(screen, (row, col), "✗")
        assert roles_in(screen, (row, col)) <= TINTS
    for queen in enumerate(stack):
        assert shows(screen, queen, Piece.QUEEN)


def check_knight(argument, stack, screen, said):
    for row, col in re.findall(f"{CELL}: visited", said):
        assert (int(row), int(col)) in stack
    for number, square in enumerate(stack, 1):
        is_the_knight = number == len(stack) and shows(screen, square, Piece.KNIGHT)
        assert is_the_knight or shows(screen, square, str(number))


def units_of(cell, size):
    """Returns the row, the column and the box that a cell is in."""
    row, col = cell
    box_size = isqrt(size)
    return {"row": row, "column": col, "box": (row // box_size, col // box_size)}


def check_sudoku(argument, stack, screen, said):
    size = isqrt(len(argument))
    grid = {divmod(index, size): digit for index, digit in enumerate(argument) if digit != "."}
    for row, col, digit in stack:
        grid[row, col] = str(digit)
    for cell, digit in grid.items():
        assert shows(screen, cell, digit)
    for digit, unit in re.findall(r"(\d): in its (\w+)", said):
        here = tuple(map(int, re.search(CELL, said).groups()))
        in_unit = [
            cell for cell in grid if units_of(cell, size)[unit] == units_of(here, size)[unit]
        ]
        (clash,) = (cell for cell in in_unit if grid[cell] == digit)
        assert roles_in(screen, clash) & {Role.CLASH, Role.POP}


def check_permutations(argument, stack, screen, said):
    items = argument.split(",")
    used = {items[index] for index in stack}
    assert set(re.findall(r"(\d): already used", said)) <= used


def check_subsets(argument, stack, screen, said):
    *items, goal = map(int, re.findall(r"\d+", argument))
    total = sum(item for item, take in zip(items, stack, strict=False) if take)
    for so_far, item in re.findall(r"(\d+)\+(\d) is over", said):
        assert int(so_far) == total
        assert int(item) == items[len(stack)]
        assert total + int(item) > goal


CHECKS = {
    "queens": check_queens,
    "knight": check_knight,
    "sudoku": check_sudoku,
    "permutations": check_permutations,
    "subsets": check_subsets,
}


def check_next_step(narration, now, then, screen, said):
    """Checks that the frame names and marks the step from the stack `now` to the stack `then`."""
    if len(then) > len(now):
        *below, choice = then
        action = "push"
        role = Role.PUSH
    else:
        *below, choice = now
        action = "pop"
        role = Role.POP
    assert f"Next, {action}" in said
    assert narration.label(below, choice) in said
    assert role in roles_in(screen, narration.cell(below, choice))


@pytest.mark.parametrize("name", PUZZLES)
@settings(max_examples=8)
@given(st.data(), st.booleans(), st.booleans())
def test_a_frame_tells_the_truth_about_its_board_and_the_next_step(name, data, wants_all, fewest):
    argument = data.draw(ARGUMENTS[name])
    fewest_first = fewest and PUZZLES[name].has_fewest_first
    problem = open_problem(f"{name}:{argument}", wants_all, fewest_first)
    screen = Desk(Replay(PuzzleRun(problem), 1, True), (260, 40))
    history = stacks(problem, 30)
    for step, (now, then) in enumerate(pairwise(history)):
        said = " ".join(screen.text.split("\n")[-3:-1])
        CHECKS[name](argument, now, screen, said)
        check_next_step(problem.narration, now, then, screen, said)
        tried = {earlier[-1] for earlier in history[:step] if earlier and earlier[:-1] == now}
        assert said.count(": tried") == len(tried)
        screen.press("right")


@pytest.mark.parametrize("name", PUZZLES)
@pytest.mark.parametrize("size", [(80, 24), (40, 12), (200, 50)])
@pytest.mark.parametrize("panes", ["", "t", "c", "cct"])
def test_a_frame_is_the_same_however_its_step_was_reached(desk, name, size, panes):
    wandered = desk(name, "--step", size=size).press(*panes, "end", "home", "d", "right", "left")
    walked = desk(name, "--step", size=size).press(*["right"] * wandered.step, *panes)
    assert wandered.step > 0 and wandered.frame == walked.frame


@pytest.mark.parametrize("puzzle", ["queens:8", "sudoku", "knight:6"])
def test_a_class_sized_puzzle_has_large_cells_and_its_stack_at_80x24(desk, puzzle):
    screen = desk(puzzle, "--step").go_to(5)
    assert "/" in text_in(screen, (5, 5)) and "bottom" in screen.panel[-1]


def test_an_attack_tints_the_squares_that_it_crosses_and_no_others(desk):
    screen = desk("queens:4", "--step").go_to(2)
    tinted = {cell for cell in product(range(4), repeat=2) if roles_in(screen, cell) & TINTS}
    assert tinted == {(1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (2, 3)}
    assert "↓" in text_in(screen, (1, 0))
    assert "↘" in text_in(screen, (1, 1))


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (200, 50)])
@pytest.mark.parametrize("puzzle", ["queens:4", "queens:6", "queens:8", "knight:5"])
def test_a_piece_fills_most_of_its_square(desk, puzzle, size):
    lines = text_in(desk(puzzle, "--step", size=size).go_to(1), (0, 0)).split("/")
    piece = blocks_of(lines).split("\n")
    assert len(piece) >= 0.6 * len(lines)
    assert max(map(len, piece)) >= 0.6 * len(lines[0])


@pytest.mark.parametrize("size", [(80, 24), (200, 50)])
def test_pieces_and_attacks_show_in_ascii(desk, size):
    screen = desk("queens:4", "--step", size=size)
    screen.root.front().is_ascii = True
    screen.go_to(2)
    assert screen.text.isascii()
    assert len(re.findall(r"[^ /]", text_in(screen, (0, 0)))) > 8
    assert ":::" in text_in(screen, (1, 1))
    assert ":" not in text_in(screen, (1, 3))


def test_a_large_sudoku_has_large_digits(desk):
    lines = text_in(desk("sudoku", "--step", size=(200, 50)), (1, 1)).split("/")
    assert blocks_of(lines).split("\n") == ["▄▀▀▄", " ▀▀█", " ▀▀"]


def test_a_large_window_lists_solutions_in_large_letters(desk):
    screen = desk("permutations", "--step", size=(200, 50)).press("s")
    assert "█" in screen.text.split("Found so far")[1]


def test_a_programs_stack_keeps_its_floor_above_the_variables(desk):
    Path("depth.py").write_text(
        "seen = {}\ndef down(n):\n    seen[n] = n\n    if n < 9:\n        down(n + 1)\ndown(0)\n"
    )
    screen = desk("run", "depth.py", "--step")
    for _ in range(18):
        assert "└───────┘" in screen.press("right").text


def test_items_are_all_large_or_all_small(desk):
    assert "█" in desk("permutations:a,b", "--step").text
    assert "█" not in desk("permutations:a,я", "--step").text


@pytest.mark.parametrize(
    ("puzzle", "step", "line"),
    [
        ("queens:8", 5, "attacked columns: 0, 1, 2, 3, 4, 5, 6, 7"),
        ("sudoku", 2, "in its row: 1, 2, 3, 4, 6, 7, 9   in its column: 5   in its box: 8"),
    ],
)
def test_reasons_that_do_not_fit_are_listed_together_in_words(desk, puzzle, step, line):
    assert line in desk(puzzle, "--step").go_to(step).text


def test_the_stack_keeps_its_floor_at_every_height(desk):
    screen = desk("knight", "--step")
    for _ in range(25):
        assert "└─────┘" in screen.press("right").text


def test_s_goes_from_solution_to_solution_and_they_are_listed(desk):
    screen = desk("permutations", "--step")
    assert "Tree" in screen.text and "Solutions 0" in screen.text
    assert [screen.press("s").step for _ in range(3)] == [3, 7, 13]
    assert "Solution 3" in screen.text
    assert re.findall(r"\w,\w,\w", screen.text.split("Found so far")[1]) == [
        "a,b,c",
        "a,c,b",
        "b,a,c",
    ]


def test_a_choice_that_is_ruled_out_is_a_stub(desk):
    screen = desk("queens:3", "--all", size=(200, 50)).press("t", "end")
    pane_lines = screen.text.split("\n")[2:-4]
    tree = "".join(line[line.find("│", 60) :] for line in pane_lines)
    assert tree.count("✗") == 13 and "?" not in tree


def test_c_shows_the_search_with_the_rule_under_it(desk):
    screen = desk("queens", "--step").press("c")
    assert screen.line_of("else: stop") < screen.line_of("a queen attacks it")
    assert screen.press("c").line_of("stack.pop()") < screen.line_of("def clash")
    assert screen.marked_code[3:5] == ["if choice is not NONE_LEFT: yes", "stack.append(choice)"]


def test_givens_differ_from_guesses_and_boxes_have_lines(desk):
    screen = desk("sudoku", "--step").go_to(4)
    assert Role.GIVEN in roles_in(screen, (0, 0)) and Role.TRAIL in roles_in(screen, (0, 1))
    assert "╬" in text_in(screen, (2, 2)) and "┼" in text_in(screen, (1, 1))


def test_wide_items_keep_the_columns_straight(desk):
    screen = desk("permutations:甲,乙,👩‍🏫", "--step").press("s")
    assert all(len(row) == 80 for row in screen.frame.chars) and "甲,乙,👩‍🏫" in screen.text


@pytest.mark.parametrize(
    ("puzzle", "keys", "why"),
    [
        ("queens:4", "0 1", "(1,1) is attacked by the queen on (0,0)"),
        ("queens:4", "0 3", "(1,2) is allowed too, and comes first"),
        ("queens:4", "0 backspace", "(1,2) is allowed, and is still to try"),
        ("queens:4", "0 2 backspace 2", "(1,2) has been tried, and popped"),
        ("sudoku:4", "3", "there is a 3 in its row already, at (0,2)"),
        ("knight", "a", "that is not a choice here"),
        ("permutations:2,10,1", "b", "2 is allowed too, and comes first"),
        ("permutations", "a a", "a is on the stack already"),
        ("subsets:3,5=4", "t t", "3+5 is over 4"),
    ],
)
def test_a_wrong_answer_is_explained(desk, puzzle, keys, why):
    assert why in desk("quiz", puzzle, "--delay", 0).press(*keys.split()).words


def test_a_quiz_hides_the_answer_and_scores(desk):
    screen = desk("quiz", "permutations:a,b", "--delay", 0).press("a", "space")
    assert "Which item goes in place 2" in screen.text
    assert not any(Role.PUSH in row or Role.BAD in row for row in screen.frame.roles)
    screen.press("b", "backspace", "b", "a", "backspace").wait(3)
    assert "Score 6/6" in screen.text


@pytest.mark.parametrize("name", PUZZLES)
@pytest.mark.parametrize("kind", ["png", "gif", "cast", "html", "pdf"])
def test_every_export(run, name, kind):
    small_ones = {"sudoku": "sudoku:4", "knight": "knight:3", "queens": "queens:4"}
    puzzle = small_ones.get(name, name)
    assert run("export", puzzle, "-o", f"out.{kind}").code == 0
    assert Path(f"out.{kind}").stat().st_size > 1000


def test_a_worksheet_leaves_the_answers_to_its_key(run):
    run("export", "queens:4", "-o", "sheet.pdf")
    sheet = PdfReader("sheet.pdf").pages[0].extract_text()
    key = PdfReader("sheet-key.pdf").pages[0].extract_text()
    assert "(1,2)" not in sheet and "Q" not in sheet
    assert "2 push (1,2) (1,0), (1,1)" in " ".join(key.split()) and key.count("Q") == 4
