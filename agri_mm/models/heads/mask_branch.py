"""Instance masks for a dense head. `inference.mask_decoding` describes their form, and decodes them."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from agri_mm.inference.mask_decoding import FREQUENCY_COUNT, PROTOTYPE_STRIDE
from agri_mm.models.layers.conv import Conv
from agri_mm.models.task_modules.ground_truth import BatchGroundTruth

_PATCH_SIDE = 4
_MARGIN = 2  # Sample points on each side of a box, since a predicted box may be larger than the labelled one.


class MaskBranch(nn.Module):
    """Prototypes from the image's own patches and the finest level, so the branch suits any backbone.

    Args:
        in_channels: Channels of every level.
        prototype_count: Number of prototypes.
    """

    def __init__(self, in_channels: int, prototype_count: int = 8) -> None:
        super().__init__()
        channels = 16 * -(-in_channels // 32)
        self.prototype_count = prototype_count
        self.detail = Conv(3, channels, _PATCH_SIDE, _PATCH_SIDE)
        self.context = nn.Conv2d(in_channels, channels, 1)
        self.mix = Conv(channels, channels, 3)
        self.prototype = nn.Conv2d(channels, prototype_count * (_PATCH_SIDE // PROTOTYPE_STRIDE) ** 2, 1)
        self.coefficient = nn.Linear(in_channels, prototype_count + FREQUENCY_COUNT**2)
        nn.init.zeros_(self.coefficient.weight)
        nn.init.zeros_(self.coefficient.bias)
        nn.init.constant_(self.coefficient.bias[:prototype_count], prototype_count**-0.5)

    def forward(self, images: Tensor, level: Tensor) -> Tensor:
        """Images (batch, 3, height, width) and the finest level -> (batch, prototypes, height / 2, width / 2)."""
        detail = self.detail(images)
        context = F.interpolate(self.context(level), size=list(map(int, detail.shape[2:])))
        return F.pixel_shuffle(self.prototype(self.mix(detail + context)), _PATCH_SIDE // PROTOTYPE_STRIDE)

    def compute_losses(
        self, prototypes: Tensor, tokens: Tensor, pred_boxes: Tensor, ground_truth: BatchGroundTruth
    ) -> Tensor:
        """Return the cross-entropy plus the Dice loss (instances, cells), on a grid of points over each instance.

        Args:
            prototypes: The result of `forward`.
            tokens: (instances, cells, channels), the features of each instance's positive cells.
            pred_boxes: (instances, cells, 4) normalized cxcywh, the boxes of those cells.
            ground_truth: The batch's instances. One with an empty mask has a loss of zero.
        """
        targets = ground_truth.masks
        gt_boxes = ground_truth.boxes
        side = targets.shape[-1]
        steps = (torch.arange(-_MARGIN, side + _MARGIN, device=targets.device) + 0.5) / side - 0.5
        points = gt_boxes[:, :2, None] + gt_boxes[:, 2:, None] * steps  # (instances, x and y, points)
        coefficients = self.coefficient(tokens)
        samples = _sample_prototypes(prototypes.float(), points, ground_truth.image_indices)
        logits = coefficients[..., : self.prototype_count] @ samples

        positions = (points[:, None] - pred_boxes[..., :2, None]) / pred_boxes[..., 2:, None].clamp(min=1e-6) + 0.5
        frequencies = torch.pi * torch.arange(FREQUENCY_COUNT, device=targets.device)
        x_terms, y_terms = torch.cos(positions.clamp(0, 1)[..., None] * frequencies).unbind(2)
        series = coefficients[..., self.prototype_count :].unflatten(-1, (FREQUENCY_COUNT, FREQUENCY_COUNT))
        logits = logits + (y_terms @ series @ x_terms.mT).flatten(2)

        targets = F.pad(targets.float(), (_MARGIN,) * 4).flatten(1)[:, None]
        cross_entropy = F.binary_cross_entropy_with_logits(logits, targets.expand_as(logits), reduction="none")
        probabilities = logits.sigmoid()
        target_areas = targets.sum(-1)
        dice = 2 * (probabilities * targets).sum(-1) / (probabilities.sum(-1) + target_areas).clamp(min=1)
        return (cross_entropy.mean(-1) + 1 - dice) * (target_areas > 0)


def _sample_prototypes(prototypes: Tensor, points: Tensor, image_indices: Tensor) -> Tensor:
    """Interpolate each instance's image on the grid of its normalized `points`: (instances, prototypes, y * x)."""
    batch_size, _, height, _ = prototypes.shape
    x, y = points.unbind(1)
    # The images are stacked vertically, so one call serves any distribution of the instances among them.
    stacked_prototypes = prototypes.transpose(0, 1).flatten(1, 2)[None]
    y = (y.clamp(0.5 / height, 1 - 0.5 / height) + image_indices[:, None]) / batch_size
    grid = torch.stack(torch.broadcast_tensors(x[:, None], y[..., None]), dim=-1).flatten(1, 2)
    samples = F.grid_sample(stacked_prototypes, 2 * grid[None] - 1, padding_mode="border", align_corners=False)
    return samples[0].transpose(0, 1)
