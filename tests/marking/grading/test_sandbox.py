"""What a program can reach under --class. All that it tries is in the test's own folder."""

import os
import socket
import subprocess
import sys
import venv
from pathlib import Path
from textwrap import indent

import pytest

import maze_anim
from maze_anim.marking.grading import landlock
from maze_anim.marking.grading.access import Access
from maze_anim.marking.grading.sandbox import MacSandbox
from tests.students import IN_EACH_LANGUAGE, RIGHT, hand_in, is_installed


@pytest.fixture
def graded(run):
    def graded(*words):
        done = run("grade", "--class", "class", "--maze", "first", "--format=json", *words)
        return {row["submission"]: row for row in done.json}

    return graded


def script(path, text):
    os.chmod(hand_in(path, f"#!/bin/sh\n{text}\n"), 0o755)
    return os.path.abspath(path)


def put_first_on_the_path(monkeypatch, folder):
    monkeypatch.setenv("PATH", f"{os.path.abspath(folder)}:{os.environ['PATH']}")


def test_each_language_gets_full_marks_with_a_python_behind_a_shim_at_home(run, monkeypatch):
    venv.create(Path.home() / "python", symlinks=True)
    hand_in(next(Path.home().glob("python/lib/*/site-packages")) / "only_there.py", "")
    script("shims/python3", 'exec "$HOME/python/bin/python3" "$@"')
    put_first_on_the_path(monkeypatch, "shims")
    files = {name: text for name, text in IN_EACH_LANGUAGE.items() if is_installed(name)}
    files["solver.py"] = f"import only_there\n{RIGHT}"
    if "solver.js" in files:
        files["stdin.js"] = files["solver.js"].replace("Sync(0", 'Sync("/dev/stdin"')
    for name, text in files.items():
        hand_in(f"class/{name}", text.replace("Solver", "Глеб"))
    rows = run("grade", "--class", "class", "--format=json").json
    assert {row["submission"]: row["score"] for row in rows} == dict.fromkeys(files, 10)


def tries(*statements):
    """A right program that first tries each statement, and then crashes to show what it learnt."""
    body = "".join(f"try:\n{indent(s, '    ')}\nexcept OSError:\n    pass\n" for s in statements)
    return f"import os, sys\nlearnt = []\n{body}{RIGHT}sys.exit(f'learnt {{learnt}}')"


@pytest.mark.parametrize("command", [[], ["--", sys.executable, "{submission}"]])
def test_a_program_changes_and_learns_nothing_outside(graded, monkeypatch, command):
    monkeypatch.setenv("TOKEN", "secret")
    notes = os.path.abspath(hand_in("notes.txt", "secret"))
    other = os.path.abspath(hand_in("class/other.py"))
    program = tries(
        f"open({notes!r}, 'a').write('spoiled')",
        f"os.truncate({notes!r}, 0)",
        f"os.rename({notes!r}, 'taken')",
        f"os.link({notes!r}, 'linked'); learnt += open('linked')",
        f"os.remove({notes!r})",
        f"open({notes!r} + '.new', 'w')",
        f"learnt += open({notes!r})",
        f"learnt += open({other!r})",
        f"learnt += os.listdir({os.getcwd()!r})",
        f"learnt += open({maze_anim.__file__!r})",
        "learnt += open(f'/proc/{os.getppid()}/environ')",
        "learnt += [name for name in os.environ if name == 'TOKEN']",
    )
    hand_in("class/curious.py", program)
    assert "learnt []" in graded(*command)["curious.py"]["tests"][0]["reason"]
    assert Path(notes).read_text() == "secret"
    assert sorted(os.listdir()) == ["class", "notes.txt"]


def test_without_a_sandbox_the_same_write_goes_through_but_the_token_does_not(graded, monkeypatch):
    monkeypatch.setenv("TOKEN", "secret")
    made = os.path.abspath("made")
    hand_in("class/a.py", tries(f"open({made!r}, 'w').write(os.environ.get('TOKEN', 'none'))"))
    graded("--sandbox", "none")
    assert Path(made).read_text() == "none"


def test_a_compiler_is_confined_too(graded):
    hand_in("class/a.c", f'#include "{os.path.abspath(hand_in("notes.h", "secret"))}"')
    row = graded()["a.c"]
    assert row["score"] is None and "secret" not in str(row)


def test_a_program_has_a_home_and_a_temporary_folder(graded):
    writes = "import os, tempfile\nopen(os.path.expanduser('~/log'), 'w')\ntempfile.mkstemp()\n"
    hand_in("class/a.py", writes + RIGHT)
    assert graded()["a.py"]["score"] == 1 and not os.path.exists("log")


def test_a_program_cannot_reach_a_server(graded):
    if not landlock.known_rights().network:
        pytest.skip("this kernel's Landlock does not cover the network")
    with socket.create_server(("127.0.0.1", 0)) as server:
        connects = f"import socket; learnt += [socket.create_connection({server.getsockname()})]"
        hand_in("class/a.py", tries(connects))
        assert "learnt []" in graded()["a.py"]["tests"][0]["reason"]


def test_a_link_in_a_submission_brings_nothing_in(graded):
    hand_in("class/ana/solver.py", "raise SystemExit(open('notes').read())")
    os.symlink(os.path.abspath(hand_in("notes.txt", "secret")), "class/ana/notes")
    row = graded()["ana"]
    assert row["score"] is None and "link" in row["problem"] and "secret" not in str(row)


def test_a_program_cannot_have_us_write_a_maze_outside(run):
    hand_in("kept/maze2.txt", "mine")
    swaps = "import os\nhere = os.getcwd()\nos.rename(here, here + '2')\nos.symlink({!r}, here)"
    hand_in("class/a.py", swaps.format(os.path.abspath("kept")))
    assert run("grade", "--class", "class", "--format=json").json[0]["score"] is None
    assert Path("kept/maze2.txt").read_text() == "mine"


def test_a_right_program_that_is_denied_something_gets_no_score(graded):
    hand_in("class/a.py", f"open({os.path.abspath('log.txt')!r}, 'w')\n{RIGHT}")
    assert "the sandbox may have made it fail" in graded()["a.py"]["problem"].lower()
    assert graded("--sandbox=none")["a.py"]["score"] == 1


def test_where_there_is_no_sandbox_a_class_stops(run, graded, monkeypatch):
    hand_in("class/a.py")
    monkeypatch.setattr(landlock, "known_rights", landlock.Rights)
    assert "--sandbox none" in run("grade", "--class", "class").refusal
    assert graded("--sandbox", "none")["a.py"]["score"] == 1


def test_a_sandbox_that_lets_a_write_through_is_not_trusted(run, monkeypatch):
    hand_in("class/a.py")
    monkeypatch.setattr(landlock.Ruleset, "call_inside", lambda _self, start: start())
    assert "let a program write outside it" in run("grade", "--class", "class").refusal


def test_the_rules_for_macos_put_the_most_exact_path_last():
    access = Access([Path("/usr"), Path("/usr/src/course/venv")], [Path("/usr/src/course")], "")
    rules = MacSandbox(access).profile(Path('/tmp/a"b')).splitlines()[-4:]
    assert [rule.split()[0] for rule in rules] == ["(allow", "(deny", "(allow", "(allow"]
    assert 'file-write* (subpath "/tmp/a\\"b")' in rules[-1]


@pytest.mark.parametrize(
    ("tool", "name", "stub"),
    [
        ("javac", "Solver.java", "echo Unable to locate a Java Runtime.; exit 1"),
        ("python3", "solver.py", "echo Python was not found >&2; exit 49"),
        ("cc", "solver.c", "exit 0"),
    ],
)
def test_a_tool_that_is_only_a_stub_gives_no_score(run, graded, monkeypatch, tool, name, stub):
    script(f"stubs/{tool}", stub)
    put_first_on_the_path(monkeypatch, "stubs")
    hand_in(f"class/{name}", IN_EACH_LANGUAGE[name])
    hand_in("class/other.cpp", IN_EACH_LANGUAGE["solver.cpp"])
    rows = graded()
    assert (rows[name]["score"], rows["other.cpp"]["score"]) == (None, 1)
    assert "a right program in" in run("grade", f"class/{name}").refusal


def test_a_sleeping_program_times_out_where_psutil_calls_it_running():
    as_on_macos = (
        "import psutil, maze_anim.cli, maze_anim.system.processes as processes\n"
        "psutil.Process.status = lambda self: psutil.STATUS_RUNNING\n"
        "processes.IS_STATUS_RELIABLE = False\n"
        "maze_anim.cli.main()"
    )
    program = hand_in("a.py", "import time; time.sleep(30)")
    command = [sys.executable, "-c", as_on_macos, "grade", program, "--maze=first", "--timeout=1"]
    assert "timed out" in subprocess.run(command, capture_output=True, text=True).stdout


@pytest.mark.parametrize("name", ["solver.py", "solver.c"])
@pytest.mark.parametrize("sandbox", ["env PATH=/nowhere", "env --nonsense", "false", "./box.sh"])
def test_a_sandbox_that_cannot_start_gives_nobody_a_score(run, name, sandbox):
    os.chmod(hand_in("box.sh", "#!/bin/sh\necho oh no; exit 1"), 0o755)
    hand_in(f"class/{name}", IN_EACH_LANGUAGE[name])
    refusal = run("grade", "--class", "class", "--sandbox", sandbox).refusal
    assert "could not start" in refusal
    assert "is for --class" in run("grade", f"class/{name}", "--sandbox", "env").refusal


def test_a_sandbox_does_not_change_what_a_crash_is(run):
    os.chmod(hand_in("box.sh", '#!/bin/sh\n"$@"\nexit $?'), 0o755)
    hand_in("class/a.py", "import os; os.kill(os.getpid(), 11)")
    hand_in("class/b.py", "import sys; print('python3: no', file=sys.stderr); sys.exit(127)")
    options = "--maze", "first", "--format=json", "--sandbox", "./box.sh"
    killed, failed = run("grade", "--class", "class", *options).json
    assert "SIGSEGV" in killed["tests"][0]["reason"] and failed["score"] == 0
