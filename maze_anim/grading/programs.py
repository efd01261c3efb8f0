"""Which of a student's files is the program, and the commands that build and run it."""

import os
import re
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..errors import MazeError
from ..wording import listed

C_MAIN, JAVA_MAIN = r"\bmain\s*\([^;{]*\)[^;{]*\{", r"\bvoid\s+main\s*\("
TESTS = re.compile(
    r"tests?([_.-].*)?|.*[_.-](tests?|spec)|Test[A-Z].*|.*Tests?|setup|conftest|__init__"
)
NO_PROGRAM = "no program was found: it has no .py, .c, .cpp, .java or .js file to run"
UNCLEAR = "it is not clear which is the program: {names}. Leave one of them in it"


class Language(NamedTuple):
    name: str
    tools: tuple[str, ...]  # any one of them will do
    main: str | None = None  # what a program has in it, if it must have anything


PYTHON = Language("Python", ("py", "python") if sys.platform == "win32" else ("python3", "python"))
C, JAVA = Language("C", ("cc", "gcc", "clang"), C_MAIN), Language("Java", ("javac",), JAVA_MAIN)
CPP = Language("C++", ("c++", "g++", "clang++"), C_MAIN)
JAVASCRIPT = Language("JavaScript", ("node", "nodejs"))
LANGUAGES = {
    **{".py": PYTHON, ".c": C, ".java": JAVA},
    **dict.fromkeys((".cpp", ".cc", ".cxx"), CPP),
    **dict.fromkeys((".js", ".mjs", ".cjs"), JAVASCRIPT),
}


class MissingTool(MazeError):
    """The teacher's to mend, and not the student's."""


class Recipe(NamedTuple):
    builds: list[list[str]]  # if one fails, the next is tried
    command: list[str]


def language_of(path: str | Path) -> Language | None:
    return LANGUAGES.get(Path(path).suffix.lower())


def sources_in(paths: Iterable[Path]) -> dict[Path, str]:
    """Their texts. Of two copies of a file, the one with the shorter name."""
    found = sorted(
        (p for p in paths if language_of(p) and p.is_file()), key=lambda p: (len(p.name), p)
    )
    by_text: dict[str, Path] = {}
    for path in found:
        if not {"node_modules", "site-packages"} & {*path.parts[-6:]}:
            by_text.setdefault(path.read_text("utf-8", "replace"), path)
    return {path: text for text, path in by_text.items()}


def program_among(sources: dict[Path, str]) -> Path:
    """The one with a `main`, or the one script that no other imports. Tests do not count."""
    kept = {p: text for p, text in sources.items() if not TESTS.fullmatch(p.stem)} or sources
    programs = [path for path in kept if _is_a_program(path, kept)]
    if not programs and len(kept) == 1:  # its compiler will say what it lacks
        programs = [*kept]
    if len(programs) > 1:
        raise MazeError(UNCLEAR.format(names=listed(sorted(p.name for p in programs[:6]), "or")))
    if not programs:
        raise MazeError(NO_PROGRAM)
    return programs[0]


def _is_a_program(path: Path, sources: dict[Path, str]) -> bool:
    language = language_of(path)
    if language and language.main:
        return bool(re.search(language.main, sources[path]))
    imports = rf"(?m)(^\s*(import|from)\b|\brequire\().*\b{re.escape(path.stem)}\b"
    is_imported = any(re.search(imports, text) for other, text in sources.items() if other != path)
    return bool(sources[path].strip()) and not is_imported


def recipe_for(program: Path, sources: dict[Path, str], folder: Path) -> Recipe:
    """What is built goes into the folder. First only the files that it names, and then all."""
    language = language_of(program)
    assert language
    tool, text = _tool(language.tools, language), program.read_text("utf-8", "replace")
    if not language.main:
        return Recipe([], [tool, *["-B"] * (language is PYTHON), str(program)])
    others = [
        str(path)
        for path, source in sources.items()
        if language_of(path) is language and path != program and not TESTS.fullmatch(path.stem)
        if not re.search(language.main, source) and f'{path.name}"' not in text
    ]
    if language is JAVA:
        package = re.findall(r"(?m)^\s*package\s+([\w.]+)", text)[:1]
        root = program.parents[
            min(len(".".join(package).split(".")) * len(package), len(program.parents) - 1)
        ]
        encoding = "ISO-8859-1" if "\ufffd" in text else "UTF-8"  # or a comment could stop it
        build = [
            tool,
            "-encoding",
            encoding,
            "-proc:none",
            "-d",
            str(folder),
            "-sourcepath",
            str(root),
            str(program),
        ]
        classes = re.findall(r"\bclass\s+(\w+)", text)
        main = program.stem if program.stem in classes or not classes else classes[-1]
        options = (
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
        )
        command = [
            _tool(("java",), language),
            *options,
            "-cp",
            str(folder),
            ".".join([*package, main]),
        ]
        return Recipe([build, *[[*build, *others]] * bool(others)], command)
    built, named = str(folder / "program.exe"), [o for o in others if f"{Path(o).stem}.h" in text]
    flags = ["-x", "c++", "-std=gnu++17"] if language is CPP else ["-x", "c"]
    headers = dict.fromkeys(f"-I{path.parent}" for path in program.parent.parent.glob("include/*"))
    choices = [named, others] if named != others else [named]
    return Recipe(
        [[tool, *flags, *headers, "-o", built, str(program), *more, "-lm"] for more in choices],
        [built],
    )


def _tool(names: Iterable[str], language: Language) -> str:
    if found := next(filter(None, map(shutil.which, names)), sys.executable * (language is PYTHON)):
        return os.path.abspath(found)
    raise MissingTool(
        f"{language.name} needs {listed([*names], 'or')}, which is not installed here"
    )
