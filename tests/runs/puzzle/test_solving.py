"""Puzzles get the right answers, and bad input gets its cause."""

import csv
import io
import json
from itertools import combinations, pairwise, permutations, product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_anim.mazes.catalog import PUZZLE_NAMES
from maze_anim.runs.puzzle import problem
from maze_anim.runs.puzzle.arguments import GRIDS
from maze_anim.runs.puzzle.table import PUZZLES, open_problem

NINE = GRIDS["9"]
ROWS = [NINE[start : start + 9] for start in range(0, 81, 9)]
ZEROS = [[int(cell) for cell in row.replace(".", "0")] for row in ROWS]


def solved(run, *args):
    """Returns what `solve --json` prints, as data."""
    return json.loads(run("solve", *args, "--json").out)


@pytest.mark.parametrize(
    ("command", "steps", "solutions"),
    [
        ("queens:4", 12, 1),
        ("queens:8", 218, 1),
        ("queens:8 --all", 4112, 92),
        ("knight:5 --all", 3_470_158, 304),
        ("permutations:a,b,c", 30, 6),
        ("subsets:a,b,c", 28, 8),
    ],
)
def test_steps_and_solutions(run, command, steps, solutions):
    result = solved(run, *command.split())
    assert (result["outcome"], result["steps"], result["solutions"]) == ("solved", steps, solutions)


def test_the_queens_are_those_of_oeis_a000170(run):
    found = [solved(run, f"queens:{size}", "--all")["solutions"] for size in range(1, 11)]
    assert found == [1, 0, 0, 2, 10, 4, 40, 92, 352, 724]


def test_no_solution_exits_with_1(run):
    done = run("solve", "queens:3")
    assert done.code == 1 and done.out.startswith("No solution")
    assert solved(run, "queens:3")["solution"] is None


@pytest.mark.parametrize("options", [(), ("--all",)])
def test_a_search_gives_up_at_the_limit(run, desk, monkeypatch, options):
    monkeypatch.setattr(problem, "MOST_STEPS", 100)
    result = solved(run, "queens:8", *options)
    assert (result["outcome"], result["steps"]) == ("gave-up", 100)
    assert "Gave up at the limit of 100 steps" in desk("queens:8", *options).press("end").text


@pytest.mark.parametrize("options", [(), ("--fewest-first",)])
def test_a_sudoku_keeps_its_givens_and_has_each_digit_once(run, options):
    grid = solved(run, "sudoku", *options)["solution"]
    columns = list(zip(*grid, strict=True))
    boxes = []
    for top, left in product((0, 3, 6), repeat=2):
        boxes.append([digit for row in grid[top : top + 3] for digit in row[left : left + 3]])
    for unit in grid + columns + boxes:
        assert sorted(unit) == list(range(1, 10))
    for row, col in product(range(9), repeat=2):
        assert ZEROS[row][col] in (0, grid[row][col])


def test_a_full_grid_is_solved_in_no_steps(run, desk):
    assert solved(run, "sudoku:1234341221434321")["steps"] == 0
    assert "Solved in 0 steps" in desk("sudoku:1234341221434321").text


def test_fewest_first_tours_a_chessboard_without_a_pop(run):
    result = solved(run, "knight:8", "--fewest-first")
    tour = [tuple(square) for square in result["solution"]]
    assert result["steps"] == len(set(tour)) == 64
    for (row, col), (next_row, next_col) in pairwise(tour):
        assert {abs(next_row - row), abs(next_col - col)} == {1, 2}


@given(st.lists(st.integers(0, 9), min_size=2, max_size=6), st.integers(0, 20))
def test_items_agree_with_itertools(numbers, goal):
    def found(source):
        opened = open_problem(source)
        _, solutions = opened.solve(print)
        return [opened.narration.as_json(stack) for stack in solutions]

    items = ",".join(map(str, numbers))
    subsets = []
    for size in range(len(numbers) + 1):
        subsets += [list(subset) for subset in combinations(numbers, size) if sum(subset) == goal]
    assert sorted(found(f"subsets:{items}={goal}")) == sorted(subsets)

    first_four = [str(number) for number in numbers[:4]]
    orders = [list(order) for order in permutations(first_four)]
    assert found("permutations:" + ",".join(first_four)) == orders


def boxed(rows):
    """Returns the rows with lines round each box, as a newspaper prints them."""
    lines = []
    for row in rows:
        thirds = [" ".join(row[start : start + 3]) for start in (0, 3, 6)]
        lines.append("| " + " | ".join(thirds) + " |")
    rule = ["+-------+-------+-------+"]
    return "\n".join(rule + lines[:3] + rule + lines[3:6] + rule + lines[6:] + rule)


@pytest.mark.parametrize(
    "text",
    [
        NINE,
        NINE.replace(".", "0") + "  # easy 1.2",
        "Grid 01\r\n" + "\r\n".join(ROWS),
        "2026-05-04\n\n" + boxed(ROWS),
        boxed(ROWS).replace("-", "─").replace("|", "│").replace(".", "_"),
        "\n".join(",".join(row).replace(".", "") for row in ROWS),
        "Monday;;;;;;;;\n" + "\n".join(";".join(row).replace(".", "") for row in ROWS),
        "\n".join("\t".join(row).replace(".", "") for row in ROWS),
        "\n".join(",".join(map(str, row)) + "," for row in ZEROS),
        f"board = {ZEROS}",
        str(ZEROS).replace("0", "None"),
        "\n".join(" ".join(f"{n:.3e}" for n in row) for row in ZEROS),
        ",,,,,,,,,\n" + "\n".join("," + ",".join(row).replace(".", "") for row in ROWS),
        json.dumps({"level 2": [list(row) for row in ROWS]}, indent=2),
        "int grid[9][9] = " + str(ZEROS).replace("[", "{").replace("],", "},\n").replace("]", "}"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sudoku_as_people_save_it(run, text, encoding):
    Path("monday.txt").write_text(text, encoding, newline="")
    assert run("solve", "sudoku:monday.txt").out == run("solve", "sudoku").out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n".join(ROWS[:8]), "8 rows of 9 cells"),
        ("\n".join([*ROWS[:4], ROWS[4][1:], *ROWS[5:]]), "grid.txt:5: this row has 8 cells"),
        ("\n".join([ROWS[0][1:], *ROWS[1:]]), "grid.txt:1: this row has 8 cells"),
        ("6" * 2 + NINE[2:], "the 6s at (0,0) and (0,1) clash"),
        ("5" + "." * 15, "(0,0) is 5"),
        ("no grid here", "there is no grid"),
    ],
)
def test_a_bad_grid_gets_its_cause(run, text, cause):
    Path("grid.txt").write_text(text)
    assert cause in run("solve", "sudoku:grid.txt").refusal


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve queens:0", "from 1 to 30"),
        ("solve queens:eight", "from 1 to 30"),
        ("solve knight:", "from 1 to 16"),
        ("solve sudoku:monday.txt", "is not a file"),
        ("solve sudoku:6", "nor 4 or 9"),
        ("solve permutations:a,,b", "an item is empty"),
        ("solve permutations:a,b,c,d,e,f,g,h,i,j", "the limit is 9"),
        ("solve subsets:3,-5=2", '"-5" is not a whole number'),
        ("solve permutations:abc", "only one item"),
        ("solve queen:8", "did you mean 'queens'"),
        ("solve queens --fewest-first", "is for sudoku and knight"),
        ("solve queens --solver bfs", "--solver is for a maze"),
        ("quiz loop --all", "--all is for a puzzle"),
        ("quiz queens:11", "10 at most"),
        ("play queens", "a puzzle goes only in"),
    ],
)
def test_bad_input_gets_one_line(run, command, cause):
    assert cause in run(*command.split()).refusal


def test_a_file_wins_over_a_puzzle(run, file):
    assert "the path has 2 moves" in run("solve", file("S.$", "queens")).out


def test_maps_lists_every_puzzle(run):
    assert tuple(PUZZLES) == PUZZLE_NAMES
    assert all(f"\n{name}:" in run("maps").out for name in PUZZLES)


def test_a_trace_has_each_push_and_pop(run):
    rows = [line.split() for line in run("trace", "queens:4").out.splitlines()]
    assert rows[3] == ["3", "pop", "(1,2)", "1", "0"]
    assert rows[12] == ["12", "push", "(3,2)", "4", "1"]
    last = json.loads(run("trace", "subsets", "--format", "jsonl").out.splitlines()[-1])
    assert last == {"step": 28, "action": "pop", "choice": "leave a", "depth": 0, "solutions": 8}


def test_an_item_stays_text(run):
    table = run("trace", "permutations:=1+1,\x1b[2J", "--format", "csv").out
    choices = [row["choice"] for row in csv.DictReader(io.StringIO(table))]
    assert choices[:2] == ["'=1+1", "\\x1b[2J"]
