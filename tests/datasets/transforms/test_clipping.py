import numpy as np

from agri_mm.datasets.transforms.clipping import clip_boxes


def test_clip_boxes_flags_boxes_by_their_visible_fraction():
    boxes = np.array([[0, 0, 10, 10], [-30, 0, 10, 10], [0, 18, 10, 28], [40, 0, 50, 10]], np.float32)
    clipped_boxes, is_visible, is_truncated = clip_boxes(boxes, (40, 20), min_visible=0.25)
    assert clipped_boxes.dtype == np.float32
    assert clipped_boxes.tolist() == [[0, 0, 10, 10], [0, 0, 10, 10], [0, 18, 10, 20], [40, 0, 40, 10]]
    assert is_visible.tolist() == [True, True, True, False]
    assert is_truncated.tolist() == [False, False, True, True]
