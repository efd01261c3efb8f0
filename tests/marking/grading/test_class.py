"""A class as a teacher has it: a download, in several languages."""

import csv
import io
import os
import shutil
import sys
from pathlib import Path
from textwrap import indent

import pytest

from maze_anim.marking.grading.languages import language_of
from maze_anim.words.sheets import is_safe_in_a_sheet
from tests.students import IN_C, IN_EACH_LANGUAGE, RIGHT, hand_in, saved, source, zipped

IMPORTS = RIGHT.replace("import fileinput", "from reading import fileinput")
DATE = "attempt_2026-10-0{}-09-30-00"


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.fixture
def scores(run):
    def scores(folder, *words):
        done = run("grade", "--class", folder, "--maze", "first", "--format", "json", *words)
        return [(row["student"], row["id"], row["score"]) for row in done.json]

    return scores


DOWNLOADS = {
    "canvas": {
        "liwei_11_901_solver.py": IMPORTS,
        "liwei_11_902_reading-1.py": "import fileinput",
        "liwei_11_903_report.pdf": "%PDF",
        "ruizana_LATE_22_904_hw.zip": zipped({"hw/main.py": RIGHT, "__MACOSX/hw/._main.py": "\0"}),
        "ruizana_33_905_essay.docx": "PK",
        "index.html": "",
    },
    "moodle": {
        "liwei_11_assignsubmission_file_/solver.py": IMPORTS,
        "liwei_11_assignsubmission_file_/reading.py": "import fileinput",
        "liwei_11_assignsubmission_onlinetext_/onlinetext.html": "<p>Hello",
        "ruizana_22_assignsubmission_file/hw.zip": zipped({"hw/main.py": RIGHT}),
        "ruizana_33_assignsubmission_onlinetext/onlinetext.html": "<p>I was ill",
    },
    "blackboard": {
        f"Lab_3_11_{DATE.format(1)}_solver.py": "1 / 0",
        f"Lab_3_11_{DATE.format(2)}_solver.py": IMPORTS,
        f"Lab_3_11_{DATE.format(2)}_reading.py": "import fileinput",
        f"Lab_3_11_{DATE.format(2)}.txt": "Name: liwei (11)\r\nAssignment: Lab 3",
        f"Lab_3_22_{DATE.format(1)}_hw.zip": zipped({"main.py": RIGHT}),
        f"Lab_3_22_{DATE.format(1)}.txt": "Name: ruizana (22)\n",
        f"Lab_3_33_{DATE.format(1)}.txt": "Name: ruizana (33)\n",
    },
}


@pytest.mark.parametrize("command", [[], ["--", sys.executable, "{submission}"]])
@pytest.mark.parametrize("path", ["class", "class.zip"])
@pytest.mark.parametrize("site", DOWNLOADS)
def test_a_download_gives_a_row_to_each_student_and_is_left_as_it_was(scores, site, path, command):
    saved(DOWNLOADS[site], path)
    before = everything()
    assert scores(path, *command) == [
        ("liwei", "11", 1),
        ("ruizana", "22", 1),
        ("ruizana", "33", None),
    ]
    assert everything() == before


def test_a_zip_of_a_plain_folder_is_that_folder(scores):
    files = {
        "week3/ana/solver.py": RIGHT,
        "week3/hw_1_2_li.py": RIGHT,
        "week3/hw_1_2_wu.py": "1 / 0",
    }
    assert scores(saved(files, "a.zip")) == [
        ("ana", None, 1),
        ("hw_1_2_li", None, 1),
        ("hw_1_2_wu", None, 0),
    ]


def test_a_zip_writes_nothing_outside_its_folder_and_has_limits(run, scores, tmp_path):
    escapes = {f"{up}{tmp_path}/out.txt": "" for up in ("", "../" * 12, "..\\" * 12)}
    files = {
        "escapes.zip": zipped({"solver.py": RIGHT, **escapes}),
        "large.zip": zipped({"solver.py": RIGHT, "zeros": bytes(101 << 20)}),
        "many.zip": zipped({f"{n}.txt": "" for n in range(5001)}),
        "broken.zip": "not a zip",
    }
    assert [score for *_, score in scores(saved(files, "class"))] == [None, 1, None, None]
    assert not os.path.exists("out.txt")
    assert "past the limit of 5,000 files or 100 MB" in run("grade", "--class", "class").out


@pytest.mark.parametrize("name", IN_EACH_LANGUAGE)
def test_a_file_is_built_and_run_in_each_language(run, name):
    if not any(map(shutil.which, language_of(name).tools)):
        pytest.skip(f"nothing here runs {name}")
    done = run("grade", hand_in(f"lab/{name}", IN_EACH_LANGUAGE[name]), "--seed", "spring")
    assert done.out.endswith("Score 10/10\n") and os.listdir("lab") == [name]


def test_a_compilers_error_is_the_students_feedback(run):
    files = {
        "ana/main.c": '#include "stack.h"\n' + IN_C.replace("return 0;", "return done();"),
        "ana/stack.h": "int done(void);",
        "ana/stack.c": "int done(void) { return 0; }",
        "ana/notes.c": "not C at all",
        "li.c": IN_C.replace("rows++;", "rows++"),
    }
    ana, li = run("grade", "--class", saved(files, "class"), "--format", "json").json
    assert (ana["score"], li["score"]) == (10, 0) and "\nli.c:" in li["tests"][0]["reason"]


def test_a_missing_compiler_is_the_teachers_and_is_said_once(run, monkeypatch):
    saved({"a.c": IN_C, "b.c": IN_C, "c.py": RIGHT}, "class")
    monkeypatch.setenv("PATH", "")
    done = run("grade", "--class", "class", "--maze", "first")
    assert done.code == 2 and done.out.count("not installed") == 1 and "1/1  c.py" in done.out
    assert "No score for a.c, b.c" in done.out
    assert "C needs cc, gcc or clang" in run("grade", "class/a.c").refusal


def test_a_command_that_cannot_start_is_said_once(run):
    saved({"a.py": RIGHT, "b.py": RIGHT}, "class")
    done = run("grade", "--class", "class", "--", sys.executable, "missing.py", "{submission}")
    assert "the command could not start" in done.refusal and "missing.py" in done.err


def test_where_it_is_unclear_which_file_is_the_program_there_is_no_score(run):
    files = {"ana/old.py": source("never pops"), "ana/new.py": RIGHT}
    files |= {"li/solver.py": RIGHT, "li/test_solver.py": "import solver"}
    done = run("grade", "--class", saved(files, "class"), "--maze", "first")
    assert "-  ana" in done.out and "1/1  li" in done.out and "new.py or old.py" in done.out


def test_an_output_that_is_not_read_gets_no_score_and_an_option(run):
    chatty = RIGHT.replace("print(*cell)", "print('go', cell); print('top', stack[-1:])")
    saved({"ana.py": chatty.replace("stack[-1:]", "(0, 0)"), "li.py": RIGHT}, "class")
    done = run("grade", "--class", "class", "--format", "csv")
    assert [row[1] for row in csv.reader(io.StringIO(done.out))] == ["score", "", "10"]
    assert "No score for ana.py" in done.err and "--step-line 'go {cell}'" in done.err
    assert run("grade", "class/ana.py").err.endswith("class/ana.py --step-line 'go {cell}'\n")
    assert run("grade", "class/ana.py", "--step-line", "go {cell}").code == 0
    results = run("grade", "class/ana.py", "--format", "gradescope").json
    assert results["score"] == 0 and "not read" in results["output"]


def test_each_student_runs_in_a_copy_with_the_maze_there(scores, run):
    copies = (
        "import sys\nopen('maze.txt', 'w').write(sys.stdin.read())\nsys.argv[1:] = ['maze.txt']\n"
    )
    for number in range(6):
        hand_in(f"class/{number}.py", f"{copies}open(__file__, 'a').write('#')\n{RIGHT}")
    hand_in("class/by name.py", f"import sys\nsys.argv[1:] = ['week3.txt']\n{RIGHT}")
    Path("maze.txt").write_text("the teacher's")
    Path("week3.txt").write_text("S.$\n")
    os.chmod(hand_in("tools/run.sh", f'#!/bin/sh\nexec {sys.executable} "$1"'), 0o755)
    before = everything()
    for command in ["tools/run.sh", "{submission}"], ["sh", "-c", "sh tools/run.sh '{submission}'"]:
        done = run("grade", "--class", "class", "--maze", "week3.txt", "--", *command)
        assert "7 of 7 submissions passed" in done.out and everything() == before


def test_the_report_and_the_pages_are_written_and_are_not_graded(run):
    saved(
        {"<b>ana.py": source("never pops"), "li.py": RIGHT, "wu.py": source("never pops")}, "class"
    )
    command = "grade", "--class", "class", "-o", "class/grades.csv", "--feedback", "class/pages"
    assert "2  no-pop" in run(*command).err and "exists already" in run(*command).refusal
    assert run(*command, "--force").code == 1
    rows = [*csv.DictReader(Path("class/grades.csv").read_text("utf-8-sig").splitlines())]
    assert [row["student"] for row in rows] == ["<b>ana", "li", "wu"]
    assert sorted(os.listdir("class/pages")) == ["b-ana.html", "li.html", "wu.html"]
    page = Path("class/pages/b-ana.html").read_text("utf-8")
    assert "&lt;b&gt;ana" in page and "You never pop" in page and "<iframe" in page
    assert "10 of 10" in Path("class/pages/li.html").read_text("utf-8")


def test_a_report_that_the_shell_sends_into_the_folder_is_not_graded(terminal):
    hand_in("class/li.py")
    assert (
        terminal("maze-anim grade --class class --maze first > class/report.txt").exit_code() == 0
    )


@pytest.mark.parametrize(
    "name",
    [
        "1E+5",
        "MAR1",
        "TRUE",
        "007",
        "=1+1",
        "1/2",
        "3.10",
        "12 Sept",
        "5%",
        "9am",
        "(12)",
        "#N/A",
        "1234567890123",
    ],
)
def test_a_name_that_a_spreadsheet_would_change_stays_text(name):
    assert not is_safe_in_a_sheet(name)
    assert all(map(is_safe_in_a_sheet, ["s1234567", "1234567", "May", "Maria2", "lab1.py", "10"]))


GUARDED = "def main():\n" + indent(RIGHT.replace("global", "nonlocal"), "    ")
JAVA = IN_EACH_LANGUAGE["Solver.java"]
VOID_MAIN = IN_C.replace("int main", "void main").replace("return 0;", 'printf("done"); return;')
LAYOUTS = {
    "a helper in tests": {"solver.py": RIGHT, "tests/check.py": "import solver"},
    "a module with a self-test": {
        "solver.py": f"import pila\n{RIGHT}",
        "pila.py": "if __name__ == '__main__': 1",
    },
    "a package": {"hw/__main__.py": "from .walk import main\nmain()", "hw/walk.py": GUARDED},
    "an old main": {
        "main.c": IN_C,
        "old.c": "#if 0\nint main() {}\n#endif",
        "CMakeFiles/id.c": IN_C + " ",
    },
    "a header that includes its source": {
        "main.c": f'#include "two.h"\n{IN_C}',
        "two.h": '#define TWO 2\n#include "two.c"',
        "two.c": "int two = TWO;",
    },
    "a main in a file that is named like a test": {
        "MazeTest.java": JAVA.replace("package lab;", "").replace("Solver", "MazeTest"),
        "Stack2.java": "class Stack2 {}",
    },
    "a script that is named like a test": {
        "test_maze.py": f"import stack\n{RIGHT}",
        "stack.py": "def is_open(): pass\nif __name__ == '__main__': print('works')",
    },
    "unit tests": {
        "solver.py": f"{GUARDED}if __name__ == '__main__': main()",
        "check.py": "import sys, unittest, solver\nsys.stdin = None\nunittest.main()",
    },
    "C++20": {"main.cpp": f"template <class T> concept Any = true;\n{IN_C}"},
    "C++14": {"main.cpp": f"void old() throw(int);\n{IN_C}"},
    "void main in C": {"main.c": VOID_MAIN},
    "void main in C++": {"main.cpp": VOID_MAIN},
    "a nested class at the margin": {
        "Solver.java": JAVA.replace("Solver {", "Solver {\nfinal class Cell { char c = '{'; }")
    },
    "a main in a nested class": {
        "Solver.java": JAVA.replace("Solver {", "Solver {\nstatic class Walk {") + "}"
    },
    "Java in cp1252": {
        "Solver.java": JAVA.replace("rows", "tama\xf1o").encode("cp1252"),
    },
    "an import over several lines": {
        "main.mjs": 'import {\n  walk,\n} from "./walk.cjs";\nwalk();',
        "walk.cjs": f"exports.walk = () => {{\n{indent(IN_EACH_LANGUAGE['solver.js'], '  ')}}};",
    },
    "Python that prints more than ASCII": {"solver.py": f"print('\u2192 \u8ff7\u5bab')\n{RIGHT}"},
    "a renamed class": {"Solver (1).java": "\ufeff" + IN_EACH_LANGUAGE["Solver.java"]},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_right_program_is_found_however_it_is_laid_out(scores, layout):
    files = {f"ana/{name}": text for name, text in LAYOUTS[layout].items()}
    assert scores(saved(files, "class")) == [("ana", None, 1)]


def test_a_script_that_calls_the_program_is_not_graded_in_its_place(scores):
    files = {
        "ana/solver.py": f"{GUARDED}if __name__ == '__main__': main()",
        "ana/demo.py": "import solver",
    }
    assert scores(saved(files, "class")) == [("ana", None, None)]


def test_program_is_the_students_program_in_any_command(scores):
    saved(DOWNLOADS["moodle"], "class")
    marks = scores("class", "--", "env", sys.executable, "{program}")
    assert [score for *_, score in marks] == [1, 1, None]
