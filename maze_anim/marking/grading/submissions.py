"""Who handed in what. Each file goes to one student, or is named as left out."""

import os
import re
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from maze_anim.system.errors import MazeError

from .languages import is_source
from .sites import ANONYMOUS, MOODLE, NO_SITE, SITES, Label, Labels, likeliest_site
from .unpacking import OTHER_ARCHIVES, File, files_at, files_in_zip, is_junk

RECEIPT = re.compile(r"[:\uff1a] *(?P<student>.+) \((?P<id>.+)\)")  # Name: Ana Ruiz (aruiz)
UPLOADED_AGAIN = re.compile(r"-\d\d?(?=\.\w+$)")  # Canvas calls a second Main.java Main-1.java
ONE_STUDENT = (
    "{path}: as {site} names, all {n} files would be by '{student}'. "
    "If they are, pass --site {site}; if each is another student's, pass --site none"
)


class Submission(NamedTuple):
    name: str  # of its entry in the class's folder, or else the student's
    student: str
    id: str | None
    files: list[File]
    entry: str | None = None  # what {submission} is: one of the files, or "" for their folder
    may_be_several: bool = False  # only an assumption makes these files one student's


class Class(NamedTuple):
    submissions: list[Submission]
    site: str
    is_site_assumed: bool
    file_count: int
    # The rest are names of entries, for the teacher to be told of.
    left_out: list[str]  # they are no student's
    earlier_attempts: list[str]
    not_the_sites: list[str]  # each is graded as a student of its own
    unread_names: list[str]


Entries = dict[str, list[File]]  # each file or folder at the top of the class, with its files


def class_in(path: str, site: str | None, is_ours: Callable[[str], bool]) -> Class:
    """Reads a folder or a zip. `is_ours` knows the reports that were written into the folder."""
    entries = _entries_in(path, is_ours)
    visible = [name for name in entries if not name.startswith(".")]
    chosen = site or likeliest_site(visible)
    labels = SITES[chosen].read(visible)
    if not site:
        _refuse_one_student(path, chosen, labels)

    latest = _without_earlier_attempts(labels)
    submissions = _students_of_a_site(latest, entries, chosen)
    others = [name for name in visible if name not in labels]
    if chosen != NO_SITE:
        others = [name for name in others if any(map(_may_hold_a_program, entries[name]))]
    submissions += [_student_of_an_entry(name, entries[name]) for name in others]
    if not submissions:
        raise MazeError(f"{path}: there is nothing in it to grade")
    if not site and (chosen == "canvas" or len(submissions) == 1):
        submissions = [each._replace(may_be_several=True) for each in submissions]

    files = [file for each in entries.values() for file in each]
    return Class(
        submissions=sorted(submissions, key=lambda each: (each.name, each.id or "")),
        site=chosen,
        is_site_assumed=not site,
        file_count=len(files),
        left_out=sorted(entries.keys() - labels.keys() - set(others)),
        earlier_attempts=sorted(labels.keys() - latest.keys()),
        not_the_sites=[] if chosen == NO_SITE else sorted(others),
        unread_names=[file.origin for file in files if not file.is_name_read],
    )


def _entries_in(path: str, is_ours: Callable[[str], bool]) -> Entries:
    entries: Entries = {}
    files = []
    try:
        if not os.path.isdir(path):
            files = _without_outer_folders(files_in_zip(path))
        else:
            for entry in sorted(Path(path).iterdir()):
                if is_junk(entry.name) or is_ours(str(entry)):
                    continue
                found = files_at(entry)
                files += found
                if not found:  # an empty folder still gets its row
                    entries[entry.name] = []
    except (OSError, ValueError, zipfile.BadZipFile) as error:
        if isinstance(error, MazeError):
            raise
        why = getattr(error, "strerror", None) or "this is neither a folder nor a zip"
        raise MazeError(f"{path}: {why.lower()}") from None
    for file in files:
        entries.setdefault(_entry_of(file), []).append(file)
    return entries


def _entry_of(file: File) -> str:
    return file.name.partition("/")[0]


def _is_in_a_folder(file: File) -> bool:
    return "/" in file.name


def _out_of_its_folder(file: File) -> File:
    return file._replace(name=file.name.split("/", 1)[-1])


def _without_outer_folders(files: list[File]) -> list[File]:
    """A zip of the class's folder is read as that folder."""
    while len(set(map(_entry_of, files))) == 1 and all(map(_is_in_a_folder, files)):
        if MOODLE.fullmatch(_entry_of(files[0])):
            break
        files = [_out_of_its_folder(file) for file in files]
    return files


def _refuse_one_student(path: str, site: str, labels: Labels) -> None:
    """If all files have one name, that may be the assignment's, and no student's."""
    names = {label.student.casefold() for label in labels.values()}
    owners = {(label.student.casefold(), label.id) for label in labels.values()}
    if len(owners) == len(labels):  # no files were put together
        return
    if len(owners) == 1 or (len(names) == 1 and names != {ANONYMOUS}):
        student = next(iter(labels.values())).student
        raise MazeError(ONE_STUDENT.format(path=path, site=site, n=len(labels), student=student))


def _without_earlier_attempts(labels: Labels) -> Labels:
    last_attempts: dict[tuple[str, str], str] = {}
    for label in labels.values():
        last_attempts[label.owner] = max(label.attempt, last_attempts.get(label.owner, ""))
    return {
        name: label for name, label in labels.items() if label.attempt == last_attempts[label.owner]
    }


def _may_hold_a_program(file: File) -> bool:
    return is_source(file.name) or file.name.lower().endswith((".zip", *OTHER_ARCHIVES))


def _student_of_an_entry(name: str, files: list[File]) -> Submission:
    if files and not _is_in_a_folder(files[0]):
        return Submission(name, Path(name).stem, None, files, entry=name)
    return Submission(name, name, None, [_out_of_its_folder(file) for file in files], entry="")


def _students_of_a_site(labels: Labels, entries: Entries, site: str) -> list[Submission]:
    by_owner: dict[tuple[str, str], list[tuple[Label, File]]] = {}
    for name, label in labels.items():
        owned = by_owner.setdefault(label.owner, [])
        owned += [(label, file) for file in entries[name]]

    submissions = []
    for (student, id_), owned in by_owner.items():
        files = []
        entry = None
        for label, file in owned:
            if _is_in_a_folder(file):
                files.append(_out_of_its_folder(file))
                entry = ""
            elif label.attempt and not label.file:
                student, id_ = _named_on_receipt(file, label)
            else:
                files.append(file._replace(name=_safe(label.file) or file.name))
        if site == "canvas":
            files += _under_their_first_names(files)
        submissions.append(Submission(student, student, id_, files, entry))
    return submissions


def _safe(name: str) -> str:
    """Returns nothing for a name such as "..", which would lead out of the student's folder."""
    return name if name.strip(". ") else ""


def _named_on_receipt(receipt: File, label: Label) -> tuple[str, str]:
    """Returns the name and the id on a Blackboard receipt, if its id is that of the file's name."""
    found = RECEIPT.search(receipt.first_line())
    if found and (label.id.endswith(found["id"]) or found["id"].endswith(label.id)):
        return found["student"], found["id"]
    return label.owner


def _under_their_first_names(files: list[File]) -> list[File]:
    """Returns Main-1.java as Main.java, since the rest of the program knows it by that name."""
    return [
        file._replace(name=UPLOADED_AGAIN.sub("", file.name))
        for file in files
        if is_source(file.name) and UPLOADED_AGAIN.search(file.name)
    ]
