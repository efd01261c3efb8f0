"""A worksheet of over 20 steps asks for the top and the depth, and `check` marks those."""

import csv
import io

import pytest
from pypdf import PdfReader

from maze_anim import parse
from maze_anim.runs.maze.run import run_of
from maze_anim.runs.maze.search import SOLVERS, Search
from maze_anim.words.language import speaking

# The walk goes right and comes back, so the stack is empty at step 12. It ends at step 22.
MAZE = "S....../.######/.#....$/....###"
STEP, ACTION, CELL, TOP, DEPTH = range(5)
each_language = pytest.mark.parametrize("language", ["en", "es", "ru", "zh"])


def key(solver="backtrack", language="en", last=99, maze=MAZE):
    """Returns the answer key's table. The titles come first, so step n is row n + 1."""
    with speaking(language):
        run = run_of(Search(parse(maze.replace("/", "\n")), solver), "maze")
        sheet = run.worksheet(run.reach(last))
        return [[str(field) for field in row] for row in (sheet.columns, *sheet.rows)]


def first_page(pdf):
    return " ".join(PdfReader(pdf).pages[0].extract_text().split())


@pytest.fixture
def mark(run, file):
    def verdict(table, *options, maze=MAZE, between=","):
        typed = io.StringIO()
        csv.writer(typed, delimiter=between).writerows(table)
        return run("check", file(maze), "-", "--json", *options, stdin=typed.getvalue()).json

    return verdict


def test_the_whole_stack_is_asked_for_up_to_twenty_steps():
    assert key(last=20)[0][TOP:] == ["Stack after the step, top first"]
    assert key(last=21)[0][TOP:] == ["Top of the stack", "Depth"]


def test_a_queue_has_a_front_and_a_length_and_the_wall_follower_has_neither():
    assert key("bfs", maze="S" + "." * 30 + "$")[0][TOP:] == ["Front of the queue", "Length"]
    assert key("wall", maze="S" + "." * 30 + "$")[0][TOP:] == ["Heading after the step"]


def test_the_pdf_says_what_to_write_and_only_its_key_has_the_answers(run, file):
    run("export", file(MAZE), "-o", "a.pdf")
    sheet = first_page("a.pdf")
    answers = first_page("a-key.pdf")
    assert 'on top of the stack, or "empty"' in sheet
    assert "Top of the stack Depth 0 start (0,0) empty 0 1 2 3" in sheet
    assert "3 push (0,2) (0,3) (0,2) 3 4" in answers


@each_language
@pytest.mark.parametrize("solver", SOLVERS)
def test_each_solvers_key_is_right_when_it_is_typed_in(mark, solver, language):
    maze = "S........./.#########/.#.......#/...#####.#/#........#/########.#/$........#"
    table = key(solver, language, last=500, maze=maze)
    assert len(table) > 22
    assert mark(table, "--solver", solver, maze=maze)["correct"]


@each_language
@pytest.mark.parametrize("between", ",;\t")
@pytest.mark.parametrize(
    ("step", "column", "typed", "reason"),
    [
        (3, TOP, "(0,1)", "Wrong stack: on (0,3) the top of the stack is (0,2), not (0,1)."),
        (3, TOP, "", "the top of the stack is (0,2), but its row does not give one cell"),
        (3, TOP, "empty", "the top of the stack is (0,2), but its row does not give one cell"),
        (2, TOP, "(0,1) (0,0)", "is (0,1), but its row does not give one cell"),
        (12, TOP, "(0,0)", "Wrong stack: on (0,0) the stack is empty, so it has no top."),
        (3, DEPTH, "4", "on (0,3) the depth is 3, not 4."),
        (3, DEPTH, "", "the depth is 3, but its row gives no number"),
        (12, DEPTH, "", "the depth is 0, but its row gives no number"),
    ],
)
def test_a_wrong_or_blank_answer_is_named(mark, language, between, step, column, typed, reason):
    table = key(language=language)
    table[step + 1][column] = typed
    verdict = mark(table, between=between)
    assert verdict["first_wrong_step"] == step
    assert reason in verdict["reason"]


@pytest.mark.parametrize("typed", ["", "-", "none"])
def test_an_empty_stacks_top_is_anything_but_a_cell(mark, typed):
    table = key()
    table[12 + 1][TOP] = typed
    assert mark(table)["correct"]


@each_language
@pytest.mark.parametrize(
    ("column", "reason"),
    [(TOP, "front of the queue is (0,4)"), (DEPTH, "length of the queue is 1")],
)
def test_a_mistake_in_a_queue_is_named_in_a_queues_words(mark, language, column, reason):
    maze = "S" + "." * 30 + "$"
    table = key("bfs", language, maze=maze)
    table[3 + 1][column] = ""
    assert reason in mark(table, "--solver", "bfs", maze=maze)["reason"]


@pytest.mark.parametrize(("deleted", "kept"), [(TOP, DEPTH), (DEPTH, TOP)])
def test_one_column_may_be_deleted_and_the_other_is_still_checked(mark, deleted, kept):
    def without_it(table):
        return [row[:deleted] + row[deleted + 1 :] for row in table]

    table = key()
    assert mark(without_it(table))["correct"]
    table[5 + 1][kept] = ""
    assert mark(without_it(table))["first_wrong_step"] == 5


@pytest.mark.parametrize("title", ["Top", "stack top", "Top of stack"])
def test_the_tops_title_may_be_shortened(mark, title):
    table = key()
    table[0][TOP] = title
    assert mark(table)["correct"]
    table[5 + 1][TOP] = "(0,0)"
    assert mark(table)["first_wrong_step"] == 5


def test_a_depth_that_counts_the_walker_is_named_and_can_be_accepted(mark):
    table = key()
    for row in table[1:]:
        row[DEPTH] = str(int(row[DEPTH]) + 1)
    assert "Your depth is off by one" in mark(table)["reason"]
    assert mark(table, "--accept", "depth")["correct"]


@each_language
def test_a_long_sheet_with_whole_stacks_is_still_checked(mark, language, monkeypatch):
    monkeypatch.setattr("maze_anim.runs.maze.run.LONGEST_WALK", 99)
    table = key(language=language)
    assert mark(table)["correct"]
    table[3 + 1][TOP] = "(0,2)"
    assert "it holds (0,2) (0,1) (0,0), from the top" in mark(table)["reason"]
