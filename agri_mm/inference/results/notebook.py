"""HTML fragments for `_repr_html_`, which notebooks display. All text is escaped."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import islice

import numpy as np

MAX_IMAGE_COUNT = 6
MAX_ROW_COUNT = 20
_MAX_IMAGE_SIDE = 900


def render_image(rgb: np.ndarray | None, caption: str) -> str:
    """Return a figure with the image embedded, or only the caption if `rgb` is None."""
    from agri_mm.visualization.page import EmbeddedImage  # Jinja is slow to import.

    image = "" if rgb is None else f'<img src="{EmbeddedImage.from_array(rgb, max_side=_MAX_IMAGE_SIDE).uri}">'
    return f'<figure style="display:inline-block;margin:4px">{image}<figcaption>{escape(caption)}</figcaption></figure>'


def render_table(header: Sequence[str], rows: Iterable[Sequence[object]], row_count: int) -> str:
    """Return a table of the first `MAX_ROW_COUNT` of the `row_count` rows."""
    from agri_mm.visualization.page import format_cell

    lines = ["".join(f"<th>{escape(name)}</th>" for name in header)]
    for row in islice(rows, MAX_ROW_COUNT):
        lines.append("".join(f"<td>{escape(format_cell(cell))}</td>" for cell in row))
    footer = f"<p>The first {MAX_ROW_COUNT} of {row_count:,} rows.</p>" if row_count > MAX_ROW_COUNT else ""
    return "<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>" + footer
