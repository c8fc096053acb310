"""Reading text files, and normalizing the names in them."""

import json
import re
import unicodedata
from pathlib import Path

from agri_mm.errors import UserError

MEGABYTE = 10**6
DEFAULT_MAX_BYTES = 16 * MEGABYTE

# A few accented letters are weak evidence, so each rare candidate would be chosen wrongly more often than rightly.
_ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-32 cp1250 cp1251 cp1252 cp932 cp949 gb18030".split()  # noqa: SIM905
_WESTERN = "Windows-1252"
_CENTRAL_EUROPEAN = "Windows-1250"
# Of the Western confidence minus the Central European one. Single words of either kind fall into this range.
_AMBIGUOUS_MARGIN_RANGE = -0.008, 0.0035
# Western letters in their usual context, where the other reading is implausible: "caña" against "cańa".
_WESTERN_SPELLING_PATTERN = re.compile(
    r"ñ(?=[aeiouáéíóú])|(?<=a)ï|(?<=o)û|(?<=[b-df-np-tv-z])[èê](?![aeiouáéíóú])|(?<=m)[²³]", re.IGNORECASE
)
_INVISIBLE_PATTERN = re.compile(r"[\0\x1a\u200b\ufeff]|\x1b\[[\d;]*m")


def check_file_size(path: Path, size: int, limit: int) -> None:
    """Raise a `UserError` that names `path` if `size` exceeds `limit`, both in bytes."""
    if size > limit:
        raise UserError(
            f"{path} holds {size / MEGABYTE:,.0f} MB, and the limit for such a file is {limit // MEGABYTE:,} MB. "
            "Check that it is the right file, or split it."
        )


def read_bytes(path: Path, limit: int = DEFAULT_MAX_BYTES) -> bytes:
    """Read a file for a parser that does its own decoding, as `json.loads` and XML parsers do.

    Raises:
        UserError: If the file is unreadable or larger than `limit` bytes.
    """
    try:
        check_file_size(path, path.stat().st_size, limit)
        return path.read_bytes()
    except OSError as error:
        raise UserError(f"{path} cannot be opened: {error.strerror}.") from error


def read_unicode_text(path: Path, limit: int = DEFAULT_MAX_BYTES) -> str:
    """Read a file of numbers in UTF-8 or UTF-16, as JSON parsers do. Ten times as fast as `read_text`.

    Raises:
        UserError: If the file is unreadable, larger than `limit` bytes, or not Unicode.
    """
    data = read_bytes(path, limit)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not Unicode text. Save it as UTF-8.") from error


def read_text(path: Path, limit: int = DEFAULT_MAX_BYTES) -> str:
    """Read a file that a person saved, in Unicode or in the Windows code page that chardet detects.

    Raises:
        UserError: If the file is unreadable, larger than `limit` bytes, or not text, or if it has too few accented
            letters to tell its code page.
    """
    import chardet

    data = read_bytes(path, limit)
    candidates = chardet.detect_all(data, ignore_threshold=True, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    confidences = {result["encoding"]: result["confidence"] for result in candidates}
    encoding = max(confidences, key=confidences.__getitem__)
    try:
        if encoding in (_WESTERN, _CENTRAL_EUROPEAN) and {_WESTERN, _CENTRAL_EUROPEAN} <= confidences.keys():
            low, high = _AMBIGUOUS_MARGIN_RANGE
            if low <= confidences[_WESTERN] - confidences[_CENTRAL_EUROPEAN] <= high:
                return _decode_ambiguous_latin(data, path)
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not text in a known encoding. Save it as UTF-8.") from error


def _decode_ambiguous_latin(data: bytes, path: Path) -> str:
    """Return the Western reading if its spelling explains every letter on which the two code pages differ."""
    western_text = data.decode(_WESTERN)
    central_text = data.decode(_CENTRAL_EUROPEAN)
    for match in re.finditer(rb"[\x80-\xff]", data):
        index = match.start()
        if western_text[index] != central_text[index] and not _WESTERN_SPELLING_PATTERN.match(western_text, index):
            line_index = data.count(b"\n", 0, index)
            context = slice(max(index - 12, data.rfind(b"\n", 0, index) + 1), index + 12)
            western, central = (text[context].splitlines()[0] for text in (western_text, central_text))
            raise UserError(
                f'{path}, line {line_index + 1}: the text is "{western}" in {_WESTERN} and "{central}" in '
                f"{_CENTRAL_EUROPEAN}, and the file has too few accented letters to tell which. Save it as UTF-8."
            )
    return western_text


def strip_invisible(text: str) -> str:
    """Remove zero-width characters, and the NULs and ANSI colour codes that some exporters write."""
    return _INVISIBLE_PATTERN.sub("", text)


def normalize_text(text: str) -> str:
    """Return `text` in NFC, without invisible characters and without outer or repeated whitespace."""
    return " ".join(unicodedata.normalize("NFC", strip_invisible(text)).split())


def casefold_text(text: str) -> str:
    """Return a comparison key that also ignores case and full-width forms."""
    return unicodedata.normalize("NFKC", normalize_text(text)).casefold()
