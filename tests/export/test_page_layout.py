"""At any size, the page's board stays readable, and its words are never cut or overprinted."""

from pathlib import Path

import pytest

from maze_anim.words.language import languages
from tests.students import source

INSPECT = Path(__file__).with_name("inspect.js").read_text("utf-8")
PROJECTOR = (1920, 1080)
SIZES = [PROJECTOR, (1024, 768), (844, 390), (360, 640)]
PAGES = {
    "stack": "export classroom -o page.html",
    "queue": "export classroom --solver bfs -o page.html",
    "large maze": "export labyrinth -o page.html",
    "long description": "export described.txt -o page.html",
    "queens": "export queens:6 -o page.html",
    "sudoku": "export sudoku:9 -o page.html",
    "knight": "export knight:5 --fewest-first -o page.html",
    "permutations": "export permutations -o page.html",
    "subsets": "export subsets -o page.html",
    "program with a grid": "run recursive-maze -o page.html",
    "program with variables": "run routes.py -o page.html",
    "program without a grid": "run brackets -o page.html",
    "checked walk": "check first walk.txt -o page.html",
    "feedback": "grade --class class --maze first --feedback .",
}
ROUTES = """
roads = {"Aberdeen": ["Birmingham", "Cambridge"], "Birmingham": ["Doncaster", "Edinburgh"]}
towns_that_were_visited = set()
came_from = {}
stack = ["Aberdeen"]
while stack:
    town = stack.pop()
    towns_that_were_visited.add(town)
    print("Now in", town, "with these still on the stack:", stack)
    for neighbour in roads.get(town, []):
        came_from[neighbour] = town
        stack.append(neighbour)
"""
SHOW_NO_VALUES = ("stack", "queue", "large maze", "long description", "checked walk", "feedback")


@pytest.fixture(scope="module")
def tab(browser):
    tab = browser.new_page(reduced_motion="reduce")
    yield tab
    tab.close()


@pytest.fixture
def open_page(tab, run):
    """Writes a kind of page and opens it. Returns the frame that holds the player."""
    Path("described.txt").write_text("This maze has a long story. " * 20 + "\nS....\n###.$\n")
    Path("walk.txt").write_text("1 2\n1 3\n1 4\n" + "1 3\n1 4\n" * 9)
    Path("routes.py").write_text(ROUTES)
    Path("class").mkdir()
    Path("class/page.py").write_text(source("never pops"))

    def open_page(kind, language="en", size=PROJECTOR):
        assert run(*PAGES[kind].split(), "--lang", language).code < 2
        resize(tab, size)
        tab.goto(Path("page.html").absolute().as_uri())
        player = tab.frames[-1]
        player.wait_for_selector("#last:not(:empty)")
        return player

    return open_page


def resize(tab, size):
    width, height = size
    tab.set_viewport_size({"width": width, "height": height})


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("kind", PAGES)
def test_no_words_are_cut_or_overprinted_and_no_board_loses_its_values(
    tab, open_page, kind, language
):
    player = open_page(kind, language)
    faults = []
    values = {}
    for size in SIZES:
        resize(tab, size)
        player.evaluate("dispatchEvent(new Event('resize'))")  # the real one comes a frame later
        found = {frame: frame.evaluate(INSPECT) for frame in tab.frames}
        for inspection in found.values():
            faults += [f"{size}: {fault}" for fault in inspection["faults"]]
        values[size] = found[player]["values"]
    assert not faults, "\n".join(faults)
    if kind not in SHOW_NO_VALUES:
        assert values == dict.fromkeys(SIZES, values[PROJECTOR])


@pytest.mark.parametrize("size", [(360, 640), (844, 390)])
def test_the_controls_stay_under_the_finger(tab, open_page, size):
    open_page("program with variables", size=size)
    button = tab.locator("#forward").bounding_box()
    for _ in range(8):
        tab.mouse.click(button["x"] + 9, button["y"] + 2)
    assert tab.input_value("#step") == "8"


def test_a_wide_window_has_the_code_and_the_tree_and_a_smaller_one_has_tabs(tab, open_page):
    open_page("stack")
    assert tab.is_visible("#code") and tab.is_visible("#treePane")
    pane = tab.locator("#code").bounding_box()
    last_line = tab.locator("#code div").last.bounding_box()
    assert last_line["y"] + last_line["height"] > pane["y"] + 0.9 * pane["height"]

    resize(tab, (1024, 768))
    tab.wait_for_selector("#treePane", state="hidden")
    assert tab.eval_on_selector("#code code", "e => parseFloat(getComputedStyle(e).fontSize)") >= 20
    tab.get_by_role("tab", name="Tree").click()
    assert tab.is_visible("#treePane") and not tab.is_visible("#code")


@pytest.mark.parametrize(
    ("kind", "advice"), [("feedback", "You never pop"), ("checked walk", "You never mark")]
)
def test_feedback_gives_its_advice_once(tab, open_page, kind, advice):
    open_page(kind)
    assert sum(frame.inner_text("body").count(advice) for frame in tab.frames) == 1
