"""Which of a student's files is the program, and the commands that build and run it."""

import os
import re
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..errors import MazeError
from ..language import Phrase
from ..wording import OR, listed

C_MAIN, JAVA_MAIN = r"\bmain\s*\([^;{]*\)[^;{]*\{", r"\bvoid\s+main\s*\("
TESTS = re.compile(
    r"tests?([_.-].*)?|.*[_.-](tests?|spec)|Test[A-Z].*|.*Tests?|setup|conftest|__init__"
)
SCRIPT_MAIN = r"__name__ *== *.__main__"
READS = re.compile(r"stdin|input|argv|open\(|scanf|gets|cin\b|ifstream|System\.in|args\[|readFile")
COMMENTS = re.compile(r"(?ms)^\s*//[^\n]*|^\s*/\*.*?\*/|^#if 0\b.*?^#endif")
NOT_THEIRS = {"node_modules", "site-packages", "CMakeFiles"}
AS_MODULE = "import runpy,sys;sys.path.append({!r});runpy.run_module({!r},None,'__main__',True)"
JAVA_OPTIONS = (
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
)
NO_PROGRAM = Phrase("no program was found: it has no .py, .c, .cpp, .java or .js file to run")
UNCLEAR = Phrase("it is not clear which is the program: {names}. Leave one of them in it")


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


class Build(NamedTuple):
    builds: list[list[str]]  # if one fails, the next is tried
    command: list[str]


def language_of(path: str | Path) -> Language | None:
    return LANGUAGES.get(Path(path).suffix.lower())


def sources_in(paths: Iterable[Path]) -> dict[Path, str]:
    """Their texts, without what is commented out. Of two copies, the one with the shorter name."""
    by_text: dict[str, Path] = {}
    for path in sorted(paths, key=lambda path: (len(path.name), path)):
        if language_of(path) and path.is_file() and NOT_THEIRS.isdisjoint(path.parts):
            by_text.setdefault(path.read_text("utf-8-sig", "replace"), path)
    return {path: COMMENTS.sub("", text) for text, path in by_text.items()}


def program_among(sources: dict[Path, str]) -> Path:
    """The one that can be run. Of several, the one that reads input, unless another calls it."""
    kept = {path: text for path, text in sources.items() if not _is_a_test(path)} or sources
    programs = [path for path in kept if _can_be_run(path, kept)]
    readers = [path for path in programs if READS.search(kept[path])]
    if len(readers) == 1 and not _is_used(readers[0], {path: kept[path] for path in programs}):
        programs = readers
    if programs[1:]:
        root = os.path.commonpath(programs)
        names = sorted(str(path.relative_to(root)) for path in programs[:6])
        raise MazeError(
            UNCLEAR.filled(names=OR.filled(items=", ".join(names[:-1]), last=names[-1]))
        )
    if not programs and len(kept) != 1:  # of a lone file, its compiler will say what it lacks
        raise MazeError(NO_PROGRAM)
    return (programs or [*kept])[0]


def _is_a_test(path: Path) -> bool:
    return bool(TESTS.fullmatch(path.stem)) or path.parent.name in ("test", "tests")


def _can_be_run(path: Path, sources: dict[Path, str]) -> bool:
    text, main = sources[path], LANGUAGES[path.suffix.lower()].main
    is_a_script = not main and text.strip() and not _is_used(path, sources)
    return bool(is_a_script or re.search(main or SCRIPT_MAIN, text))


def _is_used(path: Path, sources: dict[Path, str]) -> bool:
    name = re.escape(path.parent.name if path.stem == "index" else path.stem)
    use = (
        rf"\b{name}\b"
        if language_of(path) is JAVA
        else rf"(?m)(^\s*(import|from)\b|\brequire\().*\b{name}\b"
    )
    return any(re.search(use, text) for other, text in sources.items() if other != path)


def recipe_for(program: Path, sources: dict[Path, str], folder: Path) -> Build:
    """What is built goes into the folder."""
    language, text = LANGUAGES[program.suffix.lower()], program.read_text("utf-8-sig", "replace")
    tool = _tool(language.tools, language)
    if language is PYTHON and re.search(
        rf"(?m)^from (\.|{re.escape(program.parent.name)}\.\w)", text
    ):
        return Build(
            [],
            [
                tool,
                "-B",
                "-c",
                AS_MODULE.format(str(program.parents[1]), f"{program.parent.name}.{program.stem}"),
            ],
        )
    if not language.main:
        return Build([], [tool, *["-B"] * (language is PYTHON), str(program)])
    others = [
        str(path)
        for path, source in sources.items()
        if language_of(path) is language and path != program and not _is_a_test(path)
        if not re.search(language.main, source) and f'{path.name}"' not in text
    ]
    if language is JAVA:
        return _java(tool, program, text, others, folder)
    built, named = str(folder / "program.exe"), [o for o in others if f"{Path(o).stem}.h" in text]
    flags = ["-x", "c++", "-std=gnu++17"] if language is CPP else ["-x", "c"]
    build = [tool, *flags, f"-I{program.parents[1] / 'include'}", "-o", built, str(program)]
    # First with the files whose headers it names, then with all, and then alone.
    choices = dict.fromkeys((tuple(named), tuple(others), ()))
    return Build([[*build, *more, "-lm"] for more in choices], [built])


def _java(tool: str, program: Path, text: str, others: list[str], folder: Path) -> Build:
    package = [
        name
        for found in re.findall(r"(?m)^\s*package\s+([\w.]+)", text)[:1]
        for name in found.split(".")
    ]
    root = program.parents[min(len(package), len(program.parents) - 1)]
    classes = re.findall(r"(?m)^(?:public\s+|final\s+)*class\s+(\w+)", re.split(JAVA_MAIN, text)[0])
    main = classes[-1] if classes else program.stem
    # Under its class's name, since a download renames files, and without a byte-order mark.
    (copy := folder / f"{main}.java").write_text(text, "utf-8")
    is_utf8 = not any("\ufffd" in Path(other).read_text("utf-8", "replace") for other in others)
    options = "-encoding", "UTF-8" if is_utf8 else "ISO-8859-1", "-proc:none", "-d", str(folder)
    build = [tool, *options, "-sourcepath", str(root), str(copy)]
    command = [
        _tool(("java",), JAVA),
        *JAVA_OPTIONS,
        "-cp",
        str(folder),
        ".".join([*package, main]),
    ]
    return Build([build, *[[*build, *others]] * bool(others)], command)


def _tool(names: Iterable[str], language: Language) -> str:
    if found := next(filter(None, map(shutil.which, names)), sys.executable * (language is PYTHON)):
        return os.path.abspath(found)
    raise MissingTool(
        f"{language.name} needs {listed([*names], 'or')}, which is not installed here"
    )
