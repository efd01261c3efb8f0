import errno
import os
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from maze_anim import cli
from maze_anim.cli import streams
from maze_anim.cli.program import COMMANDS
from maze_anim.mazes.catalog import built_in_maps
from maze_anim.runs.maze.search import Search
from tests.session import environment

SMALL = "S.#\n.##\n..$\n"


def shell(command, **env):
    return subprocess.run(
        ["bash", "-c", command], capture_output=True, text=True, env=environment(**env), timeout=60
    )


def test_solve_draws_the_path_and_lists_it(run):
    assert run("solve", "-", stdin=SMALL) == (
        0,
        "S.#\n*##\n**$\n\nSolved in 6 steps: the path has 4 moves.\n"
        "(0,0) -> (1,0) -> (2,0) -> (2,1) -> (2,2)\n",
        "",
    )


def test_solve_json(run):
    assert run("solve", "-", "--json", stdin=SMALL).json == {
        **{"solver": "backtrack", "outcome": "solved", "rows": 3, "cols": 3, "start": [0, 0]},
        **{"goals": [[2, 2]], "steps": 6, "visited": 6, "peak": 4},
        "path": [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2]],
    }


def test_solve_exits_with_1_when_there_is_no_path(run):
    done = run("solve", "sealed", "--json")
    assert (done.code, done.json["outcome"], done.json["path"]) == (1, "no-way", None)


def test_options_override_the_ends_and_the_first_goal_reached_wins(run):
    done = run("solve", "-", "--json", "--start=0,2", "--goal=0,0", "--goal=(0, 3)", stdin="S...$")
    assert done.json["path"] == [[0, 2], [0, 3]]


@pytest.mark.parametrize(
    ("trace_format", "second_step"),
    [
        ("csv", "2,pop,0,0,2,0"),
        ("table", "      2  pop        0     0       2       0"),
        ("jsonl", '{"step": 2, "action": "pop", "row": 0, "col": 0, "visits": 2, "depth": 0}'),
    ],
)
def test_trace_has_a_line_for_each_step(run, trace_format, second_step):
    lines = run("trace", "-", "--format", trace_format, stdin=SMALL).out.splitlines()
    assert len(lines) == 6 + (trace_format != "jsonl") and lines[-5] == second_step


def test_watching_without_a_terminal_prints_what_solve_prints(run):
    assert run().out == run("watch").out == run("solve", "classroom").out != ""


def test_compare_without_a_terminal_prints_a_table(run):
    assert [line.split() for line in run("compare", "near").out.splitlines()] == [
        ["solver", "outcome", "steps", "visited", "peak", "path"],
        ["backtrack", "Solved", "87", "46", "32", "3"],
        ["bfs", "Solved", "6", "7", "2", "3"],
    ]


def test_compare_gives_an_option_only_to_the_solver_it_is_for(run):
    results = run("compare", "fork", "--json", "--die-on-return").json
    assert results[0]["outcome"] == "gave-up"
    assert results[1] == run("solve", "fork", "--json", "--solver", "bfs").json


def test_maps_lists_the_maps_and_prints_one(run):
    lines = run("maps").out.partition("\n\n")[0].splitlines()
    assert [line.split()[0] for line in lines] == list(built_in_maps())
    assert max(map(len, lines)) < 80
    assert lines[0].split()[:2] == ["classroom", "9x9"]
    assert run("solve", "-", stdin=run("maps", "loop").out) == run("solve", "loop")


def test_a_file_wins_over_a_map_of_the_same_name_but_a_folder_does_not(run, file):
    os.mkdir("room")
    assert run("solve", file("S$", "loop"), "--json").json["cols"] == 2
    assert run("solve", "room", "--json").json["cols"] == 11


@pytest.mark.parametrize(
    ("args", "rows", "cause"),
    [
        ("missing.txt", "", "missing.txt: no such file"),
        ("maze.txt", "", "it is empty"),
        (".", "", "directory"),
        ("maze.txt", "####/#S?$/####", "maze.txt:2: stray symbol '?' in column 3"),
        ("maze.txt", "####/S.x$/####", "maze.txt:2: 'x' in column 3 is a stray symbol"),
        ("maze.txt", "S.$/..S", "maze.txt:2: two starts, at (0,0) and (1,2)"),
        ("--start 0,0", "", "--start (0,0) is a wall"),
        ("--start -1,1", "", "--start (-1,1) is off the board"),
        ("--goal 1,9", "", "--goal (1,9) is off the board"),
        ("--start one", "", "'one' is not a cell"),
        ("--delay -1", "", "--delay"),
        ("--delay nan", "", "--delay"),
        ("--delay inf", "", "--delay"),
        ("--order rx", "", "'rx' is not a move"),
        ("--order rur", "", "right is given twice"),
        ("clasroom", "", "did you mean 'classroom'?"),
        ("maps lop", "", "did you mean 'loop'?"),
        ("slove first", "", "did you mean 'solve'?"),
        ("--solver bfs --die-on-return", "", "--die-on-return is for the backtrack solver"),
        ("compare --stack-limit 5", "", "--stack-limit is for the recursive solver"),
        ("--solver recursive --stack-limit 0", "", "1 or more"),
        ("--solver wall --order rd", "", "four straight moves"),
        ("compare --solvers bfs", "", "two to four"),
        ("compare --solvers bfs,best", "", "'best' is not a solver"),
        ("quiz", "", "needs a terminal"),
        ("quiz --solver bfs", "", "backtrack or recursive"),
        ("quiz --order right,down-right", "", "diagonal"),
        ("play first --level hard", "", "--level is for a generated level"),
    ],
)
def test_bad_input_gets_one_line_with_the_cause(run, file, args, rows, cause):
    file(rows)
    assert cause in run(*args.split()).refusal


def test_control_characters_never_reach_the_terminal(run, file, desk):
    assert "\\x1b[2J" in run("gone\x1b[2J\n.txt").refusal
    assert "\\x1b" in run(file("S.\x1b$")).refusal
    text = desk(file("Week \x1b]0;owned\x07 \u202e3/S.$", "a\x9bb.txt")).text
    assert "a\\x9bb.txt" in text and "Week \\x1b]0;owned\\x07 \\u202e3" in text


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_shows_examples(run, command):
    assert f"Examples:\n    maze-anim {command}" in run(*command.split(), "--help").out


def test_python_dash_m_is_the_same_program():
    assert shell(f"{sys.executable} -m maze_anim --version").stdout.startswith("maze-anim, version")


def test_a_closed_pipe_ends_quietly(file):
    done = shell(f"set -o pipefail; maze-anim trace {file('S' + '.' * 50_000 + '$')} | head -1")
    assert (done.returncode, done.stdout.split()[0], done.stderr) == (0, "step", "")


def test_a_closed_pipe_does_not_turn_failure_into_success(file):
    done = shell(f"set -o pipefail; maze-anim solve {file('S#' + '.' * 500_000 + '$')} | head -c1")
    assert (done.returncode, done.stderr) == (1, "")


def test_a_command_that_draws_nothing_imports_no_drawing_library():
    imports = shell("maze-anim solve", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "click" in imports and not any(n in imports for n in ("blessed", "PIL", "reportlab"))


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("cl", "classroom"),
        ("solve la", "labyrinth"),
        ("maps fo", "fork"),
        ("--ste", "--step"),
        ("sol", "solve"),
        ("compare --solvers bfs,as", "bfs,astar"),
    ],
)
def test_the_shell_completes_built_in_maps(typed, offered):
    words = {"COMP_WORDS": f"maze-anim {typed}", "COMP_CWORD": str(len(typed.split()))}
    done = shell("maze-anim", _MAZE_ANIM_COMPLETE="bash_complete", **words)
    assert done.stdout == f"plain,{offered}\n"


def test_the_shell_completes_a_path_itself():
    words = {"COMP_WORDS": "maze-anim ~/week", "COMP_CWORD": "1"}
    assert (
        shell("maze-anim", _MAZE_ANIM_COMPLETE="bash_complete", **words).stdout == "file,~/week\n"
    )


def test_all_paths_lists_every_path_and_counts_them(run):
    assert run("solve", "-", "--solver", "all-paths", stdin="S.\n.$").out.endswith(
        "2 paths in all.\n(0,0) -> (0,1) -> (1,1)\n(0,0) -> (1,0) -> (1,1)\n"
    )
    result = run("solve", "rejoin", "--solver", "all-paths", "--json").json
    assert result["paths"] == 2 and result["path"] == run("solve", "rejoin", "--json").json["path"]
    assert run("solve", "sealed", "--solver", "all-paths", "--json").json["paths"] == 0


def test_a_long_list_of_goals_is_still_json(run):
    result = run("solve", "-", "--json", stdin="S" + "$" * 10_000).json
    assert result["goals"] == [[0, col] for col in range(1, 10_001)]


@pytest.mark.parametrize("command", ["solve first", "first", "maps", "generate --seed 1", "--help"])
def test_a_closed_output_gets_one_line(command):
    done = shell(f"maze-anim {command} >&-")
    assert done.returncode == 2 and done.stderr.startswith("maze-anim: cannot write the output")
    assert done.stderr.count("\n") == 1


def test_a_command_works_without_the_streams_that_it_does_not_need():
    assert shell("maze-anim generate -o a.txt <&- >&- 2>&-").returncode == 0
    assert shell("maze-anim solve a.txt <&- 2>&-").returncode == 0
    assert shell("maze-anim solve gone.txt 2>/dev/full").returncode == 2


def test_running_out_of_memory_is_not_a_verdict(run, monkeypatch):
    monkeypatch.setattr(Search, "result", lambda _: bytes(2**62))
    assert "out of memory" in run("solve").refusal


def test_a_tilde_that_no_shell_expanded_is_the_home_folder(run):
    assert run("generate", "--output=~/a.txt").code == run("solve", "~/a.txt").code == 0


def test_on_windows_a_closed_pipe_ends_quietly_and_nul_is_no_screen(run, monkeypatch):
    def write(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(streams, "IS_WINDOWS", True)
    with open(os.devnull, "w") as nul, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", SimpleNamespace(isatty=lambda: True, fileno=nul.fileno))
        assert not streams.is_terminal(sys.stdout)
        sys.stdout.writelines = write
        assert cli.execute(["trace"]) == 0
        sys.stdout.flush = lambda: None
        assert cli.execute(["solve", "sealed"]) == 1


def test_an_order_may_be_the_points_of_the_compass(run):
    names = "up,up-right,right,down-right,down,down-left,left,up-left"
    assert run("trace", "--order", "N,NE,E,SE,S,SW,W,NW") == run("trace", "--order", names)


def test_help_groups_the_commands_by_job_with_watching_first(run):
    groups = re.findall(r"^(\S.*):\n  (\w+)  ", run("--help").out, re.MULTILINE)
    assert groups[0] == ("Watch", "watch") and ("Mark students' work", "check") in groups
