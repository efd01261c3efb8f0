"""An output as it arrives: bytes from a file or a pipe, and then plain lines."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from unicodedata import normalize

import webencodings

from maze_anim.system.errors import MazeError
from maze_anim.system.inputs import opened, unify_newlines

CHUNK = 2**16
GOES_ON = "\0"  # ends each piece but the last of a line that is too long to wait for
ESCAPES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1bc|[\x0c\ufe0f]")
# NumPy's types, and the .0 of a whole number.
NOISE = re.compile(r"np\.\w+\(([-\d.]+)\)|(?<=\d)\.0+(?![\d.])")
OPEN_QUOTE = re.compile(r'[^"]*(?:"[^"]*"[^"]*)*(?<=[,;\t])"[^"]*')


def chunks_of(path: str) -> Iterator[bytes]:
    with opened(path) as file:
        yield from iter(lambda: file.read1(CHUNK), b"")


def lines_of(chunks: Iterable[bytes], is_cut: bool = False) -> Iterator[str]:
    """If the output was cut off, its last line may be half a line, and is left out."""
    return chain.from_iterable(_records(_blocks(chunks, is_cut)))


def _records(blocks: Iterable[str]) -> Iterator[list[str]]:
    """JSON gets a line for each object or pair, and a spreadsheet one for each row."""
    held = ""
    for block in blocks:
        if not held and not re.search(r'["\[{]', block):
            yield block.split("\n")
            continue
        lines = []
        for line in block.split("\n"):
            bare, is_json = line.strip(), held[:1] in ("[", "{")
            if bare in ("[", "{"):
                held = bare
            elif held and not (is_json and line.count(",") > 1):
                held += f" {bare}"
                if len(held) > 1000 or (bare[:1] in ("]", "}") if is_json else not _is_open(held)):
                    lines.append(held)
                    held = ""
            elif held := line * ('"' in line and _is_open(line)):
                continue
            else:
                lines += re.split(r"(?<=\}),(?= ?\{['\"])", line) if "}," in line else [line]
        yield lines
    yield [held]


def _is_open(line: str) -> bool:
    return len(line) < 1000 and bool(OPEN_QUOTE.fullmatch(line))


def _blocks(chunks: Iterable[bytes], is_cut: bool) -> Iterator[str]:
    """Of whole lines."""
    decoder, rest = webencodings.IncrementalDecoder("utf-8"), ""
    for chunk in chunks:
        text = rest + decoder.decode(chunk)
        if "\0" in text:
            raise MazeError("this is not text; print or save it as plain text or CSV")
        whole = text.rstrip("\r")  # its \n may be in the next chunk
        lines, has_lines, rest = unify_newlines(whole).rpartition("\n")
        yield from [_plain(lines)] if has_lines else ()
        while len(rest) > 2 * CHUNK:
            ends = [found.end() for found in re.finditer(r"\d\D+\d+(?=\D)", rest[:CHUNK])]
            cut = max(map(rest[:CHUNK].rfind, ")]}")) + 1 or (ends or [CHUNK])[-1]
            yield _plain(rest[:cut]) + GOES_ON
            rest = rest[cut:]
        rest += "\r" * (whole != text)
    if not is_cut:
        yield _plain(rest.rstrip("\r") + decoder.decode(b"", final=True))


def _plain(text: str) -> str:
    if not text.isascii() or "\x1b" in text or "\x0c" in text:
        text = normalize("NFKC", ESCAPES.sub("", text))
    if ".0" in text or "np." in text:
        text = NOISE.sub(lambda found: (found[1] or "").removesuffix(".0"), text)
    return text
