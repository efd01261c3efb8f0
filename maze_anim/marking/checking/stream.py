"""Turns the bytes from a file or a pipe into plain lines, as they arrive."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from unicodedata import normalize

import webencodings

from maze_anim.system.errors import MazeError
from maze_anim.system.inputs import opened, unify_newlines

CHUNK = 2**16  # bytes
LONGEST_LINE = 2 * CHUNK  # a longer line may never end, so it is passed on in pieces
CONTINUES = "\0"  # ends each such piece but the last
LONGEST_RECORD = 1000  # characters; after that, a bracket or a quote is taken never to close

# Colours and other codes for a terminal, form feeds, and the mark that makes a symbol an emoji.
ESCAPES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1bc|[\x0c\ufe0f]")
# NumPy's types, and the .0 of a whole number.
AROUND_A_NUMBER = re.compile(r"np\.\w+\((?P<number>[-\d.]+)\)|(?<=\d)\.0+(?![\d.])")
OPEN_QUOTE = re.compile(r'[^"]*(?:"[^"]*"[^"]*)*(?<=[,;\t])"[^"]*')
BETWEEN_OBJECTS = re.compile(r"(?<=\}),(?= ?\{['\"])")
AFTER_TWO_NUMBERS = re.compile(r"\d\D+\d+(?=\D)")


def chunks_of(path: str) -> Iterator[bytes]:
    with opened(path) as file:
        while chunk := file.read1(CHUNK):
            yield chunk


def lines_of(chunks: Iterable[bytes], is_cut: bool = False) -> Iterator[str]:
    """Returns the lines. If the output was cut off, its last half of a line is left out."""
    return chain.from_iterable(_records(_blocks(chunks, is_cut)))


def _records(blocks: Iterable[str]) -> Iterator[list[str]]:
    """Yields each block's lines, with one line for each JSON object, JSON pair or table row."""
    record = ""  # one that began on an earlier line, and has not ended
    for block in blocks:
        if not record and not re.search(r'["\[{]', block):
            yield block.split("\n")
            continue
        lines = []
        for line in block.split("\n"):
            stripped = line.strip()
            if stripped in ("[", "{"):
                record = stripped
            elif record and _belongs_to(record, line):
                record += f" {stripped}"
                if _is_complete(record, stripped):
                    lines.append(record)
                    record = ""
            elif '"' in line and _has_open_quote(line):
                record = line
            else:
                record = ""
                if "}," in line:
                    lines += BETWEEN_OBJECTS.split(line)
                else:
                    lines.append(line)
        yield lines
    yield [record]


def _is_json(record: str) -> bool:
    return record.startswith(("[", "{"))


def _belongs_to(record: str, line: str) -> bool:
    """Returns False for a line of JSON with several values, which is a record by itself."""
    return not _is_json(record) or line.count(",") <= 1


def _is_complete(record: str, last_line: str) -> bool:
    if len(record) > LONGEST_RECORD:
        return True
    if _is_json(record):
        return last_line.startswith(("]", "}"))
    return not _has_open_quote(record)


def _has_open_quote(line: str) -> bool:
    return len(line) < LONGEST_RECORD and bool(OPEN_QUOTE.fullmatch(line))


def _blocks(chunks: Iterable[bytes], is_cut: bool) -> Iterator[str]:
    """Yields the text in blocks of whole lines."""
    decoder = webencodings.IncrementalDecoder("utf-8")
    rest = ""
    for chunk in chunks:
        text = rest + decoder.decode(chunk)
        if "\0" in text:
            raise MazeError("this is not text; print or save it as plain text or CSV")
        lines, newline, rest = unify_newlines(text.rstrip("\r")).rpartition("\n")
        if newline:
            yield _plain(lines)
        while len(rest) > LONGEST_LINE:
            cut = _place_to_cut(rest[:CHUNK])
            yield _plain(rest[:cut]) + CONTINUES
            rest = rest[cut:]
        if text.endswith("\r"):  # its \n may be in the next chunk
            rest += "\r"
    if not is_cut:
        yield _plain(rest.rstrip("\r") + decoder.decode(b"", final=True))


def _place_to_cut(text: str) -> int:
    """Returns a place near the end of the text that is not inside a cell."""
    last_bracket = max(text.rfind(bracket) for bracket in ")]}")
    if last_bracket >= 0:
        return last_bracket + 1
    return max((pair.end() for pair in AFTER_TWO_NUMBERS.finditer(text)), default=len(text))


def _plain(text: str) -> str:
    """Returns the text without colours, and with plain digits, brackets and numbers."""
    if not text.isascii() or "\x1b" in text or "\x0c" in text:
        text = normalize("NFKC", ESCAPES.sub("", text))
    if ".0" in text or "np." in text:
        text = AROUND_A_NUMBER.sub(lambda found: (found["number"] or "").removesuffix(".0"), text)
    return text
