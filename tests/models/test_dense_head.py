import pytest
import torch
from mmdet.structures.bbox import bbox_cxcywh_to_xyxy
from torchvision.ops import box_iou, generalized_box_iou

from agri_mm.models.heads.dense_head import DenseHead
from agri_mm.models.losses.aligned_iou import compute_aligned_iou
from agri_mm.models.task_modules.ground_truth import BatchGroundTruth
from agri_mm.models.task_modules.task_aligned_assigner import LocalTaskAlignedAssigner

LEVEL_SHAPES = [(4, 6), (2, 3)]


def test_initial_boxes_are_three_cells_wide_and_centred():
    _, boxes = DenseHead(1, 2).predict_cells([torch.zeros(1, 2, *shape) for shape in LEVEL_SHAPES])
    assert boxes[0, 6 + 2].tolist() == pytest.approx([2.5 / 6, 1.5 / 4, 3 / 6, 3 / 4])
    assert boxes[0, 24 + 5].tolist() == pytest.approx([2.5 / 3, 1.5 / 2, 1, 1.5])


def test_local_maxima_are_selected_before_their_neighbours():
    head = DenseHead(1, 1, num_queries=2)
    head.score.load_state_dict(dict(weight=torch.ones(1, 1), bias=torch.zeros(1)))
    level = torch.full((1, 1, 8, 8), -9.0)
    level[..., 1, 1:3] = torch.tensor([5.0, 4.0])
    level[..., 6, 6] = 1
    logits, boxes = head([level])
    assert logits.flatten().tolist() == [5, 1]
    assert (8 * boxes[0, :, :2]).tolist() == [[1.5, 1.5], [6.5, 6.5]]


@pytest.mark.parametrize("seed", range(20))
def test_assignment_matches_a_loop_over_instances_and_cells(seed):
    torch.manual_seed(seed)
    instance_counts = torch.randint(6, (3,)).tolist()
    gt_boxes = torch.rand(sum(instance_counts), 4) * torch.tensor([1, 1, 0.5, 0.5]) + torch.tensor([0, 0, 0.02, 0.02])
    image_indices = torch.repeat_interleave(torch.tensor(instance_counts))
    ground_truth = BatchGroundTruth(
        gt_boxes, torch.randint(2, (len(gt_boxes),)), image_indices, [], torch.tensor([48.0, 32, 48, 32])
    )
    logits, boxes = DenseHead(2, 2).predict_cells([torch.randn(3, 2, *shape) for shape in LEVEL_SHAPES])
    boxes = boxes.detach() + 0.05 * torch.rand_like(boxes)
    cell_locations = [
        (row, column, *shape) for shape in LEVEL_SHAPES for row in range(shape[0]) for column in range(shape[1])
    ]

    candidates = []
    for gt_index, image_index in enumerate(image_indices.tolist()):
        x, y = gt_boxes[gt_index, :2]
        ious = box_iou(bbox_cxcywh_to_xyxy(boxes[image_index]), bbox_cxcywh_to_xyxy(gt_boxes[[gt_index]]))[
            :, 0
        ].tolist()
        neighbours = [
            (
                logits[image_index, cell, ground_truth.labels[gt_index]].sigmoid().item() ** 0.5 * ious[cell] ** 6,
                ious[cell],
                cell,
            )
            for cell, (row, column, height, width) in enumerate(cell_locations)
            if max(abs(row - int(y * height)), abs(column - int(x * width))) <= 1 and ious[cell] > 0
        ]
        candidates += [
            (image_index, cell, gt_index, alignment, iou) for alignment, iou, cell in sorted(neighbours)[-3:]
        ]
    positives = [
        candidate
        for candidate in candidates
        if candidate[4] == max(other[4] for other in candidates if other[:2] == candidate[:2])
    ]
    expected = {}
    for *key, alignment, _ in positives:
        instance_positives = [other for other in positives if other[2] == key[2]]
        expected[tuple(key)] = (
            alignment / max(other[3] for other in instance_positives) * max(other[4] for other in instance_positives)
        )

    assignment = LocalTaskAlignedAssigner(count=3).assign(logits, boxes, LEVEL_SHAPES, ground_truth)
    actual = {}
    for gt_index, rank in assignment.is_positive.nonzero().tolist():
        image_index, cell = divmod(assignment.cell_indices[gt_index, rank].item(), len(cell_locations))
        actual[image_index, cell, gt_index] = assignment.target_scores[gt_index, rank].item()
    assert not assignment.target_scores[~assignment.is_positive].any()
    assert actual == pytest.approx(expected, rel=1e-3, abs=1e-7)


def test_instance_containing_no_cell_centre_is_assigned():
    ground_truth = BatchGroundTruth(
        torch.tensor([[0.5, 0.5, 0.01, 0.01]]), torch.tensor([0]), torch.tensor([0]), [], torch.full((4,), 200.0)
    )
    logits, boxes = DenseHead(1, 2).predict_cells([torch.zeros(1, 2, 4, 4)])
    cells, _, target_scores = LocalTaskAlignedAssigner().assign(logits, boxes, [(4, 4)], ground_truth)
    assert {5, 6, 9, 10} <= set(cells[0].tolist()) and target_scores.min() > 0


@pytest.mark.parametrize(("generalized", "compute_expected"), [(False, box_iou), (True, generalized_box_iou)])
def test_aligned_iou_matches_torchvision(generalized, compute_expected):
    first, second = bbox_cxcywh_to_xyxy(100 * torch.rand(2, 30, 4))
    actual = compute_aligned_iou(first[:, None], second, generalized)
    torch.testing.assert_close(actual, compute_expected(first, second))


def test_default_box_loss_is_mmdetection_giou(make_batch):
    _, samples = make_batch([3, 0, 5], 2, (32, 48))
    feature_maps = [torch.randn(3, 2, *shape) for shape in LEVEL_SHAPES]
    head = DenseHead(2, 2)
    reference = DenseHead(2, 2, loss_iou=dict(type="mmdet.GIoULoss", loss_weight=2.0))
    reference.load_state_dict(head.state_dict())
    torch.testing.assert_close(head.loss(feature_maps, samples), reference.loss(feature_maps, samples))
