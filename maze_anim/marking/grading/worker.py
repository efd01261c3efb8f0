"""One submission, from its files to its report."""

import filecmp
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from maze_anim.system.errors import MazeError, NotRead
from maze_anim.words.language import Phrase, say, speaking

from . import commands, trials
from .assignment import Assignment, Report
from .forms import read_in_other_forms
from .languages import Language, TeachersError, is_source, tool_for
from .marks import NOT_BUILT, Mark, Marking, Read, marks_of, read_run
from .programs import gets_input, passed_over, program_among, source_file, sources_in
from .runner import Runner
from .submissions import Submission
from .unpacking import File, innermost, unpack
from .workshop import NOT_STARTED, NotBuilt, Workshop, private_folder

# How each language says that a module, a header or a package is missing.
LACKS = re.compile(
    r"No module named '(.+?)'|Cannot find (?:module|package) '(.+?)'"
    r"|fatal error: '?(.+?)(?:: No such file|' file not found)|package (\S+) does not exist"
)
DENIED = re.compile(r"(?im)^.*(?:permission denied|not permitted|AccessDenied|read-only file).*$")

TRIAL_FAILED = "a right program in {language} could not start, or failed, on this computer: {why}"
NEEDS = Phrase(
    "it needs {name}, which was not handed in under exactly that name, and is not installed here"
)
WAS_DENIED = Phrase("the sandbox may have made it fail, by denying it something: {error}")
NAME_NOT_READ = Phrase(
    "the name of {file} cannot be read, since it is not UTF-8, and another file may need it. "
    "Unpack and rename it"
)
MAY_BE_ELSEWHERE = Phrase(
    "the file {program} reads no maze, so the program may be {file}, which cannot be run here"
)
OWN_FILE = Phrase("it has its own {file}, which is also the name of a file of yours")


@dataclass
class RunRecord:
    """What became of a submission, before that is put into any language."""

    program: str = ""
    passed_over: list[str] = field(default_factory=list)  # other programs in the submission
    unknown_file: str = ""  # it may be the real program, since the one that was run reads nothing
    runs: list[Read] = field(default_factory=list)
    error: MazeError | None = None


class Worker:
    def __init__(self, assignment: Assignment, root: Path, runner: Runner) -> None:
        self._assignment = assignment
        self._root = root
        self._runner = runner
        self._trial_failure = cache(self._run_trial)
        self._commands_tools = commands.tools_in(assignment.command)

    def reports_on(self, submission: Submission) -> dict[str, Report]:
        """Returns its report in each language that is wanted."""
        record = RunRecord()
        try:
            with self._workshop() as workshop:
                self._run(submission, workshop, record)
        except MazeError as error:
            record.error = error
        reports = {}
        for language in self._assignment.languages:
            with speaking(language):
                reports[language] = self._report(submission, record)
        return reports

    @contextmanager
    def _workshop(self) -> Iterator[Workshop]:
        sandbox = self._assignment.sandbox
        with private_folder(self._root, 0o755) as private, sandbox.around(private) as start:
            yield Workshop(private, sandbox, start, self._runner)

    def _run(self, submission: Submission, workshop: Workshop, record: RunRecord) -> None:
        has_command = bool(self._assignment.command)
        if submission.student and has_command:
            self._run_with_the_teachers_command(submission, workshop, record)
        elif submission.student:
            self._run_the_program_found(submission, workshop, record)
        elif has_command:
            record.runs = self._tested(self._assignment.command, workshop, workshop.files, None)
            _refuse_unstarted(self._assignment.command, record.runs)
        else:
            self._run_one_file(Path(submission.name).absolute(), workshop, record)

    def _run_one_file(self, path: Path, workshop: Workshop, record: RunRecord) -> None:
        record.program = path.name
        program = source_file(path)
        tool = self._tried(program.language, tool_for(program.language))
        command = workshop.build(program, sources_in(path.parent.iterdir()), tool)
        record.runs = self._tested(command, workshop, workshop.files, workshop.files)

    def _run_the_program_found(
        self, submission: Submission, workshop: Workshop, record: RunRecord
    ) -> None:
        _refuse_unread_names(unpack(submission.files, workshop.files, opens_zips=True))
        sources = sources_in(workshop.files.rglob("*"))
        program = program_among(sources, submission.may_be_several)
        record.program = workshop.name_of(program.path)
        others = passed_over(program, sources)
        record.passed_over = [workshop.name_of(other.path) for other in others]
        if not gets_input(program, sources):
            record.unknown_file = _first_unknown_file(workshop)
        tool = self._tried(program.language, tool_for(program.language))
        command = workshop.build(program, sources, tool)
        folder = program.path.parent
        record.runs = self._tested(command, workshop, folder, folder)

    def _run_with_the_teachers_command(
        self, submission: Submission, workshop: Workshop, record: RunRecord
    ) -> None:
        typed = self._assignment.command
        for language, tool in self._commands_tools.items():
            self._tried(language, tool)
        is_from_a_site = submission.id is not None
        opens_zips = is_from_a_site or commands.looks_inside(typed)
        _refuse_unread_names(unpack(submission.files, workshop.files, opens_zips))
        folder = innermost(workshop.files) if opens_zips else workshop.files

        command = commands.filled_in(typed, folder, submission)
        if command.program:
            record.program = workshop.name_of(command.program)
        for name in commands.files_to_copy(typed):
            _copy_teachers_file(name, folder)
        record.runs = self._tested(command.words, workshop, folder, folder)
        _refuse_unstarted(command.words, record.runs)
        if command.program:
            commands.refuse_wrong_interpreter(command.program, record.runs[0].ran)

    def _tested(
        self, command: Sequence[str], workshop: Workshop, folder: Path, cwd: Path | None
    ) -> list[Read]:
        """Runs the command on each maze, which lies in the folder meanwhile."""
        assignment = self._assignment
        runs = []
        for test in assignment.tests:
            limits = assignment.limits._replace(output=test.most_bytes)
            ran = workshop.run(command, folder / test.file_name, test.data, cwd, limits)
            runs.append(read_run(test, ran, assignment.accepted, assignment.stated))
        return runs

    def _tried(self, language: Language, tool: str) -> str:
        """Returns the tool, once a right program has worked with it."""
        why = self._trial_failure(language, tool)
        if why:
            raise TeachersError(TRIAL_FAILED.format(language=language.name, why=why))
        return tool

    def _run_trial(self, language: Language, tool: str) -> str:
        """Returns why the right program failed, or nothing if it worked."""
        with self._workshop() as workshop:
            path = workshop.files / f"Trial{language.suffixes[0]}"
            path.write_text(trials.PROGRAMS[language], "utf-8")
            maze = workshop.files / "maze.txt"
            try:
                command = workshop.build(source_file(path), [], tool)
                ran = workshop.run(command, maze, trials.MAZE, maze.parent, self._assignment.limits)
            except MazeError as error:
                return _in_one_line(str(error))
        if ran.stopped_by:
            return ran.stopped_by.value.english
        if ran.code or not trials.is_right(ran.output):
            said = ran.errors or ran.output.decode(errors="replace")
            return _in_one_line(said) or f"it printed nothing, and ended with exit code {ran.code}"
        return ""

    def _report(self, submission: Submission, record: RunRecord) -> Report:
        report = Report(submission, record.program, record.passed_over)
        try:
            return report._replace(result=self._marking(record))
        except NotRead as error:
            problem, *question = error.lines
            return report._replace(problem=problem, question=question, options=error.options)
        except MazeError as error:
            return report._replace(problem=str(error), is_teachers=isinstance(error, TeachersError))

    def _marking(self, record: RunRecord) -> Marking:
        """Raises MazeError if there is no score."""
        assignment = self._assignment
        if isinstance(record.error, NotBuilt):
            errors = str(record.error)
            self._refuse_if_it_may_be_ours(errors)
            mark = Mark(NOT_BUILT, say("The program does not compile."), errors=errors)
            return Marking([mark] * len(assignment.tests))
        if record.error:
            raise record.error

        for run in record.runs:
            if run.ran.code or not run.verdict.is_right:
                self._refuse_if_it_may_be_ours(run.ran.errors)
        runs = read_in_other_forms(record.runs)
        marking = marks_of(runs, assignment.accepted, assignment.limits)
        if record.unknown_file and all(mark.cause for mark in marking.marks):
            unclear = MAY_BE_ELSEWHERE.filled(program=record.program, file=record.unknown_file)
            raise MazeError(unclear)
        if assignment.keeps_outputs:
            return marking
        return marking._replace(marks=[mark._replace(output=b"") for mark in marking.marks])

    def _refuse_if_it_may_be_ours(self, errors: str) -> None:
        """The same program may well work on its author's computer."""
        lacks = LACKS.search(errors)
        if lacks:
            raise MazeError(NEEDS.filled(name=next(filter(None, lacks.groups()))))
        denied = DENIED.search(errors)
        if denied and self._assignment.sandbox.is_confining:
            raise MazeError(WAS_DENIED.filled(error=_in_one_line(denied[0])))


def _in_one_line(text: str) -> str:
    return " ".join(text.split())[:300].removesuffix(".")


def _first_unknown_file(workshop: Workshop) -> str:
    """Returns a file such as solver.py.txt or Maze.cs, which is no source and no document."""
    for path in sorted(workshop.files.rglob("*")):
        is_known = is_source(path.name) or path.suffix.lower() in commands.DOCUMENTS
        if path.is_file() and not is_known:
            return workshop.name_of(path)
    return ""


def _refuse_unread_names(files: Sequence[File]) -> None:
    sources = [file for file in files if is_source(file.name)]
    for file in sources:
        is_spelled_out = not file.is_name_read and "%" in Path(file.name).name
        if is_spelled_out and len(sources) > 1:
            raise MazeError(NAME_NOT_READ.filled(file=file.origin))


def _copy_teachers_file(name: str, folder: Path) -> None:
    target = folder / name
    if target.exists() and not filecmp.cmp(name, target, shallow=False):
        raise MazeError(OWN_FILE.filled(file=name))
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(name, target)


def _refuse_unstarted(command: Sequence[str], runs: Sequence[Read]) -> None:
    complaints = [commands.failed_to_start(command, run.ran) for run in runs]
    if all(complaints):
        raise TeachersError(NOT_STARTED.format(why=complaints[0]))
