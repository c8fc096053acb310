"""The RT-DETR detector. RT-BMTR is this class with the Bi-HMB backbone, and nano has a dense head."""

import copy

import torch
from mmdet.models.detectors import SingleStageDetector
from torch import Tensor

from agri_mm.models.layers.training_conv import TrainingConv2d
from agri_mm.registry import MODELS


@MODELS.register_module()
class RTDETR(SingleStageDetector):
    """A single-stage detector that runs in the channels-last layout, in which convolutions are fastest.

    Args:
        backbone: Backbone config.
        neck: Neck config.
        bbox_head: Config of a `QueryHead`.
        train_cfg: Passed to the head.
        test_cfg: Passed to the head.
        data_preprocessor: Data preprocessor config.
        init_cfg: MMEngine's initialization config.
    """

    def __init__(
        self,
        backbone: dict,
        neck: dict,
        bbox_head: dict,
        train_cfg: dict | None = None,
        test_cfg: dict | None = None,
        data_preprocessor: dict | None = None,
        init_cfg: dict | list[dict] | None = None,
    ) -> None:
        # mmdet builds the components from its own registry, and mutates the head's config.
        component_cfgs = [copy.copy(MODELS.qualify_type(cfg)) for cfg in (backbone, neck, bbox_head)]
        super().__init__(*component_cfgs, train_cfg, test_cfg, data_preprocessor, init_cfg)
        for module in self.modules():
            if isinstance(module, torch.nn.Conv2d):
                module.weight.data = module.weight.data.contiguous(memory_format=torch.channels_last)
            if type(module) is torch.nn.Conv2d:  # Of another library's component, such as mmdet.FPN.
                module.__class__ = TrainingConv2d

    def extract_feat(self, batch_inputs: Tensor) -> tuple[Tensor, ...]:
        """Return the neck's levels, followed by the inputs if the head predicts masks."""
        batch_inputs = batch_inputs.contiguous(memory_format=torch.channels_last)
        feature_maps = super().extract_feat(batch_inputs)
        return (*feature_maps, batch_inputs) if getattr(self.bbox_head, "with_masks", False) else feature_maps
