"""RT-DETR's decoder: queries selected from the top-scoring encoder tokens, refined by deformable attention."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import torch
from mmdet.models.layers import MLP, DeformableDetrTransformerDecoderLayer, inverse_sigmoid
from torch import Tensor, nn

from agri_mm.models.layers.conv import Conv
from agri_mm.registry import MODELS

# The logit of a box that covers the image. It is finite in half precision too.
_INVALID_ANCHOR_LOGIT = 1e4
# With more queries, self-attention uses the fused kernel, which rounds differently but stores no matrix of weights.
_MAX_UNFUSED_QUERIES = 1024


class DenoisingQueries(NamedTuple):
    """Noised copies of the ground truth boxes, prepended to the matching queries during training."""

    queries: Tensor  # (batch, count, channels)
    box_logits: Tensor  # (batch, count, 4)
    attention_mask: Tensor  # (count + queries, count + queries), True where attention is masked


class StagePredictions(NamedTuple):
    """Class logits and boxes of the encoder's proposals or of decoder layers, stacked along the first axis."""

    logits: Tensor  # (stages, batch, queries, classes)
    boxes: Tensor  # (stages, batch, queries, 4): centre and size, normalized to the input size
    queries: Tensor = torch.empty(0)  # (stages, batch, queries, channels): the features of the decoder's layers


def generate_anchor_logits(shapes: Sequence[Sequence[int]], device: torch.device) -> tuple[Tensor, Tensor]:
    """Return the logits (tokens, 4) of a square anchor on each cell, and a mask (tokens, 1) of those off the border."""
    levels = []
    for level, (height, width) in enumerate(shapes):
        centres = [(torch.arange(cell_count, device=device) + 0.5) / cell_count for cell_count in (height, width)]
        y, x = torch.meshgrid(*centres, indexing="ij")
        anchor_size = torch.full_like(x, 0.05 * 2**level)
        levels.append(torch.stack([x, y, anchor_size, anchor_size], dim=-1).reshape(-1, 4))
    anchors = torch.cat(levels)
    valid_mask = ((anchors > 0.01) & (anchors < 0.99)).all(dim=-1, keepdim=True)
    return torch.where(valid_mask, inverse_sigmoid(anchors), _INVALID_ANCHOR_LOGIT), valid_mask


def _gather_tokens(tokens: Tensor, indices: Tensor) -> Tensor:
    return tokens.gather(1, indices[..., None].expand(-1, -1, tokens.shape[-1]))


def _select_attention_kernel(module: nn.Module, args: tuple, kwargs: dict) -> tuple[tuple, dict]:
    """A forward pre-hook of `nn.MultiheadAttention`, whose weights mmcv requests and then discards."""
    return args, kwargs | {"need_weights": int(kwargs["query"].shape[0]) <= _MAX_UNFUSED_QUERIES}


@MODELS.register_module()
class RTDETRDecoder(nn.Module):
    """Query selection and iterative box refinement.

    Index 0 of `score` and `box` predicts the encoder's proposals, and index n the output of the n-th layer.

    Args:
        num_classes: Number of classes.
        in_channels: Channels of each input level.
        channels: Embedding size.
        num_queries: Number of encoder tokens selected as queries.
        num_layers: Number of decoder layers.
        num_heads: Number of attention heads.
        num_points: Number of sampling points for each head and level.
        ffn_channels: Hidden size of the feed-forward networks.
    """

    def __init__(
        self,
        num_classes: int,
        in_channels: Sequence[int] = (256, 256, 256),
        channels: int = 256,
        num_queries: int = 300,
        num_layers: int = 3,
        num_heads: int = 8,
        num_points: int = 4,
        ffn_channels: int = 1024,
    ) -> None:
        super().__init__()
        self.channels = channels
        self.num_queries = num_queries
        attention_cfg = dict(embed_dims=channels, num_heads=num_heads, batch_first=True)
        self.project = nn.ModuleList(Conv(width, channels, act=False) for width in in_channels)
        self.propose = nn.Sequential(nn.Linear(channels, channels), nn.LayerNorm(channels))
        self.position = MLP(4, 2 * channels, channels, 2)
        self.layers = nn.ModuleList(
            DeformableDetrTransformerDecoderLayer(
                self_attn_cfg=dict(attention_cfg),
                cross_attn_cfg=dict(attention_cfg, num_levels=len(in_channels), num_points=num_points, dropout=0.0),
                ffn_cfg=dict(embed_dims=channels, feedforward_channels=ffn_channels),
            )
            for _ in range(num_layers)
        )
        for layer in self.layers:
            layer.get_submodule("self_attn.attn").register_forward_pre_hook(_select_attention_kernel, with_kwargs=True)
        self.score = nn.ModuleList(nn.Linear(channels, num_classes) for _ in range(num_layers + 1))
        self.box = nn.ModuleList(MLP(channels, channels, 4, 3) for _ in range(num_layers + 1))
        for linear in (self.propose[0], *self.position.layers):
            nn.init.xavier_uniform_(linear.get_parameter("weight"))
        for score, box in zip(self.score, self.box, strict=True):
            nn.init.constant_(score.get_parameter("bias"), math.log(0.01 / 0.99))
            nn.init.zeros_(box.get_parameter("layers.2.weight"))
            nn.init.zeros_(box.get_parameter("layers.2.bias"))

    def forward(
        self, feature_maps: Sequence[Tensor], denoising: DenoisingQueries | None = None
    ) -> tuple[StagePredictions, StagePredictions]:
        """Return the encoder's proposals (one stage) and the layers' predictions (in evaluation, only the last)."""
        shapes = [level.shape[2:] for level in feature_maps]
        level_tokens = [project(x).flatten(2).mT for project, x in zip(self.project, feature_maps, strict=True)]
        memory = torch.cat(level_tokens, dim=1)
        queries, box_logits = self._select_queries(memory, shapes)
        proposals = StagePredictions(self.score[0](queries)[None], box_logits.sigmoid()[None])

        queries = queries.detach()
        box_logits = box_logits.detach()
        if denoising is not None:
            queries = torch.cat([denoising.queries, queries], dim=1)
            box_logits = torch.cat([denoising.box_logits, box_logits], dim=1)
        spatial_shapes = torch.tensor(shapes, device=memory.device)
        level_start_index = spatial_shapes.prod(1).cumsum(0) - spatial_shapes.prod(1)
        refined_boxes = box_logits.sigmoid()
        logits = []
        boxes = []
        layer_queries = []
        for stage, layer in enumerate(self.layers, start=1):
            previous_boxes = refined_boxes
            reference_boxes = refined_boxes.detach()
            queries = layer(
                queries,
                value=memory,
                query_pos=self.position(reference_boxes),
                self_attn_mask=None if denoising is None else denoising.attention_mask,
                reference_points=reference_boxes[:, :, None],
                spatial_shapes=spatial_shapes,
                level_start_index=level_start_index,
            )
            box_delta = self.box[stage](queries)
            refined_boxes = (box_delta + inverse_sigmoid(reference_boxes)).sigmoid()
            if self.training or stage == len(self.layers):
                logits.append(self.score[stage](queries))
                layer_queries.append(queries)
                # "Look forward twice": a layer's box loss also trains the layer before it.
                boxes.append(
                    (box_delta + inverse_sigmoid(previous_boxes)).sigmoid() if self.training else refined_boxes
                )
        return proposals, StagePredictions(torch.stack(logits), torch.stack(boxes), torch.stack(layer_queries))

    def _select_queries(self, memory: Tensor, shapes: Sequence[Sequence[int]]) -> tuple[Tensor, Tensor]:
        """Return the features and box logits of the tokens with the highest class scores."""
        anchors, valid_mask = generate_anchor_logits(shapes, memory.device)
        with torch.no_grad():
            tokens = self.propose(memory * valid_mask)
            top_indices = self.score[0](tokens).amax(dim=-1).topk(min(self.num_queries, tokens.shape[1])).indices
        # Recomputing the selected tokens is cheaper than a backward pass through all tokens.
        if self.training:
            queries = self.propose(_gather_tokens(memory, top_indices) * valid_mask[top_indices])
        else:
            queries = _gather_tokens(tokens, top_indices)
        return queries, self.box[0](queries) + anchors[top_indices]
