"""Which of a student's files is the program. What a file does counts before what it is called."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import webencodings

from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase
from maze_anim.words.wording import OR

from .languages import CPP, INTERPRETED, JAVA, JAVASCRIPT, PYTHON, C, Language, language_of

NOT_THEIRS = {"node_modules", "site-packages", "CMakeFiles"}
MOST_NAMES = 6  # in a message

# Strings are matched too, so that a # or a // inside one begins no comment.
STRING = r"""(?P<string>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
PYTHON_COMMENTS = re.compile(rf"(?s)\"{{3}}.*?\"{{3}}|'{{3}}.*?'{{3}}|{STRING}|#[^\n]*")
C_COMMENTS = re.compile(rf"(?ms){STRING}|//[^\n]*|/\*.*?\*/|^#if 0\b.*?^#endif")

C_MAIN = re.compile(r"\bmain\s*\([^;{]*\)[^;{]*\{")
JAVA_MAIN = re.compile(r"\bvoid\s+main\s*\(")
# A script's main is any loop, condition or call that stands at the margin.
SCRIPT_MAIN = re.compile(r"(?m)^(?:(?:if|for|while|with|try|do|await)\b|[\w.]* *\()")
MAINS = {C: C_MAIN, CPP: C_MAIN, JAVA: JAVA_MAIN, PYTHON: SCRIPT_MAIN, JAVASCRIPT: SCRIPT_MAIN}
IMPORTS = "import ", "from ", "require("
ONLY_WHEN_RUN = re.compile(r"__name__ *== *.__main__|require\.main|import\.meta|\bvoid\s+main\b")
READS_INPUT = re.compile(
    r"stdin(?! *=)|argv|args\[|System\.in"
    r"|\b(?:\w*input|f?open|\w*scanf|f?gets|getchar|getline)\s*\("
    r"|\bcin\b|ifstream|readFile|argparse"
)
USES_A_TEST_LIBRARY = re.compile(
    r"(?m)^\s*(?:import|from|#include)\b.*\b(?:unittest|pytest|setuptools|junit|gtest)\b"
    r"|^(?:describe|test|it)\(\s*['\"`]"
)
TEST_NAME = re.compile(
    r"tests?([_.-].*)?|.*[_.-](tests?|spec)|Test[A-Z].*|.*Tests?|setup|conftest|__init__"
)

NO_PROGRAM = Phrase("no program was found: it has no .py, .c, .cpp, .java or .js file to run")
UNCLEAR = Phrase("it is not clear which is the program: {names}. Leave one of them in it")
MAY_BE_SEVERAL = Phrase(
    "the files {one} and {other} are separate programs, and may be by two students. "
    "Say how to read the names, with --site"
)


class SourceFile(NamedTuple):
    path: Path
    language: Language
    code: str  # its text, without the comments

    @property
    def has_main(self) -> bool:
        return bool(MAINS[self.language].search(self.code))

    @property
    def reads_input(self) -> bool:
        return bool(READS_INPUT.search(self.code))

    @property
    def only_imports(self) -> bool:
        return all(line.startswith(IMPORTS) for line in self.code.splitlines() if line.strip())

    @property
    def is_a_unit_test(self) -> bool:
        return bool(USES_A_TEST_LIBRARY.search(self.code))

    def uses(self, other: "SourceFile") -> bool:
        """Says whether this file imports the other, or names its class or its header."""
        if other.path == self.path or other.language is not self.language:
            return False
        is_index = other.path.stem in ("index", "__init__")
        name = re.escape(other.path.parent.name if is_index else other.path.stem)
        if self.language is PYTHON:
            use = rf"(?m)^\s*(?:import|from)\b[^\n(]*(?:\([^)]*)?\b{name}\b"
        elif self.language is JAVASCRIPT:
            use = rf"\b(?:from|import|require)[\s(]*['\"][^'\"]*\b{name}(?:\.[cm]?js|/)?['\"]"
        elif self.language is JAVA:
            use = rf"\b{name}\b"
        else:
            use = rf"#\s*include\s*\"[^\"]*\b{name}\."
        return bool(re.search(use, self.code))


def source_file(path: Path) -> SourceFile:
    language = language_of(path)
    assert language
    text, _ = webencodings.decode(path.read_bytes(), "utf-8")
    return SourceFile(path, language, without_comments(text, language))


def without_comments(text: str, language: Language) -> str:
    comments = PYTHON_COMMENTS if language is PYTHON else C_COMMENTS
    return comments.sub(lambda found: found["string"] or " ", text)


def sources_in(paths: Iterable[Path]) -> list[SourceFile]:
    """Returns the source files among the paths. Of two equal copies, it keeps the shorter name."""
    by_content: dict[bytes, Path] = {}
    for path in sorted(paths, key=lambda path: (len(path.name), path)):
        if language_of(path) and path.is_file() and NOT_THEIRS.isdisjoint(path.parts):
            by_content.setdefault(path.read_bytes(), path)
    return [source_file(path) for path in by_content.values()]


def program_among(sources: Sequence[SourceFile], may_be_several: bool) -> SourceFile:
    """Returns the one to run, or raises MazeError if that would be a guess."""
    if len(sources) == 1:  # its compiler will say what it lacks
        return sources[0]
    candidates = [source for source in sources if _can_be_run(source, sources)]
    if not candidates:
        raise MazeError(NO_PROGRAM)

    programs = _preferring(candidates, lambda each: not each.is_a_unit_test)
    programs = _preferring(programs, lambda each: gets_input(each, sources))
    programs = _preferring(programs, lambda each: not _looks_like_a_test(each))
    programs = _preferring(programs, lambda each: not _is_a_helper(each, programs))
    if len(programs) > 1:
        root = os.path.commonpath([program.path for program in programs])
        names = sorted(str(program.path.relative_to(root)) for program in programs[:MOST_NAMES])
        either = OR.filled(items=", ".join(names[:-1]), last=names[-1])
        raise MazeError(UNCLEAR.filled(names=either))

    program = programs[0]
    if may_be_several:
        _refuse_strangers(program, candidates, sources)
    return program


def _preferring(
    sources: list[SourceFile], is_better: Callable[[SourceFile], bool]
) -> list[SourceFile]:
    """Returns those that pass the test, or all of them if none does."""
    return [source for source in sources if is_better(source)] or sources


def _can_be_run(source: SourceFile, sources: Sequence[SourceFile]) -> bool:
    if source.has_main:
        return True
    if source.language not in INTERPRETED or source.path.stem == "__init__":
        return False
    is_imported = any(other.uses(source) for other in sources)
    return not is_imported and (source.reads_input or any(map(source.uses, sources)))


def _with_all_that_it_uses(source: SourceFile, sources: Sequence[SourceFile]) -> list[SourceFile]:
    reached = [source]
    for each in reached:  # the list grows as it is read
        reached += [other for other in sources if other not in reached and each.uses(other)]
    return reached


def gets_input(source: SourceFile, sources: Sequence[SourceFile]) -> bool:
    return any(each.reads_input for each in _with_all_that_it_uses(source, sources))


def _looks_like_a_test(source: SourceFile) -> bool:
    """A file that reads input itself may be the program, whatever it is called."""
    path = source.path
    is_named_so = TEST_NAME.fullmatch(path.stem) or path.parent.name in ("test", "tests")
    return bool(is_named_so) and not source.reads_input


def _is_a_helper(source: SourceFile, programs: Sequence[SourceFile]) -> bool:
    """Says whether another program uses it, and it is not a whole program as well."""
    if source.language in (C, CPP):  # two mains cannot be linked, so neither helps the other
        return False
    users = [other for other in programs if other.uses(source)]
    if not source.reads_input:
        return bool(users)
    # A user that does more than import it may be the program, or may only try it on one maze.
    runs_when_imported = not ONLY_WHEN_RUN.search(source.code)
    return runs_when_imported and any(user.reads_input or user.only_imports for user in users)


def passed_over(program: SourceFile, sources: Sequence[SourceFile]) -> list[SourceFile]:
    """Returns the other files that could have been run."""
    parts = _with_all_that_it_uses(program, sources)
    return [each for each in sources if each not in parts and _can_be_run(each, sources)]


def _refuse_strangers(
    program: SourceFile, candidates: Sequence[SourceFile], sources: Sequence[SourceFile]
) -> None:
    """A second program that shares no file with the first may be another student's."""
    parts = set(_with_all_that_it_uses(program, sources))
    for other in candidates:
        if parts.isdisjoint(_with_all_that_it_uses(other, sources)):
            raise MazeError(MAY_BE_SEVERAL.filled(one=program.path.name, other=other.path.name))
