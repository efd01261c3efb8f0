"""A file of Sudokus gives the board that is asked for, or says why it cannot."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from maze_anim import show
from maze_anim.runs.puzzle import problem
from maze_anim.runs.puzzle.grids import read_sudoku
from maze_anim.system.errors import MazeError

SEEDS = range(12)
WEEK = "..32........31.. Monday\n31..........2..4 Tuesday\n"


def random_solution(rng):
    digits = rng.sample("123456789", 9)
    rows = [3 * band + row for band in rng.sample(range(3), 3) for row in rng.sample(range(3), 3)]
    return "".join(digits[(3 * row + row // 3 + col) % 9] for row in rows for col in range(9))


def random_puzzle(rng):
    """Returns a puzzle with a given in each row and column, and its solution."""
    solution = random_solution(rng)
    kept = {*rng.sample(range(81), rng.randint(17, 50)), *range(0, 81, 10)}
    puzzle = "".join(digit if index in kept else "." for index, digit in enumerate(solution))
    return puzzle, solution


def rows_of(cells):
    return [cells[start : start + 9] for start in range(0, 81, 9)]


def block(cells, between=""):
    return "\n".join(between.join(row) for row in rows_of(cells))


def boxed(cells, rule="------+-------+------"):
    lines = []
    for row in rows_of(cells):
        lines.append(" | ".join(" ".join(row[start : start + 3]) for start in (0, 3, 6)))
    return "\n".join([*lines[:3], rule, *lines[3:6], rule, *lines[6:]])


def trimmed(text):
    return "\n".join(line.rstrip() for line in text.split("\n"))


# Each has the marks that it may use for an empty cell, and how it writes one numbered board.
LAYOUTS = {
    "lines": (".0_*x ", lambda n, cells, _: cells),
    "comments": (".0 ", lambda n, cells, _: f"{cells} # number {n}"),
    "names": (".0", lambda n, cells, _: f"Puzzle {n}: {cells} (hard)"),
    "ratings": (".0", lambda n, cells, _: f"00a{n}f3c91b07 {cells}  {n}.2"),
    "solutions": (".0 ", lambda n, cells, solution: f"{n},{cells},{solution},27,0.0"),
    "solutions first": (".0 ", lambda n, cells, solution: f'"{solution}";"{cells}"'),
    "solutions below": (".0 ", lambda n, cells, solution: f"{cells}\n{solution}\n"),
    "json lines": (".0 ", lambda n, cells, _: json.dumps({"id": n, "puzzle": cells})),
    "a field for each cell": (".0 ", lambda n, cells, _: ",".join(cells)),
    "named blocks": (".0_ ", lambda n, cells, _: f"Grid {n:02}\n{block(cells)}"),
    "numbered blocks": (".0", lambda n, cells, _: f"{n}\n{block(cells, ' ')}"),
    "ruled blocks": (".0 ", lambda n, cells, _: f"{block(cells)}\n========"),
    "solved blocks": (".0 ", lambda n, cells, full: f"{block(cells)}\nAnswer\n{block(full)}\n"),
    "boxes": (".0", lambda n, cells, _: f"{boxed(cells)}\n"),
    "bands": (".0", lambda n, cells, _: f"{boxed(cells, rule='')}\n\n"),
    "spreadsheet": ("0 ", lambda n, cells, _: f"Grid {n},,,,,,,,\n{block(cells, ',')}"),
    "spreadsheet with gaps": ("0", lambda n, cells, _: f"{block(cells, ',')}\n,,,,,,,,"),
    "arrays": ("0", lambda n, cells, _: f"grid{n} = {[list(row) for row in rows_of(cells)]}"),
}

# Nothing shows for sure where these have their cells, or where one board ends.
UNCLEAR_LAYOUTS = {
    "dashes": lambda cells: cells.replace(".", "-"),
    "letters": lambda cells: block(cells.replace(".", "o")),
    "touching blocks": lambda cells: block(cells) + "\n" + block(cells),
    "trimmed blocks": lambda cells: trimmed(block(cells.replace(".", " "))),
    "spaces in boxes": lambda cells: boxed(cells.replace(".", " ")),
}
SAVED_BY_A_PROGRAM = {
    "decimals": lambda cells: block([f"{digit}.0" for digit in cells.replace(".", "0")], ","),
    "powers": lambda cells: block([f"{digit}.00e+00" for digit in cells.replace(".", "0")], " "),
    "nan": lambda cells: block(cells, ",").replace(".", "nan"),
    "margins": lambda cells: "," + block(cells, ",").replace(".", "").replace("\n", "\n,"),
    "blank rows": lambda cells: block(cells, ",").replace(".", "") + "\n,,,,,,,,",
}


def cells_of(grid):
    cells = ["."] * grid.size**2
    for row, col, value in grid.givens:
        cells[row * grid.size + col] = str(value)
    return "".join(cells)


def random_file(rng, layout, fewest=1):
    """Returns some puzzles, and the text of each in the layout."""
    marks, write = LAYOUTS[layout]
    mark = rng.choice(marks)
    pairs = [random_puzzle(rng) for _ in range(rng.randint(fewest, 6))]
    texts = []
    for number, (puzzle, solution) in enumerate(pairs, 1):
        texts.append(write(number, puzzle.replace(".", mark), solution))
    return [puzzle for puzzle, _ in pairs], texts


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_board_is_read_as_it_was_written(layout):
    for seed in SEEDS:
        rng = Random(seed)
        puzzles, texts = random_file(rng, layout)
        heading = rng.choice(["", "id,puzzle,solution\n", "# 12 by hand\n\n"])
        text = (heading + "\n".join(texts)).replace("\n", rng.choice(["\n", "\r\n"]))
        for board, puzzle in enumerate(puzzles, 1):
            grid, boards = read_sudoku(text, board)
            assert (cells_of(grid), boards) == (puzzle, len(puzzles)), text


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("typo", ["", "l", "55"])
def test_a_typo_in_one_board_never_changes_another(layout, typo):
    for seed in SEEDS:
        rng = Random(seed)
        puzzles, texts = random_file(rng, layout, fewest=3)
        places = [index for index, character in enumerate(texts[1]) if character.isdigit()]
        place = rng.choice(places)
        texts[1] = texts[1][:place] + typo + texts[1][place + 1 :]
        text = "\n".join(texts)
        try:
            grid, _ = read_sudoku(text, board=3)
        except MazeError:
            continue
        assert cells_of(grid) == puzzles[2], text


@pytest.mark.parametrize("layout", SAVED_BY_A_PROGRAM)
def test_one_board_from_numpy_or_a_spreadsheet_is_never_misread(layout):
    read = 0
    for seed in SEEDS:
        puzzle, _ = random_puzzle(Random(seed))
        with suppress(MazeError):  # an empty edge cannot be told from a margin
            assert cells_of(read_sudoku(SAVED_BY_A_PROGRAM[layout](puzzle)).grid) == puzzle
            read += 1
    assert read >= len(SEEDS) * 0.8


@pytest.mark.parametrize("layout", UNCLEAR_LAYOUTS)
def test_an_unclear_board_is_neither_misread_nor_skipped(layout):
    for seed in SEEDS:
        puzzle, _ = random_puzzle(Random(seed))
        unclear = UNCLEAR_LAYOUTS[layout](puzzle)
        for text in (unclear, f"{unclear}\nNext\n{puzzle}"):
            with pytest.raises(MazeError) as refusal:
                read_sudoku(text)
            assert refusal.value.line, text


@pytest.mark.parametrize(
    "text",
    [
        "4x4\n..32\n....\n....\n31..",
        "  32\n    \n    \n31  ",
        ",,3,2\n,,,\n,,,\n3,1,,",
        "Times (2026)\n.---.---.---.\n. . | 3 2\n. . | . .\n\n. . | . .\n3 1 | . .",
        "[[0 0 3 2]\n [0 0 0 0]\n [0 0 0 0]\n [3 1 0 0]]",
        "Puzzle #1, https://example.com, ..32........31..",
    ],
)
def test_a_small_grid_is_read_as_it_was_written(text):
    assert cells_of(read_sudoku(text).grid) == "..32........31.."


PUZZLE, SOLUTION = random_puzzle(Random(0))
ROWS = rows_of(PUZZLE)
SPREADSHEET = block(PUZZLE, ",").replace(".", "")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([PUZZLE, PUZZLE[1:], PUZZLE], ":2: this row has 80 cells"),
        ([f"{PUZZLE},{SOLUTION}", f"{PUZZLE[1:]},{SOLUTION}"], ":2: this line is like a grid"),
        ([f"{PUZZLE} 5", f"{PUZZLE[1:]} 5"], ":2: this line is like a grid"),
        ([*ROWS[:8], "", *ROWS, ROWS[8]], ":1: it has 18 rows of 9 cells"),
        ([row * 3 for row in ROWS], ":1: this row has 27 cells"),
        ([SPREADSHEET, ",,,,,,,,"] * 9, ":1: it has 90 rows of 9 cells"),
        (["66" + "." * 79, PUZZLE], ":1: the 6s at (0,0) and (0,1) clash"),
    ],
)
def test_an_unclear_file_gets_one_line(run, lines, cause):
    Path("week.txt").write_text("\n".join(lines))
    assert cause in run("solve", "sudoku:week.txt").refusal


def test_the_shell_says_how_many_boards_there_are(run):
    Path("week.txt").write_text(WEEK)
    first = run("solve", "sudoku:week.txt")
    assert "board 1 of 2; --board N opens another" in first.err
    assert first.out == run("solve", "sudoku:4").out
    second = run("solve", "sudoku:week.txt", "--board", "2")
    assert second.out == run("solve", "sudoku:31..........2..4").out
    assert "no board 3: it holds 2 boards" in run("solve", "sudoku:week.txt", "--board=3").refusal


def test_the_first_frame_and_the_page_say_which_board_it_is(desk):
    Path("week.txt").write_text(WEEK)
    screen = desk("sudoku:week.txt", "--step", "--board", "2")
    assert "board 2 of 2" in screen.text
    assert "board 2 of 2" not in screen.press("right").text
    assert show("sudoku:week.txt", board=2).html != show("sudoku:week.txt").html


def test_a_piped_sudoku_can_race_two_orders(run):
    Path("week.txt").write_text(WEEK)
    from_a_file = run("compare", "sudoku:week.txt", "--fewest-first").out
    assert "Solved" in from_a_file
    assert run("compare", "sudoku:-", "--fewest-first", stdin=WEEK).out == from_a_file


def test_other_puzzles_have_no_boards(run):
    assert "--board is for a file" in run("solve", "queens", "--board", "2").refusal


def test_a_search_that_gives_up_suggests_fewest_first(run, desk, monkeypatch):
    monkeypatch.setattr(problem, "MOST_STEPS", 10)
    assert "Try --fewest-first" in run("solve", "sudoku").out
    assert "Try --fewest-first" in desk("sudoku").press("end").text
    for command in ("sudoku --fewest-first", "queens:8"):
        printed = run("solve", *command.split()).out
        assert "Gave up" in printed and "Try" not in printed
