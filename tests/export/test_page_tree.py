"""The tree on the web page: what it names, what pointing does, and what Predict hides."""

from pathlib import Path

import pytest

LIT_NAMES = """() => [...document.querySelectorAll("#treePane > div :is(.is-lit, .is-top)")]
  .filter((node) => node.querySelector("text")).map((node) => node.textContent)"""
TO_COME = "#treePane :is(.is-untried, .is-next, .is-failsNext)"


@pytest.fixture
def open_tree(browser, run):
    page = browser.new_page(viewport={"width": 1024, "height": 768})
    faults = []
    page.on("pageerror", lambda error: faults.append(error))

    def open_tree(source, step):
        assert run("export", source, "-o", "page.html").code == 0
        page.goto(Path("page.html").absolute().as_uri() + f"#{step}")
        page.wait_for_selector("#panel h2:not(:empty)")
        if not page.is_visible("#treePane"):
            page.keyboard.press("t")
        return page

    yield open_tree
    page.close()
    assert not faults


def node(page, name):
    return page.locator(f'#treePane .twig[data-name="{name}"]').first


def pointed_names(page):
    return [each.get_attribute("data-name") for each in page.locator(".pointed").all()]


def test_the_lit_branch_is_the_stack_and_finished_branches_have_their_sizes(open_tree):
    page = open_tree("queens:6", 30)
    assert page.evaluate(LIT_NAMES) == ["(0,0)", "(1,4)", "(2,1)", "(3,5)"]
    assert page.locator("#treePane .size").all_text_contents() == ["5", "5"]


@pytest.mark.parametrize(
    ("source", "step", "name"), [("queens:6", 30, "(2,1)"), ("classroom", 25, "(5,3)")]
)
def test_pointing_at_an_entry_a_node_or_a_cell_lights_the_other_two(open_tree, source, step, name):
    page = open_tree(source, step)
    page.hover(f'#panel [data-name="{name}"]')
    assert pointed_names(page) == [name, name]
    cell = page.locator("#pointedCell").bounding_box()

    page.hover("h1")
    assert not pointed_names(page) and not page.is_visible("#pointedCell")
    node(page, name).hover()
    assert pointed_names(page) == [name, name]
    assert page.locator("#pointedCell").bounding_box() == cell

    page.hover("h1")
    page.mouse.move(cell["x"] + cell["width"] / 2, cell["y"] + cell["height"] / 2)
    assert pointed_names(page) == [name, name]


def test_a_click_on_a_node_goes_to_the_step_that_pushed_it(open_tree):
    page = open_tree("queens:6", 30)
    node(page, "(1,3)").click()
    assert page.input_value("#step") == "14"
    assert page.evaluate(LIT_NAMES) == ["(0,0)", "(1,3)"]


@pytest.mark.parametrize("source", ["classroom", "queens:6", "permutations"])
def test_under_predict_the_tree_has_nothing_that_is_still_to_come(open_tree, source):
    page = open_tree(source, 0)
    assert page.locator(TO_COME).count() > 0
    page.click("#predict")
    page.wait_for_selector("#answers")
    assert page.locator(TO_COME).count() == 0
    assert page.locator("#treePane > div .is-top").count() == 1


@pytest.mark.parametrize(
    ("source", "explained"),
    [
        ("classroom", ["the search is here"]),
        ("permutations", ["the search is here", "the next push"]),
        ("subsets:a,b,c,d,e", ["the search is here", "the next push", "a solution at or below it"]),
    ],
)
def test_the_key_explains_the_colours_that_the_tree_uses(open_tree, source, explained):
    colours = ["the search is here", "the next push", "a solution at or below it"]
    key = open_tree(source, 0).inner_text("#treePane small")
    assert [words for words in colours if words in key] == explained
