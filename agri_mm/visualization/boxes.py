"""Drawing of boxes, outlines and stems on images."""

import colorsys
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

IGNORE_LABEL = -1
_CHUNK_SIZE = 10_000  # Boxes drawn at once. An orthomosaic may have hundreds of thousands.
_BLACK = 0, 0, 0
_WHITE = 255, 255, 255
_MASK_OPACITY = 0.25
_SUBPIXEL_BITS = 4
_DILATION_KERNEL = np.ones((3, 3), np.uint8)
_TAG_FONT_SIZE = 9
_LEGEND_FONT_SIZE = 12


@cache
def compute_class_colour(label: int) -> tuple[int, int, int]:
    """Return a bright RGB colour for a class. Green hues are excluded, because they have no contrast on leaves."""
    if label == IGNORE_LABEL:
        return 200, 200, 200
    hue = (0.48 + 0.7 * (label * 0.618 % 1)) % 1
    saturation = 0.4 if 0.58 < hue < 0.8 else 0.75  # Saturated blue is too dark to read.
    red, green, blue = (round(255 * channel) for channel in colorsys.hsv_to_rgb(hue, saturation, 1))
    return red, green, blue


def draw_boxes(
    image: np.ndarray,
    boxes: np.ndarray,
    labels: np.ndarray,
    classes: Sequence[str],
    scores: np.ndarray | None = None,
    track_ids: np.ndarray | None = None,
    legend_counts: Sequence[int] | None = None,
    *,
    masks: np.ndarray | None = None,
    keypoints: np.ndarray | None = None,
) -> np.ndarray:
    """Draw boxes, their scores, and a legend with the count of each class.

    Class names appear only in the legend, because on a box they would hide the seedlings around it.

    Args:
        image: (height, width, 3) RGB.
        boxes: (n, 4) `x0, y0, x1, y1`.
        labels: (n,) indices into `classes`, or `IGNORE_LABEL` for an ignore region.
        classes: The class names.
        scores: (n,) confidences, if the boxes are predictions.
        track_ids: (n,) shown in place of the scores. A box whose id is 0 gets no text.
        legend_counts: The number to show for each class, in place of that of its boxes.
        masks: As in `Instances`. An instance that has polygons is drawn with them in place of its box.
        keypoints: As in `Instances`. The stem is drawn as a dot.

    Returns:
        An annotated copy of `image`.
    """
    canvas = image.copy()
    scale = max(1, round(max(image.shape[:2]) / 800))
    tag_positions = boxes[:, :2].round().astype(int)
    has_box = np.ones(len(boxes), bool)
    for row, polygons in enumerate(() if masks is None else masks):
        if polygons:
            has_box[row] = False
            tag_positions[row] = _draw_mask(canvas, polygons, compute_class_colour(int(labels[row])), scale)
    # The outline lies outside the box, so that it hides no seedling, and has a dark edge for contrast on any ground.
    _draw_outlines(canvas, boxes[has_box], [scale + 1], _BLACK)
    for label in np.unique(labels).tolist():
        _draw_outlines(canvas, boxes[has_box & (labels == label)], range(scale + 1), compute_class_colour(label))
    tags = _format_tags(scores, track_ids)
    for (x0, y0), label, text in zip(tag_positions.tolist(), labels.tolist(), tags, strict=False):
        if text:
            tag = _render_text(text, label, _TAG_FONT_SIZE * scale)
            _paste_pixels(canvas, tag, x0 - scale - 1, y0 - scale - len(tag))
    if keypoints is not None:
        _draw_stems(canvas, keypoints[:, 0], scale)

    counts = Counter(labels.tolist()) if legend_counts is None else +Counter(dict(enumerate(legend_counts)))
    for row, (label, count) in enumerate(sorted(counts.items())):
        name = "ignored" if label == IGNORE_LABEL else classes[label]
        entry = _render_text(f"{name}: {count}", label, _LEGEND_FONT_SIZE * scale)
        _paste_pixels(canvas, entry, 0, row * len(entry))
    return canvas


def _draw_outlines(canvas: np.ndarray, boxes: np.ndarray, offsets: Sequence[int], colour: Sequence[int]) -> None:
    """Draw a one-pixel rectangle at each offset outside each box. That is several times faster than thick lines."""
    for start in range(0, len(boxes), _CHUNK_SIZE):
        outlines = boxes[start : start + _CHUNK_SIZE].round().reshape(-1, 1, 4) + np.outer(offsets, (-1, -1, 1, 1))
        corners = outlines[..., [0, 1, 2, 1, 2, 3, 0, 3]].astype(np.int32).reshape(-1, 4, 2)
        cv2.polylines(canvas, list(np.ascontiguousarray(corners)), True, colour)


def _draw_mask(canvas: np.ndarray, polygons: Sequence[np.ndarray], colour: Sequence[int], scale: int) -> np.ndarray:
    """Tint a mask, draw a line around it, and return its top vertex. Filling it first hides the bridges to holes."""
    vertices = np.concatenate(polygons)
    margin = scale + 2
    start = (np.floor(vertices.min(axis=0)).astype(int) - margin).clip(0)
    stop = (np.ceil(vertices.max(axis=0)).astype(int) + margin).clip(0)
    region = canvas[start[1] : stop[1], start[0] : stop[0]]
    if region.size:
        mask = np.zeros(region.shape[:2], np.uint8)
        for polygon in polygons:  # One call would leave their overlaps empty.
            points = ((polygon - start - 0.5) * 2**_SUBPIXEL_BITS).round().astype(np.int32)
            cv2.fillPoly(mask, [points], 1, shift=_SUBPIXEL_BITS)
        line = cv2.dilate(mask, _DILATION_KERNEL, iterations=scale)
        edge = cv2.dilate(line, _DILATION_KERNEL)
        fill = cv2.add(np.zeros_like(region), tuple(colour))
        cv2.copyTo(cv2.addWeighted(region, 1 - _MASK_OPACITY, fill, _MASK_OPACITY, 0), mask, region)
        cv2.copyTo(fill, line - mask, region)
        region[edge > line] = _BLACK
    return vertices[vertices[:, 1].argmin()].round()


def _draw_stems(canvas: np.ndarray, stems: np.ndarray, scale: int) -> None:
    for x, y in np.floor(stems[np.isfinite(stems).all(axis=1)]).astype(int).tolist():
        cv2.circle(canvas, (x, y), scale + 2, _BLACK, cv2.FILLED)
        cv2.circle(canvas, (x, y), scale + 1, _WHITE, cv2.FILLED)


def _format_tags(scores: np.ndarray | None, track_ids: np.ndarray | None) -> list[str]:
    if track_ids is not None:
        return [f"#{track_id}" if track_id > 0 else "" for track_id in track_ids.tolist()]
    return [] if scores is None else [f"{score:.2f}" for score in scores.tolist()]


def _paste_pixels(canvas: np.ndarray, pixels: np.ndarray, x: int, y: int) -> None:
    """Copy the part of `pixels` that fits into `canvas`, with its top left corner at `x, y` or else on the border."""
    x, y = max(x, 0), max(y, 0)
    region = canvas[y : y + pixels.shape[0], x : x + pixels.shape[1]]
    region[:] = pixels[: region.shape[0], : region.shape[1]]


@cache
def _load_font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Prefer matplotlib's font, which covers more scripts than Pillow's. A minimal install has no matplotlib."""
    spec = find_spec("matplotlib")
    if spec is None or spec.origin is None:
        return ImageFont.load_default(size)
    return ImageFont.truetype(Path(spec.origin).parent / "mpl-data/fonts/ttf/DejaVuSans.ttf", size)


@lru_cache(maxsize=2048)
def _render_text(text: str, label: int, font_size: int) -> np.ndarray:
    """Return `text` in the colour of `label`, on black."""
    font = _load_font(font_size)
    padding = font_size // 6
    pixels = Image.new("RGB", (round(font.getlength(text)) + 2 * padding, round(1.2 * font_size)))
    ImageDraw.Draw(pixels).text((padding, 0), text, compute_class_colour(label), font)
    return np.asarray(pixels)
