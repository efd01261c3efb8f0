"""The commands that build and run a program. They take what a student's own compiler would."""

import codecs
import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase

from .languages import CPP, JAVA, JAVASCRIPT, PYTHON, C, TeachersError
from .programs import JAVA_MAIN, STRING, SourceFile, without_comments

# The likeliest comes first. "2a" and "2b" are C++20 and C++23, as older compilers know them too.
STANDARDS = {C: ("gnu17", "gnu2x"), CPP: ("gnu++2a", "gnu++17", "gnu++14", "gnu++2b")}
VOID_MAIN = re.compile(r"\bvoid\s+main\s*\(")
# `void main` ends with whatever exit code is lying about, and g++ refuses it. So we call it.
CALLS_VOID_MAIN = """\
#define main students_main
#include "{name}"
#undef main
int main(int count, char **words) {{
    ((void (*)(int, char **))students_main)(count, words);
    return 0;
}}
"""
AS_MODULE = "import runpy,sys;sys.path.append({!r});runpy.run_module({!r},None,'__main__',True)"
JAVA_OPTIONS = (
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
)
JAVA_PARTS = re.compile(
    rf"(?P<public>\bpublic\s+(?:[a-z]+\s+)*?)?(?<![\w.])(?:class|interface|enum|record)\s+"
    rf"(?P<name>[\w$]+)[^;{{]*\{{|(?P<main>{JAVA_MAIN.pattern})|{STRING}|[{{}}]"
)
IN_UTF16 = Phrase(
    "the file {file} is saved as UTF-16, which cannot be built here. Save it as UTF-8"
)


class Build(NamedTuple):
    attempts: list[list[str]]  # commands that build it; if one fails, the next is tried
    command: list[str]  # the one that runs it


class JavaNames(NamedTuple):
    file: str  # javac wants the file to be named after its public class
    main: str  # the class that has the main, such as Outer$Inner


def build_for(program: SourceFile, sources: Sequence[SourceFile], tool: str, built: Path) -> Build:
    """Returns the commands. They write what they build into the folder `built`."""
    if program.path.read_bytes().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise MazeError(IN_UTF16.filled(file=program.path.name))
    if program.language is PYTHON:
        return Build([], _python_command(program, tool))
    if program.language is JAVASCRIPT:
        return Build([], [tool, str(program.path)])
    helpers = [
        source
        for source in sources
        if source.language is program.language and source.path != program.path
        if not source.has_main and not source.is_a_unit_test
    ]
    if program.language is JAVA:
        return _java_build(program, helpers, tool, built)
    return _c_build(program, helpers, tool, built)


def _python_command(program: SourceFile, tool: str) -> list[str]:
    package = program.path.parent
    is_in_a_package = re.search(rf"(?m)^from (\.|{re.escape(package.name)}\.\w)", program.code)
    if not is_in_a_package:
        return [tool, "-B", str(program.path)]
    module = f"{package.name}.{program.path.stem}"
    return [tool, "-B", "-c", AS_MODULE.format(str(package.parent), module)]


def _c_build(program: SourceFile, helpers: list[SourceFile], tool: str, built: Path) -> Build:
    main = program.path
    if VOID_MAIN.search(program.code):
        main = built / f"calls-main{program.path.suffix}"
        main.write_text(CALLS_VOID_MAIN.format(name=program.path.name), "utf-8")
    executable = str(built / "program.exe")
    kind = "c++" if program.language is CPP else "c"
    includes = ["-iquote", str(program.path.parent), f"-I{program.path.parents[1] / 'include'}"]

    separate = [each for each in helpers if f'{each.path.name}"' not in program.code]
    named = [each for each in separate if program.uses(each)]
    # First with the files whose headers it names, then with all of them, and then alone.
    choices = dict.fromkeys([tuple(named), tuple(separate), ()])
    attempts = []
    for standard in STANDARDS[program.language]:
        for choice in choices:
            files = [str(main), *(str(each.path) for each in choice)]
            options = ["-x", kind, f"-std={standard}", *includes, "-o", executable]
            attempts.append([tool, *options, *files, "-pthread", "-lm"])
    return Build(attempts, [executable])


def _java_build(program: SourceFile, helpers: list[SourceFile], javac: str, built: Path) -> Build:
    data = program.path.read_bytes().removeprefix(codecs.BOM_UTF8)
    # Latin-1 takes any bytes, and agrees with the cp1252 of Windows on the letters of names.
    is_utf8 = all(_is_utf8(source.path) for source in [program, *helpers])
    encoding = "UTF-8" if is_utf8 else "ISO-8859-1"
    code = without_comments(data.decode(encoding), JAVA)
    names = _java_names(code, program.path.stem)
    declared = re.search(r"(?m)^\s*package\s+([\w.]+)", code)
    package = declared[1].split(".") if declared else []
    root = program.path.parents[min(len(package), len(program.path.parents) - 1)]

    copy = built / f"{names.file}.java"  # since a download renames files
    copy.write_bytes(data)
    options = ["-encoding", encoding, "-proc:none", "-d", str(built), "-sourcepath", str(root)]
    attempts = [[javac, *options, str(copy)]]
    if helpers:
        attempts.append([*attempts[0], *(str(helper.path) for helper in helpers)])

    java = shutil.which("java", path=os.path.dirname(javac)) or shutil.which("java")
    if not java:
        raise TeachersError("Java needs java, which is not installed here")
    main = ".".join([*package, names.main])
    return Build(attempts, [java, *JAVA_OPTIONS, "-cp", str(built), main])


def _is_utf8(path: Path) -> bool:
    data = path.read_bytes()
    return data.decode(errors="ignore").encode() == data


def _java_names(code: str, stem: str) -> JavaNames:
    """Follows the braces, since the margin does not show which class is inside which."""
    open_braces: list[str] = []  # each has the name of its class, or nothing
    public = None
    mains = []
    for part in JAVA_PARTS.finditer(code):
        if part["name"]:
            if part["public"] and not open_braces:
                public = part["name"]
            open_braces.append(part["name"])
        elif part["main"]:
            mains.append("$".join(filter(None, open_braces)))
        elif part[0] == "{":
            open_braces.append("")
        elif part[0] == "}" and open_braces:
            open_braces.pop()
    main = public if public in mains else next(filter(None, mains), public)
    main = main or stem
    return JavaNames(file=public or main.partition("$")[0], main=main)
