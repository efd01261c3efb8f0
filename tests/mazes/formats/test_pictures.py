"""Mazes drawn as pictures."""

import struct
import zlib
from itertools import accumulate, product
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from maze_anim import load
from tests.sample_mazes import carved, drawn

BEND = drawn("#####/#S..#/###.#/#..$#/#####")


def picture(maze, wall, corridor, margin=0):
    """Even rows and columns are as thick as a wall, and odd ones as a corridor."""
    edges = list(accumulate([wall, corridor] * max(maze.rows, maze.cols), initial=0))
    image = Image.new("RGB", (edges[maze.cols], edges[maze.rows]), "white")
    for row, col in product(range(maze.rows), range(maze.cols)):
        if not maze.is_open((row, col)):
            image.paste("navy", (edges[col], edges[row], edges[col + 1], edges[row + 1]))
    return ImageOps.expand(image, margin, "white")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(carved(), st.integers(1, 9), st.integers(0, 14), st.integers(0, 7), st.data())
def test_a_picture_reads_back_at_any_scale(maze, wall, wider, margin, data):
    name = "maze." + data.draw(st.sampled_from(["png", "bmp", "gif"]))
    picture(maze, wall, wall + wider, margin).save(name)
    assert load(name) == maze


def test_a_picture_without_an_outer_wall_keeps_its_margin():
    maze = drawn("S..../.#.../...#./....$")
    picture(maze, 3, 3).save("maze.png")
    assert load("maze.png") == maze


def test_a_patch_of_one_colour_is_one_mark():
    image = picture(BEND, 2, 16, margin=5)
    ImageDraw.Draw(image).ellipse((28, 28, 37, 37), "red")
    image.save("maze.png")
    assert load("maze.png", goals=["ff0000"]) == BEND


def test_a_clear_ground_is_light():
    image = Image.new("LA", (10, 10))
    image.putalpha(picture(BEND, 2, 2).convert("L").point(lambda level: 255 if level < 128 else 0))
    image.save("maze.png")
    assert load("maze.png") == BEND


def test_a_coloured_mark_is_asked_about_and_not_taken_for_wall(run):
    image = picture(BEND, 1, 1)
    image.putpixel((3, 3), (255, 0, 0))
    image.save("maze.png")
    assert "'ff0000' x1" in run("solve", "maze.png").refusal
    assert load("maze.png", goals=["ff0000"]) == BEND


def huge():
    header = b"IHDR" + struct.pack(">IIBBBBB", 9000, 9000, 1, 0, 0, 0, 0)
    checksum = struct.pack(">I", zlib.crc32(header))
    Path("maze.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + checksum + b"\0\0\0\0IDAT")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: picture(BEND, 8, 8).filter(ImageFilter.BLUR).save("maze.png"), "blurred"),
        (lambda: Path("maze.png").write_bytes(b"\x89PNG\r\n"), "damaged"),
        (huge, "25,000,000 pixels"),
    ],
)
def test_a_picture_that_cannot_be_read_is_refused_with_the_reason(run, make, cause):
    make()
    assert cause in run("solve", "maze.png").refusal
