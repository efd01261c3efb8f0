"""What a frame marks and says is true of its board, and is what the next step does."""

import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_anim.mazes.moves import MOVES, cell_name, move_between, moved
from maze_anim.runs.maze.narration.decision import Finding
from maze_anim.runs.maze.search import SOLVERS
from maze_anim.scene.roles import Role
from tests.desk import watching
from tests.sample_mazes import searches, walk

UNMARKING = ("unmark", "all-paths")
WAITING = ("dfs", "bfs", "astar")
SEEN = re.compile(rf"\d ([a-z-]+): ({'|'.join(map(str, Finding))})")
MARKED_LINE = {"push": "push|explore", "pop": "pop|return false", "take": "take", "move": "move"}


def is_true(finding, cell, search, past):
    """Judges a finding by the states so far, and not by the timeline that the screen reads."""
    maze = search.maze
    now = past[-1]
    stood = {state.cell for state in past}
    if not maze.is_open(cell):
        return finding == "wall"
    marked = set(now.stack) if search.name in (*UNMARKING, "shortest") else stood
    depths = [len(state.stack) for state in past if state.cell == cell]
    is_nearer = len(now.stack) + 1 < min(depths, default=1e9)
    found_before = any(cell in maze.neighbours(state.cell, search.order) for state in past[:-1])
    return {
        "visited": cell in marked,
        "tried": [*now.stack, now.cell, cell] in ([*s.stack, s.cell] for s in past[:-1]),
        "no nearer": cell not in marked and not is_nearer,
        "too long": is_nearer and bool(stood & maze.goals),
        "waiting": cell not in stood and found_before,
        "added": cell not in stood and (search.name != "bfs" or not found_before),
        "chosen": cell not in marked or search.name == "wall",
    }.get(finding, False)


@pytest.mark.parametrize("solver", SOLVERS)
@settings(max_examples=12)
@given(st.data())
def test_a_frame_tells_the_truth_about_its_board_and_about_the_next_step(solver, data):
    search = data.draw(searches(solver))
    maze = search.maze
    states = walk(search)
    screen = watching(search, (240, 75)).press("c")
    for step, (now, then) in enumerate(pairwise(states[:26])):
        *_, seen, sentence, _ = screen.text.split("\n")
        sights = [(MOVES[way], finding) for way, finding in SEEN.findall(seen)]
        assert "@" in screen.cell(now.cell)[0]
        assert cell_name(then.cell) in sentence.partition("Next,")[2]

        for move, finding in sights:
            cell = moved(now.cell, move)
            assert is_true(finding, cell, search, states[: step + 1])
            if cell in maze and cell != then.cell:
                assert ("+" if finding == "added" else "✗") in screen.cell(cell)[0]
        text, roles = screen.cell(then.cell)
        assert (Role.POP if then.action == "pop" else Role.PUSH) in roles and "✗" not in text

        moves = [move for move, _ in sights]
        chosen = [move for move, finding in sights if finding == "chosen"]
        if now.cell not in maze.goals:
            assert solver == "wall" or moves == list(search.order[: len(moves)])
            assert chosen or len(moves) == len(search.order)
            assert re.search(MARKED_LINE[then.action], " ".join(screen.marked_code))
        is_move = then.action in ("push", "move")
        assert chosen == ([move_between(now.cell, then.cell)] if is_move else [])
        if solver not in (*WAITING, "wall") and now.cell not in maze.goals:
            assert ("dead end" in sentence.lower()) == (then.action == "pop")
        screen.press("right")


@pytest.mark.parametrize("solver", SOLVERS)
def test_the_pseudocode_says_what_is_marked(desk, solver):
    assert "mark " in desk("first", "--solver", solver).press("c").text


@pytest.mark.parametrize("solver", SOLVERS)
def test_no_line_of_code_is_cut_at_80_columns(desk, solver):
    screen = desk("--solver", solver)
    for _ in "cc":
        assert not re.search(r"\S\.\.\.$", screen.press("c").text, re.MULTILINE)
