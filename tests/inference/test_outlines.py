import cv2
import numpy as np
import pytest

from agri_mm.inference.outlines import outline_boxes


def segment_bright_pixels(image, boxes):
    """A network whose logits have half the image's resolution."""
    assert max(image.shape[:2]) <= 1024
    logits = cv2.resize(image[..., 0].astype(np.float32) - 127, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return np.stack([logits] * len(boxes))


@pytest.mark.parametrize("seed", range(3))
def test_outlines_follow_their_pixels_in_every_window(seed):
    rng = np.random.default_rng(seed)
    image = np.zeros((1200, 3000, 3), np.uint8)
    centres = np.column_stack([np.arange(40, 3000, 365), rng.integers(40, 1160, 9)])
    for centre in centres.tolist():
        cv2.circle(image, centre, 25, (255, 255, 255), cv2.FILLED)
    outlines = outline_boxes(segment_bright_pixels, image, np.hstack([centres - 30.0, centres + 35.0]))
    for centre, [polygon] in zip(centres, outlines, strict=True):
        assert np.linalg.norm(polygon - centre - 0.5, axis=1) == pytest.approx(25, abs=1.1)


def test_outline_is_cut_to_its_box_and_keeps_large_parts():
    image = np.zeros((100, 200, 3), np.uint8)
    image[10:50, :40] = image[10:30, 60:80] = image[60:62, 60:62] = 255
    parts, no_parts = outline_boxes(segment_bright_pixels, image, np.array([[20.0, 0, 90, 70], [100, 0, 150, 50]]))
    bounds = [[*polygon.min(axis=0), *polygon.max(axis=0)] for polygon in parts]
    assert np.array(bounds) == pytest.approx(np.array([[20, 10, 40, 50], [60, 10, 80, 30]]), abs=0.5)
    assert no_parts == []
