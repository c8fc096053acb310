"""RT-DETR's head (Zhao et al., 2024): the decoder with its losses and its post-processing."""

from collections.abc import Sequence

import torch
from mmdet.models.layers import CdnQueryGenerator, inverse_sigmoid
from mmdet.structures import DetDataSample
from mmdet.structures.bbox import bbox_cxcywh_to_xyxy, bbox_overlaps
from mmdet.utils import reduce_mean
from torch import Tensor

from agri_mm.models.heads.query_head import QueryHead
from agri_mm.models.heads.stem_branch import StemBranch, compute_stem_losses
from agri_mm.models.layers.rtdetr_decoder import DenoisingQueries, RTDETRDecoder, StagePredictions
from agri_mm.models.task_modules.ground_truth import BatchGroundTruth, collate_ground_truth, compute_ignore_mask
from agri_mm.models.task_modules.hungarian_assigner import (
    BatchHungarianAssigner,
    QueryAssignment,
    assign_denoising_queries,
)
from agri_mm.registry import MODELS


@MODELS.register_module()
class RTDETRHead(QueryHead):
    """The RT-DETR decoder, trained with Hungarian assignment and contrastive denoising.

    Args:
        num_classes: Number of classes.
        num_queries: Number of matching queries.
        decoder: Other arguments of `RTDETRDecoder`.
        duplicate_iou: If set, a query whose IoU with a higher-scoring one exceeds this gets a score of zero. A DETR
            learns to avoid duplicates only with long training.
        num_denoising: Number of positive denoising queries. There are as many negative ones. 0 disables denoising.
        label_noise: Noise scale of the denoising labels.
        box_noise: Noise scale of the denoising boxes.
        matcher: Arguments of `BatchHungarianAssigner`.
        loss_cls: Config of the classification loss. The default is `QueryVarifocalLoss`.
        loss_bbox: Config of the box coordinate loss. The default is L1.
        loss_iou: Config of the box overlap loss. The default is GIoU.
        train_cfg: Unused. MMDetection's detectors pass it.
        test_cfg: Only `max_per_img` is read. Its default is `num_queries`.
        init_cfg: MMEngine's initialization config.
        with_stems: Predict each instance's stem point.
    """

    def __init__(
        self,
        num_classes: int,
        num_queries: int = 300,
        decoder: dict | None = None,
        duplicate_iou: float | None = None,
        num_denoising: int = 100,
        label_noise: float = 0.5,
        box_noise: float = 1.0,
        matcher: dict | None = None,
        loss_cls: dict | None = None,
        loss_bbox: dict | None = None,
        loss_iou: dict | None = None,
        train_cfg: dict | None = None,
        test_cfg: dict | None = None,
        init_cfg: dict | list[dict] | None = None,
        with_stems: bool = False,
    ) -> None:
        super().__init__(num_classes, num_queries, duplicate_iou, test_cfg, init_cfg)
        self.decoder = RTDETRDecoder(num_classes, num_queries=num_queries, **(decoder or {}))
        self.denoiser = None
        if num_denoising:
            group_cfg = dict(dynamic=True, num_dn_queries=num_denoising)
            noise_scales = max(label_noise, 1e-12), max(box_noise, 1e-12)  # CdnQueryGenerator rejects 0.
            self.denoiser = CdnQueryGenerator(num_classes, self.decoder.channels, 0, *noise_scales, group_cfg)
        self.assigner = BatchHungarianAssigner(**(matcher or {}))
        self.loss_cls = MODELS.build(loss_cls or dict(type="QueryVarifocalLoss"))
        self.loss_bbox = MODELS.build(loss_bbox or dict(type="mmdet.L1Loss", loss_weight=5.0))
        self.loss_iou = MODELS.build(loss_iou or dict(type="mmdet.GIoULoss", loss_weight=2.0))
        self.with_stems = with_stems
        if with_stems:
            self.stem_branch = StemBranch(self.decoder.channels)

    def forward(self, feature_maps: Sequence[Tensor]) -> tuple[Tensor, ...]:
        """Return the last layer's logits (batch, queries, classes), boxes (batch, queries, 4) and branch outputs."""
        _, layer_outputs = self.decoder(feature_maps)
        boxes = layer_outputs.boxes[-1]
        outputs = self.suppress_duplicates(layer_outputs.logits[-1], boxes), boxes
        return (*outputs, self.stem_branch(layer_outputs.queries[-1], boxes)) if self.with_stems else outputs

    def loss(self, feature_maps: Sequence[Tensor], batch_data_samples: Sequence[DetDataSample]) -> dict[str, Tensor]:
        """Return the losses, with MMDetection's DINO prefixes: `enc_` (proposals), `d0.` (layer), `dn_` (denoising)."""
        ground_truth = collate_ground_truth(batch_data_samples, with_stems=self.with_stems)
        denoising, group_count = self._generate_denoising_queries(feature_maps, batch_data_samples, ground_truth)
        proposals, layer_outputs = self.decoder(feature_maps, denoising)
        denoising_count = 0 if denoising is None else denoising.queries.shape[1]
        instance_count = ground_truth.boxes.new_tensor([len(ground_truth.boxes)])
        avg_factor = max(reduce_mean(instance_count).item(), 1)
        layer_prefixes = [f"d{index}." for index in range(len(layer_outputs.logits) - 1)] + [""]

        # Assignment and losses run in fp32: half precision cannot resolve the coordinates of small boxes.
        with torch.autocast(ground_truth.boxes.device.type, enabled=False):
            predictions = StagePredictions(
                logits=torch.cat([proposals.logits.float(), layer_outputs.logits[:, :, denoising_count:].float()]),
                boxes=torch.cat([proposals.boxes.float(), layer_outputs.boxes[:, :, denoising_count:].float()]),
            )
            assignment = self.assigner.assign(predictions, ground_truth)
            prefixes = ["enc_", *layer_prefixes]
            losses = self._compute_stage_losses(prefixes, predictions, assignment, ground_truth, avg_factor)
            if self.with_stems:
                layer_stems = self.stem_branch(layer_outputs.queries, layer_outputs.boxes)
                stem_loss = _sum_stem_losses(layer_stems[:, :, denoising_count:], assignment, ground_truth, 1)
                losses["loss_stem"] = stem_loss / avg_factor
            if denoising is not None:
                predictions = StagePredictions(
                    logits=layer_outputs.logits[:, :, :denoising_count].float(),
                    boxes=layer_outputs.boxes[:, :, :denoising_count].float(),
                )
                assignment = assign_denoising_queries(ground_truth, len(layer_prefixes), group_count)
                prefixes = [f"{prefix}dn_" for prefix in layer_prefixes]
                losses |= self._compute_stage_losses(
                    prefixes, predictions, assignment, ground_truth, avg_factor * group_count
                )
                if self.with_stems:
                    stem_loss = _sum_stem_losses(layer_stems, assignment, ground_truth, 0)
                    losses["dn_loss_stem"] = stem_loss / (avg_factor * group_count)
        return losses

    def _generate_denoising_queries(
        self, feature_maps: Sequence[Tensor], data_samples: Sequence[DetDataSample], ground_truth: BatchGroundTruth
    ) -> tuple[DenoisingQueries | None, int]:
        """Return the denoising queries and the number of their groups, or (None, 0) if denoising is disabled."""
        if self.denoiser is None:
            return None, 0
        # MMDetection normalizes boxes by each image's size, and this head by the padded batch's.
        padded_samples = [
            DetDataSample(gt_instances=sample.gt_instances, metainfo=dict(img_shape=sample.batch_input_shape))
            for sample in data_samples
        ]
        queries, box_logits, group_mask, meta = self.denoiser(padded_samples)
        denoising_count = meta["num_denoising_queries"]
        group_count = meta["num_denoising_groups"]

        # As in RT-DETR, the padding queries of an image with fewer instances hold an empty box.
        instance_indices = torch.arange(max(ground_truth.instance_counts), device=queries.device)
        instance_indices = instance_indices.repeat(2 * group_count)
        is_padding = instance_indices >= instance_indices.new_tensor(ground_truth.instance_counts)[:, None]
        box_logits[is_padding] = inverse_sigmoid(box_logits.new_zeros(4))

        token_count = sum(level.shape[2:].numel() for level in feature_maps)
        query_count = denoising_count + min(self.decoder.num_queries, token_count)
        attention_mask = group_mask.new_zeros(query_count, query_count)
        attention_mask[:denoising_count, :denoising_count] = group_mask
        attention_mask[denoising_count:, :denoising_count] = True
        return DenoisingQueries(queries, box_logits, attention_mask), group_count

    def _compute_stage_losses(
        self,
        prefixes: Sequence[str],
        predictions: StagePredictions,
        assignment: QueryAssignment,
        ground_truth: BatchGroundTruth,
        avg_factor: float,
    ) -> dict[str, Tensor]:
        """Return `loss_cls`, `loss_bbox` and `loss_iou` of each stage, keyed with the stage's prefix."""
        positive_indices = (assignment.stage_indices, assignment.image_indices, assignment.query_indices)
        pred_boxes = predictions.boxes[positive_indices]
        gt_boxes = ground_truth.boxes[assignment.gt_indices]
        pred_xyxy = bbox_cxcywh_to_xyxy(pred_boxes) * ground_truth.box_scale
        gt_xyxy = bbox_cxcywh_to_xyxy(gt_boxes) * ground_truth.box_scale

        logit_indices = (*positive_indices, ground_truth.labels[assignment.gt_indices])
        iou_targets = torch.zeros_like(predictions.logits)
        iou_targets[logit_indices] = bbox_overlaps(pred_xyxy.detach(), gt_xyxy, is_aligned=True)
        is_positive = torch.zeros_like(predictions.logits, dtype=torch.bool)
        is_positive[logit_indices] = True
        is_ignored = compute_ignore_mask(predictions.boxes.detach(), ground_truth.ignore_regions)
        valid_mask = is_positive.any(dim=-1) | ~is_ignored
        loss_cls = self.loss_cls(predictions.logits, iou_targets, is_positive).sum(-1)
        stage_sums = {"loss_cls": (loss_cls * valid_mask).sum((1, 2))}

        if len(pred_boxes):
            box_losses = {
                "loss_bbox": self.loss_bbox(pred_boxes, gt_boxes, reduction_override="none").sum(-1),
                "loss_iou": self.loss_iou(pred_xyxy, gt_xyxy, reduction_override="none"),
            }
        else:
            # The empty sum keeps the box layers in the autograd graph, which distributed training requires.
            box_losses = dict.fromkeys(["loss_bbox", "loss_iou"], pred_boxes.sum(-1))
        for name, box_loss in box_losses.items():
            stage_sums[name] = box_loss.new_zeros(len(prefixes)).index_add(0, assignment.stage_indices, box_loss)

        losses = {}
        for name, sums in stage_sums.items():
            for prefix, loss in zip(prefixes, sums / avg_factor, strict=True):
                losses[prefix + name] = loss
        return losses


def _sum_stem_losses(
    layer_stems: Tensor, assignment: QueryAssignment, ground_truth: BatchGroundTruth, first_layer_stage: int
) -> Tensor:
    """Sum over the positives of all layers. In `assignment`, the first layer is the stage `first_layer_stage`."""
    is_layer = assignment.stage_indices >= first_layer_stage
    stage_indices, image_indices, query_indices, gt_indices = (indices[is_layer] for indices in assignment)
    stems = layer_stems[stage_indices - first_layer_stage, image_indices, query_indices]
    return compute_stem_losses(stems, ground_truth.stems[gt_indices], ground_truth.boxes[gt_indices]).sum()
