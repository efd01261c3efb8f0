"""The real program, on a pseudo-terminal."""

import os
import re
import signal
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from threading import Event

import pytest
from pyte.graphics import FG_BG_256

from maze_anim import load
from maze_anim.mazes.game.planning import winning_moves
from maze_anim.mazes.game.rules import Game
from maze_anim.mazes.moves import NAMES
from maze_anim.runs.maze.game.levels import make_level
from maze_anim.terminal.keyboard import in_background
from maze_anim.terminal.view.palette import palette
from tests.session import DOWN, END, HOME, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP


def test_the_lesson_plays_to_its_end_and_leaves_the_outcome_in_the_shell(terminal):
    session = terminal("maze-anim --delay 0.01").expect("Solved").press("q")
    assert session.exit_code() == 0 and session.is_restored
    assert "Solved in 28 steps: the path has 16 moves." in session.shell_text


def test_keys_as_a_terminal_sends_them(terminal):
    session = terminal("maze-anim --step").expect("Step 0 ")
    for keys, step in (RIGHT + PAGE_DOWN + "\r", 3), (LEFT + PAGE_UP, 1), (END, 28), ("\x7f", 27):
        session.press(keys).expect(f"Step {step} ")
    assert session.press(HOME).expect("Step 0 ").press("q").exit_code() == 0


def test_a_broken_byte_or_an_unknown_sequence_is_not_a_key(terminal):
    session = terminal("maze-anim --step").expect("Step 0 ")
    session.child.send(b"\xff")
    session.read(0.3)
    assert "Step 0 " in session.press("\x1b[99;9z", "c").expect("else if").text


def test_a_piped_maze_has_working_keys(terminal):
    session = terminal("maze-anim generate --size 8x12 --seed 1 | maze-anim - --step")
    session.expect("Step 0 ").press(RIGHT).expect("Step 1 ").press("p", "+" * 9).expect("Solved")
    assert session.press("q").exit_code() == 0


def test_keys_answer_while_a_search_runs_flat_out(terminal, file):
    file("/".join(["S" + "." * 299, *["." * 300] * 298, "." * 299 + "$"]))
    session = terminal("maze-anim maze.txt --solver shortest --delay 0").expect("flat out")
    assert session.press(END).expect("computing").press("q").exit_code() == 0


def test_a_step_writes_little_and_a_pause_writes_nothing(terminal):
    session = terminal("maze-anim --step").expect("q quit")
    before = len(session.output)
    for step in range(1, 29):
        session.press(RIGHT).expect(f"Step {step} ")
    session.expect("is a goal").read(0.2)
    written = len(session.output)
    assert (written - before) / 28 <= 800
    session.read(0.3)
    assert len(session.output) == written


def test_what_is_painted_in_pieces_is_the_whole_frame(terminal, desk):
    session = terminal("maze-anim labyrinth --step").expect("Step 0 ")
    screen = desk("labyrinth", "--step")
    for step in 40, 700, 699, 1266, 3:
        lines = screen.go_to(step).painted
        session.press(f"g{step}\r")
        session.until(lambda lines=lines: [row.rstrip() for row in session.screen.display] == lines)
    expected = [[palette(256)[role].paper for role in row] for row in screen.frame.roles]
    painted = [[session.screen.buffer[y][x].bg for x in range(80)] for y in range(24)]
    assert painted == [["default" if n is None else FG_BG_256[n] for n in row] for row in expected]


def test_a_resize_redraws_without_a_key(terminal):
    session = terminal("maze-anim --step").expect("Step 0 ").press(RIGHT).expect("Step 1 ")
    session.resize(20, 5).expect("too small").resize(200, 50).expect("q quit")
    assert session.screen.display[0].index("Step 1 ") > 150


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_no_color_keeps_the_screen_and_drops_the_colour(terminal, no_color, coloured):
    session = terminal("maze-anim --step", env={"NO_COLOR": no_color}).expect("q quit")
    assert bool(re.search(rb"\x1b\[[34][0-9][;m]", session.output)) == coloured
    assert "Step 0" in session.screen.display[0]


@pytest.mark.parametrize(("number", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_signal_restores_the_terminal(terminal, number, code):
    session = terminal("exec maze-anim").expect("q quit")
    assert not session.is_restored
    session.child.kill(number)
    assert session.exit_code() == code and session.is_restored
    assert b"Traceback" not in session.output


def test_a_crash_restores_the_terminal(terminal):
    Path("crash.py").write_text(
        "from maze_anim import cli\n"
        "from maze_anim.terminal.screens.watch import Watch\n"
        "Watch.handle_other = lambda self, key: 1 / 0\n"
        "cli.main()"
    )
    session = terminal(f"{sys.executable} crash.py").expect("q quit").press("x")
    assert session.exit_code() == 70 and session.is_restored
    assert "ZeroDivisionError" in session.shell_text


def test_ctrl_z_gives_the_terminal_back_and_fg_takes_it_again(terminal):
    session = terminal("set -m; maze-anim --step; echo in the shell; read; fg").expect("q quit")
    assert session.press("\x1a").expect("in the shell").is_restored
    session.screen.reset()
    session.press("\r").expect("q quit").press(RIGHT).expect("Step 1 ")
    assert session.press("q").exit_code() == 0 and session.is_restored


def test_a_maze_drawn_with_keys_and_mouse_is_saved_reopened_and_solved(terminal, run):
    session = terminal("maze-anim edit new.txt").expect("Solvable").press(RIGHT, " ")
    session.press("\x1b[<0;37;8M\x1b[<32;45;8M\x1b[<0;45;8m", "w").expect("Saved new.txt")
    assert session.press("q").exit_code() == 0 and session.is_restored
    assert Path("new.txt").read_text().split()[1:3] == ["#S#.....#", "#..###..#"]
    assert terminal("maze-anim new.txt --delay 0").expect("Solved").press("q").exit_code() == 0


@pytest.mark.parametrize("ending", ["sigterm", "ctrl-c", "closed terminal", "sigkill"])
def test_unsaved_work_survives(terminal, ending):
    session = terminal("exec maze-anim edit new.txt").expect("Solvable")
    session.press(DOWN, " ").expect("unsaved")
    if ending == "closed terminal":
        session.child.ptyproc.fileobj.close()
        session.child.wait()
    elif ending == "sigkill":
        session.child.kill(signal.SIGKILL)
    else:
        session.child.kill(signal.SIGTERM if ending == "sigterm" else signal.SIGINT)
        assert session.exit_code() and "new.txt.recovered" in session.shell_text
    assert os.listdir() == ["new.txt.recovered"] and not load("new.txt.recovered").is_open((2, 1))


def test_signals_that_keep_coming_do_not_cut_the_clean_up_short(terminal):
    session = terminal("exec maze-anim edit new.txt").expect("Solvable")
    session.press(DOWN, " ").expect("unsaved").child.kill(signal.SIGINT)
    session.until(lambda: b"\x1b[?1049l" in session.output)
    while session.child.isalive():
        with suppress(ProcessLookupError):
            session.child.kill(signal.SIGHUP)
    assert os.listdir() == ["new.txt.recovered"]


def test_hard_is_won_through_the_real_screen(terminal):
    arrows = {"right": RIGHT, "up": UP, "left": LEFT, "down": DOWN, None: " "}
    moves = winning_moves(Game.begin(make_level("hard", 5)))
    session = terminal("maze-anim play --level hard --seed 5").expect("~~~~")
    session.press(*(arrows[NAMES.get(move)] for move in moves)).expect(f"Solved in {len(moves)} ")
    assert "treasure 4/4" in session.text


@pytest.mark.parametrize(
    "command",
    ["labyrinth", "compare", "generate --watch", "edit x.txt", "play --level hard", "quiz"],
)
def test_random_keys_and_resizes_leave_the_terminal_restored(terminal, command):
    rng = Random(command)
    session = terminal(f"exec maze-anim {command}").expect("q quit")
    for _ in range(12):
        session.resize(rng.randint(1, 120), rng.randint(1, 40))
        session.press(*rng.choices([RIGHT, LEFT, UP, DOWN, END, HOME, *" \rcdzgte1+?é"], k=25))
        session.read(0.03)
    session.child.kill(signal.SIGINT)
    assert session.exit_code() == 130 and session.is_restored
    assert b"Traceback" not in session.output


def test_a_paste_is_asked_for_as_one_piece_and_changes_nothing(terminal, file):
    session = terminal(f"maze-anim edit {file('S.$')}").expect("Solvable")
    assert b"\x1b[?2004h" in session.output
    session.press(RIGHT, "\x1b[200~A new maze" + " wq\x1b[C" * 2000 + "\x1b[20").read(0.2)
    assert session.press("1~", "q").exit_code() == 0 and Path("maze.txt").read_text() == "S.$\n"
    assert session.output.rfind(b"\x1b[?2004l") > session.output.rfind(b"\x1b[?2004h")


def test_thousands_of_queued_keys_are_all_taken(terminal, file):
    session = terminal(f"maze-anim --step {file('S' + '.' * 30_000 + '$')}").expect("Step 0 ")
    for _ in range(20):
        session.press(RIGHT * 1000).read(0)
    assert session.expect("Step 20000 ").press("q").exit_code() == 0


def test_a_shifted_key_with_no_job_of_its_own_is_the_plain_one(terminal):
    session = terminal("maze-anim --step").expect("Step 0 ").press("\x1b[1;2F").expect("Step 28 ")
    session.press("\x1b[5;2~").expect("Step 27 ").press("\x1b[1;2H").expect("Step 0 ")
    assert "Step 0 " in session.press("\x1b[15~\x1b[15;2~.", "c").expect("else if").text


@pytest.mark.parametrize("term", ["screen", "xterm"])
def test_colorterm_does_not_lose_the_colour(terminal, term):
    session = terminal("maze-anim --step", env={"TERM": term, "COLORTERM": "truecolor"})
    papers = {cell.bg for cell in session.expect("q quit").screen.buffer[5].values()}
    assert FG_BG_256[238] in papers


@pytest.mark.parametrize("env", [{"NO_COLOR": "1"}, {"PYTHONIOENCODING": "latin-1"}])
def test_there_is_an_ascii_form(terminal, env):
    session = terminal("maze-anim --step", env=env).expect("q quit").press("g9\r").expect("Step 9")
    assert session.output.isascii() and "S" in session.text and "-----+" in session.text


def test_a_closed_standard_input_still_has_keys(terminal):
    assert terminal("maze-anim first --step <&-").expect("q quit").press("q").exit_code() == 0


def test_a_read_that_never_returns_does_not_stop_the_clock():
    keys = iter("q")
    source = in_background(lambda: next(keys, None) or Event().wait())
    assert (source(30), source(0.01)) == ("q", "")


def test_a_joined_emoji_does_not_push_the_rest_of_its_line_aside(terminal, file):
    session = terminal(f"maze-anim --step {file('S.$', '❤️👩‍🏫.txt')}").expect("q quit")
    assert "".join(session.screen.buffer[0][x].data for x in range(5, 9)) == ".txt"


def test_sixteen_colours_are_colours_and_a_wall_has_no_hidden_symbol(terminal):
    session = terminal("maze-anim --step", env={"TERM": "xterm-16color"}).expect("q quit")
    assert len({cell.bg for cell in session.screen.buffer[7].values()}) > 2
    assert "#" not in session.text


def test_in_a_notebook_the_solution_is_printed(terminal):
    session = terminal("maze-anim first", env={"JPY_PARENT_PID": "1"})
    assert session.exit_code() == 0 and "Solved in 9 steps" in session.text
