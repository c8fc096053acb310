"""A batch of stored feature maps that linear heads read without copying them into one tensor."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple, Self

import torch
from torch import Tensor


class CompactFeatures(NamedTuple):
    """One image's feature maps, with its views side by side.

    Attributes:
        patches: (varying channels, h, views x w). The second half of the channels is omitted if it is constant over
            the patches, as a class token is.
        mean: (channels,) over all patches.
        embedding: The backbone's vector for the whole image.
    """

    patches: Tensor
    mean: Tensor
    embedding: Tensor

    @classmethod
    def from_feature_map(cls, feature_map: Tensor, statistics: Tensor | None = None) -> Self:
        """Compact a map of shape (channels, h, views x w), and move it to the CPU. `statistics` is its embedding."""
        feature_map = feature_map.float().cpu()
        half = len(feature_map) // 2
        is_constant = half > 0 and torch.equal(
            feature_map[half:], feature_map[half:, :1, :1].expand_as(feature_map[half:])
        )
        count = half if is_constant else len(feature_map)
        varying = feature_map[:count].clone(memory_format=torch.contiguous_format)
        mean = torch.cat([varying.mean(dim=(1, 2)), feature_map[count:, 0, 0]])
        return cls(varying, mean, mean if statistics is None else statistics.float().cpu().clone())


class EncodedMaps(list[Tensor]):
    """Feature maps, with the backbone's block `statistics` (batch, channels) if it computes any."""

    statistics: Tensor | None = None


class FeatureBatch(Sequence[Tensor]):
    """One feature map (batch, channels, h, w) for each view, which is assembled only when it is indexed.

    Args:
        images: The features of each image.
        view_count: The number of views.
        device: Where results are returned.
    """

    def __init__(self, images: Sequence[CompactFeatures], view_count: int, device: torch.device) -> None:
        self.images = images
        self.view_count = view_count
        self.device = device

    def __len__(self) -> int:
        return self.view_count

    def __getitem__(self, index: Any) -> Any:
        return self._view_maps[index]

    @cached_property
    def means(self) -> Tensor:
        """(batch, channels)."""
        return torch.stack([image.mean for image in self.images]).to(self.device)

    @property
    def statistics(self) -> Tensor:
        """(batch, embedding channels)."""
        return torch.stack([image.embedding for image in self.images]).to(self.device)

    def project_patches(self, weight: Tensor) -> Tensor:
        """Apply `weight` (batch, outputs, channels) to each patch, which gives (batch, outputs, h, views x w)."""
        varying_counts = {len(image.patches) for image in self.images}
        if len(varying_counts) > 1:  # A blank image has constant features.
            return torch.einsum("boc,bchw->bohw", weight, torch.cat(self._view_maps, dim=3))
        (count,) = varying_counts
        patch_terms = [
            image_weight @ image.patches.flatten(1).to(self.device)
            for image, image_weight in zip(self.images, weight[..., :count].unbind(), strict=True)
        ]
        constant_terms = weight[..., count:] @ self.means[:, count:, None]
        return (torch.stack(patch_terms) + constant_terms).unflatten(2, self.images[0].patches.shape[1:])

    @cached_property
    def _view_maps(self) -> tuple[Tensor, ...]:
        maps = []
        for patches, mean, _ in self.images:
            constants = mean[len(patches) :, None, None].expand(-1, *patches.shape[1:])
            maps.append(torch.cat([patches, constants]))
        return torch.stack(maps).to(self.device).chunk(self.view_count, dim=3)
