"""MMDetection's `frozen_stages` and `norm_eval`, for a backbone's `train` method."""

from collections.abc import Sequence

from torch import nn
from torch.nn.modules.batchnorm import _BatchNorm


def freeze_stages(backbone: nn.Module, stages: Sequence[nn.Module], frozen_stages: int, norm_eval: bool) -> None:
    """Disable gradients and training mode in the first stages of a backbone.

    Args:
        backbone: The module that `norm_eval` applies to.
        stages: The stem, followed by each stage.
        frozen_stages: -1 freezes nothing, 0 the stem, and n also the first n stages.
        norm_eval: Put every batch normalization layer in evaluation mode.
    """
    for stage in stages[: frozen_stages + 1]:
        stage.eval().requires_grad_(False)
    if norm_eval:
        for module in backbone.modules():
            if isinstance(module, _BatchNorm):
                module.eval()
