import re

import pytest

from maze_anim.scene.roles import Role
from maze_anim.scene.run import Shown
from maze_anim.terminal.view.frame import Frame, Rect, Size
from maze_anim.terminal.view.tree import draw_tree


def tree(screen):
    """Returns the lines below the tree's title, down to its key."""
    lines = screen.text.split("\n")
    y = screen.line_of("Tree")
    x = lines[y].index("Tree")
    key_y = next(y for y, line in enumerate(lines) if re.search("━ (on|to) the", line))
    return [line[x:] for line in lines[y + 1 : key_y]]


def test_t_swaps_the_stack_for_a_whole_tree_with_each_parent_over_its_children(desk):
    screen = desk("--step").go_to(25)
    with_stack = screen.frame
    assert tree(screen.press("t"))[:13] == [
        "                (1,1)",
        "              ┏━━━┛───────────────┐",
        "              ┃6                  │",
        "            (3,5)               (2,1)?",
        "  ┌───────────┗━━━┓",
        "  │4              ┃4",
        "(1,7)           (5,3)",
        "          ┌───────┗━━━┓",
        "          │2          ┃2",
        "        (5,5)       (7,3)",
        "                  ┏━━━┛───┐",
        "                  ┃       │",
        "                (7,4)◄  (7,2)?",
    ]
    assert "? not tried yet" in screen.text and "nodes below it" not in screen.text
    assert "Stack" not in screen.text and screen.press("t").frame == with_stack


def test_a_wide_tree_has_a_column_for_each_choice_and_folds_finished_branches(desk):
    screen = desk("queens:6", "--step").press("t").go_to(30)
    assert tree(screen)[:11] == [
        "                  ▪",
        "      ┏━━━━┯━━━━┯━┛──┬────┬────┐",
        "(0,0) 0    1?   2?   3?   4?   5?",
        "      ┡━━━━┯━━━━┯━━━━┯━━━━┓────┐",
        "(1,4) ✗    ✗    2▲5  3▲5  4    5?",
        "      ┌────┏━━━━┯━━━━┯━━━━┩────┐",
        "(2,1) ✗    1    2?   3?   4?   5?",
        "      ┌────┡━━━━┯━━━━┯━━━━┯━━━━┓",
        "(3,5) ✗    ✗    ✗    ✗    ✗    5◄",
        "      ┌────┬────┬────┬────┬────┤",
        "      ✗    ✗    2    ✗    ✗    ✗",
    ]
    assert "▲ nodes below it" in screen.text


def test_a_finished_branch_that_held_a_solution_is_green_and_has_a_tick(desk):
    screen = desk("permutations:a,b,c,d,e", "--step", size=(80, 30)).go_to(131)
    y = screen.line_of("a▲64✓")
    x = screen.text.split("\n")[y].index("a▲64✓")
    assert screen.frame.roles[y][x] == Role.PATH


def test_calls_with_long_names_are_an_outline_whose_key_has_only_its_own_signs(desk):
    screen = desk("run", "recursive-maze", "--step", size=(200, 16)).press("t").go_to(30)
    assert "solve(1, 2) → False ▲6" in screen.text
    screen = desk("knight", "--step").press("t").go_to(40)
    assert "+ earlier branches" in screen.text
    assert "ruled out" not in screen.text and "not tried yet" not in screen.text


def test_in_ascii_the_lit_edges_still_differ_from_the_others(desk):
    run = desk("queens:6", "--step").root.runs[0]
    frame = Frame(Size(39, 20), is_ascii=True)
    draw_tree(frame, Rect(0, 0, 39, 20), run.scene(30, Shown(tree=True)).tree)
    assert str(frame).isascii()
    assert str(frame).split("\n")[4:6] == [
        "      #===================#----+",
        "(1,4) x    x    2^5  3^5  4    5?",
    ]


def test_a_wide_window_shows_board_code_stack_and_tree_together(desk):
    text = desk("--step", size=(200, 50)).go_to(12).press("c", "c", "t").text
    assert all(part in text for part in ("Stack (8)", "def backtrack", "Tree", "#" * 81))


def test_a_queues_tree_keeps_its_shape_and_names_the_way_to_the_walker(desk):
    screen = desk("room", "--solver", "bfs").go_to(25).press("t")
    lines = tree(screen)
    assert "".join(lines).count("?") == 7 and "? waiting" in screen.text
    assert lines[0].startswith("(1,1)") and lines[6].startswith("(5,3)")


@pytest.mark.parametrize("solver", ["bfs", "wall"])
def test_a_shape_that_outgrows_its_pane_follows_the_walker(desk, solver):
    screen = desk("labyrinth", "--solver", solver, "--step").press("t")
    for step in range(600, 1200, 37):
        assert "".join(tree(screen.go_to(step))).count("@") == 1
    assert "(a part)" in screen.text


def test_a_quizs_tree_shows_no_choice_that_is_still_to_come(desk):
    screen = desk("quiz", "permutations")
    assert not re.search("[abc?]", "".join(tree(screen)))
    assert re.findall("[abc?]", "".join(tree(screen.press("a", "space")))) == ["a"]


@pytest.mark.parametrize("source", ["classroom", "queens:4"])
def test_looking_at_the_tree_does_not_tell_how_the_run_ends(desk, source):
    screen = desk(source, "--step", *(["--all"] if ":" in source else [])).press("t")
    assert "Tree" in screen.text and screen.root.exit_message() == ""
