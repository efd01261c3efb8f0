"""The exported page, in a real Chromium."""

import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from maze_anim.solvers.table import SOLVERS

READ = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
  return {
    step: Number(document.querySelector("#step").value),
    words: all("#notice, #sentence"),
    reasons: all("#reasons")[0].split("\\u2003"),
    panel: all("#panel h2, #tube ol b"),
    marked: all("pre .marked"),
    nodes: all("#treePane text:not([class=''])"),
    sights: [...document.querySelectorAll("#board .sight")].map((e) => e.classList[1]),
    board: document.querySelector("#board").innerHTML,
  };
}"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or playwright.chromium.executable_path
        if not (os.path.exists(path) or os.environ.get("MAZE_ANIM_NEEDS_BROWSER")):
            pytest.skip("the web page is not tested: there is no Chromium")
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, run):
    """Runs a command that writes page.html, and opens it. It may ask for nothing else."""
    pages, faults = [], []

    def visit(*args, at="", size=(1280, 720), stdin="", file="page.html"):
        assert run(*args, "-o", "page.html", "--force", stdin=stdin).code < 2
        page = browser.new_page(viewport={"width": size[0], "height": size[1]})
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda asked: asked.url.startswith("file:") or faults.append(asked.url))
        page.goto(Path(file).absolute().as_uri() + at)
        pages.append(page)
        return page

    yield visit
    for page in pages:
        page.close()
    assert not faults


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    return page.evaluate(READ)


def squeezed(text):
    return re.sub(r"\s", "", text)


@pytest.mark.parametrize("solver", SOLVERS)
def test_each_step_is_the_terminals(visit, desk, solver):
    page = visit("export", "first", "--solver", solver)
    screen = desk("first", "--step", "--solver", solver, size=(200, 50))
    screen.press("c", "t")
    seen = [press(page, "c", "t")]
    while len(seen) < 2 or seen[-1] != seen[-2]:
        now, text = seen[-1], squeezed(screen.text)
        assert f"Step {now['step']} " in screen.text and now["nodes"] and now["words"][1]
        for shown in *now["words"], *now["reasons"], *now["panel"], *now["marked"], *now["nodes"]:
            assert squeezed(shown) in text
        screen.press("right")
        seen.append(press(page, "ArrowRight"))
    assert "Solved" in screen.text or "path" in seen[-1]["words"][0]
    assert [press(page, "ArrowLeft") for _ in seen[2:]] == seen[-3::-1]


def test_keys_buttons_the_slider_and_the_address(visit):
    page = visit("export", "classroom", "--delay", 0, at="#12")
    assert press(page)["step"] == 12
    steps = [press(page, key)["step"] for key in ("d", "Home", "d", "PageDown", "b", "End")]
    assert steps == [20, 0, 10, 11, 10, 28]
    press(page, "g")
    expect(page.locator("#step")).to_be_focused()
    assert press(page, "7", "Enter")["step"] == 7
    page.locator("#slider").fill("4")
    assert press(page)["sights"] == ["cross", "cross", "cross", "push"]
    page.get_by_role("button", name="Next dead end").click()
    assert press(page)["step"] == 10
    assert "yield" in "".join(press(page, "c", "c") and page.locator("pre").all_inner_texts())
    press(page, " ")
    expect(page.locator("[aria-live]")).to_contain_text("Solved")


def test_only_first_predictions_score(visit):
    page = visit("export", "first", "--delay", 0, at="#1")
    page.get_by_role("switch").focus()
    asked = press(page, " ", "c", "n")
    assert asked["words"] == ["The walker is on (1,2). What happens next?", ""]
    assert not (asked["sights"] or asked["marked"])
    assert press(page, "ArrowDown")["words"][1].startswith("No: right comes before down")
    assert press(page, "ArrowRight")["words"][0] == "Yes"
    press(page, " ")
    expect(page.locator("#notice")).to_contain_text("(1,4). What happens")
    page.get_by_role("button", name="Pop").click()
    expect(page.locator("#score")).to_have_text("1 of 2 right")


@pytest.mark.parametrize("puzzle", ["queens:4", "sudoku:4", "knight:3", "permutations", "subsets"])
def test_a_puzzles_page_says_what_the_terminal_does(visit, desk, puzzle):
    page, screen = visit("export", puzzle), desk(puzzle, "--step", size=(260, 50))
    for _ in range(11):
        now, text = press(page, "ArrowRight"), squeezed(screen.press("right").text)
        assert all(
            squeezed(shown) in text for shown in now["words"] + now["reasons"] + now["panel"]
        )
    assert press(page, "s")["step"] == screen.press("s").step


def test_predict_takes_a_column(visit):
    page = visit("export", "queens:4", at="#1")
    page.get_by_role("switch").click()
    assert "attacked by the queen on (0,0)" in press(page, "1")["words"][1]
    assert press(page, "2")["words"][0] == "Yes"


def test_feedback_opens_on_the_wrong_step_and_goes_on(visit):
    page = visit("check", "classroom", "-", stdin="RRRRRR")
    now = press(page)
    assert now["words"][0].startswith("Wrong at step 5: through a wall")
    assert "wrong" in now["sights"]
    assert press(page, "c", "t", "End")["words"][1] == "The output ends here."


def test_it_works_in_an_iframe_that_allows_only_scripts(visit):
    Path("site.html").write_text('<iframe sandbox="allow-scripts" src="page.html#3"></iframe>')
    frame = visit("export", "first", file="site.html").frame_locator("iframe")
    frame.get_by_role("button", name="Step").press("Enter")
    expect(frame.locator("#step")).to_have_value("4")


@pytest.mark.parametrize("maze", ["classroom", "labyrinth"])
@pytest.mark.parametrize("size", [(360, 640), (640, 360), (768, 1024), (1366, 650)])
def test_the_board_the_stack_and_the_buttons_fit_and_stay_still(visit, maze, size):
    page = visit("export", maze, size=size)
    button = page.locator("#forward").bounding_box()
    for step in range(1, 29):
        page.mouse.click(button["x"] + 9, button["y"] + 2)
        assert press(page)["step"] == step
    for keys, pane in ("", "#panel"), ("t", "#treePane"), ("tc", "#codePane"):
        press(page, *keys)
        for part in "#board", pane, "#sentence", "#forward":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") == size[0]


def test_a_title_stays_text(visit):
    title = "</script><b>$rules<!--"
    Path("<b>&amp;.txt").write_text(f"{title}\nS.$\n")
    page = visit("export", "<b>&amp;.txt")
    assert page.title() == page.inner_text("h1") == "<b>&amp;.txt"
    assert title in press(page)["words"][0]
