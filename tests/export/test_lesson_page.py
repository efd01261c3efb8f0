"""A lesson as one web page, in a real Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from maze_anim.export import lesson as lesson_export

PHONE = (360, 640)
TALL_PHONE = (390, 780)
INSPECT = Path(__file__).with_name("inspect.js").read_text("utf-8")
# This script waits for a frame's player to take the messages that were sent before it.
SETTLE = """async () => {
  while (document.documentElement.className !== "live") await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}"""
IS_TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"
LESSON = """
# A short lesson

<!-- Only for the teacher. -->

## The maze

- Push to move on.
- Pop at a dead end.

```sh
maze-anim first --show code --delay 0
```

| Step | Ask | Answer |
| --- | --- | --- |
| 1 | Why right? | It is tried first. |
| 3 to 5 | How many pops? | Two of them. |
| end | | |

## The rest

```sh
maze-anim queens:4 --show tree --delay 0
```

| Step | Ask | Answer |
| --- | --- | --- |
| 2 to 3 | What now? | The queen goes. |

```sh
maze-anim run recursive-maze --delay 0
```

| Step | Ask | Answer |
| --- | --- | --- |
| 10 to 12 | What does it return? | It gives False. |

```sh
maze-anim quiz first
```

```sh
maze-anim compare queens:6 --delay 0
```

| Step | Ask | Answer |
| --- | --- | --- |
| 56 to end | How long is the other? | Far longer. |
"""
SLIDES = 14
# For each answer, the slides that show it.
ANSWERS = {
    "It is tried first.": [4],
    "Two of them.": [6],
    "The queen goes.": [9],
    "It gives False.": [11],
    "Far longer.": [14],
}


@pytest.fixture
def visit(browser, run):
    """Exports a lesson, and opens its page, which may fetch nothing else."""
    pages = []
    faults = []

    def note_request(request):
        if not request.url.startswith("file:"):
            faults.append(request.url)

    def visit(text=LESSON, at="", size=(1024, 768), **settings):
        Path("mine.md").write_text(text, "utf-8")
        assert run("lesson", "mine.md", "-o", "page.html").code == 0
        width, height = size
        viewport = {"width": width, "height": height}
        page = browser.new_page(viewport=viewport, reduced_motion="reduce", **settings)
        pages.append(page)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", note_request)
        page.goto(Path("page.html").absolute().as_uri() + at)
        return page

    yield visit
    for page in pages:
        page.close()
    assert not faults


def players(page):
    """Returns the frames of the slide's players, once they have drawn it."""
    frames = []
    for element in page.query_selector_all("iframe"):
        frame = element.content_frame()
        frame.wait_for_selector(".live")
        frame.evaluate(SETTLE)
        frames.append(frame)
    return frames


def shown(page):
    """Returns all the words that can be seen or heard."""
    return "\n".join(frame.inner_text("body") for frame in [page, *players(page)])


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    return shown(page)


@pytest.mark.parametrize("size", [PHONE, (1024, 768)])
def test_a_lesson_goes_forward_and_back_with_nothing_cut_and_no_early_answer(visit, size):
    page = visit(size=size)
    seen = []
    for number in range(1, SLIDES + 1):
        page.wait_for_url(f"**#{number}")
        words = shown(page)
        seen.append(words)
        for answer, slides in ANSWERS.items():
            assert (answer in words) == (number in slides)
        assert page.evaluate(INSPECT)["faults"] == []
        for player in players(page):
            assert not player.evaluate(IS_TOO_WIDE)
        page.keyboard.press("PageDown")
    expect(page.get_by_role("button", name="Next")).to_be_disabled()
    for earlier in reversed(seen[:-1]):
        assert press(page, "PageUp") == earlier


def test_a_prediction_hides_what_comes_next_until_the_student_steps_away(visit):
    page = visit(at="#5")
    (player,) = players(page)
    tells = player.locator("#board .sight, #code [aria-current], #reasons span")
    assert tells.count() == 0 and player.text_content("#sentence") == ""
    asked = shown(page)

    assert "How many pops?" not in press(page, "b")
    assert tells.count() > 0 and player.text_content("#sentence")
    assert press(page, "Enter") == asked
    assert "How many pops?\n\nTwo of them." in press(page, " ")


def test_a_prediction_hides_what_the_tree_has_still_to_try(visit):
    page = visit(at="#8")
    (player,) = players(page)
    to_come = player.locator("#treePane > div :is(.is-untried, .is-next, .is-failsNext)")
    assert player.locator(".twig").count() > 0 and to_come.count() == 0
    press(page, "ArrowRight")
    assert to_come.count() > 0


def one_question(command, steps):
    """Returns a lesson whose second slide is the question."""
    table = f"| Step | Ask | Answer |\n| - | - | - |\n| {steps} | What now? | This. |"
    return f"# One question\n\n```\nmaze-anim {command} --delay 0\n```\n\n{table}\n"


def is_inside(inner, outer):
    """Says whether one element is within the height of another, give or take a pixel."""
    box = inner.bounding_box()
    room = outer.bounding_box()
    spare_below = room["y"] + room["height"] - box["y"] - box["height"]
    return box["y"] - room["y"] >= -1 and spare_below >= -1


def test_a_prediction_keeps_the_line_that_a_program_has_just_run(visit):
    page = visit(one_question("run recursive-maze", "18 to 31"), at="#2", size=TALL_PHONE)
    (player,) = players(page)
    line = player.locator("#code [aria-current]")
    assert 'maze[row][col] = "*"' in line.inner_text()
    assert is_inside(line, player.locator("#code"))


def test_a_tree_keeps_its_form_from_a_prediction_to_its_answer(visit):
    page = visit(one_question("classroom --show tree", "20 to 22"), at="#2", size=TALL_PHONE)
    (player,) = players(page)
    names = ["(1,1)", "(3,5)", "(1,7)", "(5,3)", "(5,5)"]
    nodes = {name: player.locator(f'.twig[data-name="{name}"]') for name in names}

    def from_left_to_right():
        return sorted(names, key=lambda name: nodes[name].bounding_box()["x"])

    asked = from_left_to_right()
    press(page, "ArrowRight")
    assert from_left_to_right() == asked


@pytest.mark.parametrize(
    ("command", "size"), [("classroom", TALL_PHONE), ("room --solver bfs", (390, 844))]
)
def test_a_tree_crops_neither_the_board_nor_the_stack(visit, command, size):
    page = visit(one_question(f"{command} --show tree", "20 to 22"), at="#2", size=size)
    (player,) = players(page)
    assert is_inside(player.locator("#board"), player.locator("#stage"))
    assert is_inside(player.locator("#panel"), page.locator("iframe"))


@pytest.mark.parametrize("size", [TALL_PHONE, (1280, 720)])
def test_all_the_rules_of_a_short_puzzle_can_be_read(visit, size):
    lesson = one_question("puzzle:parentheses --all --show python", "0 to 6")
    page = visit(lesson, at="#2", size=size)
    (player,) = players(page)
    lines = player.locator("#code div")
    for line in (lines.first, lines.last):
        assert is_inside(line, player.locator("#code"))
        assert is_inside(line, page.locator("iframe"))


def test_a_note_in_the_stack_is_nearer_to_its_own_entry_than_to_the_next(visit):
    (player,) = players(visit(at="#6", size=PHONE))
    entry, next_entry = [each.bounding_box() for each in player.locator("#panel b").all()]
    note = player.locator("#panel li span").first.bounding_box()
    space_before = note["x"] - entry["x"] - entry["width"]
    space_after = next_entry["x"] - note["x"] - note["width"]
    assert space_after > space_before


def test_a_question_stays_while_it_plays_and_a_press_arrives_at_once(visit):
    page = visit(LESSON.replace("--delay 0", "--delay 60"), at="#5")
    playing = press(page, "ArrowRight")
    assert "How many pops?" in playing and "Two of them." not in playing
    arrived = press(page, "ArrowRight")
    assert "Two of them." in arrived and "Step 5" in arrived


def test_a_race_plays_to_its_true_end_on_one_clock(visit):
    page = visit(LESSON.replace("queens:6 --delay 0", "queens:6"), at="#13", size=PHONE)
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#answer")).to_have_text("Far longer.", timeout=20_000)
    pruned, unpruned = players(page)
    assert "steps 56" in pruned.inner_text("header")
    assert "steps 30624" in unpruned.inner_text("header")
    assert pruned.inner_html("#scenery") == unpruned.inner_html("#scenery")


def test_the_keys_work_from_inside_a_player_and_a_quiz_takes_the_arrows(visit):
    page = visit(at="#11")
    players(page)[0].click("h1")
    page.keyboard.press("ArrowRight")
    page.wait_for_url("**#12")
    (quiz,) = players(page)
    expect(quiz.locator("#answers")).to_be_visible()
    page.keyboard.press("ArrowLeft")
    expect(quiz.locator("#tally")).to_contain_text("0 of 1")
    assert "How long is the other?" in press(page, "PageDown")


def test_the_address_keeps_the_place_and_the_list_jumps_to_a_part(visit):
    page = visit(at="#999")
    page.wait_for_url(f"**#{SLIDES}")
    page.get_by_role("button", name="Parts").click()
    page.get_by_role("button", name="The maze").click()
    before = press(page, " ", " ")
    assert "The maze" in before and "1/2" in before and "It is tried first." in before
    page.reload()
    assert shown(page) == before


def test_a_lessons_text_stays_text(visit):
    text = "</script><script>alert(1)</script> $title «Back» <!-- @recording@ $&"
    code = f"`{text}`"
    table = f"| A | B | C |\n| - | - | - |\n| 0 | {code} | {code} |"
    page = visit(f"# {code}\n\n{code}\n\n```\nmaze-anim first\n```\n\n{table}\n")
    assert page.title() == text
    assert shown(page).count(text) == 3
    assert press(page, "PageDown", "PageDown").count(text) == 3


def test_without_scripts_the_page_says_what_to_do(visit):
    page = visit(java_script_enabled=False)
    assert "download the file" in page.inner_text("body")
    assert "Only for the teacher" not in page.content()


@pytest.mark.parametrize("name", ["maze", "pattern"])
def test_a_built_in_lesson_is_under_a_megabyte(run, name):
    assert run("lesson", name, "-o", "page.html").code == 0
    assert Path("page.html").stat().st_size < 1_000_000


@pytest.mark.parametrize(("limit", "most"), [("MOST_STEPS", 15), ("MOST_MEGABYTES", 0.000_1)])
def test_too_long_a_lesson_is_refused_with_its_line(run, monkeypatch, limit, most):
    monkeypatch.setattr(lesson_export, limit, most)
    Path("mine.md").write_text("```\nmaze-anim classroom\n```\n")
    refusal = run("lesson", "mine.md", "-o", "page.html").refusal
    assert "mine.md:2: a lesson's page holds" in refusal
    assert not Path("page.html").exists()
