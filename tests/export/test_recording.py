"""A web page holds each step as a change to the one before, which keeps it small."""

import gzip
import json
import re
from base64 import b64decode
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_anim.export import web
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
    recording = record(run, range(run.reach(60, with_tree=True) + 1))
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


def room(side):
    return "S" + "/".join(["." * side] * side)[1:-1] + "$"


def test_past_the_limit_of_cells_the_gif_is_suggested(run, file):
    refusal = run("export", file(room(200)), "--solver", "bfs", "-o", "page.html").refusal
    assert "cells at most" in refusal
    assert ".gif" in refusal
    assert not Path("page.html").exists()


@pytest.mark.parametrize(
    "command", ["export maze.txt --solver all-paths", "export queens:12 --all", "run endless.py"]
)
def test_a_page_of_a_long_run_holds_its_first_steps_and_says_so(run, file, monkeypatch, command):
    monkeypatch.setattr(web, "MOST_STEPS", 50)
    file(room(9))
    file("s = []/for _ in range(99):/ s.append(1)/ s.pop()", "endless.py")
    done = run(*command.split(), "-o", "page.html")
    page = Path("page.html").read_text("utf-8")
    packed = re.search(r'type="text/plain">(.*?)<', page)[1]
    assert len(json.loads(gzip.decompress(b64decode(packed)))["steps"]) == 51
    assert "holds only the first 50 steps" in page and "holds only the first 50 steps" in done.err
