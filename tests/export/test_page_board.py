"""The board on the web page shows its pieces and its values, at any size."""

from pathlib import Path

import pytest

PHONE = (360, 640)
SIDEWAYS = (844, 390)
VALUES = "#scenery text:not(.axis)"
LARGE_GRID = """\
grid = [[0] * 30 for _ in range(30)]
def fill(n):
    if n < 30:
        grid[n][n] = 100 + n
        fill(n + 1)
fill(0)
"""


@pytest.fixture
def open_at(browser, run):
    """Runs a command that writes a page, and opens that at a step."""
    page = browser.new_page()

    def open_at(step, *args, size=(1024, 768)):
        assert run(*args, "-o", "page.html").code == 0
        width, height = size
        page.set_viewport_size({"width": width, "height": height})
        page.goto(f"{Path('page.html').absolute().as_uri()}#{step}")
        page.wait_for_selector("#scenery rect")
        return page

    yield open_at
    page.close()


def test_queens_are_outlines_and_each_attack_is_a_line(open_at):
    page = open_at(2, "export", "queens:4")
    assert page.locator("#board .piece.queen").count() == 2
    assert page.locator("#board .ray").count() == 4
    assert page.locator(VALUES).count() == 0


def test_a_tour_is_a_line_that_ends_at_the_knight(open_at):
    page = open_at(4, "export", "knight")
    assert page.locator("#board .piece.knight").count() == 1
    halves = page.locator("#board .line.tour").get_attribute("d").count("M")
    assert halves == 2 * 3


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
def test_a_phone_shows_every_digit_of_a_sudoku(open_at, size):
    page = open_at(55, "export", "sudoku", size=size)
    page.keyboard.press("c")
    assert page.locator(VALUES).count() == 81


def test_a_large_grid_is_a_window_that_follows_the_writes(open_at):
    Path("fill.py").write_text(LARGE_GRID)
    page = open_at(40, "run", "fill.py", size=PHONE)
    for _ in range(4):
        page.keyboard.press("ArrowRight")
        values = page.locator(VALUES).all_text_contents()
        assert "119" in values
        assert "100" not in values
    assert page.locator("#board .more").count() == 4


@pytest.mark.parametrize("size", [PHONE, (1920, 1080)])
def test_a_large_maze_shows_its_start_and_its_goal(open_at, size):
    page = open_at(300, "export", "labyrinth", size=size)
    ends = page.locator("#board .end").all()
    assert len(ends) == 2
    for end in ends:
        assert end.bounding_box()["width"] >= 16
