import io
import json
import shlex
import sys
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from maze_anim import MazeError, load, parse, solve
from maze_anim.mazes.formats.meaning.guess import Choices
from maze_anim.mazes.formats.own import to_text
from maze_anim.mazes.formats.question import Unclear
from maze_anim.mazes.formats.reader import read_source
from maze_anim.mazes.maze import WALL, edge_of
from maze_anim.mazes.source import Source
from maze_anim.runs.maze.recipe import Recipe
from maze_anim.system.inputs import decode
from tests.sample_mazes import any_maze, carved, scattered


def read(text, **options):
    """As our own format, with `/` between rows on both sides."""
    maze = parse(text.replace("/", "\n"), **options)
    return to_text(replace(maze, description="")).strip().replace("\n", "/")


def symbols(rows, new):
    return [row.translate(str.maketrans("#.S$", new)) for row in rows]


def joined(rows, new, between):
    return "\n".join(between.join(row) for row in symbols(rows, new))


def as_numbers(rows):
    return [list(map(int, row)) for row in symbols(rows, "1023")]


def as_c(rows):
    lines = ",  // a row\n".join("  {" + ", ".join(row) + "}" for row in symbols(rows, "1023"))
    return f"/* it's a maze */\nint m[{len(rows)}][{len(rows[0])}] = {{\n{lines}\n}};"


def as_posts(rows):
    def piece(row, col, cell):
        if col % 2:
            return "---" if cell == "#" else f" {cell} ".replace(".", " ")
        if row % 2 == 0:
            return "+"
        return "|" if cell == "#" else " "

    return "\n".join("".join(piece(r, *c) for c in enumerate(row)) for r, row in enumerate(rows))


NOTATIONS = {
    "stars": lambda rows: joined(rows, "*.SE", ""),
    "lower case": lambda rows: joined(rows, "x_sf", ""),
    "letters": lambda rows: joined(rows, "WOSE", ""),
    "blocks": lambda rows: joined(rows, "█-AB", ""),
    "spaced": lambda rows: joined(rows, "10SE", " "),
    "csv": lambda rows: joined(rows, "10SG", ","),
    "tsv": lambda rows: joined(rows, "#.RC", "\t"),
    "characters in arrays": lambda rows: f"maze = {[list(row) for row in rows]}",
    "strings": lambda rows: f"const maze = {json.dumps(symbols(rows, '# SG'), indent=2)};",
}
WALLED_NOTATIONS = {
    "spaces": lambda rows: joined(rows, "% P.", ""),
    "digits": lambda rows: joined(rows, "1023", ""),
    "empty cells": lambda rows: joined(rows, "X SE", ";").replace(" ", ""),
    "spaced with spaces": lambda rows: joined(rows, "X SE", " "),
    "json": lambda rows: json.dumps(as_numbers(rows)),
    "pretty json": lambda rows: json.dumps({"maze": as_numbers(rows)}, indent=2),
    "numpy": lambda rows: str(as_numbers(rows)).replace("],", "]\n").replace(",", ""),
    "c": as_c,
    "posts": as_posts,
}
SAVINGS = {
    "as it is": lambda text: text.encode(),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "crlf with a mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "blank lines": lambda text: f"\n\n{text}\n\n".encode(),
    "a title and notes": lambda text: f"迷路 (easy) 1\n{text}\nDue on Friday.\n".encode(),
    "a windows title": lambda text: "Übung 3\n\n".encode("cp1252") + text.encode(),
}


@given(any_maze, st.text().map(lambda text: " ".join(text.replace("\ufeff", "").split())))
def test_our_own_format_always_reads_back_exactly(maze, description):
    back = parse(to_text(replace(maze, description=description)))
    assert replace(back, description="") == maze
    assert back.description in (description, f"[{description}]")


@pytest.mark.parametrize("notation", NOTATIONS | WALLED_NOTATIONS)
@settings(max_examples=40)
@given(carved(), st.sampled_from(list(SAVINGS)))
def test_a_walled_maze_reads_back_from_any_notation_however_it_is_saved(notation, maze, saving):
    text = (NOTATIONS | WALLED_NOTATIONS)[notation](to_text(maze).split()) + "\n"
    assert replace(parse(decode(SAVINGS[saving](text))), description="") == maze


@pytest.mark.parametrize("notation", NOTATIONS)
@settings(max_examples=40, suppress_health_check=[HealthCheck.filter_too_much])
@given(scattered(smallest=3, most_goals=1))
def test_a_maze_without_an_outer_wall_reads_back_from_any_notation(notation, maze):
    assume(to_text(maze).count(".") > 4)  # fewer letters O would be marks
    # Or else it may be asked whether the walls are the other way round.
    assume(solve(maze).path and edge_of(maze.tiles, maze.cols).count(WALL) > 2)
    assert parse(NOTATIONS[notation](to_text(maze).split())) == maze


PIECES = [*"#. S$01X+-|o,;\t\n\n\n\"'[]{}()", "+-+", "2 3\n", "//", "/*", "type a\n", "\r", "é"]


@settings(max_examples=1000)
@given(
    st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map(lambda p: "".join(p).encode())
)
def test_any_bytes_give_a_maze_or_a_clear_error(data):
    with suppress(MazeError):
        maze = read_source(Source("text", "", data), Choices(), 1).maze
        assert len(maze.tiles) == maze.rows * maze.cols
        assert maze.goals and all(map(maze.is_open, [maze.start, *maze.goals]))


@pytest.mark.parametrize(
    ("text", "own"),
    [
        ("[[0,1,1],[0,0,0]]", "S##/..$"),
        ("[0, 1, 1]/[0, 0, 0]", "S##/..$"),
        ("int[][] m = {{0,1,1},{0,0,0}};", "S##/..$"),
        ("M = [ .../0 0 1;/1 0 1;/1 0 0];/imagesc(M);", "S.#/#.#/#.$"),
        ("int d[] = {0,1,0,-1};/int m[3][3] = {{2,1,1},/{0,1,1},{0,0,3}};", "S##/.##/..$"),
        ("#########/# Maze one/#########//#####/#S E#/#####", "#####/#S.$#/#####"),
        ("M = [ 0 0 1/      1 0 1/      1 0 0 ];", "S.#/#.#/#.$"),
        ("-1 -1 -1 -1/-1  0  0 -1/-1 -1  0 -1/-1 -1 -1 -1", "####/#S.#/##$#/####"),
        ("########/#S~~~~~#/######E#", "########/#S.....#/######$#"),
        ("%%%%%/%P1.%/%%%%%", "#####/#S.$#/#####"),
        ("#####/#SGG#/#GGG#/#   #/#   #/#####", "#####/#S$$#/#$$$#/#...#/#...#/#####"),
        ("93/EE//0,1/1,1/NES", "#####/#...#/#.#.#/#S#$#/#####"),
        ('  cell  ,E,W,N,S/"(1, 1)",1,0,0,0/"(1, 2)",0,1,0,0', "#####/#$.S#/#####"),
        ("np.array([[0., 1., 1.],/ [0., 0., 0.]])  # it's small", "S##/..$"),
        ("*****/*eee*/*e*$*/*****", "#####/#S..#/#.#$#/#####"),
        ("2 4/#S.#/#.G#", "#S.#/#.$#"),
        ("4/2/#S.#/#.G#//#..#/#..#", "#S.#/#.$#"),
        ("10 2/0000000000/0101010100", "S........./.#.#.#.#.$"),
        ("Maze 1/------/@@@@/A--B/@@@@", "####/S..$/####"),
        ("# Week 3/  ####/  #S$#/  ####/# = wall", "####/#S$#/####"),
        ("#####/#####//#####/#####", "#####/#####/S...$/#####/#####"),
        ("#####/#S/### #/#  E#/#####", "#####/#S.../###.#/#..$#/#####"),
        ("1,1,1,/1,2,3,/1,1,1,", "###/#S$/###"),
        ('"X";"X";"X"/"S";"";"E"', "###/S.$"),
        ("S,,X/  /X,,E", "S.#/#.$"),
        ("0,\uff11,0/0,0,0", "S#./..$"),
        ("#####/#S\xa0E#/#####", "#####/#S.$#/#####"),
        (
            "# 0 = wall, 1 = path/m = [[0,1,0,0],/[0,1,1,0],/[0,0,1,1],/[0,0,0,0]]",
            "#S##/#..#/##.$/####",
        ),
        ("1 is a wall, 0 is open/1 S 0/0 1 0", "#S./.#$"),
        (",,,/S,X,,E/,X,,/,,,", "..../S#.$/.#../...."),
        ("Week 3,,,/,,,/1,1,1,1/0,0,0,0/1,1,1,1/1,1,1,1", "####/S..$/####/####"),
        (",0,1,2,3/0,0,1,1,1/1,0,0,0,0", "S###/...$"),
        ("111/1S1/1X1/101/111", "###/#S#/#$#/#.#/###"),
        ("%%%%%/%.Po%/%G .%/%%%%%", "#####/#$S.#/#..$#/#####"),
        ("type octile/height 2/width 3/map/.T@/SG.", "S##/..$"),
        ("o--o--o/      |/o--o  o", "#####/S...#/###$#"),
        ("#.#.#/#...#/#####", "#S#$#/#...#/#####"),
        ("###.#/#...#/....#/#####", "###$#/#...#/S...#/#####"),
        ("##.##/#.S../#####", "##$##/#.S.$/#####"),
        ("##.##/#..$#/#####", "##S##/#..$#/#####"),
        ("#####/#...#/#####", "#####/#S.$#/#####"),
        ("TEST/#####/#S.$#/#####", "#####/#S.$#/#####"),
        ("MAP 1//#####/#S E#/#####", "#####/#S.$#/#####"),
        ("Q1/2024-10-01/010000/000010/011010/000010", "S#..../....#./.##.#./....#$"),
        ("Beginner 1/0100/0000", "S#../...$"),
        ("Maze one/########//#######/#S   E#/#######", "#######/#S...$#/#######"),
        ("#/# Maze one/#/#####/#S E#/#####", "#####/#S.$#/#####"),
        ("S/ ## /   E", "S.../.##./...$"),
        ("0 1 2 3/0 1 0 0/0 0 0 0", "S#../...$"),
        ("row,c1,c2,c3/1,0,0,0/2,0,1,0/3,0,0,0", "S../.#./..$"),
        ("0E+00,1E+00,0/0,0,0", "S#./..$"),
        ("m = [[0,1,0],[0,0,0],[1,1,0]]/dirs = [[0,1],[1,0],[0,-1],[-1,0]]", "S#./.../##$"),
        ('char[][] m = {/"#S#".toCharArray(),/"#E#".toCharArray()};', "#S#/#$#"),
        ('m = [list("#S#"),/list("#E#")]', "#S#/#$#"),
        ("m = []/m.append([0,1])/m.append([0,0])", "S#/.$"),
        ("+--+--+/|S    |/+--   +", "#####/#S..#/###$#"),
        ("```txt/Week 3/######/#S..$#/######/```", "######/#S..$#/######"),
        ("0,01,0/00,0,0", "S#./..$"),
        ("S.#/..$//Path: [(0, 0), (1, 0)]", "S.#/..$"),
    ],
)
def test_a_file_as_people_write_it(text, own):
    assert read(text) == own


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#?###/#S.$#/#####", ":1: stray symbol '?' in column 2"),
        ("#####/#S.$#/##?##", ":3: stray symbol '?' in column 3"),
        ("#####/#S$#/#####", ":2: this row has 4 cells where others have 5"),
        ("0 0 0/0 0/0 0 0", ":2: this line is not a row"),
        (",1,1,1,1/1,S,0,0,1/1,0,0,E,1/1,1,1,1,1", ":1: stray symbol ' '"),
        ("1 1 1 1/1 S 0 0 1/1 0 0 E 1/1 1 1 1 1", ":1: this row has 4 cells"),
        ("0 0 1/0 1 0/0 0 0/0 0", ":4: this line looks like a row"),
        ("0,0,0,0/0,11,0,0/0,0,0,0", ":2: stray symbol '11' in column 2"),
        ("0,0,0,0/0,1,0,0/0000", ":3: this row has 1 cell"),
        ("[[0,0],/[0]]", ":2: this row has 1 cell"),
        ("[[0,0],/[0,0],/[0,", ":2: the array breaks off"),
        ("#####/#S..#/oops/#..$#/#####", ":3: this line is not a row"),
        ("5 5/#####/#S.$#/#####", ":1: the header gives the size 5x5, not 3x5"),
        ("3 5/1 1/1 3/XXXXX/X   X/XXXXX", "--start=ROW,COL --goal=ROW,COL"),
        ('{"maze": [[0,0],[0,0]],/"start": [1,0]}', ":2: this line may give the start"),
        ("1 1 0/0 1 0/0 1 1", "--walls=SYMBOL --start=ROW,COL --goal=ROW,COL"),
        ("88888/82118/88818/83118/88888", "pass: --walls=8 --start=2 --goal=3"),
        ("44444/42104/41014/40134/44444", "pass: --walls=SYMBOL"),
        ("+-----+/|S |  |/|    E|/+-----+", "pass: --walls='-,|,+' --start=S --goal=E"),
        ("11111/1S101/1100E/11111", ":2: the start at (1,1) would be walled in"),
        ("0001/0000/0011/0010", "the goal at (3,3) would be walled in"),
        ("3 4/0 0 2 3/0 0 0 0/0 1 0 0/0 1 0 0", ":2: this line may give the start"),
        ("x=0 y=0 l=1 r=0/x=1 y=0 l=0 r=1/x=0 y=1 l=1 r=0", "not a grid of symbols"),
        ("00000/02130/00000", "the walls run like corridors"),
        ("00000/01110/01010/01110/00000", "the walls run like corridors"),
        ("..#/..#", "--walls='#' --goal=ROW,COL"),
        ("#.#.#.#/#.....#/#######", "nothing marks the start"),
        ("+--+--+/|     |/+--+--+/|     |", ":4: a line of posts is missing"),
        ("[[0,1,0],/[0,0,0,/[0,1,0],/[0,0,0]]", "the array breaks off"),
        ("[[0,1,0],/[0,0,0],/[0,1,0]],/[0,0,0]]", "the array breaks off"),
        ("#######/#S#   ## # # #/#   #E#/#######", ":2: this row has 14 cells, but the outer wall"),
        ("goal = (1, 1)/0 0 0/0 0 1/1 0 0", ":1: this line may give"),
        ("1 = 通路/1 1 1 1/1 0 0 1/1 1 1 1", ":1: this line seems to say what is wall"),
        ("S = Sortie, E = Entrée/#####/#S E#/#####", ":1: this line seems to say what the marks"),
        ("[[false, true, false], [false, false, false]]", "not clear which symbol is wall"),
        ("Gang: 0 - Mauer: 1/1 1 1 1 1/1 S 0 E 1/1 1 1 1 1", ":1: this line seems to say"),
        ("Départ : ligne 1, colonne 0/0 0 0/0 1 0/0 0 0", ":1: this line may give"),
        ('{"maze": [[0,0,0],[0,1,0]],/"start": {/"x": 2,/"y": 0}}', ":2: this line may give"),
        ("Find a way from B to A./#####/#A B#/#####", ":1: this line seems to say what the marks"),
        ("1111/10O1/1001/1111", "a lone O"),
        ("1111/1021/1111", "a lone 2"),
        ("3 3/[[0,1,0],/[0,0,0]]", ":1: the header gives the size 3x3"),
        ("3 3/010/000", ":1: the header gives the size 3x3"),
        ("+--+--+-/|S    |/+--+  +/|G    |/+--+--+", ":2: a line of posts"),
        ("+--+--+/|S    |/+--+  +//|G    |/+--+--+", ":5: a line of posts"),
        ("S.... start here/.###./....E", ":1: "),
        ("##### top/#S..#/#..$#/#####", ":1: "),
        ("...../.###./.....  <- exit is here", ":3: "),
        ("[[0,1,0],[0,0,0]]/Point start = new Point(0, 2);", ":2: this line may give"),
        ("0 0 0 0 0/0 1 1 1 0/0 0 0 0 0//Start: 1 0/End: 2 2", ":5: this line may give"),
        ("4 4/0 0 3 3/0 0 0 0/0 1 0 0/0 1 0 0/0 0 0 0", ":1: the header"),
        ("3 3/0 0/2 2/010/000/110", ":2: this line may give"),
        ("#######/#S....#/#.# #.#/#....E#/#######", ":3: stray symbol ' '"),
        ("1,1,1,1,1/1,S,0,0,1/1,0,,0,1/1,0,0,E,1/1,1,1,1,1", ":3: stray symbol ' '"),
        ("A,B,C,D/1", "--start="),
        ('1,"1,1,1,1/1,S,0,E,1/1,1,1,1,1', ":1: this row has 2 cells"),
        ("X;X;X;X;X/X;S;;E;X/XéX;X;X;X", ":3: stray symbol"),
        ("#####/#S.$#/bottom:#####", ":3: "),
        ('m = [/"#####",/"#S  #",/### #",/"#  G#",/"#####"]', ":4: "),
        ("Dear class,/see you on Friday.", "no maze here"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_line_and_its_cause(text, cause):
    with pytest.raises(MazeError) as error:
        read(text)
    assert cause in str(error.value)


def test_walls_says_which_symbols_are_wall():
    assert read("1 1 0/0 1 0/0 1 1", walls="0") == "S.#/#.#/#.$"
    assert read("=~=/S~E/=|=", walls="=|") == "#.#/S.$/###"
    assert read("+---+/|S E|/| - |/+---+", walls="+-|") == "#####/#S.$#/#.#.#/#####"


def test_an_unknown_mark_is_accepted_where_an_option_names_its_cell():
    with pytest.raises(MazeError, match="stray symbol '9' in column 3"):
        read("0 0 9/0 1 0")
    assert read("0 0 9/0 1 0", goals=["9"]) == read("0 0 9/0 1 0", goals=[(0, 2)]) == "S.$/.#."


def test_the_textbook_map_opens_at_its_left_gap():
    rows = "1111111111 1111111111 0000011111 1101011111 1101000111 1101110111 1101110111 1100110111"
    maze = parse(joined([*rows.split(), "1111110111", "1111110111"], "#.S$", " "))
    assert (maze.start, maze.goals, len(solve(maze).path) - 1) == ((2, 0), {(9, 6)}, 13)


@pytest.mark.parametrize(
    "text",
    [
        "#####/#S $#/#####//#####/#$ S#/#####",
        "2/3 5/#####/#S.$#/#####/3 5/#####/#$.S#/#####",
        "Maze A/#####/#S.$#/#####/Maze B/#####/#$.S#/#####",
        "a = [[1,1,1,1,1],[1,2,0,3,1],[1,1,1,1,1]]/b = [[1,1,1,1,1],[1,3,0,2,1],[1,1,1,1,1]]",
        "+--+--+/|S  G |/+--+--+//+--+--+/|G  S |/+--+--+",
    ],
)
def test_a_file_may_hold_several_boards(run, file, text):
    assert (read(text), read(text, board=2)) == ("#####/#S.$#/#####", "#####/#$.S#/#####")
    assert "board 1 of 2" in run("solve", file(text)).err
    assert "the file holds 2 boards" in run("solve", "maze.txt", "--board", 3).refusal


@pytest.mark.parametrize(
    ("text", "options", "asked"),
    [
        ("#####/#D S#/# F #/#####", {"walls": "#"}, "--start=ROW,COL --goal=ROW,COL"),
        ("#####/#D S#/# F #/#####", {"walls": "#", "start": "D"}, "--goal=ROW,COL"),
        ("11E11/10001/10111", {"start": "E"}, "--goal=ROW,COL"),
        ("#.#.#.#/#.....#/#######", {"start": (0, 1)}, "--goal=ROW,COL"),
    ],
)
def test_one_answer_leaves_no_old_guess_standing(text, options, asked):
    with pytest.raises(MazeError, match=f"{asked}$"):
        read(text, **options)


def test_the_error_has_the_size_the_symbols_and_a_command_that_works(run, file):
    message = run("solve", file("8888/8218/8818/8838/8888", "my maze.txt"), "--json").refusal
    assert "The board is 5x4, of '8' x16, '1' x2" in message
    _, *args = shlex.split(message.partition("run: ")[2])
    assert run(*args).json["path"] == [[1, 1], [1, 2], [2, 2], [3, 2]]


SYMBOLS = [*"#.0127*+-_~=@%&?!/|:<>^abexXoOSGE█·墙", " "]


@settings(max_examples=400)
@given(carved(), st.permutations(SYMBOLS), st.sampled_from(["", " ", ",", "\t"]))
def test_any_symbols_read_back_with_the_three_options(maze, some, between):
    wall, floor, start, goal = some[:4]
    assume(" " not in (wall, start, goal))
    text = joined(to_text(maze).split(), wall + floor + start + goal, between)
    assert parse(text, walls=wall, start=start, goals=[goal]) == maze


def test_a_walled_maze_is_never_misread_and_is_offered_only_what_is_so(run):
    """Wall and floor are any two symbols, whatever the table says of them."""
    rng = Random(1)
    read_unaided = 0
    offered = 0
    for seed in range(600):
        maze = Recipe(rng.randint(2, 5), rng.randint(2, 5), seed, "kruskal").maze()
        wall, floor = rng.sample([*"#.01*+-_~=@%|8xXoW█·"], 2)
        ends = rng.choice(["SE", "S$", "AB", "23", "sg", "S?", "kE"])
        text = joined(to_text(maze).split(), wall + floor + ends, rng.choice(["", " ", ",", "\t"]))
        try:
            assert parse(text) == maze, text
            read_unaided += 1
        except Unclear as question:
            said = dict(word[2:].split("=", 1) for word in shlex.split(" ".join(question.options)))
            truth = {"walls": wall, "start": ends[0], "goal": ends[1]}
            assert all(value in (truth[key], "SYMBOL", "ROW,COL") for key, value in said.items()), (
                text
            )
            offered += said.get("walls") == wall
    assert read_unaided > 200 and offered > 100


def test_a_line_like_a_row_that_is_left_out_is_named(run, file):
    assert "line 5 left out" in run("solve", file("#####/#S.$#/#####//###")).err


def test_what_was_assumed_is_said_on_standard_error_and_on_the_first_frame(run, file, desk):
    assert (
        run("solve", file("--@/@--")).err == "maze.txt: 2x3, walls '@', start (0,0), goal (1,2)\n"
    )
    assert "walls '@', start (0,0), goal (1,2)" in desk("maze.txt").text
    assert run("solve", file("2 3/S.#/#.G")).err == ""


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"\xff\xd8\xff\0\0", "not a text file"),
        (lambda: b"[" * 100_000 + b"]" * 100_000, "nested too deep"),
        (lambda: b"S$" + b"." * 2498 + (b"\n" + b"." * 2500) * 2000, "5,000,000 cells"),
        (lambda: b"S$" + b"## " * 2000 + b"#" + b"\n ## ##" * 2000, "5,000,000 cells"),
        (lambda: b"0," * 6_000_000, "5,000,000 cells"),
    ],
)
def test_input_past_a_limit_is_refused(run, make, cause):
    assert cause in run("solve", "-", stdin=make()).refusal


def test_an_endless_pipe_is_refused(monkeypatch):
    class Endless(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, buffer):
            buffer[:] = b"#" * len(buffer)
            return len(buffer)

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(Endless())))
    with pytest.raises(MazeError, match="32 MB"):
        load("-")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("#########\n#S\t#\n####### #\n#E      #\n#########", 2),
        ("S #E\n# # \n# # \n    \n", 4),
        ("S   \n### \nE   \n", 1),
    ],
)
def test_blanks_that_may_be_cells_are_not_dropped_in_silence(run, text, line):
    assert f":{line}: tabs, or spaces along" in run("solve", "-", stdin=text).refusal


@pytest.mark.parametrize(
    "text",
    [
        'maze = """#####\n#S..#\n###$#"""',
        '{"maze": [["#","#","#","#","#"], ["#","S",".",".","#"], ["#","#","#","$","#"]],'
        ' "author": {"a": 3, "b": 0, "c": 1}, "more": {"a": 1}}',
    ],
)
def test_what_surrounds_a_board_in_a_program_is_left_out(text):
    assert parse(text).tiles == parse("#####\n#S..#\n###$#").tiles


@pytest.mark.parametrize(("text", "options"), [("XBXXX", ["--start", "2,3"]), ("0 3\nG S", [])])
def test_an_end_off_the_board_or_a_size_of_zero_gives_no_traceback(run, text, options):
    assert run("solve", "-", *options, stdin=text).code in (0, 2)
