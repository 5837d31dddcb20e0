"""Bytes to text, and the separator between its cells."""

import csv
import io
import re
import statistics
from collections import Counter

from id3.data.source import SEPARATORS
from id3.locales import InputError

# Offered on the page. A flag may name any other.
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "gb18030": "GBK / GB18030",
    "big5hkscs": "Big5",
    "cp932": "Shift JIS",
    "cp949": "EUC-KR",
    **{f"cp{page}": f"Windows-{page}" for page in (1252, 1250, 1251, 1254)},
}
# Further code pages only mislead chardet on small tables: Windows-1250 turns grêle into gręle.
DETECTED = {*ENCODINGS, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32"} - {"cp1250"}
LEAST_CONFIDENCE = 0.025  # a table is no prose, so even its right encoding scores only about 0.1
COMMENT = re.compile(r"\s*(#|%|//)")
# A line that only draws: the one under a Markdown header, or a border.
RULE = re.compile(r"(?m)^(?=.*(?:---|===|:-|-:|--[|+]|==\+))(?!.*\+[+\t ].)[-=+|: \t]+$")
SAMPLE = 30  # lines

# What each separator stands for when it is more than one fixed character.
PATTERNS = {
    " ": r"[ \t\u3000\xa0]+",
    "  ": r"[ \t\u3000]*(?:  |\t|\u3000)[ \t]*",
    "\t\t": r"\t[ \t]*",
}
PATTERNS["，"] = "[，,]"  # whoever types the one also slips into the other
# People line columns up, so one tab or space may really be a run of them.
KIN = {"\t": ("\t\t", "  ", " "), " ": ("  ",), ",": ("，",)}
STAND_IN = "\x1f"  # ASCII's own separator takes the place of those patterns


def decode(content: bytes, encoding: str | None) -> tuple[str, str, bool]:
    """The text, with every line ending in a line feed; its encoding; and if that is sure."""
    sure = True
    if encoding is None:
        import chardet

        found = chardet.detect(  # all of it, as the first accent may come late
            content, max_bytes=len(content), compat_names=False, include_encodings=DETECTED
        )
        encoding = found["encoding"]
        # Nearly any bytes are valid in a Windows code page, a few Chinese words too.
        sure = found["confidence"] > LEAST_CONFIDENCE and not str(encoding).startswith("cp125")
    if encoding is None:
        raise InputError("This is not a table. Use a CSV, TSV, TXT, Excel, ARFF or Markdown file.")
    try:
        text = content.decode(encoding)
    except LookupError:
        raise InputError("There is no encoding called “{name}”.", name=encoding) from None
    except ValueError:
        raise InputError(
            "The file cannot be read as {name} text. Choose another encoding.", name=encoding
        ) from None
    if "\0" in text:
        raise InputError("This is not a table. Use a CSV, TSV, TXT, Excel, ARFF or Markdown file.")
    if "\r\r\n" in text[:10_000]:  # Python's csv module writes this on Windows, unless told not to
        text = text.replace("\r\r\n", "\n")
    if "\r" in text:
        text = io.IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)
    return text.removeprefix("\ufeff").rstrip("\x1a"), encoding, sure


def foreign_word(text: str) -> str:
    """The first word that is not ASCII, by which a user can tell if the encoding was right."""
    letter = re.search(r"[^\0-\x7f]", text)
    at = letter.start() if letter else 0
    words = re.findall(r"[^ \t\n,;|]+", text[max(0, at - 20) : at + 20])
    return next((word for word in words if not word.isascii()), "")


def sample_lines(text: str, count: int = SAMPLE) -> list[str]:
    """The first lines that hold anything."""
    found = zip(range(count), re.finditer(r"(?m)^.*\S.*$", text), strict=False)
    return [line[0] for _, line in found]


def find_separator(lines: list[str]) -> str:
    """CleverCSV names the character. Whether a run of it is one separator shows in the widths."""
    import clevercsv

    # A line with an essay in it would outvote the rest.
    usual = statistics.median_low(map(len, lines))
    lines = [line for line in lines if len(line) <= max(200, 5 * usual)]
    # A few wide lines say as much as many narrow ones, and it is slow.
    few = lines[: max(10, 500 * len(lines) // sum(map(len, lines)))]
    # Padding hides the pattern that it looks for, and very long lines take it minutes.
    sample = "\n".join(re.sub(r"\w{30,}", "x", line).strip(" ")[:2000] for line in few)
    sample = sample.replace("\u3000", " ")
    sample = re.sub(r" ?([,;|\t，]) ?", r"\1", re.sub(r"([ \t])\1+", r"\1", sample))
    dialect = clevercsv.Detector().detect(
        sample, delimiters=[c for c in ",;\t| ，；、" if c in sample]
    )
    if dialect is None:
        raise InputError("It is not clear what separates the cells. Choose the separator.")
    found = dialect.delimiter or ","
    return max((found, *KIN.get(found, ())), key=lambda way: _evenness(lines, way))


def named_separator(given: str) -> str:
    return "\t" if given == r"\t" else SEPARATORS.get(given, given)


def quote_in(lines: list[str], separator: str) -> str:
    """Double quotes, unless whole cells stand between single ones, as Python and Weka write."""
    edge = PATTERNS.get(separator, re.escape(separator))
    sample = "\n".join(lines)
    single, double = (
        len(re.findall(rf"(?m)(?:^|{edge}) *{quote}[^{quote}\n]+{quote} *(?=$|{edge})", sample))
        for quote in "'\""
    )
    return "'" if single > double and 2 * single >= len(lines) else '"'


def plain_separators(text: str, separator: str, quote: str = '"') -> tuple[str, str]:
    """The text with one ASCII character between cells, and that character."""
    if separator in PATTERNS or not separator.isascii():
        pattern = PATTERNS.get(separator, re.escape(separator))
        if separator.isspace():
            text = "\n".join(line.strip(" \t\u3000\xa0") for line in text.split("\n"))
        cell = rf"(?<![^\s，,{separator}])({quote}(?:[^{quote}\n]|{quote}{quote})*{quote})"
        pieces = re.split(cell, text) if quote in text else [text]
        pieces[::2] = [re.sub(pattern, STAND_IN, piece) for piece in pieces[::2]]
        text, separator = "".join(pieces), STAND_IN
    if quote in text and (f" {quote}" in text or f"{quote} " in text):
        edge = re.escape(separator)  # a quote counts only at the very start of its cell
        padded = (
            rf"(?m)(?<![^\n{edge}]) *({quote}(?:[^{quote}]|{quote}{quote})*{quote}) *(?=$|{edge})"
        )
        text = re.sub(padded, r"\1", text)
    return text, separator


def usual_width(rows: list[list[str]]) -> int:
    """The commonest number of cells. A title has one, so those lines have no vote."""
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return widths.most_common(1)[0][0] if widths else 1


def split_lines(lines: list[str], separator: str, quote: str = '"') -> list[list[str]]:
    text, separator = plain_separators("\n".join(lines), separator, quote)
    return list(csv.reader(text.split("\n"), delimiter=separator, quotechar=quote))


def _evenness(lines: list[str], separator: str) -> tuple[int, bool]:
    """How many lines have the usual width, and whether the first of them has no empty name."""
    rows = split_lines(lines, separator)
    width = usual_width(rows)
    even = [row for row in rows if len(row) == width > 1]
    return len(even), bool(even) and all(even[0][1:-1])
