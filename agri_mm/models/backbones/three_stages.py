"""The base class of Bi-HMB and Slim-HMB."""

from collections.abc import Sequence
from typing import Self

from mmengine.model import BaseModule
from torch import Tensor, nn

from agri_mm.errors import UserError
from agri_mm.models.backbones.freezing import freeze_stages


class ThreeStageBackbone(BaseModule):
    """A stem and three sequential stages, with MMDetection's backbone options.

    A subclass builds its layers, implements `get_stem_and_stages`, and calls `train` to apply `frozen_stages`.
    """

    def __init__(
        self, out_indices: Sequence[int], frozen_stages: int, norm_eval: bool, init_cfg: dict | list[dict] | None
    ) -> None:
        super().__init__(init_cfg)
        if not set(out_indices) <= set(range(-3, 3)):
            name = type(self).__name__
            raise UserError(f"{name} has stages 0, 1 and 2 (strides 8, 16 and 32), but out_indices is {out_indices}.")
        self.out_indices = out_indices
        self.frozen_stages = frozen_stages
        self.norm_eval = norm_eval

    def get_stem_and_stages(self) -> list[nn.Module]:
        """Return the stem, followed by each stage."""
        raise NotImplementedError

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        feature_maps = [x]
        for stage in self.get_stem_and_stages():
            feature_maps.append(stage(feature_maps[-1]))
        stage_outputs = feature_maps[2:]
        return tuple(stage_outputs[index] for index in self.out_indices)

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        freeze_stages(self, self.get_stem_and_stages(), self.frozen_stages, self.norm_eval)
        return self
