"""torchvision's ShuffleNetV2 as a backbone. timm has no such model."""

from collections.abc import Sequence

from mmengine.model import BaseModule
from torch import Tensor, nn
from torchvision.models import ShuffleNet_V2_X1_0_Weights, shufflenet_v2_x1_0

from agri_mm.errors import UserError
from agri_mm.models.backbones.freezing import freeze_stages
from agri_mm.registry import MODELS


@MODELS.register_module()
class ShuffleNetBackbone(BaseModule):
    """ShuffleNetV2 x1.0, whose stages have 116, 232, 464 and 1024 output channels.

    Args:
        pretrained: Load the ImageNet weights in `init_weights`.
        in_channels: 3, or 1, for which the pretrained stem is averaged over its input channels.
        out_indices: Indices of the stages to return.
        frozen_stages: -1 freezes nothing, 0 the stem, and n also the first n stages.
        norm_eval: Keep batch normalization in evaluation mode during training.
        init_cfg: MMEngine's initialization config.
    """

    def __init__(
        self,
        pretrained: bool = True,
        in_channels: int = 3,
        out_indices: Sequence[int] = (3,),
        frozen_stages: int = -1,
        norm_eval: bool = False,
        init_cfg: dict | None = None,
    ) -> None:
        super().__init__(init_cfg)
        self.pretrained = pretrained
        self.in_channels = in_channels
        self.out_indices = out_indices
        self.frozen_stages = frozen_stages
        self.norm_eval = norm_eval
        *feature_layers, _classifier = shufflenet_v2_x1_0().named_children()
        self.layers = nn.ModuleDict(dict(feature_layers))
        self.layers.set_submodule("conv1.0", nn.Conv2d(in_channels, 24, 3, stride=2, padding=1, bias=False))
        self.train()

    def _get_stem_and_stages(self) -> list[nn.Module]:
        stem, pool, *stages = self.layers.values()
        return [nn.Sequential(stem, pool), *stages]

    def train(self, mode: bool = True) -> "ShuffleNetBackbone":
        super().train(mode)
        freeze_stages(self, self._get_stem_and_stages(), self.frozen_stages, self.norm_eval)
        return self

    def init_weights(self) -> None:
        if self.init_cfg:
            return super().init_weights()
        if not self.pretrained or self.is_init:
            return
        try:
            weights = ShuffleNet_V2_X1_0_Weights.IMAGENET1K_V1.get_state_dict(check_hash=True, weights_only=True)
        except (OSError, RuntimeError) as error:
            raise UserError(f"ShuffleNetV2's weights could not be loaded: {error}. Connect to the internet.") from error
        if self.in_channels == 1:
            weights["conv1.0.weight"] = weights["conv1.0.weight"].mean(dim=1, keepdim=True)
        self.layers.load_state_dict({key: value for key, value in weights.items() if not key.startswith("fc.")})
        self._is_init = True

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        stem, *stages = self._get_stem_and_stages()
        x = stem(images)
        feature_maps = []
        for stage in stages:
            x = stage(x)
            feature_maps.append(x)
        return tuple(feature_maps[index] for index in self.out_indices)
