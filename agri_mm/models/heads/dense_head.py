"""A dense detection head: every cell of every level predicts a box, with one-to-many assignment."""

import math
from collections.abc import Sequence

import torch
from mmdet.structures import DetDataSample
from mmdet.structures.bbox import bbox_cxcywh_to_xyxy
from mmdet.utils import reduce_mean
from torch import Tensor, nn
from torch.nn import functional as F

from agri_mm.models.heads.mask_branch import MaskBranch
from agri_mm.models.heads.query_head import QueryHead
from agri_mm.models.heads.stem_branch import StemBranch, compute_stem_losses
from agri_mm.models.losses.aligned_iou import compute_aligned_iou
from agri_mm.models.task_modules.ground_truth import BatchGroundTruth, collate_ground_truth, compute_ignore_mask
from agri_mm.models.task_modules.task_aligned_assigner import LocalTaskAlignedAssigner
from agri_mm.registry import MODELS

_INITIAL_BOX_SIZE = 3  # in cells
_GIOU_LOSS_WEIGHT = 2.0
_MASK_LOSS_WEIGHT = 2.0
_MASK_CELL_COUNT = 4  # The best positive cells of an instance, which learn its mask.


@MODELS.register_module()
class DenseHead(QueryHead):
    """Linear class and box layers, shared across levels. The queries are the local maxima of the class score.

    Args:
        num_classes: Number of classes.
        in_channels: Channels of every level.
        num_queries: Number of cells selected in each image.
        duplicate_iou: If set, a query whose IoU with a higher-scoring one exceeds this gets a score of zero.
        matcher: Arguments of `LocalTaskAlignedAssigner`.
        loss_iou: Config of the box loss. The default is GIoU.
        train_cfg: Unused. MMDetection's detectors pass it.
        test_cfg: Only `max_per_img` is read. Its default is `num_queries`.
        init_cfg: MMEngine's initialization config.
        with_masks: Predict instance masks. The last of the feature maps is then the input batch, as `RTDETR` passes it.
        with_stems: Predict each instance's stem point.
    """

    def __init__(
        self,
        num_classes: int,
        in_channels: int = 48,
        num_queries: int = 100,
        duplicate_iou: float | None = 0.6,
        matcher: dict | None = None,
        loss_iou: dict | None = None,
        train_cfg: dict | None = None,
        test_cfg: dict | None = None,
        init_cfg: dict | list[dict] | None = None,
        with_masks: bool = False,
        with_stems: bool = False,
    ) -> None:
        super().__init__(num_classes, num_queries, duplicate_iou, test_cfg, init_cfg)
        self.score = nn.Linear(in_channels, num_classes)
        self.box = nn.Linear(in_channels, 4)
        nn.init.constant_(self.score.bias, math.log(0.002))
        nn.init.zeros_(self.box.weight)
        nn.init.zeros_(self.box.bias)
        self.assigner = LocalTaskAlignedAssigner(**(matcher or {}))
        self.loss_iou = MODELS.build(loss_iou) if loss_iou else None
        self.with_masks = with_masks
        self.with_stems = with_stems
        if with_masks:
            self.mask_branch = MaskBranch(in_channels)
        if with_stems:
            self.stem_branch = StemBranch(in_channels)

    def predict_cells(self, feature_maps: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        """Return logits (batch, cells, classes) and boxes (batch, cells, 4) of all levels, in row-major order."""
        return self._predict_tokens(_flatten_levels(feature_maps), feature_maps)

    def _predict_tokens(self, tokens: Tensor, feature_maps: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        centres, cell_sizes = torch.cat([_generate_cell_priors(level) for level in feature_maps]).chunk(2, dim=1)
        with torch.autocast(tokens.device.type, enabled=False):  # 16 bits would quantize the boxes and tie scores.
            logits = self.score(tokens)
            offsets, log_scales = self.box(tokens).chunk(2, dim=-1)
        box_centres = centres + offsets * cell_sizes
        box_sizes = _INITIAL_BOX_SIZE * cell_sizes * log_scales.clamp(max=6).exp()
        boxes = torch.cat([box_centres, box_sizes], dim=-1)
        return logits, boxes

    def forward(self, feature_maps: Sequence[Tensor]) -> tuple[Tensor, ...]:
        """Return the selected cells' logits (batch, queries, classes), boxes (batch, queries, 4) and branch outputs."""
        if self.with_masks:
            *feature_maps, images = feature_maps
        tokens = _flatten_levels(feature_maps)
        logits, boxes = self._predict_tokens(tokens, feature_maps)
        top_logits = logits.amax(dim=-1)
        logits_by_level = top_logits.split([level.shape[2] * level.shape[3] for level in feature_maps], dim=1)
        local_maxima = [
            F.max_pool2d(level_logits.reshape(-1, 1, *level.shape[2:]), 3, 1, 1).flatten(1)
            for level_logits, level in zip(logits_by_level, feature_maps, strict=True)
        ]
        peak_logits = torch.where(top_logits < torch.cat(local_maxima, dim=1), top_logits - 100, top_logits)
        top_indices = peak_logits.topk(min(self.num_queries, peak_logits.shape[1])).indices[..., None]
        logits = logits.gather(1, top_indices.expand(-1, -1, logits.shape[-1]))
        boxes = boxes.gather(1, top_indices.expand(-1, -1, boxes.shape[-1]))
        outputs = [self.suppress_duplicates(logits, boxes), boxes]
        if self.branch_output_names:
            tokens = tokens.gather(1, top_indices.expand(-1, -1, tokens.shape[-1]))
        if self.with_stems:
            outputs.append(self.stem_branch(tokens, boxes))
        if self.with_masks:
            outputs += [self.mask_branch.coefficient(tokens), self.mask_branch(images, feature_maps[0])]
        return tuple(outputs)

    def loss(self, feature_maps: Sequence[Tensor], batch_data_samples: Sequence[DetDataSample]) -> dict[str, Tensor]:
        """Return `loss_cls`, `loss_iou` and each branch's loss, normalized by the sum of the target scores."""
        ground_truth = collate_ground_truth(batch_data_samples, self.with_masks, self.with_stems)
        return self.compute_losses(feature_maps, ground_truth)

    def compute_losses(self, feature_maps: Sequence[Tensor], ground_truth: BatchGroundTruth) -> dict[str, Tensor]:
        """As `loss`. No shape depends on a tensor's values, so a CUDA graph or `torch.compile` can record it."""
        if self.with_masks:
            *feature_maps, images = feature_maps
        tokens = _flatten_levels(feature_maps)
        logits, boxes = self._predict_tokens(tokens, feature_maps)
        level_shapes = [level.shape[2:] for level in feature_maps]
        cell_indices, is_positive, target_scores = self.assigner.assign(logits, boxes, level_shapes, ground_truth)
        avg_factor = reduce_mean(target_scores.sum()).clamp(min=1)

        logit_indices = cell_indices * self.num_classes + ground_truth.labels[:, None]
        class_targets = logits.new_zeros(logits.numel())
        class_targets = class_targets.scatter_reduce(0, logit_indices.flatten(), target_scores.flatten(), "amax")
        cell_weights = (~compute_ignore_mask(boxes.detach(), ground_truth.ignore_regions)).flatten().float()
        cell_weights = cell_weights.scatter_reduce(0, cell_indices.flatten(), is_positive.flatten().float(), "amax")
        loss_cls = F.binary_cross_entropy_with_logits(logits.flatten(), class_targets, reduction="none")
        loss_cls = 0.5 * (loss_cls.view(-1, self.num_classes).sum(-1) * cell_weights).sum()

        pred_boxes = boxes.flatten(0, 1).index_select(0, cell_indices.flatten())
        gt_boxes = ground_truth.boxes[:, None].expand(-1, cell_indices.shape[1], -1).flatten(0, 1)
        # A loss may be undefined for a padding row, which has no area. Its weight is zero.
        gt_boxes = torch.where(is_positive.reshape(-1, 1), gt_boxes, 0.5)
        pred_xyxy = bbox_cxcywh_to_xyxy(pred_boxes) * ground_truth.box_scale
        gt_xyxy = bbox_cxcywh_to_xyxy(gt_boxes) * ground_truth.box_scale
        if self.loss_iou is None or not len(gt_boxes):
            loss_iou = _GIOU_LOSS_WEIGHT * (1 - compute_aligned_iou(pred_xyxy, gt_xyxy, generalized=True))
        else:
            loss_iou = self.loss_iou(pred_xyxy, gt_xyxy, reduction_override="none")
        losses = dict(loss_cls=loss_cls, loss_iou=(loss_iou * target_scores.flatten()).sum())

        if self.branch_output_names:
            tokens = tokens.flatten(0, 1).index_select(0, cell_indices.flatten()).unflatten(0, cell_indices.shape)
            pred_boxes = pred_boxes.detach().unflatten(0, cell_indices.shape)
        if self.with_stems:
            stems = self.stem_branch(tokens, pred_boxes)
            stem_losses = compute_stem_losses(stems, ground_truth.stems[:, None], ground_truth.boxes[:, None])
            losses["loss_stem"] = (stem_losses * target_scores).sum()
        if self.with_masks:
            prototypes = self.mask_branch(images, feature_maps[0])
            best = slice(_MASK_CELL_COUNT)
            with torch.autocast(tokens.device.type, enabled=False):
                mask_losses = self.mask_branch.compute_losses(
                    prototypes, tokens[:, best], pred_boxes[:, best], ground_truth
                )
            losses["loss_mask"] = _MASK_LOSS_WEIGHT * (mask_losses * target_scores[:, best]).sum()
        return {name: loss / avg_factor for name, loss in losses.items()}


def _flatten_levels(feature_maps: Sequence[Tensor]) -> Tensor:
    """Return the features (batch, cells, channels) of all levels in float32."""
    return torch.cat([level.flatten(2).mT for level in feature_maps], dim=1).float()


def _generate_cell_priors(level: Tensor) -> Tensor:
    """Return (cells, 4): each cell's centre and size, normalized to the size of the feature map."""
    height, width = level.shape[2:]
    row_centres = (torch.arange(height, device=level.device) + 0.5) / height
    column_centres = (torch.arange(width, device=level.device) + 0.5) / width
    y, x = torch.meshgrid(row_centres, column_centres, indexing="ij")
    return torch.stack([x, y, torch.full_like(x, 1 / width), torch.full_like(x, 1 / height)], dim=-1).flatten(0, 1)
