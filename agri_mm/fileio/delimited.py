"""Reading the rows of CSV and TSV files."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from agri_mm.errors import UserError
from agri_mm.fileio.cells import NumberedRow, number_nonempty_rows
from agri_mm.fileio.files import unescape_formula
from agri_mm.fileio.text import read_text, strip_invisible

_DELIMITERS = "\t;|,"  # The first wins a tie, since commas are also common inside cells.


def read_delimited_rows(path: Path, max_bytes: int) -> tuple[list[NumberedRow], str]:
    """Return the non-empty rows of a text file, and its delimiter.

    Raises:
        UserError: If the file is unreadable, is larger than `max_bytes`, or has an unbalanced quote.
    """
    text = strip_invisible(read_text(path, max_bytes))
    lines = io.StringIO(text, newline=None).readlines()
    if lines and (declaration := re.fullmatch(r'"?sep=(.)"?\s*', lines[0])):
        delimiter = declaration[1]
        lines = lines[1:]
    else:
        delimiter = _choose_delimiter(lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return number_nonempty_rows(map(_clean_cells, reader)), delimiter
    except csv.Error as error:
        raise UserError(f"{path}, line {reader.line_num}: {error}. Look for a stray quote there or above.") from error


def _clean_cells(cells: list[str]) -> list[str]:
    return [unescape_formula(cell.strip()) for cell in cells]


def _choose_delimiter(lines: Sequence[str]) -> str:
    """Return the delimiter that splits the longest run of rows, and then the most rows to one width.

    A header breaks the run of decimal commas below it. `csv.Sniffer` fails on title rows and on decimal commas.
    """
    text = "".join(line for line in lines[:200] if line.strip())
    sample = io.StringIO(text[:100_000]).readlines()  # Below the csv module's limit for one cell.

    def score_delimiter(delimiter: str) -> tuple[int, int]:
        widths = [len(cells) for cells in csv.reader(sample, delimiter=delimiter, skipinitialspace=True)]
        run_lengths = [len(list(run)) for is_split, run in groupby(widths, lambda width: width > 1) if is_split]
        width_counts = Counter(width for width in widths if width > 1)
        return max(run_lengths, default=0), max(width_counts.values(), default=0)

    best = max(_DELIMITERS, key=score_delimiter)
    return best if any(score_delimiter(best)) else ","
