"""Convert the outlines that annotation files state, as coordinates or as pixels, into polygons."""

from typing import Any

import cv2
import numpy as np

from agri_mm.fileio.images import MAX_PIXELS
from agri_mm.structures.masks import (
    Polygons,
    clip_polygons,
    drop_collinear_vertices,
    rasterize_polygons,
    trace_polygons,
)

# Stands for an outline that cannot be parsed. `clean_masks` drops and reports it, and keeps the box.
INVALID_POLYGON = np.full((3, 2), np.nan, np.float32)
_ELLIPSE_VERTEX_COUNT = 64


def parse_polygon(coordinates: Any) -> np.ndarray:
    """Return the float32 vertices of x, y, x, y, ..., or `INVALID_POLYGON`."""
    try:
        return np.array(coordinates, float).reshape(-1, 2).astype(np.float32)
    except (TypeError, ValueError, OverflowError):
        return INVALID_POLYGON


def trace_mask(mask: np.ndarray, left: float = 0, top: float = 0) -> Polygons:
    """Return the polygons of a boolean `mask` (height, width), whose first pixel is at `left`, `top`."""
    if not mask.any():
        return []
    x, y, width, height = cv2.boundingRect(np.ascontiguousarray(mask).view(np.uint8))
    polygons = trace_polygons(mask[y : y + height, x : x + width])
    origin = np.array([left + x, top + y])
    return [(drop_collinear_vertices(polygon) + origin).astype(np.float32) for polygon in polygons]


def build_ellipse_polygon(x: float, y: float, radius_x: float, radius_y: float, degrees: float = 0) -> np.ndarray:
    """Return the vertices of an ellipse that is rotated about its centre `x`, `y`."""
    angles = np.linspace(0, 2 * np.pi, _ELLIPSE_VERTEX_COUNT, endpoint=False)
    offsets = (radius_x * np.cos(angles) + 1j * radius_y * np.sin(angles)) * np.exp(1j * np.radians(degrees))
    return np.column_stack([x + offsets.real, y + offsets.imag]).astype(np.float32)


def retrace_polygons(polygons: Polygons, excluded: Polygons | None = None) -> Polygons:
    """Return polygons that do not overlap, for the pixels of `polygons` that are not in `excluded`."""
    vertices = np.concatenate(polygons)
    origin = np.floor(vertices.min(axis=0))
    size = np.ceil(vertices.max(axis=0)) - origin + 1
    if not size.prod() <= MAX_PIXELS:
        return [INVALID_POLYGON]
    included_mask, excluded_mask = (
        rasterize_polygons(clip_polygons([polygon - origin for polygon in group], (0, 0, *size)), size)
        for group in (polygons, excluded or [])
    )
    return trace_mask(included_mask & ~excluded_mask, *origin)


def decode_runs(run_lengths: Any, line_length: int, line_count: int) -> tuple[np.ndarray, int]:
    """Decode runs of pixels that alternate from background, without the empty lines before and after the mask.

    Returns:
        The boolean mask (lines, `line_length`), and the index of its first line.

    Raises:
        ValueError: The runs do not cover `line_count` lines.
    """
    lengths = np.array(run_lengths, np.int64).ravel()
    pixel_count = line_length * line_count
    if not 0 < pixel_count <= MAX_PIXELS:
        raise ValueError(f"pixel_count is {pixel_count}, not from 1 to {MAX_PIXELS}.")
    if ((lengths < 0) | (lengths > pixel_count)).any() or lengths.sum() != pixel_count:
        raise ValueError(f"run_lengths must not be negative, and must sum to {pixel_count}.")
    first_line = int(lengths[0] // line_length)
    lengths[0] %= line_length
    if len(lengths) % 2:
        lengths[-1] %= line_length
    return np.repeat(np.arange(len(lengths)) % 2 == 1, lengths).reshape(-1, line_length), first_line


def trace_coco_rle(rle: dict[str, Any], image_size: tuple[int, int] | None = None) -> Polygons:
    """Return the polygons of COCO's run-length encoding, which must have any `image_size` (width, height)."""
    try:
        counts = rle["counts"]
        height, width = map(int, rle["size"])
        if image_size not in (None, (width, height)):
            return [INVALID_POLYGON]
        columns, left = decode_runs(_decompress_counts(counts) if isinstance(counts, str) else counts, height, width)
    except (KeyError, IndexError, TypeError, ValueError, OverflowError):
        return [INVALID_POLYGON]
    # Tracing the transposed mask avoids a copy of its pixels.
    return [polygon[:, ::-1].copy() for polygon in trace_mask(columns, top=left)]


def _decompress_counts(text: str) -> np.ndarray:
    """Return the run lengths in COCO's string. pycocotools exposes only a whole image's pixels, and trusts its input.

    A number is signed, with 5 bits in each character and a sixth that continues it. From the fourth, each number is
    the difference from the run two before.
    """
    codes = np.frombuffer(text.encode("ascii"), np.uint8).astype(np.int64) - ord("0")
    last_indices = np.flatnonzero(codes & 32 == 0)
    character_counts = np.diff(last_indices, prepend=-1)
    first_indices = last_indices - character_counts + 1
    shifts = 5 * (np.arange(len(codes)) - np.repeat(first_indices, character_counts))
    lengths = np.add.reduceat((codes & 31) << shifts, first_indices)
    lengths -= (codes[last_indices] & 16) << (shifts[last_indices] + 1)
    for start in (1, 2):
        lengths[start::2] = lengths[start::2].cumsum()
    return lengths
