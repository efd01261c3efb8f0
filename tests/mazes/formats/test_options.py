"""What --walls and --order change about how a file is read."""

from random import Random

import pytest

from maze_anim import MazeError, parse, solve
from maze_anim.mazes.formats.own import board_text
from maze_anim.mazes.maze import WALL
from maze_anim.runs.maze.recipe import Recipe

EIGHT_MOVES = "N,NE,E,SE,S,SW,W,NW"
LABELS = ["HALL", "attic", "den", "Bed", "кухня"]


def read(text, **options):
    """Return the board in our own format, with `/` between rows on both sides."""
    return board_text(parse(text.replace("/", "\n"), **options)).replace("\n", "/")


@pytest.mark.parametrize(
    ("text", "own"),
    [
        ("#######/#S....#/#Hall #/#....$#/#######", "#######/#S....#/#.....#/#....$#/#######"),
        ("S...#/a bay/#...$", "S...#/...../#...$"),
        ("S   #/pond/#   $", "S...#/...../#...$"),
        ("S..#./..#../     /#...$", "S..#./..#../...../#...$"),
        ("#####/#S.$#/##.##/  ok/#####", "#####/#S.$#/##.##/...../#####"),
        ("S,.,#,./.,bay,,/#,.,.,$", "S.#./..../#..$"),
        ("########/ S to $/########", "########/.S....$./########"),
        ("S,.,#,./big,red,old,barn/#,.,.,$", "S.#./..../#..$"),
    ],
)
def test_with_walls_a_line_between_two_rows_is_a_row(text, own):
    assert read(text, walls="#", start="S", goals=["$"]) == own


@pytest.mark.parametrize("floor", ". ")
@pytest.mark.parametrize("middle", ["  a yard ", "  a yard", "courtyard", "#kitchen#", " " * 9])
def test_a_row_between_two_inner_walls_does_not_end_the_board(floor, middle):
    text = f"#########/#S......#/####.####/{middle}/#.#######/#......$#/#########"
    maze = parse(text.replace("/", "\n").replace(".", floor), walls="#", start="S", goals=["$"])
    assert (maze.rows, maze.cols, maze.goals) == (7, 9, {(5, 7)})
    assert solve(maze).path


@pytest.mark.parametrize("slip", ["oops", "#..#", "#. #", "far too long"])
def test_a_row_of_the_wrong_width_is_still_reported(slip):
    with pytest.raises(MazeError, match=":3: this row has"):
        read(f"#####/#S..#/{slip}/#..$#/#####", walls="#", start="S", goals=["$"])


@pytest.mark.parametrize("between", ["", "Two", "Maze2", "The second maze", "/Two", "3 5"])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("#####/#S.$#/#####", "#####/#$.S#/#####"),
        ("#####/#S  #/###$#", "#$###/#  S#/#####"),
    ],
)
def test_with_walls_two_whole_boards_stay_apart(first, between, second):
    text = f"{first}/{between}/{second}"
    assert read(text, walls="#") == read(first)
    assert read(text, walls="#", board=2) == read(second)


def test_with_walls_a_heading_still_parts_two_boards_without_marks():
    text = "One/#.###/#...#/###.#/Two/###.#/#...#/#.###"
    assert read(text, walls="#", board=2) == "###S#/#...#/#$###"


def test_with_walls_notes_below_a_board_stay_notes():
    text = "#####/#S  #/### #/The start is/S"
    assert read(text, walls="#") == "#####/#S..#/###$#"


def labelled(row, rng):
    """Return the row with words written over as much of it as they fill, but for its ends."""
    words = " ".join(rng.choices(LABELS, k=len(row)))
    return rng.choice([row[0], " "]) + words[: len(row) - 2] + rng.choice([row[-1], " "])


@pytest.mark.parametrize("seed", range(10))
def test_words_in_any_inner_rows_are_floor_under_the_three_options(seed):
    rng = Random(seed)
    for _ in range(60):
        maze = Recipe(rng.randint(3, 7), rng.randint(3, 9), rng.randrange(1000), "kruskal").maze()
        wall = rng.choice("#*%@█")
        floor = rng.choice(". _")
        rows = board_text(maze).translate(str.maketrans("#.", wall + floor)).split("\n")
        plain = [n for n in range(1, maze.rows - 1) if not {"S", "$"} & set(rows[n])]
        for n in rng.sample(plain, rng.randint(1, 2)):
            rows[n] = labelled(rows[n], rng)
        text = rng.choice(["", "Week three\n"]) + "\n".join(rows)

        back = parse(text, walls=wall, start="S", goals=["$"])

        assert (back.cols, back.start, back.goals) == (maze.cols, maze.start, maze.goals), text
        assert [tile == WALL for tile in back.tiles] == [s == wall for s in "".join(rows)], text


@pytest.mark.parametrize(
    "text",
    [
        "0 1 0 0/1 0 0 1/0 0 0 0",
        "0 0 0 1/0 1 0 1/0 0 1 0",
        "S 1 1 0/1 0 1 1/0 1 0 1/0 0 1 E",
    ],
)
def test_an_end_that_is_open_diagonally_is_walled_in_only_for_straight_moves(run, file, text):
    name = file(text)
    assert "--walls" in run("solve", name).refusal
    assert run("solve", name, "--order", EIGHT_MOVES).code == 0
    assert run("solve", name, "--order", "right,down,down-right").code == 0


def test_an_end_with_walls_on_all_eight_sides_is_still_asked_about():
    with pytest.raises(MazeError, match=r"the start at \(0,0\) would be walled in"):
        read("0 1 0 0/1 1 0 0/0 0 0 0", order=EIGHT_MOVES)


def test_no_board_that_diagonal_moves_can_solve_has_an_end_walled_in():
    rng = Random(1)
    only_diagonally = 0
    for _ in range(400):
        cells = rng.choices("#.", k=23)
        own = "\n".join("".join(["S", *cells, "$"][at : at + 5]) for at in range(0, 25, 5))
        maze = parse(own)
        if not solve(maze, order=EIGHT_MOVES).path:
            continue
        digits = own.translate(str.maketrans("#.S$", "1000"))
        try:
            assert parse(digits, order=EIGHT_MOVES) == maze, digits
            only_diagonally += not solve(maze).path
        except MazeError as error:  # by chance, a board may look inside out
            assert "the walls run like corridors" in str(error), digits
    assert only_diagonally > 50
