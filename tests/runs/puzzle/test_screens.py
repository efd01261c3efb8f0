"""What a puzzle's frame marks and says is true, and is what the next step does."""

import re
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from maze_anim.runs.puzzle.run import PuzzleRun
from maze_anim.runs.puzzle.table import GRIDS, PUZZLES, open_problem
from maze_anim.scene.roles import Role
from maze_anim.terminal.screens.replay import Replay
from tests.desk import Desk

CELL = r"\((\d),(\d)\)"
fewer_givens = st.sampled_from([*GRIDS.values()]).flatmap(
    lambda grid: st.sets(st.integers(0, 80), max_size=12).map(
        lambda gone: "".join("." if n in gone else cell for n, cell in enumerate(grid))
    )
)
numbers = st.lists(st.integers(0, 9).map(str), min_size=2, max_size=4, unique=True).map(",".join)
TEXTS = {
    "queens": st.integers(1, 8),
    "knight": st.integers(1, 6),
    "sudoku": fewer_givens,
    "permutations": numbers,
    "subsets": st.tuples(numbers, st.integers(0, 15)).map("{0[0]}={0[1]}".format),
}


def stacks(problem, most):
    """The stack after each step, from the search itself."""
    found = [[]]
    for action, stack in problem.steps():
        found += [list(stack)] * (action != "found")
        if len(found) > most:
            break
    return found


def check_queens(text, stack, screen, said):
    for col, row, other in re.findall(rf"(\d): attacked by {CELL}", said):
        assert stack[int(row)] == int(other)
        assert abs(int(col) - int(other)) in (0, len(stack) - int(row))
        assert "✗" in screen.cell((len(stack), int(col)))[0]
        assert Role.CROSS_ON_TRAIL in screen.cell((int(row), int(other)))[1] or "Dead end" in said
    assert all("Q" in screen.cell(queen)[0] for queen in enumerate(stack))


def check_knight(text, stack, screen, said):
    assert all((int(r), int(c)) in stack for r, c in re.findall(f"{CELL}: visited", said))
    assert all(str(n) in screen.cell(square)[0] for n, square in enumerate(stack, 1))


def check_sudoku(text, stack, screen, said):
    size = round(len(text) ** 0.5)
    grid = {divmod(n, size): cell for n, cell in enumerate(text) if cell != "."}
    grid |= {(row, col): str(digit) for row, col, digit in stack}
    assert all(digit in screen.cell(cell)[0] for cell, digit in grid.items())
    for digit, unit in re.findall(r"(\d): in its (\w+)", said):
        here, box = tuple(map(int, re.search(CELL, said).groups())), round(size**0.5)
        share = {"row": lambda c: c[0], "column": lambda c: c[1]}.get(
            unit, lambda c, box=box: (c[0] // box, c[1] // box)
        )
        (same,) = (c for c in grid if grid[c] == digit and share(c) == share(here))
        assert screen.cell(same)[1] & {Role.CLASH, Role.POP}


def check_permutations(text, stack, screen, said):
    used = [text.split(",")[place] for place in stack]
    assert set(re.findall(r"(\d): already used", said)) <= set(used)


def check_subsets(text, stack, screen, said):
    *items, goal = map(int, re.findall(r"\d+", text))
    total = sum(item for item, take in zip(items, stack, strict=False) if take)
    for so_far, item in re.findall(r"(\d+)\+(\d) is over", said):
        assert (int(so_far), int(item)) == (total, items[len(stack)]) and total + int(item) > goal


@pytest.mark.parametrize("name", PUZZLES)
@settings(max_examples=8)
@given(st.data(), st.booleans(), st.booleans())
def test_a_frame_tells_the_truth_about_its_board_and_the_next_step(name, data, every, fewest):
    text = data.draw(TEXTS[name])
    problem = open_problem(f"{name}:{text}", every, fewest and PUZZLES[name].has_fewest_first)
    screen, history = Desk(Replay(PuzzleRun(problem), 1, True), (260, 40)), stacks(problem, 30)
    label, cell = problem.narration.label, problem.narration.cell
    for step, (now, then) in enumerate(pairwise(history)):
        said = " ".join(screen.text.split("\n")[-3:-1])
        globals()[f"check_{name}"](text, now, screen, said)
        *below, choice = max(now, then, key=len)
        action, role = ("push", Role.PUSH) if len(then) > len(now) else ("pop", Role.POP)
        assert f"Next, {action}" in said and label(below, choice) in said
        assert role in screen.cell(cell(below, choice))[1]
        tried = [s[-1] for s in history[:step] if s and s[:-1] == now]
        assert said.count(": tried") == len({*tried})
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
    assert "/" in screen.cell((5, 5))[0] and "bottom" in screen.panel[-1]


def test_s_goes_from_solution_to_solution_and_they_are_listed(desk):
    screen = desk("permutations", "--step")
    assert "Tree" in screen.text and "Solutions 0" in screen.text
    assert [screen.press("s").step for _ in range(3)] == [3, 7, 13]
    assert "Solution 3" in screen.text and "a,b,c  a,c,b  b,a,c" in screen.text


def test_a_choice_that_is_ruled_out_is_a_stub(desk):
    screen = desk("queens:3", "--all", size=(200, 50)).press("t", "end")
    tree = "".join(line[line.find("│", 60) :] for line in screen.text.split("\n")[2:-4])
    assert tree.count("✗") == 13 and "?" not in tree


def test_c_shows_the_search_with_the_rule_under_it(desk):
    screen = desk("queens", "--step").press("c")
    assert screen.line_of("else: stop") < screen.line_of("a queen attacks it")
    assert screen.press("c").line_of("stack.pop()") < screen.line_of("def clash")
    assert screen.marked_code[3:5] == ["if choice is not None: yes", "stack.append(choice)"]


def test_givens_differ_from_guesses_and_boxes_have_lines(desk):
    screen = desk("sudoku", "--step").go_to(4)
    assert Role.GIVEN in screen.cell((0, 0))[1] and Role.TRAIL in screen.cell((0, 1))[1]
    assert "╬" in screen.cell((2, 2))[0] and "┼" in screen.cell((1, 1))[0]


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
    puzzle = {"sudoku": "sudoku:4", "knight": "knight:3", "queens": "queens:4"}.get(name, name)
    assert run("export", puzzle, "-o", f"out.{kind}").code == 0
    assert Path(f"out.{kind}").stat().st_size > 1000


def test_a_worksheet_leaves_the_answers_to_its_key(run):
    run("export", "queens:4", "-o", "sheet.pdf")
    sheet, key = (PdfReader(f).pages[0].extract_text() for f in ("sheet.pdf", "sheet-key.pdf"))
    assert "(1,2)" not in sheet and "Q" not in sheet
    assert "2 push (1,2) (1,0), (1,1)" in " ".join(key.split()) and key.count("Q") == 4
