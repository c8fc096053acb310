"""Masks and stems follow their pixels through our transforms and MMDetection's."""

import random

import cv2
import numpy as np
import pytest
from mmengine.dataset import Compose

from agri_mm.registry import TRANSFORMS
from agri_mm.structures.masks import rasterize_polygons

WIDTH, HEIGHT = 160, 120
LOAD = dict(type="LoadInstances", with_mask=True, with_stem=True)
PACK = dict(type="PackInstances")
RESIZE = dict(type="mmdet.Resize", scale=(200, 100), keep_ratio=False)
CROP = dict(type="mmdet.RandomCrop", crop_size=(90, 70), allow_negative_crop=True)
SCALE_SHIFT = dict(type="RandomScaleShift", scale=(0.8, 1.8), shift=0.3, min_visible=0)
TILE = dict(type="RandomTile", size=70, min_visible=0)
PIPELINES = {
    "resize": [RESIZE],
    "rescale": [dict(RESIZE, keep_ratio=True), CROP],
    "flip": [dict(type="mmdet.RandomFlip", prob=0.9, direction=["horizontal", "vertical", "diagonal"]), CROP],
    "crop_and_pad": [CROP, dict(type="mmdet.Pad", size=(160, 160), pad_val=dict(img=114))],
    "min_iou_crop": [
        dict(type="mmdet.Expand", mean=(114,) * 3, ratio_range=(1, 2)),
        dict(type="mmdet.MinIoURandomCrop"),
    ],
    "rotate": [dict(type="mmdet.Rotate", min_mag=5.0, max_mag=60.0, img_border_value=114)],
    "shear": [dict(type=f"mmdet.Shear{axis}", min_mag=5.0, max_mag=20.0, img_border_value=114) for axis in "XY"],
    "translate": [dict(type=f"mmdet.Translate{axis}", min_mag=0.1, max_mag=0.3, img_border_value=114) for axis in "XY"],
    "scale_shift": [SCALE_SHIFT],
    "tile": [TILE, RESIZE],
    "bitmap_scale_shift": [dict(type="RasterizeMasks"), SCALE_SHIFT],
    "bitmap_tile": [dict(type="RasterizeMasks"), TILE],
}


def build_steps(steps):
    return Compose([TRANSFORMS.build(step) for step in steps])


def build_sample(seed):
    """Draw two triangles with a hole each. Channel `label` is 255 on the mask, and channel 2 marks the stems."""
    rng = np.random.default_rng(seed)
    image = np.zeros((HEIGHT, WIDTH, 3), np.uint8)
    instances = []
    for label in range(2):
        origin = rng.integers(2, 12, 2) + np.array([80 * label, 20 * label])
        outer = np.array([(0, 0), (66, 10), (12, 84), (0, 0)])
        hole = np.array([(15, 15), (15, 33), (33, 33), (33, 15), (15, 15)])
        polygon = np.concatenate([outer, hole]) + origin.astype(float)
        image[rasterize_polygons([polygon], (WIDTH, HEIGHT)), label] = 255
        x, y = (origin + rng.integers(6, 12, 2)).tolist()
        image[y - 3 : y + 3, x - 3 : x + 3, 2] = 255
        box = [*polygon.min(axis=0), *polygon.max(axis=0)]
        instances.append(dict(bbox=box, bbox_label=label, ignore_flag=0, mask=[polygon.ravel()], stem=[x, y]))
    return dict(img=image, instances=instances, img_shape=(HEIGHT, WIDTH), ori_shape=(HEIGHT, WIDTH))


def count_matching_stems(image, instances, is_complete):
    """Assert that each stem is on a mark and, if no instance was dropped, that each whole mark has a stem."""
    is_mark = (image[..., 2] > 150).astype(np.uint8)
    centres = cv2.connectedComponentsWithStats(is_mark)[3][1:] + 0.5
    stems = instances.stems.numpy()
    stems = stems[~np.isnan(stems[:, 0])]
    size = np.array(image.shape[1::-1])
    assert ((stems >= 0) & (stems <= size)).all()
    distances = np.linalg.norm(centres[:, None] - stems, axis=-1)
    assert (distances.min(axis=0, initial=np.inf) < 4).all()
    if not is_complete:
        return 0
    is_whole = np.array([is_mark_whole(image, centre) for centre in centres], bool)
    assert (distances[is_whole].min(axis=1, initial=np.inf) < 1.2).all()
    return is_whole.sum()


def is_mark_whole(image, centre):
    """Return whether the surroundings of a mark have neither padding nor the image's edge."""
    x, y = centre.astype(int)
    return (np.pad(image[..., 2], 6, constant_values=114)[y : y + 13, x : x + 13] == 114).sum() < 4


@pytest.mark.parametrize("name", PIPELINES)
def test_masks_and_stems_follow_their_pixels(name):
    pipeline = build_steps([LOAD, *PIPELINES[name], PACK])
    mask_count = stem_count = 0
    for seed in range(10):
        np.random.seed(seed)
        packed = pipeline(build_sample(seed))
        image = packed["inputs"].permute(1, 2, 0).numpy()
        instances = packed["data_samples"].gt_instances
        assert instances.bboxes.tensor.shape == (len(instances), 4)
        for mask, label in zip(instances.masks.to_ndarray(), instances.labels, strict=True):
            # Resampling may change the pixels on the boundary, but none of their neighbours.
            is_wrong = (image[..., label] > 150) != mask
            assert not cv2.erode(is_wrong.astype(np.uint8), np.ones((3, 3)), borderValue=0).any()
            assert is_wrong.sum() <= 0.1 * mask.sum() + 25
            mask_count += mask.any()
        is_complete = name != "min_iou_crop" or len(instances) == 2  # It drops a visible box whose centre is outside.
        stem_count += count_matching_stems(image, instances, is_complete)
    assert mask_count >= 10
    assert stem_count >= 2


@pytest.mark.parametrize("name", ["Mosaic", "RandomAffine", "RandomShift"])
def test_stems_follow_transforms_without_mask_support(name):
    options = dict(Mosaic=dict(img_scale=(WIDTH, HEIGHT)), RandomAffine=dict(scaling_ratio_range=(0.9, 1.5)))
    load = build_steps([dict(LOAD, with_mask=False)])
    pipeline = build_steps([dict(type=f"mmdet.{name}", **options.get(name, dict(prob=1.0))), PACK])
    stem_count = 0
    for seed in range(10):
        np.random.seed(seed)
        sample, *others = [load(build_sample(4 * seed + index)) for index in range(4)]
        packed = pipeline(dict(sample, mix_results=others))
        image = packed["inputs"].permute(1, 2, 0).numpy()
        stem_count += count_matching_stems(image, packed["data_samples"].gt_instances, is_complete=True)
    assert stem_count >= 8


def test_masks_follow_a_cached_mosaic():
    mosaic = dict(type="mmdet.CachedMosaic", img_scale=(WIDTH, WIDTH), max_cached_images=5, random_pop=False)
    pipeline = build_steps([LOAD, mosaic, PACK])
    np.random.seed(0)
    random.seed(0)
    for seed in range(8):
        packed = pipeline(build_sample(seed))
        instances = packed["data_samples"].gt_instances
        mask = instances[instances.labels == 0].masks.to_ndarray().any(axis=0)
        assert (mask != (packed["inputs"][0].numpy() > 150)).sum() <= 0.01 * mask.sum()
    assert len(instances) > 2


def test_instance_without_outline_or_stem_stays_labelled():
    sample = build_sample(0)
    del sample["instances"][0]["mask"], sample["instances"][1]["stem"]
    expected_stem = sample["instances"][0]["stem"]
    flip = dict(type="mmdet.RandomFlip", prob=1.0)
    instances = build_steps([LOAD, flip, PACK])(sample)["data_samples"].gt_instances
    assert instances.labels.tolist() == [0, 1]
    assert (instances.masks.areas > 0).tolist() == [False, True]
    np.testing.assert_array_equal(instances.stems, [[WIDTH - expected_stem[0], expected_stem[1]], [np.nan] * 2])


@pytest.mark.parametrize("name", PIPELINES)
def test_image_without_instances_passes(name):
    packed = build_steps([LOAD, *PIPELINES[name], PACK])(dict(build_sample(0), instances=[]))
    instances = packed["data_samples"].gt_instances
    assert (instances.stems.shape, len(instances.masks)) == ((0, 2), 0)


def test_unoutlined_instance_is_erased_except_for_its_neighbour():
    instances = [
        dict(bbox=[2, 2, 8, 8], bbox_label=0, ignore_flag=0),
        dict(bbox=[6, 0, 10, 10], bbox_label=1, ignore_flag=0, mask=[[6, 0, 10, 0, 10, 10, 6, 10]]),
    ]
    image = np.zeros((10, 12, 3), np.uint8)
    pipeline = build_steps([LOAD, dict(type="EraseUnoutlinedInstances"), PACK])
    packed = pipeline(dict(img=image, instances=instances, ori_shape=(10, 12)))
    expected = np.zeros((10, 12))
    expected[2:8, 2:6] = 114
    np.testing.assert_array_equal(packed["inputs"][0], expected)
    assert packed["data_samples"].gt_instances.labels.tolist() == [1]
    assert not image.any()
