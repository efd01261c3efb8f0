"""How each course site names the entries of its download, and which site a download is from."""

import re
from collections.abc import Callable, Collection
from itertools import takewhile
from typing import NamedTuple

from maze_anim.words.language import Phrase

NO_SITE = "none"
ANONYMOUS = "anon"  # stands for each student's name, if Canvas hides those

# As in ruizana_LATE_101_9001_main.py, where 9001 is the file's number.
CANVAS_FILE = r"_(?:(?P<number>\d+)_|(?=(?:text|link)\.html$))(?P<file>.+)"
CANVAS_PERSON = re.compile(rf"(?P<student>.+?)_(?:LATE_)?(?P<id>\d+){CANVAS_FILE}")
CANVAS_GROUP = re.compile(rf"(?P<student>.+?_\d\d?)_(?:LATE_)?(?P<id>\d+){CANVAS_FILE}")
CANVAS_ANONYMOUS = re.compile(rf"(?:LATE_)?(?P<student>{ANONYMOUS})_(?P<id>[^\W_]+){CANVAS_FILE}")
# As in Ana Ruiz_101_assignsubmission_file, which is a folder or has a file's name after it.
MOODLE = re.compile(r"(?P<student>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
# As in Lab 3_aruiz_attempt_2026-10-01-09-30-00_main.py. Other languages have another word.
BLACKBOARD = re.compile(
    r"(?P<owner>.+?)_(?P<word>[^_]+)_(?P<date>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)"
)


class Label(NamedTuple):
    """What the name of one entry says."""

    student: str
    id: str
    file: str  # the student's own name for it, or nothing for a folder or a receipt
    number: str = ""  # Canvas gives each file one
    attempt: str = ""  # Blackboard gives its date
    word: str = ""  # and its word for "attempt"

    @property
    def owner(self) -> tuple[str, str]:
        """Two files are one student's only if both the name and the id agree."""
        return self.student, self.id


Labels = dict[str, Label]  # by the entry's name, for those that the site could have written


def _label(pattern: re.Pattern[str], name: str) -> Label | None:
    found = pattern.fullmatch(name)
    if not found:
        return None
    number = found.groupdict().get("number") or ""
    return Label(found["student"], found["id"], found["file"], number)


def read_canvas(names: Collection[str]) -> Labels:
    labels = {}
    groups = {}
    for name in names:
        label = _label(CANVAS_ANONYMOUS, name) or _label(CANVAS_PERSON, name)
        group = _label(CANVAS_GROUP, name)
        if label:
            labels[name] = label
        if label and group and group.student == f"{label.student}_{label.id}":
            groups[name] = group

    # red_1_101_9001_main.py is the group red_1's, unless other files show a person red with id 1.
    people = {label.owner for name, label in labels.items() if name not in groups}
    for name, group in groups.items():
        if labels[name].owner not in people:
            labels[name] = group
    return labels


def read_moodle(names: Collection[str]) -> Labels:
    labels = {}
    for name in names:
        label = _label(MOODLE, name)
        if label:
            labels[name] = label
    return labels


def read_blackboard(names: Collection[str]) -> Labels:
    matches = [found for found in map(BLACKBOARD.fullmatch, names) if found]
    assignment = _shared_start([found["owner"] for found in matches])
    labels = {}
    for found in matches:
        user = found["owner"].removeprefix(assignment)
        file = found["file"] or ""
        labels[found.string] = Label(user, user, file, attempt=found["date"], word=found["word"])
    return labels


def _shared_start(names: Collection[str]) -> str:
    """Returns the words that all the names begin with. Each name keeps its last word."""
    columns = zip(*(name.split("_")[:-1] for name in names), strict=False)
    shared = takewhile(lambda words: len(set(words)) == 1, columns)
    return "".join(f"{words[0]}_" for words in shared)


def read_no_site(_names: Collection[str]) -> Labels:
    return {}


class Site(NamedTuple):
    read: Callable[[Collection[str]], Labels]
    description: Phrase


SITES = {
    "canvas": Site(read_canvas, Phrase("as a Canvas download")),
    "moodle": Site(read_moodle, Phrase("as a Moodle download")),
    "blackboard": Site(read_blackboard, Phrase("as a Blackboard download")),
    NO_SITE: Site(read_no_site, Phrase("with a student for each file or folder")),
}


def likeliest_site(names: Collection[str]) -> str:
    if read_moodle(names):
        return "moodle"
    if len({label.word for label in read_blackboard(names).values()}) == 1:
        return "blackboard"
    # A teacher's own names can look like Canvas's, so it takes half of them to suggest it.
    labels = read_canvas(names).values()
    uploads = [(label.owner, label.number) for label in labels if label.number]
    repeats_a_number = len(set(uploads)) < len(uploads)
    if uploads and not repeats_a_number and 2 * len(labels) >= len(names):
        return "canvas"
    return NO_SITE
