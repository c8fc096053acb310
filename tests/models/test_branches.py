"""The mask and stem branches: what the losses sample is what prediction decodes."""

import numpy as np
import pytest
import torch
from mmdet.structures.bbox import bbox_xyxy_to_cxcywh

from agri_mm.config.loading import load_config
from agri_mm.inference.mask_decoding import decode_masks
from agri_mm.models.heads.mask_branch import MaskBranch
from agri_mm.models.heads.stem_branch import compute_stem_losses
from agri_mm.models.task_modules.ground_truth import BatchGroundTruth, build_mask_targets
from agri_mm.registry import MODELS
from agri_mm.structures.masks import rasterize_polygons

SIZE = np.array([96, 64])


def build_disc_prototype(centre, radius):
    """Return (1, 32, 48): the signed distance from a circle, in the pixels of the input."""
    y, x = 2 * np.mgrid[:32, :48] + 1.0
    return (radius - np.hypot(x - centre[0], y - centre[1]))[None]


@pytest.mark.parametrize("seed", range(10))
def test_decoded_outline_follows_the_prototype(seed):
    rng = np.random.default_rng(seed)
    centre = rng.uniform(20, 44, 2)
    radius = rng.uniform(5, 15)
    scale = rng.uniform(0.5, 4, 2)
    box = np.concatenate([centre - radius - 1, centre + radius + 1])
    [[polygon]] = decode_masks(build_disc_prototype(centre, radius), np.eye(1, 17), box[None], SIZE, scale)
    np.testing.assert_allclose(np.linalg.norm(polygon / scale - centre, axis=1), radius, atol=0.15)


def test_decoded_outline_is_cut_to_the_box_and_the_image():
    boxes = np.array([[-9, 10.5, 20.25, 70], [100, 10, 120, 20], [10, 10, 20, 20]])
    coefficients = np.eye(1, 17) * [[1], [1], [-1]]
    [polygon], outside, negative = decode_masks(np.ones((1, 32, 48)), coefficients, boxes, (96, 60), (1, 1))
    assert [*polygon.min(axis=0), *polygon.max(axis=0)] == [0, 10.5, 20.25, 60]
    assert outside == negative == []


def test_cosine_series_selects_a_part_of_the_box():
    coefficients = np.eye(1, 17, 2)  # The first frequency along x is positive in the left half.
    [polygons] = decode_masks(np.zeros((1, 32, 48)), coefficients, np.array([[10.0, 20, 50, 30]]), SIZE, (1, 1))
    expected = np.zeros(SIZE[::-1], bool)
    expected[20:30, 10:30] = True
    np.testing.assert_array_equal(rasterize_polygons(polygons, SIZE), expected)


def test_mask_loss_is_lowest_for_the_decoded_mask():
    boxes = np.array([[30.0, 10, 70, 50]])
    prototypes = np.stack([build_disc_prototype((10, 10), 5), build_disc_prototype((50, 30), 15)])
    coefficients = np.eye(1, 17) * 30 + np.eye(1, 17, 2) * 100
    [polygons] = decode_masks(prototypes[1], coefficients, boxes, SIZE, (1, 1))
    branch = MaskBranch(17, prototype_count=1)
    branch.coefficient = torch.nn.Identity()
    normalized_boxes = bbox_xyxy_to_cxcywh(torch.tensor(boxes / np.tile(SIZE, 2))).float()

    def compute_loss(polygons, image_index=1):
        masks = torch.from_numpy(build_mask_targets([polygons], boxes))
        ground_truth = BatchGroundTruth(normalized_boxes, None, torch.tensor([image_index]), None, None, masks=masks)
        tokens = torch.tensor(coefficients).float()[None]
        return branch.compute_losses(torch.tensor(prototypes), tokens, normalized_boxes[None], ground_truth).item()

    assert compute_loss(polygons) < 0.5 * compute_loss([np.add(polygon, (3, 0)) for polygon in polygons])
    assert compute_loss(polygons) < 0.5 * compute_loss([np.add(polygon, (0, 3)) for polygon in polygons])
    assert compute_loss(polygons) < 0.1 * compute_loss(polygons, image_index=0)
    assert compute_loss([]) == 0


def test_stem_loss_is_relative_to_the_box_and_skips_unlabelled_stems():
    stems = torch.tensor([[0.5, 0.5], [0.2, 0.2]], requires_grad=True)
    gt_stems = torch.tensor([[0.6, 0.4], [torch.nan, torch.nan]])
    losses = compute_stem_losses(stems, gt_stems, torch.tensor([[0.5, 0.5, 0.2, 0.4]] * 2))
    losses.sum().backward()
    assert losses.tolist() == pytest.approx([2 * (0.5 + 0.25), 0])
    assert stems.grad[1].tolist() == [0, 0]


@pytest.mark.parametrize("instance_counts", [[0, 0], [2, 0]])
@pytest.mark.parametrize(("name", "branches"), [("nano_seg", ["mask", "stem"]), ("nano_detr", ["stem"])])
def test_branches_train_in_mixed_precision_with_any_number_of_instances(make_batch, name, branches, instance_counts):
    detector = MODELS.build(load_config(f"rt_bmtr/{name}", {"model.bbox_head.with_stems": True}).model)
    images, samples = make_batch(instance_counts, 3, (64, 64))
    with torch.autocast("cpu", torch.bfloat16):
        losses = detector(images, samples, mode="loss")
    sum(losses.values()).backward()
    assert [bool(losses[f"loss_{branch}"] > 0) for branch in branches] == [any(instance_counts)] * len(branches)
    assert all(weight.grad is not None and weight.grad.isfinite().all() for weight in detector.parameters())
