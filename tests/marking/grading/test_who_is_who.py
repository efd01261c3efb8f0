"""Whose file is whose. A class is made with known owners, and each must get their own mark."""

import os
import zipfile
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from tests.students import RIGHT, hand_in, saved, zipped

MAZES = "S$", "S.$", "S..$"
NAMES = "ana", "li", "wu", "li_wei", "red_1", "red_2", "blue_1", "张三", "zoë"
DATE = "2026-10-0{}-09-30-00"


def program(score):
    """It walks the first so many mazes rightly, and goes off the board on the others."""
    return (
        f"row = input()\nright = len(row) - 2 < {score}\n"
        "for col in range(1, len(row)):\n    print(0 if right else 9, col)\n"
    )


def work_of(rng, score):
    """Returns a student's files, and whether it is clear which mark they deserve."""
    own = program(score)
    other = program((score + 1) % 4)
    return rng.choice(
        [
            ({"maze.py": own}, True),
            ({"2_maze.py": own, "report.pdf": "%PDF"}, True),
            ({"main.py": "import walk", "walk.py": own}, True),
            ({"test_maze.py": f"import stack\n{own}", "stack.py": "SIZE = 9"}, True),
            ({"hw.zip": zipped({"hw/main.py": "import walk", "hw/walk.py": own})}, True),
            ({"maze.py": own, "copy.zip": zipped({"maze.py": own})}, True),
            ({"maze.py": own, "backup.zip": zipped({"maze.py": other})}, False),
            ({"maze.py": own, "old.zip": zipped({"old/maze.py": other})}, False),
            ({"maze.py": own, "maze-1.py": other}, False),
        ]
    )


class Student(NamedTuple):
    name: str
    id: int
    is_late: bool


def canvas(student, number, file):
    return f"{student.name}_{'LATE_' if student.is_late else ''}{student.id}_{number}_{file}"


def anonymous(student, number, file):
    return f"{'LATE_' if student.is_late else ''}anon_a{student.id}K_{number}_{file}"


# Each way to name a file, with the --site that reads it.
NAMINGS = {
    "canvas": ("canvas", canvas),
    "anonymous": ("canvas", anonymous),
    "moodle": ("moodle", lambda s, _, file: f"{s.name}_{s.id}_assignsubmission_file/{file}"),
    "flat moodle": ("moodle", lambda s, _, file: f"{s.name}_{s.id}_assignsubmission_file_{file}"),
    "blackboard": ("blackboard", lambda s, _, f: f"Lab_3_s{s.id}_attempt_{DATE.format(2)}_{f}"),
    "dutch": ("blackboard", lambda s, _, file: f"Lab 3_s{s.id}_poging_{DATE.format(2)}_{file}"),
    "folders": ("none", lambda s, _, file: f"{s.name} {s.id}/{file}"),
    "folders like canvas": ("none", lambda s, _, f: f"lab_{s.id % 2}_{s.id}_{s.name}/{f}"),
    "zips like canvas": ("none", lambda s, _, file: f"Lab_3_{s.id}_{s.name}.zip"),
    "zips with numbers": ("none", lambda s, _, file: f"hw_{s.id % 2}_{s.id}_{s.name}.zip"),
}


def made_class(rng, naming):
    """Returns the files, and each student's names, score, and whether that is clear."""
    files = {}
    students = []
    for id_ in rng.sample(range(10, 400), rng.randint(2, 5)):
        student = Student(rng.choice(NAMES), id_, rng.random() < 0.3)
        score = rng.randint(0, 3)
        work, is_clear = work_of(rng, score)
        # Numbers begin again for each student, as when the members of a group share a file.
        names = [naming(student, 9000 + index, file) for index, file in enumerate(work)]
        if names[0].endswith(f"_{student.name}.zip"):
            files[names[0]] = zipped(work)
        else:
            files |= dict(zip(names, work.values(), strict=True))
        students.append((set(names), score, is_clear))
    return files, students


@pytest.mark.parametrize("seed", range(int(os.environ.get("MAZE_ANIM_SEEDS", "3"))))
@pytest.mark.parametrize("kind", NAMINGS)
def test_each_student_gets_their_own_mark_or_none_and_no_file_is_lost(run, file, kind, seed):
    rng = Random(f"{kind} {seed}")
    site, naming = NAMINGS[kind]
    files, students = made_class(rng, naming)
    path = saved(files, rng.choice(["class", "class.zip"]))
    mazes = [f"--maze={file(maze, f'{len(maze)}.txt')}" for maze in MAZES]
    command = "grade", "--class", path, *mazes, "--step-line={cell}", "--format=json"

    stated = run(*command, "--site", site).json
    marks = {frozenset(row["files"]): row["score"] for row in stated}
    assert marks == {frozenset(names): score if clear else None for names, score, clear in students}

    assumed = run(*command)
    if assumed.code == 2:
        are_namesakes = len({row["student"] for row in stated}) == 1
        assert (site == "none" or are_namesakes) and "--site" in assumed.refusal
        return
    assert sorted(name for row in assumed.json for name in row["files"]) == sorted(files)
    assert f"{len(assumed.json)} student" in assumed.err.splitlines()[0]
    assert f"{len(files)} files. That was assumed" in assumed.err.splitlines()[0]
    for row in assumed.json:
        is_own = marks.get(frozenset(row["files"]), "nobody's") == row["score"]
        assert is_own or (site == "none" and row["score"] is None)


@pytest.fixture
def graded(run):
    def graded(files, *words):
        return run("grade", "--class", saved(files, "class"), "--maze=first", *words)

    return graded


def test_two_names_with_one_id_are_two_students(graded):
    text = graded({"a_101_5_maze.py": RIGHT, "b_101_7_maze.py": "1 / 0"}).out
    assert "1/1  a (101): maze.py" in text and "0/1  b (101): maze.py" in text
    assert "Read as a Canvas download: 2 students, 2 files. That was assumed" in text


def test_one_student_of_the_whole_class_is_asked_about(graded):
    files = {"Lab_3_20210000_a.py": RIGHT, "Lab_3_20210001_b.py": RIGHT}
    assert "pass --site none" in graded(files).refusal
    assert "2 of 2 submissions passed" in graded(files, "--site=none").out


def test_separate_programs_are_one_students_only_if_the_site_is_stated(graded):
    files = {"lab_3_1_a.py": RIGHT, "lab_3_2_b.py": "print(1, 2)", "hw_4_3_c.py": RIGHT}
    assert "a.py and b.py are separate programs" in graded(files).out.lower()
    assert "1/1  lab (3): a.py" in graded(files, "--site=canvas").out


def test_a_clash_names_both_files(graded):
    files = {"ana/solver.py": RIGHT, "ana/backup.zip": zipped({"solver.py": "1 / 0"})}
    assert "ana/solver.py and ana/backup.zip/solver.py" in graded(files).out


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_two_files_of_one_name_in_a_zip_give_no_score(run):
    os.mkdir("class")
    with zipfile.ZipFile("class/ana.zip", "w") as archive:
        archive.writestr("solver.py", RIGHT)
        archive.writestr("solver.py", "1 / 0")
    assert "Two different files are called solver.py" in run("grade", "--class", "class").out


def test_an_archive_that_cannot_be_opened_gives_no_score(graded):
    assert "only a zip can be opened" in graded({"ana/old.py": RIGHT, "ana/new.rar": "Rar!"}).out


def test_what_is_left_out_is_named(graded):
    first, second = (f"Lab_ana_attempt_{DATE.format(day)}_solver.py" for day in (1, 2))
    files = {first: "1 / 0", second: RIGHT, f"Lab_li_attempt_{DATE.format(1)}_a.py": RIGHT}
    text = graded(files | {"list.pdf": "", ".wu.py": RIGHT, "late.py": RIGHT}).out
    assert f"as earlier attempts: {first}\n" in text and "no student's: .wu.py, list.pdf\n" in text
    assert "its own row: late.py\n" in text and "3 of 3 submissions passed" in text


def zip_with_names_in(encoding, files):
    """The names have no flag that says how they are encoded."""
    encoded = [name.encode(encoding) for name in files]
    stand_ins = [chr(ord("A") + index) * len(name) for index, name in enumerate(encoded)]
    data = zipped(dict(zip(stand_ins, files.values(), strict=True)))
    for stand_in, name in zip(stand_ins, encoded, strict=True):
        data = data.replace(stand_in.encode(), name)
    return data


@pytest.mark.parametrize(("encoding", "score"), [("utf-8", 1), ("gbk", None), ("cp866", None)])
def test_a_name_in_a_zip_is_read_as_utf8_or_is_said_to_be_unread(graded, encoding, score):
    module = "обои\u0306ти" if encoding == "utf-8" else "обойти"  # macOS parts й in two
    files = {"main.py": "import обойти", f"{module}.py": RIGHT}
    (row,) = graded({"ana.zip": zip_with_names_in(encoding, files)}, "--format=json").json
    assert row["score"] == score and (score or "not UTF-8" in row["problem"])


def test_students_whose_names_cannot_be_read_stay_apart(run):
    files = {"张三.py": RIGHT, "李四.py": "1 / 0"}
    Path("class.zip").write_bytes(zip_with_names_in("gbk", files))
    text = run("grade", "--class", "class.zip", "--maze=first").out
    assert "1/1  %D5%C5%C8%FD.py" in text and "0/1  %C0%EE%CB%C4.py" in text
    assert "not UTF-8 and cannot be read" in text


def test_each_report_names_the_file_that_was_run(run):
    hand_in("class/ana/src/walker.py")
    command = "grade", "--class", "class", "--maze=first"
    for kind in "text", "csv", "json":
        assert "src/walker.py" in run(*command, "--format", kind).out
    run(*command, "--feedback", "pages")
    assert "The program is src/walker.py." in Path("pages/ana.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "text", "missing"),
    [
        ("a.py", "import no_such_module", "no_such_module"),
        ("a.c", "#include <conio.h>", "conio.h"),
    ],
)
def test_a_program_that_needs_what_is_not_here_gets_no_score(graded, name, text, missing):
    (row,) = graded({name: text}, "--format=json").json
    assert row["score"] is None and f"It needs {missing}," in row["problem"]


@pytest.mark.parametrize("real", ["solver.py.txt", "Maze.cs", "solver.ipynb"])
def test_a_file_that_reads_no_maze_is_not_marked_in_place_of_one_we_cannot_run(graded, real):
    text = graded({f"ana/{real}": RIGHT, "ana/hello.py": "print('Hi')"}, "--step-line={cell}").out
    assert "(no score)" in text and f"the program may be {real}" in text


def test_a_script_that_tries_the_program_on_one_maze_is_not_marked_in_its_place(graded):
    files = {
        "ana/solver.py": RIGHT,
        "ana/try_it.py": "import sys\nsys.stdin = 0\nimport solver\nsolver.step()",
    }
    assert "solver.py or try_it.py" in graded(files).out


def test_a_program_that_is_passed_over_is_named(graded):
    files = {"a/ana.py": RIGHT, "a/bo.py": "print(1, 2)", "a/.ipynb_checkpoints/ana.py": ""}
    assert "For a, ana.py was run, and not bo.py." in graded(files | {"li.py": RIGHT}).out


def test_a_script_that_hands_c_to_python_gives_no_score(graded):
    os.chmod(hand_in("run.sh", '#!/bin/sh\nexec python3 "$1"'), 0o755)
    text = graded({"a.c": "int main() {}", "b.py": RIGHT}, "--", "./run.sh", "{program}").out
    assert "cannot run a.c, which is in another language" in text and "1/1  b.py" in text
