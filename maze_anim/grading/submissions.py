"""Who handed in what: a folder or a zip, as it is or as a course site names its files."""

import os
import re
import zipfile
from collections.abc import Callable, Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from ..errors import MazeError
from .unpacking import File, files_in, is_junk

CANVAS = re.compile(
    r"(?P<student>.+?)_(?:LATE_)?(?P<id>\d+)_(?:(?P<key>\d+)_|(?=(?:text|link)\.html$))(?P<file>.+)"
)
MOODLE = re.compile(r"(?P<student>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
BLACKBOARD = re.compile(
    r"(?P<student>.+)_attempt_(?P<date>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)"
)
RECEIPT = re.compile(r"Name: *(.+) \((.+)\)")


class Submission(NamedTuple):
    name: str  # of its entry in the class's folder, or else the student's
    student: str
    id: str | None
    files: dict[str, File]  # under their own names
    entry: str | None = None  # what {submission} is: one of the files, or "" for their folder


class Class(NamedTuple):
    submissions: list[Submission]
    strays: list[str]  # entries of a download that belong to no student


Entries = dict[str, dict[str, File]]  # each one's files; a plain file has the name ""


def class_in(path: str, is_ours: Callable[[str], bool]) -> Class:
    """`is_ours` knows the reports that were written into the folder."""
    try:
        entries = _entries(path, is_ours)
    except (OSError, zipfile.BadZipFile) as error:
        why = getattr(error, "strerror", None) or "this is neither a folder nor a zip"
        raise MazeError(f"{path}: {why.lower()}") from None
    if not entries:
        raise MazeError(f"{path}: there is nothing in it to grade")
    site = _site_of([*entries])
    named = {name: found for name in entries if site and (found := site.fullmatch(name))}
    submissions = [*_by_student(named, entries)]
    strays = []
    for name in entries.keys() - named.keys():
        files = {inner or name: file for inner, file in entries[name].items()}
        if site and not any(file.may_hold_a_program for file in files.values()):
            strays.append(name)
        else:
            is_file = "" in entries[name]
            student = Path(name).stem if is_file else name
            submissions.append(Submission(name, student, None, files, name * is_file))
    return Class(sorted(submissions, key=lambda s: (s.name, s.id or "")), sorted(strays))


def _entries(path: str, is_ours: Callable[[str], bool]) -> Entries:
    if os.path.isdir(path):
        names = (
            n
            for n in os.listdir(path)
            if not (is_junk(n) or n.startswith(".") or is_ours(os.path.join(path, n)))
        )
        return {name: files_in(os.path.join(path, name)) for name in names}
    files = files_in(path, as_zip=True)
    while len(tops := {name.partition("/")[0] for name in files}) == 1:  # a zip of the folder
        if MOODLE.fullmatch(top := tops.pop()) or top in files:
            break
        files = {name.removeprefix(f"{top}/"): file for name, file in files.items()}
    entries: Entries = {}
    for name, file in files.items():
        top, _, rest = name.partition("/")
        if not top.startswith("."):
            entries.setdefault(top, {})[rest] = file
    return entries


def _site_of(names: list[str]) -> re.Pattern[str] | None:
    """Any name could look like one of Canvas's, but there no two files share their number."""
    for site in MOODLE, BLACKBOARD:
        if any(map(site.fullmatch, names)):
            return site
    found = [*filter(None, map(CANVAS.fullmatch, names))]
    keys = [match["key"] for match in found if match["key"]]
    return CANVAS if 2 * len(found) >= len(names) and len(keys) == len(set(keys)) > 0 else None


def _by_student(named: dict[str, re.Match[str]], entries: Entries) -> Iterator[Submission]:
    groups: dict[str, list[re.Match[str]]] = {}
    for found in named.values():
        groups.setdefault(found.groupdict().get("id") or found["student"], []).append(found)
    # In Blackboard's names, the words that all of them begin with are the assignment's.
    words = zip(*(key.split("_")[:-1] for key in groups), strict=False)
    assignment = "_".join(same[0] for same in takewhile(lambda each: len({*each}) == 1, words))
    for key, group in groups.items():
        student = group[0]["student"]
        if group[0].re is BLACKBOARD:  # the last attempt counts, and its receipt has the name
            group = [found for found in group if found["date"] == max(f["date"] for f in group)]
            student = key = key.removeprefix(f"{assignment}_")
            for receipt in (entries[found.string].get("") for found in group if not found["file"]):
                if receipt and (said := RECEIPT.search(receipt.start())):
                    student, key = said[1], said[2]
            group = [found for found in group if found["file"]]
        files = {
            inner or found["file"] or found.string: file
            for found in group
            for inner, file in entries[found.string].items()
        }
        for name in [*files] if group and group[0].re is CANVAS else ():
            # Canvas calls a second upload Main-2.java, but the program knows it as Main.java.
            files.setdefault(re.sub(r"-\d{1,2}(?=\.\w+$)", "", name), files[name])
        is_folder = any("" not in entries[found.string] for found in group)
        yield Submission(student, student, key, files, "" if is_folder else None)
