"""The exported page, in a real Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from maze_anim import MazeError, show
from maze_anim.runs.maze.search import SOLVERS

MOCK_SITE = "https://course.test"  # the test itself answers for it
# This script returns what the page shows.
READ = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
  return {
    step: Number(document.querySelector("#slider").value),
    notice: document.querySelector("#notice").textContent,
    sentence: document.querySelector("#sentence").textContent,
    reasons: all("#reasons span"),
    panel: all("#panel h2, #panel li b"),
    marked: all("#source:not([hidden]) [aria-current] code"),
    nodes: all("#treePane:not([hidden]) .node"),
    sights: [...document.querySelectorAll("#board .sight")].map((e) => e.classList[1]),
    board: document.querySelector("#board").innerHTML,
  };
}"""


@pytest.fixture
def visit(browser, run):
    """Runs a command that writes page.html, and opens it. The page may fetch nothing else."""
    pages = []
    faults = []

    def note_request(request):
        if not request.url.startswith(("file:", MOCK_SITE)):
            faults.append(request.url)

    def visit(*args, at="", size=(1280, 720), stdin="", file="page.html", **settings):
        assert run(*args, "-o", "page.html", "--force", stdin=stdin).code < 2
        width, height = size
        page = browser.new_page(viewport={"width": width, "height": height}, **settings)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", note_request)
        page.goto(Path(file).absolute().as_uri() + at)
        pages.append(page)
        if file == "page.html" and settings.get("java_script_enabled", True):
            expect(page.locator("#last")).not_to_be_empty()
        return page

    yield visit
    for page in pages:
        page.close()
    assert not faults


def press(page, *keys):
    """Presses these keys, and returns what the page shows then."""
    for key in keys:
        page.keyboard.press(key)
    return page.evaluate(READ)


def without_spaces(text):
    return re.sub(r"\s", "", text)


def assert_terminal_shows(screen, texts):
    """Ignores spaces, since the terminal breaks its lines in other places."""
    in_terminal = without_spaces(screen.text)
    for text in texts:
        assert without_spaces(text) in in_terminal


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize(("keys", "pane"), [("", "marked"), ("t", "nodes")])
def test_each_step_is_the_terminals(visit, desk, solver, keys, pane):
    page = visit("export", "first", "--solver", solver)
    screen = desk("first", "--step", "--solver", solver, size=(200, 50))
    screen.press("c", "t")
    seen = [press(page, *keys)]
    while len(seen) < 2 or seen[-1] != seen[-2]:
        now = seen[-1]
        assert f"Step {now['step']} " in screen.text and now[pane] and now["sentence"]
        assert_terminal_shows(screen, [now["notice"], now["sentence"]])
        assert_terminal_shows(screen, now["reasons"] + now["panel"] + now["marked"] + now["nodes"])
        screen.press("right")
        seen.append(press(page, "ArrowRight"))
    assert "Solved" in screen.text or "path" in seen[-1]["notice"]
    # The last step was seen twice. Going back shows each of the others as it was.
    for earlier in reversed(seen[:-2]):
        assert press(page, "ArrowLeft") == earlier


def test_keys_buttons_and_the_slider(visit):
    page = visit("export", "classroom", "--delay", 0, at="#12")
    assert press(page)["step"] == 12
    steps = [press(page, key)["step"] for key in ("d", "Home", "d", "PageDown", "b", "End")]
    assert steps == [20, 0, 10, 11, 10, 28]
    page.locator("#slider").fill("4")
    assert press(page)["sights"] == ["cross", "cross", "cross", "push"]
    page.get_by_role("button", name="Next dead end").click()
    assert press(page)["step"] == 10 and "yield POP, cell" in press(page, "c")["marked"]
    press(page, " ")
    expect(page.locator("[aria-live]")).to_contain_text("Solved")


def test_the_step_box_takes_a_fresh_number_and_escape_gives_the_keys_back(visit):
    page = visit("export", "classroom", at="#3")
    page.locator("#step").click()
    assert press(page, "1", "2", "Enter")["step"] == 12
    assert press(page, "g", "7", "Escape", "ArrowRight")["step"] == 13
    expect(page.locator("#step")).to_have_value("13")


def test_the_address_follows_the_step_through_a_reload_and_back(visit):
    Path("other.html").write_text("elsewhere")
    page = visit("export", "classroom", at="#12")
    entries = page.evaluate("history.length")
    press(page, *["ArrowRight"] * 8)
    expect(page).to_have_url(re.compile("#20$"))
    board = press(page)["board"]
    assert page.evaluate("history.length") == entries

    def leave_and_come_back():
        page.goto(Path("other.html").absolute().as_uri())
        page.go_back()

    for leave in (page.reload, leave_and_come_back):
        leave()
        expect(page.locator("#step")).to_have_value("20")
        assert press(page)["panel"][-1] == "Stack (12)"
    assert 'class="sight pop"' in board


@pytest.mark.parametrize("ending", ["#12.", "#12),"])
def test_a_link_may_end_with_the_punctuation_of_an_email(visit, ending):
    assert press(visit("export", "classroom", at=ending))["step"] == 12


def test_copy_link_says_copied_only_if_it_copied_a_link_that_others_can_open(visit):
    page = visit("export", "classroom", at="#12", permissions=["clipboard-read", "clipboard-write"])
    page.click("#copy")
    expect(page.locator("#notice")).to_contain_text("Send the file, and name step 12.")

    page.route("**", lambda route: route.fulfill(path="page.html"))
    page.goto(f"{MOCK_SITE}/page.html#12")
    page.click("#copy")
    expect(page.locator("#notice")).to_have_text("Copied the link to step 12.")
    assert page.evaluate("navigator.clipboard.readText()") == f"{MOCK_SITE}/page.html#12"

    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    page.click("#copy")
    expect(page.locator("#notice")).to_contain_text(f"yourself: {MOCK_SITE}/page.html#12")
    assert "link" not in press(page, "n")["notice"]


def test_predict_survives_a_double_tap_and_a_reload_and_counts_what_was_skipped(visit):
    page = visit("export", "first", "--delay", 600, at="#0", size=(360, 640))
    page.get_by_role("switch").click()
    page.get_by_role("button", name="Right").dblclick()
    expect(page.locator("#notice")).to_have_text("Yes")
    assert press(page)["step"] == 1
    page.reload()
    expect(page.locator("#tally")).to_have_text("1 of 1 right")
    ending = press(page, "End")["sentence"]
    assert ending == "You predicted 1 of 1 at the first try. Questions that you skipped: 2."


def test_only_first_predictions_score_and_there_is_a_second_round(visit):
    page = visit("export", "first", "--delay", 0)
    page.get_by_role("switch").click()
    expect(page.locator("#notice")).to_have_text("The walker is on (1,2). What happens next?")
    asked = press(page, "n", " ")
    assert asked["step"] == 1 and not (asked["sights"] or asked["marked"])
    assert asked["reasons"] == ["backtrack: right, up, left, down"]
    expect(page.locator("#forward")).to_be_hidden()
    assert press(page, "ArrowDown")["sentence"].startswith("No: right comes before down")
    assert press(page, "ArrowRight")["notice"] == "Yes"
    for place, button in ("(1,4)", "Pop"), ("(1,2)", "Down"):
        press(page, " ")
        expect(page.locator("#notice")).to_contain_text(f"{place}. What happens")
        page.get_by_role("button", name=button).click()
    press(page, " ")
    expect(page.locator("#sentence")).to_have_text("You predicted 2 of 3 at the first try.")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#tally")).to_have_text("0 of 0 right")


def test_predict_skips_the_answer_that_was_showing_and_an_arrow_never_steps(visit):
    page = visit("export", "first", "--delay", 600, at="#1")
    page.get_by_role("switch").click()
    expect(page.locator("#step")).to_have_value("2")
    assert press(page, "ArrowRight", "ArrowRight", "ArrowLeft")["step"] == 2
    expect(page.locator("#tally")).to_have_text("0 of 0 right")


@pytest.mark.parametrize("puzzle", ["queens:4", "sudoku:4", "knight:3", "permutations", "subsets"])
def test_a_puzzles_page_says_what_the_terminal_does(visit, desk, puzzle):
    page = visit("export", puzzle)
    screen = desk(puzzle, "--step", size=(260, 50))
    for _ in range(11):
        now = press(page, "ArrowRight")
        screen.press("right")
        assert_terminal_shows(screen, [now["notice"], now["sentence"]])
        assert_terminal_shows(screen, now["reasons"] + now["panel"])
    assert press(page, "s")["step"] == screen.press("s").step


def test_predict_takes_a_column(visit):
    page = visit("export", "queens:4")
    page.get_by_role("switch").click()
    expect(page.locator("#notice")).to_contain_text("Row 1 needs a queen")
    assert "attacked by the queen on (0,0)" in press(page, "1")["sentence"]
    assert press(page, "2")["notice"] == "Yes"


def test_feedback_leads_with_the_bug_and_has_a_way_back_to_the_mistake(visit):
    walk = "2 3\n2 4\n2 5\n" + "2 4\n2 5\n" * 9
    page = visit("check", "first", "-", "--accept", "one-based", stdin=walk)
    lead = page.inner_text("#lead")
    assert lead.startswith("You never mark a cell") and "calls the cell (2,5)" in lead
    now = press(page)
    assert now["notice"].startswith(f"Step {now['step'] + 1} will be wrong")
    assert "wrong" in now["sights"]
    assert page.locator("#tabs button").all_inner_texts() == ["The rule", "Tree"]
    assert "repeats itself" in press(page, "End")["sentence"]
    page.get_by_role("button", name="Back to the mistake").click()
    assert press(page)["step"] == now["step"]
    assert "all 9 steps" in visit("check", "first", "-", stdin="RRRLLDDRR").inner_text("#lead")


def test_a_programs_page_has_its_source_and_its_board(visit):
    page = visit("run", "recursive-maze", at="#20")
    now = press(page)
    assert now["marked"] == ["return False"] and now["sentence"] == "solve(3, 5) returns False"
    assert "row = 3" in now["reasons"] and now["board"].count(">*<") == 6


def test_without_scripts_it_shows_the_first_frame_and_says_what_to_do(visit):
    page = visit("export", "first", java_script_enabled=False)
    expect(page.locator("#still svg")).to_be_in_viewport()
    assert "download the file" in page.inner_text("body")
    assert "Predict" not in page.inner_text("body")


def test_a_screen_reader_hears_the_place_and_the_line_but_not_during_play(visit):
    page = visit("export", "classroom", "--delay", 0.05, at="#21")
    heard = page.text_content("[aria-live]")
    assert "row 5, column 4" in heard and "Marked line: cell = pop" in heard
    page.evaluate("""window.heard = 0;
        new MutationObserver(() => heard++).observe(spoken, {childList: true})""")
    press(page, " ")
    expect(page.locator("[aria-live]")).to_contain_text("Solved")
    assert page.evaluate("heard") == 1


def test_a_notebook_gets_the_page(visit):
    for source, options, said in (
        ("loop", {"solver": "bfs"}, "take"),
        ("queens:4", {"all": True}, "push"),
    ):
        Path("cell.html").write_text(show(source, **options)._repr_html_(), "utf-8")
        frame = visit("export", "first", file="cell.html").frame_locator("iframe")
        expect(frame.locator("#sentence")).to_contain_text(f"Next, {said}")
    with pytest.raises(MazeError, match="a puzzle takes only"):
        show("queens", "bfs")


def test_it_works_in_an_iframe_that_allows_only_scripts(visit):
    Path("site.html").write_text('<iframe sandbox="allow-scripts" src="page.html#3"></iframe>')
    frame = visit("export", "first", file="site.html").frame_locator("iframe")
    expect(frame.locator("#step")).to_have_value("3")
    frame.get_by_role("button", name="Step").press("Enter")
    expect(frame.locator("#step")).to_have_value("4")


def test_the_stack_folds_only_when_it_must_and_keeps_its_ends(visit):
    assert len(press(visit("export", "room", size=(1920, 1080)), *["n"] * 20)["panel"]) == 21
    panel = press(visit("export", "room", size=(375, 553)), "End")["panel"]
    assert panel[:2] == ["(1,1)", "…"] and panel[-2:] == ["(5,9)", "Stack (45)"]


@pytest.mark.parametrize("title", ["</script><b>$rules<!--", "word " * 172, "https://" + "a" * 300])
def test_a_title_stays_text(visit, title):
    name = "<b>&amp;" + "n" * 200 + ".txt"
    Path(name).write_text(f"{title}\nS.$\n")
    page = visit("export", name, size=(375, 553))
    assert page.title() == page.text_content("h1") == name
    assert title.strip() in press(page)["notice"]
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_advice_for_a_terminal_is_left_out(visit):
    assert press(visit("export", "island"))["notice"] == "The goal is on an island"


def test_a_translated_page_has_no_english_and_takes_russian_keys(visit):
    page = visit("export", "first", "--lang", "ru")
    page.dispatch_event("body", "keydown", {"key": "в"})
    assert press(page)["step"] == 3 and page.get_attribute("html", "lang") == "ru"
    assert page.locator("#code .yes").count() == 2 and page.locator("#code .no").count() == 1
    heard = page.evaluate("[...document.querySelectorAll('[aria-label]')].map((e) => e.ariaLabel)")
    text = " ".join([*heard, *page.locator("header, #still, main, dialog").all_text_contents()])
    english_words = set(re.findall("[A-Za-z]{2,}", text))
    assert english_words <= {"first", "Python", "Home", "End", "Backspace"}
