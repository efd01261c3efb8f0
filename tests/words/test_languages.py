"""Choosing a language, what follows it, and what stays English."""

import ctypes
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace
from unicodedata import normalize

import pytest
from pypdf import PdfReader

from maze_anim import MazeError, load, show, solve
from maze_anim.algorithms.steps import POP, PUSH
from maze_anim.cli.program import COMMANDS
from maze_anim.export import writing
from maze_anim.export.fonts import font_for
from maze_anim.runs.actions import ACTION_WORDS
from maze_anim.runs.maze.run import run_of
from maze_anim.runs.maze.search import Search
from maze_anim.words.language import languages, speaking, system_language
from tests.pages import ROOT
from tests.students import hand_in, source

STACK = {"en": "Stack (0)", "es": "Pila (0)", "ru": "Стек (0)", "zh": "栈 (0)"}
DEAD_END = {"es": "Callejón", "ru": "Тупик", "zh": "死路"}
each_language = pytest.mark.parametrize("language", DEAD_END)


@pytest.fixture
def system(monkeypatch):
    def set_to(**variables):
        for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
            monkeypatch.setenv(name, variables.get(name, ""))

    return set_to


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "es_MX"}, "es"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "zh_CN.GB18030"}, "zh"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "xx:es:en"}, "es"),
        ({"LANG": "ru_RU.UTF-8", "LANGUAGE": "en_US:ru"}, "en"),
        ({"LC_ALL": "C", "LANGUAGE": "ru"}, "en"),
        ({"LANG": "xx_XX.UTF-8"}, "en"),
        ({"LANG": "../ru"}, "en"),
        ({}, "en"),
    ],
)
def test_the_default_follows_the_system(desk, system, variables, language):
    system(**variables)
    assert STACK[language] in desk("first").text


@pytest.mark.parametrize(("number", "language"), [(0x804, "zh"), (0x80A, "es"), (0x409, "en")])
def test_windows_is_asked_for_its_language(monkeypatch, system, number, language):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: number)
    system()
    with monkeypatch.context() as patch:
        patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        patch.setattr(sys, "platform", "win32")
        assert system_language() == language


@pytest.mark.parametrize("command", ["--lang es first", "--lang=es watch first", "first --lang es"])
def test_the_option_wins_wherever_it_stands(desk, system, command):
    system(LANG="ru_RU.UTF-8")
    assert STACK["es"] in desk(*command.split()).text


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_takes_it_and_its_help_stays_english(run, command):
    text = run(command, "--lang", "ru", "--help").out
    assert f"--lang [{'|'.join(languages())}]" in text and text.isascii()


@pytest.mark.parametrize(
    "command",
    [
        "solve island --solver wall --json",
        "solve subsets --json",
        "compare fork --die-on-return --json",
        "trace subsets --format csv",
        "trace first",
        "maps first",
        "generate --seed 1",
        "check first wrong.txt --json -o page.html --force",
        "run endless.py --json",
        "grade wrong.py --format csv --feedback pages --force",
        "grade wrong.py --format gradescope",
        "solve first --solver bfs --bug no-pop",
        "solve first --order uu",
        "solve unclear.txt",
        "generate --size 9999x9999",
        "generate --size abc",
        "--version",
        "export first -o first.jpg",
    ],
)
def test_data_and_usage_errors_are_the_same_in_any_language(run, file, command):
    file("1 2/2 2", "wrong.txt")
    file("#S.k$#", "unclear.txt")
    hand_in("wrong.py", source("never pops"))
    file("import sys/s = [1]/s.pop()/sys.settrace(None)", "endless.py")
    english, russian = (run("--lang", each, *command.split()) for each in ("en", "ru"))
    assert (english.code, english.out) == (russian.code, russian.out)
    assert english.out or russian.err.replace("--lang ru", "--lang en") == english.err


def test_a_gradebook_is_english_while_its_feedback_is_not(run):
    hand_in("class/ana.py", source("never pops"))
    Path("class/bo.pdf").write_text("%PDF")
    done = run("grade", "--class", "class", "-o", "a.csv", "--feedback", "pages", "--lang", "ru")
    assert "You never pop" in Path("a.csv").read_text("utf-8-sig")
    assert Path("a.csv").read_text("utf-8-sig").isascii() and "тупик" in done.err
    page, empty = (Path(f"pages/{name}.html").read_text("utf-8") for name in ("ana", "bo"))
    assert '<html lang="ru">' in page and "тупик" in page and "never" not in page.split("srcdoc")[0]
    assert "program" not in empty


def test_the_command_that_shows_a_failure_keeps_the_language(run):
    hand_in("wrong.py", source("never pops"))
    assert "--watch --lang=es" in run("grade", "wrong.py", "--lang", "es").out


@pytest.mark.parametrize(("steps", "words"), [(1, "1 шаг:"), (3, "3 шага:"), (11, "11 шагов:")])
def test_russian_has_its_three_plurals(run, file, steps, words):
    assert words in run("solve", file(f"S{'.' * (steps - 1)}$"), "--lang", "ru").out


def test_a_direction_takes_the_form_that_its_sentence_needs(desk):
    words = desk("first", "--step", "--lang", "ru").press("right", "right", "right").words.lower()
    assert "вправо" in words and "справа" in words


@each_language
def test_only_a_built_in_description_is_translated(desk, file, language):
    assert "first walk" not in desk("first", "--lang", language).text
    assert "Solved" in desk(file("Solved/#S.$#"), "--lang", language).text


def test_a_piped_maze_is_named_in_the_language(terminal):
    session = terminal("echo 'S.$' | maze-anim - --step --lang ru").expect("Стек")
    assert "input" not in session.text


def test_letter_keys_work_on_a_russian_layout(desk):
    screen = desk("classroom", "--step")
    assert screen.press("в").step == 10 and screen.press("и", "ю").step == 9
    assert "finished" in screen.press("П").text and screen.press("п", "й").root.dialog is None
    assert screen.press("й").left


def test_the_editor_takes_russian_keys_but_a_name_stays_as_typed(desk):
    screen = desk("edit", "first").press("д", "space", "й", "н").type("мой.txt")
    assert screen.left and not load("мой.txt").is_open((1, 2))


@each_language
def test_the_real_program_speaks_it(terminal, language):
    session = terminal("maze-anim first --step", env={"LANGUAGE": language})
    session.expect(STACK[language]).press("nnn").expect(DEAD_END[language])
    assert session.press("й").exit_code() == 0


@pytest.mark.parametrize(
    ("language", "code"), [("es", "cp1251"), ("ru", "cp1252"), ("zh", "cp1252")]
)
def test_a_pipe_that_cannot_hold_the_language_gets_utf8(terminal, language, code):
    session = terminal(f"PYTHONIOENCODING={code} maze-anim solve sealed --lang {language} | cat")
    assert session.exit_code() == 0 and "?" not in session.text and not session.text.isascii()


def test_show_has_a_language_and_leaves_the_library_english(system):
    system(LANG="zh_CN.UTF-8")
    assert '<html lang="zh">' in show("first").html
    assert '<html lang="ru">' in show("queens:4", lang="ru").html
    assert "branch" in solve(load("fork"), die_on_return=True).reason
    with pytest.raises(MazeError, match="lang= is en, es, "):
        show("first", lang="xx")


needs_chinese = pytest.mark.skipif(not font_for("栈"), reason="there is no Chinese font")


def text_of(pdf):
    return "".join(normalize("NFKC", page.extract_text()) for page in PdfReader(pdf).pages)


@pytest.mark.parametrize("language", ["es", "ru", pytest.param("zh", marks=needs_chinese)])
@pytest.mark.parametrize("name", ["first", "permutations:я,ñ"])
def test_a_worksheet_is_written_in_its_own_script(run, language, name):
    assert run("export", name, "-o", "a.pdf", "--lang", language).code == 0
    with speaking(language):
        push = str(ACTION_WORDS[PUSH])
    assert push in text_of("a-key.pdf") or PdfReader("a-key.pdf").pages[0].images
    assert "■" not in text_of("a.pdf") and "the" not in text_of("a.pdf")


@pytest.mark.parametrize("language", ["en", "es", "ru", pytest.param("zh", marks=needs_chinese)])
@pytest.mark.parametrize("name", ["first", "queens:4"])
def test_each_lessons_worksheet_is_one_page(run, language, name):
    run("export", name, "-o", "a.pdf", "--lang", language)
    assert len(PdfReader("a.pdf").pages) == 1


@needs_chinese
def test_a_font_that_cannot_be_embedded_is_painted(run, monkeypatch):
    monkeypatch.setattr(writing, "_embed", lambda path: path == writing.OURS)
    run("export", "first", "-o", "a.pdf", "--lang", "zh")
    assert len(PdfReader("a.pdf").pages[0].images) > 10


def typed_in(language, solver="backtrack", between=";", swapped=False):
    """The answer key's table, as a spreadsheet saves it."""
    with speaking(language):
        run = run_of(Search(load("first"), solver), "first")
        sheet = run.worksheet(run.reach(99))
        rows = [[*map(str, row)] for row in (sheet.columns, *sheet.rows)]
        rows[2][1] = f"{ACTION_WORDS[POP]} (1,1)" if swapped else rows[2][1]
    return "".join(between.join(f'"{cell}"' for cell in row) + "\r\n" for row in rows)


@each_language
@pytest.mark.parametrize("between", ";,\t")
@pytest.mark.parametrize("solver", ["backtrack", "recursive", "bfs", "dfs", "wall"])
def test_a_worksheet_in_any_language_can_be_typed_in_and_checked(run, language, solver, between):
    typed = typed_in(language, solver, between)
    assert run("check", "first", "-", "--solver", solver, stdin=typed).code == 0


@each_language
def test_its_actions_and_its_stacks_are_checked_too(run, language):
    def cause(typed):
        return run("check", "first", "-", "--json", stdin=typed).json["cause"]

    assert cause(typed_in(language, swapped=True)) == "wrong action"
    for unsaid in '""', '"? (1,3)"', '"no idea"':
        assert cause(re.sub(r'(?<="3";)"[^"]+"', unsaid, typed_in(language))) == "wrong action"
    assert cause(typed_in(language).replace('"(1,2) (1,1)"', "")) == "wrong stack"
    assert cause(typed_in(language).replace(' (1,3)";"(1,3)"', ' (1,4)";"(1,3)"')) == "wrong action"
    assert cause(typed_in(language).replace('"(1,2) (1,1)"', '"(1,1)"')) == "wrong stack"


def test_a_sentence_with_those_words_is_no_row_of_titles(run):
    walk = "1 2\n(0,2) es un muro\n1 3\n1 4\n1 3\n1 2\n2 2\n3 2\n3 3\n3 4\n"
    assert run("check", "first", "-", stdin=f"Celda nueva que va a la pila\n{walk}").code == 0


@pytest.mark.parametrize(("language", "code"), [("es", "cp1252"), ("ru", "cp1251"), ("zh", "gbk")])
@pytest.mark.parametrize("swapped", [False, True])
def test_a_worksheet_in_an_old_encoding_gets_no_false_verdict(run, language, code, swapped):
    done = run("check", "first", "-", stdin=typed_in(language, swapped=swapped).encode(code))
    assert done.code == swapped or (done.code == 2 and "UTF-8" in done.refusal)


def test_a_wheel_has_every_language_compiled():
    build = sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", Path.cwd()
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    names = zipfile.ZipFile(next(Path().glob("*.whl"))).namelist()
    catalogues = sorted(name for name in names if "/locale/" in name)
    assert catalogues == [f"maze_anim/words/locale/{language}.mo" for language in languages()[1:]]


@pytest.mark.parametrize(
    ("printed", "options"),
    [
        ("RRRLLDDRR", ""),
        ("1 2/2 2", ""),
        ("1 2/1 3/1 4/1 5", ""),
        ("1 2/1 3/1 4" + "/1 3/1 4" * 9, ""),
        ("2 3/2 4/2 5/2 4/2 3/3 3/4 3/4 4/4 5", ""),
        ("RDDRR", ""),
        ("(1,1) (1,2) (2,2)", "--accept any-path"),
        ("1 2 ?/! (3,4)/1 3 ?", ""),
        ("", ""),
    ],
)
def test_a_verdict_has_no_english(run, file, printed, options):
    done = run("check", "first", file(printed, "1"), *options.split(), "--lang", "zh")
    text = re.sub(r'.*maze-anim check.*|--accept \S+|--solver \S+|"[^"]*"', "", done.out + done.err)
    assert text.strip() and {*re.findall("[a-z]{2,}", text)} <= {"maze", "anim"}
