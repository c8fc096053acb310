"""A self-contained HTML page of text, tables, plots and images. All text is escaped."""

import base64
import io
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np
from jinja2 import Environment, PackageLoader
from PIL import Image

from agri_mm.fileio.files import write_csv_rows, write_text

if TYPE_CHECKING:
    from matplotlib.figure import Figure

THUMBNAIL_SIDE = 520
_XML_CONTROL_CHARACTERS = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]")


@dataclass(frozen=True)
class HtmlTable:
    """A table whose cells are rendered with `format_cell`."""

    header: Sequence[str]
    rows: Sequence[Sequence[object]]

    def encode_csv(self) -> str:
        """Return a data URI of the table as CSV, with unrounded numbers and empty cells for undefined ones."""
        text = io.StringIO()
        rows = ([None if cell != cell else cell for cell in row] for row in self.rows)  # Only NaN differs from itself.
        write_csv_rows(text, self.header, rows)
        return _encode_uri("text/csv", text.getvalue().encode(errors="backslashreplace"))


@dataclass(frozen=True)
class EmbeddedImage:
    """An image as a data URI. Consecutive images share a row of the page."""

    uri: str
    caption: str

    @classmethod
    def from_figure(cls, figure: "Figure", caption: str = "") -> Self:
        """Encode a figure as SVG whose text is editable. The page offers it for download."""
        from matplotlib import rc_context
        from matplotlib.backends.backend_svg import FigureCanvasSVG

        buffer = io.BytesIO()
        # Unlike `savefig`, this runs no extra drawing pass for the layout. The salt makes the output reproducible.
        with rc_context({"svg.fonttype": "none", "svg.hashsalt": "agri_mm"}):
            FigureCanvasSVG(figure).print_svg(buffer, metadata={"Date": None})
        return cls(_encode_uri("image/svg+xml", _XML_CONTROL_CHARACTERS.sub(b"", buffer.getvalue())), caption)

    @classmethod
    def from_array(cls, rgb: np.ndarray, caption: str = "", max_side: int = THUMBNAIL_SIDE) -> Self:
        """Encode an RGB image as JPEG, downscaled to at most `max_side` pixels a side."""
        image = Image.fromarray(rgb)
        image.thumbnail((max_side, max_side))
        buffer = io.BytesIO()
        image.save(buffer, "jpeg", quality=88)
        return cls(_encode_uri("image/jpeg", buffer.getvalue()), caption)


def _encode_uri(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


type Block = str | HtmlTable | EmbeddedImage


@dataclass(frozen=True)
class Section:
    """A heading, followed by paragraphs, tables and images."""

    title: str
    blocks: Sequence[Block]


def create_figure(width: float = 5.2, height: float = 3.4, *, fixed_margins: bool = False) -> "Figure":
    """Create a figure that needs no display.

    Args:
        width: In inches.
        height: In inches.
        fixed_margins: Leave room for one-line axis labels and short tick labels, and skip the constrained layout,
            which takes longer than drawing.

    Returns:
        An empty figure.
    """
    from matplotlib.figure import Figure

    figure = Figure(figsize=(width, height), dpi=100, layout=None if fixed_margins else "constrained")
    if fixed_margins:
        figure.subplots_adjust(left=0.85 / width, right=1 - 0.2 / width, bottom=0.5 / height, top=1 - 0.2 / height)
    return figure


def render_figure(figure: "Figure") -> np.ndarray:
    """Return a figure as an RGB image. Unlike `savefig`, this runs no extra drawing pass for the layout."""
    from matplotlib.backends.backend_agg import FigureCanvasAgg

    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    return np.asarray(canvas.buffer_rgba())[..., :3]


def escape_plot_text(text: str) -> str:
    """Escape `$` in user-supplied text, which matplotlib would parse as mathtext."""
    return text.replace("$", r"\$")


def format_cell(value: object) -> str:
    """Format a table cell. None and NaN are "undefined", and a float has three decimals, or one from 100 up."""
    if value is None:
        return "undefined"
    if not isinstance(value, float | np.floating):
        return str(value)
    if math.isnan(value):
        return "undefined"
    return f"{value:.3f}" if abs(float(value)) < 100 else f"{value:.1f}"


def write_page(path: Path, title: str, sections: Sequence[Section]) -> None:
    """Write `sections` to the HTML file `path`, under the heading `title`."""
    environment = Environment(loader=PackageLoader(__package__, "."), autoescape=True, trim_blocks=True)
    template = environment.get_template("page.html")
    write_text(path, template.render(title=title, sections=sections, format_cell=format_cell))
