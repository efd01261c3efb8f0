"""A web page holds each step as a change to the one before, which keeps it small."""

from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_anim.export.recording import cell_value, record
from maze_anim.runs.maze.run import MazeRun, narration_of, timeline_of
from maze_anim.runs.maze.search import SOLVERS, Search
from maze_anim.scene.run import Shown
from maze_anim.scene.scene import Header
from tests.sample_mazes import any_maze


@settings(max_examples=150)
@given(any_maze, st.sampled_from(list(SOLVERS)))
def test_the_changes_add_up_to_the_whole_board_at_every_step(maze, solver):
    search = Search(maze, solver)
    run = MazeRun(timeline_of(search), narration_of(search), Header(""))
    recording = record(run, run.reach(60, with_tree=True))
    cells = list(product(range(maze.rows), range(maze.cols)))
    shown = dict(enumerate(recording["values"][place] for place in recording["ground"]))
    for step, changes in enumerate(recording["steps"]):
        for key, place in zip(changes[::2], changes[1::2], strict=True):
            shown[key] = recording["values"][place]
        board = run.scene(step, Shown()).board
        for index, cell in enumerate(cells):
            assert shown[index] == cell_value(board.look(cell))


@pytest.mark.parametrize(("maze", "most"), [("classroom", 100_000), ("labyrinth", 1_000_000)])
def test_a_page_is_small(run, maze, most):
    assert run("export", maze, "--solver", "bfs", "-o", "page.html").code == 0
    assert Path("page.html").stat().st_size <= most


@pytest.mark.parametrize(
    ("side", "solver", "limit"), [(200, "bfs", "cells"), (9, "all-paths", "steps")]
)
def test_past_a_limit_the_gif_is_suggested(run, file, side, solver, limit):
    empty_room = "/".join(["." * side] * side)
    maze = file("S" + empty_room[1:-1] + "$")
    refusal = run("export", maze, "--solver", solver, "-o", "page.html").refusal
    assert f"{limit} at most" in refusal
    assert ".gif" in refusal
    assert not Path("page.html").exists()
