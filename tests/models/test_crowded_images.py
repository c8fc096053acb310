"""With thousands of queries, results equal those of the plain computation, and no tensor holds every pair."""

import io

import numpy as np
import pytest
import torch
from mmdet.structures.bbox import bbox_cxcywh_to_xyxy
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves
from torchvision.ops import box_iou

from agri_mm.models import pairwise
from agri_mm.models.heads.dense_head import DenseHead
from agri_mm.models.layers import rtdetr_decoder
from agri_mm.models.layers.rtdetr_decoder import RTDETRDecoder, StagePredictions
from agri_mm.models.task_modules.ground_truth import BatchGroundTruth, compute_ignore_mask
from agri_mm.models.task_modules.hungarian_assigner import BatchHungarianAssigner


class TensorSizeRecorder(TorchDispatchMode):
    max_size = 0
    total_size = 0

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        outputs = function(*args, **(kwargs or {}))
        sizes = [output.numel() for output in tree_leaves(outputs) if isinstance(output, torch.Tensor)]
        self.max_size = max([self.max_size, *sizes])
        self.total_size += sum(sizes)
        return outputs


def generate_boxes(*shape, max_size=0.3):
    return torch.cat([torch.rand(*shape, 2), max_size * (0.5 + torch.rand(*shape, 2) / 2)], dim=-1)


def find_duplicates(logits, boxes):
    return (DenseHead(1, duplicate_iou=0.3).suppress_duplicates(logits, boxes) < logits)[..., 0]


@pytest.mark.parametrize("block_pairs", [1, 1000, 2**20])
@pytest.mark.parametrize("seed", range(3))
def test_duplicates_match_the_full_iou_matrix(monkeypatch, block_pairs, seed):
    monkeypatch.setattr(pairwise, "_MAX_BLOCK_PAIRS", block_pairs)
    torch.manual_seed(seed)
    logits = torch.randint(20, (2, 101, 3)).float()  # Scores tie.
    boxes = generate_boxes(2, 101)
    boxes[0, 0] = torch.nan
    boxes[1, 0, 2] = 5
    expected = [
        ((box_iou(xyxy, xyxy) > 0.3) & (scores[:, None] < scores)).any(dim=1)
        for scores, xyxy in zip(logits.amax(dim=-1), bbox_cxcywh_to_xyxy(boxes), strict=True)
    ]
    assert 20 < sum(expected).sum() < 180
    assert torch.equal(find_duplicates(logits, boxes), torch.stack(expected))


def test_7500_queries_are_compared_with_their_neighbours_only():
    boxes = generate_boxes(1, 7500, max_size=0.02)
    with TensorSizeRecorder() as recorder:
        find_duplicates(torch.randn(1, 7500, 1), boxes)
    assert recorder.max_size <= 2**20
    assert recorder.total_size < 2 * 7500**2  # All pairs would take over a dozen tensors of 7500 x 7500.


@pytest.mark.filterwarnings("ignore")
def test_exported_blocks_work_on_other_boxes_and_batch_sizes(monkeypatch):
    runtime = pytest.importorskip("onnxruntime")
    monkeypatch.setattr(pairwise, "_MAX_BLOCK_PAIRS", 1000)
    head = DenseHead(1, duplicate_iou=0.3)
    head.forward = head.suppress_duplicates
    graph = io.BytesIO()
    axes = {"logits": {0: "batch"}, "boxes": {0: "batch"}}
    example = torch.randn(1, 60, 2), generate_boxes(1, 60)
    torch.onnx.export(head, example, graph, dynamo=False, input_names=list(axes), dynamic_axes=axes, opset_version=17)
    logits, boxes = torch.randn(3, 60, 2), generate_boxes(3, 60)
    [actual] = runtime.InferenceSession(graph.getvalue()).run(None, {"logits": logits.numpy(), "boxes": boxes.numpy()})
    assert (actual < -50).any()
    np.testing.assert_array_equal(actual, head.suppress_duplicates(logits, boxes))


def test_assignment_and_ignore_mask_are_computed_in_blocks(monkeypatch):
    predictions = StagePredictions(torch.randn(3, 2, 200, 2), generate_boxes(3, 2, 200))
    regions = bbox_cxcywh_to_xyxy(generate_boxes(2, 40))
    image_indices = torch.zeros(80, dtype=torch.long)
    ground_truth = BatchGroundTruth(
        generate_boxes(80), torch.randint(2, (80,)), image_indices, regions, torch.ones(4) * 64
    )

    def compute_targets():
        return *BatchHungarianAssigner().assign(predictions, ground_truth), compute_ignore_mask(
            predictions.boxes, regions
        )

    expected = compute_targets()
    monkeypatch.setattr(pairwise, "_MAX_BLOCK_PAIRS", 2000)
    with TensorSizeRecorder() as recorder:
        actual = compute_targets()
    torch.testing.assert_close(actual, expected)
    assert recorder.max_size < 200 * 40


@pytest.mark.parametrize("is_training", [False, True])
def test_decoder_stores_no_attention_matrix_for_many_queries(monkeypatch, is_training):
    decoder = RTDETRDecoder(2, [8], 16, num_queries=1100, num_layers=1, num_heads=2, ffn_channels=16).train(is_training)
    feature_maps = [torch.randn(1, 8, 36, 36)]
    with TensorSizeRecorder() as recorder:
        _, actual = decoder(feature_maps)
    assert recorder.max_size < 1100**2
    monkeypatch.setattr(rtdetr_decoder, "_MAX_UNFUSED_QUERIES", 2000)
    torch.testing.assert_close(actual, decoder(feature_maps)[1], atol=1e-5, rtol=1e-5)
