"""Each generator makes the maze that was asked for, and shows how it does so."""

import os
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_anim import load, parse
from maze_anim.mazes.moves import STRAIGHT
from maze_anim.runs.maze.recipe import GENERATORS, Recipe


def graph(maze):
    cells = [(r, c) for r in range(maze.rows) for c in range(maze.cols) if maze.is_open((r, c))]
    return nx.Graph({cell: maze.neighbours(cell, STRAIGHT) for cell in cells})


@pytest.mark.parametrize("algorithm", GENERATORS)
@settings(max_examples=40)
@given(st.integers(1, 9), st.integers(2, 30), st.integers(0), st.data())
def test_a_maze_is_perfect_but_for_the_loops_asked_for(algorithm, down, across, seed, data):
    loops = data.draw(st.integers(0, (down - 1) * (across - 1)))
    maze = Recipe(down, across, seed, algorithm, loops).maze()
    cells = graph(maze)
    assert nx.is_connected(cells) and len(nx.cycle_basis(cells)) == loops
    assert len(cells) == 2 * down * across - 1 + loops and {maze.start, *maze.goals} <= set(cells)


@pytest.mark.parametrize(
    ("algorithm", "rows"),
    [
        ("backtracker", "#S..#...# ###.#.### #.#.#...# #.#.#.#.# #......$#"),
        ("prim", "#S....#.# ###.###.# #.......# #.#####.# #......$#"),
        ("kruskal", "#S..#...# #.###.#.# #.....#.# #.#.###.# #.#....$#"),
        ("wilson", "#S......# ###.###.# #.#...#.# #.#.###.# #......$#"),
        ("division", "#S#.#...# #.#.###.# #.#.....# #.#.#.#.# #...#..$#"),
    ],
)
def test_a_seed_gives_the_same_maze_on_every_python(run, algorithm, rows):
    done = run("generate", "--size", "3x4", "--seed", 1, "--loops", 1, "--algorithm", algorithm)
    assert (done.out.split()[1:-1], done.err) == (rows.split(), "")


def test_without_a_seed_the_one_used_is_told(run):
    done = run("generate")
    assert run("generate", "--seed", done.err.removeprefix("seed ").strip()).out == done.out


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_every_tiny_size_gives_a_maze_or_the_smallest_size(run, algorithm):
    for down in range(6):
        for across in range(6):
            done = run("generate", "--size", f"{down}x{across}", "--algorithm", algorithm)
            if down * across < 2:
                assert "smallest size is 1x2" in done.refusal
            else:
                maze = parse(done.out)
                assert maze.rows == 2 * down + 1
                assert maze.cols == 2 * across + 1


def test_wilson_takes_steps_in_line_with_the_length_of_a_strip():
    short, long = (sum(1 for _ in Recipe(2, n, 1, "wilson").steps()) for n in (300, 3000))
    assert long < 20 * short


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--size 2000x2000", "5,000,000 cells"),
        ("--size 8", "ROWSxCOLS"),
        ("--size 2x2 --loops 2", "1 at most"),
        ("--step", "--step is for --watch"),
        ("--seed 1 -o nowhere/maze.txt", "cannot write nowhere/maze.txt"),
    ],
)
def test_a_bad_request_is_refused(run, args, cause):
    assert cause in run("generate", *args.split()).refusal


def test_a_file_is_replaced_only_with_force(run, file):
    assert "--force" in run("generate", "-o", file("S$")).refusal
    assert Path("maze.txt").read_text() == "S$\n"
    assert run("generate", "-o", "maze.txt", "--force").code == 0
    assert load("maze.txt").rows == 17 and os.listdir() == ["maze.txt"]


def test_the_backtracker_carves_with_a_stack_and_one_key_solves_the_maze(desk):
    screen = desk("generate", "--watch", "--size", "3x3", "--seed", 1, "--step").go_to(2)
    assert screen.panel[0] == "Stack (2)" and "carve to" in screen.text
    assert "Solved" not in screen.press("end").text and "s solve" in screen.text
    assert "Solved" in screen.press("s", "end").text


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_the_carving_on_screen_builds_the_maze_that_is_printed(run, desk, algorithm):
    recipe = "generate", "--size", "4x4", "--seed", 2, "--algorithm", algorithm
    printed = run(*recipe).out
    screen = desk(*recipe, "--watch")

    def differences():
        lines = screen.text.split("\n")[3:21:2]
        left = lines[0].index("#")
        drawn = "\n".join(line[left : left + 45 : 5] for line in lines) + "\n"
        return sum((a == "#") != (b == "#") for a, b in zip(drawn, printed, strict=True))

    assert differences() > 5
    assert screen.press("end") and differences() == 0
    assert screen.press("left") and differences() <= 2  # what the last step changes
