"""The quiz on a maze: where it asks, how it explains, and how it scores."""

import re

import pytest


def test_it_plays_the_corridors_and_asks_at_forks_and_dead_ends(desk):
    screen = desk("quiz", "first")
    asked = []
    for answer in "right", "backspace", "down":
        asked.append(screen.wait(10).step)
        screen.press(answer)
    assert asked == [1, 3, 5]
    assert "Score 3/3. No mistakes." in screen.wait(10).text


def test_it_asks_where_the_walk_meets_a_visited_cell(desk):
    screen = desk("quiz", "loop", "--delay", 0).press("right", "up").wait(2)
    assert screen.step == 15 and "What happens next?" in screen.text
    assert "up leads to (1,3), which was visited" in screen.press("up").words


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        ("down", "right comes before down, and (1,3) is open and unvisited"),
        ("up", "up leads to (0,2), and that is a wall"),
        ("left", "left leads to (1,1), which was visited"),
        ("backspace", "right is still to try"),
    ],
)
def test_a_wrong_answer_is_explained_and_a_second_try_earns_nothing(desk, answer, why):
    screen = desk("quiz", "first", "--delay", 0).press(answer)
    assert why in screen.words and screen.step == 1
    assert "Score 2/3" in screen.press("right", "backspace", "down").wait(2).text


def test_the_commonest_mistake_stays_in_the_shell(desk):
    screen = desk("quiz", "first", "--delay", 0)
    screen.press("down", "right", "up", "backspace", "up", "left", "down").wait(2).press("q")
    assert screen.root.exit_message() == "Score 0/3. Most common mistake: through a wall (2 of 3)."


def test_every_step_asks_at_each_step_in_the_order_given(desk):
    screen = desk("quiz", "first", "--every-step", "--order", "drul", "--solver", "recursive")
    assert "Score 5/5" in screen.press("right", "down", "down", "right", "right").wait(2).text


@pytest.mark.parametrize("key", [*"npdgczer", "end", "enter", "space", "pgdown"])
def test_no_watch_key_gives_the_answer_away(desk, key):
    screen = desk("quiz", "--delay", 0)
    before = screen.frame
    assert screen.press(key).wait(2).frame == before


def test_the_decision_is_hidden_until_it_is_answered_and_then_shown(desk):
    screen = desk("quiz").press("right").wait(5)
    assert screen.step == 6 and "What happens next?" in screen.text
    assert not re.search("wall|chosen|Next,|►|✗", screen.text)
    screen.press("right")
    assert screen.step == 6 and "Yes" in screen.text and "1 right: chosen" in screen.text
    assert "Next, push (3,5) and move to (3,6)." in screen.text
    assert screen.wait(2.25).step > 6
